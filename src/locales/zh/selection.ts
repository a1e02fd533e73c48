import type en from '../en/selection'

export default {} satisfies typeof en

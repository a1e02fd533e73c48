import type en from '../en/results'

export default {} satisfies typeof en

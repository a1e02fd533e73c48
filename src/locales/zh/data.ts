import type en from '../en/data'

export default {} satisfies typeof en

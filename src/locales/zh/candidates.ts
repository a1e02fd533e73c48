import type en from '../en/candidates'

export default {} satisfies typeof en

import type en from '../en/report'

export default {} satisfies typeof en

import type en from '../../en/methods/sparse'

export default {} satisfies typeof en

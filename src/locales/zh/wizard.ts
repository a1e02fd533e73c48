import type en from '../en/wizard'

export default { errors: { noOutcome: '请选择结局，即模型要预测的那一列。' } } satisfies typeof en

import type en from '../en/cli'

export default {
  ambiguous: '{question} 请用同名命令行选项作答：{answers}。',
  progress: '{percent}% {stage}',
  progressWithTime: '{percent}% {stage}，约剩 {seconds} 秒',
  warning: '警告：{text}',
  candidateDone: '{name}：AUC {auc}，Brier 评分 {brier}',
  modelSkipped:
    '模型“{name}”包含患者数据行，因此未写出。如同意写出，请加上 --include-patient-rows。',
  levelsWithheld:
    '为保护隐私，模型文件不含{names}中少于 {count} 例的类别，对这些类别不给出风险。如需保留，请加上 --include-patient-rows。',
  unknownCandidate: '没有可供报告的候选模型“{name}”。--candidate 可取：{names}。',
  modelRenamed: '模型“{name}”已写为 {file}。',
  wouldReplace: '“{path}”是本命令的输入文件，写出结果会将其覆盖。请为 --out 指定其他名称。',
  notAFolder: '“{path}”的路径上已有同名文件，无法用作文件夹。请为 --out 指定一个文件夹。',
  leftOver: '文件夹中的以下文件并非来自本次运行，与本次结果不对应：{files}。',
  scored: '已评分：{ok} 行；有警告：{warning} 行；未评分：{notScored} 行。',
} satisfies typeof en

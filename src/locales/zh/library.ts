import type en from '../en/library'

export default {
  "title": "模型",
  "subtitle": "已保存的模型，可用于为患者评分，或在其他数据上验证。",
  "model": "模型",
  "score": "为患者评分",
  "export": "导出",
  "findPredictor": "查找预测变量",
  "noSuchPredictor": "没有该名称的预测变量。",
  "pickedThreshold": "阈值是在验证之后选定的，因此该指标未经验证。",
  "empty": {
    "title": "还没有模型",
    "text": "运行研究后，推荐的模型会出现在这里；也可以导入同事提供的模型。"
  },
  "import": {
    "title": "导入模型",
    "hint": "将 .auscult 文件拖到此处。无需原始数据即可得到相同的风险。"
  },
  "risk": {
    "event": "“{outcome}”为“{event}”的风险",
    "byHorizon": "至“{followUp}”达到 {time} 时，“{outcome}”为“{event}”的风险",
    "ranked": "“{outcome}”各类别的概率"
  },
  "card": {
    "title": "模型卡",
    "about": "模型概况",
    "purpose": "用途",
    "noPurpose": "尚未填写。请点击“编辑”，说明适用人群和使用时机。",
    "notes": "备注",
    "outcome": "结局",
    "classes": "结局类别",
    "data": "建模数据",
    "size": "{rows} 行，{patients} 名患者",
    "prevalence": "校正所用患病率",
    "method": "方法",
    "threshold": "阈值",
    "picked": "该阈值是在验证之后选定的。",
    "parent": "再校准自",
    "patientRows": "患者记录",
    "holdsRows": "模型内含有患者记录，缺少它们无法运行。",
    "holdsNoRows": "无。模型只含汇总信息。",
    "created": "创建时间",
    "run": "运行",
    "openRun": "查看其结果",
    "checksum": "校验和",
    "performance": "验证性能",
    "validatedBy": "在建模数据内部验证（{plan}），附 95% 区间。",
    "recalibratedOn": "已在“{dataset}”的 {rows} 行上再校准（{method}）。以下指标来自对该步骤的交叉验证，附 95% 区间。"
  },
  "predictors": {
    "title": "预测变量",
    "hint": "模型需要新患者提供的项目，以及建模数据中的取值。",
    "name": "预测变量",
    "unit": "单位",
    "values": "范围或取值",
    "median": "中位数",
    "missing": "缺失"
  },
  "edit": {
    "action": "编辑",
    "title": "编辑模型说明",
    "name": "名称",
    "purposeHint": "适用于哪些患者、何时使用、辅助何种决策",
    "notesHint": "备注会随模型导出，请勿写入患者信息",
    "units": "建模数据的单位。以其他单位填写的数值不会得到风险。",
    "findAmong": "在 {count} 个数值型预测变量中查找",
    "save": "保存"
  },
  "delete": {
    "action": "删除",
    "title": "删除该模型？",
    "text": "其外部验证结果将一并删除。已导出的文件、由它再校准得到的模型和评分日志会保留。"
  },
  "consent": {
    "title": "该模型含有患者记录",
    "text": "该模型必须带有建模患者的预测变量值（通常还有结局）才能运行，任何拿到文件的人都能读取。请仅在有权共享这些数据时导出。",
    "action": "连同患者记录导出"
  },
  "file": {
    "notAModel": "“{file}”不是 Auscult 模型。请选择 .auscult 文件。",
    "newer": "“{file}”由更新版本的 Auscult 保存。请升级后再使用。",
    "altered": "“{file}”已被修改或损坏：校验和不符。请重新导出模型。",
    "damaged": "“{file}”已损坏或不完整。请重新导出模型。"
  },
  "mapping": {
    "title": "将数据与模型对应",
    "columns": "没有与以下预测变量同名的列。请为每一项选择对应的列，单位须相同。",
    "levels": "建模数据中没有以下取值。请指明其含义，否则所在行不会得到风险。",
    "level": "{name} =“{text}”（{count} 行）",
    "asMissing": "视为缺失",
    "unmapped": "不予评分"
  },
  "external": {
    "title": "外部验证",
    "start": "在其他患者中检验模型",
    "hint": "请选择结局已知且未参与建模的数据集，例如其他医院或之后年份的数据。",
    "dataset": "数据集",
    "noDatasets": "工作区中还没有数据集。",
    "importData": "导入数据",
    "roles": "结局与患者",
    "outcome": "结局列",
    "followUp": "随访时间列",
    "followUpHint": "单位须与“{followUp}”相同。结局按时间 {time} 判定。",
    "patientId": "患者编号列",
    "patientIdHint": "同一患者可能有多行时必须指定。",
    "none": "无",
    "prevalence": "真实患病率（%）",
    "prevalenceHint": "仅在病例与对照分别抽样时填写。",
    "classes": "各结局取值对应模型的哪个类别？",
    "event": "{name}（事件）",
    "noEvent": "{name}（非事件）",
    "leaveOut": "排除这些行",
    "run": "开始验证",
    "kept": "该模型的验证记录",
    "another": "在其他数据上验证",
    "delete": "删除该验证",
    "deleteText": "验证结果将从该模型中删除，数据集会保留。",
    "on": "在“{dataset}”上的性能",
    "apparent": "在自身数据上的表现（不是验证）",
    "ownData": "模型正是用这些患者建立或再校准的，所得指标偏于乐观，不能作为验证。请选择其他患者。",
    "internal": "此前的验证结果",
    "measures": "全部指标",
    "curvesOf": "曲线所示类别",
    "firstRefusal": "第一个未评分的是第 {row} 行，原因如下。",
    "flow": {
      "analysed": "共 {total} 行，纳入分析 {count} 行，{patients} 名患者。",
      "noOutcome": "因没有可用结局而排除：{count} 行。",
      "lostToFollowUp": "因随访未满时间窗而排除：{count} 行。",
      "notScored": "因模型无法给出风险而排除：{count} 行。",
      "withWarnings": "评分时有警告（如插补或超出范围）：{count} 行。"
    }
  },
  "populations": {
    "title": "两个人群的差异",
    "hint": "先列结局，再按差异由大到小列出预测变量。差异很大也可能是单位或定义不同所致。",
    "development": "建模数据",
    "external": "本数据集",
    "mean": "均值 {mean}，标准差 {spread}",
    "difference": "标准化差异",
    "differenceHelp": "两组均值或构成比之差，以标准差为单位。小于 0.1 可忽略，大于 0.5 为差异较大。",
    "missingBefore": "建模数据缺失",
    "missingAfter": "本数据集缺失"
  },
  "recalibration": {
    "title": "针对该人群再校准",
    "hint": "若风险在该人群中整体偏高或偏低，可将校正后的副本另存为新模型。预测变量和阈值不变，当前模型也保持原样。",
    "methods": {
      "intercept": "仅截距",
      "intercept-slope": "截距和斜率"
    },
    "advice": {
      "intercept": "整体上调或下调风险，使其与该人群的结局发生率一致。患者较少时更稳妥。",
      "intercept-slope": "同时校正过于极端或过于保守的风险。适用于校准斜率明显偏离 1 且事件数约 100 例以上的情况。"
    },
    "action": "另存为新模型",
    "childName": "{name}（经 {dataset} 再校准）",
    "dataGone": "该数据集已被删除。如需再校准，请重新导入并验证。"
  },
  "errors": {
    "thresholdNeedsTwoClasses": "只有二分类模型才有阈值。",
    "needsConsent": "该模型含有患者记录，须经您同意才能导出。",
    "unmappedOutcomes": "请指明以下结局取值对应模型的哪个类别：{levels}。",
    "needsFollowUp": "该模型预测的是至“{followUp}”达到 {time} 时的事件。请选择随访时间列。",
    "oneClass": "有结局的 {known} 行中可评分 {scored} 行，其中不足两种不同结局。请检查结局和取值的对应关系。",
    "tooFewToRecalibrate": "再校准要求每个类别至少有 {limit} 名患者，而“{class}”不足此数。",
    "noSlope": "在该数据集中，风险越高结局并未越多，再校准无法修正模型。请检查结局的对应关系。"
  }
} satisfies typeof en

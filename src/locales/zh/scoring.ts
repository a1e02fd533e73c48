import type en from '../en/scoring'

export default {
  "title": "评分",
  "subtitle": "用已保存的模型为新患者估计风险。",
  "chooseModel": "选择模型",
  "disclaimer": "本模型仅用于科研和辅助决策，不是经认证的医疗器械。",
  "moreNotes": "另有 {count} 条提示。",
  "statuses": {
    "all": "全部",
    "ok": "已评分",
    "warning": "有警告",
    "not-scored": "未评分"
  },
  "errors": {
    "missingColumns": "数据缺少模型所需的列：{names}。",
    "columnTwice": "“{column}”列被指定给了两个预测变量。请为其中一个另选一列。",
    "columnUnit": "“{column}”列的单位与“{name}”不同，模型要求的单位是 {unit}。请先换算数值并修改列名。"
  },
  "notes": {
    "imputed": "“{name}”缺失，已插补。",
    "farOffCode": "“{name}”为 {value}，已视为缺失值代码并插补。",
    "outOfRange": "“{name}”为 {value}，超出建模数据的范围（{min} 至 {max}）。请核对数值及单位。",
    "unknownLevel": "“{name}”为“{value}”，建模数据中没有该取值。",
    "unreadable": "“{name}”为“{value}”，不是数字。",
    "ambiguous": "“{name}”为“{value}”，可能有两种读法。请去掉千位分隔符，或指明所用的小数点符号。",
    "limit": "“{name}”为“{value}”，已按该界限值读取。",
    "unit": "“{name}”为“{value}”，读取时已去掉单位。请确认与模型所用单位一致。",
    "otherUnit": "“{name}”为“{value}”，但模型要求的单位是 {unit}。请先换算。",
    "doubtfulUnit": "“{name}”为“{value}”，超出模型的取值范围，单位可能与模型不同。请换算，或去掉单位后再填写。",
    "mostlyMissing": "超过一半的预测变量缺失（{total} 个中缺 {count} 个）。",
    "overflow": "数值过于极端，无法给出风险。"
  },
  "one": {
    "title": "单个患者",
    "form": "患者数据",
    "formHint": "未知的项目请留空。此处填写的内容不会被保存。",
    "clear": "新患者",
    "choose": "请选择",
    "filled": "已填 {count} / {total} 项",
    "missing": "未知",
    "unfinished": "{total} 项中至少填写 {count} 项后，此处即显示风险。",
    "refused": "无法给出风险",
    "imputed": "以下项目未填写，已插补：{names}。",
    "above": "达到或高于阈值 {threshold}",
    "below": "低于阈值 {threshold}",
    "higherThan": "高于{cohort}中约 {percent}% 的患者。",
    "lowest": "处于{cohort}中的最低水平。",
    "cohorts": {
      "development": "建模队列",
      "recalibration": "再校准队列"
    },
    "ofClass": "“{name}”的概率{standing}",
    "otherClasses": "其余 {count} 个类别均不高于 {risk}。",
    "thisPatient": "该患者",
    "middleHalf": "队列中间 50%",
    "reference": "报告单上的姓名或编号（选填）",
    "print": "保存 PDF 报告单"
  },
  "why": {
    "title": "哪些因素升高或降低了风险",
    "titleOf": "哪些因素支持或不支持“{name}”",
    "linear": "典型患者（各项取中位数或最常见取值）为 {baseline}，加上各条形后为 {risk}。这反映的是模型的计算，不代表因果关系。",
    "trees": "不知道患者任何信息时模型给出 {baseline}，加上各条形后为 {risk}。这反映的是模型的计算，不代表因果关系。",
    "sampled": "典型患者（各项取中位数或最常见取值）为 {baseline}，加上各条形（抽样估计）后为 {risk}。这反映的是模型的计算，不代表因果关系。",
    "typical": "这些数值均未使风险偏离典型患者。",
    "raises": "升高",
    "lowers": "降低",
    "rest": "其余预测变量合计",
    "axis": "百分点"
  },
  "sheet": {
    "title": "风险评估报告单",
    "patient": "患者：{reference}",
    "someValues": "患者数据（共 {total} 项，列出 {count} 项，含影响最大者）",
    "provenance": "基于 {patients} 名患者建模。验证 AUC {auc}。Auscult 模型 {checksum}。"
  },
  "batch": {
    "title": "批量评分",
    "drop": "将患者数据文件拖到此处",
    "dropHint": "Excel 或 CSV，每行一名患者。按列名匹配，顺序不限。文件不会被保存。",
    "template": "保存空白模板",
    "templateName": "{name} 模板",
    "patientColumn": "患者标识",
    "paste": "或粘贴数据",
    "pasteHint": "请从电子表格中连同列名行一起复制。",
    "scorePasted": "为这些行评分",
    "pasted": "粘贴的数据",
    "another": "为其他患者评分",
    "row": "行",
    "risk": "风险",
    "probability": "概率",
    "predicted": "预测类别",
    "status": "状态",
    "notes": "说明",
    "noRows": "没有该状态的行。",
    "byThreshold": "风险达到 {threshold} 即预测为“{event}”。",
    "likeliest": "此处显示可能性最大的类别，导出的文件包含各类别的概率。",
    "export": "导出全部行（CSV）",
    "exportName": "{name} 评分结果"
  },
  "reading": {
    "sheet": "工作表",
    "encoding": "文本编码",
    "headerRow": "列名所在行",
    "decimalMark": "小数写法",
    "automatic": "自动识别",
    "missingCodes": "其他缺失值代码",
    "missingCodesHint": "输入代码后按回车"
  },
  "log": {
    "title": "评分日志",
    "hint": "记录各模型的使用时间，不记录患者的任何数据或风险。",
    "empty": "尚无评分记录。",
    "time": "时间",
    "kind": "方式",
    "kinds": {
      "form": "单个患者",
      "sheet": "报告单",
      "batch": "批量评分"
    },
    "scored": "给出风险次数",
    "line": "评分时间 {time}，模型校验和 {checksum}。"
  }
} satisfies typeof en

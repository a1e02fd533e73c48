import type en from '../en/calculator'

export default {
  export: {
    model: '模型文件（供 Auscult 使用）',
    calculator: '网页计算器（浏览器或手机可用）',
    workbook: 'Excel 计算表（含公式）',
  },
  otherLanguage: 'English',
  notKnown: '未知',
  print: '打印报告单',
  seeNotes: '查看提示',
  frequency: {
    about: '每 100 名情况相同的患者中，预计约 {count} 人发生该结局。',
    fewest: '每 100 名情况相同的患者中，预计不足 1 人发生该结局。',
    most: '每 100 名情况相同的患者中，预计超过 99 人发生该结局。',
  },
  population: '适用人群',
  noPurpose: '未说明。请向模型作者确认适用于哪些患者。',
  excluded: '排除标准',
  holdsRows: '本文件含有建模患者的数据，请按患者资料保管。',
  origin: 'Auscult 模型 {checksum}，建立于 {date}。本页可离线使用，不保存也不发送任何数据。',
  cannotStart:
    '计算器未能启动。请用较新版本的浏览器打开本文件并允许 JavaScript，不要使用文件预览。若仍无法启动，请重新获取文件。',
} satisfies typeof en

import type en from '../en/workspace'

export default {
  run: {
    interrupted: '上次运行被中断，可按当时的研究设置从中断处继续。已保留 {count} 次拟合。',
    interruptedEarly: '上次运行被中断。继续运行将按当时的研究设置从头开始。',
    resume: '继续运行',
    unsaved: '运行已完成，但尚未保存。{cause}保存成功前请勿退出 Auscult。',
    unsavedElsewhere: '一项运行已完成，但尚未保存。{cause}请在退出前到“研究”中保存。',
    saveAgain: '保存运行',
    saveFirst: '此研究的上次运行尚未保存。请先保存或放弃该运行。',
    discard: '放弃',
    discardTitle: '放弃此次运行？',
    discardText: '此次运行已完成的计算将丢失。研究及其已保存的运行会保留。',
  },
} satisfies typeof en

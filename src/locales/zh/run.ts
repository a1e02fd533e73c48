import type en from '../en/run'

export default {
  stages: {
    plan: '正在检查研究',
    preprocess: '正在预处理',
    select: '正在选择特征',
    rebalance: '正在平衡类别',
    tune: '正在内层折中调优',
    fit: '正在拟合',
    measure: '正在评估性能',
  },
  candidateFailed: '“{name}”运行失败：{cause}',
  errors: {
    cancelled: '已取消。',
    outOfMemory: '内存不足。请减少预测变量、先用 t 检验过滤，或改用更简单的方法。',
    workerDied: '工作线程意外终止：{cause}',
    oneTrainingClass: '第 {fold} 次划分的训练行只有一个类别。请改用其他验证方案。',
    noRisk: '模型无法为所有测试行给出风险。请检查预测变量中是否有极端值。',
    emptySelection:
      '特征选择在每一折中都为空：没有特征入选。请设定保留数量（“keep”）、放宽条件或改用其他方法。',
  },
  notes: {
    emptySelection: '特征选择结果为空，该次拟合对所有患者给出相同的风险。',
  },
  workspace: {
    newer: '工作区 {path} 由更新版本的 Auscult 写入，未作任何改动。请升级 Auscult 后再打开。',
    damaged: '工作区 {path} 已损坏。可以从备份恢复，也可以重新开始；损坏的文件都会保留。',
    full: '{path} 所在的磁盘已满。此前保存的内容均完好。请释放部分空间后重试。',
    inUse: '另一个程序正在使用工作区 {path}。请将其关闭后重试。',
    notWritable: '无法写入工作区 {path}，其内容未改变。请确认磁盘已连接且有写入权限。',
    gone: '该项目已不在工作区中。',
  },
} satisfies typeof en

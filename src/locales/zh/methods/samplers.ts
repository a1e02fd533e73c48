import type en from '../../en/methods/samplers'

const ratio = {
  label: '目标比例',
  hint: '处理后最小类别与最大类别的样本量之比。1 表示各类别相等。',
}

const neighbours = {
  label: '近邻数',
  hint: '新记录位于一条真实记录与其同类近邻之一之间，此处设定近邻的个数。',
}

export default {
  'pdssd-smote': {
    name: 'PDSSD-SMOTE',
    summary: '在少数类的核心区域合成新记录，避开边界和离群点，适用于类别相互重叠的情形。',
    prose:
      '在训练数据中，按动态离差平方和准则将各少数类划分为边界区、纯净区和离群区，并在纯净区中心与该区记录之间合成新记录（PDSSD-SMOTE）；纯净区过小时改用最大的区域。',
    parameters: {
      ratio,
    },
    notes: {
      smallPureRegion: '类别“{class}”的纯净区记录过少，已改在其最大的区域中合成新记录。',
    },
  },
  smote: {
    name: 'SMOTE',
    summary: '在少数类的相似患者之间合成新记录，是常用的对照方法。',
    prose: '在训练数据中，于各少数类记录与其同类最近邻之间插值合成新记录（SMOTE）。',
    parameters: {
      ratio,
      neighbours,
    },
    errors: {
      classTooSmall:
        '类别“{class}”的样本过少，无法使用此不平衡校正方法：某训练折中仅有 {count} 名患者，至少需要 {needed} 名。请改用类别加权或不做校正，或将该类别与其他类别合并。',
    },
  },
  'kmeans-smote': {
    name: 'K 均值 SMOTE',
    summary: '仅在少数类占多数的簇内合成新记录，适用于少数类存在不同亚组的情形。',
    prose: '对训练数据进行 K 均值聚类，在少数类占多数的簇内应用 SMOTE，簇越稀疏，合成的记录越多。',
    parameters: {
      ratio,
      neighbours,
      clusters: {
        label: '簇数',
        hint: '簇数越多，越能发现较小的亚组。',
      },
    },
    notes: {
      noCluster: '没有以类别“{class}”为主且记录足够的簇，已对该类别改用普通 SMOTE。',
    },
  },
  'borderline-smote': {
    name: 'Borderline-SMOTE',
    summary: '在少数类与其他类别的交界处合成新记录，适用于类别边界较清晰的情形。',
    prose:
      '在训练数据中，对最近邻中至少一半（但非全部）属于其他类别的少数类记录应用 SMOTE（Borderline-SMOTE）。',
    parameters: {
      ratio,
      neighbours,
      borderNeighbours: {
        label: '判定边界的近邻数',
        hint: '这些近邻中至少一半（但非全部）属于其他类别时，该记录即位于边界。',
      },
    },
    notes: {
      noBorder: '类别“{class}”没有位于边界的记录，已对该类别改用普通 SMOTE。',
    },
  },
  oversample: {
    name: '随机过采样',
    summary: '重复少数类的记录，适用于不希望生成虚构数值的情形。',
    prose: '在训练数据中随机重复各少数类的记录。',
    parameters: {
      ratio,
    },
  },
  undersample: {
    name: '随机欠采样',
    summary: '舍弃多数类的部分记录，仅适用于样本量充足的情形。',
    prose: '在训练数据中随机舍弃各多数类的部分记录。',
    parameters: {
      ratio,
    },
  },
  'class-weights': {
    name: '类别加权',
    summary: '提高少数类记录的权重，不增删任何记录，是最温和的校正方法。',
    prose: '按类别样本量的反比，提高训练数据中少数类记录的权重。',
    parameters: {
      ratio,
    },
  },
} satisfies typeof en

import type en from '../../en/methods/neighbours'

const neighbours = {
  label: '近邻数',
  hint: '每条记录与各类别中多少条相似记录比较。数值越大，权重越稳定。',
}

export default {
  relieff: {
    name: 'ReliefF',
    summary: '优先选择能区分“相似但结局不同”患者的特征，适用于特征之间可能存在交互作用的情形。',
    prose:
      '采用 ReliefF 算法，将每条记录与各结局类别中来自其他患者的最近邻记录比较，计算特征权重并据此排序。',
    parameters: {
      neighbours,
    },
    errors: {
      tooFewPatients:
        'ReliefF 要求训练数据中至少有两个结局类别，且其中一个类别至少有两名患者。请增加患者，或去掉此特征选择步骤。',
    },
  },
  's-relieff': {
    name: 'S-ReliefF',
    summary: '让各结局类别具有同等影响的 ReliefF，适用于某一类别较少见的情形。',
    prose:
      '采用 S-ReliefF 算法计算特征权重：按到类别中心的距离，从各结局类别中等间隔抽取相同数量的记录。',
    parameters: {
      neighbours,
    },
  },
  'sc-relieff': {
    name: 'SC-ReliefF',
    summary: '在各类别同等影响下计算特征权重，再剔除冗余特征，适用于指标多且彼此相关的数据。',
    prose:
      '采用 SC-ReliefF 算法，从各结局类别抽取相同数量的记录计算特征权重；先剔除近乎重复的特征，再按权重由低到高，剔除去掉后可提高总权重与总相似度之比的特征。',
    parameters: {
      neighbours,
      threshold: {
        label: '权重阈值',
        hint: '仅考虑权重高于此值的特征。',
      },
      eta: {
        label: '剔除所需增益',
        hint: '数值越大，因冗余而剔除的特征越少。',
      },
      shortlist: {
        label: '参与比较的特征数',
        hint: '仅从权重最高的这些特征中选择。耗时随该数的平方增长。',
      },
    },
    notes: { shortlisted: 'SC-ReliefF 仅在权重最高的 {shortlist} 个特征中进行了选择。' },
  },
  mrmr: {
    name: 'mRMR',
    summary: '逐个加入与结局最相关、与已选特征最不重复的特征，适用于需要精简特征列表的情形。',
    prose:
      '采用最小冗余最大相关（mRMR）法逐步选择特征，以经偶然性校正的互信息之差为准则，数值型特征按等频分箱。',
    parameters: {
      limit: {
        label: '最多特征数',
        hint: '达到此数量即停止；若已无与结局相关的特征，则提前停止。',
      },
    },
  },
  knn: {
    name: 'K 近邻',
    summary: '根据最相似患者的结局进行预测，适用于特征不多且均有意义的数据。',
    prose: '采用 K 近邻分类器，数值型特征经标准化处理，分类特征每有一项不同计一个单位的距离。',
    parameters: {
      neighbours: {
        label: '近邻数',
        hint: '参与投票的相似患者数。留空则自动调优。',
      },
      metric: {
        label: '距离',
        hint: '曼哈顿距离受单个极端值的影响较小。',
        euclidean: '欧氏距离',
        manhattan: '曼哈顿距离',
      },
      voting: {
        label: '投票方式',
        hint: '距离更近的患者是否具有更大权重。',
        equal: '等权',
        distance: '按距离加权',
      },
    },
    errors: {
      tooManyRows:
        'K 近邻需要比较每一对记录，在当前列数下最多支持 {limit} 行，而数据有 {rows} 行。请改用弹性网络或随机森林。',
    },
  },
} satisfies typeof en

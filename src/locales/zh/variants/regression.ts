import type en from '../../en/variants/regression'

export default {
  metrics: {
    undefined: { oneOutcome: '所有测试患者的结局取值相同。' },
    headlines: {
      info: '模型能解释部分变异，但其校准度尚未得到证实。临床使用前，请在更多患者中验证。',
    },
    verdict: {
      fewTested: '测试集患者为 {count} 例。要得到精确的结果至少需要 100 例。',
      smallSample:
        '相对于预测变量的数目，样本量偏小：现有 {patients} 例，按 Riley 标准需要 {required} 例（每个参数的患者数：{events}）。请减少预测变量或增加患者。',
    },
    recommendation: {
      lowestLoss: '推荐“{name}”：其在测试患者中的预测最准确（RMSE {loss}）。',
      clearlyBetter:
        '推荐“{name}”：其预测明显优于可写出方程的最佳模型“{best}”（RMSE {loss} 比 {bestLoss}）。',
      equation:
        '推荐“{name}”：该模型可写出方程，而“{best}”并无明显优势（RMSE {loss} 比 {bestLoss}）。',
      fewerPredictors:
        '推荐“{name}”：所需预测变量不超过“{best}”的一半，且准确性相当（RMSE {loss} 比 {bestLoss}）。',
    },
  },
  validation: {
    plans: {
      sites: { prose: '依次留出每个中心用于测试，以其余中心的患者重复全部建模步骤。' },
    },
  },
  wizard: {
    size: {
      help: '取 Riley 各项标准中的最大值：过拟合小（{shrinkage} 例）、R² 乐观偏倚小（{optimism} 例）、均数和残差标准差估计精确（{precision} 例）。假定模型强度中等，即调整 R² 为 0.15。',
      basis: '参数（含样条项与指示变量）：{parameters}。每参数患者数：{events}。',
    },
  },
  results: {
    badges: { best: 'R² 最高' },
    summary: { picked: '该模型的 R² 最高，可能存在乐观偏倚；校正择优偏倚后为 {figure}。' },
    leaderboard: {
      hint: '按同一批测试患者上的 R² 排序，附 95% 置信区间。差值以 R² 最高者为参照。',
      outOfBag:
        '按袋外患者上的 R² 排序，附 95% 置信区间。为公平比较各候选模型，此处数值均未作乐观偏倚校正。每个模型仅用约三分之二的患者建立，故袋外值通常略差。',
      tied: 'R² 与“{best}”的差异无统计学意义者：{names}。这并不表示等效。',
      winner: '“{best}”的 R² 最高（{auc}），可能存在乐观偏倚；校正择优偏倚后为 {corrected}。',
    },
    fromBest: { hint: 'R² 差值为负或 MAE 差值为正，表示不如 R² 最高的候选模型。' },
    optimism: {
      headline: '以上数值已校正乐观偏倚。图形、亚组和模型排名基于袋外患者，可能略有不同。',
    },
    final: { noPredictors: '该模型不使用任何预测变量，对所有患者给出相同的预测值。' },
  },
  report: {
    prose: {
      conclusions: { good: '在本研究的验证中，{model}可解释{outcome}的部分变异，且校准度较好。' },
    },
    methods: {
      fitting: {
        tuned:
          '标为调优的参数经训练集内至多五折的内层交叉验证选定；内层各折按患者分组，并在每折中重复预处理及所用的变量筛选。',
        byDeviance: '取均方误差最小的参数。',
        byOwnRule: '除表中另有说明者外，取均方误差最小的参数。',
        calibration: {
          'as-fitted': '回归模型直接给出拟合的预测值。',
          'out-of-bag':
            '未作筛选和参数列表调优的随机森林或梯度提升模型，以其自身的袋外或交叉验证预测值作线性校准。',
          'inner-folds': '{names}的预测值经线性校准，校准直线以内层折外预测值拟合。',
        },
      },
      validation: {
        estimator:
          '按预先设定的规则，每个候选参数至少有 5 例患者的回归模型进行乐观偏倚校正，其余模型均以袋外患者评估。',
      },
      comparison: {
        winner: '最优 R² 因择优而产生的偏倚，以 Bootstrap 偏倚校正交叉验证法校正。',
      },
      sampleSize: {
        criteria:
          '按 Riley 标准（收缩不超过 10%、R² 的乐观偏倚不超过 0.05、残差标准差的误差在 10% 以内；结局取值同号时，其均数的误差在 10% 以内）判断样本量是否充足，假定调整 R² 为 0.15。',
        result:
          '候选参数共 {parameters} 个，按 Riley 标准需要患者 {required} 例，实有 {patients} 例（每参数患者数：{events}）。',
      },
    },
    checklist: {
      items: {
        item12g: '已有模型的预测值如何计算',
        item13: '结局不平衡的处理',
        item15: '模型的输出',
      },
      known: {
        balanced: '不适用于连续型结局。',
        output: '输出预测值及其 95% 预测区间。',
        inputs:
          '在 Auscult 中，缺失值会被填补并给出警告；遇到未知水平、无法读取的值或半数以上预测变量缺失时，不给出预测值。',
      },
    },
  },
} satisfies typeof en

import type en from '../en/uncertainty'

export default {
  instability: {
    view: '稳定性',
    title: '预测的不稳定性',
    hint: '若换一批同样数量的患者建模，同一患者的预测结果会有多大变化。需要在 {count} 个 Bootstrap 样本上重复全部建模步骤，耗时约为单次拟合的 {count} 倍。',
    method:
      '对建模患者进行 {refits} 次 Bootstrap 重抽样，在每个样本上重复全部建模步骤（包括所用的预处理、变量筛选和调参），并用重新拟合的模型对其中 {patients} 例患者进行预测。',
    failed: '有 {count} 个样本无法拟合模型，未予纳入。',
    advice:
      '若范围跨过临床决策阈值，换一批患者建模就可能得出不同的决策。增加样本量或减少候选预测变量可使范围变窄。预测稳定并不代表预测准确。',
    risk: {
      finding:
        '对于“{outcome}”的风险，重新拟合的模型与最终模型之间的平均绝对预测误差（MAPE）为 {mape} 个百分点，单个患者 95% 范围的平均宽度为 {width} 个百分点。',
      original: '最终模型的预测风险',
      refit: '重新拟合模型的预测风险',
    },
    value: {
      finding:
        '对于“{outcome}”的预测值，重新拟合的模型与最终模型之间的平均绝对预测误差（MAPE）为 {mape}，单个患者 95% 范围的平均宽度为 {width}。',
      original: '最终模型的预测值',
      refit: '重新拟合模型的预测值',
    },
    spread: {
      title: '预测不稳定性图',
      hint: '每例患者在各重新拟合模型中预测结果的中位数及 95% 范围，按预测结果高低分为 {count} 组后取均值。',
      range: '中位数及 95% 范围',
      identity: '无变化',
    },
    mape: {
      title: 'MAPE 不稳定性图',
      hint: '重新拟合的模型与最终模型预测结果之差的绝对值均值，每个点代表一组患者。',
      axis: '平均绝对预测误差',
    },
  },
  patient: {
    start: '查看不确定性',
    hint: '需重新拟合模型 {count} 次，首次计算可能较慢。',
    ofRisk: '该风险的 95% 不确定性区间：{limits}',
    ofHorizon: '{time}风险的 95% 不确定性区间：{limits}',
    ofClass: '“{name}”的 95% 不确定性区间：{limits}',
    ofValue: '预测值的 95% 不确定性区间：{limits}',
    riskMeaning:
      '由 {count} 次 Bootstrap 重新拟合得出，反映建模样本量有限带来的不确定性，不包括缺失值、模型设定错误或人群差异的影响。',
    valueMeaning:
      '由 {count} 次 Bootstrap 重新拟合得出，针对的是同类患者的均值；该患者本人的取值范围请看预测区间。',
    noRun:
      '无法给出不确定性区间：本工作区中没有该模型的运行结果和建模数据（模型为导入所得，或其运行结果已删除）。',
    recalibrated:
      '无法给出不确定性区间：该模型已在其他患者中重新校准，在原建模数据上重新拟合不能反映其不确定性。',
  },
  errors: {
    tooManyFailures:
      '在 {total} 个 Bootstrap 样本中，有 {count} 个无法给出预测，因此无法估计不确定性。请增加例数最少的结局类别的患者，或减少预测变量。',
  },
} satisfies typeof en

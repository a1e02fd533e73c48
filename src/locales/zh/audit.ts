import type en from '../en/audit'

export default {
  patients: {
    stableColumns:
      '各行在{names}上的一致程度远超偶然，故将 {rows} 行视为 {patients} 例患者，同一患者的各行在每次划分中位于同一侧。',
    nearDuplicates:
      '许多行疑为重复测量，故将 {rows} 行视为 {patients} 例患者，同一患者的各行在每次划分中位于同一侧。',
    question: '每行是否为不同的患者？',
    chooseColumn: '无法根据数据判断哪些行属于同一患者，请选择患者标识列。',
    yes: '是',
    no: '否：同一患者的各行不分开',
  },
  leaks: {
    followUp: '“{column}”疑为随访时间或随访期间记录的信息。',
    outcomeInput: '结局由“{column}”计算得到。',
    computed: '“{column}”由定义结局的“{source}”计算得到。',
    stay: '“{column}”疑为住院或治疗时长，结束后才能得知。',
    discharge: '“{column}”疑为出院时记录的信息。',
    cost: '“{column}”疑为费用，产生于预测时点之后。',
    laterEvent: '“{column}”疑为预测时点之后发生的事件，且与结局相关。',
    level: '“{column}”的取值“{level}”描述的是随访或结局。',
    timeToEvent: '“{column}”的分布类似随访时间：取值从 0 附近开始，且发生事件者更短。',
    endOfStudy: '“{column}”的分布类似随访时间：未发生事件者多为最大值，发生事件者则不然。',
    withheld:
      '以下变量疑有信息泄露，已排除；确认预测时可知后方可纳入（研究文件中为“design.knownInTime”）：{names}。',
    withheldInManuscript: '为避免信息泄露，排除了预测时可能尚不可知的变量：{names}。',
    noPredictors:
      '{names}在预测时可能尚不可知，排除后已无预测变量。请另选预测变量，或确认其在预测时可知（研究文件中为“design.knownInTime”）。',
    title: '已排除：预测时可能尚不可知',
    remark: '疑有信息泄露',
    confirm: '预测时可知，纳入',
    confirmNamed: '确认 {name} 在预测时可知',
  },
} satisfies typeof en

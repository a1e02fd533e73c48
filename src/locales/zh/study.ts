import type en from '../en/study'

export default {
  errors: {
    newer: '此研究文件由更新版本的 Auscult 生成。请升级 Auscult 后再打开。',
    openQuestion: '{question} 请在研究文件的“import”中作答：{answers}。',
    unsupportedOutcomeType: '方法“{method}”不适用于此类结局。',
    notJson: '研究文件 {path} 不是有效的 JSON（{cause}）。请检查逗号、引号和括号。',
    unknownColumn: '“{key}”指定的列“{name}”在数据中不存在。现有的列为：{columns}。',
    misspeltColumn: '“{key}”指定的列“{name}”在数据中不存在。是否应为“{similar}”？',
    noOutcomes: '结局“{name}”在所有行中均为空。请另选一列。',
    oneClass: '结局“{name}”只有“{level}”一个类别。建模至少需要两个类别的患者。',
    tooManyClasses:
      '结局“{name}”有 {count} 种取值，超过 {limit} 个类别的上限。如果它是连续测量值，请新增一列将其分组。',
    needsEvent:
      '请指明“{name}”的哪个取值是事件（研究文件中的“event”）：{levels}。猜测可能使灵敏度与特异度颠倒。',
    unknownEvent: '事件“{event}”不是“{name}”的取值。请从以下取值中选择：{levels}。',
    undecidedLevels:
      '结局“{name}”的以下取值未必表示“未发生事件”：{levels}。请在研究文件中将其分别列入“event”（事件）、“noEvent”（未发生事件）或“unknown”（结局不明，予以排除）。若要将每个取值作为单独类别预测，请将其列入“classes”，且不指定事件。',
    undecidedStatuses:
      '结局“{name}”的以下取值未必表示“末次随访时未发生事件”：{levels}。请在研究文件中将其分别列入“event”（事件）、“noEvent”（在随访时间处删失）、“horizon.competing”（竞争事件）或“unknown”（结局不明，予以排除）。',
    unknownOutcomeLevel: '“{level}”不是结局“{name}”的取值。请从以下取值中选择：{levels}。',
    conflictingRoles:
      '“{name}”的取值“{level}”同时出现在“event”“noEvent”“horizon.competing”“classes”“unknown”中的多项。请只保留一处。',
    classesWithEvent:
      '多分类（“classes”）不能与事件、“noEvent”或随访时限同时使用。请删除其中一项。',
    allEvents: '“{name}”的所有取值都被标为事件，只剩一个类别。请至少取消其中之一：{levels}。',
    emptyClass: '类别“{class}”已没有可分析的行。请检查随访时限和“仅用完整行”的设置。',
    noEventsByHorizon:
      '纳入分析的 {count} 行在预测时限 {horizon} 内均未发生结局事件。请核对哪个取值为结局事件，并按随访时间的单位选择更长的预测时限。',
    needsStartDate: '“{name}”为日期，请同时指定随访起始日期（研究文件中为“horizon.start”）。',
    notForContinuous: '“{name}”为连续型结局，“{key}”对其不适用，请删除。',
    noMeasurements: '结局“{name}”中没有数值，不能作为连续型结局。',
    constantOutcome: '结局“{name}”在纳入分析的各行中取值均相同，无法建模。',
    tooFewMeasurements: '仅 {count} 例患者有“{name}”的测量值，至少需要 {minimum} 例。',
    horizonBeyondFollowUp:
      '现有随访不足以支持预测时限 {horizon}：随访至该时点且未发生事件者仅 {count} 例，至少需要 {minimum} 例。最长随访时间为 {maxTime}。请缩短预测时限，并与随访时间列使用相同单位。',
    eventFreeTimesMissing:
      '未发生事件的 {total} 行中，有 {count} 行的“{name}”为空或为负值（第 {rows} 行），排除这些行会高估风险。请为这些患者填写至末次随访的时间。',
    eventTimesMissing:
      '发生事件的 {total} 行中，有 {count} 行的“{name}”为空或为负值（第 {rows} 行），排除这些行会低估风险。请为这些患者填写至事件发生的时间。',
    prevalenceWithCensoring:
      '存在删失时不能按真实患病率校正（病例对照抽样）：删失加权要求队列数据。请删除真实患病率，或改用完整队列。',
    tinyClass:
      '类别“{class}”的患者只有 {count} 例，无法划分任何折（至少需要 {least} 例）。请将其并入其他类别、删除这些行，或收集更多病例。',
    classTooSmall:
      '类别“{class}”只有 {count} 例患者，不足以分成 {folds} 折。请将折数减至 {count} 或以下，或将其并入其他类别。',
    needsTwoClasses: '“{key}”仅适用于二分类结局。请将其删除，或指定事件。',
    hasAnotherRole: '“{name}”已是结局、随访时间或患者标识列，不能再作他用。',
    noPredictors: '没有可用的预测变量。请在结局、标识符、日期和自由文本之外至少选择一列。',
    datePredictor: '“{name}”是日期，不能作为预测变量。请改用年龄、入院天数等列。',
    tooManyGroups: '“{name}”的取值超过 {limit} 种，不能用作中心或亚组。请另选一列。',
    repeatedName: '有两个候选模型都叫“{name}”。请分别命名。',
    unknownBaseline: '基线“{name}”不是任何候选模型的名称。',
    tooManyCombinations:
      '某个候选模型的取值列表共产生 {count} 种待调优组合，超过上限 {limit}。请缩短列表。',
  },
  duplicates: {
    join: '全部预测变量和结局都相同的行按同一名患者处理，每次划分时都留在同一侧。',
    separate:
      '研究者声明：全部预测变量和结局都相同的行来自不同的患者。若其中有重复录入，模型性能会被高估。',
  },
  outcomeLevels: {
    event: '“{name}”中计为事件的取值（括号内为行数）：{levels}。',
    noEvent: '“{name}”中计为未发生事件的取值：{levels}。',
    competing:
      '“{name}”中计为竞争事件的取值：{levels}。这些行不作删失处理，所得风险为累积发生率（Aalen-Johansen 法）。',
    class: '“{name}”中作为单独类别预测的取值（括号内为行数）：{levels}。',
    unknown: '“{name}”中计为结局不明并予排除的取值：{levels}。',
  },
  notes: {
    codes: '以下各列仅含少数几个整数代码，按分类变量处理：{names}。',
    manyLevels:
      '在每个训练集中，{names}最多保留最常见且不少于 {minRowCount} 行的 {keptCount} 个水平，其余水平予以合并。',
    unknownOrder: '以下变量的水平顺序未指定，也不属于常用等级，故改用哑变量编码：{names}。',
    patientColumn: '“{name}”存在重复值，已用作患者标识列：同一患者的各行在每次划分中都位于同一侧。',
    notPredictors: '以下各列为标识符、行号、日期、自由文本或空列，未用作预测变量：{names}。',
    noOutcome: '因缺少结局而排除的行数：{count}。',
    lostToFollowUp: '因在时限之前失访而排除的行数：{count}。',
    missingTime: '因“{name}”为空而结局不明的行数：{count}（第 {rows} 行）。',
    missingDate: '因“{start}”或“{name}”为空而结局不明的行数：{count}（第 {rows} 行）。',
    endBeforeStart:
      '因“{name}”早于“{start}”而结局不明的行数：{count}（第 {rows} 行）。请检查日期是否颠倒或录入有误。',
    negativeTime:
      '因“{name}”为负值而结局不明的行数：{count}（第 {rows} 行）。请检查日期是否颠倒，或该值是否为缺失值代码。',
    largeRowLoss:
      '完整病例分析排除了 {total} 条记录中的 {count} 条（{percent}%）。其余记录可能缺乏代表性，风险和模型性能的估计可能有偏倚。缺失最多的变量：{names}。请填补缺失值，或不纳入这些变量。',
    incomplete: '因存在缺失值而排除的行数：{count}。',
    duplicate: '因与前面的行重复而排除的行数：{count}。',
    patientIdCarriedDown:
      '“{name}”似乎只填写在每位患者的第一行，因此该列为空的行视为与上一行同属一位患者。',
    noPatientId: '缺少患者标识的行数（每行视为不同患者）：{count}。',
  },
} satisfies typeof en

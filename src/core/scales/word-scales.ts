// Ordinal scales that are written in words or signs. Each lists its steps from lowest to highest.
import type { ScaleParser } from './scale-position'

const NONE = 'none|no|nil|absent|normal|无|没有|正常'

const SCALES: string[][] = [
  ['no|n|false|absent|否|无', 'yes|y|true|present|是|有'],
  [
    `${NONE}|asymptomatic|无症状`,
    'minimal|very mild|轻微',
    'mild|slight|light|轻[度型症]?',
    'mild(?: to |-)moderate|轻[-至]?中度?',
    'moderate|中[度型]?|普通型?',
    'moderate(?: to |-)severe|moderately severe|中[-至]?重度?',
    'severe|marked|heavy|重[度型症]?|严重',
    'very severe|critical|profound|(?:极|特|危)重[度型症]?',
  ],
  [
    'none|no|无',
    'very low|[极很]低[度等]?',
    'low|[较偏]?低[度等]?|降低',
    '(?:中低|低中)[度等]?',
    'medium|moderate|intermediate|middle|mid|average|normal|中[度等]?|正常',
    '(?:中高|高中)[度等]?',
    'high|elevated|[较偏]?高[度等]?|升高',
    'very high|[极很]高[度等]?',
  ],
  [
    'undifferentiated|未分化',
    'poor(?:ly)?|低分化',
    '(?:中-?低|低-?中)分化',
    'moderate(?:ly)?|中分化',
    '(?:中-?高|高-?中)分化',
    'well|高分化',
  ],
  [
    '-|0|neg|negative|阴性',
    '±|\\+/?-|trace|equivocal|borderline|微量|可疑|弱阳性|weakly positive',
    '\\+|1\\+|pos|positive|阳性',
    '\\+{2}|2\\+|强阳性|strongly positive',
    '\\+{3}|3\\+',
    '\\+{4}|4\\+',
  ],
  [
    'never|non|no|none|从不|从未|不|无|否',
    'former|ex|past|previous|quit|既往|曾经?|已戒[烟酒]?|戒[烟酒]',
    'current|目前|现在|当前|仍在?|吸烟|饮酒',
  ],
  [
    'never|none|从不|从未|不|无',
    'rarely|seldom|很少',
    'occasional(?:ly)?|偶尔',
    'sometimes|有时',
    'often|frequent(?:ly)?|经常',
    'always|daily|总是|每天|每日',
  ],
  [
    'none|illiterate|文盲|未上学',
    '(?:primary|elementary)(?: school)?|小学(?:及?以下)?',
    '(?:middle|junior high)(?: school)?|lower secondary|初中(?:及?以下)?',
    'secondary(?: school)?|中学',
    '(?:senior )?high school|upper secondary|高中(?:[/或及]中专)?(?:及?以[上下])?',
    '中专',
    'college|(?:大专|专科)(?:及?以上)?',
    "university|tertiary|bachelor(?:'?s)?|(?:大学|本科)(?:及?以上)?",
    "postgraduate|master(?:'?s)?|(?:硕士|研究生)(?:及?以上)?",
    'doctorate|phd|博士',
  ],
  [
    'very poor|很差',
    'poor|bad|较?差',
    'fair|一般|可|中',
    'good|良好?|较?好',
    'very good|很好',
    'excellent|优秀?',
  ],
  ['underweight|偏瘦|消瘦', 'normal|正常', 'overweight|超重', 'obese|obesity|肥胖'],
  ['small|小', 'medium|中', 'large|大'],
  ['early|早期', 'intermediate|middle|中期', 'late|advanced|晚期'],
  ['child|儿童', 'adolescent|青少年', 'young|青年', 'middle-aged|中年', 'old|elderly|老年'],
  ['清醒', '嗜睡', '昏睡', '浅昏迷', '中?昏迷', '深昏迷'],
  ['cr|完全缓解', 'pr|部分缓解', 'sd|(?:疾病)?稳定', 'pd|(?:疾病)?进展'],
]

/** A step may be followed by what it grades, as in “low risk” and “轻度贫血”. */
export const WORD_SCALE_PARSERS = SCALES.map((steps): ScaleParser => {
  const patterns = steps.map((step) => new RegExp(`^(?:${step})(?![a-z\\d+])`))
  return (text) => {
    const bare = text.replace(/^\((.*)\)$/, '$1')
    const lengths = patterns.map((pattern) => pattern.exec(bare)?.[0].length ?? 0)
    const length = Math.max(...lengths)
    if (length === 0) return null
    return { rank: [lengths.indexOf(length)], label: bare.slice(length).replace(/^[ -]+/, '') }
  }
})

// Classifies English and Chinese column names by when the value becomes known.
import { splitIntoWords } from '../import/identifier-names'

export type LeakReason = 'followUp' | 'stay' | 'discharge' | 'cost' | 'laterEvent'

export interface NamedLeak {
  reason: LeakReason
  /** The name is ambiguous, so the values must also be associated with the outcome. */
  needsAssociation: boolean
}

const TIME_UNIT = '(?:time|duration|length|days?|weeks?|months?|years?|hours?|mos?|yrs?)'
const ENDPOINT =
  '(?:follow ?up|fu|surv(?:ival)?|os|[dpre]fs|dss|css|ttp|tte|event|death|censor(?:ing|ed)?|observation|recurrence|relapse|progression|last contact)'
const CARE = '(?:hospital|hosp|inpatient|icu|admission|ventilat(?:or|ion)|vent)'

/** A value from before the prediction: the history, or a sign such as nipple discharge. */
const PRE_PREDICTION_PATTERN =
  /\b(prior|prev(ious)?|past|history|hx|baseline|pre|before|since|family|father|mother|planned|expected|predicted|last year)\b|(nipple|vaginal|nasal|ear|eye|wound|urethral|purulent) discharge|既往|[上前]次|史|基线|术前|入院前|家族|预计|预期|过去/

/** The first rule that matches decides. */
const RULES: [pattern: string, reason: LeakReason, needsAssociation: boolean][] = [
  [
    `\\b${ENDPOINT} ?(?:in )?${TIME_UNIT}\\b|\\b${TIME_UNIT} (?:to|of|until) ${ENDPOINT}\\b`,
    'followUp',
    false,
  ],
  [
    '\\bfollow ?up\\b|随访|隨訪|(?:生存|存活|观察|复发|死亡)(?:时[间长]|期|[天月年]数?)',
    'followUp',
    false,
  ],
  [
    `\\blength of (?:\\w+ )?stay\\b|\\b\\w?los\\b|\\b${CARE} ?(?:stay|days|duration)\\b|\\bdays in ${CARE}\\b`,
    'stay',
    false,
  ],
  ['(?:住院|在院|icu ?|监护室?|通气)总?(?:停留)?(?:天数|时[间长]|日数?$)', 'stay', false],
  ['\\bdischarged?\\b|\\bdisposition\\b|出院|离院|转归', 'discharge', false],
  [
    '\\b(?:costs?|charges|bill)(?: (?:of .*|total|usd|eur|gbp|rmb|cny|yuan|\\d+))?$|^tot(?:al)?\\w?co?st$|费用|[院疗药总]费',
    'cost',
    false,
  ],
  [
    '(?:death|dead)\\b|\\b(?:died|deceased|autopsy|vital status)\\b|死亡|死因|尸检|(?:生存|存活)状态',
    'laterEvent',
    true,
  ],
  [
    '\\bdn(?:r|ar)(?:days?)?\\b|\\b(?:withdrawal of|comfort) care\\b|放弃(?:治疗|抢救)',
    'laterEvent',
    true,
  ],
  [`^(?:\\w ?)?time(?: ${TIME_UNIT})?$|^(?:days|months|os|[dpre]fs|时间|天数)$`, 'followUp', true],
]
const COMPILED_RULES = RULES.map(([pattern, reason, needsAssociation]) => ({
  pattern: new RegExp(pattern),
  reason,
  needsAssociation,
}))

export function classifyLeakName(name: string): NamedLeak | null {
  const normalizedName = splitIntoWords(name)
  const rule = COMPILED_RULES.find(({ pattern }) => pattern.test(normalizedName))
  return rule && !PRE_PREDICTION_PATTERN.test(normalizedName) ? rule : null
}

const ANY_TIME_UNIT = new RegExp(`\\b${TIME_UNIT}\\b|时[间长]|[天月年周]数?$`)
/** Spans of time that end before the prediction. */
const ELAPSED_TIME =
  /\b(age[ds]?|old|gestation\w*|educat\w*|school\w*|smok\w*|pack)\b|龄|孕|烟|教育/

/** Whether the name has a unit of time, and does not say that the time lies in the past. */
export function hasTimeUnit(name: string): boolean {
  const normalizedName = splitIntoWords(name)
  return (
    ANY_TIME_UNIT.test(normalizedName) &&
    !PRE_PREDICTION_PATTERN.test(normalizedName) &&
    !ELAPSED_TIME.test(normalizedName)
  )
}

// Classifies a column name by the entity that it identifies, in English and Chinese.

/** `other` is a site, a doctor, a diagnosis and the like, which many patients share. */
export type IdentifierEntity = 'patient' | 'unstated' | 'visit' | 'name' | 'other' | 'unknown'

export interface NamedIdentifier {
  entity: IdentifierEntity
  /** The name could also be a measurement's or a category's, so the values must agree. */
  isAmbiguous: boolean
}

const PATIENT =
  'patient|pat|pt|subject|subj|usubj|participant|person|individual|case|study|mother|maternal|woman|child|donor|medical ?record|chart|nhs|national|p'
const VISIT =
  'visit|encounter|admission|adm|hadm|episode|stay|icustay|inpatient|outpatient|hospital|record|sample|specimen|accession|exam|image|scan|lesion|eye|pregnancy|serial'
const SHARED_WORDS =
  /\b(site|cent(er|re)|hospital|hosp|clinic|ward|unit|icu|bed|dep(t|artment)|doctor|physician|surgeon|provider|nurse|operator|reader|rater|diagnosis|diag|dx|icd\d*|disease|drug|medication|treatment|procedure|group|arm|class|type|category|batch|device|scanner|region|city|county|country|zip|post(al)?|source|race|gene)\b|中心|医院|醫院|机构|科室|病区|床|医生|医师|醫師|护士|诊断|診斷|疾病|病种|药|手术|治疗|组|类|批|设备|地区|邮/

const anchorPattern = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`)
const NUMBER = '(?:no|nr|num|number|code|key|#)'
const ID = '(?:id|identifier|uid|uuid|guid)'

/** The first that matches decides. */
const RULES: [RegExp, IdentifierEntity, isDoubtful: boolean][] = [
  [anchorPattern(`(?:.* )?(?:${PATIENT}) ?${ID}|${ID} (?:${PATIENT})`), 'patient', false],
  [
    /\b(mrn|ssn|empi)\b|身份[证證]|病[案历歷例][编編]?[号號]|医保卡?号|(患者|病人|受[试試]者|[对對]象|[孕产產][妇婦])(唯一)?([编編]?[号號]|[编編代][码碼]|标识| ?id\b)/,
    'patient',
    false,
  ],
  [anchorPattern(`(?:${PATIENT})(?: ?${NUMBER})?|患者|病人|受试者`), 'patient', true],
  [anchorPattern(`(?:unique )?${ID}(?: ?${NUMBER}|[号號])?|[编編][号號]`), 'unstated', false],
  [anchorPattern(`hospital ?${NUMBER}`), 'visit', true],
  [
    anchorPattern(
      '(?:(?:patient|pt|subject|full|first|last|family|given) ?)?name|surname|initials|(?:患者|病人)?(?:姓名|名字)',
    ),
    'name',
    false,
  ],
  [/\b(tele)?phone( no| number)?$|\be ?mail$|电话|電話|手机号/, 'other', true],
  [anchorPattern(`(?!hospital)(?:${VISIT}) ?${ID}`), 'visit', false],
  [
    /(住院|[门門][诊診]|就[诊診]|登[记記]|[标標样樣]本|病理|[检檢][查验驗]|影像|流水)卡?[编編]?[号號]/,
    'visit',
    false,
  ],
  [anchorPattern(`(?:${VISIT}) ?${NUMBER}`), 'visit', true],
  [/(^| )(id|identifier|uid|uuid|guid)$|^id |[编編][号號]$/, 'unknown', false],
]

/** `PatientID`, `patient_id` and `Patient ID (coded)` all become `patient id`. */
export function splitIntoWords(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(?<=\S)\s*\([^()]*\)\s*$/, '')
    .replace(/([a-z\p{Script=Han}])([A-Z])/gu, '$1 $2')
    .toLowerCase()
    .replace(/(\p{Script=Han})([a-z])/gu, '$1 $2')
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim()
}

export function parseIdentifierName(name: string): NamedIdentifier | null {
  const words = splitIntoWords(name)
  const rule = RULES.find(([pattern]) => pattern.test(words))
  if (!rule) return null
  const [, entity, isAmbiguous] = rule
  return {
    entity: entity === 'unknown' && isSharedEntityName(name) ? 'other' : entity,
    isAmbiguous,
  }
}

export function isSharedEntityName(name: string): boolean {
  return SHARED_WORDS.test(splitIntoWords(name))
}

export function isRowNumberName(name: string): boolean {
  return /^(no|#|s n|index|seq|row( ?(no|num|number|names?))?|unnamed 0|序[号號]|行号)$/.test(
    splitIntoWords(name),
  )
}

/** Whether `name` is unmistakably that of a row number or of a patient's or visit's identifier. */
export function isRecordName(name: string): boolean {
  const parsedName = parseIdentifierName(name)
  const isNamed = parsedName !== null && !parsedName.isAmbiguous && parsedName.entity !== 'other'
  return isNamed || isRowNumberName(name)
}

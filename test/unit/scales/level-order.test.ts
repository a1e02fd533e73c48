import { expect, test } from 'vitest'
import { findScaleOrder, orderLevels } from '#core/scales/level-order'

test.each([
  'I级|II级|III级|IV级',
  'Ⅰ期|Ⅱ期|Ⅲa期|Ⅲb期|Ⅳ期',
  '0|I|IIA|IIB|III|IIIa|IV|V|IX',
  'Stage 0|Stage IA1|Stage IA2|Stage IB|stage II|Stage IV',
  'NYHA I|NYHA II|NYHAIII|NYHA IV',
  '心功能Ⅰ级|心功能Ⅰ-Ⅱ级|心功能Ⅱ级|心功能Ⅳ级',
  '一级|二级|三级|四级|十级',
  '1级|II级|三级',
  '2类|3类|4a类|4b类|5类',
  'G1|G2|G3',
  'T0|Tis|T1mi|T1a|pT1b|T2|T4',
  'N0|N1|N2a|N3',
  'Child-Pugh A|Child-Pugh B|Child-Pugh C',
  'A级|B级|C级',
  'none|Mild|moderate|SEVERE|very severe',
  '无|轻度|中度|中重度|重度|极重度',
  '轻|中|重',
  '无贫血|轻度贫血|中度贫血|重度贫血',
  '轻型|普通型|重型|危重型',
  'low|medium|high|very high',
  'low risk|intermediate risk|high-risk',
  '低危|中危|高危|极高危',
  '偏低|正常|偏高',
  '低分化|中分化|高分化',
  '未分化|低分化|中-低分化|中分化|高分化',
  'poorly differentiated|moderately differentiated|well differentiated',
  '−|±|+|++|+++',
  '(-)|(+-)|(＋)|(++)',
  '阴性|1+|2+|3+',
  '0|1+|2+|3+',
  '阴性|弱阳性|阳性|强阳性',
  'never|former|current',
  'Non-smoker|Ex-smoker|Current smoker',
  '从不吸烟|已戒烟|吸烟',
  '<20|20-50|>50',
  '<=20|20-50|>50',
  '＜18岁|18～44岁|45-59岁|60岁及以上',
  '0|1|2-3|4+',
  '<5 cm|5 to 10 cm|≥ 10 cm',
  '[5,10)|[10,20)|[100,200)',
  '-2|-1|0|1.5|10',
  '文盲|小学|初中|高中|大专|本科及以上',
  'primary|secondary|university',
  'poor|fair|good|very good|excellent',
])('%s is a known scale', (text) => {
  const expected = text.split('|')
  expect(findScaleOrder(expected.toSorted())).toEqual(expected)
  expect(findScaleOrder(expected.toReversed())).toEqual(expected)
})

test.each([
  'A|B|C',
  'A|AB|B|O',
  'North|South|East',
  'mild|severe|other',
  'mild|轻度|severe',
  '<6月|1-3岁|>3岁',
  '6月-1岁|1-3岁|>3岁',
  'T1|N1|M1',
  'T1N0M0|T2N0M0|T1N1M0',
  'C18|I21|J44',
  '高血压|低血糖|中风',
  'I|II|unknown',
])('%s has no known order', (text) => {
  expect(findScaleOrder(text.split('|'))).toBeNull()
})

test('levels are listed by the stated order, then by scale, with unknown last', () => {
  expect(orderLevels(['不详', '中度', '轻度', '重度'])).toEqual(['轻度', '中度', '重度', '不详'])
  expect(orderLevels(['T1', 'TX', 'Tis'])).toEqual(['Tis', 'T1', 'TX'])
  expect(orderLevels(['high', 'low', 'medium'], ['medium'])).toEqual(['medium', 'low', 'high'])
  expect(orderLevels(['b', 'c', 'a'], ['absent'])).toEqual(['b', 'c', 'a'])
})

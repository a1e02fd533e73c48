import type { SamplerMethod } from '../../contracts/method'
import { borderlineSmote } from './borderline-smote'
import { classWeights } from './class-weights'
import { kmeansSmote } from './kmeans-smote'
import { oversample } from './oversample'
import { pdssdSmote } from './pdssd-smote'
import { smote } from './smote'
import { undersample } from './undersample'

export const ALL_SAMPLERS: SamplerMethod[] = [
  pdssdSmote,
  smote,
  kmeansSmote,
  borderlineSmote,
  oversample,
  undersample,
  classWeights,
]

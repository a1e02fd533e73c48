import type { NetDiagnostics } from '#core/methods/models/regression/net-findings'
import type { DecisionTreeDiagnostics } from '#core/methods/models/trees/decision-tree-findings'
import type { ForestDiagnostics } from '#core/methods/models/trees/forest-findings'
import type { BoostingDiagnostics } from '#core/methods/models/trees/gradient-boosting'
import type { CandidateResults } from '#core/run/results'

type KnownDiagnostics =
  NetDiagnostics | ForestDiagnostics | BoostingDiagnostics | DecisionTreeDiagnostics

/** The final model's diagnostics, or null unless they match `kind`. */
export function getDiagnostics<Kind extends KnownDiagnostics['kind']>(
  { final: { findings } }: CandidateResults,
  kind: Kind,
): Extract<KnownDiagnostics, { kind: Kind }> | null {
  return findings?.kind === kind ? (findings as Extract<KnownDiagnostics, { kind: Kind }>) : null
}

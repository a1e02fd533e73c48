// Replaces zod in the calculator's bundle. The scoring modules declare schemas beside their code,
// but an exported model has already been validated, so the calculator never evaluates one.

/** Every property and call returns the proxy itself, as zod's builders are chained. */
export const z: unknown = new Proxy(() => {}, {
  apply: () => z,
  get(_target, key) {
    if (key === 'parse' || key === 'safeParse')
      throw new Error(`The calculator's bundle has no zod, so scoring must not call ${key}().`)
    return z
  },
})

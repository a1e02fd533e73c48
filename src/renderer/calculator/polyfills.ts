// The built-ins that the scoring code uses and Chrome 109, the last for Windows 7, lacks.
// core-js would take a twentieth of the file's size limit.

function defineMethod(target: object, name: string, value: unknown): void {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true })
}

function groupBy<Item, Key>(
  items: Iterable<Item>,
  getKey: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  Array.from(items).forEach((item, index) => {
    const key = getKey(item, index)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  })
  return groups
}

defineMethod(Map, 'groupBy', groupBy)
for (const prototype of [Array.prototype, Object.getPrototypeOf(Int32Array.prototype)]) {
  defineMethod(prototype, 'toSorted', function (this: unknown[], compare?: () => number) {
    return this.slice().sort(compare)
  })
  defineMethod(prototype, 'toReversed', function (this: unknown[]) {
    return this.slice().reverse()
  })
}
defineMethod(Array.prototype, 'toSpliced', function (this: unknown[], ...args: [number, number]) {
  const copy = this.slice()
  copy.splice(...args)
  return copy
})

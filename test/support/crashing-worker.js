export default function ({ name, args: [startedFlag] }) {
  const hoard = []
  if (name === 'exit') process.exit(3)
  while (name === 'hoard') hoard.push({ at: hoard.length, padding: [1, 2, 3] })
  if (name === 'spin') Atomics.store(startedFlag, 0, 1)
  while (name === 'spin') hoard.length = 0
  return { value: 42 }
}

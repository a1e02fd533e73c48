// A worker whose tasks block while the shared `lock[0]` is 1, then return how many ran before them.
let startedCount = 0

export default ({ args: [lock] }) => {
  Atomics.wait(lock, 0, 1)
  return { value: startedCount++ }
}

/** Those that a double holds exactly. They are parsed, since `10 ** power` may be rounded. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

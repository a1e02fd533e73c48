import type en from './en/index'

type Leaves<Words> = {
  [Key in keyof Words & string]: Words[Key] extends string ? Key : `${Key}.${Leaves<Words[Key]>}`
}[keyof Words & string]

/** The dotted path of any sentence, so that a code without words fails the type check. */
export type MessageCode = Leaves<typeof en>
export type MethodId = keyof typeof en.methods

export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

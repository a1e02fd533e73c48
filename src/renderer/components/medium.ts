// Injected rendering context: print mode and dark mode.
import { inject, type InjectionKey, ref, type Ref } from 'vue'

export const PRINTING: InjectionKey<boolean> = Symbol('printing')
export const DARK: InjectionKey<Readonly<Ref<boolean>>> = Symbol('dark')

export function usePrinting(): boolean {
  return inject(PRINTING, false)
}

export function useDark(): Readonly<Ref<boolean>> {
  return inject(DARK, ref(false))
}

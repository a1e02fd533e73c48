/** Focuses the first invalid field, which still holds its old value. Returns whether one exists. */
export function focusInvalidField(root: ParentNode): boolean {
  const invalidField = root.querySelector<HTMLElement>('[aria-invalid="true"]')
  invalidField?.closest('details')?.setAttribute('open', '')
  invalidField?.focus()
  return invalidField !== null
}

/** Some fields report their text only on blur, which a menu command or a closing window skips. */
export function commitFocusedField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur()
}

/**
 * Up and Down go from row to row and Tab leaves the list, which may have thousands of rows.
 * The list is focusable and ends in a focusable element; each row opens with a tick box.
 */
export function moveRowFocus(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement
  const row = (event.target as HTMLElement).closest('.line')
  if (!row) return
  if (event.key === 'Tab') {
    const tabStops = [...row.querySelectorAll('[type=checkbox], :checked')]
    if (event.target !== tabStops.at(event.shiftKey ? 0 : -1)) return
    // The key then moves on from that edge.
    const edge = event.shiftKey ? list : (list.lastElementChild as HTMLElement)
    edge.focus({ preventScroll: true })
  } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault()
    const checkboxes = [...list.querySelectorAll<HTMLElement>('[type=checkbox]:enabled')]
    const next =
      checkboxes[
        checkboxes.findIndex((checkbox) => row.contains(checkbox)) +
          (event.key === 'ArrowUp' ? -1 : 1)
      ]
    next?.focus({ preventScroll: true })
    next?.closest('.line')?.scrollIntoView({ block: 'nearest' })
  }
}

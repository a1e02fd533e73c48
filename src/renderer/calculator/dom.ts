// Builds elements without parsing markup, so every string becomes a text node or attribute value.

type Attributes = Record<string, string | number | undefined>
export type Child = Node | string | false | null | undefined

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return populate(document.createElement(tag), attributes, children)
}

export function createSvgElement(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElement {
  return populate(document.createElementNS(SVG_NAMESPACE, tag), attributes, children)
}

/** Skips the children that are false, null, undefined or empty. */
export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)))
}

export function createButton(label: string, onClick: () => void, className?: string): HTMLElement {
  const button = createElement('button', { type: 'button', class: className }, label)
  button.addEventListener('click', onClick)
  return button
}

export function createCard(className: string, title: string, ...children: Child[]): HTMLElement {
  const heading = createElement('h2', {}, title)
  return createElement('section', { class: `card ${className}` }, heading, ...children)
}

export function createHint(text: string): Child {
  return text && createElement('p', { class: 'muted' }, text)
}

export function createNoteList(severity: string, texts: string[]): Child {
  const items = texts.map((text) => createElement('li', {}, text))
  return items.length > 0 && createElement('ul', { class: `notes ${severity}` }, ...items)
}

/** A bar `proportion` as wide as its track. The policy allows styles only through the CSSOM. */
export function createBar(proportion: number, className = ''): HTMLElement {
  const bar = createElement('span', { class: `bar ${className}` })
  bar.style.width = `${100 * proportion}%`
  return bar
}

function populate<Target extends Element>(
  element: Target,
  attributes: Attributes,
  children: Child[],
): Target {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value))
  setChildren(element, ...children)
  return element
}

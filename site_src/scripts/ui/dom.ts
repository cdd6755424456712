/** Small helpers for the markup that the templates provide. */

export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function findAll<T extends Element = HTMLElement>(root: ParentNode, selector: string): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** Strings among the children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function makeSvg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function action(root: ParentNode, name: string): HTMLElement {
  return find(root, `[data-action="${name}"]`);
}

export function onAction(root: ParentNode, name: string, listener: () => void): void {
  for (const button of findAll(root, `[data-action="${name}"]`)) {
    button.addEventListener("click", listener);
  }
}

/** Unlike `disabled`, this keeps the focus, and lets a tap be answered with the reason. */
export function setAvailable(button: HTMLElement, available: boolean): void {
  button.setAttribute("aria-disabled", String(!available));
}

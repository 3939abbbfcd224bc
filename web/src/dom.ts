export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);

export function button(id: string, action: (click: MouseEvent) => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener("click", (click) => {
    if (found.getAttribute("aria-disabled") !== "true") action(click);
  });
  return found;
}

/** A checkbox, a list or a field. */
export function input<Kind extends HTMLElement>(id: string, kind: new () => Kind, changed: () => void): Kind {
  const found = byId(id, kind);
  found.addEventListener("change", changed);
  return found;
}

/** It closes at a click on the page behind it, or on its button with the class `close`. */
export function dialog(id: string): HTMLDialogElement {
  const found = byId(id, HTMLDialogElement);
  found.addEventListener("click", ({ target }) => {
    if (target === found || (target as Element).matches(".close")) found.close();
  });
  return found;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(control: HTMLElement, isEnabled: boolean): void {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...content: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...content);
  return node;
}

export function createButton(text: string, action: () => void, className = ""): HTMLButtonElement {
  return Object.assign(create("button", className, text), { onclick: action });
}

export function createSvg(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return Object.assign(node, { textContent: text });
}

export function setVariables(node: HTMLElement, variables: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, String(value));
}

/** As an image, a drawing can run no script. */
export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Screen readers repeat a live region whenever it is written to. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

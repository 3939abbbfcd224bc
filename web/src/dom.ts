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

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(control: HTMLElement, isEnabled: boolean): void {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

export function create(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function createSvg(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return Object.assign(node, { textContent: text });
}

/** As an image, a drawing can run no script. */
export function showSvg(image: HTMLImageElement, svg: string): void {
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Screen readers repeat a live region whenever it is written to. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

import { createButton, element, setText, setVariables } from "./dom.js";

export interface Key {
  symbol: string;
  /** What a screen reader says, if not the symbol. */
  label?: string;
  classes?: string;
  /** Which of the nine colours it stands for. */
  colour?: number;
}

const MOST_IN_A_ROW = 10;

/** Its buttons stay when only their looks change, so that one with the focus keeps it. */
export function showKeys(keys: Key[], press: (number: number) => void): void {
  const pad = element("digits");
  if (pad.children.length !== keys.length) {
    pad.replaceChildren(...keys.map((_, at) => createButton("", () => press(at + 1))));
    const rows = Math.max(1, Math.ceil(keys.length / MOST_IN_A_ROW));
    setVariables(element("main"), { "key-rows": rows, keys: Math.ceil(keys.length / rows) });
  }
  keys.forEach(({ symbol, label = null, classes = "", colour }, at) => {
    const key = Object.assign(pad.children[at] as HTMLElement, { ariaLabel: label, className: classes });
    setText(key, symbol);
    if (colour) setVariables(key, { tint: `var(--colour-${colour})` });
  });
}

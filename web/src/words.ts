// The page's own words, in the browser's language. English is the key to the others.

import type { Language, Level } from "ninefold";
import { CHINESE } from "./chinese.js";

export const lang: Language = navigator.languages.find((it) => /^(en|zh)\b/i.test(it))?.startsWith("zh") ? "zh" : "en";

export type Sentence = keyof typeof CHINESE;

export const LEVELS: Record<Level, Sentence> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};

export function translated(text: string): string {
  return lang === "zh" && Object.hasOwn(CHINESE, text) ? CHINESE[text as Sentence] : text;
}

const numbers = new Intl.NumberFormat(lang);

/** Each `{}` takes the next value. */
export function say(sentence: Sentence, ...values: (string | number)[]): string {
  const texts = values.map((value) => (typeof value === "number" ? numbers.format(value) : value));
  return translated(sentence).replace(/\{\}/g, () => texts.shift() ?? "");
}

export function translatePage(): void {
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode.textContent?.replace(/\s+/g, " ").trim() ?? "";
    if (translated(text) !== text) texts.currentNode.textContent = translated(text);
  }
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const node of document.querySelectorAll(`[${name}]`)) {
      node.setAttribute(name, translated(node.getAttribute(name) ?? ""));
    }
  }
}

/** What a user does to the page, and sees on it. The grid is read as a screen reader reads it. */
export class Page {
  constructor(tab) {
    this.tab = tab;
  }

  button(name) {
    return this.tab.getByRole("button", { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  mode(name) {
    return this.tab.getByRole("tab", { name }).click();
  }

  cell(index) {
    return this.tab.locator("[role=gridcell]").nth(index);
  }

  async press(...keys) {
    for (const key of keys) await this.tab.keyboard.press(key);
  }

  /** Waits for the text, and returns all that the element says. */
  async sees(selector, hasText) {
    return this.tab.locator(selector, { hasText }).innerText();
  }

  /** Waits for the job that the last action began. */
  async settled() {
    await this.tab.locator("#status:not([data-state=busy])").waitFor({ state: "attached" });
  }

  async paste(text) {
    await this.tab.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.cell(0).focus();
    await this.press("ControlOrMeta+v");
    await this.settled();
  }

  /** What each cell's label says after its row and column. */
  async labels() {
    await this.settled();
    const cells = this.tab.locator("[role=gridcell]");
    return cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));
  }

  async digits() {
    return (await this.labels()).map((label) => /^\d/.exec(label)?.[0] ?? ".").join("");
  }

  async cellsThatSay(word) {
    return (await this.labels()).flatMap((label, cell) => (label.includes(word) ? [cell] : []));
  }
}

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
    await this.tab.waitForFunction(() => !document.querySelector(".busy:not([hidden]), main[inert]"));
  }

  async visit(address) {
    await this.tab.goto("about:blank");
    await this.tab.goto(address);
    await this.settled();
  }

  async reload() {
    await this.tab.reload();
    await this.settled();
  }

  async paste(text) {
    await this.tab.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("ControlOrMeta+v");
    await this.settled();
  }

  async inMenu(name) {
    await this.click("Menu");
    await this.click(name);
    await this.settled();
  }

  async generate(kind, level) {
    await this.click("Menu");
    await this.tab.getByLabel("Kind").selectOption({ label: kind });
    await this.tab.getByLabel("Level").selectOption({ label: level });
    await this.click("New puzzle");
    await this.settled();
  }

  /** Asks for a hint, and goes on from the nudge to its first step. */
  async showStep() {
    await this.press("h");
    await this.settled();
    await this.press("h");
  }

  async applyHint() {
    while ((await this.button("Apply").getAttribute("aria-disabled")) === "true") {
      await this.press("h");
      await this.settled();
    }
    await this.press("y");
  }

  async write(cell, ...keys) {
    await this.cell(cell).click();
    await this.press(...keys);
  }

  /** What each cell's label says after its row and column. */
  async labels() {
    await this.settled();
    const cells = this.tab.locator("[role=gridcell]");
    return cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));
  }

  async digits() {
    return (await this.labels()).map((label) => /^[\dA-P]/.exec(label)?.[0] ?? ".").join("");
  }

  async cellsThatSay(word) {
    return (await this.labels()).flatMap((label, cell) => (label.includes(word) ? [cell] : []));
  }
}

import assert from "node:assert/strict";

/** What a user does to the page, and sees on it. The grid is read as a screen reader reads it. */
export class Page {
  constructor(tab) {
    this.tab = tab;
    /** What the page has asked, and whether the user agrees. */
    [this.questions, this.agrees] = [[], true];
    tab.on("dialog", (dialog) => {
      this.questions.push(dialog.message());
      return this.agrees ? dialog.accept() : dialog.dismiss();
    });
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
    return this.tab.locator("#board [role=gridcell]").nth(index);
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
    await this.tab.waitForFunction(() => !document.querySelector(".busy:not([hidden]), main:not([data-mode])"));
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

  /** Drops or pastes a file. */
  async give(how, bytes, type) {
    await this.tab.evaluate(
      ([how, bytes, type]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "file", { type }));
        const event =
          how === "drop"
            ? new DragEvent(how, { dataTransfer: data })
            : new ClipboardEvent(how, { clipboardData: data });
        document.dispatchEvent(event);
      },
      [how, [...bytes], type],
    );
    await this.settled();
  }

  async inMenu(name) {
    await this.click("Menu");
    await this.click(name);
    await this.settled();
  }

  /** Opens Enter, and types on its grid. */
  async enter(line) {
    await this.mode("Enter");
    await this.tab.keyboard.type(line);
  }

  /** The draft's changes wait for the engine, so this waits until the grid reads so. */
  async reads(start) {
    await this.tab.waitForFunction((start) => {
      const cells = [...document.querySelectorAll("#board .cell")];
      return cells
        .map((cell) => cell.querySelector(".digit")?.textContent ?? ".")
        .join("")
        .startsWith(start);
    }, start);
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
    while ((await this.tab.locator("#apply").getAttribute("aria-disabled")) === "true") {
      await this.press("h");
      await this.settled();
    }
    await this.press("y");
  }

  /** Checks the step on show against the solution, and that it has something to point at. */
  async assertStepIsSound(solution) {
    const advice = (await this.labels()).map((label) => /(place|remove) ([\d ]+)/.exec(label));
    assert.ok(advice.some(Boolean));
    advice.forEach((said, cell) => {
      if (said) assert.equal(said[2].includes(solution[cell]), said[1] === "place", `cell ${cell}: ${said.input}`);
    });
    assert.notEqual(await this.tab.locator(".cell.proposed, .marks .placed, .marks .removed").count(), 0);
  }

  async write(cell, ...keys) {
    await this.cell(cell).click();
    await this.press(...keys);
  }

  async middleOf(cell, [right, down] = [0, 0]) {
    const { x, y, width } = await this.cell(cell).boundingBox();
    return [x + width * (0.5 + right), y + width * (0.5 + down)];
  }

  /** With the mouse, in one jump from each cell to the next. */
  async drag(...cells) {
    await this.cell(cells[0]).hover();
    await this.tab.mouse.down();
    for (const cell of cells.slice(1)) await this.tab.mouse.move(...(await this.middleOf(cell)));
    await this.tab.mouse.up();
  }

  /** Each path is the points of one finger. They move together. */
  async touch(...paths) {
    this.device ??= await this.tab.context().newCDPSession(this.tab);
    for (const at of paths[0].keys()) {
      const touchPoints = paths.map((path, id) => ({ x: path[at][0], y: path[at][1], id }));
      await this.device.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
    }
    await this.device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  tool(label) {
    return this.tab.getByLabel("Tool").selectOption({ label });
  }

  /** The record that the address holds. */
  record() {
    return JSON.parse(new URLSearchParams(new URL(this.tab.url()).hash.slice(1)).get("puzzle"));
  }

  /** What each cell's label says after its row and column. */
  async labels() {
    await this.settled();
    const cells = this.tab.locator("#board [role=gridcell]");
    return cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));
  }

  async digits() {
    return (await this.labels()).map((label) => /^[\dA-P]/.exec(label)?.[0] ?? ".").join("");
  }

  async cellsThatSay(word) {
    return (await this.labels()).flatMap((label, cell) => (label.includes(word) ? [cell] : []));
  }
}

// One player's phone: a browser context of its own, seen only through the page's data attributes.

import { sleep, until } from "./wait.js";

/** Longer than the page ignores presses after a change. */
const PAUSE = 450;

export class Phone {
  /** @type {string[]} Whatever went wrong in the page, save for a line that could not be opened. */
  errors = [];
  touch = false;

  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {import("puppeteer-core").Browser} browser
   * @param {string} url
   * @param {{language?: string, size?: number[], prepare?: () => void}} options `prepare` runs before the page's scripts.
   */
  static async open(browser, url, { language = "en", size = [390, 844], prepare } = {}) {
    const page = await (await browser.createBrowserContext()).newPage();
    const phone = new Phone(page);
    phone.touch = (await browser.version()).includes("Chrom");
    page.on("pageerror", (error) => phone.errors.push(String(error)));
    page.on("console", (message) => {
      const offline = /WebSocket connection to|establish a connection|was interrupted|net::ERR_(CONNECTION|EMPTY|SOCKET)/;
      if (message.type() === "error" && !offline.test(message.text())) phone.errors.push(message.text());
    });
    if (phone.touch) {
      const session = await page.createCDPSession();
      await session.send("Emulation.setUserAgentOverride", { userAgent: await browser.userAgent(), acceptLanguage: language });
    }
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await phone.resize(size);
    await page.goto(url);
    return phone;
  }

  /** @param {number[]} size */
  resize([width, height], deviceScaleFactor = 1) {
    return this.page.setViewport({ width, height, ...(this.touch && { deviceScaleFactor, hasTouch: true, isMobile: true }) });
  }

  close() {
    return this.page.browserContext().close();
  }

  state() {
    return this.page.evaluate(() => {
      const { kind, mood, ask, line } = document.body.dataset;
      const choosing = mood === "turn" && document.querySelector("[data-choosable]") !== null;
      return { kind, mood, ask, line, choosing, open: document.querySelector("dialog").open };
    });
  }

  /** Waits until the state has all of these values. */
  async reaches(wanted, patience = undefined) {
    let state;
    const matches = async () => {
      // A page that is reloading has no state.
      state = await this.state().catch(() => ({}));
      return Object.entries(wanted).every(([name, value]) => state[name] === value);
    };
    await until(matches, patience).catch(() => {
      throw new Error(`Wanted ${JSON.stringify(wanted)}, but the page is at ${JSON.stringify(state)}. ${this.errors}`);
    });
  }

  has(selector) {
    return this.page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  }

  text(selector) {
    return this.page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  }

  focusIs(selector) {
    return this.page.evaluate((selector) => document.activeElement.matches(selector), selector);
  }

  /** Scrolls to the `nth` match, counting round, and gives its middle. */
  locate(selector, nth = 0) {
    return this.page.evaluate(
      (selector, nth) => {
        const all = document.querySelectorAll(selector);
        const element = all[nth % all.length];
        element?.scrollIntoView({ block: "center" });
        const box = element?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      selector,
      nth,
    );
  }

  /** A considered tap. Returns whether there was anything to tap. */
  async tap(selector, nth = 0) {
    await sleep(PAUSE);
    const point = await this.locate(selector, nth);
    if (point) await this.page.touchscreen.tap(point.x, point.y);
    return Boolean(point);
  }

  async press(key) {
    await sleep(PAUSE);
    await this.page.keyboard.press(key);
  }

  /** Drums on Enter at an uneven rate until `done`. */
  async drum(done, patience = 60_000) {
    const end = Date.now() + patience;
    for (let count = 0; !(await done()); count++) {
      if (Date.now() > end) throw new Error(`Enter leads nowhere from ${JSON.stringify(await this.state())}`);
      await this.page.keyboard.press("Enter");
      await sleep(30 + ((count * 67) % 170));
    }
  }

  /** Waits for the pictures, and for every animation that has an end. */
  async settle() {
    await this.page.evaluate(async () => {
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
  }
}

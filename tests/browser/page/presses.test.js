import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "../support/browsers.js";
import { sitDown } from "../support/mock.js";
import { offer, screens } from "../support/samples.js";
import { sleep, until } from "../support/wait.js";

const browser = await chromium();
after(() => browser.close());

/** Stops the page's clock, so that every press comes just when a test says, however busy the machine is. */
function stopClock() {
  globalThis.time = 0;
  performance.now = () => globalThis.time;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => globalThis.time });
}

/** Taps the middle of `selector`, `pause` milliseconds later by the stopped clock. */
async function tapAfter(phone, pause, selector) {
  await phone.settle();
  const { x, y } = await phone.locate(selector);
  await phone.page.evaluate((pause) => (globalThis.time += pause), pause);
  await phone.page.mouse.click(x, y);
}

test("a double or triple tap does not pass the confirm step, and only one way is sent", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.planning, { prepare: stopClock });
  await tapAfter(phone, 1000, "[data-offer=fire]");
  await tapAfter(phone, 250, "[data-way=fire]");
  await tapAfter(phone, 250, "[data-way=fire]");
  await tapAfter(phone, 250, "#cancel");
  await phone.reaches({ open: true });
  await tapAfter(phone, 1000, "[data-way=fire-hidden]");
  await until(() => host.presses.length > 0);
  await tapAfter(phone, 1000, "[data-offer=rob]");
  await phone.reaches({ open: true });
  assert.equal(await phone.has("[data-way]"), false);
  assert.deepEqual(host.presses, [{ type: "press", ask: "planning", key: "fire-hidden" }]);
});

test("a new screen ignores taps meant for the last, and a tool can be pressed again", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.wait, { prepare: stopClock });
  await phone.page.evaluate(() => (globalThis.time += 5000));
  host.show(screens.duel);
  await phone.reaches({ ask: "duel" });
  await tapAfter(phone, 100, "[data-offer=army]");
  await tapAfter(phone, 100, "[data-tool=hint]");
  await tapAfter(phone, 1000, "[data-tool=hint]");
  await tapAfter(phone, 1000, "[data-tool=hint]");
  assert.ok(await phone.focusIs("[data-offer=six-shooter]"), "the focus is on the suggested card, not the tool");
  await tapAfter(phone, 1000, "[data-offer=army]");
  await until(() => host.keys.includes("army"));
  assert.deepEqual(host.keys, ["hint", "hint", "army"]);
});

test("a held Enter counts once, and Escape puts the card down", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.planning);
  for (let repeat = 0; repeat < 3; repeat++) {
    await sleep(450);
    await phone.page.keyboard.down("Enter");
  }
  await phone.page.keyboard.up("Enter");
  await phone.reaches({ open: true });
  await phone.press("Escape");
  await phone.reaches({ open: false });
  assert.ok(await phone.focusIs("[data-offer=move]"));
  assert.deepEqual(host.presses, []);
});

test("Enter alone joins and plays, and never un-readies or presses a tool", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.lobby);
  const drumFor = (time, end = Date.now() + time) => phone.drum(() => Date.now() > end);
  host.onPress = () => host.show(screens.ready);
  await phone.drum(() => phone.has("[data-ready]"));
  await drumFor(800);
  host.onPress = () => {};
  for (const [screen, key] of [[screens.planning, "move"], [screens.aim, "Doc"], [screens.duel, "six-shooter"]]) {
    host.show(screen);
    await phone.drum(() => host.keys.includes(key));
  }
  host.show(screens.wait);
  await drumFor(800);
  // Ready may go twice if the answer to it is slow.
  assert.deepEqual(host.keys.slice(host.keys.lastIndexOf("ready")), ["ready", "move", "Doc", "six-shooter"]);
  assert.ok(!host.keys.includes("unready"));
});

test("a tap on the train goes to each of its targets in turn", async (context) => {
  const { phone } = await sitDown(context, browser, screens.aim);
  for (const name of ["Doc", "Django"]) {
    await phone.tap("button.inside");
    await phone.reaches({ open: true });
    assert.equal(await phone.text("#held"), name);
    await phone.tap("#cancel");
    await phone.reaches({ open: false });
  }
});

test("the same question keeps the open card, the focus and the scroll, and a new one closes the card", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.duel, { size: [320, 568] });
  await phone.tap("[data-offer=sandbags]");
  await phone.reaches({ open: true });
  await phone.page.focus("#cancel");
  const scroll = await phone.page.evaluate(() => scrollY);
  host.show({ ...screens.duel, clock: 9, cards: [offer("new", "New"), ...screens.duel.cards].slice(0, -1) });
  await until(() => phone.has("dialog .clock"));
  assert.ok(await phone.focusIs("#cancel"));
  assert.ok(scroll > 0 && Math.abs((await phone.page.evaluate(() => scrollY)) - scroll) < 100);
  host.show({ ...screens.duel, ask: "next" });
  await phone.reaches({ ask: "next", open: false });
  assert.equal(await phone.page.evaluate(() => scrollY), 0);
  assert.equal(await phone.text("[aria-live=assertive]"), screens.duel.headline);
});

test("the lobby keeps what is being typed, and sends it with every press", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.lobby);
  await phone.page.keyboard.type("An");
  host.show({ ...screens.lobby, name: "Guest 2", headline: "Marta is here" });
  await until(async () => (await phone.text("h1")) === "Marta is here");
  await phone.page.keyboard.type("a");
  await phone.tap(".poster[aria-disabled]");
  await phone.tap(".poster");
  await phone.tap("#onward");
  await until(() => host.keys.includes("ready"));
  assert.deepEqual(host.presses, ["name", "Ghost", "ready"].map((key) => ({ type: "press", ask: "lobby", key, name: "Ana" })));
});

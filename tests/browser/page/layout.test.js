import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "../support/browsers.js";
import { sitDown } from "../support/mock.js";
import { screens } from "../support/samples.js";

const SIZES = [[320, 568], [568, 320], [390, 844], [844, 390], [820, 1180]];
/** The offer whose confirm step is looked at too. */
const HELD = { planning: "fire", aim: "doc", duel: "old-musket" };

const browser = await chromium();
after(() => browser.close());

/** Calls `look` on every sample screen, and on some with a card held up. */
async function tour(context, look) {
  const { host, phone } = await sitDown(context, browser, screens.code);
  await phone.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  for (const [name, screen] of Object.entries(screens)) {
    host.show(screen, { title: name });
    await phone.page.waitForFunction((name) => document.title === name, {}, name);
    await look(phone, name);
    if (!HELD[name]) continue;
    await phone.tap(`[data-offer=${HELD[name]}]`);
    await phone.reaches({ open: true });
    await look(phone, `${name}, held up`);
  }
}

function layoutFaults(width) {
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  if (Math.max(document.documentElement.scrollWidth, dialog?.scrollWidth ?? 0) > width) faults.push("it scrolls sideways");
  for (const element of (dialog ?? document).querySelectorAll("button, input, h1, .name, .gist, .tag")) {
    const box = element.getBoundingClientRect();
    const name = element.textContent || element.ariaLabel || element.id;
    if (element.matches("button, input") && Math.min(box.width, box.height) < 43.99) faults.push(`${name} is small`);
    if (box.left < 0 || box.right > width) faults.push(`${name} is off the screen`);
    if (!element.matches("button, input") && element.scrollWidth > element.clientWidth + 1) faults.push(`${name} spills`);
  }
  return faults;
}

test("every screen fits every size, with targets of 44 pixels", (context) =>
  tour(context, async (phone, name) => {
    for (const size of SIZES) {
      await phone.resize(size);
      await phone.settle();
      assert.deepEqual(await phone.page.evaluate(layoutFaults, size[0]), [], `${name} at ${size}`);
    }
  }));

test("axe finds no fault on any screen", (context) =>
  tour(context, async (phone, name) => {
    if (name === "code") await phone.page.evaluate(axe.source);
    const faults = await phone.page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    });
    assert.deepEqual(faults, [], name);
  }));

test("a usual hand and its Draw button need no scrolling at 375x667", async (context) => {
  const { phone } = await sitDown(context, browser, screens.planning, { size: [375, 667] });
  await phone.settle();
  const [hand, draw] = await phone.page.$$eval(".hand, .choices", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.ok(hand.bottom <= draw.top && draw.bottom <= 667, JSON.stringify({ hand, draw }));
});

test("names stay text, however long or hostile", async (context) => {
  const name = `<img src=x onerror="document.title='hacked'"><b>${"W".repeat(40)}`;
  const who = { ...screens.aim.who, name };
  const buttons = screens.aim.buttons.map((offer) => ({ ...offer, name, gist: name, notes: [name], character: who }));
  const shelves = [{ title: name, things: [{ art: null, text: name }] }];
  const screen = { ...screens.aim, who, headline: name, details: [name], buttons, shelves };
  const { phone } = await sitDown(context, browser, screen, { size: SIZES[0] });
  assert.deepEqual(await phone.page.evaluate(layoutFaults, 320), []);
  await phone.tap("[data-offer=doc]");
  await phone.reaches({ open: true });
  assert.deepEqual([await phone.text("h1"), await phone.text("#held")], [name, name]);
  assert.equal(await phone.has("b, [onerror]"), false);
});

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "../support/browsers.js";
import { sitDown } from "../support/mock.js";
import { page, screens, words } from "../support/samples.js";
import { sleep, until } from "../support/wait.js";

const TOKEN = "a/token+1";

const browser = await chromium();
after(() => browser.close());

test("a silent line is replaced, and the press that it lost is sent again", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.planning, { language: "es" });
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await phone.tap("[data-offer=rob]");
  await phone.reaches({ open: true });
  host.fallSilent();
  await phone.tap("[data-way]");
  await until(() => host.presses.length > 0);
  assert.deepEqual(host.presses[0], { type: "press", ask: "planning", key: "rob" });
  assert.deepEqual(host.hellos.at(-1), { type: "hello", code: "TRAIN", token: TOKEN, languages: ["es"] });

  const presses = host.presses.length;
  host.page = page(screens.aim);
  host.hangUp(1001);
  await phone.reaches({ ask: "aim", line: "up" });
  await phone.tap("[data-tool=hint]");
  await until(() => host.keys.includes("hint"));
  assert.deepEqual(host.keys.slice(presses), ["hint"], "an answer is not sent to the next question");
});

test("while the game is away the hand stays, and the page says so and keeps trying", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.planning);
  host.away = true;
  host.hangUp(1001);
  await until(async () => (await phone.text(".trouble")) === words.reconnecting);
  await until(async () => (await phone.text(".trouble")) === words.lost);
  assert.ok(await phone.has("[data-offer=fire]"));
  assert.ok(host.attempts < 8, "too few sockets have failed for the browser to hold the next one back");
  host.away = false;
  await phone.reaches({ line: "up" });
  assert.equal(await phone.has(".trouble"), false);
});

test("a replaced tab stays away until it is asked back", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.planning);
  host.hangUp(4001);
  await phone.reaches({ line: "replaced" });
  const attempts = host.attempts;
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await sleep(1200);
  assert.deepEqual([await phone.text("h1"), host.attempts], [words.replaced, attempts]);
  await phone.tap("button");
  await phone.reaches({ line: "up", mood: "turn" });
});

for (const [storage, prepare] of Object.entries({
  works: undefined,
  "is missing": () => Object.defineProperty(window, "localStorage", { value: null }),
  throws: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
})) {
  test(`the seat outlasts a reload when storage ${storage}`, async (context) => {
    const { host, phone } = await sitDown(context, browser, screens.wait, { prepare });
    await phone.page.reload();
    await phone.reaches({ line: "up" });
    assert.deepEqual([host.hellos[0].token, host.hellos.at(-1).token], [null, TOKEN]);
    assert.equal(await phone.page.evaluate(() => location.hash !== ""), storage !== "works");
  });
}

test("a refused code is not tried again, and a typed one is kept in the address", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.code, { path: "/" });
  host.hangUp(1000);
  await phone.reaches({ line: "down" });
  await sleep(1200);
  assert.deepEqual([host.hellos.map(({ code }) => code), await phone.has(".trouble")], [[""], false]);
  host.page = page(screens.lobby);
  await phone.page.keyboard.type("wagon \n");
  await phone.reaches({ kind: "lobby" });
  assert.deepEqual([host.hellos.at(-1).code, await phone.page.evaluate(() => location.pathname)], ["WAGON", "/WAGON"]);
});

test("a new release reloads the page", async (context) => {
  const { host, phone } = await sitDown(context, browser, screens.wait);
  host.show(screens.watch, { release: "2", language: "de" });
  await phone.reaches({ mood: "watch" });
  const [how, language] = await phone.page.evaluate(() => [performance.getEntriesByType("navigation")[0].toJSON().type, document.documentElement.lang]);
  assert.deepEqual([how, language], ["reload", "de"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "../support/browsers.js";
import { Game, WHOLE_GAME } from "../support/game.js";
import { Network } from "../support/network.js";
import { Phone } from "../support/phone.js";
import { sleep, until } from "../support/wait.js";

const offers = (phone) => phone.page.$$eval("main [data-offer] .name", (all) => all.map((each) => each.textContent));

/** Plays by taps, choosing differently each time, and meets one of the `mishaps` on each of its first turns.
 * Returns the milliseconds that it took to be back from each. */
async function tapThrough(phone, mishaps, done) {
  const returns = [];
  let lastAsk;
  for (let count = 0; !done(); count++) {
    const { ask, open, choosing } = await phone.state();
    if (open) {
      if (!(await phone.tap("[data-way]", count))) await phone.tap("#cancel");
    } else if (!choosing) {
      await sleep(50);
    } else if (mishaps.length > 0 && ask !== lastAsk) {
      const before = await offers(phone);
      await mishaps.shift()();
      const mended = performance.now();
      await phone.reaches({ line: "up", mood: "turn" }, 120_000);
      returns.push(Math.round(performance.now() - mended));
      assert.deepEqual(await offers(phone), before, "the player is back at the same choice");
      lastAsk = (await phone.state()).ask;
    } else {
      await phone.tap((await phone.has("button.space")) ? "button.space" : "[data-choosable]", count);
    }
  }
  return returns;
}

test("two phones play a whole game through a reload, a cut, a silence and a crash", { timeout: WHOLE_GAME }, async (context) => {
  const browser = await chromium();
  context.after(() => browser.close());
  const game = await Game.start(context, ["--seats", "phone,phone,outlaw", "--seed", "3"]);
  const networks = [await Network.to(context, game.address), await Network.to(context, game.address)];
  const tapper = await Phone.open(browser, networks[0].address, { language: "es", size: [320, 568] });
  await tapper.reaches({ kind: "lobby" });
  assert.deepEqual(await tapper.page.evaluate(() => [document.documentElement.lang, isSecureContext]), ["es", false]);
  await tapper.page.type("#name", "Ana");
  await tapper.tap(".poster:not([aria-disabled])", 1);
  await tapper.tap("#onward");
  await until(() => tapper.has("[data-ready]"));
  const drummer = await Phone.open(browser, networks[1].address);

  /** @param {"cut" | "silence"} failure */
  const outage = (failure) => async () => {
    networks[0][failure]();
    await tapper.reaches({ line: "down" });
    networks[0].mend();
  };
  const crash = async () => {
    const address = game.address.href;
    await game.kill();
    await tapper.reaches({ line: "down" });
    await game.continueSaved();
    assert.equal(game.address.href, address);
  };
  const mishaps = [() => tapper.page.reload(), outage("cut"), outage("silence"), crash];
  const done = () => game.ended() || context.signal.aborted;
  const [returns] = await Promise.all([tapThrough(tapper, mishaps, done), drummer.drum(done, WHOLE_GAME)]);
  context.diagnostic(`Back after the reload, the cut, the silence and the crash in ${returns.join(", ")} ms.`);

  assert.equal(mishaps.length, 0);
  assert.equal(game.result.scores.length, 3);
  assert.ok(game.result.winners.length > 0);
  for (const [at, phone] of [tapper, drummer].entries()) {
    await phone.reaches({ mood: "over" });
    assert.match(await phone.text(".shelves"), /Ana/);
    assert.deepEqual(phone.errors, []);
    const { fileBytes, lineBytes, files } = networks[at];
    context.diagnostic(`Phone ${at + 1} loaded ${fileBytes} bytes of files, and ${lineBytes} over its line.`);
    assert.ok(fileBytes < 300_000, JSON.stringify([...files]));
  }
});

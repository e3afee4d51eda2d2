import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "../support/browsers.js";
import { Game, WHOLE_GAME } from "../support/game.js";
import { Network } from "../support/network.js";
import { Phone } from "../support/phone.js";

test("Enter alone plays a whole duel in Firefox", { timeout: WHOLE_GAME }, async (context) => {
  const browser = await firefox();
  context.after(() => browser.close());
  const game = await Game.start(context, ["--game", "malpaso", "--seats", "phone,greenhorn", "--seed", "3"]);
  const network = await Network.to(context, game.address);
  const phone = await Phone.open(browser, network.address);
  await phone.drum(() => game.ended() || context.signal.aborted, WHOLE_GAME);

  assert.equal(game.result.scores[game.result.winners[0]], 1);
  await phone.reaches({ mood: "over" });
  assert.deepEqual(phone.errors, []);
  context.diagnostic(`The phone loaded ${network.fileBytes} bytes of files (${network.sentBytes} as sent), and ${network.lineBytes} over its line.`);
  assert.ok(network.sentBytes < 300_000, JSON.stringify([...network.sent]));
});

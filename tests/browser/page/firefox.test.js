import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "../support/browsers.js";
import { sitDown } from "../support/mock.js";
import { screens } from "../support/samples.js";

test("in Firefox", async (outer) => {
  const browser = await firefox();
  outer.after(() => browser.close());
  await outer.test("Enter alone joins and plays, across a silent line", async (context) => {
    const { host, phone } = await sitDown(context, browser, screens.lobby);
    assert.equal(await phone.page.evaluate(() => isSecureContext), false);
    host.onPress = ({ key }) => host.show(key === "ready" ? screens.duel : screens.wait);
    await phone.drum(() => host.keys.includes("ready"));
    host.fallSilent();
    await phone.drum(() => host.keys.includes("six-shooter"));
    await phone.reaches({ mood: "wait", open: false });
  });
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../../../assets/phone/", import.meta.url);

test("index.html names every file, so that none waits for another to load", () => {
  const named = [...readFileSync(new URL("index.html", FOLDER), "utf8").matchAll(/"\/phone\/(.+?)"/g)].map(([, name]) => name);
  assert.deepEqual([...named, "index.html", "protocol.js"].sort(), readdirSync(FOLDER).sort());
});

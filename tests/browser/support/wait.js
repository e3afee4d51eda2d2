import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Waits until `check` gives something, and returns it. The patience is generous, as no test is about speed. */
export async function until(check, patience = 30_000) {
  const end = Date.now() + patience;
  for (;;) {
    const found = await check();
    if (found) return found;
    if (Date.now() > end) throw new Error(`This never came true: ${check}`);
    await sleep(25);
  }
}

// Plays both games for real, keeps the fullest Page of each kind, and then photographs those at leisure: the game
// would not hold still for three sizes.

import { join } from "node:path";
import { chromium } from "./support/browsers.js";
import { Game, WHOLE_GAME } from "./support/game.js";
import { sitDown } from "./support/mock.js";
import { Network } from "./support/network.js";
import { Phone } from "./support/phone.js";
import { until } from "./support/wait.js";

const SIZES = [[320, 568], [390, 844], [844, 390]];
const GAMES = {
  colt: ["--seats", "phone,outlaw,outlaw,outlaw"],
  duel: ["--game", "malpaso", "--seats", "phone,greenhorn"],
};

/** @param {import("../../assets/phone/protocol.js").Page["screen"]} screen */
function kindOf(screen) {
  if (screen.kind !== "table") return screen.kind === "lobby" && screen.ready ? "ready" : screen.kind;
  if (screen.mood !== "turn") return screen.mood;
  if (screen.train.some(({ roof, inside }) => roof.offers.length + inside.offers.length > 0)) return "aim";
  const cards = screen.cards.filter(({ step, ways }) => step !== null || ways.length > 0);
  if (cards.length === 0) return "choice";
  if (cards.some(({ numeral }) => numeral !== null)) return "poker";
  return screen.train.length > 0 ? "planning" : "turn";
}

async function record(context, browser, name) {
  const game = await Game.start(context, [...GAMES[name], "--seed", "3"]);
  const network = await Network.to(context, game.address);
  const phone = await Phone.open(browser, "about:blank");
  const pages = new Map();
  const session = await phone.page.createCDPSession();
  await session.send("Network.enable");
  session.on("Network.webSocketFrameReceived", ({ response: { payloadData: text } }) => {
    const screen = text.startsWith("{") && JSON.parse(text).screen;
    if (screen && text.length > (pages.get(kindOf(screen))?.length ?? 0)) pages.set(kindOf(screen), text);
  });

  await phone.page.goto(network.address);
  const ready = await until(() =>
    phone.page.evaluate(() => document.body.dataset.line === "up" && [...document.images].every(({ complete }) => complete) && performance.now()),
  );
  console.log(`${name}: the lobby and its pictures were ready in ${Math.round(ready)} ms, with ${network.fileBytes} (${network.sentBytes} as sent) bytes`);
  await phone.drum(() => game.ended(), WHOLE_GAME);
  console.log(`${name}: the whole game took ${network.fileBytes} (${network.sentBytes} as sent) bytes of files, and ${network.lineBytes} over the line`);
  await phone.close();
  return pages;
}

async function photograph(context, browser, page, stem) {
  const { host, phone } = await sitDown(context, browser, page.screen);
  host.show(page.screen, page);
  const shoot = async (stem) => {
    for (const size of SIZES) {
      await phone.resize(size, 2);
      await phone.settle();
      await phone.page.screenshot({ path: `${stem}-${size.join("x")}.png` });
    }
  };
  // A tap on nothing puts the keyboard's focus ring away.
  await phone.tap("h1");
  await shoot(stem);
  if (!(await phone.tap("[data-choosable][aria-haspopup]"))) return;
  await phone.reaches({ open: true });
  await shoot(`${stem}-confirm`);
}

/** Runs `work` with something like a test's context, for the things that end with one. */
async function scoped(work) {
  const endings = [];
  try {
    return await work({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings) await ending();
  }
}

const browser = await chromium();
try {
  for (const name of Object.keys(GAMES)) {
    for (const [kind, text] of await scoped((context) => record(context, browser, name))) {
      await scoped((context) => photograph(context, browser, JSON.parse(text), join(process.argv[2], `${name}-${kind}`)));
    }
  }
} finally {
  await browser.close();
}

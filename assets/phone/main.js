// The page's state, and what each message and each press does to it.

/** @import {Offer, Page} from "./protocol.js" */
import { announce } from "./announce.js";
import { confirmStep } from "./confirm.js";
import { draw, find } from "./dom.js";
import { codeScreen, replacedScreen } from "./door.js";
import { raiseGuard } from "./guard.js";
import { openLine } from "./line.js";
import { lobbyScreen } from "./lobby.js";
import { keepCode, keepToken, keptCode, keptToken } from "./memory.js";
import { reloadBrokenPictures, trouble } from "./parts.js";
import { tableScreen } from "./table.js";

const LOST_AFTER = 8000;

const main = find("main");
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));

/** @type {Page | undefined} */
let page;
/** @type {"up" | "down" | "replaced"} */
let status = "down";
let lost = false;
let lostTimer = 0;
/** The code was refused, and trying it again would only use up guesses. */
let refused = false;
/** @type {string | null} The id of the offer in the confirm step. */
let held = null;
/** The offer that was tapped last, so that a place on the train can go on to its next. */
let tapped = "";
/** @type {{id: string, key: string} | null} The answer, until the game shows that it has it. */
let sent = null;
/** @type {{text: string, sent: boolean} | null} The name field, while it is ahead of the game. */
let typed = null;
/** Differs whenever the controls come to mean something else. */
let scene = "";

/** @param {Page["screen"] | undefined} screen */
const askOf = (screen) => (screen && "ask" in screen ? screen.ask : "");

/** @param {string | null} id */
const offerWith = (id) =>
  page?.screen.kind === "table" ? [...page.screen.cards, ...page.screen.buttons].find((offer) => offer.id === id) : undefined;

/** @param {string} key */
const press = (key) => {
  const screen = page?.screen;
  if (screen?.kind === "table") line.send({ type: "press", ask: screen.ask, key });
  if (screen?.kind !== "lobby") return;
  line.send({ type: "press", ask: screen.ask, key, name: typed?.text ?? screen.name });
  if (typed) typed.sent = true;
};

const focusLead = () => {
  const within = dialog.open ? dialog : main;
  const lead = within.querySelector("[data-lead]") ?? within.querySelector("h1");
  if (lead instanceof HTMLElement) lead.focus({ preventScroll: true });
};

const actions = {
  press,
  /** @param {string} text */
  type(text) {
    typed = { text, sent: false };
  },
  onward() {
    if (page?.screen.kind !== "lobby") return;
    sent = { id: "", key: page.screen.onward.key };
    press(sent.key);
    raiseGuard();
  },
  /** @param {string} key */
  tool(key) {
    press(key);
    raiseGuard();
    focusLead();
  },
  /** @param {string[]} ids */
  tap(ids) {
    tapped = ids[(ids.indexOf(tapped) + 1) % ids.length];
    const offer = offerWith(tapped);
    if (!offer) return;
    if (offer.step !== null) return actions.answer(offer, offer.step);
    held = offer.id;
    show();
  },
  /** @type {(offer: Offer, key: string) => void} */
  answer({ id }, key) {
    if (sent) return;
    sent = { id, key };
    held = null;
    press(key);
    show();
  },
  putDown() {
    const id = held;
    if (id === null) return;
    held = null;
    show();
    const offer = main.querySelector(`[data-offer="${CSS.escape(id)}"][data-choosable]`);
    if (offer instanceof HTMLElement) offer.focus({ preventScroll: true });
  },
};

/** @param {"down" | "replaced"} next */
const lose = (next) => {
  if (status !== "down" || !lostTimer) {
    clearTimeout(lostTimer);
    lost = false;
    lostTimer = setTimeout(() => {
      lost = true;
      show();
    }, LOST_AFTER);
  }
  status = next;
  if (next === "replaced") held = sent = null;
  show();
};

const redial = () => {
  refused = false;
  lostTimer = 0;
  lose("down");
  line.dial();
};

const content = () => {
  if (status === "replaced") return replacedScreen(page?.words, redial);
  if (!page) return null;
  const { screen, title, words } = page;
  if (screen.kind === "lobby") return lobbyScreen(screen, title, typed?.text ?? screen.name, actions);
  if (screen.kind === "table") return tableScreen(screen, words, sent?.id ?? null, actions);
  return codeScreen(screen, title, (code) => {
    keepCode(code);
    redial();
  });
};

const show = () => {
  const { screen, words } = page ?? {};
  const table = screen?.kind === "table" && status !== "replaced" ? screen : null;
  const offer = offerWith(held);
  if (!offer) held = null;
  const note = status === "down" && !refused && trouble(lost ? words?.lost : words?.reconnecting);

  Object.assign(document.body.dataset, { kind: screen?.kind ?? "", mood: table?.mood ?? "", ask: askOf(screen), line: status });
  draw(main, [content()]);
  draw(find("#trouble"), [!offer && note]);
  // Nothing outside a modal dialog can be read, so the note moves in.
  draw(dialog, offer && table && words ? [confirmStep(offer, table, words, sent !== null, actions), note] : []);
  if (offer && !dialog.open) dialog.showModal();
  if (!offer && dialog.open) dialog.close();

  const ready = screen?.kind === "lobby" && screen.ready;
  const next = JSON.stringify([screen?.kind, askOf(screen), ready, status === "replaced", held, table && sent]);
  if (next !== scene) raiseGuard();
  if (next !== scene || document.activeElement?.matches("body, h1, dialog")) focusLead();
  scene = next;
};

/** @param {Page} next */
const turnTo = (next) => {
  if (page && page.release !== next.release) return location.reload();
  const [old, screen] = [page?.screen, next.screen];
  const asked = askOf(old) !== askOf(screen) || old?.kind !== screen.kind;
  if (asked) {
    held = sent = typed = null;
    tapped = "";
  }
  if (screen.kind === "lobby" && old?.kind === "lobby") {
    if (typed?.sent && screen.name !== old.name) typed = null;
    if (screen.onward.key !== sent?.key || screen.problem !== null) sent = null;
  }
  const back = status !== "up";
  page = next;
  status = "up";
  refused = screen.kind === "code";
  document.title = next.title;
  document.documentElement.lang = next.language;
  if (back && (sent || typed?.sent)) press(sent?.key ?? "name");
  if (back) reloadBrokenPictures();

  const { kind, mood } = document.body.dataset;
  show();
  // Someone who is reading their shelves is left in peace until there is something new to do.
  const now = document.body.dataset;
  if (now.kind !== kind || now.mood !== mood || (asked && mood === "turn")) scrollTo(0, 0);
  announce(screen);
};

const line = openLine({
  hello: () => ({ type: "hello", code: keptCode(), token: keptToken(), languages: navigator.languages }),
  hear: (message) => (message.type === "token" ? keepToken(message.token) : turnTo(message)),
  lose: (replaced) => lose(replaced ? "replaced" : "down"),
  wanted: () => status !== "replaced" && !refused,
});

dialog.oncancel = actions.putDown;
dialog.onclose = () => dialog.open || actions.putDown();
addEventListener("keydown", ({ key, target }) => {
  // A tap on bare wood drops the focus, and this Enter then lands on the control that leads on.
  if (key === "Enter" && target instanceof Element && target.matches("body, h1, dialog")) focusLead();
});
lose("down");

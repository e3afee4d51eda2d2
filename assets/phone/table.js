// A seat at the table, with whatever matters most just now at the top.

/** @import {Offer, Shelf, TableScreen, Words} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";
import { buttonFace, cardFace, choosable } from "./offer.js";
import { clock, headline, icon, medallion, picture, toolbar } from "./parts.js";
import { train } from "./train.js";

/**
 * @typedef {object} TableActions
 * @property {(ids: string[]) => void} tap On the next of these offers.
 * @property {(offer: Offer, key: string) => void} answer
 * @property {(key: string) => void} tool
 * @property {() => void} putDown
 */

/** A longer gist than this needs a wider card. */
const SHORT_GIST = 48;

/** @type {(screen: TableScreen, words: Words) => Child} */
const plate = ({ mood, who, progress, ...screen }, words) =>
  h(
    "header.plate",
    {},
    who ? medallion(who) : picture("ui/icon"),
    h(
      "div",
      {},
      h("p.progress", {}, [who?.name, progress].filter(Boolean).join(" · ")),
      mood === "watch" && h("span.screen", {}, icon("eye")),
      headline(screen.headline),
    ),
    clock(screen.clock, words.clock),
  );

/** @param {Shelf} shelf */
const shelf = ({ title, things }) =>
  h(
    "section.shelf",
    { key: title },
    h("h2", {}, title),
    h("ul", {}, things.map(({ art, text }) => h("li", {}, art !== null && picture(art), h("span", {}, text)))),
  );

/**
 * `sent` is the id of the offer that has answered this question.
 * @type {(screen: TableScreen, words: Words, sent: string | null, actions: TableActions) => Child}
 */
export const tableScreen = (screen, words, sent, actions) => {
  const { cards, buttons, mood, who } = screen;
  const open = sent === null ? [...cards, ...buttons].filter(choosable) : [];
  const lead = (mood === "turn" || !who) && (open.find((offer) => offer.suggested) ?? open[0]);
  const planning = cards.some(choosable);
  const aiming = screen.train.some(({ roof, inside }) => roof.offers.length + inside.offers.length > 0);

  /** @type {(selector: string, offer: Offer, face: Child[]) => Child} */
  const pressable = (selector, offer, face) =>
    h(
      "li",
      { key: offer.id },
      h(
        selector,
        {
          "--colour": (offer.character ?? who)?.colour,
          "aria-haspopup": offer.step === null && "dialog",
          "aria-disabled": mood === "turn" && !open.includes(offer),
          "data-offer": offer.id,
          "data-choosable": open.includes(offer),
          "data-stack": offer.copies > 1,
          "data-sent": offer.id === sent,
          "data-lead": offer === lead,
          onclick: guarded(() => actions.tap([offer.id])),
        },
        face,
      ),
    );

  const hand =
    cards.length > 0 &&
    h(
      "section.hand",
      { "data-wordy": cards.some(({ gist }) => gist.length > SHORT_GIST), "data-aside": !planning && mood !== "wait" },
      h(planning ? "h2.unseen" : "h2", {}, words.hand),
      h("ul", {}, cards.map((offer) => pressable("button.card", offer, cardFace(offer)))),
    );
  const choices =
    buttons.length > 0 &&
    h(
      planning && !aiming && buttons.length < 3 ? "ul.choices.dock" : "ul.choices",
      { key: "choices" },
      buttons.map((offer) => pressable("button.choice", offer, buttonFace(offer))),
    );
  const cars = train(screen.train, words.train, () => sent === null, actions.tap);
  const tools = toolbar(screen.tools, actions.tool);
  const shelves = screen.shelves.length > 0 && h("div.shelves", {}, screen.shelves.map(shelf));

  let order = [choices, tools, hand, cars, shelves];
  if (aiming) order = [cars, choices, tools, hand, shelves];
  else if (planning) order = [hand, choices, tools, cars, shelves];
  else if (mood === "watch" || mood === "over") order = [shelves, choices, tools, hand, cars];

  return h(
    who ? "div.table" : "div.table.notice",
    {},
    plate(screen, words),
    screen.details.length > 0 && h("div.details", {}, screen.details.map((text) => h("p", {}, text))),
    order,
  );
};

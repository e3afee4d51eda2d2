// The confirm step: one offer held up large, with a button for each way to play it.

/** @import {Offer, TableScreen, Words} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
/** @import {TableActions} from "./table.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";
import { cardFace } from "./offer.js";
import { clock } from "./parts.js";
import { train } from "./train.js";

/** @type {(offer: Offer, screen: TableScreen, words: Words, answered: boolean, actions: TableActions) => Child} */
export const confirmStep = (offer, screen, words, answered, actions) => {
  const ways = answered ? [] : offer.ways;
  const aimed = screen.train.some(({ roof, inside }) => [...roof.offers, ...inside.offers].includes(offer.id));
  const putDown = guarded(actions.putDown);
  return h(
    "div.confirm",
    { key: offer.id, "data-aimed": aimed, onclick: (event) => event.target === event.currentTarget && putDown(event) },
    clock(screen.clock, words.clock),
    h(
      "div.card",
      { "--colour": (offer.character ?? screen.who)?.colour },
      cardFace(offer, "held"),
      offer.notes.length > 0 && h("ul.notes", {}, offer.notes.map((note) => h("li", {}, note))),
    ),
    aimed && train(screen.train, words.train, (id) => id === offer.id),
    h(
      "div.ways",
      {},
      ways.map(({ key, label }, at) =>
        h("button.brass", { key, "data-way": key, "data-lead": at === 0, onclick: guarded(() => actions.answer(offer, key)) }, label),
      ),
      h("button.plank", { id: "cancel", "data-lead": ways.length === 0, onclick: putDown }, words.cancel),
    ),
  );
};

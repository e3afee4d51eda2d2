// How an offer looks: as a card, or as a button.

/** @import {Mark, Offer, Tag} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { icon, medallion, picture } from "./parts.js";

const TONES = { good: "check", unsure: "dice", bad: "miss", hint: "hint" };

/** @param {Offer} offer */
export const choosable = (offer) => offer.step !== null || offer.ways.length > 0;

/** @param {Tag | null} tag */
const ribbon = (tag) => tag && h("span.tag", { "data-tone": tag.tone }, icon(TONES[tag.tone]), h("span", {}, tag.text));

/** @param {Mark[]} marks */
const corners = (marks) =>
  marks.length > 0 &&
  h(
    "span.marks",
    {},
    marks.map((mark) => h("span.mark", { role: "img", "aria-label": mark.label }, icon(mark.icon), h("span", {}, mark.text))),
  );

/** @param {Offer} offer */
const owner = ({ character, name }) =>
  character && !name.includes(character.name) && h("span.unseen", {}, character.name);

/** @param {Offer} offer */
const count = ({ copies }) => copies > 1 && h("span.copies", {}, `×${copies}`);

/** @param {Offer} offer */
const emblem = ({ art, numeral }) => {
  if (numeral !== null) return h("span.numeral", {}, numeral);
  return art !== null && picture(art);
};

/**
 * The name comes first for a screen reader, and the style sheet puts the picture above it.
 * @type {(offer: Offer, id?: string) => Child[]}
 */
export const cardFace = (offer, id) => {
  const { art, character } = offer;
  const main = emblem(offer);
  const shown = main || (character && picture(character.portrait));
  return [
    h(id ? "h2.name" : "span.name", { id, "--letters": Math.max(...offer.name.split(/[ -]/).map((word) => word.length)) }, offer.name),
    owner(offer),
    shown
      ? h("span.art", { "data-token": !art?.includes("cards/") }, shown, main && character && medallion(character), corners(offer.marks))
      : corners(offer.marks),
    count(offer),
    h("span.gist", {}, offer.gist),
    ribbon(offer.tag),
  ];
};

/** @type {(offer: Offer) => Child[]} */
export const buttonFace = (offer) => [
  offer.character && medallion(offer.character),
  emblem(offer),
  h("span.words", {}, h("span.name", {}, offer.name), owner(offer), h("span.gist", {}, offer.gist), ribbon(offer.tag)),
  corners(offer.marks),
  count(offer),
];

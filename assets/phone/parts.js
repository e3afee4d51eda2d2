// Small pieces that several screens share.

/** @import {Character, Way} from "./protocol.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";

/** @param {string} name */
export const picture = (name) => h("img", { key: name, src: `/art/${name}.svg`, alt: "", draggable: "false" });

export const reloadBrokenPictures = () => {
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.setAttribute("src", image.src);
};

/** @param {string} name */
export const icon = (name) => h("span.icon", { "--icon": `url("/art/icons/${name}.svg")` });

/** @param {Character} character */
export const medallion = (character) => h("span.medallion", { "--colour": character.colour }, picture(character.portrait));

/**
 * The focus rests here when nothing leads on.
 * @param {string} text
 */
export const headline = (text) => h("h1", { tabindex: -1 }, text);

/** @type {(seconds: number | null, label: string) => import("./dom.js").Child} */
export const clock = (seconds, label) =>
  seconds !== null && h("div.clock", { role: "timer", "aria-label": label, "data-low": seconds <= 5 }, String(seconds));

/** @type {(tools: Way[], press: (key: string) => void) => import("./dom.js").Child} */
export const toolbar = (tools, press) =>
  tools.length > 0 &&
  h(
    "div.tools",
    {},
    tools.map(({ key, label }) => h("button.plank", { key, "data-tool": key, onclick: guarded(() => press(key)) }, label)),
  );

/**
 * A turning wheel, with words once the game has sent some.
 * @param {string | undefined} text
 */
export const trouble = (text) => h("p.trouble", {}, h("span.wheel"), h("span", {}, text ?? ""));

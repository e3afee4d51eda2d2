// The lobby: a name, a wall of posters, and Ready.

/** @import {LobbyScreen, Poster} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";
import { headline, icon, picture, toolbar } from "./parts.js";

/**
 * @typedef {object} LobbyActions
 * @property {(name: string) => void} type
 * @property {(key: string) => void} press
 * @property {(key: string) => void} tool
 * @property {() => void} onward
 */

/** @type {(poster: Poster, actions: LobbyActions) => Child} */
const poster = ({ key, character, about, picked }, actions) =>
  h(
    "button.poster",
    {
      key: character.portrait,
      "--colour": character.colour,
      "aria-pressed": String(picked),
      "aria-disabled": key === null,
      onclick: guarded(() => key !== null && actions.press(key)),
    },
    h("span.likeness", {}, picture(character.portrait)),
    h("span.name", {}, character.name),
    h("span.about", {}, about),
    (picked || key === null) && h("span.seal", {}, icon(picked ? "check" : "lock")),
  );

/** @type {(screen: LobbyScreen, title: string, name: string, actions: LobbyActions) => Child} */
export const lobbyScreen = (screen, title, name, actions) =>
  h(
    "div.lobby",
    { "data-ready": screen.ready },
    h("header", {}, h("p.title", {}, title), headline(screen.headline)),
    h(
      "form",
      { onsubmit: guarded(() => (screen.ready ? actions.press("name") : actions.onward())) },
      h("label", { for: "name" }, screen.nameLabel),
      h("input", {
        id: "name",
        value: name,
        maxlength: screen.nameLength,
        autocomplete: "nickname",
        autocapitalize: "words",
        autocorrect: "off",
        spellcheck: "false",
        enterkeyhint: "go",
        "aria-describedby": "problem",
        "aria-invalid": screen.problem !== null,
        "data-lead": !screen.ready,
        oninput: (event) => actions.type(event.target.value),
        onchange: () => actions.press("name"),
      }),
      h("p.problem", { id: "problem", role: "alert" }, screen.problem ?? ""),
    ),
    screen.galleries.map(({ title, posters }) =>
      h(
        "section",
        {},
        h("h2", {}, title),
        h("div.posters", {}, posters.map((each) => poster(each, actions))),
      ),
    ),
    toolbar(screen.tools, actions.tool),
    h(
      "div.dock",
      {},
      h(screen.ready ? "button.plank" : "button.brass", { id: "onward", onclick: guarded(actions.onward) }, screen.onward.label),
    ),
  );

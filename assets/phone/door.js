// The screens of a phone that is shut out: it needs the code, or another tab has its seat.

/** @import {CodeScreen, Words} from "./protocol.js" */
/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { guarded } from "./guard.js";
import { headline, icon, picture } from "./parts.js";

/** @type {(screen: CodeScreen, title: string, enter: (code: string) => void) => Child} */
export const codeScreen = (screen, title, enter) =>
  h(
    "form.door",
    {
      onsubmit: (event) => {
        event.preventDefault();
        const code = event.target.elements.code.value.replace(/\s/g, "").toUpperCase();
        if (code) enter(code);
      },
    },
    picture("ui/icon"),
    h("p.title", {}, title),
    headline(screen.headline),
    h("label", { for: "code" }, screen.label),
    h("input", {
      id: "code",
      maxlength: 8,
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-describedby": "problem",
      "aria-invalid": screen.problem !== null,
      "data-lead": true,
    }),
    h("p.problem", { id: "problem", role: "alert" }, screen.problem ?? ""),
    h("button.brass", {}, screen.button),
  );

/** @type {(words: Words | undefined, takeBack: () => void) => Child} */
export const replacedScreen = (words, takeBack) =>
  h(
    "div.door",
    {},
    picture("ui/icon"),
    headline(words?.replaced ?? ""),
    h("button.brass", { "data-lead": true, onclick: guarded(takeBack) }, words?.playHere ?? icon("play")),
  );

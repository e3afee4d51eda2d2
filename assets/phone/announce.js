// Tells a player who is not looking: through the screen reader, and with a buzz for their turn.

/** @import {Page} from "./protocol.js" */
import { find } from "./dom.js";

let said = "";
let wasTurn = false;

/** @param {Page["screen"]} screen */
export const announce = (screen) => {
  const turn = screen.kind === "table" && screen.mood === "turn";
  // Two turns in a row can have the same headline.
  const news = `${turn && screen.ask} ${screen.headline}`;
  if (news !== said) {
    find(turn ? "#polite" : "#urgent").textContent = "";
    find(turn ? "#urgent" : "#polite").textContent = screen.headline;
  }
  // Browsers refuse a page that has not been touched yet.
  if (turn && !wasTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  said = news;
  wasTurn = turn;
};

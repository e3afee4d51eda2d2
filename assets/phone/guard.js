// Keeps a press that was meant for one screen from landing on the next.

const PAUSE = 400;
const LONGEST_PAUSE = 1000;

let raised = 0;
let until = 0;

/** Call when what is under the finger changes. */
export const raiseGuard = () => {
  raised = performance.now();
  until = raised + PAUSE;
};

/** @type {(act: () => void) => (event: UIEvent) => void} */
export const guarded = (act) => (event) => {
  event.preventDefault();
  if (event.timeStamp >= until) act();
  // A third tap is stopped like the second. Keys (`detail` 0) don't prolong the pause, so drumming on Enter gets on.
  else if (event.detail) until = Math.max(until, Math.min(event.timeStamp + PAUSE, raised + LONGEST_PAUSE));
};

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

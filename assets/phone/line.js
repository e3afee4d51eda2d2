// The WebSocket to the game, opened again whenever it closes or falls silent.

/** @import {Hello, ToGame, ToPhone} from "./protocol.js" */

const BEAT = 1000;
const SILENCE = 2000;
const RETRY = 500;
const REPLACED = 4001;

/**
 * @param {object} owner
 * @param {() => Hello} owner.hello
 * @param {(message: ToPhone) => void} owner.hear
 * @param {(replaced: boolean) => void} owner.lose
 * @param {() => boolean} owner.wanted Whether to open a lost line again.
 */
export const openLine = ({ hello, hear, lose, wanted }) => {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let heard = 0;
  let failures = 0;

  /** @param {string} text */
  const say = (text) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  };

  // A dead socket can take minutes to close, so nothing waits for it.
  const abandon = () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  };

  /** @type {(pause: number, replaced?: boolean) => void} */
  const drop = (pause, replaced = false) => {
    abandon();
    failures += 1;
    lose(replaced);
    timer = setTimeout(retry, pause);
  };

  const listen = () => {
    heard = Date.now();
    clearTimeout(timer);
    timer = setTimeout(() => drop(0), SILENCE);
  };

  const dial = () => {
    abandon();
    socket = new WebSocket(`ws://${location.host}/line`);
    socket.onopen = () => say(JSON.stringify(hello()));
    socket.onclose = ({ code }) => drop(RETRY, code === REPLACED);
    socket.onmessage = ({ data }) => {
      failures = 0;
      listen();
      if (data !== ".") hear(JSON.parse(data));
    };
    listen();
  };

  const retry = () => {
    // A forgotten tab must not take the seat back from the one in the player's hand.
    if (!wanted() || document.hidden) return;
    if (failures < 3) return dial();
    // Browsers hold a WebSocket back for longer after each failure, up to a minute. A plain request is never held back.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), SILENCE);
    fetch("/", { method: "HEAD", cache: "no-store", signal: patience.signal }).then(
      () => socket || !wanted() || dial(),
      () => {},
    );
    timer = setTimeout(retry, RETRY);
  };

  const wake = () => {
    const fresh = socket?.readyState === WebSocket.OPEN ? BEAT * 1.5 : RETRY;
    if (document.hidden || !wanted() || (socket && Date.now() - heard < fresh)) return;
    lose(false);
    dial();
  };

  setInterval(() => say("."), BEAT);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  dial();
  return { dial, send: (/** @type {ToGame} */ message) => say(JSON.stringify(message)) };
};

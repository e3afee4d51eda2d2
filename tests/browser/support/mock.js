// A stand-in for the game: it serves the page as the game does, and shows whichever screen a test gives it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { WebSocketServer } from "ws";
import { HOST } from "./browsers.js";
import { Phone } from "./phone.js";
import { page } from "./samples.js";

const ASSETS = new URL("../../../assets/", import.meta.url);
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function serve(request, response) {
  const path = /^\/([A-Z]{5})?$/.test(request.url) ? "/phone/index.html" : request.url;
  const known = /^\/(phone\/[\w-]+\.\w+|art\/[\w/-]+\.svg)$/.test(path);
  const body = known && (await readFile(new URL(path.slice(1), ASSETS)).catch(() => null));
  if (!body) return response.writeHead(404).end();
  const policy = `default-src 'self'; connect-src 'self' ws://${request.headers.host}; frame-ancestors 'none'`;
  response.writeHead(200, { "content-type": TYPES[extname(path)], "content-security-policy": policy }).end(body);
}

export class Mock {
  hellos = [];
  presses = [];
  /** @type {Set<import("ws").WebSocket>} The lines that are heard and answered. */
  lines = new Set();
  /** Every connection is dropped at once, as when the game is not running. */
  away = false;
  attempts = 0;
  /** @type {(press: any) => void} */
  onPress = () => {};
  server = createServer((request, response) => (this.away ? request.socket.destroy() : serve(request, response)));
  sockets = new WebSocketServer({ noServer: true });

  constructor(screen) {
    this.page = page(screen);
    this.server.on("upgrade", (request, socket, head) => {
      this.attempts += 1;
      if (this.away) socket.destroy();
      else this.sockets.handleUpgrade(request, socket, head, (line) => this.answer(line));
    });
  }

  answer(line) {
    line.on("close", () => this.lines.delete(line));
    line.on("message", (data) => {
      const message = String(data) === "." ? null : JSON.parse(data);
      if (message?.type === "hello") {
        this.hellos.push(message);
        this.lines.add(line);
        line.send(JSON.stringify({ type: "token", token: "a/token+1" }));
        line.send(JSON.stringify(this.page));
      } else if (this.lines.has(line)) {
        if (!message) return line.send(".");
        this.presses.push(message);
        this.onPress(message);
      }
    });
  }

  get keys() {
    return this.presses.map(({ key }) => key);
  }

  show(screen, more) {
    this.page = page(screen, more);
    for (const line of this.lines) line.send(JSON.stringify(this.page));
  }

  /** The open lines stay open and carry nothing, as when a phone locks. */
  fallSilent() {
    this.lines.clear();
  }

  hangUp(code) {
    for (const line of this.lines) line.close(code);
  }

  close() {
    for (const line of this.sockets.clients) line.terminate();
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** A phone that shows `screen`. Both end with the test, which fails if the page had an error. */
export async function sitDown(context, browser, screen, options = {}) {
  const host = new Mock(screen);
  await once(host.server.listen(0, "127.0.0.1"), "listening");
  context.after(() => host.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.server.address());
  const phone = await Phone.open(browser, `http://${HOST}:${port}${options.path ?? "/TRAIN"}`, options);
  context.after(async () => {
    await phone.close();
    if (phone.errors.length > 0) throw new Error(phone.errors.join("\n"));
  });
  await phone.reaches({ line: "up" });
  return { host, phone };
}

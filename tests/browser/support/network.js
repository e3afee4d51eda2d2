// The Wi-Fi between one phone and the game: a loopback proxy that can fail, and that gives the game a name which is
// not a secure context.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { gunzipSync } from "node:zlib";
import { HOST } from "./browsers.js";

export class Network {
  /** @type {"up" | "cut" | "silent"} */
  state = "up";
  /** @type {Map<string, number>} The uncompressed size of each file that the phone has loaded. */
  files = new Map();
  /** @type {Map<string, number>} The same as each was sent. */
  sent = new Map();
  /** What the game has sent down the WebSocket. */
  lineBytes = 0;
  /** @type {Set<import("node:net").Socket>} */
  sockets = new Set();
  /** The sockets that will never carry anything again, and never say so. */
  dead = new WeakSet();
  server = createServer((incoming, response) => this.forward(incoming, response));
  host = "";

  /** @param {URL} game */
  constructor(game) {
    this.game = game;
    this.server.on("upgrade", (incoming, socket) => this.tunnel(incoming, socket));
    this.server.on("connection", (socket) => {
      this.sockets.add(socket.on("close", () => this.sockets.delete(socket)).on("error", () => {}));
      if (this.state === "cut") socket.destroy();
    });
  }

  static async to(context, game) {
    const network = new Network(game);
    await once(network.server.listen(0, "127.0.0.1"), "listening");
    network.host = `${HOST}:${/** @type {import("node:net").AddressInfo} */ (network.server.address()).port}`;
    context.after(() => {
      network.server.close();
      network.cut();
    });
    return network;
  }

  get address() {
    return `http://${this.host}${this.game.pathname}`;
  }

  get fileBytes() {
    return [...this.files.values()].reduce((sum, size) => sum + size, 0);
  }

  get sentBytes() {
    return [...this.sent.values()].reduce((sum, size) => sum + size, 0);
  }

  cut() {
    this.state = "cut";
    for (const socket of this.sockets) socket.destroy();
  }

  silence() {
    this.state = "silent";
    for (const socket of this.sockets) this.dead.add(socket);
  }

  mend() {
    this.state = "up";
  }

  headers(incoming) {
    const headers = { ...incoming.headers, host: this.game.host };
    if (headers.origin === `http://${this.host}`) headers.origin = this.game.origin;
    return headers;
  }

  forward(incoming, response) {
    if (this.state !== "up") return;
    const { url: path, method } = incoming;
    const options = { host: this.game.hostname, port: this.game.port, path, method, headers: this.headers(incoming) };
    const onward = request(options, (answer) => {
      const policy = String(answer.headers["content-security-policy"] ?? "").replaceAll(this.game.host, this.host);
      response.writeHead(answer.statusCode, { ...answer.headers, "content-security-policy": policy });
      const parts = [];
      answer.on("data", (part) => parts.push(part));
      answer.on("end", () => {
        const body = Buffer.concat(parts);
        if (body.length === 0) return;
        this.sent.set(path, body.length);
        this.files.set(path, (answer.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body).length);
      });
      answer.on("error", () => response.destroy()).pipe(response);
    });
    onward.on("error", () => response.destroy()).end();
  }

  tunnel(incoming, phone) {
    if (this.state !== "up") return phone.resume().on("end", () => phone.destroy());
    const game = connect({ host: this.game.hostname, port: Number(this.game.port), noDelay: true });
    const lines = Object.entries(this.headers(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
    game.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    game.on("data", ({ length }) => (this.lineBytes += length));
    this.sockets.add(game.on("close", () => this.sockets.delete(game)).on("error", () => {}));
    for (const [from, to] of [[phone, game], [game, phone]]) {
      from.on("data", (bytes) => this.dead.has(from) || to.write(bytes));
      for (const ending of ["end", "close"]) from.on(ending, () => this.dead.has(from) || to.end());
    }
  }
}

// The real program, on a screen and in a home folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { until } from "./wait.js";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/colt-express");

/** How long a whole game may take, drawn in software on a busy machine. */
export const WHOLE_GAME = 900_000;

export class Game {
  home = mkdtempSync(join(tmpdir(), "colt-express-"));
  /** @type {any[]} What it has printed. */
  printed = [];
  complaints = "";
  /** @type {number | string | null} The exit code, or the signal. */
  exit = null;

  /** Starts a game, which ends with `context`. */
  static async start(context, options) {
    const game = new Game();
    context.after(() => game.close());
    game.screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = await once(createInterface(game.screen.stdout), "line", { signal: AbortSignal.timeout(60_000) });
    game.display = `:${number}`;
    await game.run(options);
    return game;
  }

  screen = null;
  display = "";
  process = null;
  /** @type {URL} Where the phones go. */
  address = null;

  async run(options) {
    const folders = ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map((name) => [name, this.home]);
    const env = { ...process.env, ...Object.fromEntries(folders), DISPLAY: this.display, WAYLAND_DISPLAY: undefined };
    const always = ["--speed", "instant", "--listen", "127.0.0.1:0", "--quit-after-game"];
    this.printed = [];
    this.exit = null;
    this.process = spawn(PROGRAM, [...options, ...always], { cwd: this.home, env, stdio: ["ignore", "pipe", "pipe"] });
    this.process.on("error", (error) => (this.complaints += error));
    this.process.on("close", (code, signal) => (this.exit = code ?? signal));
    this.process.stderr.on("data", (text) => (this.complaints += text));
    createInterface(this.process.stdout).on("line", (line) => line.startsWith("{") && this.printed.push(JSON.parse(line)));
    const { phones } = await until(() => this.printed.find((line) => line.phones) ?? this.ended(), 180_000);
    this.address = new URL(phones);
  }

  /** Whether it has ended well. If it has ended badly, this throws. */
  ended() {
    if (this.exit) throw new Error(`The game ended with ${this.exit}:\n${this.complaints}`);
    return this.exit === 0;
  }

  get result() {
    return this.printed.find((line) => line.finished);
  }

  async kill() {
    const running = this.exit === null && this.process;
    this.process = null;
    // This end is meant, so nobody who is watching for a bad one may see it.
    if (running && running.removeAllListeners("close").kill("SIGKILL")) await once(running, "close");
  }

  async continueSaved() {
    const folder = join(this.home, "colt-express", "saves");
    const saves = readdirSync(folder).filter((name) => /^[^.]+\.ron$/.test(name));
    if (saves.length !== 1) throw new Error(`There should be one save among ${readdirSync(folder)}`);
    await this.run(["--load", join(folder, saves[0])]);
  }

  async close() {
    await this.kill();
    this.screen?.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}

// Screens like those that the game sends, with the longest words and the fullest hands.

/** @import {Car, CodeScreen, LobbyScreen, Offer, Page, TableScreen} from "../../../assets/phone/protocol.js" */

const COLOURS = { Ghost: "#f2f0ea", Doc: "#3a7bd0", Belle: "#a052b8", Tuco: "#d2432e", Django: "#454754", Cheyenne: "#3fa055", Marshal: "#e8c53a" };

const character = (name) => ({ name, portrait: `portraits/${name.toLowerCase()}`, colour: COLOURS[name] });

export const words = {
  reconnecting: "Reconnecting…",
  lost: "The game cannot be reached. Is this phone on the same Wi-Fi?",
  replaced: "Your seat is open in another tab.",
  playHere: "Play here",
  cancel: "Back",
  hand: "Your hand",
  train: "The train",
  clock: "Seconds left",
};

/** @type {(screen: Page["screen"], more?: Partial<Page>) => Page} */
export const page = (screen, more) => ({ type: "page", release: "1", language: "en", title: "Colt Express", words, screen, ...more });

/** @type {(id: string, name: string, more?: Partial<Offer>) => Offer} */
export const offer = (id, name, more) => ({
  id,
  name,
  art: null,
  numeral: null,
  character: null,
  copies: 1,
  gist: "",
  notes: [],
  tag: null,
  marks: [],
  step: null,
  ways: [{ key: id, label: "Play it" }],
  suggested: false,
  ...more,
});

/** @type {(id: string, name: string, gist: string, more?: Partial<Offer>) => Offer} */
const card = (id, name, gist, more) => offer(id, name, { art: `cards/${id}`, gist, ...more });

const hand = [
  card("move", "Move", "One car along", { copies: 2 }),
  card("climb", "Climb", "Up to the roof"),
  card("fire", "Fire", "At Doc or Belle", {
    tag: { text: "Will hit", tone: "good" },
    notes: ["Shoot a bandit in the next car. They take one of your bullets.", "You have 4 bullets left."],
    ways: [{ key: "fire", label: "Play face up" }, { key: "fire-hidden", label: "Play face down" }],
  }),
  card("rob", "Rob", "A purse or a jewel", { tag: { text: "Maybe", tone: "unsure" } }),
  card("punch", "Punch", "Nobody is here", { tag: { text: "Misses", tone: "bad" } }),
  card("bullet", "Bullet", "Cannot be played", { ways: [] }),
];
const idle = hand.map((each) => ({ ...each, ways: [], tag: null }));
const drawing = card("draw", "Draw 3 cards", "4 are left in your deck");

const space = (label, names = [], loot = {}, offers = []) => ({
  label: [label, ...names].join(", "),
  figures: names.map((name) => ({ character: character(name), own: name === "Tuco" })),
  loot: Object.entries(loot).map(([name, count]) => ({ art: `loot/${name}`, count })),
  offers,
});

/** @type {(aimed: boolean) => Car[]} */
const train = (aimed) =>
  [
    [space("Roof"), space("Locomotive", ["Marshal"], { strongbox: 1 })],
    [space("Roof"), space("Car 1", [], { jewel: 3 })],
    [space("Roof", ["Ghost"], { purse: 1 }, aimed ? ["ghost"] : []), space("Car 2", [], { purse: 4, jewel: 1 })],
    [space("Roof"), space("Car 3", ["Tuco"], { purse: 1, jewel: 1 })],
    [space("Roof"), space("Car 4", ["Doc", "Belle", "Django"], { purse: 3 }, aimed ? ["doc", "django"] : [])],
    [space("Roof", ["Cheyenne"]), space("Car 5", [], { purse: 1 })],
    [space("Roof"), space("Car 6")],
  ].map(([roof, inside], at) => ({ name: `Car ${at}`, roof, inside }));

const shelves = [
  { title: "Your loot", things: [["purse", "$250"], ["purse", "$450"], ["jewel", "$500"]].map(([art, text]) => ({ art: `loot/${art}`, text })) },
  { title: "Face down", things: [{ art: "cards/rob", text: "Turn 2: Rob" }] },
];

/** @type {(ask: string, more: Partial<TableScreen>) => TableScreen} */
const table = (ask, more) => ({
  kind: "table",
  ask,
  mood: "turn",
  who: character("Tuco"),
  progress: "Round 2 of 5",
  headline: "Your turn: play a card",
  details: [],
  clock: null,
  cards: [],
  buttons: [],
  train: [],
  shelves: [],
  tools: [],
  ...more,
});

const POWERS = {
  Ghost: "Plays his first card of each round face down.",
  Doc: "Starts each round with seven cards.",
  Belle: "Cannot be a target while anyone else can.",
  Tuco: "Shoots through the roof of his car.",
  Django: "Taken by Marta.",
  Cheyenne: "Catches the purse that her punch knocks loose.",
};

/** @type {LobbyScreen} */
const lobby = {
  kind: "lobby",
  ask: "lobby",
  headline: "Welcome aboard",
  nameLabel: "Your name",
  name: "",
  nameLength: 16,
  problem: null,
  galleries: [
    {
      title: "Pick your bandit",
      posters: Object.entries(POWERS).map(([name, about]) => ({ key: name === "Django" ? null : name, character: character(name), about, picked: name === "Doc" })),
    },
  ],
  ready: false,
  onward: { key: "ready", label: "Ready" },
  tools: [{ key: "leave", label: "Leave the table" }],
};

const DUEL_CARDS = "old-musket six-shooter lever-rifle buffalo-gun plaza-cannon scattergun lookout overturned-wagon rooftop-marksman pack-mule adobe-wall village-militia sledgehammer sandbags crossfire";
const GERMAN = ["Etagenwechsel", "Scharfschützin auf dem Dach", "Munitionskiste"];
const guardians = { name: "Die Wächter", portrait: "malpaso/guardians/padre-esteban", colour: "#5aa2d8" };
const hint = { key: "hint", label: "Hint" };

export const screens = {
  /** @type {CodeScreen} */
  code: { kind: "code", headline: "Join the table", label: "The code on the big screen", button: "Join", problem: "That is not this table's code." },
  lobby,
  /** @type {LobbyScreen} */
  ready: { ...lobby, name: "Ana", ready: true, headline: "Ready. Waiting for the others", onward: { key: "unready", label: "Not ready" } },
  planning: table("planning", { details: ["Turn 3 of 4, face up."], cards: hand, buttons: [drawing], train: train(false), shelves, tools: [hint] }),
  gang: table("gang", {
    headline: "Du bist am Zug: Spiele eine Aktionskarte verdeckt",
    clock: 24,
    cards: ["Tuco", "Belle"].flatMap((name) =>
      hand.map((each) => ({ ...each, id: name + each.id, character: character(name), name: each.id === "climb" ? GERMAN[0] : each.name, gist: "Einen Waggon weiter zur Lokomotive" })),
    ),
    buttons: [drawing],
    train: train(false).slice(0, 4),
    shelves,
  }),
  aim: table("aim", {
    headline: "Fire at whom?",
    clock: 5,
    cards: idle,
    buttons: ["Doc", "Django", "Ghost"].map((name) =>
      offer(name.toLowerCase(), name, { character: character(name), gist: "In car 4, with 2 purses", ways: [{ key: name, label: `Fire at ${name}` }] }),
    ),
    train: train(true),
    shelves,
    tools: [hint],
  }),
  wait: table("wait", { mood: "wait", headline: "Belle is choosing", cards: idle, train: train(false), shelves, tools: [{ key: "undo", label: "Take it back" }] }),
  watch: table("watch", { mood: "watch", headline: "Watch the big screen", cards: idle, shelves }),
  over: table("over", {
    mood: "over",
    progress: "The end of the line",
    headline: "You win, with $3,450",
    shelves: [{ title: "Scores", things: ["Tuco", "Belle", "Doc", "Ghost"].map((name, at) => ({ art: character(name).portrait, text: `${at + 1}. ${name}: $${3450 - at * 700}` })) }],
  }),
  notice: table("notice", {
    mood: "wait",
    who: null,
    progress: "",
    headline: "The game has begun",
    details: ["You can ask for a seat. The big screen has to agree."],
    buttons: [offer("seat", "Ask for Doc's seat", { character: character("Doc"), step: "seat", ways: [] })],
  }),
  poker: table("poker", {
    who: guardians,
    headline: "Lay a poker card",
    cards: ["A", "2", "3", "5", "6", "10"].map((numeral) => offer(numeral, `Poker ${numeral}`, { numeral, gist: "Makes a pair" })),
  }),
  duel: table("duel", {
    who: guardians,
    progress: "Schlacht 3",
    headline: "Du bist am Zug",
    details: ["Verteidigung 4, Angriff 6: Der Angriff würde töten."],
    cards: DUEL_CARDS.split(" ").map((id, at) =>
      offer(id, GERMAN[(at + 1) % 3], {
        art: `malpaso/cards/${id}`,
        gist: at % 2 ? "Ziehe zwei Karten." : "Wirf eine gegnerische Feuerkraftkarte mit höchstens drei Punkten vom Schlachtfeld ab.",
        notes: ["Kostet eine Handkarte deiner Wahl.", "Danach: 7 zu 6"],
        marks: [{ icon: "fire", text: "3", label: "Feuerkraft 3" }, { icon: "keg", text: "1", label: "1 Pulverfass" }],
        tag: at === 1 ? { text: "Tipp", tone: "hint" } : null,
        suggested: at === 1,
      }),
    ),
    buttons: [offer("pass", "Zug beenden"), offer("army", "Armee rufen", { step: "army", ways: [] })],
    tools: [hint],
  }),
};

// What the page and the game say to one another over the WebSocket at /line. It holds types only.
// The game's side of it is src/party/phones/page.rs.
//
// The page has no rules and no words of its own. Every `art` and `portrait` is a picture at /art/<name>.svg, and every
// `icon` one at /art/icons/<name>.svg. Beside these messages, the page sends the text "." every second, and the game
// answers each with ".". The game closes a line with code 4001 when a newer tab has taken its seat.

/**
 * The first message on every line. `code` is the address's path or what was typed, and may be empty.
 * @typedef {{type: "hello", code: string, token: string | null, languages: readonly string[]}} Hello
 */

/**
 * `ask` is that of the screen that was pressed, and the game ignores a press for any other. So a press may be sent
 * again after a lost line. In the lobby it carries whatever is in the name field.
 * @typedef {{type: "press", ask: string, key: string, name?: string}} Press
 */

/** @typedef {Hello | Press} ToGame */

/**
 * `token` is this phone's claim to its seat, to be kept and sent with every later hello.
 * @typedef {{type: "token", token: string} | Page} ToPhone
 */

/**
 * All that there is to show. It is sent on every new line, and whenever any of it changes.
 * @typedef {object} Page
 * @property {"page"} type
 * @property {string} release Differs when the page's own files do.
 * @property {string} language
 * @property {string} title
 * @property {Words} words
 * @property {CodeScreen | LobbyScreen | TableScreen} screen
 */

/**
 * @typedef {object} Words
 * @property {string} reconnecting
 * @property {string} lost What to check, once reconnecting has gone on for a while.
 * @property {string} replaced Another tab has this seat.
 * @property {string} playHere The button that takes it back.
 * @property {string} cancel Puts a chosen card down again.
 * @property {string} hand The name of the group of cards.
 * @property {string} train The name of the train.
 * @property {string} clock The name of the turn clock.
 */

/**
 * Something to press. `key` goes back to the game.
 * @typedef {{key: string, label: string}} Way
 */

/**
 * The code is missing or wrong. A new one is sent in a hello on a new line.
 * @typedef {{kind: "code", headline: string, label: string, button: string, problem: string | null}} CodeScreen
 */

/**
 * @typedef {object} LobbyScreen
 * @property {"lobby"} kind
 * @property {string} ask
 * @property {string} headline
 * @property {string} nameLabel
 * @property {string} name As the game has it. Pressing the key "name" sends a new one and nothing else.
 * @property {number} nameLength
 * @property {string | null} problem With the name.
 * @property {Gallery[]} galleries One to pick a bandit from, two for a gang, or one of sides in the duel.
 * @property {boolean} ready
 * @property {Way} onward Ready; or once ready, the way back from it, which must not have the focus.
 * @property {Way[]} tools
 */

/** @typedef {{title: string, posters: Poster[]}} Gallery */

/**
 * @typedef {object} Poster
 * @property {string | null} key `null` if it cannot be picked.
 * @property {Character} character
 * @property {string} about
 * @property {boolean} picked
 */

/** @typedef {{name: string, portrait: string, colour: string}} Character */

/**
 * @typedef {object} TableScreen
 * @property {"table"} kind
 * @property {string} ask Changes with every question, and with every step of one.
 * @property {"turn" | "wait" | "watch" | "over"} mood "watch" sends the player's eyes to the big screen.
 * @property {Character | null} who `null` for a phone that has no seat.
 * @property {string} progress
 * @property {string} headline
 * @property {string[]} details
 * @property {number | null} clock Whole seconds left for this choice. The page does not count them down itself.
 * @property {Offer[]} cards
 * @property {Offer[]} buttons Choices that are not cards, such as drawing, or a target.
 * @property {Car[]} train From the locomotive back. Empty in the duel.
 * @property {Shelf[]} shelves
 * @property {Way[]} tools Sent at once, as they spend nothing: a hint, a step back.
 */

/**
 * A tap on one that has a `step` sends that key at once. A tap on any other shows it large, with its `notes` and a
 * button for each of its `ways`. One with neither can only be looked at.
 * @typedef {object} Offer
 * @property {string} id Unique on its screen.
 * @property {string} name
 * @property {string | null} art
 * @property {string | null} numeral A poker card's, in place of art.
 * @property {Character | null} character Whose card it is in a gang, or whom a button is about.
 * @property {number} copies
 * @property {string} gist What it would do, in a line.
 * @property {string[]} notes
 * @property {Tag | null} tag
 * @property {Mark[]} marks What is printed in its corners.
 * @property {string | null} step
 * @property {Way[]} ways
 * @property {boolean} suggested The focus starts here, or else on the first that can be chosen.
 */

/** @typedef {{text: string, tone: "good" | "unsure" | "bad" | "hint"}} Tag */

/** @typedef {{icon: string, text: string, label: string}} Mark */

/** @typedef {{name: string, roof: Space, inside: Space}} Car */

/**
 * @typedef {object} Space
 * @property {string} label The place and all that is in it, for a screen reader.
 * @property {{character: Character, own: boolean}[]} figures
 * @property {{art: string, count: number}[]} loot
 * @property {string[]} offers The ids of the buttons that point here. A tap is a tap on the next of them.
 */

/**
 * The player's purses, their face-down cards, the pile, the scores.
 * @typedef {{title: string, things: {art: string | null, text: string}[]}} Shelf
 */

export {};

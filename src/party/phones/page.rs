//! What a phone is sent, and what it can say. `assets/phone/protocol.js` explains each field.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum FromPhone {
    Hello { code: String, token: Option<String>, languages: Vec<String> },
    Press { ask: String, key: String, name: Option<String> },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum ToPhone<'a> {
    Token { token: String },
    Page { release: &'a str, language: &'a str, title: String, words: Box<OwnWords>, screen: &'a Screen },
}

/// What the page says by itself, some of it when it cannot reach the game.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OwnWords {
    pub reconnecting: String,
    pub lost: String,
    pub replaced: String,
    pub play_here: String,
    pub cancel: String,
    pub hand: String,
    pub train: String,
    pub clock: String,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Screen {
    Code { headline: String, label: String, button: String, problem: Option<String> },
    Lobby(LobbyScreen),
    Table(TableScreen),
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LobbyScreen {
    pub ask: &'static str,
    pub headline: String,
    pub name_label: String,
    pub name: String,
    pub name_length: usize,
    pub problem: Option<String>,
    pub galleries: Vec<Gallery>,
    pub ready: bool,
    pub onward: Way,
    pub tools: Vec<Way>,
}

#[derive(Clone, Serialize)]
pub(super) struct Gallery {
    pub title: String,
    pub posters: Vec<Poster>,
}

#[derive(Clone, Serialize)]
pub(super) struct Poster {
    pub key: Option<String>,
    pub character: Portrait,
    pub about: String,
    pub picked: bool,
}

#[derive(Clone, Serialize)]
pub struct Portrait {
    pub name: String,
    pub portrait: String,
    pub colour: String,
}

#[derive(Clone, Serialize)]
pub struct Way {
    pub key: String,
    pub label: String,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mood {
    Turn,
    #[default]
    Wait,
    Watch,
    Over,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct TableScreen {
    pub ask: String,
    pub mood: Mood,
    pub who: Option<Portrait>,
    pub progress: String,
    pub headline: String,
    pub details: Vec<String>,
    pub clock: Option<u16>,
    pub cards: Vec<Offer>,
    pub buttons: Vec<Offer>,
    pub train: Vec<Car>,
    pub shelves: Vec<Shelf>,
    pub tools: Vec<Way>,
}

#[derive(Clone, Default, Serialize)]
pub struct Offer {
    pub id: String,
    pub name: String,
    pub art: Option<String>,
    pub numeral: Option<String>,
    pub character: Option<Portrait>,
    pub copies: usize,
    pub gist: String,
    pub notes: Vec<String>,
    pub tag: Option<Tag>,
    pub marks: Vec<Mark>,
    pub step: Option<String>,
    pub ways: Vec<Way>,
    pub suggested: bool,
}

impl Offer {
    pub fn new(id: String, name: String) -> Offer {
        Offer { id, name, copies: 1, ..Offer::default() }
    }
}

#[derive(Clone, Serialize)]
pub struct Tag {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Unsure,
    Bad,
    Hint,
}

#[derive(Clone, Serialize)]
pub struct Mark {
    pub icon: &'static str,
    pub text: String,
    pub label: String,
}

#[derive(Clone, Serialize)]
pub struct Car {
    pub name: String,
    pub roof: Space,
    pub inside: Space,
}

#[derive(Clone, Serialize)]
pub struct Space {
    pub label: String,
    pub figures: Vec<Figure>,
    pub loot: Vec<Heap>,
    pub offers: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct Figure {
    pub character: Portrait,
    pub own: bool,
}

#[derive(Clone, Serialize)]
pub struct Heap {
    pub art: String,
    pub count: u8,
}

#[derive(Clone, Serialize)]
pub struct Shelf {
    pub title: String,
    pub things: Vec<Thing>,
}

#[derive(Clone, Serialize)]
pub struct Thing {
    pub art: Option<String>,
    pub text: String,
}

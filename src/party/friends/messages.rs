//! What a guest and a host say to one another, as JSON.

use colt_rules::Colt;
use distant::Address;
use malpaso_rules::Malpaso;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabletop::{Game, GameName, Seat};
use wording::{Phrase, t};

use crate::party::{
    emote::Emote,
    guest_list::Token,
    roll::{Roll, Wish},
};

/// Rises with any change to these messages, or to the news and requests inside them.
const PROTOCOL: u32 = 1;

/// Its form never changes, and nor does its place in [`Hello`] and [`ToGuest::Versions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Versions {
    protocol: u32,
    colt: u32,
    malpaso: u32,
}

impl Versions {
    pub const OURS: Versions =
        Versions { protocol: PROTOCOL, colt: Colt::RULES_VERSION, malpaso: Malpaso::RULES_VERSION };
}

/// As much of a [`Hello`] as every version can read.
#[derive(Deserialize)]
pub(super) struct Greeting {
    pub versions: Versions,
}

/// A guest's first message on each line.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Hello {
    pub versions: Versions,
    /// The guest's own choice, and the same each time that it calls this host.
    pub token: Token,
    /// `None` asks the host's leave.
    pub password: Option<[u8; 16]>,
    pub name: String,
    pub only_watching: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToHost {
    Wish(Wish),
    /// A [`host::Request`] in the game of this number.
    Request(u32, Value),
    Emote(Seat, Emote),
    SeatBack,
    /// The replay of the game of this number has come.
    Received(u32),
    Leave,
}

/// One of a party's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sitting {
    pub number: u32,
    pub game: GameName,
    pub yours: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// The host's, which are not the guest's.
    Versions(Versions),
    Refused(Failure),
    /// The host is being asked.
    Knocking,
    /// With the guest's own seats.
    Lobby(Roll, Vec<Seat>),
    /// Every feed from its start, as a list of [`host::News`].
    Table(Sitting, Value),
    News(Value),
    /// In place of the last news: the whole game, now that it has no secrets.
    Over(Sitting, String),
    Status(Status),
    Emote(Seat, Emote),
    /// For now. A saved game may be continued.
    Closed,
}

/// What every screen shows of the lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The seats whose phone or computer has dropped out.
    pub absent: Vec<Seat>,
    /// Whose time is running, and its seconds left.
    pub clock: Option<(Seat, u16)>,
}

/// Why a visit has ended, or never began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    Unreachable,
    WrongInvitation,
    /// Its game is over.
    UsedUp,
    Full,
    Begun,
    /// There is no room even to watch.
    Crowded,
    Declined,
    /// The same player has called from somewhere else.
    Replaced,
    Closed,
    WeAreOlder,
    HostIsOlder,
    Nonsense,
}

impl Failure {
    pub fn words(self) -> Phrase {
        t!(match self {
            Failure::Unreachable => "join-unreachable",
            Failure::WrongInvitation => "join-wrong",
            Failure::UsedUp => "join-used-up",
            Failure::Full => "join-full",
            Failure::Begun => "join-begun",
            Failure::Crowded => "join-crowded",
            Failure::Declined => "join-declined",
            Failure::Replaced => "join-replaced",
            Failure::Closed => "join-closed",
            Failure::WeAreOlder => "join-we-are-older",
            Failure::HostIsOlder => "join-host-is-older",
            Failure::Nonsense => "join-nonsense",
        })
    }

    pub fn could_watch(self) -> bool {
        matches!(self, Failure::Full | Failure::Begun)
    }
}

/// What a host tells its own network. It lets nobody in.
#[derive(Serialize, Deserialize)]
pub(super) struct Notice {
    pub address: Address,
    pub port: u16,
    pub game: GameName,
    pub name: String,
    pub room: usize,
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("our messages always serialise")
}

pub(super) fn pack(part: &impl Serialize) -> Value {
    serde_json::to_value(part).expect("news and requests always serialise")
}

//! Who has which seat from elsewhere, and all else that lets them find it again. It is kept beside the save.

use std::{fmt, num::ParseIntError, str::FromStr};

use distant::Address;
use serde::{Deserialize, Serialize};
use tabletop::{Flaw, MAX_SEATS, Seat};

/// A visitor's claim to their seats. It is shown to nobody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Token(u128);

impl Token {
    pub fn new() -> Token {
        Token(rand::random())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Token, ParseIntError> {
        u128::from_str_radix(text, 16).map(Token)
    }
}

impl TryFrom<String> for Token {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Token, ParseIntError> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        token.to_string()
    }
}

/// Where a player is, who is not at this computer's own devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Away {
    /// In the room, and looking at this screen.
    Phone,
    Computer,
}

impl Away {
    pub fn icon(self) -> &'static str {
        if self == Away::Phone { "phone" } else { "telegraph" }
    }

    pub fn key(self) -> &'static str {
        if self == Away::Phone { "away-phone" } else { "away-computer" }
    }
}

/// A phone, which has one seat, or a computer, which has any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub(super) token: Token,
    pub away: Away,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PhoneKeys {
    pub code: String,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FriendKeys {
    pub key: [u8; 32],
    pub password: [u8; 16],
    pub port: u16,
    /// As it was given out.
    pub address: Option<Address>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuestList {
    pub(super) seats: [Option<Visitor>; MAX_SEATS],
    /// The computers that have been let in, with a seat or to watch.
    pub(super) computers: Vec<Token>,
    /// Counts this party's games, so that nothing meant for one is taken for the next.
    pub(super) game: u32,
    /// Seconds for each choice.
    pub(super) clock: Option<u16>,
    pub(super) phones: Option<PhoneKeys>,
    pub(super) friends: Option<FriendKeys>,
}

impl GuestList {
    pub fn from_text(text: &str) -> Result<GuestList, Flaw> {
        tabletop::parse_ron(text)
    }

    pub(super) fn to_text(&self) -> String {
        ron::to_string(self).expect("a guest list always serialises") + "\n"
    }

    /// Nobody has been asked in.
    pub(super) fn is_unused(&self) -> bool {
        self.phones.is_none() && self.friends.is_none()
    }

    pub(super) fn seats_of(&self, visitor: Visitor) -> Vec<Seat> {
        Seat::all(MAX_SEATS).filter(|seat| self.seats[seat.index()] == Some(visitor)).collect()
    }

    pub(super) fn seats(&self, visitor: Visitor) -> bool {
        self.seats.contains(&Some(visitor))
    }
}

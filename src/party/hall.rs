//! What the phones' door and the computers' have in common: the guest list, what is going on, and the mail.

use std::time::Instant;

use serde_json::Value;
use tabletop::{GameName, Seat};
use wording::Phrase;

use super::{
    emote::Emote,
    guest_list::{Away, GuestList, Visitor},
    roll::{Roll, Wish},
};
use crate::ui::Character;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Stage {
    /// Between one screen and the next.
    #[default]
    Empty,
    Lobby(Roll),
    /// By seat.
    Table(Vec<(Phrase, Character)>),
    Over,
}

/// Of the last game to end. It is kept through the next, for a guest whose line was down.
pub(super) struct Replay {
    pub number: u32,
    pub game: GameName,
    pub text: String,
    pub ended: Instant,
    /// The players who have not said that they have it.
    pub owed_to: Vec<Visitor>,
}

/// What a visitor asks of the game under way.
pub(super) enum Errand {
    Press {
        ask: String,
        key: String,
    },
    /// A [`host::Request`] of whichever game it is.
    Request(Value),
    /// From the bot that has it.
    SeatBack,
}

/// Somebody who needs the big screen's leave.
#[derive(Clone, Debug, PartialEq)]
pub enum Knock {
    /// The phone shows its `number` too, so that a rival's cannot pass for it.
    Phone { seat: Seat, number: u64 },
    /// A computer on the same network, which has no invitation.
    Computer { name: String, number: u64 },
}

#[derive(Default)]
pub(super) struct Hall {
    pub list: GuestList,
    pub stage: Stage,
    pub replay: Option<Replay>,
    /// Each visitor's are granted in order, up to the first that is refused.
    pub wishes: Vec<(Visitor, Vec<Wish>)>,
    pub errands: Vec<(Visitor, Errand)>,
    pub emotes: Vec<(Seat, Emote)>,
    /// Rises whenever a page that is not a hand of cards may have changed.
    pub revision: u64,
    /// Counts the lines that have been opened.
    pub lines: u64,
    /// Somebody has pressed something since it was last cleared.
    pub stirred: bool,
}

impl Hall {
    pub fn set_stage(&mut self, stage: Stage) {
        if self.stage != stage {
            (self.stage, self.revision) = (stage, self.revision + 1);
        }
    }

    /// Books a place in the lobby, so that two who come at once are not promised the same one.
    pub fn book(&mut self, away: Away) -> bool {
        let Stage::Lobby(roll) = &mut self.stage else { return false };
        let room = &mut roll.room[away as usize];
        room.checked_sub(1).inspect(|&left| *room = left).is_some()
    }

    pub fn next_line(&mut self) -> u64 {
        self.lines += 1;
        self.lines
    }
}

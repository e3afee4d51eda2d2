//! One guest's line, and what it has been told outside the game's own feed.

use std::time::Instant;

use distant::Line;

use super::messages::{Hello, Sitting, Status, ToGuest, encode};
use crate::party::{
    guest_list::Visitor,
    hall::{Hall, Stage},
};

pub(super) struct Session {
    pub line: Line,
    pub number: u64,
    pub visitor: Visitor,
    /// Until the host has answered its knock.
    pub waiting: Option<Hello>,
    /// The hall's revision that it was last told of.
    pub revision: Option<u64>,
    pub status: Status,
    pub last_emote: Option<Instant>,
}

impl Session {
    /// `false` if it is too far behind. It then loses its line, and is told everything afresh on its next.
    pub fn tell(&self, message: &ToGuest) -> bool {
        self.line.send(encode(message))
    }

    pub fn replay(&self, hall: &Hall) -> Option<ToGuest> {
        let (replay, yours) = (hall.replay.as_ref()?, hall.list.seats_of(self.visitor));
        Some(ToGuest::Over(Sitting { number: replay.number, game: replay.game, yours }, replay.text.clone()))
    }

    pub fn bring_up_to_date(&mut self, hall: &Hall, status: &Status) -> bool {
        // Its seat may be booked, and the lobby has yet to say which it is.
        if hall.wishes.iter().any(|(wisher, _)| *wisher == self.visitor) {
            return true;
        }
        let stage = match &hall.stage {
            _ if self.revision == Some(hall.revision) => None,
            Stage::Lobby(roll) => Some(ToGuest::Lobby(roll.clone(), hall.list.seats_of(self.visitor))),
            Stage::Over => self.replay(hall),
            Stage::Empty | Stage::Table(_) => None,
        };
        let lines = (self.status != *status).then(|| ToGuest::Status(status.clone()));
        (self.revision, self.status) = (Some(hall.revision), status.clone());
        stage.iter().chain(&lines).all(|message| self.tell(message))
    }
}

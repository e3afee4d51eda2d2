//! A guest's client of the host, whose news goes down its line as it is.

use std::time::{Duration, Instant};

use host::{Client, Hosted, News, Request};
use serde_json::Value;
use tabletop::Seat;

use super::{
    door::FriendDoor,
    messages::{Sitting, ToGuest, pack},
};
use crate::party::guest_list::Visitor;

/// A new feed tells the whole game again, so a guest cannot have them as fast as it can call.
const LEAST_LIFE: Duration = Duration::from_secs(1);

pub(in crate::party) struct FarFeed<G: Hosted> {
    pub visitor: Visitor,
    /// `None` if it only keeps the seats of a guest who is away.
    line: Option<u64>,
    client: Client<G>,
    seats: Vec<Seat>,
    has_begun: bool,
    /// The question that the guest's screen has caught up with.
    shown: Option<u64>,
    began: Instant,
}

impl<G: Hosted> FarFeed<G> {
    pub fn new(visitor: Visitor, line: Option<u64>, client: Client<G>, seats: Vec<Seat>) -> FarFeed<G> {
        FarFeed { visitor, line, client, seats, has_begun: false, shown: None, began: Instant::now() }
    }

    /// A new line needs a new feed, which starts from the deal.
    pub fn serves(&self, seats: &[Seat], line: Option<u64>) -> bool {
        self.seats == seats
            && (line.is_none_or(|line| self.line == Some(line))
                || self.line.is_some() && self.began.elapsed() < LEAST_LIFE)
    }

    pub fn shows(&self, question: u64) -> bool {
        self.shown == Some(question)
    }

    /// The host refuses whatever is not this guest's to ask.
    pub fn pass_on(&mut self, request: Value) {
        match serde_json::from_value(request) {
            Ok(Request::Ready { question, ready }) => self.shown = ready.then_some(question),
            Ok(request) => self.client.send(request),
            Err(_) => {}
        }
    }

    pub fn forward(&mut self, door: Option<&mut FriendDoor>, number: u32) {
        let mut news = self.client.news();
        news.retain(|news| !matches!(news, News::Refused(_)));
        // The last news goes as the replay.
        let is_due = !news.is_empty() && !news.iter().any(|news| matches!(news, News::Ended(_)));
        let Some((door, line)) = door.zip(self.line).filter(|_| is_due) else { return };
        if std::mem::replace(&mut self.has_begun, true) {
            door.tell(line, &ToGuest::News(pack(&news)));
        } else {
            door.tell(line, &ToGuest::Table(Sitting { number, game: G::NAME, yours: self.seats.clone() }, pack(&news)));
        }
    }
}

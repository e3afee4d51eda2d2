//! One phone's line, and the page that it is due.

use phones::Line;
use tabletop::Seat;
use wording::{Language, t};

use super::{
    files, lobby, notices,
    page::{OwnWords, Screen, TableScreen, ToPhone},
    voice::Voice,
};
use crate::party::{
    guest_list::{Away, Token, Visitor},
    hall::{Hall, Stage},
};

pub(super) struct Session {
    pub line: Line,
    pub number: u64,
    pub language: Language,
    /// Until it has given the code or a seat's token: why not, if there is anything to say.
    pub barred: Option<Option<&'static str>>,
    pub visitor: Option<Visitor>,
    pub is_name_taken: bool,
    /// The seat that it has asked the big screen for.
    pub wanted: Option<Seat>,
    pub was_refused: bool,
    pub hand: Option<TableScreen>,
    /// The hall's revision that its page was made at. `None` if something of its own has changed.
    pub revision: Option<u64>,
    pub sent: String,
}

/// A phone cannot ask for a seat that is at another computer.
pub(super) fn on_offer(hall: &Hall) -> impl Iterator<Item = Seat> {
    let seats = if let Stage::Table(places) = &hall.stage { places.len() } else { 0 };
    Seat::all(seats).filter(|seat| hall.list.seats[seat.index()].is_none_or(|visitor| visitor.away == Away::Phone))
}

impl Session {
    pub fn voice(&self) -> Voice {
        Voice::new(self.language, Vec::new())
    }

    pub fn give_token(&mut self) -> Visitor {
        let token = Token::new();
        self.line.send(&json(&ToPhone::Token { token: token.to_string() }));
        *self.visitor.insert(Visitor { token, away: Away::Phone })
    }

    /// `None` while its page is being made.
    pub fn screen(&self, hall: &Hall) -> Option<Screen> {
        let (voice, seat) = (&self.voice(), self.visitor.and_then(|one| hall.list.seats_of(one).first().copied()));
        if let Some(problem) = self.barred {
            return Some(notices::code(voice, problem));
        }
        Some(Screen::Table(match (&hall.stage, seat.and(self.hand.as_ref())) {
            (Stage::Lobby(roll), _) if seat.is_some() || roll.room_for(Away::Phone) > 0 => {
                return Some(Screen::Lobby(lobby::screen(voice, roll, seat, self.is_name_taken)));
            }
            (Stage::Lobby(_), _) => notices::notice(voice, "phone-full"),
            (_, Some(hand)) => hand.clone(),
            (Stage::Over, _) => notices::notice(voice, "phone-over"),
            (Stage::Table(_), _) if self.wanted.is_some() => notices::asking(voice, self.number),
            (Stage::Table(places), _) if seat.is_none() => {
                notices::seats(voice, on_offer(hall).map(|seat| (seat, &places[seat.index()])), self.was_refused)
            }
            (Stage::Table(_) | Stage::Empty, _) => return None,
        }))
    }

    /// `false` if the phone is too far behind. It then loses its line, and gets the whole page on its next.
    pub fn show(&mut self, screen: &Screen) -> bool {
        let voice = self.voice();
        let say = |key: &'static str| voice.say(t!(key));
        let words = Box::new(OwnWords {
            reconnecting: say("phone-reconnecting"),
            lost: say("phone-lost"),
            replaced: say("phone-replaced"),
            play_here: say("phone-play-here"),
            cancel: say("put-back"),
            hand: say("phone-hand"),
            train: say("phone-train"),
            clock: say("turn-clock"),
        });
        let (release, language) = (files::RELEASE.as_str(), self.language.code());
        let text = json(&ToPhone::Page { release, language, title: say("game-colt"), words, screen });
        std::mem::replace(&mut self.sent, text) == self.sent || self.line.send(&self.sent)
    }
}

fn json(message: &ToPhone) -> String {
    serde_json::to_string(message).expect("a page always serialises")
}

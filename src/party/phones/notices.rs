//! The pages of a phone that has no seat.

use tabletop::Seat;
use wording::{Phrase, t};

use super::{
    page::{Offer, Screen, TableScreen},
    voice::Voice,
};
use crate::ui::Character;

pub(super) const SEATS: &str = "seats";

pub(super) fn code(voice: &Voice, problem: Option<&'static str>) -> Screen {
    let [headline, label, button] = ["phone-code", "phone-code-label", "go-on"].map(|key| voice.say(t!(key)));
    Screen::Code { headline, label, button, problem: problem.map(|key| voice.say(t!(key))) }
}

/// The message of this name, and the one that explains it.
pub(super) fn notice(voice: &Voice, key: &'static str) -> TableScreen {
    let (headline, details) = (voice.say(t!(key)), vec![voice.say(t!(format!("{key}-about")))]);
    TableScreen { ask: key.to_owned(), headline, details, ..TableScreen::default() }
}

pub(super) fn asking(voice: &Voice, number: u64) -> TableScreen {
    let headline = voice.say(t!("phone-number", number = number.to_string()));
    TableScreen { headline, progress: voice.say(t!("phone-asking")), ..notice(voice, "phone-asking") }
}

/// The seats that it could ask the big screen for.
pub(super) fn seats<'a>(
    voice: &Voice,
    seats: impl Iterator<Item = (Seat, &'a (Phrase, Character))>,
    was_refused: bool,
) -> TableScreen {
    let offer = |(seat, (name, character)): (Seat, &(Phrase, Character))| Offer {
        character: Some(voice.portrait(character)),
        ways: vec![voice.way(&seat.index().to_string(), t!("phone-ask-seat"))],
        ..Offer::new(seat.index().to_string(), voice.say(name.clone()))
    };
    let mut screen = notice(voice, "phone-begun");
    screen.details.extend(was_refused.then(|| voice.say(t!("phone-refused"))));
    TableScreen { ask: SEATS.to_owned(), buttons: seats.map(offer).collect(), ..screen }
}

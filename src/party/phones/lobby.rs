//! A phone in the lobby: a name, a bandit, and Ready.

use colt_rules::Bandit;
use malpaso_rules::Side;
use tabletop::{GameName, Seat};
use wording::{colt, names, t};

use super::{
    page::{Gallery, LobbyScreen, Portrait, Poster},
    voice::Voice,
};
use crate::{
    party::roll::{Roll, Wish},
    settings::SeatPlan,
    ui::Character,
};

pub(super) const ASK: &str = "lobby";
const READY: &str = "ready";
const NOT_READY: &str = "not-ready";
pub(super) const LEAVE: &str = "leave";

/// What a press asks of the lobby, for a phone that has its seat.
pub(super) fn wishes(key: &str, name: Option<String>) -> Vec<Wish> {
    let pick = key.split_once('-').and_then(|(slot, bandit)| {
        let bandit = Bandit::ALL.into_iter().find(|known| known.name() == bandit);
        Some(Wish::Pick { player: 0, slot: slot.parse().ok()?, bandit })
    });
    let named = name.map(|name| Wish::Name { player: 0, name });
    match key {
        LEAVE => vec![Wish::Stand { player: 0 }],
        NOT_READY => vec![Wish::Ready(false)],
        // A name that is refused keeps its player from being ready, but not from picking.
        READY => named.into_iter().chain([Wish::Ready(true)]).collect(),
        _ => pick.into_iter().chain(named).collect(),
    }
}

/// A phone takes its seat with its first press, so that a camera's preview of the page takes none.
pub(super) fn screen(voice: &Voice, roll: &Roll, seat: Option<Seat>, is_name_taken: bool) -> LobbyScreen {
    let own = seat.map(|seat| &roll.seats[seat.index()]);
    let ready = own.is_some_and(|own| own.ready == Some(true));
    let galleries = match roll.game {
        GameName::Colt => (0..roll.slots()).map(|slot| bandits(voice, roll, seat, slot, ready)).collect(),
        GameName::Malpaso => seat.or(roll.next).map(|seat| side(voice, seat)).into_iter().collect(),
    };
    LobbyScreen {
        ask: ASK,
        headline: voice.say(match roll.game {
            _ if ready => t!("phone-ready"),
            GameName::Colt => t!("phone-welcome"),
            GameName::Malpaso => names::game(roll.game),
        }),
        name_label: voice.say(t!("name-title")),
        name: own.map(|own| own.plan.name.clone()).unwrap_or_default(),
        name_length: SeatPlan::NAME_LENGTH,
        problem: is_name_taken.then(|| voice.say(t!("name-taken"))),
        galleries,
        ready,
        onward: if ready { voice.way(NOT_READY, t!("change-mind")) } else { voice.way(READY, t!("ready")) },
        tools: own.map(|_| voice.way(LEAVE, t!("leave-seat"))).into_iter().collect(),
    }
}

fn bandits(voice: &Voice, roll: &Roll, seat: Option<Seat>, slot: usize, ready: bool) -> Gallery {
    let own = seat.and_then(|seat| roll.seats[seat.index()].plan.bandits[slot]);
    let poster = |bandit: Option<Bandit>| {
        let is_taken = bandit.is_some() && roll.seats.iter().any(|seat| seat.plan.bandits.contains(&bandit));
        let stranger = || Portrait {
            name: voice.say(t!("random-bandit")),
            portrait: "ui/stranger".to_owned(),
            ..voice.portrait(&Character::of(Vec::new()))
        };
        Poster {
            key: (!ready && (!is_taken || own == bandit))
                .then(|| format!("{slot}-{}", bandit.map_or("", Bandit::name))),
            character: bandit.map_or_else(stranger, |bandit| voice.portrait(&Character::bandit(bandit))),
            about: voice
                .say(bandit.map_or(t!("random-bandit-about"), |bandit| colt::power(bandit, roll.options.powers))),
            picked: own == bandit,
        }
    };
    Gallery {
        title: voice.say(t!(if slot == 0 { "phone-bandit" } else { "phone-partner" })),
        posters: Bandit::ALL.map(Some).into_iter().chain([None]).map(poster).collect(),
    }
}

fn side(voice: &Voice, seat: Seat) -> Gallery {
    let character = Character::side(Side::BOTH[seat.index()]);
    let about = voice.say(t!(format!("{}-about", character.ids[0])));
    let poster = Poster { key: None, character: voice.portrait(&character), about, picked: true };
    Gallery { title: voice.say(t!("phone-side")), posters: vec![poster] }
}

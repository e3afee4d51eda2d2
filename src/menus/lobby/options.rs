//! The lobby's options, in two rows.

use bevy_egui::egui::Rect;
use colt_rules::Decks;
use tabletop::{GameName, MAX_SEATS};
use wording::{Phrase, t};

use super::{seating::Lobby, secrets};
use crate::ui::{Canvas, Layout, REST, size::*};

/// Steppers keep Left and Right for themselves, so they stand in a column of their own.
const STEPPERS_WIDTH: f32 = 360.0;
const SECRETS_WIDTH: f32 = 310.0;
/// At the end of Malpaso's row, for the way to its lessons.
pub(super) const LESSONS_WIDTH: f32 = 408.0;

/// Returns the explanation of the option that has the focus.
pub(super) fn show(ui: &mut Canvas, lobby: &mut Lobby, room: Rect) -> Option<Phrase> {
    let focused = match lobby.game {
        GameName::Colt => colt_options(ui, lobby, room),
        GameName::Malpaso => malpaso_options(ui, lobby, room),
    };
    focused.map(|key| t!(format!("{key}-about")))
}

/// The options in words, for a guest who cannot change them.
pub(super) fn summary(lobby: &Lobby) -> Phrase {
    let (options, memory) = (lobby.plan.options, lobby.plan.memory_rules);
    let ticks = [
        ("option-powers", options.powers),
        ("option-events", options.events),
        ("option-gunslinger", options.gunslinger),
        ("option-memory", memory),
    ];
    let decks = Phrase::list([t!("decks"), t!(decks_key(options.decks))], ": ");
    let all = [decks].into_iter().chain(ticks.into_iter().filter(|&(_, is_on)| is_on).map(|(key, _)| t!(key)));
    if lobby.game == GameName::Colt { Phrase::list(all, " · ") } else { t!("malpaso-about") }
}

fn two_rows(column: Rect) -> [Rect; 2] {
    column.rows([REST, REST], GAP)
}

fn decks_key(decks: Decks) -> &'static str {
    match decks {
        Decks::Standard => "decks-standard",
        Decks::Expert => "decks-expert",
        Decks::Gangs => "decks-gangs",
    }
}

fn colt_options(ui: &mut Canvas, lobby: &mut Lobby, room: Rect) -> Option<&'static str> {
    let [steppers, mut ticks] = room.columns([STEPPERS_WIDTH, REST], GAP);
    let [players, decks] = two_rows(steppers);
    let mut seats = lobby.seats().len();
    // A stray press must not send away somebody who has sat down elsewhere.
    let counts: Vec<_> =
        (2..=MAX_SEATS).filter(|&count| (count..seats).all(|seat| lobby.far(seat).is_none())).collect();
    ui.choose(players, "players", &mut seats, &counts, Phrase::from);
    if seats != lobby.seats().len() {
        lobby.resize(seats);
    }
    let offered = lobby.plan.decks_on_offer();
    let touch = ui.choose(decks, "decks", &mut lobby.plan.options.decks, offered, |decks| t!(decks_key(decks)));
    let mut focused = touch.focused.then_some(decks_key(lobby.plan.options.decks));
    lobby.plan.mend();

    if lobby.has_choice_of_secrets() {
        let [rest, column] = ticks.columns([REST, SECRETS_WIDTH], GAP);
        focused = secrets::choice(ui, lobby, two_rows(column)).or(focused);
        ticks = rest;
    }
    let plan = &mut lobby.plan;
    let values = [
        ("option-powers", &mut plan.options.powers),
        ("option-events", &mut plan.options.events),
        ("option-gunslinger", &mut plan.options.gunslinger),
        ("option-memory", &mut plan.memory_rules),
    ];
    for (rect, (key, value)) in ticks.columns([REST, REST], GAP).into_iter().flat_map(two_rows).zip(values) {
        focused = ui.tick_box(rect, key, value).focused.then_some(key).or(focused);
    }
    focused
}

fn malpaso_options(ui: &mut Canvas, lobby: &mut Lobby, room: Rect) -> Option<&'static str> {
    let [swap, guided, _] = room.columns([REST, REST, 0.0], GAP);
    if ui.button(swap, "swap-sides") {
        lobby.plan.malpaso.swap(0, 1);
        lobby.claims.swap(0, 1);
    }
    ui.tick_box(guided, "option-guided", &mut lobby.guided).focused.then_some("option-guided")
}

//! Under each poster: who has the seat, their name, and whether they are ready.

use bevy_egui::egui::{Rect, vec2};
use tabletop::{Bot, GameName, Sitter, Temper};
use wording::{Phrase, names, t};

use super::seating::{Claim, Lobby};
use crate::{
    menus::naming::Naming,
    party::Away,
    ui::{Canvas, Layout, REST, Style, cycled, size::*},
};

const ROW: f32 = 34.0;
pub(super) const HEIGHT: f32 = ROW + TIGHT + BUTTON;
const WIDEST: f32 = 260.0;

/// Returns the dialog for a name, if it was asked for. `help` gets the meaning of a bot's focused level or temper.
pub(super) fn show(
    ui: &mut Canvas,
    lobby: &mut Lobby,
    seat: usize,
    room: Rect,
    (help, doors): (&mut Option<Phrase>, &[Away]),
) -> Option<Naming> {
    let room = room.middle((room.width() - GAP).min(WIDEST), REST);
    let [first, second] = room.rows([ROW, REST], TIGHT);
    let focused = choose_sitter(ui, lobby, seat, first, doors);
    if let Sitter::Bot(bot) = lobby.seats()[seat].sitter {
        let about = t!(format!("bot-{bot}-about"));
        if lobby.game == GameName::Malpaso {
            ui.write(second, Style::BODY.centre().outlined(), about);
            return None;
        }
        let temper = &mut lobby.seats_mut()[seat].temper;
        let (touch, step) = ui.stepper(("temper", seat), second.middle(REST, ROW), None, names::temper(*temper));
        *temper = cycled(Temper::ALL, *temper, step);
        *help = help.take().or(focused.then_some(about)).or(touch.focused.then(|| names::temper_about(*temper)));
        return None;
    }
    let (guest, mut field) = (lobby.guest(seat), second.middle(REST, ROW));
    if lobby.away(seat).is_some() {
        ui.write(field, Style::BOLD.size(20.0).centre().outlined().may_cut(), lobby.seats()[seat].name.clone());
        return None;
    }
    ui.zone(guest.map(|guest| guest.device));
    if guest.is_some() {
        let [name, ready] = field.columns([REST, BUTTON], ROUND);
        field = name;
        if ui.icon_button(("ready", seat), ready, "check", false).pressed.is_some() {
            lobby.toggle_ready(seat);
        }
        if lobby.game == GameName::Malpaso {
            ui.prefer_last();
        }
    }
    name_field(ui, lobby, seat, field)
}

pub(super) fn name_field(ui: &mut Canvas, lobby: &Lobby, seat: usize, field: Rect) -> Option<Naming> {
    let (touch, ink) = ui.plate(("name", seat), field);
    ui.zone(None);
    let name = &lobby.seats()[seat].name;
    let label = if name.is_empty() { t!("add-name") } else { name.clone().into() };
    ui.write(field.shrink2(vec2(TIGHT, 0.0)), Style::BOLD.centre().colour(ink).may_cut(), label);
    touch.pressed.map(|device| Naming::name(seat, name, lobby.names_taken(ui, seat), device))
}

/// A seat can be kept for a visitor by any of the `doors` that are open. Returns whether it has the focus.
fn choose_sitter(ui: &mut Canvas, lobby: &mut Lobby, seat: usize, rect: Rect, doors: &[Away]) -> bool {
    let (sitter, away) = (lobby.seats()[seat].sitter, lobby.away(seat));
    let (touch, step) =
        ui.stepper(("who", seat), rect, None, away.map_or(names::sitter(sitter), |away| t!(away.key())));
    if step != 0 {
        let people = [None].into_iter().chain(doors.iter().copied().map(Some)).map(|away| (Sitter::Human, away));
        let sitters: Vec<_> = people.chain(Bot::LEVELS.map(|bot| (Sitter::Bot(bot), None))).collect();
        let (next, away) = cycled(&sitters, (sitter, away), step);
        lobby.leave(seat);
        lobby.seats_mut()[seat].sitter = next;
        lobby.claims[seat] = away.map_or(if next == Sitter::Human { Claim::Host } else { Claim::Free }, Claim::Awaited);
    }
    touch.focused
}

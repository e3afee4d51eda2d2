//! Under each poster: who has the seat, their name, and whether they are ready.

use bevy_egui::egui::{Rect, vec2};
use tabletop::{Bot, GameName, Sitter};
use wording::{names, t};

use super::seating::{Claim, Lobby};
use crate::{
    menus::naming::Naming,
    ui::{Canvas, Layout, REST, Style, cycled, size::*},
};

const ROW: f32 = 34.0;
pub(super) const HEIGHT: f32 = ROW + TIGHT + BUTTON;
const WIDEST: f32 = 260.0;

/// Returns the dialog for a name, if it was asked for.
pub(super) fn show(ui: &mut Canvas, lobby: &mut Lobby, seat: usize, room: Rect) -> Option<Naming> {
    let room = room.middle((room.width() - GAP).min(WIDEST), REST);
    let [first, second] = room.rows([ROW, REST], TIGHT);
    choose_sitter(ui, lobby, seat, first);
    if let Sitter::Bot(bot) = lobby.seats()[seat].sitter {
        ui.write(second, Style::BODY.centre().outlined(), t!(format!("bot-{bot}-about")));
        return None;
    }
    let (guest, mut field) = (lobby.guest(seat), second.middle(REST, ROW));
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
    let (touch, ink) = ui.plate(("name", seat), field);
    ui.zone(None);
    let name = &lobby.seats()[seat].name;
    let label = if name.is_empty() { t!("add-name") } else { name.clone().into() };
    ui.write(field.shrink2(vec2(TIGHT, 0.0)), Style::BOLD.centre().colour(ink).may_cut(), label);
    touch.pressed.map(|device| Naming::name(seat, name, lobby.names_taken(ui, seat), device))
}

fn choose_sitter(ui: &mut Canvas, lobby: &mut Lobby, seat: usize, rect: Rect) {
    let sitter = lobby.seats()[seat].sitter;
    let step = ui.stepper(("who", seat), rect, None, names::sitter(sitter)).1;
    if step != 0 {
        let sitters: Vec<_> = [Sitter::Human].into_iter().chain(Bot::LEVELS.map(Sitter::Bot)).collect();
        let next = cycled(&sitters, sitter, step);
        lobby.seats_mut()[seat].sitter = next;
        lobby.claims[seat] = if next == Sitter::Human { Claim::Host } else { Claim::Free };
    }
}

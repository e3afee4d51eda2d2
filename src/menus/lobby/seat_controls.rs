//! Under each poster: who has the seat, their name, and whether they are ready.

use bevy_egui::egui::{Rect, vec2};
use tabletop::{Bot, GameName, Sitter, Temper};
use wording::{Phrase, names, t};

use super::seating::{Claim, Lobby};
use crate::{
    menus::naming::Naming,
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
    help: &mut Option<Phrase>,
) -> Option<Naming> {
    let room = room.middle((room.width() - GAP).min(WIDEST), REST);
    let [first, second] = room.rows([ROW, REST], TIGHT);
    let focused = choose_sitter(ui, lobby, seat, first);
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

/// Returns whether it has the focus.
fn choose_sitter(ui: &mut Canvas, lobby: &mut Lobby, seat: usize, rect: Rect) -> bool {
    let sitter = lobby.seats()[seat].sitter;
    let (touch, step) = ui.stepper(("who", seat), rect, None, names::sitter(sitter));
    if step != 0 {
        let sitters: Vec<_> = [Sitter::Human].into_iter().chain(Bot::LEVELS.map(Sitter::Bot)).collect();
        let next = cycled(&sitters, sitter, step);
        lobby.seats_mut()[seat].sitter = next;
        lobby.claims[seat] = if next == Sitter::Human { Claim::Host } else { Claim::Free };
    }
    touch.focused
}

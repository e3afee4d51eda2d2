//! The lobby's ways in for phones and for friends.

use bevy_egui::egui::{Color32, Rect, vec2};
use tabletop::GameName;
use wording::{Phrase, t};

use super::{poster, seating::Lobby};
use crate::{
    menus::{
        company::{code::scannable, doors::Doors},
        menu::Menu,
    },
    party::{Away, Party},
    settings::Settings,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

pub(super) const WIDTH: f32 = 440.0;

/// The first press for phones hangs their code on the wall, and needs no dialog.
pub(super) fn buttons(
    ui: &mut Canvas,
    room: Rect,
    doors: &mut Doors,
    settings: &Settings,
) -> (Option<Menu>, Option<Phrase>) {
    let (mut menu, mut help) = (None, None);
    for (rect, (away, key)) in
        room.columns([REST, REST], GAP).into_iter().zip([(Away::Phone, "phones"), (Away::Computer, "invite")])
    {
        let (is_open, (touch, ink)) = (doors.party.is_open(away), ui.plate(key, rect));
        let [icon, label] = rect.shrink2(vec2(GAP, 0.0)).columns([ICON + TIGHT, REST], TIGHT);
        if is_open {
            ui.badge(away.icon(), icon.center(), HEADING - TIGHT, GREEN);
        } else {
            ui.icon(away.icon(), icon.center(), ICON, ink);
        }
        ui.write(label, Style::BOLD.size(19.0).centre().colour(ink), t!(key));
        help = help.or(touch.focused.then(|| t!(format!("{key}-about"))));
        menu = menu.or(touch.pressed.and_then(|_| match away {
            Away::Computer => Some(Menu::Invitation(false)),
            Away::Phone if is_open => Some(Menu::Phones),
            Away::Phone => doors.open(away, settings).err().map(Menu::network_trouble),
        }));
    }
    (menu, help)
}

/// Which column has the code: one of its own while there is room, or else the seat that a phone would get last.
pub(super) fn place_of_code(lobby: &Lobby, party: &Party) -> Option<usize> {
    let (seats, places) = (lobby.seats().len(), lobby.places_for(Away::Phone));
    let last = places.last().copied().filter(|_| party.is_open(Away::Phone))?;
    Some(if seats < lobby.most_seats() || lobby.game == GameName::Malpaso { seats } else { last })
}

pub(super) fn code_poster(ui: &mut Canvas, paper: Rect, address: &str) {
    ui.shadow(paper.shrink(ROUND), 12);
    ui.turned("ui/poster", paper, 0.0, Color32::WHITE);
    let [heading, code, letters, words] = poster::printed(ui, paper).rows([HEADING, REST, HEADING, 3.0 * ICON], 0.0);
    ui.write(heading, Style::TITLE.centre().colour(INK), t!("phones-poster"));
    scannable(ui, code.expand2(vec2(GAP, 0.0)), address);
    let code = address.rsplit('/').next().unwrap_or_default().to_owned();
    ui.write(letters, Style::BOLD.size(26.0).centre().colour(RED), code);
    ui.write(words, Style::BODY.centre().colour(INK), t!("phones-poster-about"));
}

/// In place of the usual outlook, while phones are expected.
pub(super) fn outlook(party: &Party) -> Option<Phrase> {
    let address = party.phones_address()?.replace("http://", "");
    let second = t!(if party.phones_seem_blocked() { "phones-blocked" } else { "phones-private" });
    Some(Phrase::list([t!("phones-address", address = address), second], "\n"))
}

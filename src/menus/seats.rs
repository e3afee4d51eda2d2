//! Handing seats between people, pads and bots in the middle of a game.

use bevy_egui::egui::vec2;
use tabletop::{Bot, Seat, Sitter};

use super::{Next, sitter_name};
use crate::{
    input::{Device, Input},
    overlay::{Canvas, Style, cycled, rows, theme::*, within},
    t,
    table::Session,
};

pub(super) fn show(ui: &mut Canvas, session: &mut Session) -> Next {
    let room = ui.dialog(900.0, 220.0 + session.chairs.len() as f32 * 58.0, t!("seats"));
    ui.write(within(room, 0.0, 0.0, room.width(), 44.0), Style::BODY.centre().colour(FADED), t!("seats-help"));
    for (row, seat) in rows(within(room, 0.0, 54.0, room.width(), 48.0), 10.0).zip(session.seats()) {
        let character = &session.characters[seat.index()];
        ui.portrait(&character.portrait, row.left_center() + vec2(24.0, 0.0), 48.0, character.colour);
        ui.write(within(row, 60.0, 0.0, 250.0, 48.0), Style::BOLD.size(20.0), seat);
        let sitter = session.chair(seat).player.sitter;
        let icon = session
            .chair(seat)
            .device
            .map_or("bot", |device| if device == Device::Keyboard { "keyboard" } else { "pad" });
        ui.icon(icon, row.left_center() + vec2(330.0, 0.0), 30.0, BRASS);
        let step = ui.stepper(("sitter", seat), within(row, 360.0, 2.0, 220.0, 44.0), None, sitter_name(sitter)).1;
        if step != 0 {
            session.seat_bot(
                seat,
                if let Sitter::Bot(bot) = sitter { cycled(&Bot::LEVELS, bot, step) } else { Bot::Outlaw },
            );
        }
        if let Some(device) = ui.labelled(("take", seat), within(row, 594.0, 2.0, 234.0, 44.0), t!("take-seat")) {
            session.seat_human(seat, device);
        }
    }
    let back = ui.back_button(room);
    ui.prefer_last();
    Next::back_if(back)
}

/// There is no way back from this but to fill the seat, or to plug its pad in again.
pub(super) fn claim(ui: &mut Canvas, session: &mut Session, input: &Input, seat: Seat) -> Next {
    let had = session.chair(seat).device;
    let room = ui.dialog(720.0, 420.0, t!(if had.is_some() { "pad-lost" } else { "claim-title" }));
    let character = &session.characters[seat.index()];
    ui.portrait(&character.portrait, room.left_top() + vec2(70.0, 64.0), 124.0, character.colour);
    ui.write(
        within(room, 156.0, 0.0, room.width() - 156.0, 130.0),
        Style::BODY.size(22.0),
        t!(if had.is_some() { "pad-lost-text" } else { "claim-text" }, who = seat),
    );
    let mut filled = had.is_some_and(|device| input.is_connected(device));
    for (rect, key) in rows(within(room, 120.0, 148.0, room.width() - 240.0, 44.0), 10.0).zip([
        "take-seat",
        "share-device",
        "hand-to-bot",
    ]) {
        let Some(device) = ui.labelled((key, seat), rect, t!(key)) else { continue };
        let in_use = session.humans().any(|other| session.chair(other).device == Some(device));
        match key {
            // Somebody who was only hurrying the animation must not end up with two seats.
            "take-seat" if in_use && device != Device::Keyboard => {
                ui.sound("refuse");
                continue;
            }
            "hand-to-bot" => session.seat_bot(seat, Bot::Outlaw),
            _ => session.seat_human(seat, device),
        }
        filled = true;
    }
    Next::back_if(filled)
}

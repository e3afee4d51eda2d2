//! Handing seats between people, pads and bots in the middle of a game.

use host::Purpose;
use tabletop::{Bot, Seat, Sitter};
use wording::{names, t};

use super::menu::{Menu, Next};
use crate::{
    input::Device,
    party::Away,
    table::{Presence, Requests, Seats, TableRequest},
    ui::{Canvas, Layout, REST, Style, cycled, size::*, theme::*},
};

const WIDTH: f32 = 828.0;
const ROW: f32 = 48.0;
const CLAIM: (f32, f32) = (720.0, 430.0);
const CLAIM_PORTRAIT: f32 = 128.0;
const CLAIM_BUTTON_WIDTH: f32 = 408.0;

#[derive(Clone, Copy)]
enum Filling {
    Take,
    Share,
    Bot,
}

const FILLINGS: [(Filling, &str); 3] =
    [(Filling::Take, "take-seat"), (Filling::Share, "share-device"), (Filling::Bot, "hand-to-bot")];

pub(super) fn show(ui: &mut Canvas, seats: &Seats, presence: &Presence, requests: &mut Requests) -> Next {
    let list_height = seats.chairs.len() as f32 * (ROW + GAP);
    let room = ui.dialog_round(WIDTH, list_height + 2.0 * (BUTTON + GAP), t!("seats"));
    let [help, list] = room.rows([BUTTON, list_height], GAP);
    ui.write(help, Style::BODY.centre().colour(FADED), t!("seats-help"));
    for (row, seat) in list.lines(ROW, GAP).zip(seats.all()) {
        let chair = seats.chair(seat);
        let [face, name, device, stepper, take] = row.columns([ROW, REST, ROW, BUTTON_WIDTH, BUTTON_WIDTH], GAP);
        ui.character(&chair.character, face);
        ui.write(name, Style::BOLD.size(20.0), seat);
        ui.icon(chair.icon(), device.center(), HEADING, if presence.is_absent(seat) { EDGE } else { BRASS });
        let sitter = chair.player.sitter;
        let word = match chair.away.filter(|_| chair.is_human()) {
            Some(_) if presence.is_absent(seat) => t!("seat-absent"),
            away => away.map_or(names::sitter(sitter), |away| t!(away.key())),
        };
        let step = ui.stepper(("sitter", seat), stepper.middle(REST, BUTTON), None, word).1;
        // A player who is elsewhere has no device to press with, so the arrows lead back to them.
        let sitters: Vec<_> =
            chair.away.map(|_| Sitter::Human).into_iter().chain(Bot::LEVELS.map(Sitter::Bot)).collect();
        requests.write_batch((step != 0).then(|| match cycled(&sitters, sitter, step) {
            _ if chair.is_human() => TableRequest::SeatBot(seat, Bot::Outlaw),
            Sitter::Bot(bot) => TableRequest::SeatBot(seat, bot),
            Sitter::Human => TableRequest::GiveBack(seat),
        }));
        // A friend's seat is only ever lent, since they could not ask for it back.
        let is_to_be_had = chair.away != Some(Away::Computer);
        let taker =
            is_to_be_had.then(|| ui.labelled(("take", seat), take.middle(REST, BUTTON), t!("take-seat"))).flatten();
        requests.write_batch(taker.map(|device| TableRequest::SeatPerson(seat, device)));
    }
    let [left, _, right] = room.foot(BUTTON).columns([REST, BUTTON_WIDTH, REST], MARGIN);
    let phones = presence.is_hosting && ui.button(left, "phones");
    let invitation = presence.is_hosting && presence.has_hearers && ui.button(right, "invite");
    let back = ui.back_button(room);
    ui.prefer_last();
    let opened = phones.then_some(Menu::Phones).or(invitation.then_some(Menu::Invitation(false)));
    opened.map_or(Next::back_if(back), Next::Open)
}

/// There is no way back from this: it closes once the seat is filled, or its pad is plugged in again.
pub(super) fn claim(ui: &mut Canvas, seats: &Seats, seat: Seat, is_guest: bool, requests: &mut Requests) -> Next {
    let chair = seats.chair(seat);
    let (title, text) =
        if chair.device.is_some() { ("pad-lost", "pad-lost-text") } else { ("claim-title", "claim-text") };
    let [who, buttons] = ui.dialog(CLAIM.0, CLAIM.1, t!(title)).rows([CLAIM_PORTRAIT, REST], MARGIN);
    let [face, words] = who.columns([CLAIM_PORTRAIT, REST], MARGIN);
    ui.character(&chair.character, face);
    ui.write(words, Style::BODY.size(22.0), t!(text, who = seat));
    // No bot plays a mission in the player's place, and only a host seats one.
    let fillings = FILLINGS
        .into_iter()
        .filter(|(filling, _)| seats.purpose != Purpose::Mission && !is_guest || !matches!(filling, Filling::Bot));
    for (rect, (filling, key)) in buttons.middle(CLAIM_BUTTON_WIDTH, REST).lines(BUTTON, GAP).zip(fillings) {
        let Some(device) = ui.labelled((key, seat), rect, t!(key)) else { continue };
        let in_use = seats.humans().any(|other| seats.chair(other).device == Some(device));
        match filling {
            // Somebody who was only hurrying the animation must not end up with two seats.
            Filling::Take if in_use && device != Device::Keyboard => ui.sound("refuse"),
            Filling::Take | Filling::Share => _ = requests.write(TableRequest::SeatPerson(seat, device)),
            Filling::Bot => _ = requests.write(TableRequest::SeatBot(seat, Bot::Outlaw)),
        }
    }
    Next::Stay
}

//! The top row of a plate: a name, and who plays it. A bot has a star for each level.

use bevy_egui::egui::Rect;
use colt_rules::Colt;
use tabletop::{Bot, Seat, Sitter, Temper};
use wording::{Phrase, names, t};

use super::plate_loot::Inks;
use crate::{
    party::Away,
    table::{Seats, Shown},
    ui::{Canvas, Layout, REST, Style, size::*},
};

const NAME: Style = Style::BOLD.size(18.0).may_cut();
const SIGN: f32 = 18.0;
const STAR: f32 = 11.0;

/// What says who plays a seat, from the fullest.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Both,
    Word,
    Signs,
}

fn word(seats: &Seats, seat: Seat) -> Phrase {
    let own = seats.chair(seat).is_human() && seats.lone() == Some(seat) && !seats.is_replay();
    match seats.temper(seat) {
        _ if own => t!("you"),
        // The stars still tell the level.
        Some(temper) => names::temper(temper),
        None => match seats.chair(seat).away.filter(|_| seats.chair(seat).is_human()) {
            Some(away) => t!(away.key()),
            None => names::sitter(seats.chair(seat).player.sitter),
        },
    }
}

fn icon(seats: &Seats, seat: Seat) -> &'static str {
    match seats.temper(seat) {
        _ if seats.chair(seat).is_human() => seats.chair(seat).away.map_or("human", Away::icon),
        Some(Temper::TriggerHappy) => "fire",
        Some(Temper::Greedy) => "rob",
        Some(Temper::Vengeful) => "skull",
        Some(Temper::Cautious) => "shield",
        _ => "bot",
    }
}

fn stars(sitter: Sitter) -> usize {
    Bot::LEVELS.iter().position(|&level| sitter == Sitter::Bot(level)).map_or(0, |index| index + 1)
}

/// Of the word, the sign and the stars.
fn widths(ui: &mut Canvas, seats: &Seats, seat: Seat, form: Form) -> [f32; 3] {
    let word = ui.measure(&word(seats, seat), Style::BODY, f32::INFINITY).x.ceil() + 1.0;
    let stars = STAR * stars(seats.chair(seat).player.sitter) as f32;
    match form {
        Form::Both => [word + TIGHT, SIGN, stars],
        Form::Word => [word, 0.0, 0.0],
        Form::Signs => [0.0, SIGN, stars],
    }
}

pub fn show(ui: &mut Canvas, shown: &Shown<Colt>, seat: Seat, row: Rect, inks: Inks) {
    let (seats, sitter) = (&*shown.seats, shown.seats.chair(seat).player.sitter);
    let mut fits = |form, seat: Seat| {
        let name = ui.measure(&seat.into(), NAME, f32::INFINITY).x;
        name + TIGHT + widths(ui, seats, seat, form).iter().sum::<f32>() <= row.width()
    };
    // All bots take one form, so that their levels can be compared.
    let alike = seats.all().filter(|&other| seats.chair(other).is_human() == (sitter == Sitter::Human));
    let tempered = alike.clone().any(|seat| seats.temper(seat).is_some());
    let fullest = [Form::Both, Form::Word]
        .into_iter()
        .take(if tempered { 1 } else { 2 })
        .find(|&form| alike.clone().all(|seat| fits(form, seat)));
    let form = fullest.unwrap_or(Form::Signs);
    let [said, sign, rank] = widths(ui, seats, seat, form);
    let [name, said, sign, rank] = row.columns([REST, said, sign, rank], 0.0);
    ui.write(name, NAME.colour(inks.text), seat);
    if form != Form::Signs {
        ui.write(said, Style::BODY.colour(inks.faint), word(seats, seat));
    }
    if form != Form::Word {
        ui.icon(icon(seats, seat), sign.center(), SIGN, inks.faint);
        for star in rank.cells(stars(sitter), STAR, 0.0) {
            ui.icon("star", star.center(), STAR + 1.0, inks.faint);
        }
    }
    ui.explain(said.union(rank), || {
        let temper =
            seats.temper(seat).into_iter().flat_map(|temper| [names::temper(temper), names::temper_about(temper)]);
        (seat.into(), Phrase::list([names::sitter(sitter)].into_iter().chain(temper), "\n"))
    });
}

//! A plate a player: who they are, and what they would score if the game ended now.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Vec2, vec2};
use colt_rules::{Colt, View, Worth};
use tabletop::{Game, Seat};
use wording::{Phrase, colt, t};

use super::{
    bands::Bands,
    plate_counts::{self, Form},
    plate_loot::{self, Inks},
    plate_name,
};
use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const PORTRAIT: f32 = 46.0;
const PADDING: Vec2 = vec2(6.0, 3.0);
const PLACE: f32 = 40.0;
const SMALL_ICON: f32 = 18.0;
const CROWN: (f32, f32) = (32.0, 24.0);

/// Whose turn it is, or whose card is being resolved.
fn active(view: &View) -> Option<Seat> {
    view.ask.map(|ask| ask.seat).or(view.acting().map(|(seat, ..)| seat))
}

pub fn show(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, bands: Res<Bands>) {
    let (ui, view) = (&mut *canvas, shown.view());
    let worths = view.worths(Colt::content());
    let level = worths.iter().all(|worth| worth.place == 1);
    let turning = shown.coming_view().acting().filter(|_| shown.coming_view().revealed > view.revealed);
    let active = turning.map(|(seat, ..)| seat).or(active(view));
    let form = Form::for_all(ui, view, bands.plate(worths.len(), Seat::default()).shrink2(PADDING).width());
    for (seat, &worth) in shown.seats.all().zip(&worths) {
        let (plate, leads) = (bands.plate(worths.len(), seat), worth.place == 1 && !level);
        let inks = if leads { Inks::ON_PAPER } else { Inks::ON_WOOD };
        ui.fill(plate, ROUND, if leads { PAPER } else { PLANK }, EDGE);
        if active == Some(seat) {
            ui.outline(plate.expand(2.0), ROUND + 2.0, 5.0, INK);
            ui.outline(plate.expand(2.0), ROUND + 2.0, 3.5, LIGHT);
        }
        let [head, loot, counts] = plate.shrink2(PADDING).rows([PORTRAIT, REST, REST], 0.0);
        let bandits = view.table.crew(seat).iter().count();
        let [faces, words] = head.columns([PORTRAIT * bandits as f32, REST], TIGHT);
        let [name, total] = words.rows([REST; 2], 0.0);
        portraits(ui, view, seat, faces);
        plate_name::show(ui, &shown, seat, name, inks);
        let [sum, place] = total.columns([REST, if level { 0.0 } else { PLACE }], 0.0);
        let sum = ui.write(sum, Style::BOLD.size(21.0).colour(inks.money), range(worth));
        ui.explain(sum, || (t!("standing"), purses(view, seat)));
        if leads {
            ui.picture("ui/crown", place.right_end(CROWN.0).middle(REST, CROWN.1));
        } else if !level {
            ui.write(place, Style::BOLD.size(19.0).right().colour(inks.text), t!("place-number", place = worth.place));
        }
        plate_loot::show(ui, view, seat, worth, loot, inks);
        plate_counts::show(ui, &shown, seat, counts, form, inks);
    }
}

fn portraits(ui: &mut Canvas, view: &View, seat: Seat, row: Rect) {
    let crew = view.table.crew(seat);
    for (face, bandit) in row.cells(crew.iter().count(), PORTRAIT, 0.0).zip(crew.iter()) {
        ui.character(&Character::bandit(bandit), face);
        ui.explain(face, || (colt::name(bandit), colt::power(bandit, view.table.options.powers)));
    }
    if view.table.first == seat {
        let mark = square(row.left_top() + vec2(TIGHT, GAP - TIGHT), SMALL_ICON);
        // A numeral here would be read as first place.
        ui.badge("flag", mark.center(), SMALL_ICON, BRASS);
        ui.explain(mark, || (t!("first-player"), t!("first-player-about")));
    }
}

fn range(worth: Worth) -> Phrase {
    if worth.least == worth.most {
        colt::money(worth.least)
    } else {
        t!("money-range", least = worth.least, most = worth.most)
    }
}

fn purses(view: &View, seat: Seat) -> Phrase {
    match view.seat(seat).secrets.as_ref().filter(|secrets| !secrets.purses.is_empty()) {
        Some(secrets) => {
            t!(
                "own-purses",
                values = Phrase::list(secrets.purses.iter().map(|&(_, value)| colt::money(value.into())), ", ")
            )
        }
        None => t!("standing-about"),
    }
}

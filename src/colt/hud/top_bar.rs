//! The round, its event, and who is winning.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Colt, RoundCard, View, Worth};
use tabletop::{Game, Seat};
use wording::{Narrated, Phrase, colt::money, t};

use super::bands::{Bands, ROUND_TITLE, is_counting};
use crate::{
    table::{Shown, controls::bands::CORNER},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const RACE: f32 = 330.0;
const NEUTRAL: f32 = 48.0;

/// What will happen at the end of a round: a title and an explanation.
pub fn event_words(card: &RoundCard) -> (Phrase, Phrase) {
    match card.event {
        Some(event) => (t!(event.name()), t!(format!("{}-about", event.name()))),
        None => (t!(card.name.name()), t!("no-event")),
    }
}

pub fn show(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, bands: Res<Bands>) {
    let (ui, view) = (&mut *canvas, shown.view());
    let row = bands.top_bar.shrink2(vec2(0.0, TIGHT));
    let [title, event, race, neutral, _] = row.columns([ROUND_TITLE, REST, RACE, NEUTRAL, CORNER], GAP);
    ui.write(title.with_min_x(title.left() + GAP + TIGHT), Style::BOLD.size(24.0), Colt::progress(view));
    ui.explain(title, || {
        (t!("rounds-so-far"), Phrase::list(view.rounds.iter().map(|card| t!(card.name.name())), ", "))
    });
    if is_counting(&shown) {
        return;
    }

    let [bullet, count] = neutral.columns([ICON, REST], 0.0);
    ui.icon("marshal", bullet.head(LINE).center(), ICON - TIGHT, FADED);
    ui.icon("bullet", bullet.foot(LINE).center(), ICON - TIGHT, FADED);
    ui.write(count, Style::BOLD.colour(FADED), view.table.board.neutral_bullets());
    ui.explain(neutral, || (t!("neutral-bullets"), t!("neutral-bullets-about")));

    let [lead, prize] = race.rows([REST; 2], 0.0);
    let worths = view.worths(Colt::content());
    leader(ui, lead, &worths);
    if view.table.options.gunslinger {
        gunslinger(ui, prize, view, &worths);
    }

    let Some(card) = view.round_card() else { return };
    let ((name, about), [heading, text]) = (event_words(card), event.rows([REST; 2], 0.0));
    let title = if card.event.is_some() { t!("then-event", event = name.clone()) } else { name.clone() };
    ui.write(heading, Style::BOLD.size(18.0).colour(BRASS), title);
    ui.write(text, Style::BODY, about.clone());
    if ui.explain(event, || (name, about)) {
        ui.illustrate(format!("rounds/{}", card.name.name()));
    }
}

fn seats_where(worths: &[Worth], test: impl Fn(&Worth) -> bool) -> Vec<Seat> {
    Seat::all(worths.len()).filter(|seat| test(&worths[seat.index()])).collect()
}

fn named(seats: &[Seat]) -> Phrase {
    if seats.len() > 2 {
        return t!("race-tied", count = seats.len());
    }
    Phrase::list(seats.iter().map(|&seat| seat.into()), ", ")
}

fn line(ui: &mut Canvas, rect: Rect, picture: &str, height: f32, words: Phrase) {
    let [icon, text] = rect.columns([LINE, REST], TIGHT);
    ui.picture(picture, icon.middle(LINE, height));
    ui.write(text, Style::BOLD.may_cut(), words);
}

fn leader(ui: &mut Canvas, rect: Rect, worths: &[Worth]) {
    let leaders = seats_where(worths, |worth| worth.place == 1);
    let least = leaders.iter().map(|seat| worths[seat.index()].least).min().unwrap_or(0);
    let level = leaders.len() == worths.len();
    let sure = worths.iter().all(|worth| worth.place == 1 || worth.most < least);
    let key = if level {
        "race-level"
    } else if sure {
        "race-leader"
    } else {
        "race-likely"
    };
    line(ui, rect, "ui/crown", 0.75 * LINE, t!(key, who = named(&leaders)));
    ui.explain(rect, || (t!("standing"), t!("standing-about")));
}

fn gunslinger(ui: &mut Canvas, rect: Rect, view: &View, worths: &[Worth]) {
    let holders = seats_where(worths, |worth| worth.prize > 0);
    let who = if holders.is_empty() { t!("race-open") } else { named(&holders) };
    line(
        ui,
        rect,
        "ui/gunslinger",
        LINE,
        t!("race-prize", money = money(view.table.prices.gunslinger.into()), who = who),
    );
    ui.explain(rect, || (t!("option-gunslinger"), t!("option-gunslinger-about")));
}

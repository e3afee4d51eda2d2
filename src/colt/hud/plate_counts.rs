//! The foot of a plate: shots fired, wounds, and cards in hand.

use bevy_egui::egui::Rect;
use colt_rules::{Colt, Stage, View};
use tabletop::Seat;
use wording::{Phrase, colt, t};

use super::plate_loot::Inks;
use crate::{
    table::Shown,
    ui::{Canvas, Layout, Style, size::*},
};

const SIGN: f32 = 21.0;
const LEAST_GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Count {
    Shots,
    Wounds,
    Cards,
}

/// The first `worded` counts have a word. The rest have a sign instead, and all do if `signs`.
#[derive(Clone, Copy)]
pub struct Form {
    worded: usize,
    signs: bool,
}

struct Cell {
    count: Count,
    sign: Option<&'static str>,
    words: Phrase,
    width: f32,
}

impl Form {
    const BAREST: Form = Form { worded: 0, signs: true };

    /// The fullest that fits every plate, so that the plates can be compared.
    pub fn for_all(ui: &mut Canvas, view: &View, width: f32) -> Form {
        let fullest =
            [(3, true), (3, false), (2, false), (1, true), (1, false)].map(|(worded, signs)| Form { worded, signs });
        let mut fits = |form, seat| gap(&cells(ui, view, seat, form), width) >= LEAST_GAP;
        fullest
            .into_iter()
            .find(|&form| Seat::all(view.seats.len()).all(|seat| fits(form, seat)))
            .unwrap_or(Form::BAREST)
    }
}

fn cells(ui: &mut Canvas, view: &View, seat: Seat, form: Form) -> Vec<Cell> {
    let hand = view.seat(seat).hand_size;
    let counts = [
        (Count::Shots, "fire", "shots", view.table.shots(seat)),
        (Count::Wounds, "wound", "wounds-count", view.table.wounds(seat)),
    ];
    let cards = (hand > 0 || view.stage != Stage::Resolving).then_some((Count::Cards, "hand", "cards-count", hand));
    let cell = |(index, (count, sign, key, number)): (usize, (Count, &'static str, &'static str, u8))| {
        let words = if index < form.worded { t!(key, count = number) } else { number.into() };
        let sign = (form.signs || index >= form.worded).then_some(sign);
        let width = sign.map_or(0.0, |_| SIGN) + ui.measure(&words, Style::BODY, f32::INFINITY).x.ceil() + 1.0;
        Cell { count, sign, words, width }
    };
    counts.into_iter().chain(cards).enumerate().map(cell).collect()
}

fn gap(cells: &[Cell], width: f32) -> f32 {
    (width - cells.iter().map(|cell| cell.width).sum::<f32>()) / (cells.len() - 1) as f32
}

pub fn show(ui: &mut Canvas, shown: &Shown<Colt>, seat: Seat, mut row: Rect, form: Form, inks: Inks) {
    let view = shown.view();
    let cells = cells(ui, view, seat, form);
    let gap = gap(&cells, row.width()).min(MARGIN);
    for Cell { count, sign, words, width } in cells {
        let rect = row.left_end(width);
        sign.inspect(|sign| ui.icon(sign, rect.left_end(SIGN).center(), SIGN - 2.0, inks.faint));
        ui.write(rect, Style::BODY.right().colour(inks.text), words);
        ui.explain(rect, || match count {
            Count::Shots => (t!("ammo"), shots_left(view, seat)),
            Count::Wounds => (t!("wounds"), wound_sources(view, seat)),
            Count::Cards => (t!("cards"), cards(shown, seat)),
        });
        row.min.x = rect.right() + gap;
    }
}

fn shots_left(view: &View, seat: Seat) -> Phrase {
    let left = |bandit| t!("wounds-from", who = colt::name(bandit), count = view.table.board.rider(bandit).ammo);
    Phrase::list([t!("shots-about")].into_iter().chain(view.table.crew(seat).iter().map(left)), "\n")
}

fn wound_sources(view: &View, seat: Seat) -> Phrase {
    let hits = |by| view.table.crew(seat).iter().map(|bandit| view.table.hits(by, bandit)).sum::<u8>();
    let shooters = view.table.board.aboard().iter().map(|by| (colt::name(by), hits(by)));
    let neutral = view.table.wounds(seat).saturating_sub(shooters.clone().map(|(_, hits)| hits).sum());
    let sources = shooters.chain([(t!("neutral-bullets"), neutral)]).filter(|&(_, hits)| hits > 0);
    let lines = sources.map(|(who, hits)| t!("wounds-from", who = who, count = hits));
    Phrase::list([t!("wounds-about")].into_iter().chain(lines), "\n")
}

fn cards(shown: &Shown<Colt>, seat: Seat) -> Phrase {
    let (view, seen) = (shown.view(), shown.view().seat(seat));
    let mut lines = vec![t!("cards-about", hand = seen.hand_size, deck = seen.deck_size)];
    if !seen.discards.is_empty() {
        // Everyone saw the hand, so naming the discards would name the face-down card.
        let telling = shown.seats.is_open() && view.has_hidden_card(seat);
        let cards = if telling { seen.discards.len().into() } else { colt::card_names(view, seat, seen.discards) };
        lines.push(t!("discards", cards = cards));
    }
    let held = seen.secrets.as_ref().filter(|_| shown.seats.is_replay() && seen.hand_size > 0);
    lines.extend(held.map(|secrets| t!("in-hand", cards = colt::card_names(view, seat, secrets.hand))));
    Phrase::list(lines, "\n")
}

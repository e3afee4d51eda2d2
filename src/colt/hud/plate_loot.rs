//! The middle row of a plate: what its total is made of.

use bevy_egui::egui::{Color32, Rect};
use colt_rules::{AMMO, Bandit, View, Worth};
use tabletop::Seat;
use wording::{Phrase, colt, t};

use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

const SIGN: f32 = 20.0;
const TOKEN: f32 = 42.0;
const PRIZE: f32 = 94.0;
const CARTRIDGE: f32 = 7.0;
const BELT: f32 = AMMO as f32 * CARTRIDGE;
/// A plate this wide has room for a belt of cartridges beside its loot.
const ROOMY: f32 = 280.0;

/// The leader's plate is paper, and the others are wood.
#[derive(Clone, Copy)]
pub struct Inks {
    pub text: Color32,
    pub faint: Color32,
    pub money: Color32,
}

impl Inks {
    pub const ON_WOOD: Inks = Inks { text: PAPER, faint: FADED, money: BRASS };
    pub const ON_PAPER: Inks = Inks { text: INK, faint: SEPIA, money: GREEN };
}

pub fn show(ui: &mut Canvas, view: &View, seat: Seat, worth: Worth, row: Rect, inks: Inks) {
    let crew = view.table.crew(seat);
    let (words, width) = prize_words(ui, view, seat, worth, row.width());
    let [held, prize] = row.columns([REST, if worth.prize > 0 { width } else { 0.0 }], 0.0);
    for (mut part, bandit) in held.cells(crew.iter().count(), REST, TIGHT).zip(crew.iter()) {
        if crew.partner.is_some() {
            ui.character(&Character::bandit(bandit), part.left_end(row.height()));
            part.min.x += row.height() + TIGHT;
        }
        let loot = view.table.board.rider(bandit).loot;
        if row.width() >= ROOMY && part.width() >= BELT + TOKEN * loot.kinds().count() as f32 {
            cartridges(ui, view, bandit, part.left_end(BELT), inks);
            part.min.x += BELT + TIGHT;
        }
        let pitch = (part.width() / loot.kinds().count().max(1) as f32).min(TOKEN);
        for (place, token) in loot.kinds().enumerate() {
            let cell = part.with_min_x(part.left() + pitch * place as f32).left_end(pitch);
            let [picture, count] = cell.left_end(TOKEN + TIGHT).columns([SIGN + 2.0, REST], 0.0);
            ui.picture(&format!("loot/{}", token.name()), square(picture.center(), picture.width()));
            ui.write(count, Style::BODY.colour(inks.text), loot.count(token));
            ui.explain(cell, || (t!(token.name()), colt::token_about(view, token)));
        }
    }
    if worth.prize > 0 {
        ui.fill(prize, GAP, BRASS, INK);
        let [medal, sum] = prize.columns([LINE, REST], 0.0);
        ui.picture("ui/gunslinger", square(medal.center(), LINE));
        ui.write(sum, Style::BOLD.centre().colour(INK), words);
        ui.explain(prize, || (t!("option-gunslinger"), t!("option-gunslinger-about")));
    }
}

/// As fully as the loot leaves room for, with its width.
fn prize_words(ui: &mut Canvas, view: &View, seat: Seat, worth: Worth, row: f32) -> (Phrase, f32) {
    let (crew, money) = (view.table.crew(seat), colt::money(worth.prize));
    let kinds = crew.iter().map(|bandit| view.table.board.rider(bandit).loot.kinds().count()).max().unwrap_or(0);
    let beside = if crew.partner.is_some() { LINE + GAP } else { 0.0 } + if row >= ROOMY { BELT + GAP } else { 0.0 };
    let room = row - (TOKEN * kinds as f32 + beside) * crew.iter().count() as f32;
    let measured = |key: &'static str| {
        let words = t!(key, money = money.clone());
        let width = LINE + ui.measure(&words, Style::BOLD, f32::INFINITY).x + GAP;
        (words, width)
    };
    let fullest = ["prize-for-shots", "prize-included"].into_iter().map(measured).find(|&(_, width)| width <= room);
    fullest.unwrap_or((money, PRIZE))
}

fn cartridges(ui: &mut Canvas, view: &View, bandit: Bandit, belt: Rect, inks: Inks) {
    let ammo = view.table.board.rider(bandit).ammo;
    for (slot, round) in belt.middle(REST, SIGN - TIGHT).cells(AMMO.into(), CARTRIDGE, 2.0).zip(0..) {
        // A spent round is shorter as well as darker.
        let (slot, colour) = if round < ammo { (slot, inks.money) } else { (slot.foot(TIGHT), INK) };
        ui.painter.rect_filled(slot, 2.0, colour);
    }
    ui.explain(belt, || (t!("ammo"), t!("ammo-about", count = ammo)));
}

//! The lower rows of a plate: what its total is made of, and shots, wounds and cards.

use bevy_egui::egui::{Color32, Rect};
use colt_rules::{AMMO, Bandit, Colt, Stage, View, Worth};
use tabletop::Seat;
use wording::{Phrase, colt, t};

use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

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
    pub const ON_PAPER: Inks = Inks { text: INK, faint: SEPIA, money: RED };
}

pub fn loot(ui: &mut Canvas, view: &View, seat: Seat, worth: Worth, row: Rect, inks: Inks) {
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
    let measured = |key| {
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

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Shots,
    Wounds,
    Cards,
}

/// Each has a word, if that is all that there is room for, and an icon too if there is more.
pub fn counts(ui: &mut Canvas, shown: &Shown<Colt>, seat: Seat, row: Rect, inks: Inks) {
    let (view, style) = (shown.view(), Style::BODY.colour(inks.text));
    let hand = view.seat(seat).hand_size;
    let mut counts = vec![
        (Count::Shots, "fire", "shots", view.table.shots(seat)),
        (Count::Wounds, "wound", "wounds-count", view.table.wounds(seat)),
        (Count::Cards, "hand", "cards-count", hand),
    ];
    counts.retain(|&(count, ..)| count != Count::Cards || hand > 0 || view.stage != Stage::Resolving);
    // How many of them have a word, and whether those have an icon too.
    let forms = [(3, true), (3, false), (2, false), (1, true), (1, false), (0, true)];
    let parts = |ui: &mut Canvas, (worded, icons): (usize, bool)| -> Vec<(f32, Phrase, f32)> {
        let part = |(index, &(_, _, key, number)): (usize, &(Count, &str, &'static str, u8))| {
            let words = if index < worded { t!(key, count = number) } else { number.into() };
            let width = ui.measure(&words, style, f32::INFINITY).x.ceil() + 1.0;
            (if icons || index >= worded { SIGN + 2.0 } else { 0.0 }, words, width)
        };
        counts.iter().enumerate().map(part).collect()
    };
    let spare =
        |parts: &[(f32, Phrase, f32)]| row.width() - parts.iter().map(|(icon, _, width)| icon + width).sum::<f32>();
    let mut chosen = Vec::new();
    for form in forms {
        chosen = parts(ui, form);
        if spare(&chosen) >= (GAP - 2.0) * (chosen.len() - 1) as f32 {
            break;
        }
    }
    let (gap, mut left) = ((spare(&chosen) / (chosen.len() - 1) as f32).min(MARGIN), row.left());
    for ((icon_width, words, width), &(count, icon, ..)) in chosen.into_iter().zip(&counts) {
        let cell = row.with_min_x(left).left_end(icon_width + width);
        if icon_width > 0.0 {
            ui.icon(icon, cell.left_end(SIGN).center(), SIGN, inks.faint);
        }
        ui.write(cell.right_end(width), style, words);
        ui.explain(cell, || match count {
            Count::Shots => (t!("ammo"), shots_left(view, seat)),
            Count::Wounds => (t!("wounds"), wound_sources(view, seat)),
            Count::Cards => (t!("cards"), cards(shown, seat)),
        });
        left = cell.right() + gap;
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

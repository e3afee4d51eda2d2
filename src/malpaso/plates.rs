//! Each side's name and piles, and how near it is to winning.

use bevy_egui::egui::{Rect, Vec2, lerp, pos2, vec2};
use malpaso_rules::{ARMY_TOKENS, HANDS_TO_WIN, Malpaso, Side, Table};
use wording::{Phrase, malpaso as words, t};

use super::{act::Act, regions::Regions};
use crate::{
    table::{Playback, Shown},
    timeline::ease,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

/// What a line of the race needs, in any language.
const WORDS: f32 = 306.0;
const RIDER: Vec2 = vec2(36.0, 30.0);
const PIP: f32 = 17.0;
const COIN: f32 = 36.0;
const GALLOP: f32 = 5.0;

pub fn show(ui: &mut Canvas, shown: &Shown<Malpaso>, regions: &Regions) {
    let table = &shown.table_view().table;
    for side in Side::BOTH {
        let race = heading(ui, shown, regions, side);
        let [first, second] = race.rows([REST, REST], 0.0);
        match side {
            _ if table.poker.winner.is_none() => hands_won(ui, table, regions, side, race),
            Side::Guardians => {
                army(ui, shown, first);
                let attacks = table.attacks_to_escape();
                let track = line(ui, second, Style::BODY, t!("race-escape", n = attacks));
                pips(track, attacks)
                    .for_each(|pip| _ = ui.painter.circle(pip.center(), pip.width() / 2.6, RED, (1.0, FADED)));
                ui.explain(second, || (t!("duel-rule-goal"), t!("duel-rule-goal-about")));
            }
            Side::Mapache => {
                let track = line(ui, first, Style::BOLD, t!("race-kills", n = table.lives()));
                pips(track, table.lives().into()).for_each(|pip| ui.icon("human", pip.center(), PIP, PAPER));
                ui.write(second, Style::BODY.colour(FADED), t!("race-no-kill"));
                ui.explain(race, || (t!("guardians"), roll_call(table)));
            }
        }
    }
}

/// Returns the room under it.
fn heading(ui: &mut Canvas, shown: &Shown<Malpaso>, regions: &Regions, side: Side) -> Rect {
    let (table, who, plate) = (&shown.table_view().table, Character::side(side), regions.plate(side));
    let is_active = table.asked.map_or(table.active, |prompt| prompt.side) == side;
    ui.fill(plate, ROUND, WOOD, INK);
    ui.outline(plate, ROUND, if is_active { 3.0 } else { 1.5 }, if is_active { BRASS } else { who.colour });
    let ([head, race], piles) = (plate.shrink(TIGHT).rows([LINE, REST], 0.0), regions.piles(side));
    let [portrait, name] = head.with_max_x(piles[0].left()).columns([LINE + TIGHT, REST], TIGHT);
    ui.character(&who, portrait);
    let is_own = shown.seats.lone() == Some(side.seat()) && !shown.seats.is_replay();
    let name = if is_own { name.with_max_x(name.right() - BUTTON - GAP) } else { name };
    let written = ui.write(name, Style::BOLD.size(19.0).may_cut(), side.seat());
    if is_own {
        ui.tag(written.right_center() + vec2(LINE + 2.0, 0.0), PAPER, t!("you"));
    }
    let camp = &table.camps[side];
    let counts = [("hand", camp.hand.into()), ("deck", camp.deck.into()), ("discard", camp.discards.len())];
    // Nothing is dealt until the poker is over.
    for (pile, (icon, count)) in piles.into_iter().zip(counts).filter(|_| table.poker.winner.is_some()) {
        let [sign, number] = pile.columns([ICON, REST], TIGHT);
        ui.icon(icon, sign.center(), ICON - TIGHT, FADED);
        ui.write(number, Style::BODY, count);
    }
    ui.explain(head, || (who.title(), about(table, side)));
    race.shrink2(vec2(TIGHT, 0.0))
}

/// Returns what is left for a track, which on a narrow plate is nothing.
fn line(ui: &mut Canvas, row: Rect, style: Style, words: Phrase) -> Rect {
    let [text, track] = row.columns([WORDS, REST], TIGHT);
    ui.write(text, style, words);
    track
}

fn pips(track: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let count = if track.width() > 3.0 * PIP { count } else { 0 };
    track.right_end(track.width().min(count as f32 * (PIP - 3.0))).cells(count, PIP - 3.0, 0.0)
}

fn army(ui: &mut Canvas, playback: &Playback<Malpaso>, row: Rect) {
    let (now, coming) = (playback.table_view().table.army, playback.coming_view().table.army);
    let track = line(ui, row, Style::BOLD, t!("race-army", n = now));
    if track.width() > 3.0 * PIP {
        let [_, road, flag] = track.columns([RIDER.x / 2.0, REST, PIP], 0.0);
        ui.icon("flag", flag.center(), PIP, PAPER);
        // A delay can send it further back than it began.
        let length = f32::from(now.max(coming).max(ARMY_TOKENS + 1));
        let at = |tokens: f32| pos2(lerp(road.right()..=road.left(), tokens / length) - TIGHT, road.center().y);
        (0..now).for_each(|token| _ = ui.painter.circle(at(token.into()), 3.5, BRASS, (1.0, INK)));
        let ride = playback.acts().find_map(|(act, t)| matches!(act, Act::Ride).then_some(t)).unwrap_or(0.0);
        let tokens = lerp(f32::from(now)..=f32::from(coming), ease::smooth(ride));
        let saddle = at(tokens) - vec2(GAP, GALLOP * ease::hop((ride * 3.0).fract()));
        ui.picture("malpaso/rider", Rect::from_center_size(saddle, RIDER));
    }
    if ui.explain(row, || (t!("army"), t!("army-about"))) {
        ui.illustrate("malpaso/army".to_owned());
    }
}

/// Where a side's chip goes for each hand of poker that it wins.
pub fn chip(regions: &Regions, side: Side, hand: usize) -> Rect {
    let corner = regions.plate(side).right_bottom() - Vec2::splat(COIN / 2.0 + ROUND);
    square(corner - vec2((HANDS_TO_WIN - 1 - hand.min(HANDS_TO_WIN - 1)) as f32 * (COIN + TIGHT), 0.0), COIN)
}

fn hands_won(ui: &mut Canvas, table: &Table, regions: &Regions, side: Side, room: Rect) {
    ui.write(room.with_max_x(chip(regions, side, 0).left()), Style::BOLD, t!("race-poker"));
    for (hand, chip) in (0..HANDS_TO_WIN).map(|hand| (hand, chip(regions, side, hand))) {
        if hand < table.poker.hands_won(side) {
            ui.picture("loot/coin", chip);
        } else {
            ui.painter.circle_stroke(chip.center(), COIN / 2.0 - TIGHT, (2.0, FADED));
        }
    }
}

fn roll_call(table: &Table) -> Phrase {
    let names = Phrase::list(table.fallen.iter().map(|&guardian| words::guardian_name(table, guardian)), ", ");
    let fallen = t!("fallen", n = table.fallen.len(), names = names);
    Phrase::list([t!("recruits-left", n = table.recruits_left()), fallen, t!("grit-about")], "\n")
}

fn about(table: &Table, side: Side) -> Phrase {
    let camp = &table.camps[side];
    let copies = |card| camp.discards.iter().filter(|&&other| other == card).count();
    let kinds = table.content.kinds(side).filter(|&card| copies(card) > 0);
    let cards = kinds.map(|card| Phrase::list([words::card_name(table, card), t!("times", count = copies(card))], " "));
    let discards = (!camp.discards.is_empty()).then(|| t!("discards", cards = Phrase::list(cards, ", ")));
    Phrase::list([t!("cards-about", hand = camp.hand, deck = camp.deck)].into_iter().chain(discards), "\n")
}

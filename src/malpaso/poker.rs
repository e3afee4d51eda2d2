//! The cards of the poker opener: the hand that is on the table, and those that are over.

use std::f32::consts::PI;

use bevy::math::Vec2;
use bevy_egui::egui::{Pos2, Rect, vec2};
use malpaso_rules::{Malpaso, Showdown, Side, Table};
use wording::t;

use super::{
    act::{Act, Reveal},
    card::{self, CARD},
    face::Subject,
    offers::Offers,
    plates,
    regions::Regions,
};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

/// On the stage: Mapache's card, and his hand that lays it. The Guardians' are opposite.
const LAID: Vec2 = Vec2::new(78.0, 176.0);
const HELD: Vec2 = Vec2::new(170.0, 100.0);
const REMINDER: f32 = 330.0;
const SPENT: f32 = 240.0;
const CROWN: f32 = 32.0;
/// How far a card leans towards its rival, and how high a chip is thrown.
const LEAN: f32 = 14.0;
const TOSS: f32 = 40.0;

/// A showdown as far as it has been acted out.
#[derive(Clone, Copy)]
struct Revealing {
    showdown: Showdown,
    part: Reveal,
    progress: f32,
}

impl Revealing {
    fn of(playback: &Playback<Malpaso>) -> Option<Revealing> {
        let (_, time) = playback.beat()?;
        playback.begun().rev().find_map(|cue| {
            let Act::Showdown(showdown, part) = cue.act else { return None };
            Some(Revealing { showdown, part, progress: cue.progress(time).unwrap_or(1.0) })
        })
    }

    /// 0 before that part, and 1 after it.
    fn through(self, part: Reveal) -> f32 {
        if part == self.part { self.progress } else { f32::from(u8::from(part < self.part)) }
    }
}

/// In place of the ledgers: each side's spent cards, and between them what beats what.
pub fn show_spent(ui: &mut Canvas, offers: &mut Offers, table: &Table, regions: &Regions) {
    let whole = regions.ledgers().guardians.union(regions.ledgers().mapache);
    let [left, reminder, right] = whole.columns([REST, REMINDER, REST], GAP);
    ui.paper(reminder);
    ui.write(reminder.shrink2(vec2(GAP, 0.0)), Style::BODY.centre().colour(INK), t!("poker-reminder"));
    for (side, room) in Side::BOTH.into_iter().zip([left, right]) {
        let height = (room.height() + 2.0) / table.poker.showdowns.len().max(3) as f32 - 2.0;
        let column = if side == Side::Guardians { room.right_end(SPENT) } else { room.left_end(SPENT) };
        for (hand, rect) in table.poker.showdowns.iter().zip(column.lines(height, 2.0)) {
            let (subject, won) = (Subject::Poker(hand.cards[side]), hand.winner == Some(side));
            card::show(ui, rect, &subject.face(table), won);
            offers.regard(ui, subject, rect, None);
            if won {
                ui.badge("crown", rect.right_top() + vec2(-ROUND, ROUND), ICON, BRASS);
            }
        }
    }
}

pub fn show_hand(ui: &mut Canvas, playback: &Playback<Malpaso>, regions: &Regions) {
    let (table, revealing) = (&playback.table_view().table, Revealing::of(playback));
    let middle = regions.project(LAID * Vec2::Y);
    for (side, toward) in Side::BOTH.into_iter().zip([-1.0, 1.0]) {
        let place = Rect::from_center_size(middle + vec2(toward * LAID.x, 0.0), CARD);
        match revealing {
            Some(revealing) => reveal(ui, table, (side, regions), place, middle, revealing),
            None if table.poker.laid[side] => ui.card_back(place),
            None => {}
        }
        for (_, t) in playback.acts().filter(|(act, _)| matches!(act, Act::Lay(by) if *by == side)) {
            let held = Rect::from_center_size(regions.project(HELD * Vec2::new(toward, 1.0)), CARD / 4.0);
            ui.card_back(held.lerp_towards(&place, ease::out(t)));
        }
    }
    if let Some(Revealing { showdown: Showdown { winner: None, .. }, part: Reveal::MarkWinner, .. }) = revealing {
        ui.tag(middle, INK, "=".to_owned());
    }
}

fn reveal(
    ui: &mut Canvas,
    table: &Table,
    (side, regions): (Side, &Regions),
    place: Rect,
    middle: Pos2,
    revealing: Revealing,
) {
    let (turn, face) =
        (revealing.through(Reveal::TurnCards), Subject::Poker(revealing.showdown.cards[side]).face(table));
    let lean = (middle - place.center()).normalized() * LEAN * ease::hold(revealing.through(Reveal::Compare), 0.3);
    let rect = place.translate(lean).scale_from_center2(vec2((turn * PI).cos().abs().max(0.06), 1.0));
    match turn {
        ..0.5 => ui.card_back(rect),
        1.0.. => _ = card::show(ui, rect, &face, true),
        _ => card::show_passing(ui, rect, &face),
    }
    if revealing.showdown.winner != Some(side) || revealing.part < Reveal::MarkWinner {
        return;
    }
    let mark = revealing.through(Reveal::MarkWinner);
    ui.outline(place.expand(TIGHT + 1.0), ROUND + TIGHT, TIGHT, BRASS);
    ui.badge("crown", place.right_top(), CROWN * (ease::out(mark) + ease::hop(mark)), BRASS);
    if revealing.part == Reveal::MoveChip {
        let (chip, way) = (plates::chip(regions, side, table.poker.hands_won(side)), ease::smooth(revealing.progress));
        let centre = middle.lerp(chip.center(), way) - vec2(0.0, TOSS * ease::hop(way));
        ui.picture("loot/coin", Rect::from_center_size(centre, chip.size()));
    }
}

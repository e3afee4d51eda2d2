//! The card table of the poker opener.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use malpaso_rules::{HANDS_TO_WIN, Malpaso, POKER_HANDS, Showdown, Side, Table};
use wording::{malpaso as words, t};

use super::{
    act::{Act, Reveal},
    card::{self, CARD},
    regions::Regions,
};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const FELT: Vec2 = vec2(1220.0, 470.0);
const FELT_ROUND: f32 = 150.0;
/// From the table's edge to what lies on it.
const RIM: Vec2 = vec2(50.0, 56.0);
const PLAYER: f32 = 200.0;
const PORTRAIT: f32 = 104.0;
const CHIP: f32 = 42.0;
const HANDS: f32 = 800.0;
const BETWEEN_HANDS: f32 = 34.0;
const CROWN: f32 = 32.0;
/// How far a card leans towards its rival, and how high a chip is thrown.
const LEAN: f32 = 30.0;
const TOSS: f32 = 60.0;

/// A showdown as far as it has been acted out.
#[derive(Clone, Copy)]
struct Revealing {
    showdown: Showdown,
    part: Reveal,
    progress: f32,
}

impl Revealing {
    fn of(playback: &Playback<Malpaso>) -> Option<Revealing> {
        let ((_, time), cue) = playback.beat().zip(playback.begun().next_back())?;
        let Act::Showdown(showdown, part) = cue.act else { return None };
        Some(Revealing { showdown, part, progress: cue.progress(time).unwrap_or(1.0) })
    }

    /// 0 before that part, and 1 after it.
    fn through(self, part: Reveal) -> f32 {
        if part == self.part { self.progress } else { f32::from(u8::from(part < self.part)) }
    }
}

/// One side's half of the table.
struct Half {
    side: Side,
    portrait: Rect,
    name: Rect,
    chips: Vec<Pos2>,
    hands: Vec<Rect>,
}

impl Half {
    fn of(side: Side, row: Rect) -> Half {
        let [player, _, hands, _] = row.columns([PLAYER, REST, HANDS, CHIP], 0.0);
        let [portrait, name] = player.rows([PORTRAIT, REST], 0.0);
        let chips = square(portrait.right_center(), CHIP).translate(vec2(0.0, -CHIP / 2.0)).lines(CHIP, TIGHT);
        let chips = chips.take(HANDS_TO_WIN).map(|chip| chip.center()).collect();
        Half { side, portrait, name, chips, hands: hands.cells(POKER_HANDS, CARD.x, BETWEEN_HANDS).collect() }
    }
}

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, regions: &Regions) {
    let room = regions.field.union(regions.guardians);
    ui.cover("malpaso/battlefields/saloon", room, 0.0, Color32::from_gray(110));
    let felt = room.middle(FELT.x, FELT.y);
    ui.shadow(felt, 30);
    ui.tile("ui/wood", felt, FELT_ROUND);
    ui.tile("ui/felt", felt.shrink(MARGIN), FELT_ROUND - MARGIN);
    ui.outline(felt.shrink(MARGIN - 2.0), FELT_ROUND - MARGIN + 2.0, 3.0, BRASS);

    let [far, between, near] = felt.shrink2(RIM).rows([CARD.y, REST, CARD.y], 0.0);
    let halves = [Half::of(Side::Guardians, near), Half::of(Side::Mapache, far)];
    let (table, revealing) = (&playback.table_view().table, Revealing::of(playback));
    halves.iter().for_each(|half| played(ui, table, half));

    let hand = table.poker.showdowns.len().min(POKER_HANDS - 1);
    let middle = halves[0].hands[hand].center().lerp(halves[1].hands[hand].center(), 0.5);
    match revealing.filter(|revealing| revealing.part >= Reveal::Compare) {
        Some(Revealing { showdown: Showdown { winner: None, .. }, part: Reveal::MarkWinner, .. }) => {
            ui.write(square(middle, CHIP), Style::BOLD.size(34.0).centre(), "=".to_owned());
        }
        Some(_) => _ = ui.tag(middle, INK, t!("against")),
        None => {
            let [_, reminder, _] = between.columns([REST, HANDS, CHIP], 0.0);
            ui.write(reminder.shrink2(vec2(0.0, MARGIN)), Style::BODY.size(19.0).centre(), t!("poker-reminder"));
        }
    }
    for half in &halves {
        let place = half.hands[hand];
        match revealing {
            Some(revealing) => reveal(ui, table, half, place, middle, revealing),
            None if table.poker.laid[half.side] => ui.card_back(place),
            None => {}
        }
        for (_, t) in playback.acts().filter(|(act, _)| matches!(act, Act::Lay(by) if *by == half.side)) {
            ui.card_back(Rect::from_center_size(half.portrait.center(), CARD / 2.0).lerp_towards(&place, ease::out(t)));
        }
    }
}

/// The player, their chips, and the hands that are over.
fn played(ui: &mut Canvas, table: &Table, half: &Half) {
    ui.character(&Character::side(half.side), half.portrait);
    ui.write(half.name, Style::BOLD.size(21.0).centre(), half.side.seat());
    for (won, &chip) in half.chips.iter().enumerate() {
        if won < table.poker.hands_won(half.side) {
            ui.picture("loot/coin", square(chip, CHIP));
        } else {
            ui.painter.circle_stroke(chip, CHIP / 2.0 - TIGHT, (2.0, FADED));
        }
    }
    half.hands.iter().for_each(|&place| ui.outline(place, ROUND, 1.5, veil(PAPER, 0.35)));
    for (showdown, &place) in table.poker.showdowns.iter().zip(&half.hands) {
        card::poker(ui, place, table, showdown.cards[half.side]);
        if showdown.winner == Some(half.side) {
            crown(ui, place, 1.0);
        }
        ui.explain(place, || words::poker_words(table, showdown.cards[half.side]));
    }
}

fn reveal(ui: &mut Canvas, table: &Table, half: &Half, place: Rect, middle: Pos2, revealing: Revealing) {
    let turn = revealing.through(Reveal::TurnCards);
    let lean = (middle - place.center()).normalized() * LEAN * ease::hold(revealing.through(Reveal::Compare), 0.3);
    let rect = place.translate(lean).scale_from_center2(vec2((turn * PI).cos().abs().max(0.06), 1.0));
    if turn > 0.5 {
        card::poker(ui, rect, table, revealing.showdown.cards[half.side])
    } else {
        ui.card_back(rect)
    }
    if revealing.showdown.winner != Some(half.side) {
        return;
    }
    if revealing.part >= Reveal::MarkWinner {
        let mark = revealing.through(Reveal::MarkWinner);
        crown(ui, place, ease::out(mark) + ease::hop(mark));
    }
    if let Some(&ring) = half.chips.get(table.poker.hands_won(half.side)).filter(|_| revealing.part == Reveal::MoveChip)
    {
        let way = ease::smooth(revealing.progress);
        ui.picture("loot/coin", square(middle.lerp(ring, way) - vec2(0.0, TOSS * ease::hop(way)), CHIP));
    }
}

fn crown(ui: &mut Canvas, card: Rect, scale: f32) {
    ui.outline(card.expand(TIGHT + 1.0), ROUND + TIGHT, TIGHT, BRASS);
    ui.badge("crown", card.right_top(), CROWN * scale, BRASS);
}

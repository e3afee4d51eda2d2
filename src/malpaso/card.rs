//! How the duel's cards and guardians look.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use malpaso_rules::{Cost, Guardian, Placed, PokerCard, PokerRank, Role, Side, Table};
use wording::{Phrase, malpaso as words};

use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

pub const CARD: Vec2 = vec2(120.0, 134.0);
const NAME: f32 = 44.0;
/// The least heights at which a card has room for its role, and for its costs and icons too.
const ROOM_FOR_ROLE: f32 = 60.0;
const ROOM_FOR_ALL: f32 = 100.0;
const ROLE: f32 = 30.0;
/// From one badge to the next, where they overlap.
const BADGE_PITCH: f32 = 19.0;
const SUIT: f32 = 20.0;

/// Returns the room above the name.
fn name(ui: &mut Canvas, rect: Rect, name: Phrase) -> Rect {
    let [art, label] = rect.rows([REST, NAME], 0.0);
    ui.write(label.shrink2(vec2(1.0, 0.0)), Style::BODY.centre().colour(INK), name);
    art.shrink(TIGHT).with_max_y(label.top())
}

fn is_full_size(rect: Rect) -> bool {
    rect.width() >= CARD.x - 0.5 && rect.height() >= CARD.y - 1.0
}

/// A card too small for its name shows only its picture and signs; the focus or a hover gives the rest.
pub fn show(ui: &mut Canvas, rect: Rect, table: &Table, Placed { card, grit }: Placed, live: bool) {
    let spec = table.content.card(card);
    ui.fill(rect, ROUND, if live { PAPER } else { FADED }, INK);
    let art = if is_full_size(rect) { name(ui, rect, words::card_name(table, card)) } else { rect.shrink(TIGHT) };
    let tint = if live { Color32::WHITE } else { Color32::from_gray(140) };
    ui.cover(&format!("malpaso/cards/{}", spec.id), art, TIGHT, tint);
    ui.outline(art, TIGHT, 2.0, Character::side(card.side()).colour);
    if rect.height() < ROOM_FOR_ROLE {
        return;
    }
    let corners = art.shrink(ICON / 2.0);
    match spec.role {
        Role::Firepower(firepower) => {
            ui.painter.circle(corners.left_top(), ROLE / 2.0, BRASS, (2.0, INK));
            ui.write(square(corners.left_top(), ROLE), Style::BOLD.size(21.0).centre().colour(INK), firepower);
        }
        Role::Blocker => ui.badge("lock", corners.left_top(), ROLE, RED),
        Role::OneShot => ui.badge("star", corners.left_top(), ROLE, PAPER),
    }
    if grit {
        ui.badge("horseshoe", corners.right_bottom(), ICON, BRASS);
    } else if spec.effect.is_some() && spec.role != Role::OneShot {
        ui.badge("star", corners.right_bottom(), ICON, PAPER);
    }
    if rect.height() < ROOM_FOR_ALL {
        return;
    }
    let cost = if matches!(spec.cost, Cost::Random(_)) { "dice" } else { "discard" };
    for paid in 0..spec.cost.cards() {
        ui.badge(cost, corners.right_top() + vec2(0.0, BADGE_PITCH * f32::from(paid)), ICON, RED);
    }
    let icon = if card.side() == Side::Guardians { "keg" } else { "bullet" };
    for place in 0..spec.icons {
        ui.badge(icon, corners.left_bottom() + vec2(BADGE_PITCH * f32::from(place), 0.0), ICON, INK);
    }
}

pub fn poker(ui: &mut Canvas, rect: Rect, table: &Table, card: PokerCard) {
    let spec = table.content.poker_card(card);
    ui.fill(rect, ROUND, PAPER, INK);
    if !is_full_size(rect) {
        return;
    }
    let art = name(ui, rect, words::poker_name(table, card));
    let corners = art.shrink(ICON / 2.0 + 2.0);
    let (suit, ink) = if card.side() == Side::Guardians { ("shield", RED) } else { ("spade", INK) };
    match spec.rank {
        PokerRank::Number(number) => {
            ui.outline(art, TIGHT, 1.5, ink);
            ui.write(art, Style::TITLE.size(58.0).centre().colour(ink), number);
            ui.icon(suit, corners.left_top(), SUIT, ink);
        }
        PokerRank::Cheat => ui.cover("malpaso/cheat", art, TIGHT, Color32::WHITE),
        PokerRank::Accusation => ui.cover("malpaso/accusation", art, TIGHT, Color32::WHITE),
    }
    if spec.bonus.is_some() {
        ui.badge("star", corners.right_bottom(), ICON, BRASS);
    }
}

pub fn guardian_picture(table: &Table, guardian: Guardian) -> String {
    format!("malpaso/guardians/{}", table.content.guardian(guardian).id)
}

pub fn guardian(ui: &mut Canvas, rect: Rect, table: &Table, guardian: Guardian, grit: bool) {
    let (spec, corners) = (table.content.guardian(guardian), rect.shrink(ROUND));
    ui.portrait(
        &guardian_picture(table, guardian),
        rect.center(),
        rect.width(),
        Character::side(Side::Guardians).colour,
    );
    ui.tag(corners.left_bottom(), INK, spec.rank);
    if spec.death.is_some() {
        ui.badge("star", corners.right_bottom(), SUIT, PAPER);
    }
    if grit {
        ui.badge("horseshoe", corners.right_top(), ICON, BRASS);
    }
}

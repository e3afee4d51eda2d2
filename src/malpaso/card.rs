//! How the duel's cards and guardians look.

use bevy_egui::egui::{Color32, Rect, vec2};
use malpaso_rules::{Cost, Guardian, Placed, PokerCard, PokerRank, Role, Side, Table};

use super::{character, layout::CARD, words};
use crate::overlay::{Canvas, Style, theme::*, within};

/// A card too small for its name shows only its picture and signs; the focus or a hover gives the rest.
pub fn show(ui: &mut Canvas, rect: Rect, table: &Table, Placed { card, grit }: Placed, live: bool) {
    let spec = table.content.card(card);
    let named = rect.width() >= CARD.x - 0.5 && rect.height() >= CARD.y - 1.0;
    ui.fill(rect, 7.0, if live { PAPER } else { FADED }, INK);
    let art = within(rect, 4.0, 4.0, rect.width() - 8.0, rect.height() - if named { 48.0 } else { 8.0 });
    ui.cover(
        &format!("malpaso/cards/{}", spec.id),
        art,
        4.0,
        if live { Color32::WHITE } else { Color32::from_gray(140) },
    );
    ui.outline(art, 4.0, 2.0, character(card.side()).colour);
    if named {
        ui.write(
            rect.with_min_y(art.bottom()).shrink2(vec2(1.0, 0.0)),
            Style::BODY.centre().colour(INK),
            words::card_name(table, card),
        );
    }
    if rect.height() < 60.0 {
        return;
    }
    let corner = art.left_top() + vec2(11.0, 11.0);
    match spec.role {
        Role::Firepower(firepower) => {
            ui.painter.circle(corner, 15.0, BRASS, (2.0, INK));
            ui.write(crate::overlay::square(corner, 30.0), Style::BOLD.size(21.0).centre().colour(INK), firepower);
        }
        Role::Blocker => ui.badge("lock", corner, 30.0, RED),
        Role::OneShot => ui.badge("star", corner, 30.0, PAPER),
    }
    if grit {
        ui.badge("horseshoe", art.right_bottom() - vec2(12.0, 12.0), 26.0, BRASS);
    } else if spec.effect.is_some() && spec.role != Role::OneShot {
        ui.badge("star", art.right_bottom() - vec2(12.0, 12.0), 22.0, PAPER);
    }
    if rect.height() < 100.0 {
        return;
    }
    for paid in 0..spec.cost.cards() {
        ui.badge(
            if matches!(spec.cost, Cost::Random(_)) { "dice" } else { "discard" },
            art.right_top() + vec2(-11.0, 11.0 + 20.0 * f32::from(paid)),
            24.0,
            RED,
        );
    }
    for icon in 0..spec.icons {
        ui.badge(
            if card.side() == Side::Guardians { "keg" } else { "bullet" },
            art.left_bottom() + vec2(12.0 + 18.0 * f32::from(icon), -12.0),
            24.0,
            INK,
        );
    }
}

pub fn poker(ui: &mut Canvas, rect: Rect, table: &Table, card: PokerCard) {
    let spec = table.content.poker_card(card);
    ui.fill(rect, 7.0, PAPER, INK);
    if rect.width() < CARD.x - 0.5 {
        return;
    }
    let art = within(rect, 5.0, 5.0, rect.width() - 10.0, rect.height() - 50.0);
    let ink = if card.side() == Side::Guardians { RED } else { INK };
    match spec.rank {
        PokerRank::Number(number) => {
            ui.outline(art, 4.0, 1.5, ink);
            ui.write(art, Style::TITLE.size(58.0).centre().colour(ink), number);
            ui.icon(
                if card.side() == Side::Guardians { "shield" } else { "spade" },
                art.left_top() + vec2(15.0, 16.0),
                20.0,
                ink,
            );
        }
        PokerRank::Cheat => ui.cover("malpaso/cheat", art, 4.0, Color32::WHITE),
        PokerRank::Accusation => ui.cover("malpaso/accusation", art, 4.0, Color32::WHITE),
    }
    if spec.bonus.is_some() {
        ui.badge("star", art.right_bottom() - vec2(13.0, 13.0), 24.0, BRASS);
    }
    ui.write(
        rect.with_min_y(art.bottom()).shrink2(vec2(1.0, 0.0)),
        Style::BODY.centre().colour(INK),
        words::poker_name(table, card),
    );
}

pub fn guardian(ui: &mut Canvas, rect: Rect, table: &Table, guardian: Guardian, grit: bool) {
    let spec = table.content.guardian(guardian);
    ui.portrait(
        &format!("malpaso/guardians/{}", spec.id),
        rect.center(),
        rect.width(),
        character(Side::Guardians).colour,
    );
    ui.tag(rect.left_bottom() + vec2(8.0, -6.0), INK, spec.rank);
    if spec.death.is_some() {
        ui.badge("star", rect.right_bottom() - vec2(8.0, 6.0), 20.0, PAPER);
    }
    if grit {
        ui.badge("horseshoe", rect.right_top() + vec2(-8.0, 8.0), 24.0, BRASS);
    }
}

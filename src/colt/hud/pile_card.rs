//! How each thing on the pile looks. In a slim strip a card lies on its side.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Bandit, Crew, SeenCard, Turn};
use wording::t;

use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*};

pub const WIDEST: f32 = 58.0;
const CORNER: f32 = 5.0;
const RIM: f32 = 2.0;
const MARK: f32 = 20.0;
/// A card lower than this has its face beside its icon, if it is as wide.
const UPRIGHT: f32 = 44.0;

/// Where the cards lie in the pile's band, clear of its rail.
pub fn row(band: Rect) -> Rect {
    band.shrink2(vec2(GAP, 0.0)).with_max_y(band.bottom() - TIGHT - 1.0)
}

/// For the face, and for what the card does.
fn halves(rect: Rect) -> [Rect; 2] {
    let inner = rect.shrink(RIM);
    if rect.height() < UPRIGHT && rect.width() >= UPRIGHT {
        inner.columns([REST; 2], 0.0)
    } else {
        inner.rows([REST, (inner.height() / 2.0).max(MARK - RIM)], 0.0)
    }
}

fn faces(ui: &mut Canvas, rect: Rect, bandits: &[Bandit], tint: Color32) {
    for (cell, &bandit) in rect.cells(bandits.len(), REST, 0.0).zip(bandits) {
        let character = Character::bandit(bandit);
        ui.painter.rect_filled(cell, RIM, character.colour.lerp_to_gamma(PAPER, 0.25) * tint);
        ui.cover(&character.portrait, cell.middle(cell.width().min(cell.height() * 1.25), REST), RIM, tint);
    }
}

fn icon(ui: &mut Canvas, name: &str, rect: Rect, colour: Color32) {
    ui.icon(name, rect.center(), rect.size().min_elem().min(rect.size().max_elem() * 0.9), colour);
}

/// A face-down card shows only its player, whichever of a gang's bandits it belongs to.
pub fn card(ui: &mut Canvas, rect: Rect, crew: Crew, seen: SeenCard) {
    let [head, body] = halves(rect);
    ui.fill(rect, CORNER, if seen.card.is_some() { PAPER } else { RED }, INK);
    match seen.card {
        Some(card) => {
            faces(ui, head, &[crew.bandit_of(card)], Color32::WHITE);
            icon(ui, card.action().name(), body, INK);
        }
        None => {
            faces(ui, head, &crew.iter().collect::<Vec<_>>(), Color32::WHITE);
            icon(ui, "hidden", body, PAPER);
        }
    }
}

/// Marks a card that its owner can see but the others cannot.
pub fn secret_mark(ui: &mut Canvas, rect: Rect) {
    ui.badge("hidden", rect.right_top() + vec2(-MARK, MARK) / 3.0, MARK, RED);
}

pub fn spent(ui: &mut Canvas, rect: Rect, missed: bool) {
    ui.painter.rect_filled(rect, CORNER, veil(INK, 0.76));
    if missed {
        ui.badge("cross", rect.right_top() + vec2(-MARK, MARK) / 2.0, MARK, RED);
    }
}

/// No card was laid, so it has no paper.
pub fn draw(ui: &mut Canvas, rect: Rect, crew: Crew, count: u8) {
    let [head, body] = halves(rect);
    ui.fill(rect, CORNER, WOOD, EDGE);
    faces(ui, head, &[crew.lead], Color32::GRAY);
    ui.write(body.expand(RIM), Style::BOLD.centre().colour(FADED), t!("plus", count = count));
}

pub fn awaited(ui: &mut Canvas, rect: Rect, crew: Crew, next: bool) {
    ui.fill(rect, CORNER, veil(INK, 0.6), if next { LIGHT } else { PLANK });
    let side = rect.size().min_elem() - 2.0 * TIGHT;
    let tint = if next { Color32::WHITE } else { veil(Color32::WHITE, 0.16) };
    ui.cover(&Character::bandit(crew.lead).portrait, rect.middle(side, side), side / 2.0, tint);
    if next {
        ui.outline(rect, CORNER, 3.0, LIGHT);
    }
}

pub fn sign(ui: &mut Canvas, rect: Rect, turn: Turn, current: bool) {
    ui.badge(&format!("turn-{}", turn.name()), rect.center(), rect.width(), if current { BRASS } else { PLANK });
}

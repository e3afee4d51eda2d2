//! How a card looks, in a hand and on the pile.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Bandit, Card, SeenCard, View};

use crate::{
    colt::{colour, portrait},
    overlay::{Canvas, Style, theme::*, within},
    text::Phrase,
};

/// One of the fixed places of a hand.
pub struct Face {
    /// Under `cards/` and `icons/`.
    pub picture: &'static str,
    pub label: Phrase,
    /// Whose it is, in a gang.
    pub bandit: Option<Bandit>,
    pub copies: u8,
    /// Held, and allowed now.
    pub live: bool,
}

pub fn in_hand(ui: &mut Canvas, rect: Rect, face: Face) {
    let art =
        within(rect, 5.0, 5.0, rect.width() - 10.0, rect.height() - if rect.height() > 90.0 { 38.0 } else { 29.0 });
    let label = rect.with_min_y(art.bottom()).shrink2(vec2(2.0, 0.0));
    if face.copies == 0 {
        // An empty place differs in shape as well as in colour.
        ui.fill(rect, 7.0, veil(INK, 0.55), PLANK);
        ui.icon(face.picture, art.center(), art.height().min(44.0), EDGE);
        ui.write(label, Style::BODY.centre().colour(FADED), face.label);
        return;
    }
    if face.copies > 1 {
        ui.fill(rect.translate(vec2(4.0, -4.0)), 7.0, FADED, INK);
    }
    ui.fill(rect, 7.0, if face.live { PAPER } else { FADED }, INK);
    ui.cover(
        &format!("cards/{}", face.picture),
        art,
        4.0,
        if face.live { Color32::WHITE } else { Color32::from_gray(150) },
    );
    ui.outline(art, 4.0, 1.0, INK);
    ui.write(label, Style::BOLD.size(18.0).centre().colour(INK), face.label);
    if let Some(bandit) = face.bandit {
        ui.portrait(&portrait(bandit), art.left_top() + vec2(13.0, 15.0), 36.0, colour(bandit));
    }
    if face.copies > 1 {
        ui.tag(rect.right_top() + vec2(-6.0, 6.0), INK, face.copies);
    }
}

/// A face-down card shows only its player, whichever of a gang's bandits it belongs to.
pub fn on_pile(ui: &mut Canvas, rect: Rect, view: &View, seen: SeenCard) {
    let crew = view.table.crew(seen.seat);
    let bandit = seen.card.map_or(crew.lead, |card: Card| crew.bandit_of(card));
    let (head, body) = rect.split_top_bottom_at_fraction(0.5);
    ui.fill(rect, 5.0, if seen.card.is_some() { PAPER } else { WOOD }, INK);
    ui.painter.rect_filled(head.shrink(2.0), 3.0, colour(bandit).lerp_to_gamma(PAPER, 0.25));
    let turning = (rect.width() / (rect.height() * 0.68)).min(1.0);
    let squeezed = |area: Rect, side: f32| Rect::from_center_size(area.center(), vec2(side * turning, side));
    let faces: Vec<_> = if seen.card.is_some() { vec![bandit] } else { crew.iter().collect() };
    for (place, &face) in faces.iter().enumerate() {
        let spread = (place as f32 - (faces.len() - 1) as f32 / 2.0) * head.width() * 0.4;
        let side = head.height() * if faces.len() > 1 { 0.85 } else { 1.08 };
        ui.picture(&portrait(face), squeezed(head, side).translate(vec2(spread, (head.height() - side) / 2.0 - 1.0)));
    }
    let (icon, ink) = seen.card.map_or(("hidden", BRASS), |card| (card.action().name(), INK));
    ui.turned(&format!("icons/{icon}"), squeezed(body, body.height() * 0.8), 0.0, ink);
    ui.outline(rect, 5.0, 1.5, INK);
}

/// Marks a card that its owner can see but the others cannot.
pub fn secret_mark(ui: &mut Canvas, rect: Rect) {
    ui.badge("hidden", rect.right_bottom() - vec2(5.0, 5.0), 20.0, WOOD);
}

//! The pile, in the order that it will resolve.

use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Colt, Stage};

use super::{card, plates};
use crate::{
    colt::{film::Act, words},
    ease,
    overlay::{Canvas, at, theme::*},
    t,
    table::{Kind, Play, Session, chrome::TOP_BAR},
};

pub fn show(ui: &mut Canvas, play: &Play<Colt>, session: &Session, plates: Rect) {
    let (view, coming) = (play.view(session), play.coming_view());
    let pitch = ((ui.screen.width() - 24.0) / (view.pile.len() + 1) as f32).min(50.0);
    let place = |index: usize| at(12.0 + pitch * index as f32, TOP_BAR + 9.0, pitch - 4.0, 66.0);
    let flip = play.acts().find_map(|(act, t)| matches!(act, Act::Flip).then_some(t));
    let current = if flip.is_some() {
        Some(view.revealed)
    } else {
        view.revealed.checked_sub(1).filter(|_| view.stage == Stage::Resolving)
    };
    let forgetful = session.memory_rules && session.kind != Kind::Replay;

    for (index, mut seen) in view.pile.iter().copied().enumerate() {
        let mut rect = place(index);
        let on_top = current.map_or(index + 1 == view.pile.len() && view.turn().is_some(), |current| index == current);
        if let Some(t) = flip.filter(|_| current == Some(index)) {
            let hidden = forgetful || seen.face.is_down();
            rect = Rect::from_center_size(
                rect.center(),
                rect.size() * vec2(if hidden { (t * std::f32::consts::PI).cos().abs().max(0.08) } else { 1.0 }, 1.0),
            );
            if t > 0.5 {
                seen = coming.pile[index];
            }
        }
        if forgetful && !on_top {
            ui.card_back(rect);
        } else if current == Some(index) {
            let grown = flip.map_or(1.0, ease::out);
            let rect = rect.translate(vec2(0.0, 9.0 * grown)).scale_from_center(1.0 + 0.14 * grown);
            ui.halo(rect, 5.0);
            card::on_pile(ui, rect, view, seen);
        } else {
            card::on_pile(ui, rect, view, seen);
            if seen.face.is_down() && seen.card.is_some() && index >= view.revealed {
                card::secret_mark(ui, rect);
            }
        }
        if current.is_some_and(|current| index < current) {
            ui.painter.rect_filled(rect, 5.0, veil(INK, 0.6));
        }
        if !forgetful || on_top {
            ui.explain(place(index), || match seen.card {
                Some(card) => (
                    t!("log-revealed", who = seen.seat, card = words::card_name(view, seen.seat, card)),
                    t!(format!("{}-about", card.action().name())),
                ),
                None => (seen.seat.into(), t!("face-down-about")),
            });
        }
    }

    let next = place(view.pile.len());
    if view.turn().is_some() {
        ui.painter.rect_filled(next, 5.0, veil(INK, 0.2));
        ui.outline(next, 5.0, 2.0, PAPER);
    }
    for (act, t) in play.acts() {
        if let (&Act::Lay(seat), Some(&laid)) = (act, coming.pile.last()) {
            let from = plates::place(plates, view.seats.len(), seat).center();
            let rect = Rect::from_center_size(
                from.lerp(next.center(), ease::smooth(t * 1.25)),
                next.size() * (1.0 + 0.7 * ease::hop(t * 1.25)),
            );
            ui.shadow(rect, 10);
            card::on_pile(ui, rect, view, laid);
        }
    }
}

//! The card table of the poker opener.

use bevy_egui::egui::{Rect, pos2, vec2};
use malpaso_rules::{Malpaso, Side};

use super::{
    card, character, field,
    film::Act,
    layout::{CARD, Layout},
    words,
};
use crate::{
    ease,
    overlay::{Canvas, Style, columns, square, theme::*, within},
    t,
    table::Play,
};

pub fn show(ui: &mut Canvas, play: &Play<Malpaso>, layout: &Layout) {
    let table = &play.table_view().table;
    let room = layout.field.union(layout.guardians);
    ui.cover("malpaso/battlefields/saloon", room, 0.0, bevy_egui::egui::Color32::from_gray(110));
    let felt = Rect::from_center_size(room.center(), vec2(1220.0, 470.0));
    ui.shadow(felt, 30);
    ui.tile("ui/wood", felt, 150.0);
    ui.tile("ui/felt", felt.shrink(18.0), 134.0);
    ui.outline(felt.shrink(16.0), 136.0, 3.0, BRASS);
    field::top_bar(ui, play, layout);

    let hands: Vec<_> = columns(within(felt, 330.0, 0.0, 800.0, CARD.y), 5, CARD.x, 34.0).collect();
    ui.write(within(felt, 330.0, 208.0, 800.0, 54.0), Style::BODY.size(19.0).centre(), t!("poker-reminder"));
    for side in Side::BOTH {
        let down = if side == Side::Mapache { 56.0 } else { 280.0 };
        let who = character(side);
        let face = pos2(felt.left() + 150.0, felt.top() + down + 50.0);
        ui.portrait(&who.portrait, face, 104.0, who.colour);
        ui.write(
            Rect::from_center_size(face + vec2(0.0, 70.0), vec2(200.0, 30.0)),
            Style::BOLD.size(21.0).centre(),
            side.seat(),
        );
        for won in 0..2 {
            let chip = face + vec2(104.0, -22.0 + 46.0 * won as f32);
            if won < table.poker.hands_won(side) {
                ui.picture("loot/coin", square(chip, 42.0));
            } else {
                ui.painter.circle_stroke(chip, 17.0, (2.0, FADED));
            }
        }
        let place = |hand: usize| hands[hand.min(4)].translate(vec2(0.0, down));
        (0..5).for_each(|hand| ui.outline(place(hand), 7.0, 1.5, veil(PAPER, 0.35)));
        for (hand, showdown) in table.poker.showdowns.iter().enumerate() {
            if showdown.winner == Some(side) {
                ui.outline(place(hand).expand(5.0), 11.0, 4.0, BRASS);
            }
            card::poker(ui, place(hand), table, showdown.cards[side]);
            if showdown.winner == Some(side) {
                ui.badge("crown", place(hand).right_top(), 32.0, BRASS);
            }
            ui.explain(place(hand), || words::poker_words(table, showdown.cards[side]));
        }
        let next = place(table.poker.showdowns.len());
        let turning = play.acts().find_map(|(act, t)| {
            if let Act::Showdown(showdown) = act { Some((showdown.cards[side], (t * 3.0).min(1.0))) } else { None }
        });
        if table.poker.laid[side] {
            let rect = Rect::from_center_size(
                next.center(),
                CARD * vec2(turning.map_or(1.0, |(_, t)| (t * std::f32::consts::PI).cos().abs().max(0.06)), 1.0),
            );
            match turning {
                Some((shown, t)) if t > 0.5 => card::poker(ui, rect, table, shown),
                _ => ui.card_back(rect),
            }
        }
        for (_, t) in play.acts().filter(|(act, _)| matches!(act, Act::Lay(by) if *by == side)) {
            ui.card_back(Rect::from_center_size(
                face.lerp(next.center(), ease::out(t)),
                CARD * (0.5 + 0.5 * ease::out(t)),
            ));
        }
    }
}

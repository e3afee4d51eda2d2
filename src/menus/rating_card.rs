//! A lone player's rating, how it has moved among the levels, and which level to try next.

use bevy_egui::egui::{Rect, Shape, Stroke, lerp, pos2};
use host::Rating;
use tabletop::{Bot, GameName, Sitter};
use wording::{Phrase, names, t};

use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

const FIGURE: f32 = 104.0;
const RECENT_GAMES: usize = 40;
/// A run of small changes should look small.
const LEAST_RANGE: f32 = 120.0;

pub(super) fn show(ui: &mut Canvas, card: Rect, game: GameName, rating: &Rating) {
    ui.paper(card);
    let inside = card.shrink(GAP);
    if rating.games() == 0 {
        ui.write(inside, Style::BODY.centre().colour(INK), t!("rating-none"));
        return;
    }
    let [figure, rest] = inside.columns([FIGURE, REST], GAP);
    let [label, number] = figure.rows([MARGIN + TIGHT, REST], 0.0);
    ui.write(label, Style::BOLD.centre().colour(SEPIA), t!("rating"));
    ui.write(number, Style::TITLE.size(34.0).centre().colour(RED), rating.now().to_string());
    let [graph, next] = rest.rows([REST, LINE - TIGHT], TIGHT);
    trend(ui, graph, &rating.history()[rating.games().saturating_sub(RECENT_GAMES)..]);
    let (name, figure) =
        (|bot| names::sitter(Sitter::Bot(bot)), |bot| Rating::of_level(game, bot).unwrap_or_default().to_string());
    let advised = t!("rating-next", level = name(rating.next_level()), rating = figure(rating.next_level()));
    ui.write(next, Style::BOLD.size(19.0).colour(INK), advised);
    let level = |bot| Phrase::list([name(bot), figure(bot).into()], " ");
    let levels = Phrase::list(Bot::LEVELS.map(level), ", ");
    ui.explain(card, || (t!("rating"), t!("rating-about", count = rating.games(), levels = levels)));
}

fn trend(ui: &Canvas, rect: Rect, ratings: &[f32]) {
    let (low, high) = ratings.iter().fold((f32::MAX, f32::MIN), |(low, high), &one| (low.min(one), high.max(one)));
    let point = |(game, rating): (usize, &f32)| {
        let height = 0.5 + (rating - (low + high) / 2.0) / (high - low).max(LEAST_RANGE);
        pos2(lerp(rect.x_range(), game as f32 / (ratings.len() - 1) as f32), rect.bottom() - rect.height() * height)
    };
    let points: Vec<_> = ratings.iter().enumerate().map(point).collect();
    let latest = points[points.len() - 1];
    ui.painter.add(Shape::line(points, Stroke::new(2.5, SEPIA)));
    ui.painter.circle_filled(latest, TIGHT, RED);
}

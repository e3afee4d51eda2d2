//! What the overlay draws on the train itself: counts, explanations, and the plan's preview.

use bevy::math::{Rect as Area, Vec2};
use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Board, Colt, Forecast, Prospect};

use crate::{
    colt::{
        scene::{Lens, Who, layout},
        words,
    },
    overlay::{Canvas, square, theme::*},
    t,
    table::{Play, Session},
};

pub fn figure_rect(lens: &Lens, board: &Board, who: Who) -> Rect {
    let feet = layout::rest(board, who).0;
    let crowd = board.bandits_in(layout::space_of(board, who)).len();
    let half = if crowd > 4 { 17.0 } else { 25.0 };
    lens.project_rect(Area::from_corners(feet - Vec2::X * half, feet + Vec2::new(half, layout::FIGURE)))
}

/// A prospect's message, icon and colour.
pub fn signs(prospect: Prospect) -> (&'static str, &'static str, Color32) {
    match prospect {
        Prospect::Surely => ("surely", "check", GREEN),
        Prospect::IfYouChoose => ("if-you-choose", "human", GREEN),
        Prospect::IfRivalsAllow => ("if-rivals-allow", "hidden", SEPIA),
        Prospect::Perhaps => ("perhaps", "hidden", SEPIA),
        Prospect::Never => ("never", "cross", RED),
    }
}

pub fn show(ui: &mut Canvas, play: &Play<Colt>, session: &Session, lens: &Lens, forecast: Option<&Forecast>) {
    let view = play.view(session);
    let board = &view.table.board;
    for space in board.spaces() {
        let loot = board.floor(space);
        for token in loot.kinds() {
            let [first, last] = [0, loot.count(token) - 1].map(|nth| {
                square(lens.project(layout::token_place(loot, space, token, nth)), layout::TOKEN * 0.8 * lens.scale)
            });
            if layout::is_heap(loot) {
                ui.tag(first.right_center() + vec2(15.0, 0.0), INK, loot.count(token));
            }
            ui.explain(first.union(last), || (t!(token.name()), words::token_about(view, token)));
        }
    }
    ui.explain(figure_rect(lens, board, Who::Marshal), || (t!("rule-marshal"), t!("rule-marshal-about")));
    if view.stage == colt_rules::Stage::Boarding {
        return;
    }
    for bandit in
        board.aboard().iter().filter(|_| session.choosing().is_none() || session.looking || view.turn().is_some())
    {
        let about = words::power(bandit, view.table.options.powers);
        ui.explain(figure_rect(lens, board, Who::Bandit(bandit)), || (words::name(bandit), about));
    }

    let Some(seat) = session.choosing().filter(|_| view.stage != colt_rules::Stage::Resolving) else { return };
    for (slot, bandit) in view.table.crew(seat).iter().enumerate() {
        let here = figure_rect(lens, board, Who::Bandit(bandit));
        ui.pointer_at(here.center_top());
        let places = forecast.map(|forecast| forecast.places(bandit)).unwrap_or_default();
        for (space, prospect) in places.into_iter().filter(|&(space, _)| space != board.rider(bandit).space) {
            // By the ladder and by the far door, where the figures that are really there leave room.
            let room = layout::room(space);
            let feet = Vec2::new(if slot == 0 { room.max.x - 26.0 } else { room.min.x + 26.0 }, room.min.y);
            let rect =
                lens.project_rect(Area::from_corners(feet + Vec2::new(-60.0, -6.0), feet + Vec2::new(60.0, 124.0)));
            let (key, icon, ground) = signs(prospect);
            let strength = if ground == GREEN { 0.55 } else { 0.36 };
            ui.turned(&format!("figures/{}", bandit.name()), rect, 0.0, veil(Color32::WHITE, strength));
            let badge = square(rect.center_top() + vec2(0.0, 4.0), 22.0);
            ui.badge(icon, badge.center(), 22.0, ground);
            ui.explain(rect.shrink2(vec2(rect.width() * 0.3, 0.0)), || {
                (words::name(bandit), t!(format!("place-{key}")))
            });
        }
    }
}

//! What the overlay draws on the train itself: tooltips, the counts of heaps, and a small map while the camera is in close.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke, pos2, vec2};
use colt_rules::{Car, Colt, Holder, Token};
use wording::{colt, t};

use super::{
    hud::{HudSet, is_playing},
    layout,
    scene::{Figure, Lens, LootToken, Offered, Showing, Viewport},
    who::Who,
};
use crate::{
    table::Shown,
    ui::{Canvas, Character, Overlay, size::*, theme::*},
};

/// Points to a unit of the train.
const MAP_SCALE: f32 = 0.15;
const MAP_HEIGHT: f32 = 46.0;
const DOT: f32 = 5.0;
/// How fast the map comes and goes, as a rate of decay.
const FADE: f32 = 10.0;

/// Where the map is drawn, if it is.
#[derive(Resource, Default)]
pub struct TrainMap {
    pub rect: Option<egui::Rect>,
    opacity: f32,
}

pub fn plugin(app: &mut App) {
    let marks = (explain_figures, mark_loot, draw_map).chain().in_set(HudSet::Under).run_if(is_playing);
    app.init_resource::<TrainMap>().add_systems(Overlay, marks);
}

fn explain_figures(
    mut ui: ResMut<Canvas>,
    (shown, showing, lens): (Shown<Colt>, Res<Showing>, Res<Lens>),
    figures: Query<&Figure>,
) {
    let may_open = shown.attention.looking || !showing.setting.resolving;
    for figure in figures.iter().filter(|_| may_open && showing.wide) {
        let rect = lens.project_rect(figure.area());
        match figure.who {
            Who::Marshal => _ = ui.explain(rect, || (t!("rule-marshal"), t!("rule-marshal-about"))),
            Who::Bandit(_) if showing.setting.boarding => {}
            Who::Bandit(bandit) => {
                _ = ui.explain(rect, || (colt::name(bandit), colt::power(bandit, showing.table.options.powers)))
            }
        }
    }
}

fn mark_loot(
    mut ui: ResMut<Canvas>,
    (shown, showing, lens, viewport): (Shown<Colt>, Res<Showing>, Res<Lens>, Res<Viewport>),
    tokens: Query<&LootToken, Without<Offered>>,
) {
    for token in &tokens {
        let Holder::Floor(space) = token.holder else { continue };
        let loot = showing.floor(space);
        let rect = lens.project_rect(token.area(loot, space));
        if !viewport.0.contains_rect(rect) {
            continue;
        }
        if layout::is_heap(loot) && token.nth == 0 {
            ui.tag(rect.center_bottom() + vec2(0.0, GAP), INK, loot.count(token.token));
        }
        // A pointer left lying on the train must not open a tooltip over a scene.
        if showing.wide && shown.beat().is_none() || shown.attention.looking {
            ui.explain(rect, || (t!(token.token.name()), colt::token_about(shown.view(), token.token)));
        }
    }
}

fn draw_map(
    (mut ui, mut map): (ResMut<Canvas>, ResMut<TrainMap>),
    (showing, lens, viewport): (Res<Showing>, Res<Lens>, Res<Viewport>),
    figures: Query<&Figure>,
) {
    let (board, room) = (&showing.table.board, viewport.0.shrink(TIGHT));
    let (rear, front) = layout::extent(board);
    let size = vec2((front - rear) * MAP_SCALE + 2.0 * GAP, MAP_HEIGHT);
    let in_close = lens.project_rect(layout::whole_train(board)).width() > room.width() * 1.2;
    let cast = figures.iter().filter(|figure| showing.role(figure.who).is_some());
    let is_clear = |rect: &egui::Rect| cast.clone().all(|figure| !lens.project_rect(figure.reach()).intersects(*rect));
    let corners =
        [room.min, pos2(room.right() - size.x, room.top())].map(|corner| egui::Rect::from_min_size(corner, size));
    // It stays in its corner until it is in somebody's way.
    let place = map.rect.filter(|rect| corners.contains(rect)).into_iter().chain(corners).find(is_clear);
    if place != map.rect {
        map.opacity = 0.0;
    }
    map.opacity.smooth_nudge(&f32::from(in_close), FADE, ui.delta);
    map.rect = place.filter(|_| (in_close || map.opacity > 0.05) && showing.choosing_among.is_empty());
    let Some(rect) = map.rect else { return };

    ui.painter.set_opacity(map.opacity);
    ui.fill(rect, ROUND, INK, BRASS);
    let (floor, roof) = (rect.bottom() - GAP, rect.center().y - TIGHT);
    let x = |x: f32| rect.left() + GAP + (x - rear) * MAP_SCALE;
    for car in (0..=board.caboose().index() as u8).map(Car::new) {
        let (left, length) = (layout::left(car), if car == Car::LOCOMOTIVE { layout::LOCOMOTIVE } else { layout::CAR });
        let body = egui::Rect::from_x_y_ranges(x(left) + 1.0..=x(left + length) - 1.0, roof..=floor + TIGHT);
        ui.fill(body, 2.0, EDGE, INK);
        if [car.inside(), car.inside().other_level()]
            .iter()
            .any(|&space| board.floor(space).count(Token::Strongbox) > 0)
        {
            ui.picture(
                "loot/strongbox",
                egui::Rect::from_center_size(body.right_center() - vec2(DOT + 1.0, 0.0), vec2(12.0, 12.0)),
            );
        }
    }
    for figure in &figures {
        let up = ((figure.feet.y - layout::FLOOR) / (layout::ROOF - layout::FLOOR)).clamp(0.0, 1.2);
        let colour = if let Who::Bandit(bandit) = figure.who { Character::colour_of(bandit) } else { LIGHT };
        ui.painter.circle(
            pos2(x(figure.feet.x), (floor - TIGHT).lerp(roof - DOT, up)),
            DOT,
            colour,
            Stroke::new(1.0, PAPER),
        );
    }
    let seen = [room.left(), room.right()].map(|edge| x(lens.unproject(pos2(edge, 0.0)).x));
    let window = egui::Rect::from_x_y_ranges(seen[0]..=seen[1], rect.y_range()).intersect(rect.shrink(2.0));
    ui.outline(window, TIGHT, 1.5, Color32::WHITE);
    ui.painter.set_opacity(1.0);
}

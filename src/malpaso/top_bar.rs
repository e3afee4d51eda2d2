//! The turn, the battlefield's name, and how near the army is.

use bevy_egui::egui::{Rect, Vec2, lerp, pos2, vec2};
use malpaso_rules::{ARMY_TOKENS, Malpaso};
use wording::{Narrated, malpaso as words, t};

use super::{act::Act, regions::Regions};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const TITLE: f32 = 190.0;
const ARMY_LABEL: f32 = 130.0;
const RIDER: Vec2 = vec2(55.0, 46.0);
const TOKEN: f32 = 12.0;
const GALLOP: f32 = 5.0;

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, regions: &Regions) {
    let view = playback.table_view();
    ui.bar(regions.top, regions.top.bottom());
    let room = regions.top.with_max_x(regions.army().left()).shrink2(vec2(GAP + TIGHT, TIGHT));
    let title = ui.write(room.left_end(TITLE), Style::TITLE.size(26.0).colour(PAPER), Malpaso::progress(view));
    if view.table.poker.winner.is_some() {
        let name = words::field_name(&view.table, view.table.marker.field);
        ui.write(room.with_min_x(title.right() + MARGIN), Style::BOLD.size(21.0).colour(BRASS), name);
    }
    army(ui, playback, regions.army());
}

fn army(ui: &mut Canvas, playback: &Playback<Malpaso>, track: Rect) {
    let (now, coming) = (playback.table_view().table.army, playback.coming_view().table.army);
    ui.fill(track, ROUND, PLANK, EDGE);
    let [label, _, road, flag] = track.shrink2(vec2(GAP, 0.0)).columns([ARMY_LABEL, RIDER.x / 2.0, REST, ICON], TIGHT);
    ui.write(label, Style::BOLD.size(19.0), t!("army-tokens", n = now));
    ui.icon("flag", flag.center(), ICON, PAPER);
    // A delay can send it further back than it began.
    let length = f32::from(now.max(coming).max(ARMY_TOKENS + 2));
    let at = |tokens: f32| pos2(lerp(road.right()..=road.left(), tokens / length) - TIGHT, road.center().y);
    (0..now).for_each(|token| _ = ui.painter.circle(at(token.into()), TOKEN / 2.0, BRASS, (1.5, INK)));
    let ride = playback.acts().find_map(|(act, t)| matches!(act, Act::Ride).then_some(t)).unwrap_or(0.0);
    let tokens = lerp(f32::from(now)..=f32::from(coming), ease::smooth(ride));
    let saddle = at(tokens) - vec2(TOKEN + TIGHT, GALLOP * ease::hop((ride * 3.0).fract()));
    ui.picture("malpaso/rider", Rect::from_center_size(saddle, RIDER));
    if ui.explain(track, || (t!("army"), t!("army-about"))) {
        ui.illustrate("malpaso/army".to_owned());
    }
}

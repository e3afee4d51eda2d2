//! How the screen is shared on the platform.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, vec2};
use colt_rules::{Colt, Stage};

use crate::{
    colt::scene::Viewport,
    frame::{FrameOrder, Surface},
    settings::Settings,
    table::{
        Playback, Seats,
        controls::bands::{CORNER, REPLAY_BAR, TOP_BAR},
    },
    ui::{Layout, REST, size::*},
};

/// The height of a seat's lane in the race.
pub(super) const LANE: f32 = 20.0;
const WIDEST_RACE: f32 = 1000.0;
/// Over the figures' hats, for what they hold up.
const HEADROOM: f32 = 46.0;
const LEDGERS: f32 = 104.0;
/// The left end of the top bar, which names the round.
const ROUND_TITLE: f32 = 200.0;

/// From the top.
pub(super) struct Bands {
    /// In the top bar.
    pub heading: Rect,
    pub race: Rect,
    pub figures: Rect,
    pub ledgers: Rect,
    /// For the buttons. In a replay its controls lie here.
    pub foot: Rect,
    /// All between the top bar and the foot.
    pub page: Rect,
}

impl Bands {
    pub fn of(screen: Rect, seats: usize) -> Bands {
        let [top_bar, page, foot] = screen.rows([TOP_BAR, REST, REPLAY_BAR], 0.0);
        let race = seats as f32 * LANE + 2.0 * GAP;
        let [_, race, _, figures, ledgers] = page.rows([GAP, race, HEADROOM, REST, LEDGERS], 0.0);
        let heading = top_bar.columns([ROUND_TITLE, REST, CORNER], GAP)[1];
        Bands { heading, race: race.middle(WIDEST_RACE, REST), figures, ledgers, foot, page }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.after(FrameOrder::Playback).before(FrameOrder::Scene).run_if(on_the_platform));
}

pub(super) fn on_the_platform(playback: Option<Res<Playback<Colt>>>) -> bool {
    playback.is_some_and(|playback| matches!(playback.table_view().stage, Stage::Counting | Stage::Over))
}

/// The screen in points, for what runs before the overlay has measured it.
pub(super) fn screen(surface: &Surface, settings: &Settings) -> Rect {
    let size = surface.pixels / surface.interface_scale(settings.interface_size);
    Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y))
}

fn make_room(mut viewport: ResMut<Viewport>, seats: Res<Seats>, surface: Res<Surface>, settings: Res<Settings>) {
    viewport.set_if_neq(Viewport(Bands::of(screen(&surface, &settings), seats.chairs.len()).figures));
}

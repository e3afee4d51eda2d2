//! Going into the booth, where the table is a replay of what everyone saw, and coming out again.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use colt_rules::Colt;
use tabletop::Viewer;
use wording::{Phrase, t};

use super::{
    darkroom::Darkroom,
    encoder::SIZE,
    rounds::{Round, rounds},
};
use crate::{
    colt::{
        finale::bands::screen,
        scene::{Showing, Viewport},
    },
    frame::{FrameOrder, Screen, Surface},
    party::Relayed,
    settings::Settings,
    table::{GifWanted, Requests, Shown, TableRequest},
    ui::{Layer, Layout, Overlay, REST, size::*},
};

const HEADING_BAR: f32 = 64.0;
const FOOT: f32 = 116.0;
/// The caption's share of the picture's height.
const CAPTION: f32 = 0.12;

#[non_exhaustive]
pub enum Job {
    Choosing,
    Filming(Darkroom),
    Saved { path: PathBuf, bytes: usize },
    Failed(Phrase),
}

/// There for as long as the booth has the screen.
#[derive(Resource)]
pub struct Booth {
    pub job: Job,
    pub(super) rounds: Vec<Round>,
    pub(super) chosen: usize,
    way_back: TableRequest,
}

impl Booth {
    pub(super) fn round(&self) -> &Round {
        &self.rounds[self.chosen]
    }

    /// Stands the replay at the chosen round's first card.
    pub(super) fn rewind(&self) -> TableRequest {
        TableRequest::Watch { events: self.round().events.start, viewer: Viewer::Table }
    }

    pub(super) fn leave(&self, commands: &mut Commands, requests: &mut Requests) {
        requests.write(self.way_back.clone());
        commands.remove_resource::<Booth>();
    }
}

pub(super) struct Bands {
    pub heading: Rect,
    /// All that goes into the GIF: the scene, and under it the caption.
    pub picture: Rect,
    pub scene: Rect,
    pub caption: Rect,
    pub foot: Rect,
}

impl Bands {
    pub fn of(screen: Rect) -> Bands {
        let [heading, room, foot] = screen.rows([HEADING_BAR, REST, FOOT], 0.0);
        let shape = vec2(SIZE.0.into(), SIZE.1.into());
        let size = (shape * (room.size() / shape).min_elem()).floor();
        let picture = Rect::from_min_size((room.center() - size / 2.0).round(), size);
        let [scene, caption] = picture.rows([REST, (size.y * CAPTION).round()], 0.0);
        Bands { heading, picture, scene, caption, foot: foot.middle(PAGE - 4.0 * MARGIN, FOOT - 2.0 * GAP) }
    }
}

pub fn plugin(app: &mut App) {
    let outside = || not(resource_exists::<Booth>);
    let abandon = |mut commands: Commands| commands.remove_resource::<Booth>();
    app.configure_sets(Overlay, (Layer::Shortcuts, Layer::Screen, Layer::OverScreen).run_if(outside()))
        .add_systems(Overlay, enter.in_set(Layer::Menu).run_if(on_message::<GifWanted>))
        .add_systems(OnEnter(Screen::Title), abandon)
        // Another computer's rematch does not wait for a GIF.
        .add_systems(Update, abandon.in_set(FrameOrder::News).run_if(resource_added::<Relayed<Colt>>))
        .add_systems(Update, frame_the_scene.in_set(FrameOrder::Direct).run_if(resource_exists::<Booth>));
}

fn enter(mut commands: Commands, shown: Shown<Colt>, mut requests: Requests) {
    let rounds = rounds(shown.dealt_view(), shown.events());
    if rounds.is_empty() {
        requests.write(TableRequest::Remark(t!("gif-no-round")));
        return;
    }
    let here = shown.shown();
    let chosen = rounds.iter().position(|round| here < round.events.end).unwrap_or(rounds.len() - 1);
    let way_back = if shown.seats.is_replay() {
        TableRequest::Watch { events: here, viewer: shown.viewer() }
    } else {
        TableRequest::CloseReplay
    };
    let booth = Booth { job: Job::Choosing, rounds, chosen, way_back };
    requests.write(booth.rewind());
    commands.insert_resource(booth);
}

fn frame_the_scene(
    (mut viewport, mut showing): (ResMut<Viewport>, ResMut<Showing>),
    (surface, settings): (Res<Surface>, Res<Settings>),
) {
    showing.tripod = true;
    viewport.0 = Bands::of(screen(&surface, &settings)).scene;
}

//! How the screen is shared between the overlay and the train.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, vec2};
use colt_rules::{Colt, Stage};
use host::Purpose;
use tabletop::{GameName, Seat};

use crate::{
    colt::scene::Viewport,
    frame::{FrameOrder, Pace, Screen, Surface},
    settings::Settings,
    table::{
        AnalysisBoard, Attempt, Call, GoalsRoom, Playback, Shown,
        controls::{
            NotesBand, SideLog,
            bands::{CORNER, REPLAY_BAR, TOP_BAR, TRAY},
        },
    },
    ui::{Canvas, Layout, REST, size::*, theme::*},
};

const PILE: f32 = 62.0;
const SLIM_PILE: f32 = 42.0;
const GOALS: f32 = 44.0;
const PLATES: f32 = 106.0;
const CAPTION: f32 = 44.0;
const LOG: f32 = 340.0;
const ANALYSIS: f32 = 320.0;
const RAIL: f32 = 4.0;
const WIDEST_PLATE: f32 = 520.0;
/// The left end of the top bar, which names the round.
pub(super) const ROUND_TITLE: f32 = 170.0;
/// How fast the hand comes and goes, as a rate of decay.
const SLIDE: f32 = 11.0;

/// From the top. None of them overlaps the [`Viewport`].
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Bands {
    pub top_bar: Rect,
    pub pile: Rect,
    /// Beside the train, while it is open.
    pub log: Option<Rect>,
    pub plates: Rect,
    /// For the caption, or for a question about a card that is being resolved.
    pub line: Rect,
    /// In place of the line, while players plan.
    pub hand: Option<Rect>,
    /// 1 while there is room for a hand, and 0 once the train has taken it.
    raised: f32,
}

impl Default for Bands {
    fn default() -> Bands {
        let none = Rect::ZERO;
        Bands { top_bar: none, pile: none, log: None, plates: none, line: none, hand: None, raised: 0.0 }
    }
}

impl Bands {
    /// All that is above the train.
    pub(super) fn head(&self) -> Rect {
        self.top_bar.union(self.pile)
    }

    pub fn plate(&self, seats: usize, seat: Seat) -> Rect {
        let row = self.plates.shrink2(vec2(TIGHT, 0.0)).rows([RAIL + TIGHT / 2.0, REST, TIGHT / 2.0], 0.0)[1];
        row.cells(seats, WIDEST_PLATE, TIGHT).nth(seat.index()).unwrap_or(row)
    }
}

pub fn plugin(app: &mut App) {
    let table = Screen::Table(GameName::Colt);
    app.init_resource::<Bands>()
        .add_systems(Update, measure.in_set(FrameOrder::Scene).run_if(in_state(table)))
        .add_systems(OnExit(table), give_back);
}

/// From boarding until the final count, which has a screen of its own.
pub fn is_playing(playback: Option<Res<Playback<Colt>>>) -> bool {
    playback.is_some_and(|playback| !is_counting(&playback))
}

/// A puzzle shows its whole pile, with the gaps, in place of the pile so far.
pub fn is_laying_puzzle(attempt: Option<Res<Attempt<Colt>>>, playback: Option<Res<Playback<Colt>>>) -> bool {
    let planning = |playback: Res<Playback<Colt>>| {
        matches!(playback.table_view().stage, Stage::Boarding | Stage::Dealing | Stage::Planning(_))
    };
    attempt.is_some_and(|attempt| attempt.mission.puzzle().is_some()) && playback.is_some_and(planning)
}

pub(super) fn is_counting(playback: &Playback<Colt>) -> bool {
    matches!(playback.table_view().stage, Stage::Counting | Stage::Over)
}

fn measure(
    (mut bands, mut viewport): (ResMut<Bands>, ResMut<Viewport>),
    (mut side_log, mut notes, mut board): (ResMut<SideLog>, ResMut<NotesBand>, ResMut<AnalysisBoard>),
    (shown, settings, surface): (Shown<Colt>, Res<Settings>, Res<Surface>),
    (time, pace, mut goals_room): (Res<Time>, Res<Pace>, ResMut<GoalsRoom>),
    mut cuts: Local<u32>,
) {
    let size = surface.pixels / surface.interface_scale(settings.interface_size);
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y));
    bands.top_bar = screen.head(TOP_BAR);
    notes.0 = Some(bands.top_bar.columns([ROUND_TITLE, REST, CORNER], TIGHT)[1].shrink2(vec2(0.0, TIGHT)));
    if is_counting(&shown) {
        (*side_log, bands.hand, board.room, goals_room.0) = (SideLog::NoRoom, None, None, None);
        return;
    }
    if *side_log == SideLog::NoRoom {
        *side_log = SideLog::Closed;
    }

    let seats = &shown.seats;
    let has_hands = !seats.is_replay() && seats.locals().next().is_some();
    let planning = shown.coming_view().stage != Stage::Resolving && shown.coming_view().stage != Stage::Counting;
    let covered = matches!(*shown.call, Call::Curtain(_) | Call::Page(_));
    // A band that slid would move the camera.
    let wanted =
        f32::from(has_hands && (planning || covered || shown.curtain.lifted.is_some() || settings.reduced_motion));
    let cut = std::mem::replace(&mut *cuts, shown.cuts()) != shown.cuts() || shown.seats.is_added();
    bands.raised.smooth_nudge(&wanted, SLIDE, time.delta_secs() * pace.playback.max(1.0));
    let acting = shown.table_view().acting().is_some() && !planning;
    if cut || covered || acting || settings.reduced_motion || (bands.raised - wanted).abs() * TRAY < 1.0 {
        bands.raised = wanted;
    }

    let between = |slim: f32, full: f32| slim.lerp(full, bands.raised).round();
    let controls = if seats.is_replay() { REPLAY_BAR } else { 0.0 };
    let goals = if seats.purpose == Purpose::Mission { GOALS } else { 0.0 };
    let heights = [TOP_BAR, between(SLIM_PILE, PILE), goals, REST, PLATES, between(CAPTION, TRAY), controls];
    let [_, pile, goals, middle, plates, foot, _] = screen.rows(heights, 0.0);
    goals_room.0 = Some(goals);
    let open = *side_log == SideLog::Open;
    let advice = if seats.is_replay() && !board.closed { ANALYSIS } else { 0.0 };
    let [advice, train, log] = middle.columns([advice, REST, if open { LOG } else { 0.0 }], 0.0);
    board.room = Some(advice);
    (bands.pile, bands.plates, bands.log) = (pile, plates, open.then_some(log));
    bands.line = foot.middle(foot.width() - 2.0 * MARGIN, CAPTION);
    bands.hand = (has_hands && planning).then(|| foot.head(TRAY));
    viewport.set_if_neq(Viewport(train));
}

/// The wood that the panels lie on.
pub(super) fn paint(mut ui: ResMut<Canvas>, bands: Res<Bands>, playback: Res<Playback<Colt>>) {
    if is_counting(&playback) {
        return board(&mut ui, bands.top_bar, bands.top_bar.foot(RAIL));
    }
    let (head, foot) = (bands.head(), ui.screen.with_min_y(bands.plates.top()));
    board(&mut ui, head, head.foot(RAIL));
    board(&mut ui, foot, foot.head(RAIL));
}

/// It casts no shadow, which would fall on the train.
fn board(ui: &mut Canvas, rect: Rect, rail: Rect) {
    ui.clipped(rect, |ui| {
        ui.tile("ui/wood", rect, 0.0);
        ui.painter.rect_filled(rail, 0.0, INK);
        ui.painter.rect_filled(rail.middle(REST, RAIL / 2.0), 0.0, BRASS);
    });
}

fn give_back(mut side_log: ResMut<SideLog>, mut notes: ResMut<NotesBand>, mut goals: ResMut<GoalsRoom>) {
    (*side_log, notes.0, goals.0) = (SideLog::NoRoom, None, None);
}

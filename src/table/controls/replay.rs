//! The replay viewer's controls.

use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::Rect;
use host::Mark;
use tabletop::Viewer;
use wording::{Phrase, t};

use super::{
    analysis,
    bands::REPLAY_BAR,
    timeline::{self, Transport},
};
use crate::{
    settings::Control,
    table::{
        analysis_board::AnalysisBoard,
        link::HostLink,
        messages::{GifWanted, Requests, TableRequest},
        playback::Playback,
        seats::Seats,
        staged::Staged,
    },
    ui::{Canvas, Layout, REST, Style, cycled, size::*, theme::*},
};

const TIMELINE: f32 = 18.0;
const ICON_BUTTON: f32 = 44.0;
const VIEWER: f32 = 250.0;
const PLAY_ON: f32 = 200.0;
const CLOSE: f32 = 120.0;

const TRANSPORT: [(Transport, &str, &str); 5] = [
    (Transport::Back(Mark::Round), "skip", "replay-round-back"),
    (Transport::Back(Mark::Play), "step", "replay-card-back"),
    (Transport::PlayOrPause, "play", "replay-play"),
    (Transport::Forward(Mark::Play), "step", "replay-card-on"),
    (Transport::Forward(Mark::Round), "skip", "replay-round-on"),
];

pub fn show<G: Staged>(
    (mut ui, mut playback, mut seats): (ResMut<Canvas>, ResMut<Playback<G>>, ResMut<Seats>),
    (link, mut board): (Res<HostLink<G>>, ResMut<AnalysisBoard>),
    (mut requests, mut gifs): (Requests, MessageWriter<GifWanted>),
    mut pointing: Local<bool>,
) {
    if !seats.is_replay() {
        return;
    }
    let ui = &mut *ui;
    let bar = ui.screen.foot(REPLAY_BAR);
    ui.bar(bar, bar.top());
    let [_, track, row, _] = bar.middle(bar.width() - 2.0 * MARGIN, REST).rows([2.0, TIMELINE, REST, 0.0], TIGHT - 1.0);
    let after_pointing = std::mem::replace(&mut *pointing, ui.is_hovered(ui.screen));
    // A tooltip would cover the caption, so the bar itself says what has the focus.
    let mut help = timeline::show(ui, &mut playback, track, after_pointing).then(|| t!("timeline"));

    let offered = |is: bool| if is { ICON_BUTTON } else { 0.0 };
    let transport_width = TRANSPORT.len() as f32 * (ICON_BUTTON + TIGHT) - TIGHT;
    let widths = [transport_width, REST, offered(board.room.is_some()), offered(G::MAKES_GIFS), VIEWER, PLAY_ON, CLOSE];
    let [buttons, words, odds, camera, viewer, play_on, close] = row.columns(widths, GAP);
    for (rect, (way, icon, key)) in buttons.cells(TRANSPORT.len(), ICON_BUTTON, TIGHT).zip(TRANSPORT) {
        let icon = if way == Transport::PlayOrPause && playback.is_playing() { "pause" } else { icon };
        let pressed = icon_button(ui, rect, (icon, key), matches!(way, Transport::Back(_)), &mut help);
        if way != Transport::PlayOrPause {
            ui.let_last_repeat();
        }
        if pressed {
            playback.go(way);
        }
    }
    if board.room.is_some() {
        board.closed ^=
            icon_button(ui, odds, ("hint", "analysis"), false, &mut help) | ui.take(Control::Hint).is_some();
    }
    if G::MAKES_GIFS && icon_button(ui, camera, ("camera", "gif-save"), false, &mut help) {
        gifs.write(GifWanted);
    }
    choose_viewer(ui, viewer, &mut seats, &playback.viewers());
    requests.write_batch(ui.button(play_on, "play-on").then_some(TableRequest::PlayOn));
    requests.write_batch(ui.button(close, "close").then_some(TableRequest::CloseReplay));

    if let Some(room) = board.room.filter(|room| !board.closed && room.is_positive()) {
        let analysis = board.analysis.get_or_insert_with(|| link.host.as_ref()?.analysis()).as_ref();
        help = help.or(analysis::show(ui, room, analysis, (&playback, &seats), &mut requests));
    }
    ui.write(words, Style::BODY.colour(FADED).may_cut(), help.unwrap_or_default());
}

fn icon_button(
    ui: &mut Canvas,
    rect: Rect,
    (icon, key): (&str, &'static str),
    mirrored: bool,
    help: &mut Option<Phrase>,
) -> bool {
    let touch = ui.icon_button(key, rect, icon, mirrored);
    if touch.focused {
        *help = Some(t!(key));
    }
    touch.pressed.is_some()
}

fn choose_viewer(ui: &mut Canvas, rect: Rect, seats: &mut ResMut<Seats>, viewers: &[Viewer]) {
    let knowledge = match seats.watching {
        Viewer::Everyone => t!("sees-everything"),
        Viewer::Table => t!("sees-table"),
        Viewer::Seat(seat) => t!("sees-seat", who = seat),
    };
    let step = ui.stepper("replay-viewer", rect, None, knowledge).1;
    if step != 0 {
        seats.watching = cycled(viewers, seats.watching, step);
    }
}

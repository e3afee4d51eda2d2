//! The replay viewer's controls.

use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::{Rect, lerp, vec2};
use host::Mark;
use tabletop::Viewer;
use wording::t;

use super::bands::REPLAY_BAR;
use crate::{
    table::{
        messages::{GifWanted, Requests, TableRequest},
        playback::Playback,
        seats::Seats,
        staged::Staged,
    },
    ui::{Canvas, Layout, REST, cycled, size::*, theme::*},
};

const TRANSPORT_BUTTON: f32 = 50.0;
const VIEWER: f32 = 300.0;
const CLOSE: f32 = 138.0;
const TRACK: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum Transport {
    Back(Mark),
    PlayOrPause,
    Forward(Mark),
}

const TRANSPORT: [(Transport, &str, &str); 5] = [
    (Transport::Back(Mark::Round), "skip", "replay-round-back"),
    (Transport::Back(Mark::Play), "step", "replay-card-back"),
    (Transport::PlayOrPause, "play", "replay-play"),
    (Transport::Forward(Mark::Play), "step", "replay-card-on"),
    (Transport::Forward(Mark::Round), "skip", "replay-round-on"),
];

pub fn show<G: Staged>(
    (mut ui, mut playback, mut seats): (ResMut<Canvas>, ResMut<Playback<G>>, ResMut<Seats>),
    (mut requests, mut gifs): (Requests, MessageWriter<GifWanted>),
) {
    if !seats.is_replay() {
        return;
    }
    let bar = ui.screen.foot(REPLAY_BAR);
    ui.bar(bar, bar.top());
    let camera = if G::MAKES_GIFS { TRANSPORT_BUTTON } else { 0.0 };
    let widths = [TRANSPORT.len() as f32 * (TRANSPORT_BUTTON + GAP) - GAP, REST, camera, VIEWER, BUTTON_WIDTH, CLOSE];
    let [buttons, track, camera, viewer, play_on, close] =
        bar.middle(PAGE - 2.0 * MARGIN, BUTTON).columns(widths, GAP + TIGHT);
    transport(&mut ui, &mut playback, &mut requests, buttons);
    timeline(&ui, &playback, track.middle(REST, TRACK));
    if G::MAKES_GIFS {
        gifs.write_batch(ui.icon_button("replay-gif", camera, "camera", false).pressed.map(|_| GifWanted));
        ui.explain(camera, || (t!("replay"), t!("gif-save")));
    }

    let knowledge = match seats.watching {
        Viewer::Everyone => t!("sees-everything"),
        Viewer::Table => t!("sees-table"),
        Viewer::Seat(seat) => t!("sees-seat", who = seat),
    };
    let step = ui.stepper("replay-viewer", viewer, None, knowledge).1;
    if step != 0 {
        seats.watching = cycled(&playback.viewers(), seats.watching, step);
    }
    requests.write_batch(ui.button(play_on, "play-on").then_some(TableRequest::PlayOn));
    requests.write_batch(ui.button(close, "close").then_some(TableRequest::CloseReplay));
}

fn transport<G: Staged>(ui: &mut Canvas, playback: &mut Playback<G>, requests: &mut Requests, row: Rect) {
    let (shown, under_way, end) = (playback.shown(), playback.under_way(), playback.events().len());
    let playing = playback.limit > end && shown < end;
    for (rect, (button, icon, key)) in row.cells(TRANSPORT.len(), TRANSPORT_BUTTON, GAP).zip(TRANSPORT) {
        let icon = if button == Transport::PlayOrPause && playing { "pause" } else { icon };
        let touch = ui.icon_button(key, rect, icon, matches!(button, Transport::Back(_)));
        ui.explain(rect, || (t!("replay"), t!(key)));
        if button == Transport::PlayOrPause {
            ui.prefer_last();
        } else {
            ui.let_last_repeat();
        }
        let next = |least| playback.stops(least).find(|&stop| stop > under_way).unwrap_or(end);
        match button {
            _ if touch.pressed.is_none() => {}
            Transport::PlayOrPause if playing => playback.limit = under_way,
            Transport::PlayOrPause if shown == end => playback.play_from(0),
            Transport::PlayOrPause => playback.limit = usize::MAX,
            // A single card is acted out, not jumped over.
            Transport::Forward(Mark::Play) => {
                playback.limit = next(Mark::Play);
                requests.write_batch(playback.beat().map(|_| TableRequest::Hurry));
            }
            Transport::Forward(least) => {
                let stop = next(least);
                playback.pause_at(stop);
            }
            Transport::Back(least) => {
                let stop = playback.stops(least).rfind(|&stop| stop < shown).unwrap_or(0);
                playback.pause_at(stop);
            }
        }
    }
}

fn timeline<G: Staged>(ui: &Canvas, playback: &Playback<G>, track: Rect) {
    let share = |events: usize| events as f32 / playback.events().len().max(1) as f32;
    ui.progress(track, share(playback.shown()));
    let ticks = track.expand2(vec2(-2.0, TIGHT));
    for stop in playback.stops(Mark::Round) {
        ui.painter.vline(lerp(ticks.x_range(), share(stop)), ticks.y_range(), (2.0, PAPER));
    }
}

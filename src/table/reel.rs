//! The replay viewer's controls.

use bevy::prelude::*;
use bevy_egui::egui::{Stroke, pos2};
use tabletop::Viewer;

use super::{Kind, Mark, Play, Request, Session, Tabled, chrome::REEL};
use crate::{
    overlay::{Canvas, at, cycled, theme::*, within},
    t,
};

impl<G: Tabled> Play<G> {
    /// The points between events at which something of at least this weight begins, and both ends.
    fn stops(&self, least: Mark) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.events.len()).filter(move |&index| {
            index == 0 || self.events.get(index).is_none_or(|event| G::mark(event) >= Some(least))
        })
    }

    /// Cuts to just after this many events, and plays on from there.
    pub fn roll_from(&mut self, session: &mut Session, events: usize) {
        self.cut_to(session, Some(events));
        self.limit = usize::MAX;
    }

    /// How many events have been shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    fn cut_to(&mut self, session: &mut Session, stop: Option<usize>) {
        if let Some(stop) = stop {
            self.limit = stop;
            self.seek(session, stop);
        }
    }
}

pub fn controls<G: Tabled>(mut canvas: ResMut<Canvas>, mut play: ResMut<Play<G>>, mut session: ResMut<Session>) {
    if session.kind != Kind::Replay {
        return;
    }
    let (ui, play, session) = (&mut *canvas, &mut *play, &mut *session);
    let strip = at(0.0, ui.screen.bottom() - REEL, ui.screen.width(), REEL);
    ui.bar(strip, strip.top());
    let row = at(strip.center().x - 624.0, strip.top() + 14.0, 1248.0, 42.0);
    let (shown, end) = (play.shown, play.events.len());
    let underway = shown + play.running.as_ref().map_or(0, |running| running.beat.events);
    let playing = play.limit > end && shown < end;
    let buttons = [
        ("skip", true, "reel-round-back"),
        ("step", true, "reel-card-back"),
        (if playing { "pause" } else { "play" }, false, "reel-play"),
        ("step", false, "reel-card-on"),
        ("skip", false, "reel-round-on"),
    ];
    for (index, (icon, backward, key)) in buttons.into_iter().enumerate() {
        let rect = within(row, index as f32 * 60.0, 0.0, 50.0, 42.0);
        let touch = ui.icon_button(key, rect, icon, backward);
        ui.explain(rect, || (t!("replay"), t!(key)));
        if key == "reel-play" {
            ui.prefer_last();
        }
        if touch.pressed.is_none() {
            continue;
        }
        let least = if icon == "skip" { Mark::Round } else { Mark::Play };
        let (before, after) =
            (play.stops(least).rfind(|&stop| stop < shown), play.stops(least).find(|&stop| stop > underway));
        match key {
            "reel-play" if playing => play.limit = underway,
            "reel-play" if shown == end => play.roll_from(session, 0),
            "reel-play" => play.limit = usize::MAX,
            "reel-card-on" => {
                session.hurrying = play.running.is_some();
                play.limit = after.unwrap_or(end);
            }
            _ => play.cut_to(session, if backward { before } else { after }),
        }
    }

    let track = within(row, 306.0, 13.0, 236.0, 16.0);
    ui.progress(track, shown as f32 / end.max(1) as f32);
    for stop in play.stops(Mark::Round) {
        let x = track.left() + 2.0 + (track.width() - 4.0) * stop as f32 / end.max(1) as f32;
        ui.painter.line_segment([pos2(x, track.top() - 4.0), pos2(x, track.bottom() + 4.0)], Stroke::new(2.0, PAPER));
    }
    let knowledge = match session.watching {
        Viewer::Everyone => t!("sees-everything"),
        Viewer::Table => t!("sees-table"),
        Viewer::Seat(seat) => t!("sees-seat", who = seat),
    };
    let step = ui.stepper("reel-viewer", within(row, 560.0, 0.0, 300.0, 42.0), None, knowledge).1;
    session.watching = cycled(&Viewer::all(session.chairs.len()).collect::<Vec<_>>(), session.watching, step);
    if ui.button(within(row, 872.0, 0.0, 226.0, 42.0), "play-on") {
        session.requests.push(Request::PlayOn);
    }
    if ui.button(within(row, 1110.0, 0.0, 138.0, 42.0), "close") {
        session.requests.push(Request::Close);
    }
}

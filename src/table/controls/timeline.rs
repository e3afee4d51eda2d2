//! Moving about in a replay.

use bevy_egui::egui::{Rect, lerp, vec2};
use host::Mark;

use crate::{
    settings::Control,
    table::{playback::Playback, staged::Staged},
    ui::{Canvas, Layout, REST, size::*, theme::*},
};

const TRACK: f32 = 10.0;
const KNOB: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Transport {
    Back(Mark),
    PlayOrPause,
    Forward(Mark),
}

impl<G: Staged> Playback<G> {
    pub(super) fn is_playing(&self) -> bool {
        self.limit > self.events().len() && self.shown() < self.events().len()
    }

    pub(super) fn go(&mut self, way: Transport) {
        let (shown, under_way, end) = (self.shown(), self.under_way(), self.events().len());
        match way {
            Transport::PlayOrPause if self.is_playing() => self.limit = under_way,
            Transport::PlayOrPause if shown == end => self.play_from(0),
            Transport::PlayOrPause => self.limit = usize::MAX,
            // A single card is acted out, not jumped over. One that is still being acted is cut short.
            Transport::Forward(Mark::Play) => {
                let from = if self.beat().is_some() { self.stop_after(shown) } else { shown };
                if from > shown {
                    self.pause_at(from);
                }
                self.limit = self.stop_after(from);
            }
            Transport::Forward(least) => {
                let stop = self.stops(least).find(|&stop| stop > under_way).unwrap_or(end);
                self.pause_at(stop);
            }
            Transport::Back(least) => {
                let stop = self.stops(least).rfind(|&stop| stop < shown).unwrap_or(0);
                self.pause_at(stop);
            }
        }
    }
}

/// Returns whether it has the focus. `after_pointing` is true when the mouse, and no key, was used last.
pub fn show<G: Staged>(ui: &mut Canvas, playback: &mut Playback<G>, rect: Rect, after_pointing: bool) -> bool {
    let (track, events) = (rect.middle(rect.width() - KNOB, TRACK), playback.events().len().max(1) as f32);
    if let Some(at) = ui.take_drag("timeline", rect.expand2(vec2(0.0, TIGHT))) {
        let wanted = ((at.x - track.left()) / track.width() * events) as usize;
        let stop = playback.stops(Mark::Play).min_by_key(|stop| stop.abs_diff(wanted)).unwrap_or(0);
        if (stop, stop) != (playback.shown(), playback.limit) {
            playback.pause_at(stop);
        }
    }
    let touch = ui.spot("timeline", rect);
    ui.prefer_last();
    let mut step = ui.take_sideways(false);
    // Whatever the mouse left the focus on, somebody who then reaches for the arrows means to step.
    for (control, way) in [(Control::Left, -1), (Control::Right, 1)] {
        if after_pointing && ui.take(control).is_some() {
            step = way;
            ui.reset_focus();
        }
    }
    match step {
        -1 => playback.go(Transport::Back(Mark::Play)),
        1 => playback.go(Transport::Forward(Mark::Play)),
        _ if touch.pressed.is_some() => playback.go(Transport::PlayOrPause),
        _ => {}
    }

    let place = |shown: usize| lerp(track.x_range(), shown as f32 / events);
    ui.progress(track, playback.shown() as f32 / events);
    for stop in playback.stops(Mark::Round) {
        ui.painter.vline(place(stop), track.expand(2.0).y_range(), (2.0, PAPER));
    }
    let knob = rect.middle(KNOB, REST).translate(vec2(place(playback.shown()) - rect.center().x, 0.0));
    if touch.focused {
        ui.halo(knob, TIGHT);
    }
    ui.fill(knob, TIGHT, if touch.focused { LIGHT } else { PAPER }, INK);
    touch.focused
}

//! Showing events a beat at a time. Speed and skip change only this, so they all end in the same picture.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};
use tabletop::Viewer;

use super::{Kind, Mark, Play, Session, Tabled, play::Running};
use crate::{app::Pace, input::Device, menus::Menus, sound::Sounds, storage::Settings};

/// More than any one beat shows.
const LOOK_AHEAD: usize = 40;
const HURRY: f32 = 5.0;

impl<G: Tabled> Play<G> {
    /// Jumps the picture to just after this many events.
    pub(super) fn seek(&mut self, session: &mut Session, events: usize) {
        self.views = Viewer::all(session.chairs.len()).map(|viewer| self.record.opening().view(viewer)).collect();
        session.logs = vec![(Vec::new(), 0); self.views.len()];
        (self.shown, self.running) = (0, None);
        self.jump(session, events);
    }

    fn jump(&mut self, session: &mut Session, to: usize) {
        self.finish_beat();
        let mut views = std::mem::take(&mut self.views);
        for index in self.shown..to {
            follow::<G>(&mut views, &self.events[index..=index], session);
        }
        (self.views, self.shown, self.cuts) = (views, self.shown.max(to), self.cuts.wrapping_add(1));
    }

    fn finish_beat(&mut self) {
        if let Some(running) = self.running.take() {
            self.shown += running.beat.events;
            self.views = running.views_after;
        }
    }

    fn start_beat(&mut self, session: &mut Session, end: usize) {
        let mut view = self.table_view().clone();
        let seen: Vec<_> = self.events[self.shown..end]
            .iter()
            .take(LOOK_AHEAD)
            .map(|event| step::<G>(&mut view, event, |_, _| ()))
            .collect();
        let beat = G::direct(self.table_view(), &seen);
        let mut views_after = self.views.clone();
        follow::<G>(&mut views_after, &self.events[self.shown..][..beat.events], session);
        self.running = Some(Running { beat, time: 0.0, before: -1.0, views_after });
    }
}

/// Has a view follow an event as its owner saw it, which is also returned.
fn step<G: Tabled>(view: &mut G::View, event: &G::Event, before: impl FnOnce(&G::View, &G::Event)) -> G::Event {
    let seen = G::witness(view, event);
    before(view, &seen);
    G::follow(view, &seen).expect("a record's events have been checked");
    seen
}

fn follow<G: Tabled>(views: &mut [G::View], events: &[G::Event], session: &mut Session) {
    let open_table = session.is_open();
    for (view, (lines, caption)) in views.iter_mut().zip(&mut session.logs) {
        let start = lines.len();
        for event in events {
            step::<G>(view, event, |view, seen| lines.extend(G::narrate(view, seen, open_table)));
        }
        if lines.len() > start {
            *caption = start;
        }
    }
}

pub fn advance<G: Tabled>(
    mut play: ResMut<Play<G>>,
    mut session: ResMut<Session>,
    (settings, menus, time): (Res<Settings>, Res<Menus>, Res<Time>),
    mut pace: ResMut<Pace>,
    mut sounds: ResMut<Sounds>,
    mut rumble: MessageWriter<GamepadRumbleRequest>,
) {
    let (play, session) = (&mut *play, &mut *session);
    sounds.music = Some(G::music(play.table_view()));
    if menus.depth() > 0 || session.looking {
        pace.playback = 0.0;
        if let Some(running) = &mut play.running {
            running.before = running.time;
        }
        return;
    }
    let end = play.limit.min(play.events.len());
    // A replay that jumped to its end at once could not be watched, so there instant is just very fast.
    let rate = pace.speed(&settings).rate().or((session.kind == Kind::Replay).then_some(16.0));
    pace.playback = rate.unwrap_or(1.0) * if session.hurrying { HURRY } else { 1.0 };
    if rate.is_none() || session.skipping {
        let from = play.shown + play.running.as_ref().map_or(0, |running| running.beat.events);
        let next_round =
            (from..end).find(|&index| G::mark(&play.events[index]) == Some(Mark::Round)).filter(|_| rate.is_some());
        session.skipping &= next_round.is_none();
        if play.shown < end {
            play.jump(session, next_round.unwrap_or(end));
        }
        return;
    }

    if let Some(running) = &mut play.running {
        if running.time >= running.beat.seconds {
            play.finish_beat();
            session.hurrying = false;
        } else {
            (running.before, running.time) =
                (running.time, running.beat.seconds.min(running.time + time.delta_secs() * pace.playback));
        }
    }
    while play.running.is_none() && play.shown < end {
        play.start_beat(session, end);
        if play.beat().is_some_and(|(beat, _)| beat.seconds == 0.0) {
            play.finish_beat();
        }
    }
    let Some(running) = &play.running else {
        session.hurrying = false;
        return;
    };
    let due = |at: f32| running.before < at && at <= running.time;
    running.beat.sounds.iter().filter(|sound| due(sound.0)).for_each(|&(_, name, pan)| sounds.play(name, pan));
    for &(_, seat) in running.beat.hits.iter().filter(|hit| due(hit.0) && session.kind != Kind::Replay) {
        rumble.write_batch(buzz(session.chair(seat).device, GamepadRumbleIntensity::strong_motor(0.9), &settings));
    }
}

pub(super) fn buzz(
    device: Option<Device>,
    intensity: GamepadRumbleIntensity,
    settings: &Settings,
) -> Option<GamepadRumbleRequest> {
    let Some(Device::Pad(gamepad)) = device.filter(|_| settings.rumble) else { return None };
    Some(GamepadRumbleRequest::Add { gamepad, intensity, duration: Duration::from_millis(180) })
}

//! Showing events a beat at a time. Speed and skip change only this, so they all end in the same picture.

use bevy::prelude::*;
use host::Mark;

use super::{
    log::Log,
    playback::{Attention, Playback},
    seats::Seats,
    staged::Staged,
    tally::Tally,
};
use crate::{
    frame::{Pace, Pause},
    input::Rumble,
    settings::Settings,
    sound::Sounds,
    timeline::Signal,
};

const HURRY: f32 = 5.0;
/// A replay that jumped to its end at once could not be watched, so there instant is just very fast.
const INSTANT_REPLAY: f32 = 16.0;

pub fn advance<G: Staged>(
    (mut playback, mut attention, mut log): (ResMut<Playback<G>>, ResMut<Attention>, ResMut<Log>),
    (seats, tally, settings, pause, time): (Res<Seats>, Res<Tally>, Res<Settings>, Res<State<Pause>>, Res<Time>),
    (mut pace, mut sounds, mut rumble): (ResMut<Pace>, ResMut<Sounds>, Rumble),
) {
    sounds.music = Some(G::music(playback.table_view()));
    let rate = pace.speed(settings.speed).rate().or(seats.is_replay().then_some(INSTANT_REPLAY));
    pace.playback = rate.unwrap_or(1.0) * if attention.hurrying { HURRY } else { 1.0 };
    let end = playback.limit.min(playback.events().len());
    if *pause == Pause::Paused || attention.looking {
        pace.playback = 0.0;
        playback.running.iter_mut().for_each(|running| running.before = running.time);
    } else if rate.is_none() || attention.skipping {
        let ahead = playback.under_way()..end;
        let next_round = playback.stops(Mark::Round).find(|stop| *stop > 0 && ahead.contains(stop));
        let next_round = next_round.filter(|_| rate.is_some());
        attention.skipping &= next_round.is_none();
        if playback.shown() < end {
            playback.seek(next_round.unwrap_or(end));
        }
    } else {
        attention.hurrying &= play(&mut playback, time.delta_secs() * pace.playback, end);
    }

    pace.showing = playback.running.is_some() && pace.playback > 0.0;
    if let Some(running) = &playback.running {
        for &(_, signal) in running.beat.signals.iter().filter(|&&(at, _)| running.before < at && at <= running.time) {
            match signal {
                Signal::Sound(name, pan) => sounds.play(name, pan),
                Signal::Note(name, semitones) => sounds.play_note(name, semitones),
                Signal::Jolt(seat) if !seats.is_replay() => rumble.jolt(seats.chair(seat).device),
                Signal::Jolt(_) | Signal::Tell => {}
            }
        }
    }
    (log.audience, log.told) = (seats.audience(), playback.told());
    log.forgets_planning = seats.by_memory() && tally.outcome.is_none();
}

/// Returns whether the same beat is still on.
fn play<G: Staged>(playback: &mut Playback<G>, seconds: f32, end: usize) -> bool {
    if let Some(running) = playback.running.as_mut().filter(|running| running.time < running.beat.seconds) {
        (running.before, running.time) = (running.time, running.beat.seconds.min(running.time + seconds));
        return true;
    }
    playback.finish_beat();
    while playback.running.is_none() && playback.shown() < end {
        playback.start_beat(end);
        if playback.beat().is_some_and(|(beat, _)| beat.seconds == 0.0) {
            playback.finish_beat();
        }
    }
    false
}

//! The stretches of a game that can be filmed.

use std::ops::Range;

use colt_rules::{Colt, Event, RoundName, View};
use tabletop::Game;

use crate::table::{Playback, Staged};

/// A round of more seconds than this is played faster, to keep its GIF short.
const AT_LEISURE: f32 = 22.0;
const FASTEST: f32 = 1.7;

pub(super) struct Round {
    /// Counted from 1.
    pub number: usize,
    pub name: RoundName,
    /// From the first card turned over to the end of the round's event.
    pub events: Range<usize>,
    /// Each beat's first event, and its seconds.
    beats: Vec<(usize, f32)>,
}

impl Round {
    fn seconds_before(&self, event: usize) -> f32 {
        self.beats.iter().filter(|&&(first, _)| first < event).map(|&(_, seconds)| seconds).sum()
    }

    /// Seconds of the heist to a second of the GIF.
    pub fn tempo(&self) -> f32 {
        (self.seconds_before(self.events.end) / AT_LEISURE).clamp(1.0, FASTEST)
    }

    /// How much of it has been played.
    pub fn share(&self, playback: &Playback<Colt>) -> f32 {
        let played = self.seconds_before(playback.shown()) + playback.beat().map_or(0.0, |(_, now)| now);
        played / self.seconds_before(self.events.end)
    }
}

/// Those that were played out to their end.
pub(super) fn rounds(dealt: &View, events: &[Event]) -> Vec<Round> {
    let is_bound = |index: &usize| matches!(events[*index], Event::RoundBegan { .. } | Event::Arrived);
    let bounds: Vec<_> = (0..events.len()).filter(is_bound).collect();
    let round = |(pair, number): (&[usize], usize)| {
        let Event::RoundBegan { card, .. } = events[pair[0]] else { return None };
        let start = (pair[0]..pair[1]).find(|&index| matches!(events[index], Event::Revealed { .. }))?;
        Some(Round { number, name: card.name, events: start..pair[1], beats: beats(dealt, &events[..pair[1]], start) })
    };
    bounds.windows(2).zip(1..).filter_map(round).collect()
}

fn beats(dealt: &View, events: &[Event], start: usize) -> Vec<(usize, f32)> {
    let (mut view, mut beats, mut next) = (dealt.clone(), Vec::new(), start);
    for (index, event) in events.iter().enumerate() {
        if index == next {
            let beat = Colt::direct(&view, &events[index..]);
            beats.push((index, beat.seconds));
            next += beat.events;
        }
        Colt::follow(&mut view, event).expect("the host sends only events that fit");
    }
    beats
}

//! The stretches of a game that can be filmed.

use std::ops::Range;

use colt_rules::{Event, RoundName};

/// A round with more cards than this is played faster, to keep its GIF short.
const CARDS_AT_LEISURE: f32 = 12.0;
const FASTEST: f32 = 1.8;

#[derive(Clone, Debug)]
pub(super) struct Round {
    /// Counted from 1.
    pub number: usize,
    pub name: RoundName,
    /// From the first card turned over to the end of the round's event.
    pub events: Range<usize>,
    /// Seconds of the heist to a second of the GIF.
    pub tempo: f32,
}

/// Those that were played out to their end.
pub(super) fn rounds(events: &[Event]) -> Vec<Round> {
    let is_bound = |index: &usize| matches!(events[*index], Event::RoundBegan { .. } | Event::Arrived);
    let bounds: Vec<_> = (0..events.len()).filter(is_bound).collect();
    let round = |(pair, number): (&[usize], usize)| {
        let Event::RoundBegan { card, .. } = events[pair[0]] else { return None };
        let cards: Vec<_> =
            (pair[0]..pair[1]).filter(|&index| matches!(events[index], Event::Revealed { .. })).collect();
        let tempo = (cards.len() as f32 / CARDS_AT_LEISURE).clamp(1.0, FASTEST);
        Some(Round { number, name: card.name, events: *cards.first()?..pair[1], tempo })
    };
    bounds.windows(2).zip(1..).filter_map(round).collect()
}

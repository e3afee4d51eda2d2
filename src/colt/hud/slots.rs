//! The round so far and to come, in the order of play.

use colt_rules::{Ask, Deed, Event, Face, Question, Turn, View};
use tabletop::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The sign that opens this turn of the round card.
    Turn(usize),
    /// This player has yet to play or draw.
    Awaited(Seat),
    /// The card at this place in the pile.
    Card {
        index: usize,
        missed: bool,
    },
    Drew(Seat, u8),
}

/// `past` is the events that led to `view`.
pub fn slots(view: &View, past: &[Event]) -> Vec<Slot> {
    let Some(round) = view.round_card() else { return Vec::new() };
    let seats = view.seats.len();
    let awaited = |turn: &Turn| -> Vec<Vec<Slot>> {
        (0..seats * turn.plays()).map(|slot| vec![Slot::Awaited(turn.seat(slot, view.table.first, seats))]).collect()
    };
    // By turn, then by play; covering fire makes a play of two cards.
    let mut plays: Vec<_> = round.turns.iter().map(awaited).collect();
    let began = past.iter().rposition(|event| matches!(event, Event::RoundBegan { .. })).unwrap_or(0);
    let (mut asked, mut laid, mut revealed, mut misses) = ((0, 0), 0, 0, Vec::new());
    for &event in &past[began..] {
        let play = plays.get_mut(asked.0).and_then(|turn| turn.get_mut(asked.1));
        match (event, play) {
            (Event::Asked(Ask { question: Question::Plan { turn, slot }, .. }), _) => {
                asked = (turn.into(), slot.into())
            }
            (Event::Played { face, .. }, Some(play)) => {
                play.retain(|_| face == Face::Cover);
                play.push(Slot::Card { index: laid, missed: false });
                laid += 1;
            }
            // A draw comes in two parts when the discards are shuffled in between.
            (Event::Drew { seat, count, .. }, Some(play)) => {
                let before = if let [Slot::Drew(_, before)] = play[..] { before } else { 0 };
                *play = vec![Slot::Drew(seat, before + count)];
            }
            (Event::Revealed { .. }, _) => revealed += 1,
            (Event::Deed(Deed::Missed { .. }), _) => misses.push(revealed),
            _ => {}
        }
    }
    let judged = |slot| match slot {
        Slot::Card { index, .. } => Slot::Card { index, missed: misses.contains(&(index + 1)) },
        other => other,
    };
    let turns = plays.into_iter().enumerate();
    turns
        .flat_map(|(turn, plays)| [Slot::Turn(turn)].into_iter().chain(plays.into_iter().flatten()))
        .map(judged)
        .collect()
}

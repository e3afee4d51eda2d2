use serde::{Deserialize, Serialize};

use crate::Seat;

/// How a game ended, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub scores: Vec<u32>,
    pub winners: Vec<Seat>,
}

impl Outcome {
    /// A shared win is split.
    pub fn share(&self, seat: Seat) -> f64 {
        if self.winners.contains(&seat) { 1.0 / self.winners.len() as f64 } else { 0.0 }
    }
}

/// The JSON line that both programs print. A game under way has no scores, as they are secret.
pub fn result_line(outcome: Option<&Outcome>) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        finished: bool,
        scores: &'a [u32],
        winners: &'a [Seat],
    }
    let line = Line {
        finished: outcome.is_some(),
        scores: outcome.map_or(&[], |outcome| &outcome.scores),
        winners: outcome.map_or(&[], |outcome| &outcome.winners),
    };
    serde_json::to_string(&line).expect("numbers always serialise")
}

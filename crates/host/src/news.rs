//! What the host tells a client.

use bots::Counsel;
use serde::{Deserialize, Serialize};
use tabletop::{Outcome, Player, Seat, Temper, Viewer};

use crate::{
    Coaching,
    hosted::{Hosted, Privacy},
    request::Refusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub enum News<G: Hosted> {
    /// A viewer's feed starts: the table as dealt, and all that the viewer has witnessed since.
    Began {
        viewer: Viewer,
        view: G::View,
        events: Vec<G::Event>,
    },
    Happened {
        viewer: Viewer,
        events: Vec<G::Event>,
    },
    /// This seat's feed ends here, since another client has the seat now.
    Withdrawn(Seat),
    /// Choices were taken back. Every feed begins again straight after this.
    Rewound,
    Seated(Seating),
    /// It replaces any earlier question.
    Asked(Question<G::Choice>),
    /// `legend`'s estimates, and why.
    Advised {
        question: u64,
        counsel: Counsel<G::Choice>,
    },
    Ended(Outcome),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question<C> {
    /// Never used twice by one host, even when a take-back asks the same thing again.
    pub number: u64,
    /// How many choices have been made.
    pub step: usize,
    pub seat: Seat,
    pub privacy: Privacy,
    /// Empty, like the coaching, unless it is this client's to answer.
    pub choices: Vec<C>,
    pub coaching: Coaching<C>,
    pub can_take_back: bool,
}

/// Who sits where, and under which house rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seating {
    pub players: Vec<Player>,
    /// By seat, for whichever bot has it.
    pub tempers: Vec<Temper>,
    /// The seats that a person has played. One who steps out stays on it, since they may come back.
    pub people: Vec<Seat>,
    pub open_table: bool,
    pub memory_rules: bool,
}

//! What hosting needs to know of each game beyond its rules.

use bots::{Judged, Reason};
use colt_rules::Colt;
use malpaso_rules::{Malpaso, Marker};
use missions::MissionGame;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tabletop::{Game, Viewer};
use wording::{Phrase, t};

/// An event that a replay can stop before, from the slightest to the weightiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// A player's own play.
    Play,
    /// Something for everyone to watch, so the curtain falls.
    Show,
    Round,
}

/// How much answering a question could give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Privacy {
    Public,
    /// The answer is public, but it takes a look at the hand.
    Hand,
    /// The answer is itself a secret, or would give one away.
    Secret,
}

pub trait Hosted: Judged<View: Serialize + DeserializeOwned> + MissionGame {
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// Of the question now being asked, from the table's view.
    fn privacy(view: &Self::View) -> Privacy;

    fn seats_in(view: &Self::View) -> usize;

    /// Whether a view from another computer is of a table that has just been laid, from the standard box.
    ///
    /// # Panics
    /// It may, if the view is not of any table.
    fn is_a_deal(view: &Self::View, viewer: Viewer) -> bool;

    /// A sentence on why a choice is advised. `None` in a game whose bots give no reasons.
    fn why(_reason: Option<Reason>) -> Option<Phrase> {
        None
    }
}

fn is_whole<G: Game>(view: &G::View, viewer: Viewer) -> bool {
    let world = G::imagine(view, G::content(), &mut tabletop::dice(0, 0));
    world.audit(G::content()).is_ok() && world.view(viewer) == *view
}

impl Hosted for Colt {
    fn is_a_deal(view: &colt_rules::View, viewer: Viewer) -> bool {
        view.stage == colt_rules::Stage::Boarding && view.ask.is_none() && is_whole::<Colt>(view, viewer)
    }

    fn seats_in(view: &colt_rules::View) -> usize {
        view.table.seats()
    }

    fn why(reason: Option<Reason>) -> Option<Phrase> {
        Some(reason.and_then(wording::why).unwrap_or(t!("why-close")))
    }

    fn mark(event: &colt_rules::Event) -> Option<Mark> {
        use colt_rules::Event::*;
        match event {
            RoundBegan { .. } | Arrived => Some(Mark::Round),
            Revealed { .. } | Struck(_) => Some(Mark::Show),
            Played { .. } | Drew { .. } => Some(Mark::Play),
            _ => None,
        }
    }

    fn privacy(view: &colt_rules::View) -> Privacy {
        use colt_rules::Question::*;
        let Some(ask) = view.ask else { return Privacy::Public };
        match ask.question {
            Resolve => Privacy::Public,
            Place => Privacy::Secret,
            // With a card face down, what is still in the hand would show what has left it.
            _ if view.conceals_play() || view.has_hidden_card(ask.seat) => Privacy::Secret,
            Pick | Plan { .. } | Cover { .. } | Keep => Privacy::Hand,
        }
    }
}

impl Hosted for Malpaso {
    fn is_a_deal(view: &malpaso_rules::View, viewer: Viewer) -> bool {
        let usual = Malpaso::deal(&malpaso_rules::Setup, Malpaso::content(), 0);
        usual.is_ok_and(|usual| usual.view(viewer).table == view.table) && is_whole::<Malpaso>(view, viewer)
    }

    fn seats_in(_: &malpaso_rules::View) -> usize {
        malpaso_rules::Side::BOTH.len()
    }

    fn why(reason: Option<Reason>) -> Option<Phrase> {
        Some(reason.and_then(wording::why).unwrap_or(t!("why-close-duel")))
    }

    fn mark(event: &malpaso_rules::Event) -> Option<Mark> {
        use malpaso_rules::Event::*;
        match event {
            PokerWon { .. } | Advanced { to: Marker { space: 0, .. } } => Some(Mark::Round),
            Showdown(_) | TurnBegan { .. } | Attacked { .. } | Ended(_) => Some(Mark::Show),
            PokerLaid { .. } | Played { .. } | Blasted(_) | GatlingFired { .. } => Some(Mark::Play),
            _ => None,
        }
    }

    fn privacy(view: &malpaso_rules::View) -> Privacy {
        use malpaso_rules::Question::*;
        match view.asked().map(|prompt| prompt.question) {
            Some(Poker) => Privacy::Secret,
            Some(Turn | Pay { .. } | Kegs { .. } | Bullets) => Privacy::Hand,
            _ => Privacy::Public,
        }
    }
}

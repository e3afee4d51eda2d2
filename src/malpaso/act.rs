//! What the duel's animations are made of. Points of the stage are in units from the middle of its foot, y up.

use bevy::math::Vec2;
use malpaso_rules::{Attack, Showdown, Side};
use wording::Phrase;

use super::{cast::Who, face::Subject, props::Prop};
use crate::{acting::Clip, timeline::Animation};

pub type Film = Animation<Act>;

/// Somewhere that a card flies from or to.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Hand(Side),
    Deck(Side),
    Discards(Side),
    /// Where a card is shown large.
    CloseUp,
    /// Among a side's cards at this battlefield.
    Ledger(Side),
}

/// The parts of a showdown, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    TurnCards,
    Compare,
    MarkWinner,
    MoveChip,
}

/// A prop on its way from one point to another.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub prop: Prop,
    pub from: Vec2,
    pub to: Vec2,
    pub arc: f32,
    /// In radians, over the whole way.
    pub spin: f32,
    pub scale: f32,
    /// It swells and fades, as smoke does.
    pub bursts: bool,
}

#[derive(Clone, Debug)]
pub enum Act {
    /// A clip, stretched over the cue.
    Perform(Who, Clip),
    Go {
        who: Who,
        from: Vec2,
        to: Vec2,
        arc: f32,
    },
    /// 1 is right and -1 is left.
    Turn(Who, f32),
    /// The figure holds its last pose, fades, and is gone.
    Vanish(Who),
    Shot {
        from: Vec2,
        to: Vec2,
    },
    Prop(Flight),
    /// A few words over a point of the stage.
    Label(Vec2, Phrase),
    /// The scenery slides away, and the next comes in.
    March,
    /// The bridge is down from now on.
    Wreck,
    Gatling,
    Shake,
    Lay(Side),
    Showdown(Showdown, Reveal),
    /// Face down if `None`.
    Card {
        subject: Option<Subject>,
        from: Place,
        to: Place,
    },
    CloseUp(Subject),
    /// This one of a side's shares is added to its total.
    Count(Side, usize),
    Verdict(Attack),
    /// A total is about to grow.
    Swell(Side),
    /// The flag moves along the top bar.
    Step,
    /// The Army moves along its track.
    Ride,
    /// A title, and perhaps a line under it.
    Banner(Phrase, Option<Phrase>),
}

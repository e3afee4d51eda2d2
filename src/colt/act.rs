//! What the robbery's animations are made of.

use bevy::math::{Rect, Vec2};
use colt_rules::{Bandit, Car, Money, RoundCard, RoundEvent, Space, Token, Turn};
use tabletop::Seat;

use super::{acting::Clip, prop::Prop, who::Who};
use crate::timeline::Animation;

pub type Film = Animation<Act>;

#[derive(Clone, Debug)]
pub enum Act {
    /// A clip, stretched over the cue. `aim` is degrees above level, for a gun arm.
    Perform {
        who: Who,
        clip: Clip,
        aim: f32,
    },
    /// 1 is forward and -1 is back.
    Turn(Who, f32),
    Go {
        who: Who,
        from: Vec2,
        to: Vec2,
        arc: f32,
    },
    /// While this runs the figure is lit, in front, and kept in the picture.
    Cast(Who, Role),
    /// The wound shows from now, though the count has yet to change.
    Wound(Bandit),
    Prop(Prop),
    /// The token has left the floor, or has landed there, though the count has yet to change.
    Lift(Token, Space),
    Drop(Token, Space),
    /// The passengers of a car take cover.
    Duck(Car),
    /// They rise up.
    Riot(Car),
    Brake,
    /// The camera moves to hold all of this.
    Frame(Rect),
    Shake(f32),
    /// A slow moment: the edges of the picture darken.
    Hush,
    /// The one moment that tells the beat best.
    Peak,
    /// Something flies from the train to a player's plate, in front of everything.
    Toss {
        picture: &'static str,
        from: Vec2,
        to: Seat,
    },
    /// What a theft is worth, if the screen's viewer may know it.
    Value {
        thief: Bandit,
        token: Token,
        at: Vec2,
        toward: f32,
    },
    /// A card leaves a player for the pile.
    Lay(Seat),
    /// The pile's next card turns over.
    Flip,
    /// A card reaches a player's hand, or leaves it.
    Deal(Seat),
    Discard(Seat),
    /// A player plays or draws nothing.
    Pass(Seat),
    Banner(Banner),
    /// In the final count: a piece of loot is held up, and added to its gang's total.
    Count(Bandit, Token, Money),
    Medal(Seat),
    Crown,
    FrontPage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Actor,
    Target,
}

#[derive(Clone, Copy, Debug)]
pub enum Banner {
    Round(RoundCard),
    Turn(Turn),
    Resolution,
    Event(RoundEvent),
    Power(Bandit),
    Arrival,
}

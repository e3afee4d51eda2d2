//! What a mission on the train can ask for.

use colt_rules::{Action, Bandit, Board, Choice, Colt, Content, Stage, Token, View};
use serde::Deserialize;
use tabletop::{Mistake, Seat};

use super::{Place, Tally};
use crate::{Gauge, Layout};

/// Bullets, shots and the like are counted from the mission's start. Loot and places count at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Condition {
    Richest,
    Money(u32),
    /// Richer than everyone else by this much.
    Lead(u32),
    Beat(Bandit),
    /// This partner is the richest.
    Wins(Bandit),
    Gunslinger,
    Hold(Token, u8),
    Holds(Bandit, Token),
    Deny(Bandit, Token),
    Broke(Bandit),
    KeepLoot,
    Shots(u8),
    Shoot(Bandit, u8),
    Punches(u8),
    /// At most.
    Wounds(u8),
    /// The partner takes at most this many bullets.
    Shield(Bandit, u8),
    /// The rival takes this many bullets, from anyone.
    Wound(Bandit, u8),
    /// One of the player's cards has the Marshal catch this rival.
    Herd(Bandit),
    HerdAny(u8),
    Power(u8),
    NoMisses,
    NoDraws,
    Never(Action),
    EndAt(Place),
    Leave(Bandit, Place),
    /// This many of the rivals' cards do nothing.
    Spoil(u8),
}

impl Condition {
    /// Whether it is settled only by the final count.
    pub fn is_about_money(self) -> bool {
        use Condition::*;
        matches!(self, Richest | Money(_) | Lead(_) | Beat(_) | Wins(_) | Gunslinger)
    }

    /// `None` for one about money, which takes more than the board to tell.
    #[inline]
    pub(crate) fn gauge_on(self, board: &Board, tally: &Tally) -> Option<Gauge> {
        use Condition::*;
        let (you, loot) = (tally.you, |bandit| board.rider(bandit).loot);
        let sum = |counts: [u8; 6]| counts.into_iter().map(u32::from).sum::<u32>();
        Some(match self {
            Richest | Money(_) | Lead(_) | Beat(_) | Wins(_) | Gunslinger => return None,
            Hold(token, count) => Gauge::keep(loot(you).count(token), count),
            Holds(bandit, token) => Gauge::state(loot(bandit).count(token) > 0),
            Deny(bandit, token) => Gauge::state(loot(bandit).count(token) == 0),
            Broke(bandit) => Gauge::keep(4_usize.saturating_sub(loot(bandit).tokens().count()) as u32, 4_u8).unshown(),
            KeepLoot => Gauge::limit(tally.loot_lost, 0_u8),
            Shots(count) => Gauge::reach(sum(tally.hits), count),
            Shoot(bandit, count) => Gauge::reach(tally.hits[bandit.index()], count),
            Punches(count) => Gauge::reach(tally.punches, count),
            Wounds(most) => Gauge::limit(tally.wounds[you.index()], most),
            Shield(bandit, most) => Gauge::limit(tally.wounds[bandit.index()], most),
            Wound(bandit, count) => Gauge::reach(tally.wounds[bandit.index()], count),
            Herd(bandit) => Gauge::reach(tally.herded[bandit.index()], 1_u8),
            HerdAny(count) => Gauge::reach(sum(tally.herded), count),
            Power(count) => Gauge::reach(tally.powers, count),
            NoMisses => Gauge::limit(tally.misses, 0_u8),
            NoDraws => Gauge::limit(tally.draws, 0_u8),
            Never(action) => Gauge::limit(tally.played >> action as u8 & 1, 0_u8),
            EndAt(place) => Gauge::state(place.holds(board.rider(you).space)),
            Leave(bandit, place) => Gauge::state(place.holds(board.rider(bandit).space)),
            Spoil(count) => Gauge::reach(tally.spoiled, count),
        })
    }

    pub(crate) fn gauge(self, view: &View, content: &Content, tally: &Tally) -> Gauge {
        self.gauge_on(&view.table.board, tally).unwrap_or_else(|| self.gauge_money(view, content, tally.seat))
    }

    fn gauge_money(self, view: &View, content: &Content, you: Seat) -> Gauge {
        let (table, seats) = (&view.table, Seat::all(view.seats.len()));
        let worths: Vec<u32> = match view.stage {
            Stage::Over => seats.clone().map(|seat| view.known_money(seat).0).collect(),
            _ => view.worths(content).iter().map(|worth| worth.likely).collect(),
        };
        let worth = |seat: Seat| worths[seat.index()];
        let others = |seat: Seat| seats.clone().filter(move |&other| other != seat);
        // As in the final count, the less wounded of two who are equally rich is ahead.
        let to_match = |seat, other| worth(other) + u32::from(table.wounds(seat) > table.wounds(other));
        let first = |seat| Gauge::keep(worth(seat), others(seat).map(|other| to_match(seat, other)).max().unwrap_or(0));
        let seat_of = |bandit| table.owner(bandit).expect("conditions name bandits who are aboard");
        match self {
            Condition::Money(dollars) => Gauge::keep(worth(you), dollars).in_dollars(),
            Condition::Lead(by) => Gauge::keep(worth(you), others(you).map(worth).max().unwrap_or(0) + by).unshown(),
            Condition::Beat(bandit) => Gauge::keep(worth(you), worth(seat_of(bandit)) + 1).unshown(),
            Condition::Wins(bandit) => first(seat_of(bandit)).unshown(),
            Condition::Gunslinger => {
                let most = others(you).map(|seat| table.shots(seat)).max().unwrap_or(0);
                Gauge::keep(table.shots(you), most.max(1)).unshown()
            }
            _ => first(you).unshown(),
        }
    }

    pub(crate) fn forbids(self, choice: Choice) -> bool {
        match (self, choice) {
            (Condition::NoDraws, Choice::Draw) => true,
            (Condition::Never(action), Choice::Play(card) | Choice::Hide(card)) => card.action() == action,
            _ => false,
        }
    }

    pub(crate) fn check(self, layout: &Layout<Colt>, you: Seat) -> Result<(), Mistake> {
        use Condition::*;
        let (you, options) = (layout.cast[you.index()], layout.setup.options);
        let require = |holds: bool, cause: String| if holds { Ok(()) } else { Err(Mistake::new(cause)) };
        if let Beat(who)
        | Wins(who)
        | Holds(who, _)
        | Deny(who, _)
        | Broke(who)
        | Shoot(who, _)
        | Shield(who, _)
        | Wound(who, _)
        | Herd(who)
        | Leave(who, _) = self
        {
            require(layout.cast.contains(&who), format!("{who:?} is not in the start"))?;
            require(who != you, format!("this names another bandit, and you are {who:?}"))?;
        }
        match self {
            Money(0)
            | Lead(0)
            | Hold(_, 0)
            | Shots(0)
            | Shoot(_, 0)
            | Punches(0)
            | Wound(_, 0)
            | HerdAny(0)
            | Power(0)
            | Spoil(0) => Err(Mistake::new("0 asks for nothing")),
            Money(dollars) | Lead(dollars) => require(dollars <= 20_000, "no train carries that much".to_owned()),
            EndAt(place) | Leave(_, place) => place.check(super::wagons(layout).len()),
            Gunslinger => require(options.gunslinger, "this needs `gunslinger: true` in the start".to_owned()),
            Power(_) if you == Bandit::Doc => Err(Mistake::new("Doc's power is never used: he just has it")),
            Power(_) => require(options.powers, "the start has no powers".to_owned()),
            _ => Ok(()),
        }
    }
}

//! What one viewer knows.

use tabletop::{Seat, Viewer};

use crate::{Ask, Bandit, Card, Cards, Face, Money, RoundCard, Table, Token, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Boarding,
    Dealing,
    /// In this turn of the round card.
    Planning(u8),
    Keeping,
    Resolving,
    Counting,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCard {
    pub seat: Seat,
    /// `None` while it is face down and somebody else's.
    pub card: Option<Card>,
    pub face: Face,
}

/// What only a seat's own player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secrets {
    pub hand: Cards,
    pub in_caboose: Option<Bandit>,
    /// In order of bandit, then value.
    pub purses: Vec<(Bandit, Money)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub hand_size: u8,
    pub deck_size: u8,
    pub discards: Cards,
    pub bullets_on_top: u8,
    /// Turned over in the final count, in order of bandit, then value.
    pub shown_purses: Vec<(Bandit, Money)>,
    /// The prize has been handed over.
    pub gunslinger: bool,
    pub secrets: Option<Secrets>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub viewer: Viewer,
    pub table: Table,
    pub stage: Stage,
    pub ask: Option<Ask>,
    /// The round cards turned up so far.
    pub rounds: Vec<RoundCard>,
    pub total_rounds: usize,
    pub pile: Vec<SeenCard>,
    /// How many cards of the pile have been turned over, the one being resolved included.
    pub revealed: usize,
    pub seats: Vec<SeatView>,
}

/// A seat's line in the final scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub purses: Vec<Money>,
    pub prize: u32,
    pub total: u32,
    pub winner: bool,
}

impl View {
    pub fn seat(&self, seat: Seat) -> &SeatView {
        &self.seats[seat.index()]
    }

    pub fn round_card(&self) -> Option<&RoundCard> {
        self.rounds.last()
    }

    /// The kind of turn being planned.
    pub fn turn(&self) -> Option<Turn> {
        let Stage::Planning(turn) = self.stage else { return None };
        self.round_card()?.turns.get(usize::from(turn)).copied()
    }

    /// A seat's money as far as this viewer knows it, and how many of its purses that leaves out.
    pub fn known_money(&self, seat: Seat) -> (u32, usize) {
        let seen = self.seat(seat);
        let purses = seen.secrets.as_ref().map_or(&seen.shown_purses, |secrets| &secrets.purses);
        let prize = if seen.gunslinger { self.table.prize(seat) } else { 0 };
        let money =
            purses.iter().map(|&(_, value)| u32::from(value)).sum::<u32>() + self.table.open_worth(seat) + prize;
        (money, usize::from(self.table.tokens(seat, Token::Purse)).saturating_sub(purses.len()))
    }

    /// Best first; empty until the game is over.
    pub fn standings(&self) -> Vec<Standing> {
        if self.stage != Stage::Over {
            return Vec::new();
        }
        let totals: Vec<u32> = Seat::all(self.seats.len()).map(|seat| self.known_money(seat).0).collect();
        let standing = |seat: Seat| Standing {
            seat,
            purses: self.seat(seat).shown_purses.iter().map(|&(_, value)| value).collect(),
            prize: self.table.prize(seat),
            total: totals[seat.index()],
            winner: self.table.winners(&totals).any(|winner| winner == seat),
        };
        let mut standings: Vec<_> = Seat::all(totals.len()).map(standing).collect();
        standings.sort_by_key(|standing| (std::cmp::Reverse(standing.total), self.table.wounds(standing.seat)));
        standings
    }
}

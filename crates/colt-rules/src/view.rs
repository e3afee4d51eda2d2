//! What one viewer knows.

use serde::{Deserialize, Serialize};
use tabletop::{Seat, Viewer};

use crate::{Ask, Bandit, Card, Cards, Choice, Face, Money, Question, RoundCard, Table, Token, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenCard {
    pub seat: Seat,
    /// `None` while it is face down and somebody else's.
    pub card: Option<Card>,
    pub face: Face,
}

/// What only a seat's own player knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    pub hand: Cards,
    pub in_caboose: Option<Bandit>,
    /// In order of bandit, then value.
    pub purses: Vec<(Bandit, Money)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Whether the seat being asked may use Ghost's power. Everyone knows this, whatever that seat holds.
    pub fn may_hide(&self) -> bool {
        self.ask.zip(self.round_card()).is_some_and(|(ask, round)| self.table.may_hide(ask, &round.turns))
    }

    /// Whether a card played in answer to the question being asked goes, or may go, face down.
    pub fn conceals_play(&self) -> bool {
        let planning = matches!(self.ask, Some(Ask { question: Question::Plan { .. }, .. }));
        planning && self.turn() == Some(Turn::Tunnel) || self.may_hide()
    }

    /// Whether this answer to the question being asked lets a gang add covering fire, if it has a card left.
    pub fn earns_cover(&self, choice: Choice) -> bool {
        let planning = matches!(self.ask, Some(Ask { question: Question::Plan { .. }, .. }));
        let Choice::Play(card) = choice else { return false };
        planning && self.turn().is_some_and(|turn| self.table.earns_cover(turn, card))
    }

    /// A seat's cards that are in no place that everyone, or this viewer, can see them: its hand, its deck, and its
    /// face-down cards that this viewer does not know.
    pub fn unplaced_cards(&self, seat: Seat) -> Cards {
        let played = self.pile.iter().skip(self.revealed).filter(|seen| seen.seat == seat).filter_map(|seen| seen.card);
        let placed = played.collect::<Cards>().plus(self.seat(seat).discards);
        self.table.all_cards(seat).minus(placed).expect("a view accounts for each card once")
    }

    /// What is left in a seat's deck, in no order, if this viewer knows its hand.
    pub fn deck(&self, seat: Seat) -> Option<Cards> {
        self.unplaced_cards(seat).minus(self.seat(seat).secrets.as_ref()?.hand)
    }

    /// Whether a card of this seat's still lies face down on the pile.
    pub fn has_hidden_card(&self, seat: Seat) -> bool {
        self.pile.iter().skip(self.revealed).any(|card| card.seat == seat && card.face.is_down())
    }

    /// The card last turned over, with its owner and the bandit who acts on it. `None` outside the resolution.
    pub fn acting(&self) -> Option<(Seat, Bandit, Card)> {
        let last = self.revealed.checked_sub(1).filter(|_| self.stage == Stage::Resolving)?;
        let &SeenCard { seat, card, .. } = self.pile.get(last)?;
        card.map(|card| (seat, self.table.crew(seat).bandit_of(card), card))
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
        standings.sort_by_key(|standing| self.place(standing.seat));
        standings
    }

    /// A seat's final place, counted from 1. Seats that tie share a place, and the next places are left out.
    /// Until the game is over it goes by the money that this viewer knows of.
    pub fn place(&self, seat: Seat) -> usize {
        let rank = |seat| self.table.rank(seat, self.known_money(seat).0);
        1 + Seat::all(self.seats.len()).filter(|&other| rank(other) > rank(seat)).count()
    }
}

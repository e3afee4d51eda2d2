//! Everything lasting that everyone knows, and the scoring that follows from it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tabletop::{MAX_SEATS, Seat};
use tinyvec::ArrayVec;

use crate::{
    AMMO, Action, Ask, Bandit, Bandits, Board, Card, Cards, Crew, Decks, Deed, Holder, Options, Prices, Question,
    Token, Turn, Turns, Wagon,
};

/// Every view holds a copy of this, so nothing secret may be added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub options: Options,
    pub prices: Prices,
    pub board: Board,
    pub first: Seat,
    pub(crate) crews: ArrayVec<[Crew; MAX_SEATS]>,
    pub(crate) wagons: ArrayVec<[Wagon; 6]>,
    pub(crate) memory: Memory,
}

impl Table {
    #[inline]
    pub fn seats(&self) -> usize {
        self.crews.len()
    }

    #[inline]
    pub fn crew(&self, seat: Seat) -> Crew {
        self.crews.as_inner()[seat.index()]
    }

    /// From the front; the first is car 1.
    pub fn wagons(&self) -> &[Wagon] {
        &self.wagons
    }

    #[inline]
    pub fn owner(&self, bandit: Bandit) -> Option<Seat> {
        self.crews.iter().position(|crew| crew.bandits().contains(bandit)).map(Seat::new)
    }

    #[inline]
    pub fn has_power(&self, seat: Seat, of: Bandit) -> bool {
        let crew = self.crew(seat);
        self.options.powers & ((crew.lead == of) | (crew.partner == Some(of)))
    }

    /// Ghost's power: the round's first card may go face down, unless a tunnel hides it anyway.
    #[inline(always)]
    pub(crate) fn may_hide(&self, Ask { seat, question }: Ask, turns: &Turns) -> bool {
        let Question::Plan { turn, slot } = question else { return false };
        // In an opening speed-up, only the first of the two plays is the first card.
        let first_play = || usize::from(slot) % turns.at(0).plays() == 0;
        self.has_power(seat, Bandit::Ghost) & (turn == 0) && turns.at(0) != Turn::Tunnel && first_play()
    }

    /// Covering fire follows a gang's face-up Fire in a standard turn.
    #[inline(always)]
    pub(crate) fn earns_cover(&self, turn: Turn, card: Card) -> bool {
        if self.options.decks != Decks::Gangs {
            return false;
        }
        // Or the compiler tests the turn first, which is far harder to predict.
        std::hint::cold_path();
        turn == Turn::Standard && card.action() == Action::Fire
    }

    /// How many bullets `target` has from `by`.
    #[inline]
    pub fn hits(&self, by: Bandit, target: Bandit) -> u8 {
        self.memory.hits[by.index()][target.index()]
    }

    /// Shots that count for Gunslinger: those at one's own gang do not.
    #[inline]
    pub fn shots(&self, seat: Seat) -> u8 {
        let Crew { lead, partner } = self.crew(seat);
        let fired = |by| AMMO - self.board.rider(by).ammo;
        partner.map_or(fired(lead), |partner| {
            fired(lead) + fired(partner) - self.hits(lead, partner) - self.hits(partner, lead)
        })
    }

    #[inline]
    pub fn wounds(&self, seat: Seat) -> u8 {
        self.crew(seat).iter().map(|bandit| self.board.rider(bandit).wounds).fold(0, u8::saturating_add)
    }

    #[inline]
    pub fn tokens(&self, seat: Seat, token: Token) -> u8 {
        self.crew(seat).iter().map(|bandit| self.board.rider(bandit).loot.count(token)).fold(0, u8::saturating_add)
    }

    /// The Gunslinger prize as it stands.
    pub fn prize(&self, seat: Seat) -> u32 {
        self.prizes()(seat)
    }

    /// [`Table::prize`], for asking about every seat.
    #[inline]
    pub(crate) fn prizes(&self) -> impl Fn(Seat) -> u32 {
        let most = Seat::all(self.seats()).map(|seat| self.shots(seat)).max().unwrap_or(0);
        move |seat| u32::from(self.options.gunslinger & (self.shots(seat) == most)) * u32::from(self.prices.gunslinger)
    }

    /// Jewels and strongboxes, whose worth everyone can see.
    #[inline]
    pub fn open_worth(&self, seat: Seat) -> u32 {
        let worth = |token, price| u32::from(self.tokens(seat, token)) * u32::from(price);
        worth(Token::Jewel, self.prices.jewel) + worth(Token::Strongbox, self.prices.strongbox)
    }

    /// The richest; then the least wounded; then shared.
    pub fn winners(&self, scores: &[u32]) -> impl Iterator<Item = Seat> {
        let rank = move |seat: Seat| self.rank(seat, scores[seat.index()]);
        let best = Seat::all(self.seats()).map(rank).max();
        Seat::all(self.seats()).filter(move |&seat| Some(rank(seat)) == best)
    }

    /// The higher finishes ahead.
    #[inline]
    pub(crate) fn rank(&self, seat: Seat, score: u32) -> (u32, Reverse<u8>) {
        (score, Reverse(self.wounds(seat)))
    }

    /// All of a seat's cards, wherever they are.
    #[inline]
    pub fn all_cards(&self, seat: Seat) -> Cards {
        let actions = if self.options.decks == Decks::Gangs { Cards::GANG_DECK } else { Cards::SOLO_DECK };
        actions.plus(Cards::of_bullets(self.wounds(seat)))
    }
}

/// What everyone remembers that the board does not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// By shooter, then by target.
    pub hits: [[u8; 6]; 6],
    /// These may no longer hold the purse they started with.
    pub lost_a_purse: Bandits,
    pub ransomed: Bandits,
}

impl Memory {
    #[inline(always)]
    pub fn note(&mut self, deed: Deed) {
        match deed {
            Deed::Shot { by, target } => self.hits[by.index()][target.index()] += 1,
            Deed::Loot { token: Token::Purse, from: Holder::Bandit(bandit), .. } => {
                self.lost_a_purse = self.lost_a_purse.with(bandit)
            }
            Deed::Loot { token: Token::Purse, to: Holder::Bandit(bandit), from: Holder::Away, .. } => {
                self.ransomed = self.ransomed.with(bandit)
            }
            _ => {}
        }
    }
}

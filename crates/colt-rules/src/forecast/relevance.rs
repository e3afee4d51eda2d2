//! What in the pile and on the board can bear on a query. The search ignores the rest.

use tabletop::Seat;

use crate::{Action, Bandit, Bandits, Board, Card, Cards, Loot, Space, Token, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Query {
    Where(Bandit),
    /// Would this action have an aim?
    Finds(Bandit, Action),
}

/// A card of the pile.
pub(super) struct PendingCard {
    pub seat: Seat,
    pub card: Option<Card>,
    /// Those of the cards it may be that can change the answer.
    pub relevant: Cards,
    /// How many of its owner's later cards are unknown.
    pub unknown_later: usize,
    /// What matters from this card on.
    pub needs: Needs,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    places: Bandits,
    /// By bandit: a gun with this many bullets does not run out in time to matter.
    ammo: [u8; 6],
    /// Likewise for the tokens in a space, and for those that a bandit holds.
    floor: u8,
    held: u8,
    /// Only Cheyenne's punch tells a purse from other loot.
    purses: bool,
}

/// A board, less all that cannot matter.
pub(super) type BoardKey = [u8; 56];

/// The action cards of a seat that the view cannot place.
pub(super) fn unseen(view: &View, seat: Seat) -> Cards {
    view.unplaced_cards(seat).actions()
}

/// Works back from the query, since a card matters only through what comes after it.
pub(super) fn pending_cards(view: &View, query: Query) -> Vec<PendingCard> {
    let board = &view.table.board;
    let mut needs = Needs::of(query, board);
    let mut pile: Vec<PendingCard> = Vec::new();
    for seen in view.pile[view.revealed..].iter().rev() {
        let crew = view.table.crew(seen.seat);
        let could_be = seen.card.map_or_else(|| unseen(view, seen.seat), Cards::of);
        let relevant: Cards =
            could_be.kinds().filter(|&card| needs.touched_by(crew.bandit_of(card), card.action(), board)).collect();
        if relevant.is_empty() && seen.card.is_some() {
            continue;
        }
        relevant.kinds().for_each(|card| needs.allow_for(crew.bandit_of(card), card.action(), board));
        let unknown_later = pile.iter().filter(|later| later.seat == seen.seat && later.card.is_none()).count();
        pile.push(PendingCard { seat: seen.seat, card: seen.card, relevant, unknown_later, needs });
    }
    pile.reverse();
    pile
}

impl Needs {
    fn of(query: Query, board: &Board) -> Needs {
        let (Query::Where(bandit) | Query::Finds(bandit, _)) = query;
        let mut needs = Needs { places: Bandits::default().with(bandit), ..Needs::default() };
        match query {
            Query::Where(_) => {}
            Query::Finds(_, Action::Rob) => needs.floor = 1,
            Query::Finds(_, action) => {
                needs.places = board.aboard();
                needs.ammo[bandit.index()] = u8::from(action == Action::Fire);
            }
        }
        needs
    }

    fn touched_by(&self, by: Bandit, action: Action, board: &Board) -> bool {
        let others = !self.places.without(by).is_empty();
        match action {
            Action::Move | Action::Climb => self.places.contains(by),
            Action::Marshal => true,
            Action::Rob => self.floor > 0,
            Action::Punch => others || self.floor > 0,
            Action::Fire => self.ammo[by.index()] > 0 || others && board.powers() && by == Bandit::Django,
        }
    }

    fn allow_for(&mut self, by: Bandit, action: Action, board: &Board) {
        match action {
            Action::Move | Action::Climb | Action::Marshal => {}
            Action::Rob => (self.places, self.floor) = (self.places.with(by), self.floor + 1),
            Action::Fire => (self.places, self.ammo[by.index()]) = (board.aboard(), self.ammo[by.index()] + 1),
            Action::Punch => {
                self.places = board.aboard();
                self.held += u8::from(self.floor > 0);
                self.purses |= board.powers() && by == Bandit::Cheyenne;
            }
        }
    }

    pub fn key(&self, board: &Board) -> BoardKey {
        let count = |loot: Loot, enough: u8| {
            let (purses, rest) = (loot.count(Token::Purse), loot.count(Token::Jewel) + loot.count(Token::Strongbox));
            if self.purses { [purses.min(enough), rest.min(enough)] } else { [(purses + rest).min(enough), 0] }
        };
        let mut key = [0; _];
        let (floors, rest) = key.split_at_mut(2 * Space::COUNT);
        if self.floor > 0 {
            for (space, bytes) in board.spaces().zip(floors.as_chunks_mut().0) {
                *bytes = count(board.floor(space), self.floor);
            }
        }
        let slots = rest.as_chunks_mut().0;
        slots[0] = [board.marshal().0, 0, 0, 0];
        for (bandit, bytes) in self.places.iter().zip(&mut slots[1..]) {
            let rider = board.rider(bandit);
            let [purses, rest] = count(rider.loot, self.held);
            *bytes = [rider.space.index() as u8, rider.ammo.min(self.ammo[bandit.index()]), purses, rest];
        }
        key
    }
}

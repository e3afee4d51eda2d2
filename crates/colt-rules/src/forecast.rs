//! The plan preview: what the pile so far can lead to, as far as one view can tell.

mod relevance;
mod search;

use tabletop::Seat;

use crate::{Action, Bandit, Card, Space, View};
use relevance::Query;
use search::Search;

/// How many positions one forecast may look at.
const CAP: usize = 90_000;
/// A pile of this many cards, all of them known, is always worked out in full.
const ALWAYS_EXACT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prospect {
    /// Whatever anyone does.
    Surely,
    /// The seat's own choices can guarantee it, whatever rivals do.
    IfYouChoose,
    /// It can happen, but a rival or an unknown card can prevent it.
    IfRivalsAllow,
    /// There were too many positions to tell.
    Perhaps,
    Never,
}

/// One seat's prospects once the pile so far has resolved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    places: Vec<(Bandit, Space, Prospect)>,
    cards: [Prospect; Card::ALL.len()],
}

impl Forecast {
    /// For a view taken during planning. A face-down card that the view does not know may be any that its owner
    /// could have, even if the owner is `seat`.
    pub fn new(view: &View, seat: Seat) -> Forecast {
        let crew = view.table.crew(seat);
        let pile = &view.pile[view.revealed..];
        let exact = pile.len() <= ALWAYS_EXACT && pile.iter().all(|seen| seen.card.is_some());
        let deck = view.table.all_cards(seat);
        let can_miss = |card: &Card| matches!(card.action(), Action::Fire | Action::Rob | Action::Punch);

        let mut left = if exact { usize::MAX } else { CAP };
        let mut queries = crew.bandits().len() + deck.kinds().filter(can_miss).count();
        // Each query gets an even share of the cap, and leaves what it does not use to the rest.
        let mut answer = |query| {
            let (prospects, used) = Search::run(view, seat, query, left / queries);
            (left, queries) = (left - used, queries - 1);
            prospects
        };

        let mut cards = [Prospect::Never; Card::ALL.len()];
        for card in deck.kinds() {
            let query = Query::Finds(crew.bandit_of(card), card.action());
            cards[card as usize] = if can_miss(&card) { answer(query)[0] } else { Prospect::Surely };
        }
        let mut places = Vec::new();
        for bandit in crew.iter() {
            let prospects = view.table.board.spaces().zip(answer(Query::Where(bandit)));
            let open = prospects.filter(|&(_, prospect)| prospect != Prospect::Never);
            places.extend(open.map(|(space, prospect)| (bandit, space, prospect)));
        }
        Forecast { places, cards }
    }

    /// Where one of the seat's bandits could be, from the front of the train. Empty for anybody else.
    pub fn places(&self, bandit: Bandit) -> Vec<(Space, Prospect)> {
        self.places.iter().filter(|place| place.0 == bandit).map(|&(_, space, prospect)| (space, prospect)).collect()
    }

    /// Whether this card, played now, finds a target or loot. Move, Climb and Marshal surely act.
    pub fn card(&self, card: Card) -> Prospect {
        self.cards[card as usize]
    }
}

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use tabletop::Mismatch;

use crate::{
    Cards, Content, Event, PokerCard, Side,
    follow::{ensure, take},
    poker::POKER_CARDS,
};

/// What one side knows and the other does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// In the order of the deck's list, so copies are side by side.
    pub cards: Cards,
    pub poker: ArrayVec<PokerCard, POKER_CARDS>,
    /// The poker card lying face down.
    pub laid: Option<PokerCard>,
}

fn sort_in<T: Ord, const N: usize>(items: &mut ArrayVec<T, N>, item: T) -> Result<(), Mismatch> {
    items.try_insert(items.partition_point(|other| *other <= item), item).map_err(|_| Mismatch)
}

impl Hand {
    #[inline]
    pub(crate) fn follow(&mut self, owner: Side, content: &Content, event: &Event) -> Result<(), Mismatch> {
        match *event {
            Event::PokerLaid { side, card } if side == owner => {
                self.laid = Some(take(&mut self.poker, card.ok_or(Mismatch)?)?);
                Ok(())
            }
            Event::Showdown(showdown) => {
                let card = showdown.cards[owner];
                ensure(self.laid.take() == Some(card))?;
                if content.poker_card(card).returns() { sort_in(&mut self.poker, card) } else { Ok(()) }
            }
            Event::Drew { side, card } if side == owner => sort_in(&mut self.cards, card.ok_or(Mismatch)?),
            Event::Recovered { card } if card.side() == owner => sort_in(&mut self.cards, card),
            Event::Played { card } | Event::Discarded { card, .. } if card.side() == owner => {
                take(&mut self.cards, card).map(drop)
            }
            _ => Ok(()),
        }
    }
}

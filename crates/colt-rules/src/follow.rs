//! Keeping a view up to date from events alone. This is bookkeeping: it decides nothing.

use tabletop::{Mismatch, Seat};

use crate::{Bandit, Card, Cards, Decks, Deed, Event, Holder, Money, SeatView, SeenCard, Stage, Token, View};

impl View {
    pub(crate) fn follow(&mut self, event: Event) -> Result<(), Mismatch> {
        let expert = self.table.options.decks == Decks::Expert;
        self.ask = None;
        match event {
            Event::Asked(ask) => {
                self.seat_mut(ask.seat)?;
                self.ask = Some(ask);
            }
            Event::Placed { seat, in_caboose } => {
                if let Some(secrets) = &mut self.seat_mut(seat)?.secrets {
                    secrets.in_caboose = in_caboose;
                }
            }
            Event::RoundBegan { card, first } => {
                self.seat_mut(first)?;
                (self.stage, self.table.first, self.revealed) = (Stage::Dealing, first, 0);
                self.rounds.push(card);
                self.pile.clear();
                self.seats.iter_mut().flat_map(|seat| &mut seat.secrets).for_each(|secrets| secrets.in_caboose = None);
            }
            Event::Picked { seat, card } => self.seat_mut(seat)?.draw(1, card.map(Cards::of))?,
            Event::Dealt { seat, count, cards } | Event::Drew { seat, count, cards } => {
                self.seat_mut(seat)?.draw(count, cards)?
            }
            Event::Reshuffled { seat } => {
                let seat = self.seat_mut(seat)?;
                seat.deck_size = std::mem::take(&mut seat.discards).len();
            }
            Event::TurnBegan { turn } => self.stage = Stage::Planning(turn),
            Event::Played { seat, card, face } => {
                self.seat_mut(seat)?.give_up(1, card.map(Cards::of))?;
                self.pile.push(SeenCard { seat, card, face });
            }
            Event::Passed { seat } => drop(self.seat_mut(seat)?),
            Event::PlanningEnded if expert => self.stage = Stage::Keeping,
            Event::PlanningEnded => {
                self.stage = Stage::Resolving;
                for seat in &mut self.seats {
                    seat.deck_size = seat.deck_size.saturating_add(seat.hand_size);
                    seat.give_up(seat.hand_size, seat.secrets.as_ref().map(|secrets| secrets.hand))?;
                }
            }
            Event::Discarded { seat, cards } => {
                let seat = self.seat_mut(seat)?;
                seat.give_up(cards.len(), Some(cards))?;
                seat.discards = seat.discards.plus(cards);
            }
            Event::Revealed { seat, card } => self.reveal(seat, card, expert)?,
            Event::Deed(deed) => self.follow_deed(deed, expert)?,
            Event::Struck(_) => self.stage = Stage::Resolving,
            Event::Arrived => self.stage = Stage::Counting,
            Event::PurseShown { bandit, value } => insert(&mut self.owner_mut(bandit)?.shown_purses, (bandit, value)),
            Event::Gunslinger { seat } => self.seat_mut(seat)?.gunslinger = true,
            Event::Finished => self.stage = Stage::Over,
        }
        Ok(())
    }

    fn reveal(&mut self, seat: Seat, card: Card, expert: bool) -> Result<(), Mismatch> {
        self.pile.get_mut(self.revealed).ok_or(Mismatch)?.card = Some(card);
        (self.stage, self.revealed) = (Stage::Resolving, self.revealed + 1);
        let seat = self.seat_mut(seat)?;
        if expert {
            seat.discards = seat.discards.plus(Cards::of(card));
        } else {
            seat.deck_size = seat.deck_size.saturating_add(1);
        }
        Ok(())
    }

    fn follow_deed(&mut self, deed: Deed, expert: bool) -> Result<(), Mismatch> {
        self.table.board.follow(deed)?;
        self.table.memory.note(deed);
        for bandit in deed.wounded().iter() {
            let seat = self.owner_mut(bandit)?;
            seat.deck_size = seat.deck_size.saturating_add(1);
            seat.bullets_on_top = seat.bullets_on_top.saturating_add(expert.into());
        }
        let Deed::Loot { token: Token::Purse, from, to, value: Some(value) } = deed else { return Ok(()) };
        if let Holder::Bandit(bandit) = from
            && let Some(secrets) = &mut self.owner_mut(bandit)?.secrets
        {
            secrets.purses.remove(secrets.purses.binary_search(&(bandit, value)).map_err(|_| Mismatch)?);
        }
        if let Holder::Bandit(bandit) = to
            && let Some(secrets) = &mut self.owner_mut(bandit)?.secrets
        {
            insert(&mut secrets.purses, (bandit, value));
        }
        Ok(())
    }

    fn seat_mut(&mut self, seat: Seat) -> Result<&mut SeatView, Mismatch> {
        self.seats.get_mut(seat.index()).ok_or(Mismatch)
    }

    fn owner_mut(&mut self, bandit: Bandit) -> Result<&mut SeatView, Mismatch> {
        self.seat_mut(self.table.owner(bandit).ok_or(Mismatch)?)
    }
}

impl SeatView {
    fn draw(&mut self, count: u8, cards: Option<Cards>) -> Result<(), Mismatch> {
        self.deck_size = self.deck_size.checked_sub(count).ok_or(Mismatch)?;
        self.hand_size = self.hand_size.saturating_add(count);
        self.bullets_on_top = self.bullets_on_top.saturating_sub(count);
        if let Some(secrets) = &mut self.secrets {
            secrets.hand = secrets.hand.plus(cards.ok_or(Mismatch)?);
        }
        Ok(())
    }

    fn give_up(&mut self, count: u8, cards: Option<Cards>) -> Result<(), Mismatch> {
        self.hand_size = self.hand_size.checked_sub(count).ok_or(Mismatch)?;
        if let Some(secrets) = &mut self.secrets {
            secrets.hand = cards.and_then(|cards| secrets.hand.minus(cards)).ok_or(Mismatch)?;
        }
        Ok(())
    }
}

fn insert(purses: &mut Vec<(Bandit, Money)>, purse: (Bandit, Money)) {
    purses.insert(purses.partition_point(|&other| other < purse), purse);
}

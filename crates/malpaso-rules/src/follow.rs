//! How each event changes the table. Events may come from a damaged file, so none is trusted.

use arrayvec::ArrayVec;
use tabletop::Mismatch;

use crate::{Blast, Card, Event, Front, Guardian, Placed, Role, Side, Source, Standing, Table};

pub(crate) fn ensure(fits: bool) -> Result<(), Mismatch> {
    if fits { Ok(()) } else { Err(Mismatch) }
}

/// Removes the first such item.
pub(crate) fn take<T: PartialEq, const N: usize>(items: &mut ArrayVec<T, N>, item: T) -> Result<T, Mismatch> {
    let index = items.iter().position(|other| *other == item).ok_or(Mismatch)?;
    Ok(items.remove(index))
}

fn put<T, const N: usize>(items: &mut ArrayVec<T, N>, item: T) -> Result<(), Mismatch> {
    items.try_push(item).map_err(|_| Mismatch)
}

fn lower(count: &mut u8, by: u8) -> Result<(), Mismatch> {
    *count = count.checked_sub(by).ok_or(Mismatch)?;
    Ok(())
}

fn raise(count: &mut u8, by: u8) {
    *count = count.saturating_add(by);
}

fn lift(front: &mut Front, placed: Placed) -> Result<Placed, Mismatch> {
    take(&mut front.slots, placed).or_else(|_| take(&mut front.bandits, placed))
}

impl Table {
    pub(crate) fn follow(&mut self, event: &Event) -> Result<(), Mismatch> {
        self.asked = None;
        match *event {
            Event::Asked(prompt) => self.asked = Some(prompt),
            Event::PokerLaid { side, .. } => {
                lower(&mut self.poker.held[side], 1)?;
                self.poker.laid[side] = true;
            }
            Event::Showdown(showdown) => {
                put(&mut self.poker.showdowns, showdown)?;
                for side in Side::BOTH {
                    ensure(self.poker.laid[side] && showdown.cards[side].side() == side)?;
                    self.poker.laid[side] = false;
                    raise(&mut self.poker.held[side], self.content.poker_card(showdown.cards[side]).returns().into());
                }
            }
            Event::PokerWon { side, .. } => {
                ensure(self.poker.winner.is_none())?;
                self.poker.winner = Some(side);
            }
            Event::TurnBegan { side } => {
                self.round = self.round.saturating_add((side == Side::Guardians).into());
                (self.active, self.blood_drawn, self.gatling_kills) = (side, false, 0);
            }
            Event::Advanced { to } => {
                ensure(self.poker.winner.is_some() && self.space(to).is_some())?;
                self.marker = to;
            }
            Event::Lingered => self.marker_held = false,
            Event::Recruited { guardian } => {
                ensure(!self.has_met(guardian))?;
                let rank = |guardian| self.content.guardian(guardian).rank;
                let index = self.guardians.partition_point(|other| rank(other.guardian) <= rank(guardian));
                self.guardians.try_insert(index, Standing { guardian, grit: false }).map_err(|_| Mismatch)?;
            }
            Event::Drew { side, card } => {
                ensure(card.is_none_or(|card| card.side() == side && self.content.has(card)))?;
                lower(&mut self.camps[side].deck, 1)?;
                raise(&mut self.camps[side].hand, 1);
            }
            Event::Reshuffled { side } => {
                let camp = &mut self.camps[side];
                raise(&mut camp.deck, camp.discards.len() as u8);
                camp.discards.clear();
            }
            Event::Played { card } => {
                self.leave_hand(card)?;
                ensure(self.playing.replace(card).is_none())?;
            }
            Event::Discarded { card, .. } => {
                self.leave_hand(card)?;
                self.discard(card)?;
            }
            Event::Deployed { placed } => {
                ensure(self.playing.take() == Some(placed.card))?;
                self.place(placed)?;
            }
            Event::Spent { card } => {
                ensure(self.playing.take() == Some(card))?;
                self.discard(card)?;
            }
            Event::Triggered { source: Source::Card(card), .. } => ensure(self.content.has(card))?,
            Event::Triggered { .. } => {}
            Event::Removed { placed, .. } => {
                lift(self.front_mut(), placed)?;
                self.discard(placed.card)?;
            }
            Event::BanditSpared { card } => {
                let mut bandits = self.front_mut().bandits.iter_mut();
                bandits.find(|bandit| bandit.card == card && bandit.grit).ok_or(Mismatch)?.grit = false;
            }
            Event::Regrouped { placed } => {
                let behind = self.marker.field.checked_sub(1).ok_or(Mismatch)?;
                lift(&mut self.fronts[usize::from(behind)], placed)?;
                self.place(placed)?;
            }
            Event::Recovered { card } => {
                take(&mut self.camps[card.side()].discards, card)?;
                raise(&mut self.camps[card.side()].hand, 1);
            }
            Event::TokensAdded { side, tokens } => raise(&mut self.front_mut().tokens[side], tokens),
            Event::Surged { side, firepower } => raise(&mut self.surge[side], firepower),
            Event::TruceCalled => self.truce = true,
            Event::MarkerHeld => self.marker_held = true,
            Event::GritGained { guardian } => self.set_grit(guardian, true)?,
            Event::Blasted(blast) => self.bridge_down |= blast == Blast::Bridge,
            Event::GatlingFired { kills } => raise(&mut self.gatling_kills, kills),
            Event::Attacked { .. } => (self.surge, self.truce) = Default::default(),
            Event::GuardianSpared { guardian, .. } => {
                self.set_grit(guardian, false)?;
                self.blood_drawn = true;
            }
            Event::Killed { guardian, .. } => {
                take(&mut self.guardians, Standing { guardian, grit: false })?;
                put(&mut self.fallen, guardian)?;
                self.blood_drawn = true;
            }
            Event::ArmyNeared { tokens } => lower(&mut self.army, tokens)?,
            Event::ArmyDelayed { tokens } => raise(&mut self.army, tokens),
            Event::Ended(ending) => self.ending = Some(ending),
        }
        Ok(())
    }

    fn front_mut(&mut self) -> &mut Front {
        &mut self.fronts[usize::from(self.marker.field)]
    }

    fn leave_hand(&mut self, card: Card) -> Result<(), Mismatch> {
        ensure(self.content.has(card))?;
        lower(&mut self.camps[card.side()].hand, 1)
    }

    fn discard(&mut self, card: Card) -> Result<(), Mismatch> {
        put(&mut self.camps[card.side()].discards, card)
    }

    fn place(&mut self, placed: Placed) -> Result<(), Mismatch> {
        match (self.content.card(placed.card).role, placed.card.side()) {
            (Role::Firepower(_), Side::Mapache) => put(&mut self.front_mut().bandits, placed),
            (Role::Firepower(_) | Role::Blocker, _) => put(&mut self.front_mut().slots, placed),
            (Role::OneShot, _) => Err(Mismatch),
        }
    }

    fn set_grit(&mut self, guardian: Guardian, grit: bool) -> Result<(), Mismatch> {
        let before = Standing { guardian, grit: !grit };
        self.guardians.iter_mut().find(|standing| **standing == before).ok_or(Mismatch)?.grit = grit;
        Ok(())
    }
}

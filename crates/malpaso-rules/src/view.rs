//! All secrecy: what a viewer knows, what they witness, and the worlds they can imagine.

use arrayvec::ArrayVec;
use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::{Dice, Mismatch, Viewer};

use crate::{
    Attack, BySide, Choice, Event, Guardian, Hand, Malpaso, PokerCard, Prompt, Refusal, Side, Table, follow::take,
    poker::POKER_CARDS,
};

/// A view from another computer may fit no deal at all, and the audit then says so.
const MOST_DEALS: usize = 20_000;

/// What one viewer knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    /// The hands that this viewer may see.
    pub hands: BySide<Option<Hand>>,
}

impl View {
    pub(crate) fn of(game: &Malpaso, viewer: Viewer) -> View {
        let hands = BySide::from_fn(|side| viewer.knows(side.seat()).then(|| game.hands[side].clone()));
        View { table: game.table.clone(), hands }
    }

    /// Who is being asked what.
    pub fn asked(&self) -> Option<Prompt> {
        self.table.asked
    }

    /// Both totals at the current battlefield.
    pub fn firepower(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.table.firepower(side))
    }

    /// What the attack will do if nothing changes.
    pub fn forecast(&self) -> Attack {
        self.table.forecast()
    }

    /// The legal choices, or none if this viewer cannot see the asked side's hand.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if let Some((prompt, hand)) = self.asked_hand() {
            self.table.offer(prompt, hand, |choice| choices.push(choice));
        }
        choices
    }

    /// [`Choice::Dynamite`] or [`Choice::Gatling`], if the asked side has one at this battlefield.
    /// [`View::why_not`] tells whether it can be used now.
    pub fn set_piece(&self) -> Option<Choice> {
        self.table.set_piece(self.table.asked?.side)
    }

    /// Why a card in hand, a button or any other choice is not open now. `None` if it is.
    pub fn why_not(&self, choice: Choice) -> Option<Refusal> {
        let Some((prompt, hand)) = self.asked_hand() else { return Some(Refusal::NotAsked) };
        self.table.check(prompt, hand, choice).err()
    }

    fn asked_hand(&self) -> Option<(Prompt, &Hand)> {
        let prompt = self.table.asked?;
        Some((prompt, self.hands[prompt.side].as_ref()?))
    }

    pub(crate) fn follow(&mut self, event: &Event) -> Result<(), Mismatch> {
        self.table.follow(event)?;
        for side in Side::BOTH {
            if let Some(hand) = &mut self.hands[side] {
                hand.follow(side, &self.table.content, event)?;
            }
        }
        Ok(())
    }

    pub(crate) fn witness(&self, event: Event) -> Event {
        let knows = |side| self.hands[side].is_some();
        // No wildcard, so that a new event has to be placed here.
        match event {
            Event::PokerLaid { side, card } => Event::PokerLaid { side, card: card.filter(|_| knows(side)) },
            Event::Drew { side, card } => Event::Drew { side, card: card.filter(|_| knows(side)) },
            Event::Asked(_)
            | Event::Showdown(_)
            | Event::PokerWon { .. }
            | Event::TurnBegan { .. }
            | Event::Advanced { .. }
            | Event::Lingered
            | Event::Recruited { .. }
            | Event::Reshuffled { .. }
            | Event::Played { .. }
            | Event::Discarded { .. }
            | Event::Deployed { .. }
            | Event::Spent { .. }
            | Event::Triggered { .. }
            | Event::Removed { .. }
            | Event::BanditSpared { .. }
            | Event::Regrouped { .. }
            | Event::Recovered { .. }
            | Event::TokensAdded { .. }
            | Event::Surged { .. }
            | Event::TruceCalled
            | Event::MarkerHeld
            | Event::GritGained { .. }
            | Event::Blasted(_)
            | Event::GatlingFired { .. }
            | Event::Attacked { .. }
            | Event::GuardianSpared { .. }
            | Event::Killed { .. }
            | Event::ArmyNeared { .. }
            | Event::ArmyDelayed { .. }
            | Event::Ended(_) => event,
        }
    }

    pub(crate) fn imagine(&self, dice: &mut Dice) -> Malpaso {
        // A side that has called for dynamite or the Gatling gun is known to hold the means to pay.
        for _ in 0..MOST_DEALS {
            let world = self.deal_unseen(dice);
            if world.table.asked.is_none_or(|prompt| world.table.has_answer(prompt, &world.hands[prompt.side])) {
                return world;
            }
        }
        self.deal_unseen(dice)
    }

    fn deal_unseen(&self, dice: &mut Dice) -> Malpaso {
        let table = self.table.clone();
        let mut decks = BySide::from_fn(|side| table.content.deck(side));
        let hands = BySide::from_fn(|side| {
            let (deck, known) = (&mut decks[side], &self.hands[side]);
            for card in table.face_up(side).chain(known.iter().flat_map(|hand| hand.cards.iter().copied())) {
                take(deck, card).expect("a view shows no more copies than the deck has");
            }
            deck.shuffle(dice);
            known.clone().unwrap_or_else(|| {
                let mut hand = imagine_poker(&table, side, dice);
                hand.cards.extend(deck.drain(usize::from(table.camps[side].deck)..));
                hand.cards.sort_unstable();
                hand
            })
        });
        let mut recruits: ArrayVec<_, _> = Guardian::all().filter(|&guardian| !table.has_met(guardian)).collect();
        recruits.shuffle(dice);
        Malpaso { table, hands, decks, recruits, dice: Dice::from_rng(dice) }
    }
}

/// A side's poker cards: an Accusation that it has shown, and all but one of those that it has not.
fn imagine_poker(table: &Table, side: Side, dice: &mut Dice) -> Hand {
    let mut poker: ArrayVec<_, POKER_CARDS> =
        PokerCard::all(side).filter(|&card| !table.poker.has_shown(card)).collect();
    poker.shuffle(dice);
    poker.pop();
    let returned = |&card: &PokerCard| table.poker.has_shown(card) && table.content.poker_card(card).returns();
    poker.extend(PokerCard::all(side).filter(returned));
    poker.shuffle(dice);
    let laid = if table.poker.laid[side] { poker.pop() } else { None };
    poker.sort_unstable();
    Hand { poker, laid, ..Hand::default() }
}

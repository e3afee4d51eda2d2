//! A fight that is laid out by hand, for a mission. It opens on the Guardians' turn, with the poker already over.

use serde::{Deserialize, Serialize};

use crate::{
    ARMY_TOKENS, BySide, Card, Cards, Content, Effect, Guardian, Marker, Placed, Role, SLOTS, Side, Standing, Table,
    follow::take,
};

/// Everyone may know all of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// Whose town begins the row.
    pub town: Side,
    pub marker: Marker,
    pub army: u8,
    /// The living. Any other who usually starts has fallen.
    pub guardians: Vec<Guardian>,
    /// What lies at the marker's battlefield.
    pub field: Vec<Card>,
    pub hands: BySide<Vec<Card>>,
    /// The top of each deck, in the order drawn. The rest is shuffled.
    pub draws: BySide<Vec<Card>>,
}

impl Start {
    pub fn new(town: Side, marker: Marker, guardians: Vec<Guardian>) -> Start {
        let (field, hands, draws) = Default::default();
        Start { town, marker, army: ARMY_TOKENS, guardians, field, hands, draws }
    }

    /// The cards of a side's deck that it says nothing of. `None` if it uses more copies of one than there are.
    pub(crate) fn unused(&self, content: &Content, side: Side) -> Option<Cards> {
        let (mut deck, on_the_field) = (content.deck(side), self.field.iter().filter(|card| card.side() == side));
        let mut used = on_the_field.chain(&self.hands[side]).chain(&self.draws[side]);
        used.try_for_each(|&card| take(&mut deck, card).map(drop)).ok().map(|()| deck)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), &'static str> {
        if Side::BOTH.into_iter().any(|side| self.unused(content, side).is_none()) {
            return Err("it uses a card more often than its deck has it");
        }
        let row = content.battlefields.row(self.town);
        let spaces = row.get(usize::from(self.marker.field)).map_or(0, |field| field.spaces.len());
        let living = Guardian::all().filter(|guardian| self.guardians.contains(guardian)).count();
        let leader = Guardian::all().max_by_key(|&guardian| content.guardian(guardian).rank);
        let in_slots = self.field.iter().filter(|&&card| !is_bandit(content, card)).count();
        let rules = [
            (usize::from(self.marker.space) < spaces, "the marker is off the track"),
            (self.army > 0, "the Army has already come"),
            (living == self.guardians.len(), "a guardian is listed twice"),
            (leader.is_some_and(|leader| self.guardians.contains(&leader)), "the guardians' leader must be alive"),
            (self.field.iter().all(|&card| content.card(card).role != Role::OneShot), "a one-shot cannot stay in play"),
            (in_slots <= SLOTS, "the Guardians have three slots"),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    pub(crate) fn lay_out(&self, table: &mut Table) {
        let content = table.content.clone();
        (table.poker.winner, table.marker, table.army) = (Some(self.town), self.marker, self.army);
        let starters = table.guardians.iter().map(|standing| standing.guardian);
        table.fallen = starters.filter(|guardian| !self.guardians.contains(guardian)).collect();
        table.guardians = self.guardians.iter().map(|&guardian| Standing { guardian, grit: false }).collect();
        table.guardians.sort_by_key(|standing| content.guardian(standing.guardian).rank);
        let front = &mut table.fronts[usize::from(self.marker.field)];
        for &card in &self.field {
            let placed = Placed { card, grit: content.card(card).effect == Some(Effect::Tough) };
            if is_bandit(&content, card) {
                front.bandits.push(placed)
            } else {
                front.slots.push(placed)
            }
            table.camps[card.side()].deck -= 1;
        }
        for side in Side::BOTH {
            let camp = &mut table.camps[side];
            camp.hand = self.hands[side].len() as u8;
            camp.deck -= camp.hand;
        }
    }
}

fn is_bandit(content: &Content, card: Card) -> bool {
    card.side() == Side::Mapache && content.card(card).firepower().is_some()
}

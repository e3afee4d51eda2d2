//! A fight, as a mission's file lays it out.

use malpaso_rules::{ARMY_TOKENS, BySide, Card, Content, Guardian, Malpaso, Marker, Setup, Side};
use serde::Deserialize;
use tabletop::{Game, Mistake};

use crate::{Layout, file::some};

/// With much more of a deck dealt out, cards that draw could be played round and round for ever.
const MOST_CARDS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Camp {
    /// At the marker's battlefield.
    field: Vec<String>,
    hand: Vec<String>,
    /// The top of the deck.
    draws: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// Whose town begins the row.
    town: Side,
    /// The battlefield and its space, both from 0.
    marker: (u8, u8),
    #[serde(default = "a_far_army")]
    army: u8,
    /// The usual seven, if it is left out.
    #[serde(default, deserialize_with = "some")]
    living: Option<Vec<String>>,
    #[serde(default)]
    guardians: Camp,
    #[serde(default)]
    mapache: Camp,
}

fn a_far_army() -> u8 {
    ARMY_TOKENS
}

pub(crate) fn card(content: &Content, sides: &[Side], id: &str) -> Result<Card, Mistake> {
    let found = sides.iter().flat_map(|&side| content.kinds(side)).find(|&card| content.card(card).id == id);
    found.ok_or_else(|| Mistake::new(format!("{id:?} is not a card of that deck")))
}

pub(crate) fn guardian(content: &Content, id: &str) -> Result<Guardian, Mistake> {
    let found = Guardian::all().find(|&guardian| content.guardian(guardian).id == id);
    found.ok_or_else(|| Mistake::new(format!("there is no guardian called {id:?}")))
}

impl Camp {
    /// Its field, hand and draws.
    fn cards(&self, content: &Content, side: Side) -> Result<[Vec<Card>; 3], Mistake> {
        let mut lists: [Vec<Card>; 3] = Default::default();
        let named = [("field", &self.field), ("hand", &self.hand), ("draws", &self.draws)];
        for (index, (field, ids)) in named.into_iter().enumerate() {
            Mistake::in_each(field, ids, |id| {
                let card = card(content, &[side], id)?;
                lists[index].push(card);
                let (used, copies) = (lists.iter().flatten().filter(|&&it| it == card), content.card(card).copies);
                let too_many = || Mistake::new(format!("the deck has only {copies} of {id:?}"));
                if used.count() <= copies.into() { Ok(()) } else { Err(too_many()) }
            })?;
        }
        let cause = format!("a side starts with {MOST_CARDS} cards at most, on the field and in its hand");
        Mistake::unless(lists[0].len() + lists[1].len() <= MOST_CARDS, "hand", cause).map(|()| lists)
    }
}

impl Start {
    pub(crate) fn lay_out(&self) -> Result<Layout<Malpaso>, Mistake> {
        let content = Malpaso::content();
        let marker = Marker { field: self.marker.0, space: self.marker.1 };
        let starters = Guardian::all().filter(|&guardian| content.guardian(guardian).starts);
        let mut start = malpaso_rules::Start::new(self.town, marker, starters.collect());
        // The rules say what is wrong, and asking after each addition says where.
        let check = |start: &malpaso_rules::Start, field| {
            content.starting(start.clone()).map_err(|error| Mistake::new(error.to_string()).in_field(field))
        };
        check(&start, "marker")?;
        start.army = self.army;
        check(&start, "army")?;
        if let Some(living) = &self.living {
            start.guardians.clear();
            Mistake::in_each("living", living, |id| guardian(content, id).map(|it| start.guardians.push(it)))?;
        }
        let mut content_now = check(&start, "living")?;
        let camps = BySide { guardians: ("guardians", &self.guardians), mapache: ("mapache", &self.mapache) };
        for side in Side::BOTH {
            let (name, camp) = camps[side];
            let [field, hand, draws] = camp.cards(content, side).map_err(|mistake| mistake.in_field(name))?;
            start.field.extend(field);
            (start.hands[side], start.draws[side]) = (hand, draws);
            content_now = check(&start, "field").map_err(|mistake| mistake.in_field(name))?;
        }
        Ok(Layout { setup: Setup, content: content_now, cast: Side::BOTH.into() })
    }
}

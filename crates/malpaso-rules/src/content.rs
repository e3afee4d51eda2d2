//! What is in the box, and the checks that let the rules rely on it.

use std::{
    collections::HashSet,
    iter,
    ops::Deref,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};

use crate::{
    Battlefield, Battlefields, BySide, Card, CardSpec, Cards, Cost, Effect, Guardian, GuardianSpec, PokerCard,
    PokerSpec, Role, Side, Space, Start,
    card::{DECK, MAX_KINDS},
    guardian::{GUARDIANS, STARTERS},
    poker::POKER_CARDS,
};

/// No printed number is larger, which keeps every total small.
const MAX_NUMBER: u8 = 9;

/// The box's contents before they are checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Components {
    pub decks: BySide<Vec<CardSpec>>,
    pub guardians: Vec<GuardianSpec>,
    pub battlefields: Battlefields,
    pub poker: BySide<[PokerSpec; POKER_CARDS]>,
}

/// [`Components`] that passed the checks. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Content(Arc<Components>, Option<Arc<Start>>);

/// In files.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Components", deny_unknown_fields)]
struct Stored {
    decks: BySide<Vec<CardSpec>>,
    guardians: Vec<GuardianSpec>,
    battlefields: Battlefields,
    poker: BySide<[PokerSpec; POKER_CARDS]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{subject}: {rule}")]
pub struct ContentError {
    subject: String,
    rule: &'static str,
}

pub(crate) static SHIPPED: LazyLock<Content> = LazyLock::new(|| {
    fn read<T: DeserializeOwned>(text: &str) -> T {
        ron::from_str(text).expect("the shipped content is well formed")
    }
    let components = Components {
        decks: BySide {
            guardians: read(include_str!("../../../assets/malpaso/guardians-deck.ron")),
            mapache: read(include_str!("../../../assets/malpaso/mapache-deck.ron")),
        },
        guardians: read(include_str!("../../../assets/malpaso/guardians.ron")),
        battlefields: read(include_str!("../../../assets/malpaso/battlefields.ron")),
        poker: read(include_str!("../../../assets/malpaso/poker.ron")),
    };
    components.try_into().expect("the shipped content passes its checks")
});

impl Content {
    #[inline]
    pub fn card(&self, card: Card) -> &CardSpec {
        &self.decks[card.side()][card.index()]
    }

    #[inline]
    pub fn guardian(&self, guardian: Guardian) -> &GuardianSpec {
        &self.guardians[guardian.index()]
    }

    pub fn poker_card(&self, card: PokerCard) -> &PokerSpec {
        &self.poker[card.side()][card.index()]
    }

    /// Each different card of a side's deck.
    pub fn kinds(&self, side: Side) -> impl Iterator<Item = Card> + use<> {
        (0..self.decks[side].len()).map(move |index| Card::new(side, index))
    }

    /// Of the row that begins with this side's town.
    pub fn battlefield(&self, town: Side, field: u8) -> &crate::Battlefield {
        self.battlefields.row(town)[usize::from(field)]
    }

    pub fn start(&self) -> Option<&Start> {
        self.1.as_deref()
    }

    /// The same box, for a fight that begins there.
    pub fn starting(&self, start: Start) -> Result<Content, ContentError> {
        start.check(self).map_err(|rule| ContentError { subject: "the start".to_owned(), rule })?;
        Ok(Content(self.0.clone(), Some(Arc::new(start))))
    }

    /// All 62 cards, in order.
    pub(crate) fn deck(&self, side: Side) -> Cards {
        self.kinds(side).flat_map(|card| iter::repeat_n(card, self.card(card).copies.into())).collect()
    }

    pub(crate) fn has(&self, card: Card) -> bool {
        card.index() < self.decks[card.side()].len()
    }
}

impl Deref for Content {
    type Target = Components;

    #[inline]
    fn deref(&self) -> &Components {
        &self.0
    }
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Components { decks, guardians, battlefields, poker } = Components::clone(self);
        Stored { decks, guardians, battlefields, poker, start: self.start().cloned() }.serialize(serializer)
    }
}

impl TryFrom<Stored> for Content {
    type Error = ContentError;

    fn try_from(Stored { decks, guardians, battlefields, poker, start }: Stored) -> Result<Content, ContentError> {
        let content = Content::try_from(Components { decks, guardians, battlefields, poker })?;
        start.map_or(Ok(content.clone()), |start| content.starting(start))
    }
}

impl TryFrom<Components> for Content {
    type Error = ContentError;

    fn try_from(components: Components) -> Result<Content, ContentError> {
        check_ids(&components)?;
        for side in Side::BOTH {
            check_deck(side, &components.decks[side])?;
            for card in &components.poker[side] {
                require(card.bonus.is_none_or(stands_alone), &card.id, "a bonus cannot have that effect")?;
                require(card.bonus.is_none() || !card.returns(), &card.id, "an Accusation has no bonus")?;
            }
        }
        check_guardians(&components.guardians)?;
        components.battlefields.all().try_for_each(check_battlefield)?;
        let mine = &components.battlefields.mine;
        require(!mine.spaces.iter().any(is_optional), &mine.id, "the mine has no optional space")?;
        Ok(Content(Arc::new(components), None))
    }
}

fn require(holds: bool, subject: &str, rule: &'static str) -> Result<(), ContentError> {
    if holds { Ok(()) } else { Err(ContentError { subject: subject.to_owned(), rule }) }
}

fn in_range(number: u8) -> bool {
    (1..=MAX_NUMBER).contains(&number)
}

fn stands_alone(effect: Effect) -> bool {
    effect.stands_alone() && effect.amount().is_none_or(in_range)
}

fn is_optional(space: &Space) -> bool {
    matches!(space, Space::Optional(_))
}

fn check_ids(all: &Components) -> Result<(), ContentError> {
    let cards = Side::BOTH.into_iter().flat_map(|side| &all.decks[side]).map(|card| &card.id);
    let poker = Side::BOTH.into_iter().flat_map(|side| &all.poker[side]).map(|card| &card.id);
    let guardians = all.guardians.iter().map(|guardian| &guardian.id);
    let mut seen = HashSet::new();
    for id in cards.chain(poker).chain(guardians).chain(all.battlefields.all().map(|field| &field.id)) {
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9'));
        require(id.split('-').all(is_word), id, "an id is in kebab case")?;
        require(seen.insert(id), id, "an id is used once")?;
    }
    Ok(())
}

fn check_deck(side: Side, deck: &[CardSpec]) -> Result<(), ContentError> {
    let subject = if side == Side::Guardians { "the Guardians' deck" } else { "Mapache's deck" };
    require(deck.len() <= MAX_KINDS, subject, "a deck has at most 32 different cards")?;
    require(deck.iter().map(|card| usize::from(card.copies)).sum::<usize>() == DECK, subject, "a deck has 62 cards")?;
    for card in deck {
        let cost = (card.cost != Cost::Free).then_some(card.cost.cards());
        let numbers = [Some(card.copies), card.firepower(), cost, card.effect.and_then(Effect::amount)];
        require(numbers.into_iter().flatten().all(in_range), &card.id, "its numbers run from 1 to 9")?;
        require(card.icons <= 2, &card.id, "a card has at most 2 icons")?;
        require(card.role != Role::Blocker || side == Side::Mapache, &card.id, "only Mapache has blockers")?;
        let fits = match card.effect {
            None => card.role != Role::OneShot,
            Some(Effect::Gang(_) | Effect::Outnumbered(_)) => card.firepower().is_some(),
            Some(Effect::Tough) => card.firepower().is_some() && side == Side::Mapache,
            // On a firepower card it could fetch the card it had just replaced, for ever.
            Some(Effect::Recover) => card.role == Role::OneShot,
            Some(Effect::Kill(_)) => side == Side::Mapache,
            Some(Effect::TrueGrit | Effect::Unblock) => side == Side::Guardians,
            Some(_) => true,
        };
        require(fits, &card.id, "its effect does not suit such a card")?;
    }
    Ok(())
}

fn check_guardians(guardians: &[GuardianSpec]) -> Result<(), ContentError> {
    let starters = guardians.iter().filter(|guardian| guardian.starts).count();
    require((guardians.len(), starters) == (GUARDIANS, STARTERS), "the guardians", "7 of the 19 start in play")?;
    let highest = guardians.iter().map(|guardian| guardian.rank).max();
    let leaders: Vec<_> = guardians.iter().filter(|guardian| Some(guardian.rank) == highest).collect();
    require(leaders.len() == 1 && leaders[0].starts, "the guardians", "one who starts has the highest rank")?;
    for GuardianSpec { id, rank, starts, arrival, death } in guardians {
        require(in_range(*rank), id, "a rank runs from 1 to 9")?;
        require(arrival.is_none() || !starts, id, "only a recruit arrives")?;
        let arrives_well = arrival.is_none_or(|effect| effect == Effect::Tough || stands_alone(effect));
        require(arrives_well && death.is_none_or(stands_alone), id, "a guardian cannot have that effect")?;
    }
    Ok(())
}

fn check_battlefield(Battlefield { id, defence, spaces }: &Battlefield) -> Result<(), ContentError> {
    require((2..=5).contains(&spaces.len()), id, "a battlefield has 2 to 5 spaces")?;
    require(!is_optional(&spaces[0]), id, "a first space is not optional")?;
    let small = *defence <= MAX_NUMBER && spaces.iter().all(|space| space.recruits() <= MAX_NUMBER);
    require(small, id, "its numbers are at most 9")
}

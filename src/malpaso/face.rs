//! What a card shows. All of it is read from the card's data, so it cannot drift from what the card does.

use bevy_egui::egui::Color32;
use malpaso_rules::{Card, Choice, Cost, Effect, Placed, PokerCard, PokerRank, Role, Side, Standing, Table};
use wording::{Phrase, malpaso as words, t};

use crate::ui::Character;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(Card),
    /// At the current battlefield, where its rule may change its firepower.
    Fielded(Placed),
    Poker(PokerCard),
    Guardian(Standing),
    /// What a button does.
    Button(Choice),
}

pub enum Art {
    Picture(String),
    Portrait(String),
    Number(u8),
}

/// What a card is, at a glance.
#[derive(Clone, Copy)]
pub enum Sign {
    Firepower { now: u8, printed: u8 },
    Blocker,
    OneShot,
    Rank(u8),
}

pub struct Face {
    pub name: Phrase,
    pub art: Art,
    pub colour: Color32,
    pub sign: Option<Sign>,
    /// An icon, and how many times it is shown: at the picture's top right, and at its foot.
    pub cost: (&'static str, u8),
    pub icons: (&'static str, u8),
    pub grit: bool,
    /// The one rule that a small card has room for.
    pub gist: Phrase,
    /// The same for a narrow card.
    pub brief: Option<Phrase>,
    pub rules: Vec<Phrase>,
}

impl Subject {
    /// What a choice points at.
    pub fn of(table: &Table, choice: Choice) -> Subject {
        match choice {
            Choice::Poker(card) => Subject::Poker(card),
            Choice::Hand(card) | Choice::Discards(card) => Subject::Card(card),
            Choice::Table(placed) => Subject::Fielded(placed),
            Choice::Guardian(guardian) => {
                let grit = table.guardians.contains(&Standing { guardian, grit: true });
                Subject::Guardian(Standing { guardian, grit })
            }
            button => Subject::Button(button),
        }
    }

    pub fn face(self, table: &Table) -> Face {
        match self {
            Subject::Card(card) => printed(table, card),
            Subject::Fielded(placed) => fielded(table, placed),
            Subject::Poker(card) => poker(table, card),
            Subject::Guardian(standing) => guardian(table, standing),
            Subject::Button(choice) => button(table, choice),
        }
    }
}

impl Face {
    fn plain(side: Side, (name, text): (Phrase, Phrase), art: Art) -> Face {
        let (colour, rules) = (Character::side(side).colour, vec![text.clone()]);
        Face {
            name,
            art,
            colour,
            sign: None,
            cost: ("", 0),
            icons: ("", 0),
            grit: false,
            gist: text,
            brief: None,
            rules,
        }
    }
}

fn printed(table: &Table, card: Card) -> Face {
    let (spec, mut rules) = (table.content.card(card), words::card_rules(table, card));
    let gist = spec.effect.map_or_else(|| rules[0].clone(), words::effect);
    let blocks = (spec.role == Role::Blocker).then(|| t!("brief-blocker"));
    rules.extend(matches!(spec.effect, Some(Effect::Tough | Effect::TrueGrit)).then(|| t!("text-grit-means")));
    Face {
        sign: Some(match spec.role {
            Role::Firepower(printed) => Sign::Firepower { now: printed, printed },
            Role::Blocker => Sign::Blocker,
            Role::OneShot => Sign::OneShot,
        }),
        cost: (if matches!(spec.cost, Cost::Random(_)) { "dice" } else { "discard" }, spec.cost.cards()),
        icons: (if card.side() == Side::Guardians { "keg" } else { "bullet" }, spec.icons),
        brief: spec.effect.map(words::effect_in_brief).or(blocks),
        rules,
        ..Face::plain(
            card.side(),
            (words::card_name(table, card), gist),
            Art::Picture(format!("malpaso/cards/{}", spec.id)),
        )
    }
}

/// Its cost has been paid, and its kegs or bullets are of no more use.
fn fielded(table: &Table, Placed { card, grit }: Placed) -> Face {
    let mut face = Face { cost: ("", 0), icons: ("", 0), grit, ..printed(table, card) };
    face.rules.truncate(1 + usize::from(table.content.card(card).effect.is_some()));
    if let Some(Sign::Firepower { now, printed }) = &mut face.sign {
        *now = table.card_firepower(card);
        face.rules.extend((now != printed).then(|| t!("text-now", n = *now)));
    }
    face.rules.extend(grit.then(|| t!("text-grit-means")));
    face
}

fn poker(table: &Table, card: PokerCard) -> Face {
    let spec = table.content.poker_card(card);
    let art = match spec.rank {
        PokerRank::Number(number) => Art::Number(number),
        PokerRank::Cheat => Art::Picture("malpaso/cheat".to_owned()),
        PokerRank::Accusation => Art::Picture("malpaso/accusation".to_owned()),
    };
    let face = Face::plain(card.side(), words::poker_words(table, card), art);
    match spec.bonus {
        Some(bonus) => {
            Face { sign: Some(Sign::OneShot), gist: t!("text-bonus", effect = words::effect(bonus)), ..face }
        }
        None => face,
    }
}

fn guardian(table: &Table, Standing { guardian, grit }: Standing) -> Face {
    let spec = table.content.guardian(guardian);
    let art = Art::Portrait(format!("malpaso/guardians/{}", spec.id));
    let mut face = Face::plain(Side::Guardians, words::guardian_words(table, guardian, grit), art);
    face.rules.push(t!(if grit { "text-grit-means" } else { "text-a-life" }));
    let gist =
        spec.death.map_or(t!("text-rank", n = spec.rank), |death| t!("text-death", effect = words::effect(death)));
    Face { sign: Some(Sign::Rank(spec.rank)), grit, gist, ..face }
}

fn button(table: &Table, choice: Choice) -> Face {
    let (key, row) = (words::button_key(table, choice), table.row());
    let field = |ahead: usize| {
        format!("malpaso/battlefields/{}", row[(usize::from(table.marker.field) + ahead) % row.len()].id)
    };
    let (side, picture) = match choice {
        Choice::Dynamite => (Side::Guardians, "malpaso/cards/powder-keg".to_owned()),
        Choice::Gatling => (Side::Mapache, "malpaso/cards/ammunition-crate".to_owned()),
        other => (table.active, field(usize::from(other == Choice::Skip))),
    };
    Face::plain(side, (t!(key), t!(format!("{key}-about"))), Art::Picture(picture))
}

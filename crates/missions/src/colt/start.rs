//! A train, as a mission's file lays it out.

use colt_rules::{
    AMMO, Bandit, Board, Car, Card, Cards, Colt, Decks, Loot, MAX_WAGONS, Rider, RoundCard, RoundEvent, RoundName,
    Space, Token, Turns, Wagon,
};
use serde::Deserialize;
use tabletop::{Game, Mistake};

use crate::Layout;

const ROUNDS: usize = 5;
const STRONGBOXES: usize = 2;

/// Cars are counted from the locomotive, which is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Place {
    Inside(u8),
    Roof(u8),
    /// Inside or on top. Only a condition can leave that open, as it can the car.
    Car(u8),
    AnyRoof,
}

impl Place {
    pub(crate) fn of(space: Space) -> Place {
        if space.roof { Place::Roof(space.car.index() as u8) } else { Place::Inside(space.car.index() as u8) }
    }

    pub(crate) fn holds(self, space: Space) -> bool {
        match self {
            Place::Inside(_) | Place::Roof(_) => self == Place::of(space),
            Place::Car(car) => space.car.index() == usize::from(car),
            Place::AnyRoof => space.roof,
        }
    }

    pub(crate) fn check(self, wagons: usize) -> Result<(), Mistake> {
        match self {
            Place::Inside(index) | Place::Roof(index) | Place::Car(index) => car(index, wagons).map(drop),
            Place::AnyRoof => Ok(()),
        }
    }

    fn space(self, wagons: usize) -> Result<Space, Mistake> {
        match self {
            Place::Inside(index) => car(index, wagons).map(Car::inside),
            Place::Roof(index) => car(index, wagons).map(Car::roof),
            Place::Car(_) | Place::AnyRoof => Err(Mistake::new("this takes Inside(car) or Roof(car)")),
        }
    }
}

fn car(index: u8, wagons: usize) -> Result<Car, Mistake> {
    if usize::from(index) <= wagons {
        Ok(Car::new(index))
    } else {
        Err(Mistake::new(format!("there is no car {index}: the locomotive is 0, and the last car is {wagons}")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Held {
    Move,
    Climb,
    Fire,
    Rob,
    Punch,
    Marshal,
    Bullet,
}

impl Held {
    pub const ACTIONS: [Held; 6] = [Held::Move, Held::Climb, Held::Fire, Held::Rob, Held::Punch, Held::Marshal];

    /// How many a deck has.
    pub const fn copies(self) -> usize {
        match self {
            Held::Move | Held::Climb | Held::Fire | Held::Rob => 2,
            Held::Punch | Held::Marshal => 1,
            Held::Bullet => usize::MAX,
        }
    }

    fn cards(self) -> Cards {
        if self == Held::Bullet { Cards::of_bullets(1) } else { Cards::of(Card::ALL[self as usize]) }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Robber {
    pub who: Bandit,
    pub at: Place,
    #[serde(default = "a_purse")]
    pub loot: Vec<Token>,
    #[serde(default = "a_full_gun")]
    pub bullets: u8,
    #[serde(default)]
    pub wounds: u8,
    /// By round.
    #[serde(default)]
    pub hands: Vec<Vec<Held>>,
}

fn a_purse() -> Vec<Token> {
    vec![Token::Purse]
}

fn a_full_gun() -> u8 {
    AMMO
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub(crate) wagons: Vec<Wagon>,
    #[serde(default)]
    pub(crate) marshal: u8,
    #[serde(default)]
    pub(crate) loot: Vec<(Place, Vec<Token>)>,
    /// In order of play.
    pub(crate) bandits: Vec<Robber>,
    pub(crate) rounds: Vec<(RoundName, Turns)>,
    #[serde(default = "yes")]
    pub(crate) powers: bool,
    #[serde(default)]
    pub(crate) gunslinger: bool,
    #[serde(default)]
    pub(crate) expert: bool,
}

/// What the box still holds.
struct Supply {
    tokens: [usize; 3],
    neutral_bullets: u8,
}

impl Supply {
    fn in_the_box() -> [(Token, usize); 3] {
        let content = Colt::content();
        [
            (Token::Purse, content.purses().len()),
            (Token::Jewel, content.jewels().into()),
            (Token::Strongbox, STRONGBOXES),
        ]
    }

    fn full() -> Supply {
        Supply {
            tokens: Supply::in_the_box().map(|(_, most)| most),
            neutral_bullets: Colt::content().neutral_bullets(),
        }
    }

    fn take(&mut self, tokens: &[Token]) -> Result<Loot, Mistake> {
        let mut loot = Loot::default();
        for (left, (token, most)) in self.tokens.iter_mut().zip(Supply::in_the_box()) {
            let count = tokens.iter().filter(|&&other| other == token).count();
            let too_many = || Mistake::new(format!("the box holds only {most} of the {token:?} tokens"));
            *left = left.checked_sub(count).ok_or_else(too_many)?;
            *loot.count_mut(token) = count as u8;
        }
        Ok(loot)
    }
}

fn round_card(&(name, turns): &(RoundName, Turns)) -> RoundCard {
    RoundCard { name, turns, event: RoundEvent::ALL.into_iter().find(|event| event.name() == name.name()) }
}

impl Start {
    pub(crate) fn lay_out(&self) -> Result<Layout<Colt>, Mistake> {
        self.check_train()?;
        let (wagons, mut riders, mut floor) = (self.wagons.len(), Vec::new(), Vec::new());
        let mut supply = Supply::full();
        let marshal = car(self.marshal, wagons).map_err(|mistake| mistake.in_field("marshal"))?;
        Mistake::in_each("loot", &self.loot, |(place, tokens)| {
            floor.push((place.space(wagons)?, supply.take(tokens)?));
            Ok(())
        })?;
        Mistake::unless(self.bandits.len() >= 2, "bandits", "a mission has two bandits or more")?;
        Mistake::in_each("bandits", &self.bandits, |robber| {
            let is_new = riders.iter().all(|&(other, _)| other != robber.who);
            Mistake::unless(is_new, "who", format!("{:?} is on the train twice", robber.who))?;
            riders.push((robber.who, self.rider(robber, marshal, &mut supply)?));
            Ok(())
        })?;
        let cast: Vec<Bandit> = self.bandits.iter().map(|robber| robber.who).collect();
        let board = Board::new(Car::new(wagons as u8), marshal, supply.neutral_bullets, self.powers, riders, floor);
        let rounds = self.rounds.iter().map(round_card).collect();
        let mut start = colt_rules::Start::new(self.wagons.clone(), board.map_err(Mistake::new)?, cast.clone(), rounds);
        Mistake::in_each("bandits", &self.bandits, |robber| {
            start.hands.push(self.hands(robber, start.hand_size(robber.who))?);
            Ok(())
        })?;
        let setup = start.setup(self.gunslinger, if self.expert { Decks::Expert } else { Decks::Standard });
        Ok(Layout { setup, content: Colt::content().starting(start).map_err(Mistake::new)?, cast })
    }

    fn check_train(&self) -> Result<(), Mistake> {
        Mistake::unless((1..=MAX_WAGONS.into()).contains(&self.wagons.len()), "wagons", "a train has 1 to 6 wagons")?;
        Mistake::in_each("wagons", self.wagons.iter().enumerate(), |(index, wagon)| {
            let twice = self.wagons[..index].contains(wagon);
            if twice { Err(Mistake::new(format!("there is only one {wagon:?} wagon"))) } else { Ok(()) }
        })?;
        Mistake::unless((1..=ROUNDS).contains(&self.rounds.len()), "rounds", "a mission has 1 to 5 rounds")?;
        Mistake::in_each("rounds", &self.rounds[..self.rounds.len() - 1], |&(name, _)| match name {
            RoundName::HostageTaking => Err(Mistake::new("hostages are taken only in the last round")),
            _ => Ok(()),
        })
    }

    fn rider(&self, robber: &Robber, marshal: Car, supply: &mut Supply) -> Result<Rider, Mistake> {
        let space = robber.at.space(self.wagons.len()).map_err(|mistake| mistake.in_field("at"))?;
        Mistake::unless(space != marshal.inside(), "at", "nobody can start inside with the Marshal")?;
        Mistake::unless(robber.bullets <= AMMO, "bullets", "a gun holds six bullets")?;
        let too_many = format!("there are {} neutral bullets in all", Colt::content().neutral_bullets());
        Mistake::unless(robber.wounds <= supply.neutral_bullets, "wounds", too_many)?;
        supply.neutral_bullets -= robber.wounds;
        let loot = supply.take(&robber.loot).map_err(|mistake| mistake.in_field("loot"))?;
        Ok(Rider { space, ammo: robber.bullets, wounds: robber.wounds, loot })
    }

    fn hands(&self, robber: &Robber, size: u8) -> Result<Vec<Cards>, Mistake> {
        Mistake::unless(robber.hands.is_empty() || !self.expert, "hands", "expert decks cannot be stacked")?;
        Mistake::unless(robber.hands.len() <= self.rounds.len(), "hands", "there are more hands than rounds")?;
        Mistake::in_each("hands", &robber.hands, |hand| {
            let count = |held: Held| hand.iter().filter(|&&other| other == held).count();
            match Held::ACTIONS.into_iter().find(|&held| count(held) > held.copies()) {
                Some(held) => Err(Mistake::new(format!("a deck has only {} of the {held:?} card", held.copies()))),
                None if hand.len() > size.into() => Err(Mistake::new(format!("this hand holds {size} cards"))),
                None => Ok(()),
            }
        })?;
        let cards = |hand: &Vec<Held>| hand.iter().fold(Cards::default(), |cards, held| cards.plus(held.cards()));
        Ok(robber.hands.iter().map(cards).collect())
    }
}

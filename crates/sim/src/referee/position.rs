//! A position as the referee reads and writes it.

use colt_rules::{Bandit, Board, Car, Content, Holder, Loot, Money, Purses, Rider, Space, Token};
use serde::{Deserialize, Serialize};

use super::bandit;

#[derive(Serialize, Deserialize)]
pub struct Position {
    wagons: u8,
    marshal: u8,
    neutral: u8,
    powers: bool,
    bandits: Vec<BanditEntry>,
    floor: Vec<FloorEntry>,
}

#[derive(Serialize, Deserialize)]
struct BanditEntry {
    name: String,
    car: u8,
    roof: bool,
    ammo: u8,
    wounds: u8,
    loot: Vec<Piece>,
}

#[derive(Serialize, Deserialize)]
struct FloorEntry {
    car: u8,
    roof: bool,
    loot: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "loot must be a purse's value, \"jewel\" or \"strongbox\"")]
enum Piece {
    Jewel,
    Strongbox,
    #[serde(untagged)]
    Purse(Money),
}

impl Position {
    /// The position in the rules' own terms, if the box holds all that it uses.
    pub fn lay_out(&self, content: &Content) -> Result<(Board, Purses), String> {
        self.fits_the_box(content)?;
        let mut purses = Purses::default();
        let mut lay = |holder, pieces: &[Piece]| {
            let mut loot = Loot::default();
            for &piece in pieces {
                let count = loot.count_mut(piece.token());
                *count = count.saturating_add(1);
                if let Piece::Purse(value) = piece {
                    purses.add(holder, value);
                }
            }
            loot
        };
        let (mut riders, mut floor) = (Vec::new(), Vec::new());
        let caboose = Car::try_from(self.wagons).map_err(|_| format!("the box has no {} wagons", self.wagons))?;
        let space = |car: u8, roof| match Car::try_from(car) {
            Ok(car) if car <= caboose => Ok(Space { car, roof }),
            _ => Err(format!("car {car} is off the train")),
        };
        for figure in &self.bandits {
            let (bandit, space) = (bandit(&figure.name)?, space(figure.car, figure.roof)?);
            let loot = lay(Holder::Bandit(bandit), &figure.loot);
            riders.push((bandit, Rider { space, ammo: figure.ammo, wounds: figure.wounds, loot }));
        }
        for heap in &self.floor {
            let space = space(heap.car, heap.roof)?;
            floor.push((space, lay(Holder::Floor(space), &heap.loot)));
        }
        let board = Board::new(caboose, self.marshal.try_into()?, self.neutral, self.powers, riders, floor)?;
        Ok((board, purses))
    }

    fn fits_the_box(&self, content: &Content) -> Result<(), String> {
        if self.bandits.is_empty() {
            return Err("there are no bandits on the train".to_owned());
        }
        if self.neutral > content.neutral_bullets() {
            return Err(format!("there are only {} neutral bullets", content.neutral_bullets()));
        }
        let bullets = usize::from(content.neutral_bullets()) + Bandit::ALL.len() * usize::from(colt_rules::AMMO);
        if let Some(figure) = self.bandits.iter().find(|figure| usize::from(figure.wounds) > bullets) {
            return Err(format!("{} has more wounds than the box has bullets", figure.name));
        }
        let held = self.bandits.iter().flat_map(|figure| &figure.loot);
        let pieces = held.chain(self.floor.iter().flat_map(|heap| &heap.loot));
        if pieces.clone().filter(|&&piece| piece == Piece::Jewel).count() > content.jewels().into() {
            return Err(format!("there are only {} jewels", content.jewels()));
        }
        let mut spare = [content.purses(), &[content.prices().ransom; Bandit::ALL.len()]].concat();
        for piece in pieces {
            if let Piece::Purse(value) = piece {
                let found = spare.iter().position(|other| other == value);
                spare.swap_remove(found.ok_or_else(|| format!("the box does not hold that many purses of ${value}"))?);
            }
        }
        Ok(())
    }

    /// Lists the bandits in the order of the position `asked` about.
    pub fn of(board: &Board, purses: &Purses, asked: &Position) -> Position {
        let pieces = |holder, loot: Loot| {
            let mut values: Vec<Money> = purses.of(holder).collect();
            values.sort_unstable();
            let open = |piece: Piece| std::iter::repeat_n(piece, loot.count(piece.token()).into());
            values.into_iter().map(Piece::Purse).chain(open(Piece::Jewel)).chain(open(Piece::Strongbox)).collect()
        };
        let figure = |bandit: Bandit| {
            let Rider { space, ammo, wounds, loot } = board.rider(bandit);
            let (name, loot) = (bandit.name().to_owned(), pieces(Holder::Bandit(bandit), loot));
            BanditEntry { name, car: space.car.into(), roof: space.roof, ammo, wounds, loot }
        };
        let heap = |space: Space| FloorEntry {
            car: space.car.into(),
            roof: space.roof,
            loot: pieces(Holder::Floor(space), board.floor(space)),
        };
        Position {
            wagons: board.caboose().into(),
            marshal: board.marshal().into(),
            neutral: board.neutral_bullets(),
            powers: board.powers(),
            bandits: asked.bandits.iter().flat_map(|figure| bandit(&figure.name)).map(figure).collect(),
            floor: board.spaces().filter(|&space| !board.floor(space).is_empty()).map(heap).collect(),
        }
    }
}

impl Piece {
    fn token(self) -> Token {
        match self {
            Piece::Purse(_) => Token::Purse,
            Piece::Jewel => Token::Jewel,
            Piece::Strongbox => Token::Strongbox,
        }
    }
}

//! Laying out the table.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rand::{RngExt, seq::SliceRandom};
use tabletop::{Dice, Seat};

use crate::{
    AMMO, Bandit, Bandits, Board, Car, Colt, Content, Crew, Decks, Holder, Loot, Money, Options, Player, Purses, Rider,
    RoundCard, Setup, SetupError, Start, Table, Token,
    content::Cargo,
    game::Phase,
    round::{ROUNDS, Rounds},
    table::Memory,
};

pub(crate) fn deal(setup: &Setup, content: &Content, seed: u64) -> Result<Colt, SetupError> {
    let taken = setup.check()?;
    let (options, seats) = (setup.options, setup.bandits.len());
    let mut dice = tabletop::dice(seed, 0);
    let crews = crews(setup, taken, &mut dice);
    let mut cargo: ArrayVec<Cargo, 6> = content.wagons.iter().copied().collect();
    let mut rounds = Rounds::new();
    let first = if let Some(script) = &setup.script {
        cargo.sort_by_key(|cargo| script.wagons.iter().position(|&wagon| wagon == cargo.wagon).unwrap_or(usize::MAX));
        rounds.extend_from_slice(&script.rounds);
        script.first
    } else {
        cargo.shuffle(&mut dice);
        fill_rounds(&mut rounds, ROUNDS, seats, options, content, &mut dice);
        Seat::new(dice.random_range(0..seats as u32) as usize)
    };
    cargo.truncate(setup.wagons());

    let caboose = Car::new(cargo.len() as u8);
    let ahead = Car::new(caboose.0 - 1);
    let mut spare: ArrayVec<Money, { Purses::CAPACITY }> = content.purses.iter().copied().collect();
    let (mut purses, mut riders) = (Purses::default(), ArrayVec::<_, 6>::new());
    for place in 0..seats {
        let crew = crews[first.after(place, seats).index()];
        // A gang waits like this until it has chosen.
        let lead_car = if crew.partner.is_some() || place % 2 == 0 { caboose } else { ahead };
        for (bandit, car) in crew.iter().zip([lead_car, ahead]) {
            purses.add(Holder::Bandit(bandit), take_plain(&mut spare, content));
            riders.push((bandit, Rider { space: car.inside(), ammo: AMMO, wounds: 0, loot: Loot::new(1, 0, 0) }));
        }
    }
    let mut floor = ArrayVec::<_, 7>::from_iter([(Car::LOCOMOTIVE.inside(), Loot::new(0, 0, 1))]);
    for (space, cargo) in (1..).map(|car| Car(car).inside()).zip(&cargo) {
        floor.push((space, Loot::new(cargo.purses, cargo.jewels, 0)));
        for _ in 0..cargo.purses {
            purses.add(Holder::Floor(space), take_blind(&mut spare, &mut dice));
        }
    }
    let board = Board::laid_out(caboose, Car::LOCOMOTIVE, content.neutral_bullets, options.powers, riders, floor)
        .expect("no bandit is dealt twice");
    let wagons = cargo.iter().map(|cargo| cargo.wagon).collect();
    let table = Table { options, prices: content.prices, board, first, crews, wagons, memory: Default::default() };
    Ok(dealt(table, purses, rounds, dice))
}

pub(crate) fn lay_out(start: &Arc<Start>, setup: &Setup, content: &Content, seed: u64) -> Result<Colt, SetupError> {
    if !start.fits(setup) {
        return Err(SetupError::Script);
    }
    let (board, mut dice, mut purses) = (start.board, tabletop::dice(seed, 0), Purses::default());
    let mut spare: ArrayVec<Money, { Purses::CAPACITY }> = content.purses.iter().copied().collect();
    let penniless = board.aboard().those(|bandit| board.rider(bandit).loot.count(Token::Purse) == 0);
    for bandit in board.aboard().iter().filter(|&bandit| !penniless.contains(bandit)) {
        purses.add(Holder::Bandit(bandit), take_plain(&mut spare, content));
    }
    let held = board.aboard().iter().map(|bandit| (Holder::Bandit(bandit), board.rider(bandit).loot));
    for (holder, loot) in held.chain(board.spaces().map(|space| (Holder::Floor(space), board.floor(space)))) {
        for _ in purses.of(holder).count()..loot.count(Token::Purse).into() {
            purses.add(holder, take_blind(&mut spare, &mut dice));
        }
    }
    let table = Table {
        options: setup.options,
        prices: content.prices,
        board,
        first: Seat::new(0),
        crews: start.bandits.iter().map(|&lead| Crew { lead, partner: None }).collect(),
        wagons: start.wagons.iter().copied().collect(),
        memory: Memory { lost_a_purse: penniless, ..Memory::default() },
    };
    Ok(Colt { start: Some(start.clone()), ..dealt(table, purses, start.rounds.iter().copied().collect(), dice) })
}

#[inline(always)]
fn dealt(table: Table, purses: Purses, rounds: Rounds, dice: Dice) -> Colt {
    let decks = Seat::all(table.seats()).map(|seat| Player { deck: table.all_cards(seat), ..Player::default() });
    Colt {
        players: decks.collect(),
        table,
        purses,
        rounds,
        round: 0,
        pile: Default::default(),
        revealed: 0,
        phase: Phase::Dealt,
        dice,
        start: None,
        notes: Default::default(),
    }
}

#[inline(always)]
fn take_plain(spare: &mut ArrayVec<Money, { Purses::CAPACITY }>, content: &Content) -> Money {
    let plain = spare.iter().position(|&value| value == content.prices.starting_purse);
    spare.swap_remove(plain.expect("the content was checked"))
}

pub(crate) fn take_blind<T, const N: usize>(from: &mut ArrayVec<T, N>, dice: &mut Dice) -> T {
    from.swap_remove(dice.random_range(0..from.len() as u32) as usize)
}

/// Adds round cards that have not come up yet, until there are `total`.
pub(crate) fn fill_rounds(
    rounds: &mut Rounds,
    total: usize,
    seats: usize,
    options: Options,
    content: &Content,
    dice: &mut Dice,
) {
    while rounds.len() < total {
        let station = options.events && rounds.len() == ROUNDS - 1;
        let deck = if station { content.stations() } else { content.rounds(seats) };
        let seen = rounds.iter().fold(0u16, |seen, card| seen | 1 << card.name as u16);
        let is_fresh = |card: &&RoundCard| seen >> card.name as u16 & 1 == 0;
        // Drawing again until a card is fresh is quicker than listing those that are.
        let mut draws = std::iter::repeat_with(|| &deck[dice.random_range(0..deck.len() as u32) as usize]);
        let card = if deck.iter().any(|card| is_fresh(&card)) {
            *draws.find(is_fresh).expect("the draws never end")
        } else {
            deck[0]
        };
        rounds.push(RoundCard { event: card.event.filter(|_| options.events), ..card });
    }
}

fn crews(setup: &Setup, taken: Bandits, dice: &mut Dice) -> tinyvec::ArrayVec<[Crew; 6]> {
    let mut free: ArrayVec<Bandit, 6> = Bandit::ALL.into_iter().filter(|&bandit| !taken.contains(bandit)).collect();
    free.shuffle(dice);
    let mut take = |leads: Option<bool>| {
        let fitting = free.iter().position(|bandit| leads.is_none_or(|leads| bandit.leads() == leads));
        free.remove(fitting.unwrap_or(0))
    };
    if setup.options.decks != Decks::Gangs {
        return setup
            .bandits
            .iter()
            .map(|[lead, _]| Crew { lead: lead.unwrap_or_else(|| take(None)), partner: None })
            .collect();
    }
    // Half-chosen gangs go first, while a bandit of the other kind is still free.
    let mut pairs: ArrayVec<[Option<Bandit>; 2], 3> = setup.bandits.iter().copied().collect();
    for pair in &mut pairs {
        if let [Some(chosen), other @ None] | [other @ None, Some(chosen)] = pair {
            *other = Some(take(Some(!chosen.leads())));
        }
    }
    let crew = |[lead, partner]: [Option<Bandit>; 2]| Crew {
        lead: lead.unwrap_or_else(|| take(Some(true))),
        partner: partner.or_else(|| Some(take(Some(false)))),
    };
    pairs.into_iter().map(crew).collect()
}

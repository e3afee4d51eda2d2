//! The parts of a description that the networks share.

use colt_rules::{AMMO, Bandit, Bandits, Board, Car, Loot, Space, Table, Token};
use tabletop::{MAX_SEATS, Seat};

use super::{forecast::total, outlook::Outlook};
use crate::net::Inputs;

/// How many inputs each part claims.
pub(super) const SURROUNDINGS: usize = 14 + 32 + 14 + 180 + 140 + 196;
pub(super) const RACE: usize = 8 + 7 + 50 + 36 + 5 + 28 + 6 + 168 + 7 + 12;
pub(super) const GAINS: usize = 9;
pub(super) const UNSETTLED: usize = 28 + 28 + 42 + 3;

/// Where the train's ends, the Marshal, the loot and the other bandits are from here.
#[inline(always)]
pub(super) fn surroundings(inputs: &mut Inputs, table: &Table, board: &Board, seat: Seat, by: Bandit) {
    let (here, gang) = (board.rider(by).space, table.crew(seat).bandits());
    let (roof, car) = (usize::from(here.roof), here.car.index());
    let levels = |space: Space| roof * 2 + usize::from(space.roof);
    inputs.one_of(14, roof * 7 + if board.powers() { by.index() } else { 6 });
    inputs.one_of(32, roof * 16 + car.min(3) * 4 + (board.caboose().index() - car).min(3));
    inputs.one_of(14, roof * 7 + offset(here, board.marshal().inside(), 3));
    let spaces =
        (0..2 * (u8::from(board.caboose()) + 1)).map(|index| Space { car: Car::new(index / 2), roof: index % 2 == 1 });
    let heaps = spaces.filter(|&space| !board.floor(space).is_empty());
    let heap = |space| (levels(space) * 9 + offset(here, space, 4)) * 5 + loot_class(board.floor(space)) - 1;
    inputs.any_of(180, heaps.map(heap));
    let other = |other: Bandit| {
        let rider = board.rider(other);
        let kind = if gang.contains(other) { 4 } else { dearest_class(rider.loot) };
        place(here, rider.space) * 5 + kind
    };
    inputs.any_of(140, board.aboard().without(by).iter().map(other));
    let power =
        |other: Bandit| place(here, board.rider(other).space) * 7 + if board.powers() { other.index() } else { 6 };
    inputs.any_of(196, board.aboard().without(by).iter().map(power));
}

/// The size of the game, the time left, and the races for money and for the Gunslinger prize.
/// Returns the bandits of the rival who seems richest.
#[inline(always)]
pub(super) fn race(
    inputs: &mut Inputs,
    table: &Table,
    board: &Board,
    seat: Seat,
    by: Bandit,
    rounds_left: usize,
) -> Bandits {
    let (mut loot, mut shots) = ([0; MAX_SEATS], [0; MAX_SEATS]);
    for seat in 0..table.seats() {
        for rider in table.crew(Seat::new(seat)).bandits().iter().map(|bandit| board.rider(bandit)) {
            loot[seat] += total(rider.loot);
            shots[seat] += usize::from(AMMO - rider.ammo);
        }
    }
    let rivals = || (0..table.seats()).filter(|&rival| rival != seat.index());
    let (own_shots, most_shots) = (shots[seat.index()], rivals().fold(0, |most, rival| most.max(shots[rival])));
    let prize = if table.options.gunslinger { i32::from(table.prices.gunslinger) } else { 0 };
    // The prize counts for less while there is time to lose it.
    let prize = prize / (1 + rounds_left as i32);
    let score = |seat: usize| loot[seat] + prize * i32::from(shots[seat] >= own_shots.max(most_shots));
    let richest = rivals().max_by_key(|&rival| score(rival)).expect("nobody plays alone");
    let lead = score(seat.index()) - score(richest);

    let gangs = table.crew(seat).partner.is_some();
    inputs.one_of(8, if gangs { table.seats() + 3 } else { table.seats() - 2 });
    inputs.one_of(7, board.rider(by).ammo.into());
    let shots_ahead = if table.options.gunslinger { (own_shots + 4).saturating_sub(most_shots).min(8) } else { 9 };
    inputs.one_of(50, rounds_left.min(4) * 10 + shots_ahead);
    inputs.one_of(36, rounds_left.min(2) * 12 + ((lead + 1749) / 250).clamp(0, 11) as usize);
    inputs.amount(5, rounds_left, lead as f32 / 1000.0);
    let (here, quarry) = (board.rider(by).space, table.crew(Seat::new(richest)));
    inputs.one_of(28, place(here, board.rider(quarry.lead).space));
    let duel = (shots[richest] + 2).saturating_sub(own_shots.max(most_shots));
    inputs.one_of(6, usize::from(rounds_left == 0) * 3 + duel);
    // Each rival: where, whether armed, and whether ahead, close behind or out of it.
    let rival = |rival: usize| {
        let rider = board.rider(table.crew(Seat::new(rival)).lead);
        let behind = score(seat.index()).max(score(richest)) - score(rival);
        let threat = usize::from(behind < 900) + usize::from(behind < 300);
        (place(here, rider.space) * 2 + usize::from(rider.ammo > 0)) * 3 + threat
    };
    inputs.any_of(168, rivals().map(rival));
    inputs.one_of(7, most_shots / (1 + usize::from(gangs)));
    let tied = rivals().filter(|&rival| shots[rival] + 1 >= most_shots).count();
    inputs.one_of(12, rounds_left.min(3) * 3 + (tied - 1).min(2));
    quarry.bandits()
}

/// What `board` brings this seat, its rivals and the richest of them, beside the train as it is.
#[inline(always)]
pub(super) fn gains(inputs: &mut Inputs, table: &Table, board: &Board, gang: Bandits, quarry: Bandits) {
    let mut sides = [[0; 3]; 3];
    for bandit in board.aboard().iter() {
        let (now, then) = (table.board.rider(bandit), board.rider(bandit));
        let [loot, shots, wounds] = &mut sides[side(bandit, gang, quarry)];
        *loot += total(then.loot) - total(now.loot);
        *shots += i32::from(now.ammo - then.ammo);
        *wounds += i32::from(then.wounds - now.wounds);
    }
    for [loot, shots, wounds] in sides {
        inputs.amount(1, 0, loot as f32 / 500.0);
        inputs.amount(1, 0, shots as f32 / 2.0);
        inputs.amount(1, 0, wounds as f32 / 2.0);
    }
}

/// What the forecast is unsure of: where else the rivals could be, whose cards are face down, and the Marshal.
#[inline(always)]
pub(super) fn unsettled(inputs: &mut Inputs, outlook: &Outlook, gang: Bandits, by: Bandit) {
    let (board, mut elsewhere) = (&outlook.board, [0.0; 28]);
    let (here, mut rivals_misses) = (board.rider(by).space, 0);
    let rivals = || board.aboard().iter().filter(|&bandit| !gang.contains(bandit));
    for rival in rivals() {
        let there = board.rider(rival).space;
        let chance = 1.0 / (1 + outlook.other_cars(rival).count()) as f32;
        for car in outlook.other_cars(rival) {
            elsewhere[place(here, there.along(car))] += 2.0 * chance;
            elsewhere[place(here, there)] -= chance;
        }
        rivals_misses += outlook.misses[rival.index()];
    }
    inputs.amounts(&elsewhere);
    let hiding = rivals().filter(|&rival| outlook.hiding.contains(rival));
    inputs.any_of(28, hiding.map(|rival| place(here, board.rider(rival).space)));
    let marshal = usize::from(here.roof) * 7 + offset(here, board.marshal().inside(), 3);
    inputs.one_of(42, usize::from(outlook.marshal_moves).min(2) * 14 + marshal);
    let leeway = outlook.other_cars(by).count() as f32;
    inputs.amounts(&[f32::from(rivals_misses) / 3.0, outlook.misses[by.index()].into(), leeway / 3.0]);
}

/// 0 for one's own, 1 for a rival, and 2 for the richest rival.
#[inline(always)]
pub(super) fn side(bandit: Bandit, gang: Bandits, quarry: Bandits) -> usize {
    usize::from(!gang.contains(bandit)) + usize::from(quarry.contains(bandit))
}

/// One of 28: the level of each space, and how far apart they are.
#[inline(always)]
pub(super) fn place(here: Space, there: Space) -> usize {
    (usize::from(here.roof) * 2 + usize::from(there.roof)) * 7 + offset(here, there, 3)
}

/// Cars toward the caboose, held within `reach` either way, and counted from the foremost of those.
#[inline(always)]
pub(super) fn offset(from: Space, to: Space, reach: usize) -> usize {
    (to.car.index() + reach).saturating_sub(from.car.index()).min(2 * reach)
}

/// Nothing, a purse, purses, a jewel, a jewel and more, or a strongbox.
#[inline(always)]
pub(super) fn loot_class(loot: Loot) -> usize {
    let several = usize::from(loot.count(Token::Purse) + loot.count(Token::Jewel) > 1);
    [0, 1 + several, 3 + several, 5][dearest_class(loot)]
}

#[inline(always)]
pub(super) fn dearest_class(loot: Loot) -> usize {
    let class = |token: Token| usize::from(loot.count(token) > 0) * (token as usize + 1);
    class(Token::Purse).max(class(Token::Jewel)).max(class(Token::Strongbox))
}

//! Describing a position to the networks, from one bandit's point of view.

use colt_rules::{Action, Aim, Bandit, Bandits, Board, Card, Cards, Colt, PileCard, Question, RoundEvent, Table};
use tabletop::Seat;

use super::{
    forecast::{is_known, total},
    shared_features::{
        GAINS, RACE, SURROUNDINGS, UNSETTLED, dearest_class, gains, loot_class, race, surroundings, unsettled,
    },
};
use crate::net::Inputs;

const SHARED: usize = SURROUNDINGS + RACE + GAINS + UNSETTLED;
pub(super) const PLAN_INPUTS: usize = SHARED + 30 + 18 + 6 + 12 + 6 + 2 + 49 + 4 + (4 + 13 + 6) + 6;
pub(super) const AIM_INPUTS: usize = SHARED + 42 + 42 + 21 + 21 + 12 + 4;
pub(super) const STANDING_INPUTS: usize = SURROUNDINGS + RACE + 5 * 6 + 30 + 35 + 4;

/// A moment of planning as one seat knows it.
#[derive(Clone, Copy)]
pub(super) struct Planning<'a> {
    pub seat: Seat,
    pub question: Question,
    /// The cards played so far, and the train as they should leave it.
    pub pile: &'a [PileCard],
    pub expected: &'a Board,
    pub hand: Cards,
    pub deck: Cards,
    pub plays_left: usize,
}

pub(super) fn plan(world: &Colt, at: &Planning, by: Bandit) -> Inputs {
    let (table, board, mut inputs) = (world.table(), at.expected, Inputs::default());
    let (crew, here) = (table.crew(at.seat), board.rider(by).space);
    surroundings(&mut inputs, table, board, at.seat, by);
    let quarry = race(&mut inputs, table, board, at.seat, by, rounds_left(world));
    gains(&mut inputs, table, board, at.seat);
    let question = match at.question {
        Question::Plan { .. } => 0,
        Question::Cover { .. } => 1,
        Question::Pick => 2,
        Question::Keep => 3,
        Question::Place | Question::Resolve => 4,
    };
    inputs.one_of(30, question * 6 + at.plays_left.min(5));
    inputs.one_of(18, event(world).map_or(8, |event| event as usize) * 2 + usize::from(here.roof));
    inputs.one_of(6, turn_order(table, at.seat));

    let card = |action: usize| Card::of(Action::ALL[action], by != crew.lead);
    let held = |action: usize| usize::from(at.hand.count(card(action)));
    inputs.any_of(12, (0..6).filter(|&action| held(action) > 0).map(|action| action * 2 + held(action) - 1));
    inputs.any_of(6, (0..6).filter(|&action| held(action) == 0 && at.deck.contains(card(action))));
    inputs.amount(1, 0, f32::from(at.deck.actions().len()) / f32::from(at.deck.len().max(3)));
    inputs.amount(1, 0, f32::from(at.hand.actions().len()) / 4.0);

    let mut own = own_cards(table, at.pile, at.seat, by).rev();
    inputs.one_of(49, own.next().unwrap_or(6) * 7 + own.next().unwrap_or(6));
    inputs.one_of(4, at.pile.iter().filter(|played| !is_known(played, at.seat)).count());
    unsettled(&mut inputs, table, board, at.pile, at.seat, here);
    openings(&mut inputs, board, by, crew.bandits(), quarry);
    inputs.one_of(6, loot_class(board.rider(by).loot));
    inputs
}

/// `after` is the train once the card has acted by `aim`, and `expected` once the round is over.
pub(super) fn aim(world: &Colt, seat: Seat, by: Bandit, aim: Aim, after: &Board, expected: &Board) -> Inputs {
    let (table, rest, mut inputs) = (world.table(), &world.pile()[world.revealed()..], Inputs::default());
    let here = after.rider(by).space;
    surroundings(&mut inputs, table, expected, seat, by);
    let quarry = race(&mut inputs, table, expected, seat, by, rounds_left(world));
    gains(&mut inputs, table, expected, seat);

    // The forecast is only a guess, so what is certain counts too.
    let mut own = own_cards(table, rest, seat, by);
    let (next, then) = (own.next().unwrap_or(6), own.next().unwrap_or(6));
    inputs.one_of(42, next * 6 + loot_class(after.floor(here)));
    inputs.one_of(42, then * 6 + loot_class(after.floor(here.car.inside())));
    inputs.one_of(21, next * 3 + (after.bandits_in(here).len() - 1).min(2));
    inputs.one_of(21, next * 3 + here.car.index().abs_diff(after.marshal().index()).min(2));
    unsettled(&mut inputs, table, after, rest, seat, here);
    let (target, drop) = match aim {
        Aim::Fire(target) => (Some(target), 0),
        Aim::Punch { target, drop, .. } => (Some(target), drop.map_or(0, |token| 1 + token as usize)),
        _ => (None, 0),
    };
    inputs.any_of(12, target.map(|target| side(target, table.crew(seat).bandits(), quarry) * 4 + drop));
    inputs.one_of(4, usize::from(after.rider(by).wounds > table.board.rider(by).wounds) * 2 + usize::from(here.roof));
    inputs
}

/// `money` is each seat's, in thousands.
pub(super) fn standing(table: &Table, money: &[f32], seat: Seat, by: Bandit, rounds_left: usize) -> Inputs {
    let (board, mut inputs) = (&table.board, Inputs::default());
    surroundings(&mut inputs, table, board, seat, by);
    race(&mut inputs, table, board, seat, by, rounds_left);
    let mean = money.iter().sum::<f32>() / money.len() as f32;
    let best =
        Seat::all(money.len()).filter(|&rival| rival != seat).map(|rival| money[rival.index()]).fold(0.0, f32::max);
    let lying = board.spaces().map(|space| total(board.floor(space))).sum::<i32>();
    inputs.amount(6, rounds_left, money[seat.index()] - mean);
    inputs.amount(6, rounds_left, money[seat.index()] - best);
    inputs.amount(6, rounds_left, f32::from(table.wounds(seat)) / 4.0);
    inputs.amount(6, rounds_left, lying as f32 / 4000.0);
    inputs.amount(6, rounds_left, f32::from(board.neutral_bullets()) / 13.0);
    inputs.one_of(30, (rounds_left - 1) * 6 + turn_order(table, seat));
    inputs.one_of(35, (rounds_left - 1) * 7 + usize::from(board.rider(by).ammo));
    inputs.one_of(4, dearest_class(board.rider(by).loot));
    inputs
}

/// After this one.
pub(super) fn rounds_left(world: &Colt) -> usize {
    world.rounds().len() - world.round().max(1)
}

/// The actions of those cards that are this bandit's.
#[inline(always)]
fn own_cards(table: &Table, pile: &[PileCard], seat: Seat, by: Bandit) -> impl DoubleEndedIterator<Item = usize> {
    let crew = table.crew(seat);
    let own = pile.iter().filter(move |played| played.seat == seat && crew.bandit_of(played.card) == by);
    own.map(|played| played.card.action() as usize)
}

/// Whom a Fire, a Punch or the Marshal would catch.
#[inline(always)]
fn openings(inputs: &mut Inputs, board: &Board, by: Bandit, gang: Bandits, quarry: Bandits) {
    let (mut shot, mut punch, mut caught) = (0, 0, Bandits::default());
    let mut note = |aim| match aim {
        Aim::Fire(target) => shot = shot.max(1 + side(target, gang, quarry)),
        Aim::Punch { target, drop, .. } => {
            punch = punch.max(1 + side(target, gang, quarry) * 4 + drop.map_or(0, |token| 1 + token as usize));
        }
        Aim::Marshal(car) => caught = caught | board.bandits_in(car.inside()),
        Aim::Move(_) | Aim::Climb | Aim::Rob(_) => {}
    };
    board.each_aim(by, Action::Fire, &mut note);
    board.each_aim(by, Action::Punch, &mut note);
    board.each_aim(by, Action::Marshal, &mut note);
    inputs.one_of(4, shot);
    inputs.one_of(13, punch);
    let prey = |bandit| side(bandit, gang, quarry) * 2 + usize::from(board.floor(board.rider(bandit).space).is_empty());
    inputs.any_of(6, caught.iter().map(prey));
}

/// 0 for one's own, 1 for a rival, and 2 for the richest rival.
#[inline(always)]
fn side(bandit: Bandit, gang: Bandits, quarry: Bandits) -> usize {
    usize::from(!gang.contains(bandit)) + usize::from(quarry.contains(bandit))
}

fn turn_order(table: &Table, seat: Seat) -> usize {
    seat.after(table.seats() - table.first.index(), table.seats()).index()
}

pub(super) fn event(world: &Colt) -> Option<RoundEvent> {
    world.rounds()[world.round().checked_sub(1)?].event
}

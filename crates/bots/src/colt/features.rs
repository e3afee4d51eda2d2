//! Describing a position to the networks, from one bandit's point of view.

use colt_rules::{Action, Aim, Bandit, Bandits, Board, Card, Cards, Colt, PileCard, Question, RoundEvent, Table, Turn};
use tabletop::Seat;

use super::{
    forecast::{is_known, total},
    outlook::Outlook,
    shared_features::{
        GAINS, RACE, SURROUNDINGS, UNSETTLED, dearest_class, gains, loot_class, offset, place, race, side,
        surroundings, unsettled,
    },
};
use crate::net::Inputs;

const SHARED: usize = SURROUNDINGS + RACE + GAINS + UNSETTLED;
pub(super) const PLAN_INPUTS: usize = SHARED + 30 + 18 + 6 + 12 + 6 + 2 + 49 + 4 + OPENINGS + 6 + 40 + 36 + 28 + 4 + 4;
const OPENINGS: usize = 4 + 13 + 9 + 224 + 16 + 52 + 16;
pub(super) const AIM_INPUTS: usize = SHARED + 42 + 42 + 21 + 21 + 12 + 4 + 6 * 4 + 28 + 49 + 7 + 18;
pub(super) const STANDING_INPUTS: usize = SURROUNDINGS + RACE + 5 * 6 + 30 + 35 + 4 + 12 + 10;

/// A moment of planning as one seat knows it.
#[derive(Clone, Copy)]
pub(super) struct Planning<'a> {
    pub seat: Seat,
    pub question: Question,
    /// The cards played so far, and the train as they should leave it.
    pub pile: &'a [PileCard],
    pub outlook: &'a Outlook,
    pub hand: Cards,
    pub deck: Cards,
    pub plays_left: usize,
}

pub(super) fn plan(world: &Colt, at: &Planning, by: Bandit) -> Inputs {
    let (table, board, mut inputs) = (world.table(), &at.outlook.board, Inputs::default());
    let (crew, here) = (table.crew(at.seat), board.rider(by).space);
    surroundings(&mut inputs, table, board, at.seat, by);
    let quarry = race(&mut inputs, table, board, at.seat, by, rounds_left(world));
    gains(&mut inputs, table, board, crew.bandits(), quarry);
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
    unsettled(&mut inputs, at.outlook, crew.bandits(), by);
    openings(&mut inputs, at.outlook, by, crew.bandits(), quarry);
    inputs.one_of(6, loot_class(board.rider(by).loot));

    // Who can still answer this card: whether they see it, and how many plays they have left.
    let (turn, slot) =
        if let Question::Plan { turn, slot } = at.question { (turn.into(), slot.into()) } else { (0, 0) };
    // The first round's card is still face down while gangs board.
    let turns = world.round().checked_sub(1).map_or(&[Turn::Standard][..], |round| &world.rounds()[round].turns);
    let (kind, next) = (turns[turn], turns.get(turn + 1).map_or(4, |&next| next as usize));
    inputs.one_of(40, (kind as usize * 2 + usize::from(kind == Turn::SpeedUp) * (slot % 2)) * 5 + next);
    inputs.one_of(36, at.plays_left.min(5) * 6 + table.seats() - 1 - slot / kind.plays());

    // Each deck has one Punch and one Marshal, and a hand thick with bullets has few of either.
    let spent = |action| at.pile.iter().filter(move |played| !played.face.is_down() && played.card.action() == action);
    let punchers = spent(Action::Punch).filter(|played| played.seat != at.seat);
    let puncher = |played: &PileCard| place(here, board.rider(table.crew(played.seat).bandit_of(played.card)).space);
    inputs.any_of(28, punchers.map(puncher));
    inputs.one_of(4, spent(Action::Marshal).count());
    inputs.one_of(4, usize::from(table.wounds(at.seat)) / 2);
    inputs
}

/// `after` is the train once the card has acted by `aim`, and `outlook` once the round is over.
pub(super) fn aim(world: &Colt, seat: Seat, by: Bandit, aim: Aim, after: &Board, outlook: &Outlook) -> Inputs {
    let (table, rest, mut inputs) = (world.table(), &world.pile()[world.revealed()..], Inputs::default());
    let (here, expected, gang) = (after.rider(by).space, &outlook.board, table.crew(seat).bandits());
    surroundings(&mut inputs, table, expected, seat, by);
    let quarry = race(&mut inputs, table, expected, seat, by, rounds_left(world));
    gains(&mut inputs, table, expected, gang, quarry);

    // The forecast is only a guess, so what is certain counts too.
    let mut own = own_cards(table, rest, seat, by);
    let (next, then) = (own.next().unwrap_or(6), own.next().unwrap_or(6));
    inputs.one_of(42, next * 6 + loot_class(after.floor(here)));
    inputs.one_of(42, then * 6 + loot_class(after.floor(here.car.inside())));
    inputs.one_of(21, next * 3 + (after.bandits_in(here).len() - 1).min(2));
    inputs.one_of(21, next * 3 + here.car.index().abs_diff(after.marshal().index()).min(2));
    unsettled(&mut inputs, outlook, gang, by);
    let (target, drop) = match aim {
        Aim::Fire(target) => (Some(target), 0),
        Aim::Punch { target, drop, .. } => (Some(target), drop.map_or(0, |token| 1 + token as usize)),
        _ => (None, 0),
    };
    inputs.any_of(12, target.map(|target| side(target, gang, quarry) * 4 + drop));
    inputs.one_of(4, usize::from(after.rider(by).wounds > table.board.rider(by).wounds) * 2 + usize::from(here.roof));

    // What the rivals nearby have coming, whatever the forecast makes of it.
    let mut threats = [0.0; 6 * 4];
    for played in rest.iter().filter(|played| played.seat != seat) {
        let (crew, known) = (table.crew(played.seat), is_known(played, seat));
        let there = after.rider(if known { crew.bandit_of(played.card) } else { crew.lead }).space;
        let near = if there.roof == here.roof { there.car.index().abs_diff(here.car.index()).min(2) } else { 3 };
        // The Marshal acts the same from anywhere, which leaves his place for face-down cards.
        match played.card.action() {
            Action::Marshal if known => {}
            action => threats[near * 6 + if known { action as usize } else { 5 }] += 1.0,
        }
    }
    inputs.amounts(&threats);
    inputs.any_of(28, target.map(|target| place(here, after.rider(target).space)));
    inputs.one_of(49, next * 7 + then);
    inputs.any_of(7, target.map(|target| usize::from(after.rider(target).wounds).min(6)));
    inputs.one_of(18, event(world).map_or(8, |event| event as usize) * 2 + usize::from(expected.rider(by).space.roof));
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
    inputs.one_of(12, table.wounds(seat).into());
    inputs.one_of(10, (rounds_left - 1) * 2 + usize::from(table.options.events));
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

/// Whom a Fire, a Punch or the Marshal would catch: from the likeliest place, and from each other one.
#[inline(always)]
fn openings(inputs: &mut Inputs, outlook: &Outlook, by: Bandit, gang: Bandits, quarry: Bandits) {
    let (board, here) = (&outlook.board, outlook.board.rider(by).space);
    let targets = |board: &Board| {
        let (mut shot, mut punch) = (0, 0);
        let mut note = |aim| match aim {
            Aim::Fire(target) => shot = shot.max(1 + side(target, gang, quarry)),
            Aim::Punch { target, drop, .. } => {
                punch = punch.max(1 + side(target, gang, quarry) * 4 + drop.map_or(0, |token| 1 + token as usize));
            }
            _ => {}
        };
        board.each_aim(by, Action::Fire, &mut note);
        board.each_aim(by, Action::Punch, &mut note);
        (shot, punch)
    };
    let (shot, punch) = targets(board);
    inputs.one_of(4, shot);
    inputs.one_of(13, punch);
    let mut caught = Bandits::default();
    board.each_aim(by, Action::Marshal, |aim| {
        if let Aim::Marshal(car) = aim {
            caught = caught | board.bandits_in(car.inside());
        }
    });
    let lying = |space| dearest_class(board.floor(space));
    let prey = |bandit| side(bandit, gang, quarry) * 3 + lying(board.rider(bandit).space).div_ceil(2);
    inputs.any_of(9, caught.iter().map(prey));

    let (mut best_shot, mut best_punch, mut best_loot) = (0, 0, 0);
    let elsewhere = |car| {
        let (there, (shot, punch)) = (here.along(car), targets(&board.with_bandit_in(by, car)));
        (best_shot, best_punch, best_loot) = (best_shot.max(shot), best_punch.max(punch), best_loot.max(lying(there)));
        let spot = usize::from(here.roof) * 7 + offset(here, there, 3);
        (spot * 4 + lying(there)) * 4 + shot.min(1) * 2 + punch.min(1)
    };
    inputs.any_of(224, outlook.other_cars(by).map(elsewhere));
    inputs.one_of(16, shot * 4 + best_shot);
    inputs.one_of(52, best_punch * 4 + punch.div_ceil(4));
    inputs.one_of(16, lying(here) * 4 + best_loot);
}

fn turn_order(table: &Table, seat: Seat) -> usize {
    seat.after(table.seats() - table.first.index(), table.seats()).index()
}

pub(super) fn event(world: &Colt) -> Option<RoundEvent> {
    world.rounds()[world.round().checked_sub(1)?].event
}

//! Playing by rule of thumb: follow the pile, head for loot, and fire when there is a target.

use arrayvec::ArrayVec;
use colt_rules::{AMMO, Action, Board, Card, Cards, Choice, Colt, PileCard, Question, Table, Turn};
use rand::RngExt;
use tabletop::{Dice, Seat, Temper};

use super::{
    forecast::{self, loot_in_reach, total},
    tempers::Effect,
};

/// How far a player falls short of following the rules of thumb.
#[derive(Clone, Copy)]
pub(super) struct Slips {
    /// The chance of overlooking each rival's card on the pile, and each of one's own.
    forgets_rivals: f64,
    forgets_own: f64,
    /// Choices this many dollars apart may be taken for equal.
    blur: i32,
    plans_ahead: bool,
}

pub(super) const OUTLAW: Slips = Slips { forgets_rivals: 0.0, forgets_own: 0.0, blur: 10, plans_ahead: true };
pub(super) const GREENHORN: Slips = Slips { forgets_rivals: 0.7, forgets_own: 0.2, blur: 110, plans_ahead: false };
/// A training partner, apart from `greenhorn` so that tuning that level does not change what training makes.
pub(super) const SPARRING_PARTNER: Slips =
    Slips { forgets_rivals: 0.6, forgets_own: 0.1, blur: 80, plans_ahead: false };

const SHOT: i32 = 200;
const WOUND: i32 = 70;
/// For each card that a draw is likely to bring, while there is time to play it.
const FRESH_CARD: i32 = 20;
/// What a temper's favourite choice is worth to it.
const LIKING: f32 = 150.0;

pub(super) fn choose(world: &Colt, choices: &[Choice], slips: Slips, temper: Temper, dice: &mut Dice) -> Choice {
    let (table, ask) = (world.table(), world.ask().expect("somebody is asked"));
    let (seat, player) = (ask.seat, world.player(ask.seat));
    let remembered: ArrayVec<PileCard, 30> = world.pile()[world.revealed()..]
        .iter()
        .filter(|played| !dice.random_bool(if played.seat == seat { slips.forgets_own } else { slips.forgets_rivals }))
        .copied()
        .collect();
    let mut expected = table.board;
    if ask.question != Question::Resolve {
        forecast::follow(&mut expected, table, seat, &remembered);
    }
    let later_plays = plays_left(world).saturating_sub(1);
    let further = usize::from(slips.plans_ahead && later_plays > 0);
    let merit = |choice: Choice| match choice {
        Choice::Play(card) => after_card(table, expected, seat, card, player.hand, further),
        Choice::Hide(card) => after_card(table, expected, seat, card, player.hand, further) + 20,
        Choice::Pick(card) => after_card(table, expected, seat, card, player.deck, further),
        Choice::Draw if later_plays > 0 => {
            let fresh = 3 * i32::from(player.deck.actions().len()) / i32::from(player.deck.len().max(3));
            prospects(table, &expected, seat, player.hand, further) + FRESH_CARD * fresh
        }
        Choice::Draw | Choice::Pass => prospects(table, &expected, seat, player.hand, further),
        // A second copy is worth less than a fresh card.
        Choice::Discard(card) => {
            let spare = player.hand.count(card) > 1 && card != Card::Rob;
            prospects(table, &expected, seat, player.hand, further) + if spare { 100 } else { -100 }
        }
        Choice::Place(_) => 0,
        Choice::Aim(aim) => {
            let (mut board, card) = (expected, world.pile()[world.revealed() - 1].card);
            board.resolve(table.crew(seat).bandit_of(card), card.action(), Some(aim), &mut |_| {});
            forecast::follow(&mut board, table, seat, &remembered);
            advantage(table, &board, seat)
        }
    };
    let liking = |choice| match temper {
        Temper::Cool => 0,
        _ => Effect::of(world, choice).map_or(0.0, |effect| LIKING * effect.liking(table, seat, temper)) as i32,
    };
    let blurred =
        choices.iter().map(|&choice| (merit(choice) + liking(choice) + dice.random_range(0..=slips.blur), choice));
    blurred.max_by_key(|&(merit, _)| merit).expect("the asked seat has a choice").1
}

/// How many more times the asked seat plays or draws this round, this time included.
pub(super) fn plays_left(world: &Colt) -> usize {
    let turns = &world.rounds()[world.round().saturating_sub(1)].turns;
    let from = |turn: u8| turns[usize::from(turn)..].iter().map(|turn| turn.plays()).sum::<usize>();
    match world.ask().map(|ask| ask.question) {
        Some(Question::Plan { turn, slot } | Question::Cover { turn, slot }) => {
            from(turn) - usize::from(turns[usize::from(turn)] == Turn::SpeedUp && slot % 2 == 1)
        }
        Some(Question::Pick) => from(0),
        _ => 0,
    }
}

fn after_card(table: &Table, mut board: Board, seat: Seat, card: Card, hand: Cards, further: usize) -> i32 {
    let crew = table.crew(seat);
    // A card that gains nothing is better kept, though a step may still lead somewhere.
    let effort = if matches!(card.action(), Action::Move | Action::Climb) { 5 } else { 15 };
    forecast::act(&mut board, crew.bandit_of(card), crew.bandits(), card.action());
    prospects(table, &board, seat, hand.minus(Cards::of(card)).unwrap_or(hand), further) - effort
}

/// The advantage now, and half of what the best of `further` cards would add.
fn prospects(table: &Table, board: &Board, seat: Seat, hand: Cards, further: usize) -> i32 {
    let now = advantage(table, board, seat);
    let next =
        hand.kinds().filter(|_| further > 0).map(|card| after_card(table, *board, seat, card, hand, further - 1));
    now + (next.max().unwrap_or(now) - now).max(0) / 2
}

fn advantage(table: &Table, board: &Board, seat: Seat) -> i32 {
    let rivals = Seat::all(table.seats()).filter(|&rival| rival != seat);
    standing(table, board, seat)
        - rivals.map(|rival| standing(table, board, rival)).sum::<i32>() / (table.seats() as i32 - 1)
}

/// Loot in hand, loot within reach, shots and wounds, all in dollars.
fn standing(table: &Table, board: &Board, seat: Seat) -> i32 {
    let shot = if table.options.gunslinger { SHOT } else { 0 };
    let of_bandit = |bandit| {
        let rider = board.rider(bandit);
        total(rider.loot) + loot_in_reach(board, rider.space) / 3 + shot * i32::from(AMMO - rider.ammo)
            - WOUND * i32::from(rider.wounds)
    };
    table.crew(seat).iter().map(of_bandit).sum()
}

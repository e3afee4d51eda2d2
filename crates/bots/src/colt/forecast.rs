//! What the train will probably look like once the pile has resolved.

use colt_rules::{Action, Aim, Bandit, Bandits, Board, Loot, PileCard, Space, Table, Token};
use rand::seq::IteratorRandom;
use tabletop::{Dice, Seat};

/// Roughly what a token is worth in dollars. A purse is taken blind, so it counts as an average one.
pub(super) const fn worth(token: Token) -> i32 {
    match token {
        Token::Purse => 330,
        Token::Jewel => 500,
        Token::Strongbox => 1000,
    }
}

#[inline(always)]
pub(super) fn total(loot: Loot) -> i32 {
    let of = |token| worth(token) * i32::from(loot.count(token));
    of(Token::Purse) + of(Token::Jewel) + of(Token::Strongbox)
}

#[inline(always)]
fn dearest(loot: Loot) -> i32 {
    let of = |token| worth(token) * i32::from(loot.count(token) > 0);
    of(Token::Purse).max(of(Token::Jewel)).max(of(Token::Strongbox))
}

/// What is to be had in a space, or by climbing down from it.
#[inline(always)]
pub(super) fn loot_in_reach(board: &Board, space: Space) -> i32 {
    let lying = |space| dearest(board.floor(space)) + total(board.floor(space)) / 8;
    let guarded = space.car == board.marshal();
    match (space.roof, guarded) {
        (false, false) => lying(space),
        (false, true) => -200,
        (true, false) => lying(space).max(lying(space.other_level()) / 2),
        (true, true) => lying(space),
    }
}

/// How tempting an aim is at first sight.
#[inline(always)]
fn appeal(board: &Board, by: Bandit, gang: Bandits, aim: Aim) -> i32 {
    let here = board.rider(by).space;
    let harm = |victim: Bandit, amount: i32| if gang.contains(victim) { -amount } else { amount };
    match aim {
        Aim::Climb => 0,
        Aim::Move(car) => loot_in_reach(board, here.along(car)),
        Aim::Rob(token) => worth(token),
        Aim::Fire(target) => harm(target, 100 + total(board.rider(target).loot)),
        Aim::Marshal(car) => board.bandits_in(car.inside()).iter().map(|caught| harm(caught, 100)).sum(),
        Aim::Punch { target, drop, to } => {
            let shoved = if here.along(to) == board.marshal().inside() { 150 } else { 50 };
            harm(target, shoved + drop.map_or(0, worth))
        }
    }
}

/// Any one of the aims that are most tempting.
pub(super) fn most_tempting(board: &Board, by: Bandit, gang: Bandits, action: Action, dice: &mut Dice) -> Option<Aim> {
    let aims = board.aims(by, action);
    let most = aims.iter().map(|&aim| appeal(board, by, gang, aim)).max()?;
    aims.into_iter().filter(|&aim| appeal(board, by, gang, aim) == most).choose(dice)
}

/// The most tempting aim, and its appeal.
#[inline(always)]
pub(super) fn tempting(board: &Board, by: Bandit, gang: Bandits, action: Action) -> Option<(Aim, i32)> {
    let (mut best, mut most) = (None, i32::MIN);
    board.each_aim(
        by,
        action,
        #[inline(always)]
        |aim| {
            let appeal = appeal(board, by, gang, aim);
            (best, most) = if appeal >= most { (Some(aim), appeal) } else { (best, most) };
        },
    );
    best.map(|aim| (aim, most))
}

/// Resolves a card in the most tempting way.
pub(super) fn act(board: &mut Board, by: Bandit, gang: Bandits, action: Action) {
    board.resolve(by, action, tempting(board, by, gang, action).map(|(aim, _)| aim), &mut |_| {});
}

/// Resolves those of the cards that `seat` has seen.
pub(super) fn follow(board: &mut Board, table: &Table, seat: Seat, cards: &[PileCard]) {
    for played in cards.iter().filter(|played| is_known(played, seat)) {
        let crew = table.crew(played.seat);
        act(board, crew.bandit_of(played.card), crew.bandits(), played.card.action());
    }
}

pub(super) fn is_known(played: &PileCard, to: Seat) -> bool {
    played.seat == to || !played.face.is_down()
}

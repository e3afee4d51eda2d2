//! Filling in what a view does not know, at random.

use arrayvec::ArrayVec;
use rand::{RngExt, SeedableRng};
use tabletop::{Dice, Seat};

use crate::{
    Cards, Colt, Content, Holder, Money, PileCard, Player, Purses, Stage, Token, View,
    deal::{fill_rounds, take_blind},
    game::Phase,
    round::Rounds,
};

pub(crate) fn imagine(view: &View, content: &Content, dice: &mut Dice) -> Colt {
    let table = view.table;
    let mut rounds: Rounds = view.rounds.iter().copied().collect();
    rounds.extend(content.start().iter().flat_map(|start| start.rounds.iter().skip(view.rounds.len())).copied());
    fill_rounds(&mut rounds, view.total_rounds, table.seats(), table.options, content, dice);
    let mut pile: tinyvec::ArrayVec<_> = view
        .pile
        .iter()
        .map(|seen| PileCard { seat: seen.seat, card: seen.card.unwrap_or_default(), face: seen.face })
        .collect();
    let players = Seat::all(table.seats()).map(|seat| player(view, seat, &mut pile, dice)).collect();
    let phase = match (view.ask, view.stage) {
        (Some(ask), _) => Phase::Asking(ask),
        (None, Stage::Boarding) => Phase::Dealt,
        (None, _) => Phase::Over,
    };
    let purses = purses(view, content, dice);
    Colt {
        table,
        players,
        purses,
        rounds,
        round: view.rounds.len() as u8,
        pile,
        revealed: view.revealed as u8,
        phase,
        dice: Dice::from_rng(dice),
        start: content.start.clone(),
        notes: Default::default(),
    }
}

/// Deals a seat's unseen cards among its face-down plays, its hand and its deck.
fn player(view: &View, seat: Seat, pile: &mut [PileCard], dice: &mut Dice) -> Player {
    let seen = view.seat(seat);
    let top = Cards::of_bullets(seen.bullets_on_top);
    let waiting = || view.pile.iter().enumerate().skip(view.revealed).filter(|(_, card)| card.seat == seat);
    let placed = waiting().filter_map(|(_, seen)| seen.card).collect::<Cards>().plus(seen.discards).plus(top);
    let without = |cards: Cards, some| cards.minus(some).expect("a view accounts for each card once");
    let mut unseen = without(view.table.all_cards(seat), placed);
    for (index, _) in waiting().filter(|(_, seen)| seen.card.is_none()) {
        let card = unseen.actions().draw(1, dice);
        unseen = without(unseen, card);
        pile[index].card = card.kinds().next().expect("a face-down card is an action card");
    }
    let (hand, in_caboose) = if let Some(secrets) = &seen.secrets {
        (secrets.hand, secrets.in_caboose)
    } else {
        // Nobody keeps a bullet once planning is over.
        let mut from =
            if matches!(view.stage, Stage::Dealing | Stage::Planning(_)) { unseen } else { unseen.actions() };
        let in_caboose =
            (view.stage == Stage::Boarding).then(|| view.table.crew(seat).iter().nth(dice.random::<bool>().into()));
        (from.draw(seen.hand_size, dice), in_caboose.flatten())
    };
    Player {
        hand,
        deck: without(unseen, hand).plus(top),
        discards: seen.discards,
        bullets_on_top: seen.bullets_on_top,
        in_caboose,
    }
}

fn purses(view: &View, content: &Content, dice: &mut Dice) -> Purses {
    let (table, board) = (&view.table, &view.table.board);
    let mut unseen: ArrayVec<Money, { Purses::CAPACITY }> = content.purses.iter().copied().collect();
    unseen.extend(table.memory.ransomed.iter().map(|_| table.prices.ransom));
    let mut purses = Purses::default();
    let mut place = |bandit, value| {
        purses.add(Holder::Bandit(bandit), value);
        unseen.swap_remove(unseen.iter().position(|&other| other == value).expect("a known purse is in the box"));
    };
    for seat in Seat::all(table.seats()) {
        let seen = view.seat(seat);
        match &seen.secrets {
            Some(secrets) => secrets.purses.iter().for_each(|&(bandit, value)| place(bandit, value)),
            None if view.stage == Stage::Over => {
                seen.shown_purses.iter().for_each(|&(bandit, value)| place(bandit, value))
            }
            None => table
                .crew(seat)
                .iter()
                .filter(|&bandit| !table.memory.lost_a_purse.contains(bandit))
                .for_each(|bandit| place(bandit, table.prices.starting_purse)),
        }
    }
    for bandit in board.aboard().iter() {
        for _ in purses.of(Holder::Bandit(bandit)).count()..board.rider(bandit).loot.count(Token::Purse).into() {
            purses.add(Holder::Bandit(bandit), take_blind(&mut unseen, dice));
        }
    }
    for space in board.spaces() {
        for _ in 0..board.floor(space).count(Token::Purse) {
            purses.add(Holder::Floor(space), take_blind(&mut unseen, dice));
        }
    }
    purses
}

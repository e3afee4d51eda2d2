//! The learned policy: how likely a good player is to make each choice, at a glance.
//!
//! It is handed whole worlds, but looks only at what the asked seat knows of them.

use arrayvec::ArrayVec;
use colt_rules::{Aim, Bandit, Card, Choice, Colt, Crew, Question};
use tabletop::{MAX_SEATS, Seat};

use super::{
    features::{self, Planning},
    heuristic::plays_left,
    outlook::Outlook,
    weights::{AIM_WIDTH, PLAN_WIDTH, Weights},
};
use crate::net::{Hidden, Inputs};

/// Training's guess at how the round will go, which choices are measured against.
pub(super) const CRITIC: usize = 0;
pub(super) const AIM_SCORE: usize = 1;
pub(super) const AIM_OUTPUTS: usize = 2;
pub(super) const PLAN_OUTPUTS: usize = 28;

/// One for each choice; their softmax is the policy.
pub(super) type Scores = ArrayVec<f32, 30>;

/// Sees each use of a network, in order.
pub(super) trait Watcher {
    fn planned(&mut self, _by: Bandit, _inputs: &Inputs, _hidden: &Hidden<PLAN_WIDTH>) {}
    fn aimed(&mut self, _inputs: &Inputs, _hidden: &Hidden<AIM_WIDTH>) {}
}

impl Watcher for () {}

/// Follows one world as it is played.
pub(super) struct Policy<'a> {
    weights: &'a Weights,
    /// Each seat's forecast, kept so that it follows each card only once.
    outlooks: [Option<Followed>; MAX_SEATS],
}

#[derive(Clone, Copy)]
struct Followed {
    round: usize,
    cards: usize,
    outlook: Outlook,
}

impl<'a> Policy<'a> {
    pub fn new(weights: &'a Weights) -> Policy<'a> {
        Policy { weights, outlooks: [None; MAX_SEATS] }
    }

    pub fn scores(&mut self, world: &Colt, choices: &[Choice], watcher: &mut impl Watcher) -> Scores {
        let ask = world.ask().expect("somebody is asked");
        if ask.question == Question::Resolve {
            return choices.iter().map(|&choice| self.aim_score(world, ask.seat, choice, watcher)).collect();
        }
        let (table, pile, player) = (world.table(), world.pile(), world.player(ask.seat));
        let (round, followed) = (world.round(), &mut self.outlooks[ask.seat.index()]);
        followed.take_if(|followed| followed.round != round);
        let followed = followed.get_or_insert_with(|| Followed { round, cards: 0, outlook: Outlook::new(table.board) });
        followed.outlook.follow(table, ask.seat, &pile[followed.cards..]);
        followed.cards = pile.len();
        let at = Planning {
            seat: ask.seat,
            question: ask.question,
            pile,
            outlook: &followed.outlook,
            hand: player.hand,
            deck: player.deck,
            plays_left: plays_left(world),
        };
        plan_scores(self.weights, world, &at, choices, watcher)
    }

    fn aim_score(&self, world: &Colt, seat: Seat, choice: Choice, watcher: &mut impl Watcher) -> f32 {
        let aim = match choice {
            // The dearest token needs no thought.
            Choice::Aim(Aim::Rob(token)) => return 8.0 * f32::from(token as u8),
            Choice::Aim(aim) => aim,
            _ => unreachable!("a card is resolved by an aim"),
        };
        let (table, (done, rest)) = (world.table(), world.pile().split_at(world.revealed()));
        let card = done.last().expect("a card has been turned over").card;
        let (by, mut after) = (table.crew(seat).bandit_of(card), table.board);
        after.resolve(by, card.action(), Some(aim), &mut |_| {});
        let mut outlook = Outlook::new(after);
        outlook.follow(table, seat, rest);
        if let Some(event) = features::event(world) {
            outlook.board.strike(event, &mut |_| {});
        }
        let inputs = features::aim(world, seat, by, aim, &after, &outlook);
        let hidden = self.weights.aim.hidden(&inputs);
        watcher.aimed(&inputs, &hidden);
        self.weights.aim.output(&hidden, AIM_SCORE)
    }
}

/// A gang looks through each bandit's eyes in turn.
pub(super) fn plan_scores(
    weights: &Weights,
    world: &Colt,
    at: &Planning,
    choices: &[Choice],
    watcher: &mut impl Watcher,
) -> Scores {
    let crew = world.table().crew(at.seat);
    let mut scores: Scores = choices.iter().map(|_| 0.0).collect();
    for by in crew.iter() {
        let inputs = features::plan(world, at, by);
        let hidden = weights.plan.hidden(&inputs);
        watcher.planned(by, &inputs, &hidden);
        for (score, &choice) in scores.iter_mut().zip(choices) {
            *score += plan_output(choice, crew, by).map_or(0.0, |output| weights.plan.output(&hidden, output));
        }
    }
    scores
}

/// The output that scores a choice, if this bandit has a say in it.
pub(super) fn plan_output(choice: Choice, crew: Crew, by: Bandit) -> Option<usize> {
    let of_card = |first: usize, card: Card| {
        (card == Card::Marshal || crew.bandit_of(card) == by).then_some(first + card.action() as usize)
    };
    match choice {
        Choice::Draw => Some(1),
        Choice::Pass => Some(2),
        Choice::Place(bandit) => (bandit == by).then_some(3),
        Choice::Play(card) => of_card(4, card),
        Choice::Hide(card) => of_card(10, card),
        Choice::Pick(card) => of_card(16, card),
        Choice::Discard(card) => of_card(22, card),
        Choice::Aim(_) => None,
    }
}

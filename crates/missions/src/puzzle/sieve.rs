//! Trying many goals on one round at once, to find those that only one plan reaches.

use colt_rules::Action;

use super::{
    Puzzle,
    solver::{Cards, Position},
};
use crate::colt::Condition;

/// A bit for each goal.
type Goals = u64;

pub(super) struct Sieve<'a> {
    puzzle: &'a Puzzle,
    goals: Vec<Vec<Condition>>,
    /// Each condition, and the goals that need it.
    needs: Vec<(Condition, Goals)>,
}

impl<'a> Sieve<'a> {
    pub fn new(puzzle: &'a Puzzle, mut goals: Vec<Vec<Condition>>) -> Sieve<'a> {
        goals.truncate(Goals::BITS as usize);
        let mut needs: Vec<(Condition, Goals)> = Vec::new();
        for (bit, goal) in goals.iter().enumerate() {
            for &condition in goal {
                match needs.iter_mut().find(|(other, _)| *other == condition) {
                    Some((_, needers)) => *needers |= 1 << bit,
                    None => needs.push((condition, 1 << bit)),
                }
            }
        }
        Sieve { puzzle, goals, needs }
    }

    /// Those that the puzzle's solution reaches and no other plan does, in their order.
    pub fn unique(self) -> Vec<Vec<Condition>> {
        let (puzzle, solution) = (self.puzzle, &self.puzzle.solution[..]);
        let reached = |plan: &[Action], wanted| self.forced(&puzzle.cards(plan), puzzle.start(), wanted);
        let all = self.needs.iter().fold(0, |all, (_, needers)| all | needers);
        // A second solution is most often a neighbour of the first, so those are tried before all the rest.
        let changed = (0..solution.len()).rev().flat_map(|gap| {
            let swapped = (gap > 0).then(|| {
                let mut plan = solution.to_vec();
                plan.swap(gap - 1, gap);
                plan
            });
            let with = move |card| [&solution[..gap], &[card], &solution[gap + 1..]].concat();
            puzzle.spare(solution).into_iter().map(with).chain(swapped)
        });
        let mut others = changed.chain(std::iter::once_with(|| puzzle.plans()).flatten());
        let mut left = reached(solution, all);
        while left != 0
            && let Some(plan) = others.find(|plan| plan != solution)
        {
            left &= !reached(&plan, left);
        }
        self.goals.into_iter().enumerate().filter(|(bit, _)| left >> bit & 1 == 1).map(|(_, goal)| goal).collect()
    }

    /// Which of the `wanted` goals the player can force.
    fn forced(&self, cards: &Cards, now: Position, wanted: Goals) -> Goals {
        let Some((&card, rest)) = cards.split_first() else {
            let end = now.at_the_end(self.puzzle.event);
            let fails = |&&(condition, needers): &&(Condition, Goals)| needers & wanted != 0 && !end.meets(condition);
            return self.needs.iter().filter(fails).fold(wanted, |left, (_, needers)| left & !needers);
        };
        // The player needs one aim that gets a goal, and a rival one that denies it.
        let (ours, mut open) = (card.0 == self.puzzle.you, wanted);
        for next in now.each_after(card) {
            let got = self.forced(rest, next, open);
            open = if ours { open & !got } else { got };
            if open == 0 {
                break;
            }
        }
        if ours { wanted & !open } else { open }
    }
}

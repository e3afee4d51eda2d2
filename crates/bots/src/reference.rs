//! The yardstick: information-set MCTS in the shape of the Tabletop Games framework's tuned agent.
//!
//! It is frozen. Every published figure is measured against it, so it must not be tuned or trained against.

use rand::seq::IndexedRandom;
use tabletop::{Dice, Seat, Silence};

use crate::Judged;

const ITERATIONS: usize = 500;
const ROLLOUT_DECISIONS: usize = 30;

/// One of the bot's own choices, after those of its ancestors.
struct Node<C> {
    children: Vec<(C, usize)>,
    visits: f32,
    available: f32,
    reward: f32,
}

struct Tree<C> {
    nodes: Vec<Node<C>>,
    lowest: f32,
    highest: f32,
}

pub(crate) fn choose<G: Judged>(seat: Seat, view: &G::View, content: &G::Content, dice: &mut Dice) -> G::Choice {
    let mut tree = Tree { nodes: vec![Node::new()], lowest: f32::INFINITY, highest: f32::NEG_INFINITY };
    let (mut choices, mut path) = (Vec::new(), Vec::new());
    for _ in 0..ITERATIONS {
        let mut world = G::imagine(view, content, dice);
        let (mut node, mut in_tree, mut decisions) = (0, true, 0);
        while let Some(asked) = world.asked().filter(|_| decisions < ROLLOUT_DECISIONS) {
            world.choices(&mut choices);
            let unforced = choices.len() > 1;
            let choice = if in_tree && unforced && asked == seat {
                let choice;
                (choice, node) = tree.select(node, &mut choices, dice);
                in_tree = tree.nodes[node].visits > 0.0;
                path.push(node);
                choice
            } else {
                decisions += usize::from(unforced && !in_tree);
                *choices.choose(dice).expect("the asked seat has a choice")
            };
            world.choose(choice, &mut Silence).expect("an offered choice is legal");
        }
        tree.back_up(path.drain(..), world.lead(seat));
    }
    let visits = |&(_, child): &(G::Choice, usize)| tree.nodes[child].visits;
    let most_visited = tree.nodes[0].children.iter().max_by(|a, b| visits(a).total_cmp(&visits(b)));
    most_visited.expect("the search has tried a choice").0
}

impl<C> Node<C> {
    fn new() -> Node<C> {
        Node { children: Vec::new(), visits: 0.0, available: 0.0, reward: 0.0 }
    }
}

impl<C: Copy + Eq> Tree<C> {
    /// An untried choice if there is one, and otherwise the most promising. Leaves only the untried in `choices`.
    fn select(&mut self, parent: usize, choices: &mut Vec<C>, dice: &mut Dice) -> (C, usize) {
        let (mut best, mut best_promise) = (None, f32::NEG_INFINITY);
        let range = (self.highest - self.lowest).max(f32::EPSILON);
        choices.retain(|&choice| {
            let known = self.nodes[parent].children.iter().find(|&&(other, _)| other == choice).copied();
            let Some((_, child)) = known else { return true };
            let node = &mut self.nodes[child];
            node.available += 1.0;
            let mean = (node.reward / node.visits - self.lowest) / range;
            let promise = mean + (node.available.ln() / node.visits).sqrt();
            if promise > best_promise {
                (best, best_promise) = (known, promise);
            }
            false
        });
        let Some(&untried) = choices.choose(dice) else { return best.expect("the asked seat has a choice") };
        let child = self.nodes.len();
        self.nodes.push(Node { available: 1.0, ..Node::new() });
        self.nodes[parent].children.push((untried, child));
        (untried, child)
    }

    fn back_up(&mut self, path: impl Iterator<Item = usize>, reward: f32) {
        (self.lowest, self.highest) = (self.lowest.min(reward), self.highest.max(reward));
        for node in path {
            self.nodes[node].visits += 1.0;
            self.nodes[node].reward += reward;
        }
    }
}

//! Playing for a mission's goal, which may have nothing to do with winning.
//!
//! No judgement is trained for a goal, so every rollout runs to the end, under a tree of the seat's own choices.

use std::collections::HashMap;

use rand::RngExt;
use tabletop::{Dice, Seat, Sink};

use crate::{Advice, Counsel, Judged};

const CURIOSITY: f32 = 0.45;
/// Missing a goal by a hair is worth this much of reaching it.
const NEAR_MISS: f32 = 0.4;
/// The search stops once a choice has worked this often in this many tries.
const SURE: (f32, f32) = (0.96, 40.0);
/// Beyond the tree: how far chance can lift a choice above its record, and how often the worse manner is still tried.
const WHIM: f32 = 0.3;
const DOUBT: f64 = 0.25;
/// Among choices that work equally often, the one that an ordinary player would make.
const CUSTOM: f32 = 0.08;

/// A goal, and as much of the game's past as it needs. It is told each event of a rollout.
pub trait Objective<G: Judged>: Sink<G::Event> + Clone {
    /// Whether this choice would lose the goal on the spot.
    fn forbids(&self, choice: G::Choice) -> bool;

    /// Whether a finished game reaches the goal, and otherwise how near it comes, from 0 to 1.
    fn reached(&self, ended: &G) -> Result<(), f32>;

    /// Whether this rival plays with a beginner's slips.
    fn is_careless(&self, rival: Seat) -> bool;
}

#[derive(Clone, Copy, Default)]
struct Record {
    tries: f32,
    reward: f32,
}

impl Record {
    /// What is untried counts as half good.
    fn mean(self) -> f32 {
        (self.reward + 0.5) / (self.tries + 1.0)
    }

    fn note(&mut self, reward: f32) {
        (self.tries, self.reward) = (self.tries + 1.0, self.reward + reward);
    }
}

struct Node<C> {
    children: Vec<(C, usize)>,
    record: Record,
    successes: f32,
}

struct Search<G: Judged> {
    nodes: Vec<Node<G::Choice>>,
    /// Choices at the root that would surely do nothing.
    futile: Vec<G::Choice>,
    /// How rollouts have gone that made a choice anywhere.
    habits: HashMap<G::Choice, Record>,
    /// How they have gone by those habits, and by rule of thumb. Which is better depends on the goal.
    manners: [Record; 2],
}

/// The asked seat's choices that do not lose the goal on the spot, best first, each with its share of successes.
pub fn pursue<G: Judged>(
    view: &G::View,
    content: &G::Content,
    objective: &impl Objective<G>,
    rollouts: usize,
    dice: &mut Dice,
) -> Counsel<G::Choice> {
    let mut search = Search::<G> {
        nodes: vec![Node::new()],
        futile: Vec::new(),
        habits: HashMap::new(),
        manners: Default::default(),
    };
    let mut choices = Vec::new();
    G::imagine(view, content, dice).choices(&mut choices);
    // With drawing forbidden, a card that does nothing may be the only way to wait.
    if !choices.iter().any(|&choice| objective.forbids(choice)) {
        search.futile = choices.into_iter().filter(|&choice| G::is_futile(view, content, choice)).collect();
    }
    for left in (0..rollouts).rev() {
        search.roll_out(G::imagine(view, content, dice), objective.clone(), dice);
        let Some((best, others)) = search.ranked().split_first().map(|(best, others)| (*best, others.to_vec())) else {
            break;
        };
        let (best, next) = (&search.nodes[best.1], others.first().map_or(0.0, |&(_, node)| search.tries(node)));
        let sure = best.record.tries >= SURE.1 && best.successes >= SURE.0 * best.record.tries;
        if sure || best.record.tries - next > left as f32 {
            break;
        }
    }
    let mut ceiling = 1.0_f32;
    let advise = |(choice, node): (G::Choice, usize)| {
        // Nothing is shown as likelier to work than what is advised before it.
        ceiling = ceiling.min(search.nodes[node].successes / search.tries(node));
        Advice { choice, chance: ceiling }
    };
    Counsel { advice: search.ranked().into_iter().map(advise).collect(), reason: None }
}

impl<C> Node<C> {
    fn new() -> Node<C> {
        Node { children: Vec::new(), record: Record::default(), successes: 0.0 }
    }
}

impl<G: Judged> Search<G> {
    fn tries(&self, node: usize) -> f32 {
        self.nodes[node].record.tries
    }

    fn ranked(&self) -> Vec<(G::Choice, usize)> {
        let mut children = self.nodes[0].children.clone();
        children.sort_by(|a, b| self.nodes[b.1].record.reward.total_cmp(&self.nodes[a.1].record.reward));
        children
    }

    fn roll_out(&mut self, mut world: G, mut objective: impl Objective<G>, dice: &mut Dice) {
        let Some(seat) = world.asked() else { return };
        let by_thumb = (self.manners[1].mean() >= self.manners[0].mean()) != dice.random_bool(DOUBT);
        let (mut choices, mut made, mut path, mut in_tree) = (Vec::new(), Vec::new(), vec![0], true);
        while let Some(asked) = world.asked() {
            world.choices(&mut choices);
            if asked == seat && choices.iter().any(|&choice| !objective.forbids(choice)) {
                choices.retain(|&choice| !objective.forbids(choice));
            }
            if made.is_empty() {
                choices.retain(|choice| !self.futile.contains(choice));
            }
            let choice = match choices[..] {
                _ if asked == seat && in_tree => {
                    let usual = (choices.len() > 1).then(|| world.rule_of_thumb(&choices, dice));
                    let (choice, node) = self.descend(path[path.len() - 1], &choices, usual, dice);
                    in_tree = self.tries(node) > 0.0;
                    path.push(node);
                    choice
                }
                [only] => only,
                _ if asked == seat && !by_thumb => self.by_habit(&choices, dice),
                _ if asked != seat && objective.is_careless(asked) => world.careless(&choices, dice),
                _ => world.rule_of_thumb(&choices, dice),
            };
            made.extend((asked == seat).then_some(choice));
            world.choose(choice, &mut objective).expect("an offered choice is legal");
        }
        let reached = objective.reached(&world);
        let reward = reached.map_or_else(|nearness| NEAR_MISS * nearness, |()| 1.0);
        for node in path {
            self.nodes[node].record.note(reward);
            self.nodes[node].successes += f32::from(reached.is_ok());
        }
        made.into_iter().for_each(|choice| self.habits.entry(choice).or_default().note(reward));
        self.manners[usize::from(by_thumb)].note(reward);
    }

    fn by_habit(&self, choices: &[G::Choice], dice: &mut Dice) -> G::Choice {
        let appeal = |choice: &G::Choice| self.habits.get(choice).copied().unwrap_or_default().mean();
        let whimsical = choices.iter().map(|choice| (appeal(choice) + WHIM * dice.random::<f32>(), *choice));
        whimsical.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the asked seat has a choice").1
    }

    /// An untried choice if there is one, and otherwise the most promising.
    fn descend(
        &mut self,
        parent: usize,
        choices: &[G::Choice],
        usual: Option<G::Choice>,
        dice: &mut Dice,
    ) -> (G::Choice, usize) {
        let children = &self.nodes[parent].children;
        let is_new = |choice: &G::Choice| children.iter().all(|(other, _)| other != choice);
        let untried: Vec<_> = choices.iter().copied().filter(is_new).collect();
        if !untried.is_empty() {
            let child = (self.by_habit(&untried, dice), self.nodes.len());
            self.nodes.push(Node::new());
            self.nodes[parent].children.push(child);
            return child;
        }
        let promise = |&&(choice, node): &&(G::Choice, usize)| {
            let curiosity = CURIOSITY * (self.tries(parent).ln() / self.tries(node)).sqrt();
            let custom =
                if Some(choice) == usual { CUSTOM * self.nodes[node].successes / self.tries(node) } else { 0.0 };
            self.nodes[node].record.mean() + curiosity + custom
        };
        let open = children.iter().filter(|(choice, _)| choices.contains(choice));
        *open.max_by(|a, b| promise(a).total_cmp(&promise(b))).expect("every choice has been tried")
    }
}

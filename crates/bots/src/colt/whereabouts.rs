//! Where the pile so far is likely to leave each bandit, by playing it out many times from one view.

use std::collections::BTreeMap;

use colt_rules::{Action, Aim, Bandit, Board, Card, Cards, Deed, Space, Table, View};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Dice, Seat};

use super::forecast;

const WORLDS: usize = 400;
/// How many ways through its own Moves a seat is given in one world. Two Moves along the roofs make up to 36.
const MOST_WAYS: usize = 36;
/// How often a card is aimed at random, and not in the most tempting way.
const WHIM: f64 = 0.3;
/// How much likelier a face-down card is to be one that will act than one that will miss.
const ACTING_ODDS: u8 = 4;

/// One place where a bandit may end up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Whereabouts {
    pub bandit: Bandit,
    pub space: Space,
    /// From 0 to 1. For the seat's own bandits it is the chance that their Moves can be chosen so as to end here, so
    /// theirs may add up to more than 1.
    pub chance: f32,
    /// The commonest way there: each space entered, in order. Empty for a bandit who stays put.
    pub path: Vec<Space>,
}

/// One way through the pile.
#[derive(Clone)]
struct Way {
    board: Board,
    steps: Vec<(Bandit, Space)>,
}

/// For a view taken during planning; likeliest first. The dice are fixed, so equal views give equal answers.
pub fn whereabouts(view: &View, seat: Seat) -> Vec<Whereabouts> {
    let (mut dice, table) = (tabletop::dice(0, 0), &view.table);
    let mut ends: BTreeMap<(Bandit, Space), BTreeMap<Vec<Space>, usize>> = BTreeMap::new();
    for _ in 0..WORLDS {
        let ways = play_out(view, seat, &mut dice);
        for bandit in table.board.aboard().iter() {
            // Rivals are followed along one of the seat's ways, so that their chances add up to 1.
            let one = dice.random_range(0..ways.len());
            let counted = if table.owner(bandit) == Some(seat) { &ways[..] } else { &ways[one..=one] };
            for (index, way) in counted.iter().enumerate() {
                let space = way.board.rider(bandit).space;
                if counted[..index].iter().all(|earlier| earlier.board.rider(bandit).space != space) {
                    let path = way.steps.iter().filter(|step| step.0 == bandit).map(|step| step.1).collect();
                    *ends.entry((bandit, space)).or_default().entry(path).or_default() += 1;
                }
            }
        }
    }
    let summary = |((bandit, space), paths): (_, BTreeMap<_, usize>)| Whereabouts {
        bandit,
        space,
        chance: paths.values().sum::<usize>() as f32 / WORLDS as f32,
        path: paths.into_iter().max_by_key(|&(_, count)| count).map(|(path, _)| path).unwrap_or_default(),
    };
    let mut all: Vec<Whereabouts> = ends.into_iter().map(summary).collect();
    all.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    all
}

/// One world: a guess at each face-down card and at each aim, but for the seat's own Moves, which go every way.
fn play_out(view: &View, seat: Seat, dice: &mut Dice) -> Vec<Way> {
    let table = &view.table;
    let mut unseen: Vec<Cards> = Seat::all(table.seats()).map(|seat| view.unplaced_cards(seat).actions()).collect();
    let mut ways = vec![Way { board: table.board, steps: Vec::new() }];
    for seen in &view.pile[view.revealed..] {
        let card =
            seen.card.unwrap_or_else(|| guess(table, &ways[0].board, seen.seat, &mut unseen[seen.seat.index()], dice));
        let (crew, action) = (table.crew(seen.seat), card.action());
        let (by, whim) = (crew.bandit_of(card), dice.random_bool(WHIM).then(|| dice.random::<u32>() as usize));
        let mut next: Vec<Way> = Vec::new();
        for way in ways {
            let aims = way.board.aims(by, action);
            let tried: Vec<Option<Aim>> = match whim {
                _ if seen.seat == seat && action == Action::Move => aims.iter().copied().map(Some).collect(),
                Some(roll) => vec![aims.get(roll % aims.len().max(1)).copied()],
                None => vec![forecast::most_tempting(&way.board, by, crew.bandits(), action, dice)],
            };
            for aim in tried {
                let Way { mut board, mut steps } = way.clone();
                board.resolve(by, action, aim, &mut |deed| {
                    if let Deed::Moved { bandit, to, .. } = deed {
                        steps.push((bandit, to));
                    }
                });
                if next.len() < MOST_WAYS && next.iter().all(|other| other.board != board) {
                    next.push(Way { board, steps });
                }
            }
        }
        ways = next;
    }
    ways
}

fn guess(table: &Table, board: &Board, seat: Seat, unseen: &mut Cards, dice: &mut Dice) -> Card {
    let acts = |card: Card| !board.aims(table.crew(seat).bandit_of(card), card.action()).is_empty();
    let odds = |&card: &Card| u32::from(unseen.count(card) * if acts(card) { ACTING_ODDS } else { 1 });
    let kinds: Vec<Card> = unseen.kinds().collect();
    let card = *kinds.choose_weighted(dice, odds).expect("a face-down card is one of its owner's");
    *unseen = unseen.minus(Cards::of(card)).expect("it was drawn from these");
    card
}

//! A plan works if the player can aim its cards to reach the goal, however the rivals aim theirs.

use colt_rules::{Action, Aim, Bandit, Board, Token, View};
use tabletop::Seat;

use super::Puzzle;
use crate::colt::{Condition, Tally};

pub(super) type Cards = [(Bandit, Action)];

/// What the solver finds when it tries every plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub plans: usize,
    pub solutions: usize,
    /// Whether it works to play whatever gains most at once.
    pub greedy_solves: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub board: Board,
    pub tally: Tally,
}

impl Position {
    pub fn start(board: Board, you: Bandit) -> Position {
        // The solver tells the tally of deeds alone, which name no seat.
        Position { board, tally: Tally::new(you, Seat::new(0)) }
    }

    pub fn after(mut self, (by, action): (Bandit, Action), aim: Option<Aim>) -> Position {
        self.tally.acting = by == self.tally.you;
        self.board.resolve(by, action, aim, &mut |deed| self.tally.note(deed));
        self
    }

    /// One for each aim of the card, or one if it has none.
    pub fn each_after(self, card: (Bandit, Action)) -> impl Iterator<Item = Position> {
        let aims = self.board.aims(card.0, card.1);
        let misses = aims.is_empty().then_some(None);
        aims.into_iter().map(Some).chain(misses).map(move |aim| self.after(card, aim))
    }

    pub fn at_the_end(mut self, event: Option<colt_rules::RoundEvent>) -> Position {
        self.tally.acting = false;
        event.into_iter().for_each(|event| self.board.strike(event, &mut |deed| self.tally.note(deed)));
        self
    }

    pub fn meets(&self, condition: Condition) -> bool {
        self.gauges(&[condition]).all(|gauge| gauge.holds())
    }

    fn gauges(&self, goal: &[Condition]) -> impl Iterator<Item = crate::Gauge> {
        goal.iter().map(|condition| condition.gauge_on(&self.board, &self.tally).expect("no puzzle is about money"))
    }
}

impl Puzzle {
    pub(super) fn start(&self) -> Position {
        Position::start(self.board, self.you)
    }

    pub(super) fn cards(&self, plan: &[Action]) -> Vec<(Bandit, Action)> {
        let mut plan = plan.iter().copied();
        self.pile.iter().filter_map(|slot| Some((slot.bandit, slot.action.or_else(|| plan.next())?))).collect()
    }

    pub fn works(&self, plan: &[Action]) -> bool {
        self.forces(&self.goal, &self.cards(plan), self.start())
    }

    fn forces(&self, goal: &[Condition], cards: &Cards, now: Position) -> bool {
        match cards.split_first() {
            None => now.at_the_end(self.event).gauges(goal).all(|gauge| gauge.holds()),
            _ if now.gauges(goal).any(|gauge| gauge.is_lost()) => false,
            Some((&card, rest)) if card.0 == self.you => now.each_after(card).any(|next| self.forces(goal, rest, next)),
            Some((&card, rest)) => now.each_after(card).all(|next| self.forces(goal, rest, next)),
        }
    }

    /// How many different ways of the rivals' a player must think through to be sure of a plan that works.
    pub(super) fn lines(&self, plan: &[Action]) -> Option<u32> {
        self.lines_from(&self.cards(plan), self.start())
    }

    fn lines_from(&self, cards: &Cards, now: Position) -> Option<u32> {
        let Some((&card, rest)) = cards.split_first() else { return self.forces(&self.goal, cards, now).then_some(1) };
        let lines = now.each_after(card).map(|next| self.lines_from(rest, next));
        if card.0 == self.you { lines.flatten().min() } else { lines.sum() }
    }

    /// Every different way to fill the gaps from the hand.
    pub(super) fn plans(&self) -> Vec<Vec<Action>> {
        let longer = |plan: Vec<Action>| self.spare(&plan).into_iter().map(move |card| [&plan[..], &[card]].concat());
        let gaps = self.pile.iter().filter(|slot| slot.action.is_none());
        gaps.fold(vec![Vec::new()], |plans, _| plans.into_iter().flat_map(longer).collect())
    }

    /// The kinds of card that the hand still has after these.
    pub(super) fn spare(&self, used: &[Action]) -> Vec<Action> {
        let count = |cards: &[Action], kind: Action| cards.iter().filter(|&&card| card == kind).count();
        Action::ALL.into_iter().filter(|&kind| count(&self.hand, kind) > count(used, kind)).collect()
    }

    /// At each gap, the card that comes nearest the goal there and then; then the richest; then one that does anything.
    pub(super) fn greedy(&self) -> Vec<Action> {
        let gain = |now: &Position| {
            let nearness: f32 = now.gauges(&self.goal).map(|gauge| gauge.nearness()).sum();
            let loot = now.board.rider(self.you).loot;
            let worth = 4 * loot.count(Token::Strongbox) + 2 * loot.count(Token::Jewel) + loot.count(Token::Purse);
            ((1000.0 * nearness) as i32, worth, std::cmp::Reverse(now.tally.misses))
        };
        let (mut now, mut plan) = (self.start(), Vec::new());
        for slot in &self.pile {
            let kinds = slot.action.map_or_else(|| self.spare(&plan), |action| vec![action]);
            let ways = kinds.into_iter().flat_map(|kind| now.each_after((slot.bandit, kind)).map(move |it| (kind, it)));
            let way = match slot.action {
                None => ways.max_by_key(|(_, next)| gain(next)),
                Some(_) => ways.min_by_key(|(_, next)| gain(next)),
            };
            let (kind, next) = way.expect("a hand has a card for each gap");
            plan.extend(slot.action.is_none().then_some(kind));
            now = next;
        }
        plan
    }

    pub fn prove(&self) -> Proof {
        let plans = self.plans();
        let solutions = plans.iter().filter(|plan| self.works(plan)).count();
        Proof { plans: plans.len(), solutions, greedy_solves: self.works(&self.greedy()) }
    }

    /// The best aim for the card that has been turned over: the player's for the goal, and a rival's against it.
    pub(crate) fn aim(&self, view: &View, tally: &Tally) -> Option<Aim> {
        let (_, by, card) = view.acting()?;
        let (card, now) = ((by, card.action()), Position { board: view.table.board, tally: *tally });
        let seen = |seen: &colt_rules::SeenCard| Some((view.table.crew(seen.seat).lead, seen.card?.action()));
        let rest: Vec<_> = view.pile[view.revealed..].iter().map(seen).collect::<Option<_>>()?;
        // With the goal out of reach, the player still goes for what can be had of it.
        let merit = |&aim: &Aim| {
            let forces = |goal: &[Condition]| self.forces(goal, &rest, now.after(card, Some(aim)));
            (forces(&self.goal), self.goal.chunks(1).filter(|part| forces(part)).count())
        };
        let aims = now.board.aims(card.0, card.1).into_iter();
        if by == self.you { aims.max_by_key(merit) } else { aims.min_by_key(merit) }
    }
}

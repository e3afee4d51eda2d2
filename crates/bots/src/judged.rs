use tabletop::{Dice, Game, MAX_SEATS, Seat, Temper, Witnessed};

use crate::{Mind, Reason, rivals::Styles};

/// Each seat's chance of winning; 0 for seats that are not at the table.
pub type Chances = [f32; MAX_SEATS];

/// How many rollouts each kind of thinking gets.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// About the most for one decision, shared among its choices.
    pub gunslinger: usize,
    pub legend: usize,
    /// For each choice.
    pub advice: usize,
    pub chances: usize,
}

/// A game's own judgement. `self` is always an imagined world, and `choices` are those of its asked seat.
pub trait Judged: Game {
    const BUDGET: Budget;

    /// Always `#[inline(never)] fn mind() -> Mind<Self> { Mind::new() }`; see [`Mind`].
    fn mind() -> Mind<Self>;

    /// `outlaw`'s choice.
    fn rule_of_thumb(&self, choices: &[Self::Choice], dice: &mut Dice) -> Self::Choice;

    /// `greenhorn`'s choice: sensible, but with human slips.
    fn careless(&self, choices: &[Self::Choice], dice: &mut Dice) -> Self::Choice;

    /// [`Judged::careless`] or [`Judged::rule_of_thumb`], swayed by a temper if the game has any.
    #[doc(hidden)]
    fn at_a_glance(&self, careless: bool, _temper: Temper, choices: &[Self::Choice], dice: &mut Dice) -> Self::Choice {
        if careless { self.careless(choices, dice) } else { self.rule_of_thumb(choices, dice) }
    }

    /// How much of its chance of winning a searcher of this temper would give up to make this choice.
    #[doc(hidden)]
    fn taste(&self, _temper: Temper, _choice: Self::Choice) -> f32 {
        0.0
    }

    /// Whether the asked seat can tell that this choice would do nothing. Some other choice never is.
    #[doc(hidden)]
    fn is_futile(_view: &Self::View, _content: &Self::Content, _choice: Self::Choice) -> bool {
        false
    }

    /// How each seat plays, going by what it has been seen to do.
    #[doc(hidden)]
    fn size_up(_past: &Witnessed<Self>, _content: &Self::Content) -> Styles {
        Styles::default()
    }

    /// [`Judged::rollout_policy`], among rivals of these styles.
    #[doc(hidden)]
    fn policy_among(
        thinker: Option<Seat>,
        _styles: &Styles,
    ) -> impl FnMut(&Self, &[Self::Choice], &mut Dice) -> Self::Choice {
        Self::rollout_policy(thinker)
    }

    /// [`Judged::worlds`], among rivals of these styles.
    #[doc(hidden)]
    fn worlds_among(
        view: &Self::View,
        content: &Self::Content,
        _styles: &Styles,
        dice: Dice,
    ) -> impl FnMut(&mut Dice) -> Self {
        Self::worlds(view, content, dice)
    }

    /// Why the first of two choices is the better, from rollouts of both.
    #[doc(hidden)]
    fn reason(
        _choices: [Self::Choice; 2],
        _worlds: &mut impl FnMut(&mut Dice) -> Self,
        _styles: &Styles,
        _dice: &mut Dice,
    ) -> Option<Reason> {
        None
    }

    /// Makes every seat's unforced choices in one rollout, for a search by `thinker`.
    fn rollout_policy(_thinker: Option<Seat>) -> impl FnMut(&Self, &[Self::Choice], &mut Dice) -> Self::Choice {
        Self::rule_of_thumb
    }

    /// How much each choice appeals before any search, as log-probabilities plus any constant.
    fn leanings(&self, choices: &[Self::Choice]) -> Vec<f32> {
        vec![0.0; choices.len()]
    }

    /// Whether a rollout from `start` has gone far enough for [`Judged::estimate`].
    fn far_enough(&self, start: &Self) -> bool;

    /// The chances in an unfinished game that has gone far enough. They sum to 1.
    fn estimate(&self) -> Chances;

    /// How far a seat is ahead of its best rival by plain counting, where 1 is a clear lead.
    /// It is all that `reference` knows of a game, and keeps the levels trying once a game is won or lost.
    fn lead(&self, seat: Seat) -> f32;

    /// Deals worlds that fit a view. A game may favour those that explain how the rivals have played.
    fn worlds(view: &Self::View, content: &Self::Content, _dice: Dice) -> impl FnMut(&mut Dice) -> Self {
        |dice| Self::imagine(view, content, dice)
    }

    /// Whether a rival who could predict this choice would beat it, so that it must be left partly to chance.
    fn calls_for_bluff(&self) -> bool {
        false
    }
}

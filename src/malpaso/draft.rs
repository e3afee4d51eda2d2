//! A play is put together here before the host hears of it, so that nothing is spent until its last choice.

use std::collections::VecDeque;

use bevy::{prelude::*, tasks::Task};
use bots::Advice;
use malpaso_rules::{Card, Choice, Malpaso, Prospect, Question, Side, View};
use wording::{Narrated, Phrase, malpaso as words, t};

use crate::{
    frame::tasks,
    table::{Answer, GameProgress, Requests, Shown, TableRequest},
    ui::Canvas,
};

#[derive(Resource, Default)]
pub struct Draft {
    /// The host's question that this is an answer to.
    step: usize,
    picks: Vec<Choice>,
    /// One for each pick that the player made: how many picks came before it, and the question that it led to.
    stages: Vec<(usize, View)>,
    /// The rest of a finished play, which the host takes a question at a time.
    unsent: VecDeque<Choice>,
    /// The open question was reached by taking a choice back.
    rewound: bool,
    /// The open question is being answered without asking.
    pub(super) is_passing: bool,
    /// Where the focus returns to.
    pub(super) put_back: Option<Choice>,
    /// A hint goes on through the play that it was asked for.
    pub(super) advice: Vec<Advice<Choice>>,
    thinking: Option<Task<Vec<Advice<Choice>>>>,
}

impl Draft {
    /// The player's view at the question that their picks have led to.
    pub fn view(&self) -> Option<&View> {
        self.stages.last().map(|(_, view)| view)
    }

    pub fn picks(&self) -> &[Choice] {
        &self.picks
    }

    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.thinking)
    }

    /// Returns the host's answer, once the play is whole. A choice of one is made without asking.
    pub(super) fn pick(&mut self, view: &View, choice: Choice) -> Option<Choice> {
        let before = self.picks.len();
        self.picks.push(choice);
        self.forget_advice();
        if let Some(next) = next_real_question(view, &mut self.picks) {
            self.stages.push((before, next));
            return None;
        }
        self.unsent = std::mem::take(&mut self.picks).into();
        self.stages.clear();
        self.unsent.pop_front()
    }

    /// What a phone's picks come to: a draft, or else all the answers of a whole play.
    pub(super) fn of(view: &View, picks: &[Choice]) -> Result<Draft, Vec<Choice>> {
        let mut draft = Draft::default();
        match picks.iter().find_map(|&choice| draft.pick(view, choice)) {
            Some(first) => Err([first].into_iter().chain(draft.unsent).collect()),
            None => Ok(draft),
        }
    }

    /// What a choice would cost that its card does not say.
    pub(super) fn caveat(&self, view: &View, choice: Choice) -> Option<Phrase> {
        let cards = self.forced_discards(view, choice);
        let question = self.view().unwrap_or(view).asked()?.question;
        let spends =
            matches!(question, Question::Pay { .. } | Question::Kegs { .. } | Question::Bullets | Question::MakeRoom);
        let names = cards.iter().map(|&card| words::card_name(&view.table, card));
        let others = (!cards.is_empty()).then(|| t!("also-discards", cards = Phrase::list(names, ", ")));
        let warnings: Vec<_> = spends.then(|| t!("is-discarded")).into_iter().chain(others).collect();
        (!warnings.is_empty()).then(|| Phrase::list(warnings, "\n"))
    }

    pub(super) fn undo(&mut self) {
        if let Some((before, _)) = self.stages.pop() {
            self.forget_advice();
            self.put_back = self.picks.drain(before..).next();
        }
    }

    fn forget_advice(&mut self) {
        (self.advice, self.thinking, self.put_back) = default();
    }

    /// Where this choice would lead, and whether that is only the best of several ways to finish the play.
    pub(super) fn prospect(&self, view: &View, choice: Choice) -> Option<(Prospect, bool)> {
        best_finish(view, &[&self.picks[..], &[choice]].concat())
    }

    /// The cards that this choice would take from the hand unasked, there being no others to pay with.
    pub(super) fn forced_discards(&self, view: &View, choice: Choice) -> Vec<Card> {
        let mut picks = [&self.picks[..], &[choice]].concat();
        next_real_question(view, &mut picks);
        // Each card that was picked from the hand was paid, unless it is the one being played.
        let is_turn = view.asked().is_some_and(|prompt| prompt.question == Question::Turn);
        let chosen =
            picks[..=self.picks.len()].iter().skip(is_turn.into()).filter(|pick| matches!(pick, Choice::Hand(_)));
        let paid = view.prospect(&picks).map(|prospect| prospect.paid).unwrap_or_default();
        paid.into_iter().skip(chosen.count()).collect()
    }
}

/// Adds each choice of one that follows these picks. `None` once the play is whole.
fn next_real_question(view: &View, picks: &mut Vec<Choice>) -> Option<View> {
    loop {
        let next = view.prospect(picks)?.next?;
        let [only] = next.choices()[..] else { return Some(next) };
        picks.push(only);
    }
}

fn best_finish(view: &View, picks: &[Choice]) -> Option<(Prospect, bool)> {
    let (prospect, side) = (view.prospect(picks)?, view.asked()?.side);
    let Some(mut choices) = prospect.next.as_ref().map(View::choices) else { return Some((prospect, false)) };
    // Only a card on the table changes the totals, so any one way of paying will do.
    if !matches!(choices.first(), Some(Choice::Table(_))) {
        choices.truncate(1);
    }
    let ends: Vec<_> = choices.iter().filter_map(|&choice| best_finish(view, &[picks, &[choice]].concat())).collect();
    let margin = |end: &Prospect, side: Side| i32::from(end.firepower[side]) - i32::from(end.firepower[side.rival()]);
    let (best, _) = ends.iter().max_by_key(|(end, _)| margin(end, side))?;
    Some((best.clone(), ends.iter().any(|(end, varies)| *varies || end.firepower != best.firepower)))
}

/// Answers what needs no asking: the rest of a finished play, and a choice of one.
pub fn carry_on(
    mut draft: ResMut<Draft>,
    (shown, progress): (Shown<Malpaso>, Res<GameProgress>),
    (mut answers, mut requests): (MessageWriter<Answer<Malpaso>>, Requests),
) {
    let (asking, step) = (&shown.asking, shown.asking.step());
    if step != draft.step {
        let rewound = step < draft.step;
        let unsent = if rewound { default() } else { std::mem::take(&mut draft.unsent) };
        *draft = Draft { step, rewound, unsent, ..default() };
    }
    draft.is_passing = false;
    let Some(prompt) = shown.view().asked().filter(|_| shown.choosing().is_some()) else {
        // Picks are as secret as the hand that they are from.
        return while draft.view().is_some() {
            draft.undo();
        };
    };
    let only = if let [only] = *asking.choices() { Some(only).filter(|_| asking.suggested().is_none()) } else { None };
    if draft.rewound {
        // What was chosen as one play is taken back as one.
        draft.is_passing = progress.can_take_back && (prompt.question.is_part_of_a_play() || only.is_some());
        requests.write_batch(draft.is_passing.then_some(TableRequest::TakeBack));
        return;
    }
    let next = draft.unsent.pop_front().filter(|&next| prompt.question.is_part_of_a_play() && asking.allows(next));
    if next.is_none() {
        draft.unsent.clear();
    }
    if let Some(choice) = next.or(only) {
        answers.write(Answer(choice));
        requests.write_batch((prompt.question == Question::Turn).then(|| TableRequest::Remark(t!("nothing-to-play"))));
        draft.is_passing = true;
    }
}

/// The host's hint is for its own question, so the questions of a draft are thought about here, from the same view.
pub fn advise(mut draft: ResMut<Draft>, shown: Shown<Malpaso>, mut canvas: ResMut<Canvas>, mut requests: Requests) {
    let Some(view) = draft.view().filter(|_| !shown.asking.advice().is_empty() && draft.advice.is_empty()).cloned()
    else {
        return;
    };
    if draft.thinking.is_none() {
        let mut dice = tabletop::dice(draft.step as u64, draft.picks.len() as u64);
        draft.thinking = tasks::start(move || bots::advise::<Malpaso>(&view, &view.table.content, &mut dice));
    } else if let Some(advice) = tasks::finished(&mut draft.thinking) {
        let says = |best: &Advice<Choice>| {
            t!("hint-says", choice = Malpaso::describe(&view, best.choice), chance = Phrase::percent(best.chance))
        };
        requests.write_batch(advice.first().map(says).map(TableRequest::Remark));
        draft.advice = advice;
        canvas.reset_focus();
    }
}

//! A game under way: the true record, and the views that trail it.

use std::sync::Arc;

use bevy::prelude::Resource;
use bots::Advice;
use tabletop::{Bot, Record, Seat, Viewer};

use super::{Beat, Session, Tabled, session::viewer_index};
use crate::{job::Job, storage::Slot};

/// What a coach has to say about a question.
pub struct Tip<G: Tabled> {
    /// Each is shown once a game, before the question opens.
    pub pages: &'static [&'static str],
    pub task: Option<&'static str>,
    /// The one choice allowed. Bots make it too.
    pub only: Option<G::Choice>,
}

impl<G: Tabled> Tip<G> {
    pub const fn pages(pages: &'static [&'static str]) -> Tip<G> {
        Tip { pages, task: None, only: None }
    }
}

/// Given the asked seat's view and how many choices have been made.
pub type Guide<G> = fn(&<G as tabletop::Game>::View, usize) -> Tip<G>;

pub(super) struct Running<G: Tabled> {
    pub beat: Beat<G::Act>,
    pub time: f32,
    /// The time a frame ago, so that each cue fires once.
    pub before: f32,
    pub views_after: Vec<G::View>,
}

#[derive(Default)]
pub(super) enum Hint<C> {
    #[default]
    Unasked,
    Thinking(Job<Vec<Advice<C>>>),
    Ready(Vec<Advice<C>>),
}

#[derive(Resource)]
pub struct Play<G: Tabled> {
    pub(super) record: Record<G>,
    pub(super) guide: Option<Guide<G>>,
    pub(super) events: Vec<G::Event>,
    /// How many events the views have followed.
    pub(super) shown: usize,
    /// A replay goes no further than this many events.
    pub(super) limit: usize,
    pub(super) views: Vec<G::View>,
    pub(super) running: Option<Running<G>>,
    pub(super) thinking: Option<(Bot, Job<G::Choice>)>,
    pub(super) hint: Hint<G::Choice>,
    pub(super) slot: Option<Arc<Slot>>,
    pub(super) unsaved: bool,
    /// A human has answered, and the call has yet to notice.
    pub(super) answered: bool,
    /// Rises whenever the picture jumps rather than moves.
    pub(super) cuts: u32,
}

impl<G: Tabled> Play<G> {
    pub(super) fn new(record: Record<G>, guide: Option<Guide<G>>) -> Play<G> {
        Play {
            events: record.events().cloned().collect(),
            record,
            guide,
            shown: 0,
            limit: usize::MAX,
            views: Vec::new(),
            running: None,
            thinking: None,
            hint: Hint::Unasked,
            slot: None,
            unsaved: false,
            answered: false,
            cuts: rand::random(),
        }
    }

    /// What the screen may draw on, as far as the playback has come.
    pub fn view(&self, session: &Session) -> &G::View {
        self.view_of(session.viewer())
    }

    pub fn table_view(&self) -> &G::View {
        self.view_of(Viewer::Table)
    }

    /// The table's view once the current beat is over.
    pub fn coming_view(&self) -> &G::View {
        self.running.as_ref().map_or(self.table_view(), |running| &running.views_after[viewer_index(Viewer::Table)])
    }

    /// The asked player's own view, for an open table to show what it may of it.
    pub fn open_view(&self, session: &Session) -> Option<&G::View> {
        session.choosing().filter(|_| session.is_open()).map(|seat| self.view_of(Viewer::Seat(seat)))
    }

    pub(super) fn view_of(&self, viewer: Viewer) -> &G::View {
        &self.views[viewer_index(viewer)]
    }

    /// The cues that are running, each with its progress.
    pub fn acts(&self) -> impl Iterator<Item = (&G::Act, f32)> {
        self.beat()
            .into_iter()
            .flat_map(|(beat, time)| beat.cues.iter().filter_map(move |cue| Some((&cue.act, cue.progress(time)?))))
    }

    /// The cues that began this frame.
    pub fn fresh_cues(&self) -> impl Iterator<Item = &super::Cue<G::Act>> {
        self.running.iter().flat_map(|running| {
            running.beat.cues.iter().filter(|cue| running.before < cue.at && cue.at <= running.time)
        })
    }

    pub fn beat(&self) -> Option<(&Beat<G::Act>, f32)> {
        self.running.as_ref().map(|running| (&running.beat, running.time))
    }

    pub fn cuts(&self) -> u32 {
        self.cuts
    }

    /// How many choices have been made; it tells one question from the next.
    pub fn step(&self) -> usize {
        self.record.steps().len()
    }

    pub fn is_caught_up(&self) -> bool {
        self.running.is_none() && self.shown == self.events.len()
    }

    /// The true game. Only tests and tools look at this.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The events that the playback has shown, as the table saw them, latest first.
    pub fn past(&self) -> impl Iterator<Item = G::Event> {
        self.events[..self.shown].iter().rev().map(|event| G::witness(self.table_view(), event))
    }

    /// The asked seat's choices, which follow from its own view.
    pub fn choices(&self) -> Vec<G::Choice> {
        let mut choices = Vec::new();
        self.record.position().choices(&mut choices);
        choices
    }

    pub(super) fn tip(&self) -> Option<Tip<G>> {
        let position = self.record.position();
        Some(self.guide?(&position.view(Viewer::Seat(position.asked()?)), self.step()))
    }

    /// `legend`'s estimates, best first, once they have been asked for.
    pub fn advice(&self) -> &[Advice<G::Choice>] {
        if let Hint::Ready(advice) = &self.hint { advice } else { &[] }
    }

    /// A bot or a hint is at work in the background.
    pub fn is_thinking(&self) -> bool {
        self.thinking.as_ref().is_some_and(|(_, job)| job.is_running())
            || matches!(&self.hint, Hint::Thinking(job) if job.is_running())
    }

    pub fn is_hinting(&self) -> bool {
        matches!(self.hint, Hint::Thinking(_))
    }

    /// Where the focus should start: on what the coach asks for, or on the hint.
    pub fn suggested(&self) -> Option<G::Choice> {
        self.tip().and_then(|tip| tip.only).or(self.advice().first().map(|advice| advice.choice))
    }

    /// The best estimate among the choices that match.
    pub fn chance(&self, matches: impl Fn(G::Choice) -> bool) -> Option<f32> {
        self.advice().iter().find(|advice| matches(advice.choice)).map(|advice| advice.chance)
    }

    /// Answers the open question. If the coach holds the choice back, the player is told why.
    pub fn answer(&mut self, session: &mut Session, choice: G::Choice) -> bool {
        let Some(seat) = session.choosing().filter(|_| !self.answered) else { return false };
        if let Some(Tip { task: Some(task), only: Some(only), .. }) = self.tip()
            && only != choice
        {
            session.remark(crate::t!(format!("{task}-why")));
            return false;
        }
        self.answered = self.commit(seat, choice);
        if self.answered {
            session.remark = None;
        }
        self.answered
    }

    pub(super) fn commit(&mut self, seat: Seat, choice: G::Choice) -> bool {
        if self.record.play(seat, choice).is_err() {
            return false;
        }
        self.events.extend(self.record.steps().last().into_iter().flat_map(|step| step.events.iter().cloned()));
        (self.hint, self.thinking, self.unsaved) = (Hint::Unasked, None, true);
        true
    }

    /// How many events come before the choice with this number.
    pub(super) fn events_before(&self, step: usize) -> usize {
        self.record.prologue().len()
            + self.record.steps().iter().take(step).map(|step| step.events.len()).sum::<usize>()
    }
}

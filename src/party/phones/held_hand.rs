//! One phone's seat: its feed, which trails the big screen, and the play that its player is putting together.

use std::collections::{HashSet, VecDeque};

use bevy::tasks::Task;
use bots::Counsel;
use host::{Client, News, Question, Request, Seating};
use tabletop::{Outcome, Seat, Viewer};
use wording::{Language, Phrase};

use super::{
    door::PhoneDoor,
    handheld::{Handheld, Narrowed},
    layout::{BACK, HINT, Sight},
    page::TableScreen,
};
use crate::{frame::tasks, party::guest_list::Visitor};

/// All that a page is laid out from, in short.
#[derive(Clone, Copy, PartialEq)]
struct Edition {
    changes: u64,
    line: u64,
    language: Language,
    is_paused: bool,
}

pub(in crate::party) struct HeldHand<G: Handheld> {
    pub visitor: Visitor,
    pub seat: Seat,
    client: Client<G>,
    /// The seat's own, or the table's while only a bot has played it. The view has followed `followed` events.
    feed: Option<(Viewer, G::View, Vec<G::Event>)>,
    followed: usize,
    /// The log's last line.
    said: Option<Phrase>,
    seating: Seating,
    question: Option<Question<G::Choice>>,
    outcome: Option<Outcome>,
    picks: Vec<G::Choice>,
    /// The rest of a whole play, which the host takes a question at a time.
    unsent: VecDeque<G::Choice>,
    /// The step that was last answered, and how, in case the host asks it again under a new number.
    answered: Option<(usize, G::Choice)>,
    /// `Some(None)` while it is being thought about.
    hint: Option<Option<Counsel<G::Choice>>>,
    pages_read: HashSet<String>,
    rewinds: u32,
    /// What the phone's presses must name.
    ask: String,
    changes: u64,
    edition: Option<Edition>,
    laying_out: Option<Task<TableScreen>>,
}

impl<G: Handheld> HeldHand<G> {
    pub fn new(visitor: Visitor, seat: Seat, client: Client<G>) -> HeldHand<G> {
        let (feed, followed, said, seating, question, outcome, picks, unsent, answered, hint) = Default::default();
        let (pages_read, rewinds, ask, changes, edition, laying_out) = Default::default();
        HeldHand {
            visitor,
            seat,
            client,
            feed,
            followed,
            said,
            seating,
            question,
            outcome,
            picks,
            unsent,
            answered,
            hint,
            pages_read,
            rewinds,
            ask,
            changes,
            edition,
            laying_out,
        }
    }

    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.laying_out)
    }

    /// Reads the news, and goes as far through it as the big screen has.
    pub fn follow(&mut self, shown: usize) {
        self.client.news().into_iter().for_each(|news| self.read(news));
        let Some((_, view, events)) = &mut self.feed else { return };
        for event in events.iter().take(shown).skip(self.followed) {
            self.said = G::narrate(view, event, self.seating.open_table).map(|line| line.text).or(self.said.take());
            G::follow(view, event).expect("the host sends only events that fit");
            (self.followed, self.changes) = (self.followed + 1, self.changes + 1);
        }
    }

    fn read(&mut self, news: News<G>) {
        self.changes += 1;
        match news {
            News::Began { viewer, view, events } => (self.feed, self.followed) = (Some((viewer, view, events)), 0),
            News::Happened { viewer, events: more } => {
                self.answered = None;
                if let Some((_, _, events)) = self.feed.as_mut().filter(|(own, ..)| *own == viewer) {
                    events.extend(more);
                }
            }
            News::Rewound => (self.rewinds, self.answered, self.said) = (self.rewinds + 1, None, None),
            News::Seated(seating) => self.seating = seating,
            News::Asked(question) => self.take_question(question),
            News::Advised { counsel, .. } => self.hint = Some(Some(counsel)),
            News::Ended(outcome) => (self.question, self.outcome) = (None, Some(outcome)),
            _ => {}
        }
    }

    fn take_question(&mut self, question: Question<G::Choice>) {
        let is_same = |last: &Question<G::Choice>| (last.step, &last.choices) == (question.step, &question.choices);
        if !self.question.as_ref().is_some_and(is_same) {
            self.picks.clear();
        }
        let again = self.answered.take().filter(|&(step, _)| step == question.step).map(|(_, choice)| choice);
        let next = again.or_else(|| self.unsent.pop_front()).filter(|choice| question.choices.contains(choice));
        (self.question, self.hint) = (Some(question), None);
        match next {
            Some(choice) => self.answer(choice),
            None => self.unsent.clear(),
        }
    }

    fn answer(&mut self, choice: G::Choice) {
        let Some(question) = self.question.take() else { return };
        self.client.send(Request::Answer { question: question.number, choice });
        self.pages_read.extend(question.coaching.pages);
        (self.answered, self.picks, self.hint) = (Some((question.step, choice)), Vec::new(), None);
    }

    /// The question, if it is this seat's and the big screen has caught up with it.
    fn turn(&self) -> Option<(&Question<G::Choice>, &G::View)> {
        let (_, view, _) = self.feed.as_ref().filter(|(.., events)| self.followed == events.len())?;
        self.question.as_ref().filter(|question| !question.choices.is_empty()).map(|question| (question, view))
    }

    fn narrowed(&self) -> Narrowed<G::Choice> {
        let Some((question, view)) = self.turn() else { return Narrowed::Open(Vec::new()) };
        match (question.coaching.only, &self.picks[..]) {
            // A coach directs a play question by question.
            (Some(only), []) => Narrowed::Open(vec![only]),
            (Some(only), _) => Narrowed::Whole(vec![only]),
            (None, []) => Narrowed::Open(question.choices.clone()),
            (None, picks) => G::narrow(view, &question.choices, picks),
        }
    }

    /// Returns whether that made a choice. A press that was meant for another page does nothing.
    pub fn press(&mut self, ask: &str, key: &str) -> bool {
        let (Some((question, _)), Narrowed::Open(open)) = (self.turn().filter(|_| ask == self.ask), self.narrowed())
        else {
            return false;
        };
        match (key, key.parse().ok().and_then(|index: usize| open.get(index))) {
            (HINT, _) if self.hint.is_none() => {
                self.client.send(Request::Hint { question: question.number });
                (self.hint, self.changes) = (Some(None), self.changes + 1);
                return false;
            }
            (BACK, _) if !self.picks.is_empty() => drop(self.picks.pop()),
            (_, Some(&choice)) => self.picks.push(choice),
            _ => return false,
        }
        (self.ask, self.changes) = (String::new(), self.changes + 1);
        let Narrowed::Whole(answers) = self.narrowed() else { return false };
        self.unsent = answers.into();
        self.unsent.pop_front().inspect(|&choice| self.answer(choice)).is_some()
    }

    /// Lays the page out in the background, since a preview can take longer than a frame.
    pub fn show(&mut self, door: &mut PhoneDoor, game: u32, is_paused: bool, clock: Option<(Seat, u16)>) {
        let Some((line, language)) = door.line_of(self.visitor).zip(door.language_of(self.visitor)) else { return };
        let edition = Some(Edition { changes: self.changes, line, language, is_paused });
        if let Some(screen) =
            tasks::finished(&mut self.laying_out).filter(|_| self.edition.is_some_and(|laid| laid.line == line))
        {
            door.show_hand(self.visitor, screen);
        }
        door.show_clock(self.visitor, clock.filter(|&(seat, _)| seat == self.seat).map(|(_, left)| left));
        // Between an answer and the host's next word there is nothing new to say.
        if self.edition == edition || self.laying_out.is_some() || self.answered.is_some() {
            return;
        }
        let (Some((_, view, events)), Narrowed::Open(open)) = (&self.feed, self.narrowed()) else { return };
        let turn = self.turn().map(|(question, _)| question);
        // It is the same after a restart, so that a press that was lost with the game still counts.
        let ask =
            turn.map_or_else(String::new, |turn| format!("{game}.{}.{}.{:?}", self.rewinds, turn.step, self.picks));
        let coaching = turn.into_iter().flat_map(|turn| {
            turn.coaching.pages.iter().filter(|&page| !self.pages_read.contains(page)).chain(&turn.coaching.task)
        });
        let sight = Sight::<G> {
            ask: ask.clone(),
            language,
            seat: self.seat,
            seating: self.seating.clone(),
            view: view.clone(),
            past: events[..self.followed].to_vec(),
            said: self.said.clone(),
            coaching: coaching.cloned().collect(),
            open,
            picks: self.picks.clone(),
            hint: self.hint.clone(),
            outcome: self.outcome.clone().filter(|_| self.followed == events.len()),
            is_paused,
        };
        (self.ask, self.edition, self.laying_out) = (ask, edition, tasks::start(move || sight.lay_out()));
    }
}

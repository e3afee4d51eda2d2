//! Following an attempt through the player's feed, and holding the playback where the mission has something to say.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;
use host::Request;
use missions::{Mission, Origin, PRIZES, Standings, Stars};
use tabletop::{Sink, Viewer};

use super::goals::{Goals, Verdict};
use crate::{
    frame::Pause,
    settings::{Change, Earned, FileTrouble, Today},
    table::{asking::Asking, coach::Coach, link::HostLink, playback::Playback, staged::Staged},
};

#[derive(Resource)]
pub struct Attempt<G: Staged> {
    pub mission: Arc<Mission<G>>,
    /// A puzzle's plan, once it has been set rolling. From then on the player is asked nothing.
    plan: Option<VecDeque<G::Choice>>,
    /// How that plan will end.
    foregone: Option<Stars>,
    noted: bool,
    /// The player's view and the tally after this many events, which may be well ahead of the picture.
    ahead: (usize, G::View, G::Tally),
    /// Each with the number of events that come before it.
    asides: Vec<(usize, String)>,
    end: Option<(usize, Standings)>,
    /// The number of events that the goals were last worked out for.
    shown: usize,
}

pub fn begin<G: Staged>(world: &mut World, mission: Arc<Mission<G>>) {
    let view = world.resource::<Playback<G>>().feed_of(Viewer::Seat(mission.you())).0.clone();
    let (origin, tally) = (mission.origin(), mission.tally([]));
    world.insert_resource(Goals {
        origin,
        title: mission.title(),
        story: mission.story(),
        outlook: G::outlook(&mission),
        standings: mission.standings(&view, &tally),
        is_puzzle: mission.puzzle().is_some(),
        tip: mission.tip(),
        verdict: None,
        prizes: Vec::new(),
    });
    world.resource_mut::<Coach>().is_plain = !mission.is_translated();
    world.insert_resource(Attempt {
        mission,
        plan: None,
        foregone: None,
        noted: false,
        ahead: (0, view, tally),
        asides: Vec::new(),
        end: None,
        shown: 0,
    });
}

impl<G: Staged> Attempt<G> {
    pub fn roll(&mut self, plan: impl IntoIterator<Item = G::Choice>, works: bool) {
        (self.plan, self.foregone) = (Some(plan.into_iter().collect()), Some([works, false, false]));
    }

    /// Whether the player is to answer a question that comes after this many events.
    pub(in crate::table) fn asks(&self, events: usize) -> bool {
        self.plan.is_none() && self.end.as_ref().is_none_or(|&(end, _)| events < end)
    }

    fn read_ahead(&mut self, events: &[G::Event]) {
        let (mission, (read, view, tally)) = (&self.mission, &mut self.ahead);
        if self.end.is_some() || *read == events.len() {
            return;
        }
        let mut epilogue = None;
        for (index, event) in events.iter().enumerate().skip(*read) {
            // The card that loses the goal is played out to its end.
            if G::mark(event).is_some() && epilogue.is_none() && mission.standings(view, tally).is_lost() {
                break;
            }
            self.asides.extend(mission.asides(view, event).map(|page| (index, page.to_owned())));
            epilogue = epilogue.or(G::is_epilogue(mission, event).then_some(index));
            G::follow(view, event).expect("the host sends only events that fit");
            tally.emit(event.clone());
            *read = index + 1;
        }
        let standings = mission.standings(view, tally);
        self.end = standings.verdict().map(|_| (epilogue.unwrap_or(*read), standings));
    }
}

pub fn follow<G: Staged>(
    (mut attempt, mut playback): (ResMut<Attempt<G>>, ResMut<Playback<G>>),
    (mut goals, mut coach): (ResMut<Goals>, ResMut<Coach>),
) {
    let (you, shown) = (Viewer::Seat(attempt.mission.you()), playback.shown());
    attempt.read_ahead(playback.feed_of(you).1);
    let aside = attempt.asides.iter().find(|(_, page)| !coach.pages_read.contains(page));
    playback.limit = aside.map(|(at, _)| *at).or(attempt.end.as_ref().map(|(at, _)| *at)).unwrap_or(usize::MAX);
    let held = playback.running.is_none() && shown >= playback.limit;
    coach.aside = aside.filter(|_| held).map(|(_, page)| page.clone());
    if let Some((_, standings)) = attempt.end.as_ref().filter(|_| held && aside.is_none() && goals.verdict.is_none()) {
        goals.standings = standings.clone();
        goals.verdict = standings.verdict().map(|stars| Verdict { stars, seconds: 0.0 });
    } else if std::mem::replace(&mut attempt.shown, shown) != shown && goals.verdict.is_none() {
        let tally = attempt.mission.tally(&playback.feed_of(you).1[..shown]);
        goals.standings = attempt.mission.standings(playback.view_of(you), &tally);
    }
}

/// As soon as it is decided, so that leaving before the playback has shown it neither loses a star nor hides a failure.
pub fn note_stars<G: Staged>(
    (mut attempt, mut goals): (ResMut<Attempt<G>>, ResMut<Goals>),
    (mut earned, today): (ResMut<Earned>, Res<Today>),
    mut troubles: MessageWriter<FileTrouble>,
) {
    let decided = attempt.foregone.or(attempt.end.as_ref().and_then(|(_, standings)| standings.verdict()));
    let Some(stars) = decided.filter(|_| goals.origin != Origin::File && !std::mem::replace(&mut attempt.noted, true))
    else {
        return;
    };
    let locked: Vec<_> = PRIZES.into_iter().filter(|&prize| !earned.has(prize)).collect();
    troubles.write_batch(earned.make(Change::Attempt(goals.origin, stars, today.date())));
    goals.prizes = locked.into_iter().filter(|&prize| earned.has(prize)).collect();
}

/// The host says how each card is aimed.
pub fn play_plan<G: Staged>(
    (mut attempt, mut asking): (ResMut<Attempt<G>>, ResMut<Asking<G>>),
    (link, playback, pause): (Res<HostLink<G>>, Res<Playback<G>>, Res<State<Pause>>),
) {
    let Some(plan) = attempt.plan.as_mut().filter(|_| playback.is_caught_up() && *pause == Pause::Running) else {
        return;
    };
    if let Some(question) = asking.question.take_if(|question| !question.choices.is_empty()) {
        let choice = question.coaching.only.or_else(|| plan.pop_front()).expect("a plan has a card for each gap");
        link.client.send(Request::Answer { question: question.number, choice });
    }
}

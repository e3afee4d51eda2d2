//! What the scene is to show this frame. The table's playback fills it in, and so does the brawl behind the title.

use bevy::prelude::*;
use colt_rules::{Bandit, Bandits, Colt, Decks, Event, Loot, RoundName, Setup, Space, Stage, Table, Turn};
use tabletop::{Game, GameName, Viewer};

use crate::{
    colt::{
        act::{Act, Role},
        who::Who,
    },
    frame::{Pace, Screen},
    settings::Settings,
    table::{Call, Shown},
    timeline::{Beat, Cue},
};

/// The train is on the screen. Its entities die when this is left, as it is between any two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OnTrain;

impl ComputedStates for OnTrain {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<OnTrain> {
        matches!(screen, Screen::Title | Screen::Table(GameName::Colt)).then_some(OnTrain)
    }
}

/// The systems that fill in [`Showing`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShowingSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    #[default]
    Ground,
    Bridge,
    Tunnel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    pub terrain: Terrain,
    pub canyon: bool,
    /// From 0 in the morning to 1 at dusk.
    pub hour: f32,
    /// The train is pulling into the station, or stands there.
    pub arrived: bool,
    /// The bandits have got off.
    pub alighted: bool,
    /// Gangs have yet to say where they start.
    pub boarding: bool,
    /// The pile is playing out, so the camera stays where it is between beats.
    pub resolving: bool,
    pub winners: Bandits,
}

#[derive(Resource)]
pub struct Showing {
    pub table: Table,
    /// Once the current beat is over.
    pub coming: Table,
    pub setting: Setting,
    /// The camera holds the whole train.
    pub wide: bool,
    /// Whoever is aiming a card, and then those whom they could hit.
    pub choosing_among: Vec<Who>,
    /// The camera holds this, and not the whole train, for a choice that is made within it.
    pub choosing_in: Option<Rect>,
    /// Nothing eases into place this frame: the picture has jumped.
    pub cut: bool,
    /// Reduced motion.
    pub still: bool,
    /// The camera cuts from shot to shot and holds each steady, and no car sways or dims, so that frames differ little.
    pub tripod: bool,
    /// Seconds of the beat to a second.
    pub rate: f32,
    /// The current beat's, in the order that they begin.
    pub(super) cues: Vec<Cue<Act>>,
    pub(super) time: f32,
    pub(super) seconds: f32,
    fresh: usize,
    entering: bool,
}

impl Default for Showing {
    fn default() -> Showing {
        let table = Colt::deal(&Setup::usual(4), Colt::content(), 0).expect("four can play").view(Viewer::Table).table;
        Showing::of(table)
    }
}

impl Showing {
    fn of(table: Table) -> Showing {
        Showing {
            table,
            coming: table,
            setting: default(),
            wide: true,
            choosing_among: Vec::new(),
            choosing_in: None,
            cut: false,
            still: false,
            tripod: false,
            rate: 1.0,
            cues: Vec::new(),
            time: 0.0,
            seconds: 0.0,
            fresh: 0,
            entering: false,
        }
    }

    /// So far into this beat. The last `fresh` cues to have begun did so this frame.
    pub fn play(&mut self, beat: &Beat<Act>, time: f32, fresh: usize) {
        self.cues.clone_from(&beat.cues);
        (self.time, self.seconds, self.fresh) = (time, beat.seconds, fresh);
    }

    /// The cues that are running, each with its progress.
    pub fn acts(&self) -> impl Iterator<Item = (&Act, f32)> {
        self.begun().iter().filter_map(|cue| Some((&cue.act, cue.progress(self.time)?)))
    }

    pub(super) fn begun(&self) -> &[Cue<Act>] {
        &self.cues[..self.cues.partition_point(|cue| cue.at <= self.time)]
    }

    pub(super) fn fresh_cues(&self) -> &[Cue<Act>] {
        &self.begun()[self.begun().len() - self.fresh..]
    }

    /// What a figure is in the scene now playing, or in the choice now open.
    pub fn role(&self, who: Who) -> Option<Role> {
        let cast = self.acts().filter_map(|(act, _)| match *act {
            Act::Cast(member, role) if member == who => Some(role),
            _ => None,
        });
        let choosing = self.choosing_among.iter().position(|&member| member == who);
        cast.last().or(choosing.map(|place| if place == 0 { Role::Actor } else { Role::Target }))
    }

    /// What lies there now. The picture is ahead of the count by whatever this beat has lifted or dropped.
    pub fn floor(&self, space: Space) -> Loot {
        let mut loot = self.table.board.floor(space);
        for cue in self.begun() {
            match cue.act {
                Act::Lift(token, from) if from == space => *loot.count_mut(token) = loot.count(token).saturating_sub(1),
                Act::Drop(token, on) if on == space => *loot.count_mut(token) += 1,
                _ => {}
            }
        }
        loot
    }

    pub(super) fn wounds(&self, bandit: Bandit) -> u8 {
        let fresh = self.begun().iter().filter(|cue| matches!(cue.act, Act::Wound(hit) if hit == bandit));
        self.table.board.rider(bandit).wounds + fresh.count() as u8
    }

    /// Moves a value toward where it belongs, at this rate of decay, or at once if the picture has jumped.
    pub(super) fn ease<T: StableInterpolate>(&self, value: &mut T, target: T, decay: f32, time: &Time) {
        if self.cut {
            *value = target;
        } else {
            value.smooth_nudge(&target, decay, self.elapsed(time));
        }
    }

    /// This frame's seconds for whatever settles after a beat: it keeps up with a fast playback, and outlasts a pause.
    pub(super) fn elapsed(&self, time: &Time) -> f32 {
        time.delta_secs() * self.rate.max(1.0)
    }
}

pub fn cut(mut showing: ResMut<Showing>) {
    showing.entering = true;
}

pub fn clear(mut showing: ResMut<Showing>, settings: Res<Settings>) {
    let (cut, cues) = (showing.entering, std::mem::take(&mut showing.cues));
    *showing = Showing { cut, still: settings.reduced_motion, cues, ..Showing::of(showing.table) };
    showing.cues.clear();
}

pub fn follow_playback(mut showing: ResMut<Showing>, shown: Shown<Colt>, pace: Res<Pace>, mut cuts: Local<u32>) {
    let (view, coming) = (shown.table_view(), shown.coming_view());
    let round = coming.round_card().map(|card| card.name);
    let is_over = |stage| matches!(stage, Stage::Counting | Stage::Over);
    let arrived = is_over(coming.stage);
    let crowned = view.stage == Stage::Over || shown.begun().any(|cue| matches!(cue.act, Act::Crown));
    let winners = coming.standings().into_iter().filter(|standing| standing.winner && crowned);
    showing.setting = Setting {
        terrain: match (coming.turn(), round) {
            (Some(Turn::Tunnel), _) => Terrain::Tunnel,
            (_, Some(RoundName::Bridge)) if !arrived => Terrain::Bridge,
            _ => Terrain::Ground,
        },
        canyon: !arrived && matches!(round, Some(RoundName::Bridge | RoundName::Tunnel | RoundName::Braking)),
        hour: coming.rounds.len().saturating_sub(1) as f32 / coming.total_rounds.saturating_sub(1).max(1) as f32,
        arrived,
        alighted: is_over(view.stage),
        boarding: view.table.options.decks == Decks::Gangs
            && coming.stage == Stage::Boarding
            && !shown.past().iter().any(|event| matches!(event, Event::Deed(_))),
        resolving: coming.stage == Stage::Resolving,
        winners: winners.flat_map(|standing| view.table.crew(standing.seat).iter()).collect(),
    };
    (showing.table, showing.coming, showing.rate) = (view.table, coming.table, pace.playback);
    showing.cut |= std::mem::replace(&mut *cuts, shown.cuts()) != shown.cuts();
    if let Some((beat, time)) = shown.beat() {
        showing.play(beat, time, shown.fresh_cues().count());
    }
    let framed = showing.begun().iter().any(|cue| matches!(cue.act, Act::Frame(_)));
    let deciding = *shown.call != Call::Nobody || shown.attention.looking;
    showing.wide = showing.still || deciding || !(showing.setting.resolving || framed);
}

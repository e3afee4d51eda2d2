//! Behind the title, four bandits really play: at random, in silence, and with only the blows that land shown.

use bevy::prelude::*;
use colt_rules::{Action, Bandit, Choice, Colt, Deed, Event, Setup, View};
use rand::seq::IndexedRandom;
use tabletop::{Game, Viewer, dice};

use super::{
    act::Act,
    resolution, round_events,
    scene::{Setting, Showing, ShowingSet},
};
use crate::{frame::Screen, timeline::Beat};

const CAST: [Bandit; 4] = [Bandit::Ghost, Bandit::Belle, Bandit::Django, Bandit::Cheyenne];
const FIRST_SEED: u64 = 7;
/// Late afternoon.
const HOUR: f32 = 0.72;
/// Seconds between one scene and the next.
const BREATH: f32 = 0.5;

#[derive(Resource)]
struct Brawl {
    seed: u64,
    view: View,
    /// Those still to come.
    events: Vec<Event>,
    /// With the view that it ends on, and how far into it the picture is.
    beat: Option<(Beat<Act>, View, f32)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.insert_resource(Brawl::deal(FIRST_SEED)))
        .add_systems(OnExit(Screen::Title), |mut commands: Commands| commands.remove_resource::<Brawl>())
        .add_systems(Update, play_on.in_set(ShowingSet).run_if(in_state(Screen::Title)));
}

fn follow(view: &mut View, events: &[Event]) {
    for event in events {
        Colt::follow(view, &Colt::witness(view, event)).expect("the rules' own events fit");
    }
}

impl Brawl {
    /// A whole game, from its second round on, when everyone has spread along the train.
    fn deal(seed: u64) -> Brawl {
        let setup = Setup { bandits: CAST.map(|bandit| [Some(bandit), None]).into(), ..Setup::usual(CAST.len()) };
        let mut game = Colt::deal(&setup, Colt::content(), seed).expect("four players can play");
        let (mut view, mut events, mut choices, mut dice) =
            (game.view(Viewer::Table), Vec::new(), Vec::new(), dice(seed, 0));
        game.begin(&mut events);
        while game.asked().is_some() {
            choices.clear();
            game.choices(&mut choices);
            let liking = |choice: &Choice| match choice {
                Choice::Play(card) if matches!(card.action(), Action::Fire | Action::Punch) => 4,
                _ => 1,
            };
            let &choice = choices.choose_weighted(&mut dice, liking).expect("whoever is asked has a choice");
            game.choose(choice, &mut events).expect("it was offered");
        }
        events.truncate(events.iter().position(|event| *event == Event::Arrived).unwrap_or(events.len()));
        let rounds = (0..events.len()).filter(|&index| matches!(events[index], Event::RoundBegan { .. }));
        let later = events.split_off(rounds.clone().nth(1).unwrap_or(0));
        follow(&mut view, &events);
        Brawl { seed, view, events: later, beat: None }
    }

    fn next_beat(&mut self) -> Option<(Beat<Act>, View, f32)> {
        let is_worth_seeing = |event: &Event| match event {
            Event::Deed(Deed::Missed { .. } | Deed::Power(Bandit::Doc)) => false,
            other => matches!(other, Event::Deed(_) | Event::Struck(_)),
        };
        let dull = self.events.iter().position(is_worth_seeing)?;
        follow(&mut self.view, self.events.drain(..dull).as_slice());
        let beat = round_events::film::direct(&self.view, &self.events);
        let beat = beat.or_else(|| resolution::film::direct(&self.view, &self.events))?;
        let mut coming = self.view.clone();
        follow(&mut coming, self.events.drain(..beat.events).as_slice());
        Some((beat, coming, -BREATH))
    }
}

fn play_on(mut brawl: ResMut<Brawl>, mut showing: ResMut<Showing>, time: Res<Time>) {
    let brawl = &mut *brawl;
    if let Some((_, coming, _)) = brawl.beat.take_if(|(beat, _, time)| *time >= beat.seconds || showing.still) {
        brawl.view = coming;
    }
    if brawl.beat.is_none() && !showing.still {
        brawl.beat = brawl.next_beat();
        if brawl.beat.is_none() {
            (*brawl, showing.cut) = (Brawl::deal(brawl.seed + 1), true);
        }
    }
    (showing.table, showing.coming) = (brawl.view.table, brawl.view.table);
    showing.setting = Setting { hour: HOUR, ..default() };
    if let Some((beat, coming, now)) = &mut brawl.beat {
        let before = std::mem::replace(now, *now + time.delta_secs());
        showing.coming = coming.table;
        showing.play(beat, *now, beat.cues.iter().filter(|cue| before < cue.at && cue.at <= *now).count());
    }
}

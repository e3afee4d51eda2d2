//! A whole game as the director stages it, with no screen.

use colt_express::{colt::act::Act, table::Staged, timeline::Beat};
use colt_rules::{Colt, Event};
use tabletop::{Game, Record, Viewer};

pub struct Scene {
    /// How many events come before it.
    pub from: usize,
    pub events: Vec<Event>,
    pub beat: Beat<Act>,
}

impl Scene {
    /// A card's action or a round's event, in which somebody does something.
    pub fn is_action(&self) -> bool {
        let acts = |event: &Event| matches!(event, Event::Deed(_));
        self.events.iter().any(acts) && self.peak().is_some()
    }

    /// The second that tells it best.
    pub fn peak(&self) -> Option<f32> {
        self.beat.cues.iter().find(|cue| matches!(cue.act, Act::Peak)).map(|cue| cue.at)
    }
}

pub fn scenes(record: &Record<Colt>) -> Vec<Scene> {
    let dealt = Colt::deal(record.setup(), record.content(), record.seed()).unwrap().view(Viewer::Table);
    let mut view = dealt.clone();
    let witness = |event| {
        let seen = Colt::witness(&view, event);
        Colt::follow(&mut view, &seen).unwrap();
        seen
    };
    let events: Vec<_> = record.events().map(witness).collect();
    let (mut view, mut scenes, mut from) = (dealt, Vec::new(), 0);
    while from < events.len() {
        let beat = Colt::direct(&view, &events[from..]);
        let events = events[from..from + beat.events].to_vec();
        events.iter().for_each(|event| Colt::follow(&mut view, event).unwrap());
        let next = from + events.len();
        scenes.push(Scene { from: std::mem::replace(&mut from, next), events, beat });
    }
    scenes
}

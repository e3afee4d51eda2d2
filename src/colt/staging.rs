//! Which part of the game stages an event.

use colt_rules::{Colt, Event, Stage, View};
use host::Guide;
use missions::Mission;
use wording::{Phrase, t};

use super::{
    act::{Act, Film},
    finale, lessons, planning, resolution, round_events,
};
use crate::{table::Staged, timeline::Beat};

impl Staged for Colt {
    type Act = Act;

    const MAKES_GIFS: bool = true;
    const INTRODUCTION: Guide<Colt> = lessons::introduction;

    fn direct(view: &View, events: &[Event]) -> Beat<Act> {
        let parts =
            [planning::film::direct, resolution::film::direct, round_events::film::direct, finale::film::direct];
        // A question has nothing to show.
        parts.into_iter().find_map(|direct| direct(view, events)).unwrap_or_else(|| Beat::new(1, Film::default()))
    }

    fn outlook(mission: &Mission<Colt>) -> Option<Phrase> {
        Some(t!("rounds-ahead", rounds = Phrase::list(mission.rounds().iter().map(|card| t!(card.name.name())), " · ")))
    }

    fn is_epilogue(mission: &Mission<Colt>, event: &Event) -> bool {
        *event == Event::Arrived && !mission.is_about_money()
    }

    fn music(view: &View) -> &'static str {
        match view.stage {
            Stage::Resolving => "resolution",
            Stage::Counting | Stage::Over => "finale",
            Stage::Boarding | Stage::Dealing | Stage::Planning(_) | Stage::Keeping => "planning",
        }
    }
}

//! What the pile so far may lead to, worked out in the background from the view on screen and nothing else.

use bevy::{
    prelude::{ResMut, Resource},
    tasks::Task,
};
use colt_rules::{Action, Card, Colt, Forecast, Prospect};

use super::{
    draft::Occasion,
    likely::{self, Likely},
};
use crate::{frame::tasks, table::Shown};

#[derive(Resource, Default)]
pub struct Preview {
    occasion: Option<Occasion>,
    working: Option<Task<(Forecast, Vec<Likely>)>>,
    ready: Option<(Forecast, Vec<Likely>)>,
}

impl Preview {
    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.working)
    }

    pub(super) fn prospect(&self, card: Card) -> Option<Prospect> {
        prospect(&self.ready.as_ref()?.0, card)
    }

    pub(super) fn places(&self) -> &[Likely] {
        self.ready.as_ref().map_or(&[], |(_, places)| places)
    }
}

/// Whether a card that can miss will find anything.
pub fn prospect(forecast: &Forecast, card: Card) -> Option<Prospect> {
    matches!(card.action(), Action::Fire | Action::Rob | Action::Punch).then(|| forecast.card(card))
}

pub fn follow_question(mut preview: ResMut<Preview>, shown: Shown<Colt>) {
    if let Some(ready) = tasks::finished(&mut preview.working) {
        preview.ready = Some(ready);
    }
    let occasion = Occasion::now(&shown);
    if preview.occasion == occasion {
        return;
    }
    let planner =
        shown.pondering().filter(|_| shown.view().turn().is_some() && !shown.seats.by_memory() && !shown.is_puzzle());
    let working = planner.and_then(|seat| {
        let view = shown.view().clone();
        tasks::start(move || {
            let forecast = Forecast::new(&view, seat);
            let places = likely::places(&view, seat, &forecast);
            (forecast, places)
        })
    });
    *preview = Preview { occasion, working, ready: None };
}

pub fn forget(mut preview: ResMut<Preview>) {
    *preview = Preview::default();
}

//! The Colt Express table: the scene, the film that moves it, and the overlay.

pub mod film;
mod hud;
mod lessons;
mod rulebook;
pub mod scene;
mod words;

use bevy::prelude::App;
use bevy_egui::egui::Color32;
use colt_rules::{Bandit, Choice, Colt, Crew, Event, Question, Stage, Turn, View};
use tabletop::Seat;

pub use hud::Pending;
pub use lessons::{gang_introduction, tutorial};
pub use words::{money, power};

use crate::{
    t,
    table::{self, Beat, Character, Line, Mark, Page, Privacy, Tabled},
    text::Phrase,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((table::game_plugin::<Colt>, scene::plugin, hud::plugin));
}

pub fn colour(bandit: Bandit) -> Color32 {
    match bandit {
        Bandit::Ghost => Color32::from_rgb(0xf2, 0xf0, 0xea),
        Bandit::Doc => Color32::from_rgb(0x3a, 0x7b, 0xd0),
        Bandit::Belle => Color32::from_rgb(0xa0, 0x52, 0xb8),
        Bandit::Tuco => Color32::from_rgb(0xd2, 0x43, 0x2e),
        Bandit::Django => Color32::from_rgb(0x45, 0x47, 0x54),
        Bandit::Cheyenne => Color32::from_rgb(0x3f, 0xa0, 0x55),
    }
}

pub fn portrait(bandit: Bandit) -> String {
    format!("portraits/{}", bandit.name())
}

pub fn bandit_character(bandit: Bandit) -> Character {
    crew_character(Crew { lead: bandit, partner: None })
}

fn crew_character(crew: Crew) -> Character {
    Character { ids: crew.iter().map(Bandit::name).collect(), portrait: portrait(crew.lead), colour: colour(crew.lead) }
}

impl Tabled for Colt {
    type Act = film::Act;

    fn direct(view: &View, events: &[Event]) -> Beat<film::Act> {
        film::direct(view, events)
    }

    fn narrate(view: &View, event: &Event, open_table: bool) -> Option<Line> {
        words::narrate(view, *event, open_table)
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::RoundBegan { .. } | Event::Arrived => Some(Mark::Round),
            Event::Revealed { .. } | Event::Struck(_) => Some(Mark::Show),
            Event::Played { .. } | Event::Drew { .. } => Some(Mark::Play),
            _ => None,
        }
    }

    fn privacy(view: &View) -> Privacy {
        let Some(ask) = view.ask else { return Privacy::Public };
        let has_hidden = view.pile[view.revealed..].iter().any(|card| card.seat == ask.seat && card.face.is_down());
        let may_hide = view.stage == Stage::Planning(0) && view.table.has_power(ask.seat, Bandit::Ghost);
        match ask.question {
            Question::Resolve => Privacy::Public,
            Question::Place => Privacy::Secret,
            Question::Plan { .. } if may_hide || view.turn() == Some(Turn::Tunnel) => Privacy::Secret,
            // What is still in the hand would show what has left it.
            _ if has_hidden => Privacy::Secret,
            _ => Privacy::Hand,
        }
    }

    fn character(view: &View, seat: Seat) -> Character {
        crew_character(view.table.crew(seat))
    }

    fn progress(view: &View) -> Phrase {
        t!("round-of", round = view.rounds.len().max(1), rounds = view.total_rounds)
    }

    fn describe(view: &View, choice: Choice) -> Phrase {
        words::describe(view, choice)
    }

    fn music(view: &View) -> &'static str {
        match view.stage {
            Stage::Resolving => "resolution",
            Stage::Counting | Stage::Over => "finale",
            _ => "planning",
        }
    }

    fn rulebook() -> Vec<Page> {
        rulebook::pages()
    }
}

//! Which scene an event gets.

use bevy::math::Vec2;
use colt_rules::{Deed, Event, Holder, RoundEvent, View};

use super::{loot_scenes, train_scenes};
use crate::{
    colt::{
        act::{Act, Banner, Film, Role},
        acting::{Clip, library},
        film::{
            Director,
            effects::{burst, over_head},
            featuring, finish, framing, marshal, perform_for,
            travel::travel,
        },
        layout::{HEAD, ROOF},
        who::Who,
    },
    timeline::Beat,
};

/// Long enough to read what the event does.
const BANNER: f32 = 2.3;

/// `None` if the first event is not a round's.
pub fn direct(view: &View, events: &[Event]) -> Option<Beat<Act>> {
    let Event::Struck(event) = events[0] else { return None };
    let deeds: Vec<_> =
        events[1..].iter().map_while(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None }).collect();
    let director = &mut Director::new(view, &events[..=deeds.len()]);
    let scene = match event {
        RoundEvent::AngryMarshal | RoundEvent::MarshalsRevenge => {
            rage(director).then(director.stage_all(&deeds, marshals_deed))
        }
        RoundEvent::TakeItAll => director.stage_all(&deeds, marshals_deed),
        RoundEvent::SwivelArm => train_scenes::swivel_arm(director, &deeds),
        RoundEvent::Braking => train_scenes::braking(director, &deeds),
        RoundEvent::PassengersRebellion => train_scenes::rebellion(director, &deeds),
        RoundEvent::Pickpocketing => loot_scenes::pickpocketing(director, &deeds),
        RoundEvent::HostageTaking => loot_scenes::hostage_taking(director, &deeds),
    };
    // The camera sets off with the bell, so that it is there when the scene begins.
    let first_frame = scene.cues().iter().find(|cue| matches!(cue.act, Act::Frame(_))).map(|cue| cue.act.clone());
    let timing = library().timing;
    let film = Film::together([
        Film::act(BANNER, Act::Banner(Banner::Event(event))),
        Film::sound("bell", 0.0).with(Film::tell()),
        first_frame.map(|frame| Film::act(0.0, frame)).unwrap_or_default(),
        Film::sound(event.name(), 0.0).with(scene.at_tempo(timing.event_tempo)).after(timing.camera_lead * 1.5),
    ]);
    Some(finish(deeds.len() + 1, film))
}

fn rage(director: &mut Director) -> Film {
    const SECONDS: f32 = 0.8;
    let feet = director.at(Who::Marshal);
    let scene = Film::together([
        framing([feet, feet.with_y(ROOF)]),
        perform_for(Who::Marshal, Clip::Rage, SECONDS),
        over_head(SECONDS, "fx/anger", feet, 1.0),
        burst("fx/smoke", feet + HEAD, 2, 50.0, 0.3).after(0.2).aside(),
        director.onlookers(&[Who::Marshal], feet + Vec2::Y * 60.0, SECONDS / 2.0, Clip::Startle),
    ]);
    featuring(scene, [(Who::Marshal, Role::Actor)])
}

fn marshals_deed(director: &mut Director, deed: Deed) -> Film {
    match deed {
        Deed::Moved { bandit, to, way } => travel(director, bandit, to, way),
        Deed::MarshalMoved { to } => marshal::patrol(director, to),
        Deed::Caught { bandits } => marshal::catch(director, bandits),
        Deed::Wounded { bandits, .. } => marshal::fire(director, bandits),
        Deed::Spared { bandits, .. } => marshal::dry_fire(director, bandits),
        Deed::Loot { from: Holder::Bandit(bandit), .. } => loot_scenes::confiscate(director, bandit),
        Deed::Loot { to: Holder::Floor(space), .. } => loot_scenes::deliver(director, space),
        // Only cards lead to these.
        Deed::Loot { .. } | Deed::Shot { .. } | Deed::Punched { .. } | Deed::Power(_) | Deed::Missed { .. } => {
            Film::tell()
        }
    }
}

//! Arrivals, the retreat to the next battlefield, and the three endings.

use bevy::math::Vec2;
use malpaso_rules::{Ending, Placed, Side};

use super::director::{Director, burst, sound, sound_of, throw};
use crate::{
    acting::Clip,
    malpaso::{
        act::{Act, Film},
        cast::{POSTS, Who},
        props,
    },
};

const MARCH: f32 = 1.5;

pub fn arrive(director: &mut Director) -> Film {
    director.enter().with(director.close_ranks(None))
}

/// Somebody runs in to fire the card. A blocker is thrown into its slot instead.
pub fn deploy(director: &mut Director, placed: Placed) -> Film {
    let spec = director.table.content.card(placed.card);
    let slot = POSTS.get(director.table.front().slots.len()).filter(|_| spec.firepower().is_none());
    let Some(&slot) = slot else { return arrive(director).with(sound_of(placed.card.side(), "steps")) };
    let (prop, ground) = (props::of_card(&spec.id).unwrap_or(props::ROCKS), slot + Vec2::Y * 22.0);
    let hurled = throw(0.55, prop, [director.chest(Who::General), ground], 110.0, -std::f32::consts::TAU);
    let lands = throw(0.3, prop, [ground; 2], 0.0, 0.0).with(burst(0.3, props::DUST, ground, Vec2::Y * 16.0, 1.6));
    hurled.then(Film::together([lands, sound_of(Side::Guardians, "land")]))
}

/// The picture follows those who go on, and leaves the rest behind with the scenery.
pub fn march(director: &mut Director) -> Film {
    let going = director.all(|who| matches!(who, Who::Guardian(_) | Who::General));
    let going: Vec<_> = going.into_iter().filter_map(|who| Some((who, director.goal(who, None)?))).collect();
    let runners = going.into_iter().enumerate().map(|(place, (who, goal))| {
        let facing = if who == Who::General { -1.0 } else { 1.0 };
        // Each starts at a different point of the stride.
        let stride = Film::act(MARCH - 0.02 * place as f32, Act::Perform(who, Clip::Run)).after(0.02 * place as f32);
        let run = Film::together([director.face(who, -1.0), stride, director.carry(who, goal, MARCH, 0.0)]);
        run.then(director.face(who, facing))
    });
    Film::together(runners.collect::<Vec<_>>()).with(Film::act(MARCH, Act::March)).with(sound("gallop"))
}

pub fn end(director: &mut Director, ending: Ending) -> Film {
    let scene = match ending {
        Ending::Escaped => director.react(&director.company(Side::Mapache), Clip::Rage).then(march(director)),
        Ending::ArmyArrived => {
            let bandits = director.fighters(Side::Mapache);
            let alarm = director.react(&director.company(Side::Mapache), Clip::Startle).after(0.4);
            let rout: Vec<_> = bandits.into_iter().map(|who| director.flee(who)).collect();
            Film::together([sound("bugle"), director.enter(), alarm, Film::staggered(0.05, rout).after(1.0)])
        }
        Ending::Overrun => {
            let cheers =
                director.fighters(Side::Mapache).into_iter().map(|who| Film::act(1.8, Act::Perform(who, Clip::Cheer)));
            let place = director.goal(Who::General, None).unwrap_or_default();
            let gait = Film::act(1.8, Act::Perform(Who::General, Clip::Walk));
            let stroll = gait.with(director.carry(Who::General, place, 1.8, 0.0));
            let rout: Vec<_> = director.fighters(Side::Guardians).into_iter().map(|who| director.flee(who)).collect();
            Film::together([Film::staggered(0.03, cheers), stroll, Film::staggered(0.12, rout), sound("toll")])
        }
    };
    scene.then(sound("fanfare").with(Film::tell()))
}

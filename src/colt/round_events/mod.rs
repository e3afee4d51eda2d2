//! The eight events that end a round, each a scene on the figures and the wagons.

pub mod film;
mod loot_scenes;
mod train_scenes;

use bevy::prelude::*;

use super::{
    act::Act,
    scene::{Figure, Journey, OnTrain, Passengers, Showing, Temper},
};
use crate::{frame::FrameOrder, timeline::ease};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (rouse_passengers, apply_brakes).in_set(FrameOrder::Direct).run_if(in_state(OnTrain)));
}

/// In a rebellion they rise against the bandits in their wagon, and otherwise they take cover from any trouble.
fn rouse_passengers(showing: Res<Showing>, mut passengers: Query<(&Passengers, &mut Visibility)>) {
    for (folk, mut visibility) in &mut passengers {
        let tempers = showing.acts().filter_map(|(act, _)| match *act {
            Act::Riot(car) if car == folk.car => Some(Temper::Rioting),
            Act::Duck(car) if car == folk.car => Some(Temper::Ducking),
            _ => None,
        });
        let shows = tempers.max().unwrap_or(Temper::AtEase) == folk.temper;
        visibility.set_if_neq(if shows { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// The train slows, and everyone aboard is thrown forward on their feet.
fn apply_brakes(showing: Res<Showing>, mut journey: ResMut<Journey>, mut figures: Query<&mut Figure>) {
    let braking = showing.acts().find_map(|(act, t)| matches!(act, Act::Brake).then_some(t));
    journey.braking = braking.is_some();
    figures.iter_mut().for_each(|mut figure| figure.lurch = braking.map_or(0.0, |t| ease::hold(t, 0.15)));
}

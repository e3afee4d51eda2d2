//! Wagons, their passengers, and the locomotive's works.

use bevy::prelude::*;
use colt_rules::{Car, Colt, Table};

use super::{Cast, Journey, Path, Prop, Set, Terrain, depth, layout};
use crate::{art::Picture, colt::film::Act, table::Play};

const DRIVERS: [Vec2; 2] = [Vec2::new(218.0, 35.0), Vec2::new(292.0, 35.0)];
const CRANK: f32 = 16.0;
const ROD: f32 = 74.0;
const CROSSHEAD: f32 = 44.0;
/// Wheels turn slower than they should: at their true speed the spokes would strobe.
const SLIP: f64 = 0.4;

#[derive(Component)]
pub struct CarBody {
    pub car: Car,
    pub name: &'static str,
}

#[derive(Component)]
pub struct Passengers {
    car: Car,
    ducking: bool,
}

#[derive(Component, Clone, Copy)]
pub enum Works {
    Wheel { radius: f32 },
    SideRod,
    MainRod,
}

pub fn spawn(commands: &mut Commands, table: &Table) {
    let names = ["locomotive"].into_iter().chain(table.wagons().iter().map(|wagon| wagon.name()));
    for (name, car) in names.zip((0..).map(Car::new)) {
        let (left, engine) = (layout::left(car), car == Car::LOCOMOTIVE);
        let picture =
            |ending: &str| Picture::new(format!("train/{name}{ending}")).pivot(0.0, if engine { 240.0 } else { 200.0 });
        commands
            .spawn((Cast, CarBody { car, name }, picture(""), Transform::from_xyz(left, 0.0, depth::TRAIN)))
            .with_children(|body| {
                for (ending, ducking) in [("-folk", false), ("-duck", true)] {
                    body.spawn((Passengers { car, ducking }, picture(ending), Transform::from_xyz(0.0, 0.0, 1.0)));
                }
            });
        for x in if engine { [40.0, 78.0, 140.0, 352.0] } else { [44.0, 82.0, 158.0, 196.0] } {
            commands.spawn((
                Cast,
                Works::Wheel { radius: 17.0 },
                Picture::new("train/wheel"),
                Transform::from_xyz(left + x, 17.0, depth::TRAIN + 2.0),
            ));
        }
    }
    for centre in DRIVERS {
        commands.spawn((
            Cast,
            Works::Wheel { radius: 35.0 },
            Picture::new("train/drive-wheel"),
            Transform::from_translation(centre.extend(depth::TRAIN + 2.0)),
        ));
    }
    commands.spawn((Cast, Works::SideRod, Picture::new("train/side-rod").pivot(8.0, 8.0)));
    commands.spawn((Cast, Works::MainRod, Picture::new("train/main-rod").pivot(8.0, 8.0)));
    commands.spawn((
        Cast,
        Picture::new("train/cylinder").pivot(0.0, 240.0),
        Transform::from_xyz(0.0, 0.0, depth::TRAIN + 5.0),
    ));
}

/// How far a car has risen on its springs. Whoever is aboard rises with it.
pub fn sway(journey: &Journey, x: f32) -> f32 {
    let car = (x / layout::CAR).floor().min(0.0);
    let phase = (journey.distance * 0.017 % std::f64::consts::TAU) as f32 + car * 2.1;
    (phase.sin() + 0.5 * (2.0 * phase + car).sin()) * (journey.speed / 420.0).min(1.0)
}

pub fn run(
    mut commands: Commands,
    (journey, set, time): (Res<Journey>, Res<Set>, Res<Time>),
    mut bodies: Query<&mut Transform, With<CarBody>>,
    mut works: Query<(&Works, &mut Transform), Without<CarBody>>,
    mut next_puff: Local<f32>,
) {
    for mut body in &mut bodies {
        body.translation.y = sway(&journey, body.translation.x + 1.0);
    }
    let turned = |radius: f32| -(journey.distance * SLIP / f64::from(radius) % std::f64::consts::TAU) as f32;
    let pin = DRIVERS[0] + Vec2::from_angle(turned(35.0)) * CRANK;
    for (&part, mut transform) in &mut works {
        match part {
            Works::Wheel { radius } => transform.rotation = Quat::from_rotation_z(turned(radius)),
            Works::SideRod => transform.translation = pin.extend(depth::TRAIN + 3.0),
            Works::MainRod => {
                *transform = Transform::from_translation(pin.extend(depth::TRAIN + 4.0))
                    .with_rotation(Quat::from_rotation_z(((CROSSHEAD - pin.y) / ROD).asin()))
            }
        }
    }
    *next_puff -= time.delta_secs();
    if *next_puff <= 0.0 && !set.still {
        *next_puff = if journey.speed > 50.0 { 0.11 } else { 0.5 };
        let rise = if journey.terrain_at(layout::CHIMNEY.x) == Terrain::Tunnel {
            90.0
        } else {
            rand::random_range(170.0..250.0)
        };
        let drift = Vec2::new(-journey.speed.min(700.0) * 1.7 - 20.0, rise);
        let puff = Prop::new("fx/smoke", layout::CHIMNEY)
            .to(layout::CHIMNEY + drift, Path::Billow)
            .size(0.3, rand::random_range(1.3..2.0))
            .spin(rand::random_range(-1.5..1.5))
            .fading();
        commands.spawn(puff.ambient(2.6, depth::TRAIN - 1.0));
    }
}

pub fn passengers(play: Option<Res<Play<Colt>>>, mut passengers: Query<(&Passengers, &mut Visibility)>) {
    for (folk, mut visibility) in &mut passengers {
        let frightened =
            play.iter().flat_map(|play| play.acts()).any(|(act, _)| matches!(act, Act::Duck(car) if *car == folk.car));
        visibility.set_if_neq(if frightened == folk.ducking { Visibility::Inherited } else { Visibility::Hidden });
    }
}

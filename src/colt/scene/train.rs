//! Wagons, their passengers, and the locomotive's works.

use bevy::prelude::*;
use colt_rules::{Car, Table};
use missions::Prize;

use super::{
    journey::Journey,
    light::{Lamps, Lit},
    props,
    showing::{Showing, Terrain},
};
use crate::{
    art::Picture,
    colt::{
        layout::{self, CHIMNEY, depth},
        prop::{Path, Prop},
    },
};

const DRIVERS: [Vec2; 2] = [Vec2::new(218.0, 35.0), Vec2::new(292.0, 35.0)];
const HEADLAMP: Vec2 = Vec2::new(390.0, 146.0);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Temper {
    AtEase,
    Ducking,
    Rioting,
}

/// A car has a picture of them in each temper, and shows one.
#[derive(Component)]
pub struct Passengers {
    pub car: Car,
    pub temper: Temper,
}

#[derive(Component, Clone, Copy)]
pub enum Works {
    Wheel { radius: f32 },
    SideRod,
    MainRod,
}

pub fn spawn(deal: &mut ChildSpawnerCommands, table: &Table, livery: Option<Prize>) {
    let names = ["locomotive"].into_iter().chain(table.wagons().iter().map(|wagon| wagon.name()));
    let at = |place: Vec2, rank: f32| Transform::from_translation(place.extend(depth::TRAIN + rank));
    for (name, car) in names.zip((0..).map(Car::new)) {
        let (left, engine) = (layout::left(car), car == Car::LOCOMOTIVE);
        let picture =
            |ending: &str| Picture::new(format!("train/{name}{ending}")).pivot(0.0, if engine { 240.0 } else { 200.0 });
        deal.spawn((CarBody { car, name }, Lit(car), picture(""), at(Vec2::X * left, 0.0))).with_children(|body| {
            for (ending, temper) in [("-folk", Temper::AtEase), ("-duck", Temper::Ducking), ("-riot", Temper::Rioting)]
            {
                let folk = picture(ending).trimmed();
                body.spawn((Passengers { car, temper }, Lit(car), folk, Transform::from_xyz(0.0, 0.0, 1.0)));
            }
            if let Some(livery) = livery.filter(|_| engine) {
                let paint = Picture::new(format!("liveries/{}", livery.id)).pivot(0.0, 240.0).trimmed();
                body.spawn((Lit(car), paint, Transform::from_xyz(0.0, 0.0, 0.5)));
            }
            body.spawn((Lamps(car), picture("-lit").glow(), Transform::from_xyz(0.0, 0.0, 1.5)));
        });
        for x in if engine { [40.0, 78.0, 140.0, 352.0] } else { [44.0, 82.0, 158.0, 196.0] } {
            let wheel = Works::Wheel { radius: 17.0 };
            deal.spawn((wheel, Lit(car), Picture::new("train/wheel"), at(Vec2::new(left + x, 17.0), 2.0)));
        }
    }
    let engine = Lit(Car::LOCOMOTIVE);
    for centre in DRIVERS {
        deal.spawn((Works::Wheel { radius: 35.0 }, engine, Picture::new("train/drive-wheel"), at(centre, 2.0)));
    }
    deal.spawn((Works::SideRod, engine, Picture::new("train/side-rod").pivot(8.0, 8.0)));
    deal.spawn((Works::MainRod, engine, Picture::new("train/main-rod").pivot(8.0, 8.0)));
    deal.spawn((engine, Picture::new("train/cylinder").pivot(0.0, 240.0).trimmed(), at(Vec2::ZERO, 5.0)));
    deal.spawn((Lamps(Car::LOCOMOTIVE), Picture::new("train/headlamp").pivot(0.0, 80.0).glow(), at(HEADLAMP, 5.5)));
}

pub fn run(
    journey: Res<Journey>,
    mut bodies: Query<&mut Transform, With<CarBody>>,
    mut works: Query<(&Works, &mut Transform), Without<CarBody>>,
) {
    for mut body in &mut bodies {
        body.translation.y = journey.sway(body.translation.x + 1.0);
    }
    let turned = |radius: f32| -(journey.distance * SLIP / f64::from(radius) % std::f64::consts::TAU) as f32;
    let pin = DRIVERS[0] + Vec2::from_angle(turned(35.0)) * CRANK;
    for (&part, mut transform) in &mut works {
        match part {
            Works::Wheel { radius } => transform.rotation = Quat::from_rotation_z(turned(radius)),
            Works::SideRod => transform.translation = pin.extend(depth::TRAIN + 3.0),
            Works::MainRod => {
                transform.translation = pin.extend(depth::TRAIN + 4.0);
                transform.rotation = Quat::from_rotation_z(((CROSSHEAD - pin.y) / ROD).asin());
            }
        }
    }
}

pub fn smoke(
    mut commands: Commands,
    (journey, showing, time): (Res<Journey>, Res<Showing>, Res<Time>),
    mut next_puff: Local<f32>,
) {
    *next_puff -= time.delta_secs();
    if *next_puff > 0.0 || showing.still {
        return;
    }
    *next_puff = if journey.speed > 50.0 { 0.11 } else { 0.5 };
    // High and fast in the open, so that it is never the ground behind a figure on the roof.
    let rise = if journey.terrain_at(CHIMNEY.x) == Terrain::Tunnel { 150.0 } else { rand::random_range(260.0..340.0) };
    let puff = Prop::new("fx/smoke", CHIMNEY)
        .to(CHIMNEY + Vec2::new(-journey.speed.min(700.0) * 1.7 - 20.0, rise), Path::Billow)
        .size(0.3, rand::random_range(1.3..2.0))
        .spin(rand::random_range(-1.5..1.5));
    commands.spawn(props::ambient(puff.behind_train(), 2.6));
}

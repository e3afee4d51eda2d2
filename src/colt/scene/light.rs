//! The hour, the tunnel and the director light the train.

use bevy::prelude::*;
use colt_rules::{Car, MAX_WAGONS};

use super::{
    figures::Figure,
    journey::Journey,
    lens::{Lens, Viewport},
    showing::{OnTrain, Showing, Terrain},
};
use crate::{
    art::Picture,
    colt::{
        act::Act,
        layout::{self, CAR, depth},
        who::Who,
    },
    timeline::ease,
};

const CARS: usize = MAX_WAGONS as usize + 1;
const TUNNEL: Color = Color::srgb(0.3, 0.28, 0.42);
const LAMPLIGHT: Color = Color::srgb(0.98, 0.83, 0.62);
/// How much darker the other cars are during a scene, and bystanders.
const DIMMING: (f32, f32) = (0.32, 0.3);
/// Even the scene's own car steps back a little from those who act in it.
const BACKDROP: f32 = 0.35;

/// Takes the light of this car.
#[derive(Component, Clone, Copy)]
pub struct Lit(pub Car);

/// Shines in this car as it gets dark.
#[derive(Component)]
pub struct Lamps(pub Car);

#[derive(Component)]
pub struct Vignette;

/// Where the slow changes have got to. All run from 0 to 1.
#[derive(Resource, Default)]
pub struct Light {
    pub hour: f32,
    in_tunnel: [f32; CARS],
    dimmed: [f32; CARS],
    /// By [`Who::index`]: -1 for a bystander during a scene, and 1 for its cast.
    limelight: [f32; 7],
}

pub struct FigureLight {
    pub tint: Color,
    pub rim: Color,
    pub rim_offset: Vec2,
}

pub fn by_hour(hour: f32, colours: [[u8; 3]; 5]) -> Color {
    let place = hour.clamp(0.0, 1.0) * 4.0;
    let colour = |index: usize| Srgba::from_u8_array_no_alpha(colours[index.min(4)]);
    colour(place as usize).mix(&colour(place as usize + 1), place.fract()).into()
}

fn dimmed(colour: Color, share: f32) -> Color {
    colour.mix(&Color::srgb(0.08, 0.06, 0.12), share)
}

impl Light {
    pub fn daylight(&self) -> Color {
        by_hour(self.hour, [[255, 244, 232], [255, 255, 255], [255, 248, 230], [255, 216, 178], [196, 148, 160]])
    }

    fn dusk(&self) -> f32 {
        ease::smooth((self.hour - 0.6) / 0.4)
    }

    fn on_car(&self, car: Car) -> Color {
        dimmed(self.daylight().mix(&TUNNEL, self.in_tunnel[car.index()]), self.dimmed[car.index()] * DIMMING.0)
    }

    /// On whatever stands here, which is always brighter than what is behind it.
    pub fn at(&self, feet: Vec2) -> Color {
        let open = self.daylight().mix(&Color::WHITE, 0.45);
        let in_tunnel = if feet.y < layout::ROOF - layout::FLOOR { LAMPLIGHT } else { TUNNEL.mix(&LAMPLIGHT, 0.42) };
        open.mix(&in_tunnel, self.in_tunnel[layout::car_at(feet.x).index()])
    }

    pub fn on_figure(&self, figure: &Figure) -> FigureLight {
        let (limelight, dark) =
            (self.limelight[figure.who.index()], self.in_tunnel[layout::car_at(figure.feet.x).index()]);
        let sun =
            by_hour(self.hour, [[255, 236, 200], [255, 250, 230], [255, 244, 210], [255, 204, 120], [255, 150, 84]]);
        let strength = (0.45 + 0.5 * self.dusk().max(dark) + 0.6 * limelight).clamp(0.0, 1.0);
        // The sun crosses from ahead of the train to behind it.
        let toward_sun = Vec2::from_angle(0.6 + 2.1 * self.hour).lerp(Vec2::Y, dark);
        FigureLight {
            tint: dimmed(
                self.at(figure.feet).mix(&Color::WHITE, limelight.max(0.0) * 0.6),
                (-limelight).max(0.0) * DIMMING.1,
            ),
            rim: sun.mix(&LAMPLIGHT, dark).with_alpha(strength),
            rim_offset: toward_sun * 1.9,
        }
    }
}

pub fn spawn(mut commands: Commands) {
    let place = Transform::from_xyz(0.0, 0.0, depth::VIGNETTE);
    commands.spawn((Vignette, Picture::new("fx/vignette").glow(), place, Visibility::Hidden, DespawnOnExit(OnTrain)));
}

pub fn fall(
    mut light: ResMut<Light>,
    (showing, journey, time): (Res<Showing>, Res<Journey>, Res<Time>),
    figures: Query<&Figure>,
) {
    const HOURS: f32 = 1.2;
    const TUNNEL_MOUTH: f32 = 12.0;
    const CUE: f32 = 6.0;
    showing.ease(&mut light.hour, showing.setting.hour, if showing.still { f32::MAX } else { HOURS }, &time);
    let cast = || figures.iter().filter(|figure| showing.role(figure.who).is_some());
    let choosing = !showing.choosing_among.is_empty();
    // Between two cards the house lights stay down, or the train would flicker.
    let scene = !showing.wide || cast().next().is_some() && showing.setting.resolving && !choosing;
    for index in 0..CARS {
        let middle = layout::left(Car::new(index as u8)) + CAR / 2.0;
        showing.ease(
            &mut light.in_tunnel[index],
            f32::from(journey.terrain_at(middle) == Terrain::Tunnel),
            TUNNEL_MOUTH,
            &time,
        );
        let in_scene = cast().any(|figure| (figure.feet.x - middle).abs() < CAR * 0.6);
        let dimmed = match cast().next() {
            _ if showing.setting.alighted => 1.0,
            _ if !scene || showing.tripod => 0.0,
            Some(_) if !in_scene => 1.0,
            Some(_) => BACKDROP,
            None => light.dimmed[index].min(0.7),
        };
        showing.ease(&mut light.dimmed[index], dimmed, CUE, &time);
    }
    for figure in &figures {
        let limelight = match showing.role(figure.who) {
            _ if showing.setting.alighted => {
                if figure.who == Who::Marshal {
                    -1.0
                } else {
                    1.0
                }
            }
            Some(_) => 1.0,
            None if choosing => -0.7,
            None => -f32::from(scene && cast().next().is_some()),
        };
        showing.ease(&mut light.limelight[figure.who.index()], limelight, CUE * 1.5, &time);
    }
}

pub fn tint(light: Res<Light>, mut lit: Query<(&Lit, &mut Sprite)>) {
    lit.iter_mut().for_each(|(&Lit(car), mut sprite)| sprite.color = light.on_car(car));
}

pub fn glow(light: Res<Light>, mut lamps: Query<(&Lamps, &mut Sprite, &mut Visibility)>) {
    for (&Lamps(car), mut sprite, mut visibility) in &mut lamps {
        let strength = light.in_tunnel[car.index()].max(light.dusk() * 0.7) * (1.0 - 0.5 * light.dimmed[car.index()]);
        sprite.color = Color::WHITE.with_alpha(strength);
        visibility.set_if_neq(if strength > 0.02 { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub fn hush(
    (showing, lens, viewport): (Res<Showing>, Res<Lens>, Res<Viewport>),
    vignette: Single<(&mut Transform, &mut Sprite, &mut Visibility), With<Vignette>>,
) {
    let (mut transform, mut sprite, mut visibility) = vignette.into_inner();
    // It must be gone when its beat ends, however that cuts it short.
    let hush = showing.acts().any(|(act, _)| matches!(act, Act::Hush)) && !showing.wide;
    visibility.set_if_neq(if hush { Visibility::Visible } else { Visibility::Hidden });
    let Some(size) = sprite.custom_size.filter(|_| hush) else { return };
    let room = Rect::from_corners(lens.unproject(viewport.0.min), lens.unproject(viewport.0.max)).inflate(8.0);
    (transform.translation, transform.scale) =
        (room.center().extend(depth::VIGNETTE), (room.size() / size).extend(1.0));
    sprite.color = Color::WHITE.with_alpha(ease::hold(showing.time / showing.seconds, 0.15));
}

//! The camera leans in on the action, and pulls back for every choice.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};
use bevy_egui::egui;
use colt_rules::{Colt, Stage};

use super::{Set, layout};
use crate::{
    app::{Pace, Surface},
    art::Sprites,
    colt::{film::Act, hud::Bands},
    ease,
    menus::Title,
    storage::Settings,
    table::{Call, Play, Session},
};

/// From the loot under the rail to a hat on the roof.
const BELOW_RAIL: f32 = 66.0;
const HEIGHT: f32 = BELOW_RAIL + layout::ROOF + layout::FIGURE + 8.0;
const MOST_LEAN: f32 = 1.9;

/// How the scene lies on the screen.
#[derive(Resource, Default)]
pub struct Lens {
    /// Points to a unit.
    pub scale: f32,
    /// The x in the middle of the screen.
    pub centre: f32,
    /// Points from the top of the screen down to the rail.
    pub rail: f32,
    /// In points.
    pub screen: Vec2,
    /// Where the feet are of those to lean in on.
    subject: Option<Rect>,
    shake: f32,
}

impl Lens {
    pub fn project(&self, at: Vec2) -> egui::Pos2 {
        egui::pos2(self.screen.x / 2.0 + (at.x - self.centre) * self.scale, self.rail - at.y * self.scale)
    }

    pub fn project_rect(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.project(rect.min), self.project(rect.max))
    }

    /// What is in view, in units.
    pub fn visible(&self) -> Rect {
        let half = self.screen.x / 2.0 / self.scale;
        Rect::new(
            self.centre - half,
            (self.rail - self.screen.y) / self.scale,
            self.centre + half,
            self.rail / self.scale,
        )
    }
}

pub fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

pub fn follow(
    mut lens: ResMut<Lens>,
    mut sprites: ResMut<Sprites>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    (set, surface, settings, time, pace): (Res<Set>, Res<Surface>, Res<Settings>, Res<Time>, Res<Pace>),
    (play, session, bands): (Option<Res<Play<Colt>>>, Option<Res<Session>>, Res<Bands>),
) {
    let pixels_per_point = surface.interface_scale(&settings);
    let screen = surface.pixels / pixels_per_point;
    let resized = std::mem::replace(&mut lens.screen, screen) != screen;
    let (top, bottom) =
        if play.is_some() { bands.stage(screen.y) } else { (screen.y * 0.24, screen.y - Title::FOOT + 12.0) };
    let (rear, front) = layout::extent(&set.table.board);
    let tallest = (bottom - top) / HEIGHT;
    let wide = ((screen.x - 20.0) / (front - rear)).min(tallest);

    lens.subject.take_if(|_| set.cut);
    for cue in play.iter().flat_map(|play| play.fresh_cues()) {
        match cue.act {
            Act::Look(feet) => lens.subject = Some(feet),
            // Zooming in for the card and out again for its action would make the picture pump.
            Act::Glance(feet) => {
                let last = lens.subject.unwrap_or(Rect::new(0.0, layout::FLOOR, 0.0, layout::ROOF));
                lens.subject =
                    Some(Rect::from_center_size(Vec2::new(feet.x, last.center().y), last.size()).union_point(feet));
            }
            Act::Shake(strength) => lens.shake = strength,
            _ => {}
        }
    }
    let resolving = play.as_ref().is_some_and(|play| play.coming_view().stage == Stage::Resolving);
    if !resolving
        || set.still
        || session.as_ref().is_some_and(|session| session.call != Call::Nobody || session.looking)
    {
        lens.subject = None;
    }
    let (scale, centre, lowest, height) = match lens.subject {
        Some(feet) => {
            // Action on the roofs leaves the wheels out of the picture, and action inside, the roofs.
            let lowest = match (
                feet.min.y > layout::FLOOR + 1.0,
                feet.max.y > layout::FLOOR + 1.0 && feet.width() < 2.0 * layout::CAR,
            ) {
                (true, _) => layout::FLOOR + 40.0,
                (false, true) => layout::FLOOR - 22.0,
                (false, false) => -BELOW_RAIL,
            };
            let height = feet.max.y + layout::FIGURE + 34.0 - lowest;
            let closest = (wide * MOST_LEAN).min((bottom - top) / height).max(wide);
            let scale = (screen.x / (feet.width() + 420.0)).clamp(wide, closest);
            let half = screen.x / 2.0 / scale - 110.0;
            let pans = rear + half < front - half;
            (
                scale,
                if pans { feet.center().x.clamp(rear + half, front - half) } else { f32::midpoint(rear, front) },
                lowest,
                height,
            )
        }
        None => (wide, f32::midpoint(rear, front), -BELOW_RAIL, HEIGHT),
    };
    // On a tall screen, spare height goes mostly to the sky.
    let rail = bottom + lowest * scale - (bottom - top - height * scale).max(0.0) * 0.16;
    let step = if set.cut || set.still || resized {
        1.0
    } else {
        ease::approach(4.0 * pace.playback.clamp(1.0, 3.0), time.delta_secs())
    };
    lens.scale = lens.scale.lerp(scale, step);
    lens.centre = lens.centre.lerp(centre, step);
    lens.rail = lens.rail.lerp(rail, step);
    lens.shake = if set.still || set.cut { 0.0 } else { (lens.shake - time.delta_secs() * 26.0).max(0.0) };

    let (mut transform, mut projection) = camera.into_inner();
    let tremor = Vec2::new((time.elapsed_secs() * 71.0).sin(), (time.elapsed_secs() * 53.0).cos()) * lens.shake;
    transform.translation = (lens.visible().center() + tremor).extend(500.0);
    let size = lens.visible().size();
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
    if surface.visible {
        sprites.set_density(pixels_per_point * (screen.y / 720.0).min(screen.x / 1280.0) * 1.6);
    }
}

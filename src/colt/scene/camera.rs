//! The camera goes where the director sends it, inside the room that the overlay leaves, and pulls back for every choice.

use bevy::{camera::ScalingMode, prelude::*};
use bevy_egui::egui;

use super::{
    figures::Figure,
    lens::{Lens, Viewport},
    platform::Lineup,
    showing::{Showing, Terrain},
};
use crate::{
    art::Sprites,
    colt::{act::Act, layout},
    frame::Surface,
    settings::Settings,
};

/// The most of the screen's height that a figure takes.
const CLOSEST: f32 = 0.36;
/// An edge of the picture opens fast and closes slowly, so that a pan draws back on its way.
const OPENING: f32 = 15.0;
const CLOSING: f32 = 7.5;
/// Softens the start of each move.
const INERTIA: f32 = 17.0;
/// How much of any spare height goes to the sky.
const SKY: f32 = 0.72;
/// How far past the ends of the train the picture may go.
const OVERRUN: f32 = 70.0;
/// How much of a bridge is shown under the rail.
const TRESTLE: f32 = 44.0;
/// A camera on a tripod stays put for a frame that it misses by this many units, or could show this much larger.
const LEEWAY: (f32, f32) = (22.0, 1.4);
/// Units a second by which a shake dies down.
const CALMING: f32 = 26.0;
/// Pixels to a unit of art on a screen 720 high, and the most on any screen.
const DENSITY: (f32, f32) = (2.2, 4.2);

#[derive(Resource, Default)]
pub struct Shot {
    /// The director's last frame.
    subject: Option<Rect>,
    heading_for: Rect,
    held: Rect,
    shake: f32,
}

pub fn frame(
    (mut shot, mut lens): (ResMut<Shot>, ResMut<Lens>),
    (showing, viewport, lineup): (Res<Showing>, Res<Viewport>, Res<Lineup>),
    (surface, settings, time): (Res<Surface>, Res<Settings>, Res<Time>),
    figures: Query<&Figure>,
) {
    let shot = &mut *shot;
    let screen = surface.pixels / surface.interface_scale(settings.interface_size);
    let whole_screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(screen.x, screen.y));
    let room = Some(viewport.0.intersect(whole_screen)).filter(egui::Rect::is_positive).unwrap_or(whole_screen);
    let mut train = layout::whole_train(&showing.table.board);
    if showing.setting.terrain == Terrain::Bridge {
        train.min.y -= TRESTLE;
    }

    shot.subject.take_if(|_| showing.cut || showing.wide);
    for cue in showing.begun() {
        shot.subject = if let Act::Frame(frame) = cue.act { Some(frame) } else { shot.subject };
    }
    let choosing_in = showing.choosing_in.filter(|_| !showing.still);
    let wanted = lineup.frame.or(choosing_in).or(shot.subject.filter(|_| !showing.wide)).unwrap_or(train);
    let [from, to] = [shot.heading_for, wanted].map(|rect| Vec4::new(-rect.min.x, -rect.min.y, rect.max.x, rect.max.y));
    let edges = [0, 1, 2, 3].map(|edge| {
        let mut now = from[edge];
        showing.ease(&mut now, to[edge], if to[edge] > from[edge] { OPENING } else { CLOSING }, &time);
        now
    });
    shot.heading_for = if showing.still { wanted } else { Rect::new(-edges[0], -edges[1], edges[2], edges[3]) };
    showing.ease(&mut shot.held.min, shot.heading_for.min, INERTIA, &time);
    showing.ease(&mut shot.held.max, shot.heading_for.max, INERTIA, &time);
    if showing.still || showing.tripod {
        shot.held = wanted;
    }
    if !showing.still && lineup.frame.is_none() {
        // However far behind the camera is, nobody in the scene is out of the picture.
        let cast = figures.iter().filter(|figure| showing.role(figure.who).is_some());
        shot.held = cast.map(Figure::area).chain(choosing_in).fold(shot.held, |held, area| held.union(area));
    }
    let fitted = fit(shot.held, train, room, screen);
    let will_do =
        room.contains_rect(lens.project_rect(shot.held.inflate(-LEEWAY.0))) && fitted.scale < lens.scale * LEEWAY.1;
    if !showing.tripod || showing.cut || !will_do {
        *lens = fitted;
    }

    for cue in showing.fresh_cues() {
        shot.shake = if let Act::Shake(strength) = cue.act { strength } else { shot.shake };
    }
    let calm = showing.still || showing.tripod || showing.cut || showing.wide;
    shot.shake = if calm { 0.0 } else { (shot.shake - time.delta_secs() * CALMING).max(0.0) };
}

/// The closest lens that has all of `held` in the `room`.
fn fit(held: Rect, train: Rect, room: egui::Rect, screen: Vec2) -> Lens {
    let size = Vec2::new(room.width(), room.height());
    let scale = (size / held.size()).min_element().min(screen.y * CLOSEST / layout::FIGURE);
    let (seen, spare) = (size / scale, (size / scale - held.size()).max(Vec2::ZERO));
    // Spare width goes to the train rather than to the desert beyond its ends.
    let slack = ((train.width() - seen.x) / 2.0 + OVERRUN).max(0.0);
    let along = held.center().x.clamp(train.center().x - slack, train.center().x + slack);
    let middle = held.center()
        + Vec2::new((along - held.center().x).clamp(-spare.x / 2.0, spare.x / 2.0), spare.y * (SKY - 0.5));
    let off_centre = Vec2::new(room.center().x - screen.x / 2.0, screen.y / 2.0 - room.center().y);
    Lens { scale, centre: middle - off_centre / scale, screen }
}

pub fn film(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    mut sprites: ResMut<Sprites>,
    (shot, lens, surface, time): (Res<Shot>, Res<Lens>, Res<Surface>, Res<Time>),
) {
    let (mut transform, mut projection) = camera.into_inner();
    let tremor = Vec2::new((time.elapsed_secs() * 71.0).sin(), (time.elapsed_secs() * 53.0).cos()) * shot.shake;
    transform.translation = (lens.centre + tremor * 0.6).extend(500.0);
    let size = lens.visible().size();
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
    if surface.visible {
        sprites.set_density(((surface.pixels / Surface::LEAST).min_element() * DENSITY.0).min(DENSITY.1));
    }
}

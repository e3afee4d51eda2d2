//! Stepping the game's clock by hand, and photographing the screen after each step. So a slow computer makes the same GIF.

use std::time::Duration;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeSystems,
};
use colt_rules::Colt;
use wording::t;

use super::{
    booth::{Bands, Booth, Job},
    darkroom::Negative,
    encoder::FRAME,
};
use crate::{
    art::Sprites,
    frame::{FrameOrder, Pace, Pause, Speed},
    sound::Sounds,
    table::{Playback, Requests, Seats},
    ui::Canvas,
};

/// A window that is out of sight may take no photograph, so after this many frames another is asked for.
const PATIENCE: u32 = 120;

/// There while a round is being filmed.
#[derive(Resource)]
struct Shooting {
    /// The speed that the command line had forced, to put back.
    forced: Option<Speed>,
    /// The photograph that is awaited, and for how many frames it has been.
    awaited: Option<(Entity, u32)>,
    /// The clock has moved since the last photograph.
    stepped: bool,
}

pub fn plugin(app: &mut App) {
    let shooting = resource_exists::<Shooting>;
    app.add_systems(First, (start_or_stop, step.run_if(shooting)).chain().after(TimeSystems))
        .add_systems(Update, (hush, shoot).after(FrameOrder::Animate).run_if(shooting));
}

fn start_or_stop(
    mut commands: Commands,
    (booth, shooting): (Option<Res<Booth>>, Option<Res<Shooting>>),
    (playback, seats): (Option<ResMut<Playback<Colt>>>, Option<Res<Seats>>),
    (mut clock, mut pace): (ResMut<Time<Virtual>>, ResMut<Pace>),
) {
    let filming =
        booth.filter(|booth| matches!(booth.job, Job::Filming(_)) && seats.is_some_and(|seats| seats.is_replay()));
    match (filming.zip(playback), shooting) {
        (Some((booth, mut playback)), None) => {
            playback.play_between(booth.round().events.clone());
            clock.pause();
            commands.insert_resource(Shooting {
                forced: pace.forced.replace(Speed::Normal),
                awaited: None,
                stepped: true,
            });
        }
        (None, Some(shooting)) => {
            clock.unpause();
            pace.forced = shooting.forced;
            commands.remove_resource::<Shooting>();
        }
        _ => {}
    }
}

fn step(mut shooting: ResMut<Shooting>, booth: Res<Booth>, mut clock: ResMut<Time<Virtual>>, mut time: ResMut<Time>) {
    let due = !shooting.stepped && matches!(&booth.job, Job::Filming(darkroom) if darkroom.has_room());
    shooting.stepped |= due;
    clock.advance_by(if due { FRAME.mul_f32(booth.round().tempo()) } else { Duration::ZERO });
    *time = clock.as_generic();
}

/// At this pace the effects would only stutter.
fn hush(mut sounds: ResMut<Sounds>) {
    sounds.effects.clear();
}

fn shoot(
    mut commands: Commands,
    (mut shooting, mut booth): (ResMut<Shooting>, ResMut<Booth>),
    mut requests: Requests,
    (playback, sprites, pause): (Res<Playback<Colt>>, Res<Sprites>, Res<State<Pause>>),
    target: Single<&RenderTarget, With<Camera2d>>,
) {
    let events = booth.round().events.clone();
    let Job::Filming(darkroom) = &mut booth.job else { return };
    if let Some(upshot) = darkroom.upshot() {
        booth.job = match upshot {
            Ok((path, bytes)) => Job::Saved { path, bytes },
            Err((path, error)) => {
                Job::Failed(t!("gif-failed", path = path.display().to_string(), cause = error.to_string()))
            }
        };
        requests.write(booth.rewind());
        return;
    }
    if playback.shown() >= events.end {
        return darkroom.finish();
    }
    shooting.awaited =
        shooting.awaited.map(|(shot, frames)| (shot, frames + 1)).filter(|&(_, frames)| frames < PATIENCE);
    if shooting.stepped && shooting.awaited.is_none() && sprites.is_ready() && *pause == Pause::Running {
        let shot = commands.spawn(Screenshot((*target).clone())).observe(develop).id();
        shooting.awaited = Some((shot, 0));
    }
}

fn develop(
    shot: On<ScreenshotCaptured>,
    (shooting, booth): (Option<ResMut<Shooting>>, Option<ResMut<Booth>>),
    (playback, canvas): (Option<Res<Playback<Colt>>>, Res<Canvas>),
) {
    let (Some(mut shooting), Some(mut booth)) = (shooting, booth) else { return };
    if shooting.awaited.take_if(|&mut (awaited, _)| awaited == shot.entity).is_none() {
        return;
    }
    shooting.stepped = false;
    let (picture, screen) = (Bands::of(canvas.screen).picture, canvas.screen.size());
    let share = playback.map_or(0.0, |playback| booth.round().share(&playback));
    let part = Rect::new(
        picture.left() / screen.x,
        picture.top() / screen.y,
        picture.right() / screen.x,
        picture.bottom() / screen.y,
    );
    if let Job::Filming(darkroom) = &mut booth.job {
        darkroom.develop(Negative { image: shot.image.clone(), part, share });
    }
}

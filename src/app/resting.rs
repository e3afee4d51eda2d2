//! Drawing no more frames than the screen needs, and keeping the screen itself awake.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    frame::{FrameOrder, Pace},
    input::Input,
    party::{Away, Party},
    table::Seats,
};

/// Seconds after a press for which the screen stays brisk, and after which nobody seems to be watching.
const ATTENTIVE: f32 = 1.5;
const DESERTED: f32 = 60.0;
/// Seconds after the last press for which the screen is still kept awake.
const AWAKE_FOR: f32 = 20.0 * 60.0;

/// How much is going on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// Somebody is pressing or pointing, or a beat is being shown.
    #[default]
    Brisk,
    /// Only the scenery moves.
    Idle,
    Deserted,
    Background,
}

impl Activity {
    /// The least time from one frame to the next. A press waits for no longer than that.
    pub fn frame(self) -> Duration {
        Duration::from_secs(1)
            / match self {
                // A display's own rate sets the pace, where it is lower.
                Activity::Brisk => 125,
                Activity::Idle => 30,
                Activity::Deserted => 15,
                Activity::Background => 10,
            }
    }
}

/// Seconds since anybody pressed or pointed.
#[derive(Resource, Default)]
struct Untouched(f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Activity>().init_resource::<Untouched>().add_systems(Update, watch.after(FrameOrder::Playback));
}

/// The part that needs a real desktop and a real clock.
pub(super) fn desktop_plugin(app: &mut App) {
    app.add_systems(Last, (keep_awake, rest).in_set(FrameOrder::Output));
}

fn watch(
    window: Single<&Window, With<PrimaryWindow>>,
    (input, time, mut pace): (Res<Input>, Res<Time<Real>>, ResMut<Pace>),
    party: Res<Party>,
    (mut untouched, mut activity): (ResMut<Untouched>, ResMut<Activity>),
) {
    untouched.0 = if input.is_stirring() || party.is_stirring() { 0.0 } else { untouched.0 + time.delta_secs() };
    let showing = std::mem::take(&mut pace.showing);
    *activity = match untouched.0 {
        // Players on phones watch a window that none of them has ever clicked.
        _ if !window.focused && !party.is_open(Away::Phone) || window.physical_size().min_element() == 0 => {
            Activity::Background
        }
        seconds if showing || seconds < ATTENTIVE => Activity::Brisk,
        seconds if seconds < DESERTED => Activity::Idle,
        _ => Activity::Deserted,
    };
}

/// winit's own low-power mode does not slow down while egui asks for a frame after every one.
fn rest(activity: Res<Activity>, mut last: Local<Option<Instant>>) {
    if let Some(last) = *last {
        // Word from the network ends the rest, but no flood of it can make frames come faster than the briskest.
        thread::sleep(Activity::Brisk.frame().saturating_sub(last.elapsed()));
        thread::park_timeout(activity.frame().saturating_sub(last.elapsed()));
    }
    *last = Some(Instant::now());
}

/// Desktops do not count pad presses as activity. The request lives on its own thread, as Windows requires.
fn keep_awake(
    (input, untouched): (Res<Input>, Res<Untouched>),
    seats: Option<Res<Seats>>,
    mut request: Local<Option<mpsc::Sender<()>>>,
) {
    if untouched.0 > AWAKE_FOR || input.pads.is_empty() && seats.is_none() {
        *request = None;
    } else if request.is_none() {
        let (sender, released) = mpsc::channel();
        *request = Some(sender);
        thread::spawn(move || {
            let awake = keepawake::Builder::default()
                .display(true)
                .reason("A game is being played")
                .app_name("Colt Express")
                .app_reverse_domain("colt-express")
                .create();
            // With no desktop service to ask, there is nothing to hold.
            awake.map(|_held| released.recv().ok()).ok();
        });
    }
}

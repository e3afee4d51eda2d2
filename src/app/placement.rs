//! The window's size and place: it fits its screen, comes back as it was left, and outlives its monitor.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowMode},
};

use crate::{
    frame::{FrameOrder, Surface},
    settings::{Placement, Settings},
};

/// The share of a screen that a first window may take, which leaves room for its title and the desktop's panels.
const ROOM: f32 = 0.85;
/// Seconds for which a window must lie still, so that a drag is one change of the settings.
const SETTLING: f32 = 0.5;
/// How far into the window, in pixels, is the point that must be on some screen for it to be dragged by.
const GRIP: IVec2 = IVec2::new(100, 40);

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    if let Some(Placement { size, corner }) = world.resource::<Settings>().window
        && let Ok(mut window) = world.query_filtered::<&mut Window, With<PrimaryWindow>>().single_mut(world)
    {
        window.resolution = UVec2::from(size).clamp(Placement::SMALLEST, Placement::LARGEST).into();
        window.position = corner.map_or(WindowPosition::Automatic, |corner| WindowPosition::At(corner.into()));
    }
    app.add_observer(leave_monitor)
        .add_systems(Update, (fit, remember, follow_settings).chain().after(FrameOrder::Animate));
}

/// Bevy despawns a monitor that sleeps or is unplugged, and with it every window that it knows to be there.
fn leave_monitor(placed: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(placed.entity).try_remove::<OnMonitor>();
}

/// Once, as soon as the screens are known.
fn fit(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
    mut done: Local<bool>,
) {
    let corner = if let WindowPosition::At(corner) = window.position { Some(corner) } else { None };
    let holds = |monitor: &Monitor| {
        let screen = IRect::from_corners(
            monitor.physical_position,
            monitor.physical_position + monitor.physical_size().as_ivec2(),
        );
        corner.is_some_and(|corner| screen.contains(corner.saturating_add(GRIP)))
    };
    let best = monitors.iter().max_by_key(|&(monitor, primary)| (holds(monitor), primary));
    let Some((monitor, _)) = best.filter(|_| !std::mem::replace(&mut *done, true)) else { return };
    let (screen, size) = (monitor.physical_size().as_vec2(), window.physical_size().as_vec2());
    // Below its least size the text would be too small, so there the window may take the whole screen.
    let room = if settings.window.is_some() { screen } else { (screen * ROOM).max(Surface::LEAST.min(screen)) };
    let shrink = (room / size).min_element();
    if shrink > 0.0 && shrink < 1.0 {
        let fitted = (size * shrink).round().as_uvec2();
        window.resolution.set_physical_resolution(fitted.x, fitted.y);
    }
    if shrink < 1.0 || corner.is_some() && !holds(monitor) {
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn remember(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut settings, time): (ResMut<Settings>, Res<Time<Real>>),
    mut lying: Local<(Option<Placement>, f32)>,
) {
    let corner = if let WindowPosition::At(corner) = window.position { Some(corner.into()) } else { None };
    let size = window.size().round().as_uvec2();
    // A minimised window may report no size at all.
    let usual = window.mode == WindowMode::Windowed && size.cmpge(Placement::SMALLEST).all();
    let now = usual.then_some(Placement { size: size.into(), corner });
    *lying = (now, if lying.0 == now { lying.1 + time.delta_secs() } else { 0.0 });
    if now.is_some() && lying.1 > SETTLING && settings.window != now {
        settings.window = now;
    }
}

fn follow_settings(mut window: Single<&mut Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

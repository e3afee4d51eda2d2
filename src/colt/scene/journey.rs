//! How far the train has come, and through what.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    lens::Lens,
    showing::{Showing, Terrain},
};
use crate::{colt::layout, sound::Sounds};

pub const STRETCH: f32 = 800.0;
/// Enough for the widest screen.
pub const STRETCHES: usize = 9;
const BEYOND_VIEW: f32 = 420.0;
const WIDEST_VIEW: f32 = STRETCH * (STRETCHES - 1) as f32 - 2.0 * BEYOND_VIEW;
const CRUISE: f32 = 420.0;
const STATION_APPROACH: f32 = 2400.0;
const WIND: (&str, f32) = ("wind", 1.0);

#[derive(Resource, Default)]
pub struct Journey {
    /// How far the train has come.
    pub distance: f64,
    pub speed: f32,
    pub braking: bool,
    sways: bool,
    /// From left to right, and the x at which the first begins.
    pub(super) stretches: VecDeque<Terrain>,
    pub(super) start: f32,
    /// How far ahead the station still is, once it is due.
    pub(super) station: Option<f32>,
}

impl Journey {
    pub fn terrain_at(&self, x: f32) -> Terrain {
        self.stretches.get(((x - self.start) / STRETCH).max(0.0) as usize).copied().unwrap_or_default()
    }

    pub(super) fn share_of_cruise(&self) -> f32 {
        self.speed / CRUISE
    }

    /// How far a car has risen on its springs. Whatever is aboard rises with it.
    pub(super) fn sway(&self, x: f32) -> f32 {
        let car = -(layout::car_at(x).index() as f32);
        let phase = (self.distance * 0.017 % std::f64::consts::TAU) as f32 + car * 2.1;
        (phase.sin() + 0.5 * (2.0 * phase + car).sin()) * self.share_of_cruise().min(1.0) * 0.7 * f32::from(self.sways)
    }

    pub(super) fn has(&self, terrain: Terrain) -> bool {
        self.stretches.contains(&terrain)
    }
}

pub fn travel(
    (mut journey, mut sounds): (ResMut<Journey>, ResMut<Sounds>),
    (showing, lens, time): (Res<Showing>, Res<Lens>, Res<Time>),
) {
    let (setting, seconds, at_once) = (showing.setting, time.delta_secs(), showing.cut || showing.still);
    let (rear, front) = layout::extent(&showing.table.board);
    journey.sways = !showing.tripod;
    if at_once {
        journey.stretches.iter_mut().for_each(|terrain| *terrain = setting.terrain);
    }
    // The train makes haste to a new stretch, or a quick turn would be over before its tunnel came.
    let late = [rear, front].into_iter().any(|x| journey.terrain_at(x) != setting.terrain);
    let haste = match (journey.braking, late) {
        (true, _) => 0.15,
        (false, true) => 4.0,
        (false, false) => 1.0 + (showing.rate.clamp(1.0, 4.0) - 1.0) * 0.25,
    };
    journey.station = setting.arrived.then(|| if at_once { 0.0 } else { journey.station.unwrap_or(STATION_APPROACH) });
    match journey.station {
        _ if showing.still => journey.speed = 0.0,
        Some(left) => journey.speed = (left.sqrt() * 40.0 * showing.rate.max(1.0)).min(left / seconds.max(0.001)),
        None => journey.speed.smooth_nudge(&(CRUISE * haste), 3.5, seconds),
    }
    let step = journey.speed * seconds;
    journey.distance += f64::from(step);
    journey.station = journey.station.map(|left| (left - step).max(0.0));
    journey.start -= step;

    // As wide as the widest shot, so that no stretch is made in view when the camera pulls back.
    let half = (lens.visible().width().min(WIDEST_VIEW).max(front - rear)) / 2.0 + BEYOND_VIEW;
    let (left, right) = (f32::midpoint(rear, front) - half, f32::midpoint(rear, front) + half);
    while journey.start + STRETCH < left {
        journey.stretches.pop_front();
        journey.start += STRETCH;
    }
    while journey.start > left {
        let terrain = journey.stretches.front().copied().unwrap_or(setting.terrain);
        journey.stretches.push_front(terrain);
        journey.start -= STRETCH;
    }
    let wanted = (((right - journey.start) / STRETCH).ceil() as usize).min(STRETCHES);
    journey.stretches.resize(wanted, setting.terrain);

    let rate = if showing.still { 1.0 } else { (journey.share_of_cruise().clamp(0.55, 1.5) * 20.0).round() / 20.0 };
    sounds.ambience = Some(match journey.terrain_at(f32::midpoint(rear, front)) {
        _ if journey.station.is_some_and(|left| left < 60.0) => WIND,
        Terrain::Tunnel => ("rails-tunnel", rate),
        Terrain::Ground | Terrain::Bridge => ("rails", rate),
    });
}

pub fn fall_silent(mut sounds: ResMut<Sounds>) {
    sounds.ambience = Some(WIND);
}

//! The files of `assets/acting`, as they are written.

use std::collections::HashMap;

use bevy::math::curve::EaseFunction;
use serde::Deserialize;

use super::{
    clip::Motion,
    pose::{Pose, WrittenPose},
};

/// Longer chains of `like` than this must be circles.
const MOST_LIKES: usize = 16;

/// How the director paces a beat. `timing.ron` explains each.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    pub dull_tempo: f32,
    pub hit_tempo: f32,
    pub miss_tempo: f32,
    pub slow_tempo: f32,
    pub event_tempo: f32,
    pub flip: f32,
    pub hold: f32,
    pub camera_lead: f32,
    pub run_speed: f32,
    pub walk_speed: f32,
    pub climb: f32,
}

#[derive(Clone, Copy, Deserialize)]
enum Ease {
    Linear,
    Smooth,
    In,
    Out,
    Overshoot,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenClip {
    loops: bool,
    strike: f32,
    peak: f32,
    keys: Vec<(f32, Ease, WrittenPose)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ActingFile {
    poses: HashMap<String, WrittenPose>,
    clips: HashMap<String, WrittenClip>,
}

/// A figure's own file, and then the common one.
pub(super) struct Repertoire<'a>(pub [&'a ActingFile; 2]);

impl Repertoire<'_> {
    pub fn motion(&self, name: &str) -> Result<Motion, String> {
        let clip = self.0.iter().find_map(|file| file.clips.get(name)).ok_or("it is in neither file")?;
        let key = |(at, ease, pose): &(f32, Ease, WrittenPose)| {
            let ease = match ease {
                Ease::Linear => EaseFunction::Linear,
                Ease::Smooth => EaseFunction::SmoothStep,
                Ease::In => EaseFunction::QuadraticIn,
                Ease::Out => EaseFunction::CubicOut,
                Ease::Overshoot => EaseFunction::BackOut,
            };
            Ok((*at, (self.pose(pose, 0)?, ease)))
        };
        let keys = clip.keys.iter().map(key).collect::<Result<_, String>>()?;
        Ok(Motion::new(keys, clip.strike, clip.peak, clip.loops)?)
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|file| file.clips.keys()).map(String::as_str)
    }

    fn pose(&self, written: &WrittenPose, depth: usize) -> Result<Pose, String> {
        let Some(like) = &written.like else { return Ok(written.over(Pose::default())) };
        if depth > MOST_LIKES {
            return Err(format!("the pose \"{like}\" is like itself"));
        }
        let base = self.0.iter().find_map(|file| file.poses.get(like)).ok_or(format!("there is no pose \"{like}\""))?;
        Ok(written.over(self.pose(base, depth + 1)?))
    }
}

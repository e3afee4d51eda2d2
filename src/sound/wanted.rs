use bevy::prelude::*;

/// What the game wants heard. It is filled whether or not there is a sound device.
#[derive(Resource, Default)]
pub struct Sounds {
    /// This frame's effects, each with where it is, from -1 on the left to 1 on the right.
    pub effects: Vec<(&'static str, f32)>,
    /// One of them that is to be in tune, and how many times as fast as it was recorded.
    pub note: Option<(&'static str, f32)>,
    pub music: Option<&'static str>,
    /// A loop, and how fast it runs.
    pub ambience: Option<(&'static str, f32)>,
}

impl Sounds {
    pub fn play(&mut self, name: &'static str, pan: f32) {
        if !self.effects.iter().any(|&(playing, _)| playing == name) {
            self.effects.push((name, pan));
        }
    }

    pub fn play_note(&mut self, name: &'static str, semitones: f32) {
        self.play(name, 0.0);
        self.note = Some((name, (semitones / 12.0).exp2()));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().add_systems(First, |mut sounds: ResMut<Sounds>| {
        sounds.effects.clear();
        sounds.note = None;
    });
}

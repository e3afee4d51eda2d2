//! Sending what is wanted to the sound's own thread, since opening a device can take seconds.

use std::{
    io::Cursor,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use bevy::prelude::*;
use bevy_kira_audio::prelude::{FromFileError, StaticSoundData};
use kira::DefaultBackend;
use rand::RngExt;

use super::{
    output::{Mix, Output, Voice},
    wanted::Sounds,
};
use crate::{assets, frame::FrameOrder, settings::Settings};

/// Room for several effects at once over the music.
const HEADROOM: f32 = -4.0;
const SILENCE: f32 = -80.0;
const WIDEST_PAN: f32 = 0.7;
/// Effects that have waited for more frames than this, while a device was being opened, are too late.
const MOST_LATE: usize = 4;

#[derive(Resource)]
struct Speakers(Sender<Mix>);

pub fn decode(bytes: &'static [u8]) -> Result<StaticSoundData, FromFileError> {
    StaticSoundData::from_cursor(Cursor::new(bytes))
}

pub fn plugin(app: &mut App) {
    let ((mixes, due), (decoded, library)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || {
        let mut files = ["effects", "loops", "music"].map(|folder| assets::list(&format!("audio/{folder}"), ".ogg"));
        // The title's tune is wanted first, and is last in the alphabet.
        files[2].reverse();
        let mut sounds = files.into_iter().flatten().filter_map(|(name, bytes)| Some((name, decode(bytes).ok()?)));
        sounds.try_for_each(|sound| decoded.send(sound).ok())
    });
    thread::spawn(move || perform(&due, &library));
    app.insert_resource(Speakers(mixes)).add_systems(Last, send.in_set(FrameOrder::Output));
}

fn perform(mixes: &Receiver<Mix>, library: &Receiver<(String, StaticSoundData)>) {
    let (mut output, began) = (Output::<DefaultBackend>::default(), Instant::now());
    while let Ok(first) = mixes.recv() {
        output.library.extend(library.try_iter());
        let due: Vec<_> = [first].into_iter().chain(mixes.try_iter()).collect();
        due[due.len().saturating_sub(MOST_LATE)..].iter().for_each(|mix| output.play(mix, began.elapsed()));
    }
}

fn send(speakers: Res<Speakers>, sounds: Res<Sounds>, settings: Res<Settings>) {
    let level = |volume: u8| {
        if settings.mute || volume == 0 { SILENCE } else { HEADROOM + 30.0 * (f32::from(volume) / 10.0).log10() }
    };
    let voice = |name, rate, volume| Voice { name, decibels: level(volume), rate, pan: 0.0 };
    let effect = |&(name, pan): &(&'static str, f32)| {
        // Stings have a pitch, so they vary less than a shot or a step may.
        let sting = name.starts_with("power") || matches!(name, "fanfare" | "gunslinger" | "bugle");
        let spread = if sting { 0.005 } else { 0.05 };
        let tuned = sounds.note.filter(|&(note, _)| note == name).map(|(_, rate)| rate);
        let rate = tuned.unwrap_or_else(|| 1.0 + rand::rng().random_range(-spread..spread));
        Voice { pan: pan.clamp(-1.0, 1.0) * WIDEST_PAN, ..voice(name, rate, settings.effects) }
    };
    let music = sounds.music.map(|name| voice(name, 1.0, settings.music));
    let ambience = sounds.ambience.map(|(name, rate)| voice(name, rate, settings.effects));
    let effects = sounds.effects.iter().map(effect).filter(|effect| effect.decibels > SILENCE).collect();
    // If its thread has fallen over, play goes on in silence.
    drop(speakers.0.send(Mix { loops: [music, ambience], effects }));
}

//! Playing what is wanted on the sound device.

use std::{collections::HashMap, io::Cursor, time::Duration};

use bevy::{prelude::*, tasks::Task};
use bevy_kira_audio::prelude::*;
use rand::RngExt;

use super::wanted::Sounds;
use crate::{
    assets,
    frame::{FrameOrder, tasks},
    settings::Settings,
};

/// Room for several effects at once over the music.
const HEADROOM: f32 = -4.0;
const CROSS_FADE: Duration = Duration::from_millis(1400);

pub fn decode(bytes: &'static [u8]) -> Result<StaticSoundData, FromFileError> {
    StaticSoundData::from_cursor(Cursor::new(bytes))
}

pub fn plugin(app: &mut App) {
    let decoding = ["loops", "effects", "music"].map(|folder| {
        let sounds = assets::list(&format!("audio/{folder}"), ".ogg");
        tasks::start(move || sounds.into_iter().filter_map(|(name, bytes)| Some((name, decode(bytes).ok()?))).collect())
    });
    app.add_plugins(AudioPlugin)
        .insert_resource(Speakers { decoding, library: HashMap::new(), music: None, ambience: None, heard: false })
        .add_systems(Last, play.in_set(FrameOrder::Output));
}

struct Playing {
    name: &'static str,
    instance: Handle<AudioInstance>,
    /// Decibels and rate, as last sent.
    sent: (f32, f32),
}

#[derive(Resource)]
struct Speakers {
    decoding: [Option<Task<Vec<(String, StaticSoundData)>>>; 3],
    library: HashMap<String, Handle<AudioSource>>,
    music: Option<Playing>,
    ambience: Option<Playing>,
    /// Something has begun to play. With no device sounds queue for ever, so until then only the first loops are sent.
    heard: bool,
}

fn play(
    mut speakers: ResMut<Speakers>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    audio: Res<Audio>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let Speakers { decoding, library, music, ambience, heard } = &mut *speakers;
    for (name, sound) in decoding.iter_mut().filter_map(tasks::finished).flatten() {
        library.insert(name, sources.add(AudioSource { sound }));
    }
    *heard |= !instances.is_empty();
    let level = |volume: u8| {
        if settings.mute || volume == 0 { -80.0 } else { HEADROOM + 30.0 * (f32::from(volume) / 10.0).log10() }
    };
    let loops = [
        (music, sounds.music.map(|name| (name, 1.0)), level(settings.music)),
        (ambience, sounds.ambience, level(settings.effects)),
    ];
    for (playing, wanted, decibels) in loops {
        let Some((name, rate)) = wanted else { continue };
        if let Some(current) = playing {
            let Some(mut instance) = instances.get_mut(&current.instance) else {
                // Still queued, or lost with its device; only a new tune is worth another try.
                playing.take_if(|current| *heard && current.name != name && instances.is_empty());
                continue;
            };
            if current.name == name {
                if current.sent != (decibels, rate) {
                    instance.set_decibels(decibels, AudioTween::linear(Duration::from_millis(120)));
                    instance.set_playback_rate(rate.into(), AudioTween::linear(Duration::from_millis(200)));
                    current.sent = (decibels, rate);
                }
                continue;
            }
            instance.stop(AudioTween::linear(CROSS_FADE));
        }
        *playing = library.get(name).map(|source| {
            let instance =
                audio.play(source.clone()).looped().with_volume(decibels).linear_fade_in(CROSS_FADE / 3).handle();
            Playing { name, instance, sent: (decibels, 1.0) }
        });
    }
    for &(name, pan) in sounds.effects.iter().filter(|_| *heard && !settings.mute && settings.effects > 0) {
        if let Some(source) = library.get(name) {
            // Stings have a pitch, so they vary less than a shot or a step may.
            let spread = if name.starts_with("power") || matches!(name, "fanfare" | "gunslinger" | "bugle") {
                0.005
            } else {
                0.05
            };
            let tuned = sounds.note.filter(|&(note, _)| note == name).map(|(_, rate)| rate.into());
            let rate = tuned.unwrap_or_else(|| 1.0 + rand::rng().random_range(-spread..spread));
            audio
                .play(source.clone())
                .with_volume(level(settings.effects))
                .with_panning(pan.clamp(-1.0, 1.0) * 0.7)
                .with_playback_rate(rate);
        }
    }
}

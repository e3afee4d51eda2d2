//! Playing on the default sound device, whenever there is one.

use std::{collections::HashMap, time::Duration};

use kira::{
    AudioManager, AudioManagerSettings, DefaultBackend, Tween,
    backend::Backend,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};

const CROSS_FADE: Duration = Duration::from_millis(1400);
const GLIDE: Duration = Duration::from_millis(150);
/// A device that has taken no sound for this long is given up, and another is looked for as often.
const PATIENCE: Duration = Duration::from_secs(2);

pub trait Outlet: Backend<Settings: Default> {
    /// Whether it has taken any sound since it was last asked.
    fn is_flowing(&mut self) -> bool;
}

impl Outlet for DefaultBackend {
    // kira follows a device that is unplugged, but not a sound server that dies, and then its stream spins.
    fn is_flowing(&mut self) -> bool {
        // The odd underrun is cleared here, so only a flood of errors overflows kira's queue of them.
        while self.pop_error().is_some() {}
        let flooded = self.num_stream_errors_discarded().is_some_and(|count| count > 0);
        std::iter::from_fn(|| self.pop_cpu_usage()).count() > 0 && !flooded
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub name: &'static str,
    pub decibels: f32,
    pub rate: f32,
    pub pan: f32,
}

/// What should be heard now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mix {
    /// The music and the ambience.
    pub loops: [Option<Voice>; 2],
    pub effects: Vec<Voice>,
}

pub struct Output<B: Outlet> {
    pub library: HashMap<String, StaticSoundData>,
    manager: Option<AudioManager<B>>,
    playing: [Option<(Voice, StaticSoundHandle)>; 2],
    /// When the device last took sound, or was last looked for.
    last_sign: Option<Duration>,
}

impl<B: Outlet> Default for Output<B> {
    fn default() -> Output<B> {
        Output { library: HashMap::new(), manager: None, playing: [None, None], last_sign: None }
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

impl<B: Outlet> Output<B> {
    /// With no device the effects are dropped, and the loops start when there is one.
    pub fn play(&mut self, mix: &Mix, now: Duration) {
        self.follow_device(now);
        let Some(manager) = &mut self.manager else { return };
        let sound = |voice: Voice| {
            let sound = self.library.get(voice.name)?;
            Some(sound.volume(voice.decibels).playback_rate(f64::from(voice.rate)).panning(voice.pan))
        };
        for (playing, wanted) in self.playing.iter_mut().zip(mix.loops) {
            let Some(wanted) = wanted else { continue };
            if let Some((_, mut handle)) = playing.take_if(|(voice, _)| voice.name != wanted.name) {
                handle.stop(over(CROSS_FADE));
            }
            match playing {
                Some((voice, _)) if *voice == wanted => {}
                Some((voice, handle)) => {
                    handle.set_volume(wanted.decibels, over(GLIDE));
                    handle.set_playback_rate(f64::from(wanted.rate), over(GLIDE));
                    *voice = wanted;
                }
                None => {
                    let looped = sound(wanted).map(|sound| sound.loop_region(..).fade_in_tween(over(CROSS_FADE / 3)));
                    *playing = looped.and_then(|looped| manager.play(looped).ok()).map(|handle| (wanted, handle));
                }
            }
        }
        // An effect too many is not missed.
        mix.effects.iter().filter_map(|&voice| sound(voice)).for_each(|effect| drop(manager.play(effect)));
    }

    fn follow_device(&mut self, now: Duration) {
        if self.manager.as_mut().is_some_and(|manager| manager.backend_mut().is_flowing()) {
            self.last_sign = Some(now);
        } else if self.last_sign.is_none_or(|sign| now.saturating_sub(sign) >= PATIENCE) {
            (self.manager, self.playing, self.last_sign) = (None, [None, None], Some(now));
            // ALSA would fill the terminal with its complaints, at every try.
            #[cfg(target_os = "linux")]
            drop(alsa::Output::local_error_handler());
            self.manager = AudioManager::new(AudioManagerSettings::default()).ok();
        }
    }
}

//! What six phones cost the big screen, and how soon it hears them.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use bevy::math::UVec2;
use colt_express::{harness::Harness, table::Call};
use colt_rules::Colt;
use rand::{RngExt, seq::IndexedRandom};
use tabletop::GameName;

use crate::{
    bench::report,
    support::{
        company::{PHONE, phone_table},
        phone::Phone,
        playback,
    },
};

const FRAME: Duration = Duration::from_micros(16_667);

pub fn run(home: &Path, size: UVec2) {
    report("frames with six phones, back to back", 99, play(home, size, Duration::ZERO).0);
    let (costs, delays) = play(home, size, FRAME);
    report("frames with six phones, in real time", 99, costs);
    report("taps, until the end of the frame that has their events", 95, delays);
}

/// A whole game at 1x, with a frame every `pace`. Each tap comes at a random moment between two frames.
/// Returns the frames' costs and the taps' delays.
fn play(home: &Path, size: UVec2, pace: Duration) -> (Vec<Duration>, Vec<Duration>) {
    let (mut game, mut dice) = (Harness::blind(home, size), tabletop::dice(1, 0));
    let mut phones = phone_table(&mut game, GameName::Colt, &[PHONE; 6], 1);
    let (mut costs, mut delays, mut tap, mut pressed) = (Vec::new(), Vec::new(), None, None);
    while game.call() != Call::Over {
        let began = Instant::now();
        game.rush(FRAME.as_secs_f32());
        costs.push(game.cost);
        let events = playback::<Colt>(&game).events().len();
        delays.extend(tap.take_if(|&mut (_, before)| events > before).map(|(then, _): (Instant, _)| then.elapsed()));
        phones.iter_mut().for_each(Phone::listen);
        if let Some(phone) =
            phones.iter().find(|phone| phone.is("turn") && pressed.as_ref() != Some(&phone.screen()["ask"]))
        {
            thread::sleep(pace.saturating_sub(began.elapsed()).mul_f32(dice.random()));
            phone.press(phone.keys().choose(&mut dice).expect("a turn has something to press"));
            (tap, pressed) = (Some((Instant::now(), events)), Some(phone.screen()["ask"].clone()));
        }
        thread::sleep(pace.saturating_sub(began.elapsed()));
    }
    phones[0].wait(&mut game, |phone| phone.shows("Final scores"));
    (costs, delays)
}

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

/// A whole game at 1x in real time, at 60 frames a second. Each tap comes at a random moment between two frames.
pub fn run(home: &Path, size: UVec2) {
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
            thread::sleep(FRAME.saturating_sub(began.elapsed()).mul_f32(dice.random()));
            phone.press(phone.keys().choose(&mut dice).expect("a turn has something to press"));
            (tap, pressed) = (Some((Instant::now(), events)), Some(phone.screen()["ask"].clone()));
        }
        thread::sleep(FRAME.saturating_sub(began.elapsed()));
    }
    assert!(phones.iter().all(|phone| phone.shows("Round 5")));
    report("frames with six phones", 99, costs);
    report("taps, until the end of the frame that has their events", 95, delays);
}

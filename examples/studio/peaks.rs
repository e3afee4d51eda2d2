//! Single frames for a reader who has seen nothing else of the game. What each really shows is printed.

use colt_express::{colt::scene::Viewport, frame::Speed, harness::Harness, table::Playback};
use colt_rules::{Colt, Event, Setup};
use host::Opening;
use image::imageops;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    strips::Save,
    support::{beats::scenes, finish, playback, set_speed, sit_down, start},
};

const GAMES: usize = 6;
const FRAMES: usize = 30;
const WIDTH: u32 = 640;

/// Every card's action and every round's event of some six-player games of bots is as likely to be drawn as any other.
pub fn photograph(game: &mut Harness, seed: u64, save: Save) {
    let mut dice = tabletop::dice(seed, 0);
    set_speed(game, Speed::Instant);
    let records = [(); GAMES].map(|()| {
        start(game, Setup::usual(6), dice.random(), &[], false);
        finish(game);
        game.record::<Colt>()
    });
    let mut all = Vec::new();
    for record in &records {
        let mut card = 0;
        for scene in scenes(record) {
            card = if matches!(scene.events[0], Event::Revealed { .. } | Event::Struck(_)) { scene.from } else { card };
            let in_planning = record
                .events()
                .take(scene.from)
                .filter(|event| matches!(event, Event::RoundBegan { .. } | Event::PlanningEnded))
                .last()
                != Some(&Event::PlanningEnded);
            if scene.is_action() && !in_planning {
                all.push((record, card, scene));
            }
        }
    }
    set_speed(game, Speed::Normal);
    for (number, (record, card, scene)) in all.sample(&mut dice, FRAMES).enumerate() {
        sit_down(game, Opening::replay((*record).clone()), &[]);
        game.world().resource_mut::<Playback<Colt>>().play_from(*card);
        game.until(|game| playback::<Colt>(game).shown() == scene.from && playback::<Colt>(game).beat().is_some());
        let left =
            |game: &Harness| scene.peak().zip(playback::<Colt>(game).beat()).map_or(0.0, |(peak, (_, now))| peak - now);
        while left(game) > 0.001 {
            game.step(left(game).min(Harness::FRAME / 2.0));
        }
        // Only the train's own part of the screen: no caption, card or plate.
        let (whole, room) = (game.photograph(), game.get::<Viewport>().0);
        let train = imageops::crop_imm(&whole, 0, room.top() as u32, whole.width(), room.height() as u32).to_image();
        let frame =
            imageops::resize(&train, WIDTH, train.height() * WIDTH / train.width(), imageops::FilterType::Lanczos3);
        save(&format!("{:02}", number + 1), frame);
        println!("{:02}: {:?}", number + 1, scene.events);
    }
}

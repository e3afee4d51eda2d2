//! The README's animation: ten frames a second of bots playing for real.

use colt_express::{frame::Speed, harness::Harness, table::Playback};
use colt_rules::{Colt, Deed, Event, Holder, Miss, Setup};

use crate::{
    strips::Save,
    support::{
        beats::{Scene, scenes},
        finish, playback, set_speed, start,
    },
};

/// Four cards in a row that are a shot, a punch, a theft and a miss, in any order.
fn has_everything(cards: &[&Scene]) -> bool {
    let wanted: [fn(Deed) -> bool; 4] = [
        |deed| matches!(deed, Deed::Shot { .. }),
        |deed| matches!(deed, Deed::Punched { .. }),
        |deed| matches!(deed, Deed::Loot { from: Holder::Floor(_), .. }),
        |deed| matches!(deed, Deed::Missed { why: Miss::NobodyToPunch, .. }),
    ];
    wanted.iter().all(|test| cards.iter().any(|card| matches!(card.events[0], Event::Deed(deed) if test(deed))))
}

pub fn frames(game: &mut Harness, save: Save) {
    set_speed(game, Speed::Instant);
    let stretch = (1..).find_map(|seed| {
        start(game, Setup::usual(4), seed, &[], false);
        finish(game);
        let scenes = scenes(&game.record::<Colt>());
        let cards: Vec<_> = scenes.iter().filter(|scene| scene.is_action()).collect();
        let same_round = |cards: &[&Scene]| cards[3].from - cards[0].from < 20;
        let cards = cards.windows(4).find(|cards| has_everything(cards) && same_round(cards))?;
        let turning = scenes
            .iter()
            .rfind(|scene| scene.from < cards[0].from && matches!(scene.events[0], Event::Revealed { .. }))?;
        Some((turning.from, cards[3].from))
    });
    let (from, last) = stretch.expect("some game has it");
    set_speed(game, Speed::Normal);
    game.world().resource_mut::<Playback<Colt>>().play_from(from);
    for frame in 0.. {
        game.frames(3);
        if playback::<Colt>(game).shown() > last {
            break;
        }
        save(&format!("frame-{frame:03}"), game.photograph());
    }
}

use std::{collections::HashSet, mem::discriminant};

use colt_express::{
    colt::finale::{Turning, turning_points},
    ui::Canvas,
};
use colt_rules::{Bandit, Card, Choice, Colt, Deed, Event, Holder, Setup, Token};
use tabletop::{Game, Record};
use wording::Language;

use super::{finished, seen_by_all};
use crate::{assert_no_faults, assert_shows, fresh, support::*};

/// The deeds of the card or event that begins here.
fn deeds(events: &[Event], from: usize) -> Vec<Deed> {
    let after = events[from + 1..].iter().filter(|event| !matches!(event, Event::Asked(_)));
    after.map_while(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None }).collect()
}

fn robs(deed: &Deed, thief: Bandit, loot: Token) -> bool {
    matches!(*deed, Deed::Loot { token, to, from: Holder::Floor(_), .. } if token == loot && to == Holder::Bandit(thief))
}

#[test]
fn a_game_has_three_turning_points_and_each_really_happened() {
    for seed in 0..150 {
        let (dealt, events) = seen_by_all(&finished(2 + seed as usize % 5, seed));
        let points = turning_points(&dealt, &events);
        assert!(points.len() == 3 && points.is_sorted_by(|a, b| a.event < b.event), "seed {seed}: {points:?}");
        for point in points {
            let (deeds, by) = (deeds(&events, point.event), point.who);
            let happened = match point.what {
                Turning::Theft(token) => deeds.iter().any(|deed| robs(deed, by, token)),
                Turning::Punch { target, .. } => deeds.contains(&Deed::Punched { by, target }),
                Turning::Shot { target } => deeds.contains(&Deed::Shot { by, target }),
                Turning::Prize { target, shared } => {
                    let takers = events.iter().filter(|event| matches!(event, Event::Gunslinger { .. })).count();
                    let takes = events.contains(&Event::Gunslinger { seat: dealt.table.owner(by).unwrap() });
                    deeds.contains(&Deed::Shot { by, target }) && takes && shared == (takers > 1)
                }
                Turning::Caught => deeds.iter().any(|deed| deed.wounded().contains(by)),
                Turning::Event(event) => events[point.event] == Event::Struck(event),
                Turning::Miss(why) => deeds.contains(&Deed::Missed { bandit: by, why }),
                _ => deeds.iter().any(|deed| matches!(deed, Deed::Moved { bandit, .. } if *bandit == by)),
            };
            let round = events[..point.event].iter().filter(|event| matches!(event, Event::RoundBegan { .. })).count();
            assert!(happened && round == point.round, "seed {seed}: {point:?}");
        }
    }
}

#[test]
fn the_winners_one_strongbox_is_always_news() {
    let mut games = 0;
    for seed in 0..300 {
        let record = finished(4, seed);
        let (dealt, events) = seen_by_all(&record);
        let winner = dealt.table.crew(record.position().outcome().unwrap().winners[0]).lead;
        let moves = events.iter().filter(|event| {
            matches!(event, Event::Deed(Deed::Loot { token: Token::Strongbox, from, .. }) if *from != Holder::Away)
        });
        if let [Event::Deed(deed)] = moves.collect::<Vec<_>>()[..]
            && robs(deed, winner, Token::Strongbox)
        {
            let points = turning_points(&dealt, &events);
            assert!(
                points.iter().any(|point| point.what == Turning::Theft(Token::Strongbox)),
                "seed {seed}: {points:?}"
            );
            games += 1;
        }
    }
    assert!(games >= 5, "{games}");
}

fn idle_game() -> Record<Colt> {
    biased_game(&Setup::usual(4), 1, |_| false, |choice| choice == Choice::Draw)
}

#[test]
fn a_game_in_which_nobody_played_a_card_still_has_a_front_page() {
    let (mut game, _home) = fresh();
    resume(&mut game, idle_game(), &[KEYS]);
    wait(&mut game);
    assert_shows(&game, "The Dry Gulch Bugle");
    assert_no_faults(&game);
}

#[test]
fn every_kind_of_story_fits_its_column_in_every_language() {
    let only =
        |card, seed| biased_game::<Colt>(&Setup::usual(4), seed, |_| false, move |choice| choice == Choice::Play(card));
    let usual = (0..400).map(|seed| finished(2 + seed as usize % 5, seed));
    let dull = (0..20).flat_map(|seed| [only(Card::Move, seed), only(Card::Climb, seed), only(Card::Marshal, seed)]);
    let mut kinds = HashSet::new();
    let is_new = |record: &Record<Colt>| {
        let (dealt, events) = seen_by_all(record);
        let kind = |what: Turning| match what {
            Turning::Punch { loot, kept, .. } => format!("{loot:?} {kept}"),
            Turning::Prize { shared, .. } => format!("{shared}"),
            Turning::Theft(_) | Turning::Event(_) => format!("{what:?}"),
            _ => format!("{:?}", discriminant(&what)),
        };
        let points = turning_points(&dealt, &events);
        points.iter().filter(|point| kinds.insert((kind(point.what), point.new_leader.is_some()))).count() > 0
    };
    let records: Vec<_> = usual.chain(dull).chain([idle_game()]).filter(is_new).collect();
    assert!(kinds.len() >= 20, "{kinds:?}");
    let (mut game, _home) = fresh();
    for record in records {
        resume(&mut game, record, &[KEYS]);
        wait(&mut game);
        for &language in Language::ALL {
            game.settings().language = Some(language);
            game.frames(1);
        }
    }
    assert_no_faults(&game);
}

#[test]
fn a_storys_picture_opens_the_replay_at_that_moment() {
    let (mut game, _home) = fresh();
    let record = finished(4, 3);
    let (dealt, events) = seen_by_all(&record);
    let moment = turning_points(&dealt, &events)[1].event;
    resume(&mut game, record, &[KEYS]);
    wait(&mut game);
    assert_eq!(game.get::<Canvas>().focused(KEYS), Some(bevy_egui::egui::Id::new("rematch")));
    game.choose(KEYS, ("story", moment));
    assert!(game.seats().is_replay());
    assert_eq!(playback::<Colt>(&game).shown(), moment);
}

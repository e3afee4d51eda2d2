//! Names always show, numbers add up, and questions have causes.

use bevy_egui::egui::Shape;
use colt_express::{
    harness::Harness,
    malpaso::Regions,
    settings::Control,
    table::{Call, TableRequest},
    ui::Canvas,
};
use malpaso_rules::{Attack, Card, Cause, Choice, Effect, Event, Malpaso, Question, Setup, Side};
use tabletop::{Game, Viewer};
use wording::{Language, Phrase, malpaso as words};

use super::{place_of, say, watch};
use crate::{assert_no_faults, assert_shows, fresh, support::*};

/// The number under "Defence" or "Attack".
fn total(game: &Harness, label: &str) -> u16 {
    game.text().lines().skip_while(|&line| line != label).nth(1).unwrap().parse().unwrap()
}

#[test]
fn with_twelve_cards_a_side_each_is_named_and_can_be_reached_and_read_by_pad_in_every_language() {
    let crowds = Side::BOTH.map(|side| (side, duels::crowded(side)));
    for (language, (side, record)) in
        Language::ALL.iter().copied().flat_map(|language| crowds.clone().map(|crowd| (language, crowd)))
    {
        let (mut game, _home) = fresh();
        game.settings().language = Some(language);
        let pad = game.plug(XBOX);
        let view = record.position().view(Viewer::Seat(side.seat()));
        duels::sit_as(&mut game, record, side);
        let (table, front) = (&view.table, view.table.front());
        let fielded = front.slots.iter().chain(&front.bandits).map(|placed| placed.card);
        for card in fielded.chain(view.hands[side].as_ref().unwrap().cards.iter().copied()) {
            assert_shows(&game, &say(language, words::card_name(table, card)));
        }
        for choice in view.choices() {
            duels::steer(&mut game, pad, choice);
            if let Choice::Hand(card) = choice {
                assert_shows(&game, &say(language, Phrase::list(words::card_rules(table, card), "\n")));
            }
        }
        game.press(pad, Control::Look);
        for (_, rect) in game.get::<Canvas>().spots().collect::<Vec<_>>() {
            game.point(rect.center());
            game.frames(2);
        }
        assert_no_faults(&game);
    }
}

/// Sits down in duels at `side`'s turn until `shows` has had each of these cards, and checks each in every language.
fn with_each_card(
    side: Side,
    mut unseen: Vec<Card>,
    shows: impl Fn(&Malpaso) -> Vec<Card>,
    check: impl Fn(&Harness, Language, Card),
) {
    let (mut game, _home) = fresh();
    while !unseen.is_empty() {
        let record = duels::between_bots(|duel| {
            let is_asked = duels::is_turn_of(duel, side) && duel.view(Viewer::Everyone).choices().len() > 1;
            is_asked && shows(duel).contains(&unseen[0])
        });
        let cards = shows(record.position());
        duels::sit_as(&mut game, record, side);
        for &language in Language::ALL {
            game.settings().language = Some(language);
            game.frames(2);
            cards.iter().for_each(|&card| check(&game, language, card));
        }
        unseen.retain(|card| !cards.contains(card));
    }
    assert_no_faults(&game);
}

#[test]
fn in_a_hand_of_eight_every_card_has_its_effect_on_its_face_in_every_language() {
    let content = Malpaso::content();
    for side in Side::BOTH {
        let held = |duel: &Malpaso| {
            let kinds: Vec<_> = duel.hand(side).cards.chunk_by(|a, b| a == b).map(|copies| copies[0]).collect();
            if kinds.len() == 8 { kinds } else { Vec::new() }
        };
        with_each_card(side, content.kinds(side).collect(), held, |game, language, card| {
            let Some(effect) = content.card(card).effect else { return };
            let name = words::card_name(&playback::<Malpaso>(game).table_view().table, card);
            assert_shows(game, &say(language, name));
            assert_shows(game, &say(language, words::effect_in_brief(effect)));
        });
    }
}

#[test]
fn every_gun_keeps_its_whole_name_in_the_fullest_ledger_in_every_language() {
    let content = Malpaso::content();
    for (side, crowd) in [(Side::Guardians, 3), (Side::Mapache, 7)] {
        let guns = content.kinds(side).filter(|&card| content.card(card).firepower().is_some());
        let fielded = |duel: &Malpaso| {
            let is_crowded = duel.table().shares(side).count() >= crowd;
            duel.table().front().fighters(side).map(|placed| placed.card).filter(|_| is_crowded).collect()
        };
        with_each_card(side, guns.collect(), fielded, |game, language, card| {
            assert_shows(game, &say(language, words::card_name(&playback::<Malpaso>(game).table_view().table, card)));
        });
    }
}

#[test]
fn the_badges_beside_a_total_add_up_to_it_and_leave_the_goals_their_place() {
    let (mut game, _home) = fresh();
    let mut checked = 0;
    sit_down(&mut game, deal_duel(5, &[KEYS]), &[KEYS]);
    while let Call::Choice(_) = wait(&mut game) {
        let texts = || {
            game.shapes()
                .iter()
                .filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None })
        };
        if let Some(label) = texts().find(|text| text.galley.text() == "Defence") {
            let beside = |left: bool| -> u16 {
                let board = texts().filter(|text| (-8.0..116.0).contains(&(text.pos.y - label.pos.y)));
                let half = board.filter(|text| if left { text.pos.x < 510.0 } else { text.pos.x > 770.0 });
                half.filter_map(|text| text.galley.text().parse::<u16>().ok()).sum()
            };
            assert_eq!([beside(true), beside(false)], [total(&game, "Defence"), total(&game, "Attack")]);
            let goals = Regions::of(game.get(), game.seats(), game.get()).goals();
            assert!(texts().all(|text| !goals.intersects(text.visual_bounding_rect())));
            checked += 1;
        }
        answer(&mut game);
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn a_card_that_its_rule_has_raised_shows_its_present_value_and_why() {
    let (mut game, _home) = fresh();
    let is_raised = |duel: &Malpaso| {
        let table = duel.table();
        let raised = |card| table.content.card(card).effect == Some(Effect::Gang(2)) && table.card_firepower(card) == 3;
        duels::is_turn_of(duel, Side::Guardians)
            && duel.view(Viewer::Everyone).choices().len() > 1
            && table.front().slots.iter().any(|placed| raised(placed.card))
    };
    duels::sit_as(&mut game, game_where::<Malpaso>(&Setup, is_raised), Side::Guardians);
    assert_shows(&game, "3\n1 + 2 by its rule\nVillage Militia");
}

#[test]
fn the_totals_that_a_card_promises_are_the_ones_that_follow() {
    let (mut game, _home) = fresh();
    let gun = duels::sit_holding(&mut game, "hired-gun", |table| {
        table.front().bandits.is_empty()
            && table.firepower(Side::Guardians) == table.firepower(Side::Mapache)
            && !table.truce
    });
    let [defence, attack] = ["Defence", "Attack"].map(|label| total(&game, label));
    game.point(place_of(&game, gun).unwrap().center());
    game.frames(2);
    assert_shows(&game, "The line holds, for now");
    assert_shows(&game, &format!("If chosen: {defence} against {}\nThe attack would kill", attack + 2));
    // The promise is the focused card's, so it goes while the pointer shows another one large.
    let (_, figure) = game.pictures().into_iter().find(|(name, _)| name.ends_with("figures/padre-esteban")).unwrap();
    game.point(figure.center());
    game.frames(2);
    assert_shows(&game, "Rank");
    assert!(!game.text().contains("If chosen"));
    duels::choose(&mut game, KEYS, gun);
    wait(&mut game);
    assert_eq!(["Defence", "Attack"].map(|label| total(&game, label)), [defence, attack + 2]);
}

#[test]
fn an_attack_is_counted_up_card_by_card() {
    let (mut game, _home) = fresh();
    watch(
        &mut game,
        |step| matches!(step.events[0], Event::Attacked { firepower, result: Attack::Kills } if firepower.mapache > 6),
    );
    let table = playback::<Malpaso>(&game).table_view().table.clone();
    game.until(|game| game.text().contains("Counting the guns"));
    let mut seen = Vec::new();
    while !game.text().contains("The attack broke through") {
        seen.push(total(&game, "Attack"));
        game.frames(1);
    }
    seen.dedup();
    let sums = (0..=table.shares(Side::Mapache).count())
        .map(|count| table.shares(Side::Mapache).take(count).map(|(_, n)| u16::from(n)).sum());
    assert_eq!(seen, sums.collect::<Vec<u16>>());
    assert_eq!(total(&game, "Defence"), table.firepower(Side::Guardians));
    // The verdict stands while its victim is chosen, and no longer.
    while playback::<Malpaso>(&game).table_view().table.active == Side::Mapache {
        assert_shows(&game, "The attack broke through");
        if game.call().seat().is_some() {
            answer(&mut game);
        }
        game.frames(1);
    }
    assert!(!game.text().contains("The attack broke through"));
}

#[test]
fn who_is_hit_is_asked_with_its_cause_and_with_the_surge_that_won_the_attack() {
    let (mut game, _home) = fresh();
    let hit_by = |cause| {
        move |duel: &Malpaso| {
            duel.table().asked.is_some_and(|asked| asked.question == Question::Victim { cause, left: 1 })
        }
    };
    // With its surge spent, this attack looks as if it would have failed.
    let record = game_where::<Malpaso>(&Setup, |duel| {
        hit_by(Cause::Attack)(duel) && duel.table().forecast() == Attack::Repelled
    });
    let attacked = record
        .events()
        .filter_map(|event| if let Event::Attacked { firepower, .. } = event { Some(*firepower) } else { None });
    let firepower = attacked.last().unwrap();
    duels::sit_as(&mut game, record, Side::Guardians);
    assert_shows(&game, &format!("The attack won, {} against {}", firepower.mapache, firepower.guardians));
    assert_eq!((total(&game, "Attack"), game.text().contains("The line holds")), (firepower.mapache, false));
    for (cause, words) in [(Cause::Card, "kills, whatever the totals"), (Cause::Gatling, "The Gatling gun kills")] {
        duels::sit_as(&mut game, game_where::<Malpaso>(&Setup, hit_by(cause)), Side::Guardians);
        assert_shows(&game, words);
    }
}

#[test]
fn every_question_of_every_duel_has_a_cause() {
    for record in (0..60).map(|seed| random_game::<Malpaso>(&Setup, seed, |_| false)) {
        let mut past = record.prologue().to_vec();
        for (position, step) in record.positions().unwrap() {
            assert!(words::cause(position.table(), &past).is_some(), "{:?}", position.table().asked);
            past.extend(&step.events);
        }
    }
}

#[test]
fn the_end_shows_no_forecast_and_its_review_and_replay_give_reasons() {
    let (mut game, _home) = fresh();
    sit_down(&mut game, deal_duel(2, &[KEYS]), &[KEYS]);
    finish(&mut game);
    assert_shows(&game, "Victory");
    assert!(["The attack would", "The line holds", "Defence"].iter().all(|words| !game.text().contains(words)));
    game.choose(KEYS, "review");
    game.frames(3);
    assert_shows(&game, "this way");
    game.press(KEYS, Control::Back);
    game.send(TableRequest::Watch { events: 120, viewer: Viewer::Everyone });
    game.frames(10);
    assert!(game.text().matches('%').count() > 2, "{}", game.text());
    assert_no_faults(&game);
}

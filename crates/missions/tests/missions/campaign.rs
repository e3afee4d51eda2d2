//! The missions that come with the game.

use std::{fs, path::Path};

use colt_rules::{Colt, Deed, Event, RoundEvent, Turn};
use missions::{AnyMission, CHAPTERS, Mission, MissionGame, Origin, Solution, with_mission};
use tabletop::{Bot, Game, Record, Sitter};
use wording::{Language, Phrase, Words, t};

fn all() -> impl Iterator<Item = (String, AnyMission)> {
    Origin::all().map(|origin| origin.name().zip(origin.mission(0)).unwrap_or_else(|| panic!("{origin:?} is missing")))
}

fn campaign() -> impl Iterator<Item = (String, std::sync::Arc<Mission<Colt>>)> {
    all().filter_map(|(name, any)| match any {
        AnyMission::Colt(mission) if mission.origin() != Origin::Tutorial => Some((name, mission)),
        _ => None,
    })
}

/// A rival who searches may grow stronger, so only the others are held to their stored choices.
fn replayed<G: MissionGame>(name: &str, mission: &Mission<G>) -> Vec<Record<G>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/solutions/{name}.ron"));
    let solutions: Vec<Solution<G::Choice>> = ron::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    let replay = |solution: Solution<G::Choice>| {
        let mut record = mission.deal(solution.seed);
        for choice in solution.choices {
            let seat = record.position().asked().unwrap();
            if matches!(record.notes.players[seat.index()].sitter, Sitter::Bot(Bot::Greenhorn | Bot::Outlaw)) {
                assert_eq!(mission.choice(&record, Bot::Random, 0), Some(choice), "{name}: a rival plays otherwise");
            }
            assert!(mission.coaching(&record).only.is_none_or(|only| only == choice), "{name}: it defies the script");
            assert!(record.play(seat, choice).is_ok(), "{name}: {choice:?} is not legal");
        }
        record
    };
    solutions.into_iter().map(replay).collect()
}

#[test]
fn every_star_has_a_stored_solution() {
    for (name, any) in all() {
        with_mission!(any, |mission| {
            let records = replayed(&name, &mission);
            assert_eq!(records.len(), 1 + mission.harder_stars(), "{name}");
            for (star, record) in records.iter().enumerate() {
                assert!(mission.standings_in(record).verdict().unwrap()[star], "{name} misses star {star}");
                record.position().audit(mission.content()).unwrap();
            }
        });
    }
}

#[test]
fn each_bandit_has_six_missions_with_a_story_and_three_stars() {
    assert_eq!(campaign().count(), 36);
    for (name, mission) in campaign() {
        assert_eq!(name.split('-').next(), Some(mission.who().name()));
        assert!(mission.story().len() >= 2 && mission.harder_stars() == 2, "{name}");
        assert!(mission.deal(1).opening() != mission.deal(2).opening(), "{name} is the same every time");
    }
}

#[test]
fn the_solutions_show_every_event_turn_and_power() {
    let records: Vec<_> = campaign().flat_map(|(name, mission)| replayed(&name, &mission)).collect();
    let shown = |test: &dyn Fn(&Event) -> bool| records.iter().flat_map(Record::events).any(test);
    for wanted in RoundEvent::ALL {
        assert!(shown(&|event| *event == Event::Struck(wanted)), "{wanted:?}");
    }
    for turn in Turn::ALL {
        assert!(shown(&|event| matches!(event, Event::RoundBegan { card, .. } if card.turns.contains(&turn))));
    }
    for bandit in CHAPTERS {
        let used = |event: &Event| match bandit {
            colt_rules::Bandit::Doc => matches!(event, Event::Dealt { count: 7, .. }),
            colt_rules::Bandit::Ghost => matches!(event, Event::Played { face: colt_rules::Face::Ghost, .. }),
            _ => *event == Event::Deed(Deed::Power(bandit)),
        };
        assert!(shown(&used), "{bandit:?}");
    }
}

#[test]
fn every_text_is_there_in_every_language() {
    let mut phrases: Vec<Phrase> = CHAPTERS.map(|bandit| t!(format!("chapter-{}", bandit.name()))).into();
    phrases.extend(missions::PRIZES.map(missions::Prize::name));
    for (name, any) in all() {
        with_mission!(any, |mission| {
            phrases.extend([mission.title()].into_iter().chain(mission.wishes()).chain(mission.tip()));
            phrases.extend(mission.story().into_iter().flat_map(|(who, line)| who.name().into_iter().chain([line])));
            phrases.extend(mission.lessons().map(|text| mission.say(text)));
            phrases.extend(mission.lessons().filter(|it| it.contains("task-")).map(|task| t!(format!("{task}-why"))));
            assert_eq!(mission.tip().is_none(), mission.is_lesson(), "{name}");
        });
    }
    for &language in Language::ALL {
        let (words, mut faults) = (Words::new(language), Vec::new());
        phrases.iter().for_each(|phrase| _ = words.say(phrase, &mut faults));
        assert_eq!(faults, [""; 0], "{language:?}");
    }
}

/// A coached choice that is not legal would be skipped without a word.
#[test]
fn every_task_of_a_lesson_can_be_done_whatever_the_deal() {
    for (name, any) in all() {
        with_mission!(any, |mission| for seed in (0..20).filter(|_| mission.is_lesson()) {
            let (mut record, mut said) = (mission.deal(seed), Vec::new());
            while let Some((seat, choice)) = record.position().asked().zip(mission.choice(&record, Bot::Outlaw, 0)) {
                let coaching = mission.coaching(&record);
                assert!(coaching.task.is_none() || coaching.only.is_some(), "{name}: {:?}", coaching.task);
                said.extend(coaching.pages.into_iter().chain(coaching.task));
                assert!(record.play(seat, choice).is_ok());
            }
            said.extend(asides(&mission, &record));
            let unsaid: Vec<_> = mission.lessons().filter(|&text| !said.iter().any(|it| it == text)).collect();
            assert_eq!(unsaid, [""; 0], "{name}, seed {seed}");
        });
    }
}

fn asides<G: MissionGame>(mission: &Mission<G>, record: &Record<G>) -> Vec<String> {
    let (mut view, mut pages) = (record.opening().view(tabletop::Viewer::Everyone), Vec::new());
    for event in record.events() {
        pages.extend(mission.asides(&view, event).map(str::to_owned));
        G::follow(&mut view, event).unwrap();
    }
    pages
}

#[test]
fn an_attempt_is_a_record_that_reads_back_and_that_views_can_imagine() {
    for (name, any) in all() {
        with_mission!(any, |mission| {
            let record = mission.attempt(Bot::Random, 0, 5).1;
            assert_eq!(Record::from_text(&record.to_text()).as_ref().ok(), Some(&record), "{name}");
            imagine_each(&record, &mission);
        });
    }
}

fn imagine_each<G: MissionGame>(record: &Record<G>, mission: &Mission<G>) {
    for (position, step) in record.positions().unwrap() {
        let (viewer, mut dice) = (tabletop::Viewer::Seat(step.seat), tabletop::dice(1, 1));
        let world = G::imagine(&position.view(viewer), mission.content(), &mut dice);
        assert_eq!((world.audit(mission.content()), world.view(viewer)), (Ok(()), position.view(viewer)));
    }
}

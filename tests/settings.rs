use std::fs;

use bevy::prelude::KeyCode;
use colt_express::{
    frame::Speed,
    settings::{Button, Control, Folders, Settings},
};
use colt_rules::{Bandit, Colt, Setup};
use rand::RngExt;
use tabletop::Game;
use wording::Language;

use crate::{assert_shows, fresh, launch, support::*};

pub fn unusual() -> Settings {
    let mut settings = Settings::default();
    (settings.full_screen, settings.speed, settings.music, settings.effects) = (true, Speed::Double, 3, 4);
    (settings.language, settings.reduced_motion, settings.interface_size) = (Some(Language::German), true, 150);
    settings.bindings.bind(Control::Confirm, Button::Key(KeyCode::KeyZ));
    settings.last_setup.colt[0].name = "Zoë".to_owned();
    settings.last_setup.colt[1].bandits[0] = Some(Bandit::Belle);
    settings
}

#[test]
fn settings_and_the_last_set_up_are_there_next_time() {
    let (mut game, home) = fresh();
    game.choose(KEYS, "settings");
    ["music", "mute", "back", "game-colt", "players", "option-events", "start"]
        .into_iter()
        .for_each(|button| game.choose(KEYS, button));
    let before = game.settings().clone();
    assert!(before.mute && before.music == 8 && before.last_setup.colt.len() == 5 && !before.last_setup.options.events);
    drop(game);
    assert_eq!(*launch(&home).settings(), before);
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let text = unusual().to_text();
    let with = |change: fn(&mut Settings)| {
        let mut settings = unusual();
        change(&mut settings);
        settings
    };
    let cases = [
        (format!("\u{feff}{}", text.replace('\n', "\r\n")), unusual()),
        (text.replace("    \"music\": 3,\n", ""), with(|settings| settings.music = 7)),
        (text.replace("\"music\": 3", "\"music\": 99"), with(|settings| settings.music = 10)),
        (text.replace("\"music\": 3", "\"music\": -1"), with(|settings| settings.music = 7)),
        (text.replace("\"music\": 3", "\"music\": (((("), with(|settings| settings.music = 7)),
        (text.replace("Double", "Ludicrous"), with(|settings| settings.speed = Speed::Normal)),
        (
            text.replace("\"interface_size\": 150", "\"interface_size\": 3"),
            with(|settings| settings.interface_size = 100),
        ),
        (text.replace("\n}\n", "\n"), unusual()),
        (
            text.replacen("bandits:(None,None)", "bandits:(Some(Belle),None)", 1),
            with(|settings| {
                (settings.last_setup.colt[0].bandits[0], settings.last_setup.colt[1].bandits[0]) =
                    (Some(Bandit::Belle), None)
            }),
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(Settings::from_text(&text).0, expected, "{text}");
    }
}

#[test]
fn a_later_releases_setting_is_kept() {
    let (settings, flaw) = Settings::from_text(&unusual().to_text().replace("{\n", "{\n    \"weather\": Stormy(3),\n"));
    assert!(flaw.is_none() && settings.music == 3);
    assert!(settings.to_text().contains("\"weather\": Stormy(3),"));
}

#[test]
fn an_unreadable_file_is_reported_and_copied_aside() {
    let home = tempfile::tempdir().unwrap();
    let path = Folders::under(home.path()).settings();
    fs::write(&path, "my shopping list").unwrap();
    assert_shows(&launch(&home), "Some settings could not be read");
    assert_eq!(fs::read_to_string(path.with_extension("unread.ron")).unwrap(), "my shopping list");
}

#[test]
fn mutated_settings_always_give_a_game_that_can_be_played() {
    let (text, mut dice) = (unusual().to_text().into_bytes(), tabletop::dice(1, 0));
    for _ in 0..1_500 {
        let mut bytes = text.clone();
        for _ in 0..dice.random_range(1..4) {
            let (at, other) = (dice.random_range(0..bytes.len()), dice.random_range(0..bytes.len()));
            match dice.random_range(0..4) {
                0 => bytes[at] = dice.random(),
                1 => bytes[at] = bytes[other],
                2 => drop(bytes.drain(at..(at + 12).min(bytes.len() - 1))),
                _ => drop(bytes.splice(at..at, text[other.min(text.len() - 1)..].iter().copied().take(60))),
            }
        }
        let settings = Settings::from_text(&String::from_utf8_lossy(&bytes)).0;
        let (bindings, plan) = (&settings.bindings, &settings.last_setup);
        assert!(Control::ALL.into_iter().all(|control| {
            [Button::Key(bindings.key(control)), Button::Pad(bindings.pad(control))]
                .map(|button| bindings.control(button))
                == [Some(control); 2]
        }));
        assert!(settings.music <= 10 && settings.effects <= 10 && (100..=150).contains(&settings.interface_size));
        let setup =
            Setup { bandits: plan.colt.iter().map(|seat| seat.bandits).collect(), options: plan.options, script: None };
        assert!(Colt::deal(&setup, Colt::content(), 0).is_ok());
    }
}

#[test]
fn two_copies_keep_each_others_changes() {
    let (mut first, home) = fresh();
    let mut second = launch(&home);
    first.settings().music = 2;
    first.frames(2);
    second.settings().rumble = false;
    second.frames(2);
    let settings = Settings::load(&Folders::under(home.path()).settings()).0;
    assert_eq!((settings.music, settings.rumble), (2, false));
}

#[test]
fn a_name_can_be_finished_with_confirm_on_a_letter() {
    let (mut game, _home) = fresh();
    game.settings().bindings.bind(Control::Confirm, Button::Key(KeyCode::KeyZ));
    game.choose(KEYS, "game-colt");
    game.choose(KEYS, ("name", 0usize));
    for (key, text) in [(KeyCode::KeyZ, Some("Z")), (KeyCode::Enter, None)] {
        game.key(key, true, text);
        game.frames(2);
    }
    game.choose(KEYS, "start");
    assert_eq!(game.seats().chairs[0].player.name, "Z");
}

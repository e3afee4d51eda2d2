//! Phones as hands, against the real systems. `tests/browser` plays the page itself.

use colt_express::{
    frame::Speed,
    harness::Harness,
    menus::{Lobby, Menu, Menus},
    party::{Away, Party},
    settings::{Control, Folders, Settings},
    table::{Call, Staged, TableRequest, Tally},
};
use colt_rules::{Bandit, Colt, Decks};
use malpaso_rules::Malpaso;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tabletop::{Bot, GameName, Seat, Sitter, Viewer};
use tempfile::TempDir;

use crate::{
    assert_no_faults, assert_shows, fresh, launch, load,
    support::{
        company::{PHONE, open_lobby, phone_table},
        phone::Phone,
        *,
    },
};

mod secrets;

const BOT: (Sitter, Option<Away>) = (Sitter::Bot(Bot::Greenhorn), None);

/// Ann has a phone, and it is her turn.
fn anns_turn() -> (Harness, TempDir, Phone) {
    let (mut game, home) = fresh();
    let mut ann = phone_table(&mut game, GameName::Colt, &[PHONE, BOT, BOT], 1).remove(0);
    ann.wait(&mut game, |ann| ann.is("turn"));
    (game, home, ann)
}

/// Any text that is still a message's name, and any picture that the game does not have.
fn faults_in(page: &Value, field: &str, faults: &mut Vec<String>) {
    match (page, field) {
        (Value::Object(fields), _) => fields.iter().for_each(|(field, value)| faults_in(value, field, faults)),
        (Value::Array(items), _) => items.iter().for_each(|item| faults_in(item, field, faults)),
        (Value::String(name), "art" | "portrait" | "icon") => {
            let path = format!("art/{}{name}.svg", if field == "icon" { "icons/" } else { "" });
            faults.extend(colt_express::assets::bytes(&path).is_none().then_some(path));
        }
        (_, "key" | "ask" | "id" | "step" | "offers") => {}
        (Value::String(text), _) => {
            let is_key = text.contains('-') && text.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-');
            faults.extend((is_key || text.contains('{')).then(|| text.clone()));
        }
        _ => {}
    }
}

/// The phones press at random, and anyone at the keyboard takes what is offered. Returns the seats that got a curtain.
fn play_out<G: Staged>(game: &mut Harness, phones: &mut [Phone], seed: u64) -> Vec<Seat> {
    let (mut dice, mut curtained, mut faults) = (tabletop::dice(seed, 5), Vec::new(), Vec::new());
    while !phones.iter().all(|phone| phone.is("over")) {
        await_that(|| {
            game.frames(1);
            phones.iter_mut().for_each(Phone::listen);
            game.call().seat().is_some()
                || phones.iter().any(|phone| phone.is("turn"))
                || phones.iter().all(|phone| phone.is("over"))
        });
        if let Some(phone) = phones.iter_mut().find(|phone| phone.is("turn")) {
            assert_eq!(game.shown::<G, _>(|shown| shown.viewer()), Viewer::Table);
            let key = phone.keys().choose(&mut dice).expect("a turn has something to press").clone();
            phone.choose(game, &key);
        } else if game.call().seat().is_some() {
            curtained.extend(game.call().seat().filter(|&seat| game.call() == Call::Curtain(seat)));
            answer(game);
        }
    }
    let pages = phones.iter().flat_map(|phone| &phone.heard).map(|text| serde_json::from_str(text).unwrap());
    pages.for_each(|page: Value| faults_in(&page, "", &mut faults));
    assert_eq!((faults, game.call()), (Vec::new(), Call::Over));
    assert_no_faults(game);
    curtained.dedup();
    curtained
}

#[test]
fn nothing_listens_until_phones_are_asked_for_and_nothing_after_the_title() {
    let (mut game, _home) = fresh();
    open_lobby(&mut game, GameName::Colt, 1);
    assert_eq!(game.get::<Party>().phones_address(), None);
    game.choose(KEYS, "phones");
    let address = game.get::<Party>().phones_address().unwrap();
    assert_shows(&game, address.trim_start_matches("http://"));
    game.step(20.0);
    game.until(|game| game.text().contains("No phone has got through"));
    let mut phone = Phone::join(&mut game, "Ann", "en");
    assert!(!game.text().contains("No phone has got through"));
    game.press(KEYS, Control::Back);
    phone.wait(&mut game, |phone| phone.shows("The table has closed"));
    assert!(std::net::TcpStream::connect(address.split('/').nth(2).unwrap()).is_err());
}

#[test]
fn a_guest_types_a_name_picks_a_bandit_and_is_ready_in_their_own_language() {
    let (mut game, _home) = fresh();
    open_lobby(&mut game, GameName::Colt, 1);
    game.choose(KEYS, "phones");
    let (mut ann, mut bo) = (Phone::scan(&mut game, "es-MX"), Phone::scan(&mut game, "fr"));
    assert_eq!([&ann.page["language"], &bo.page["language"]], ["es", "en"]);
    ann.press_in_lobby("0-belle", " <b>Ann</b>\n and more");
    ann.wait(&mut game, |ann| ann.screen()["name"] == "<b>Ann</b>");
    assert_shows(&game, "<b>Ann</b>");
    // Neither her bandit nor her name is to be had.
    bo.press_in_lobby("0-belle", "Bo");
    bo.press_in_lobby("ready", "<B>ann</B>");
    bo.wait(&mut game, |bo| bo.shows("already goes by that name"));
    assert_eq!(
        (&bo.screen()["ready"], &bo.screen()["galleries"][0]["posters"][2]["key"]),
        (&json!(false), &Value::Null)
    );
    ann.press_in_lobby("ready", "<b>Ann</b>");
    ann.wait(&mut game, |ann| ann.screen()["ready"] == true);
    game.choose(KEYS, "start");
    assert!(game.find::<Lobby>().is_some(), "Bo is not ready");
    bo.press_in_lobby("ready", "Bo");
    bo.wait(&mut game, |bo| bo.screen()["ready"] == true);
    game.choose(KEYS, "start");
    let record = game.record::<Colt>();
    assert_eq!(
        record.notes.players.iter().map(|player| &player.name[..]).collect::<Vec<_>>(),
        ["", "<b>Ann</b>", "Bo", ""]
    );
    assert_eq!(record.setup().bandits[1..3], [[Some(Bandit::Belle), None], [None; 2]]);
    // Tomorrow they may not come.
    assert_eq!(game.get::<Settings>().last_setup.colt.iter().filter(|seat| seat.sitter == Sitter::Human).count(), 1);
}

#[test]
fn phones_the_keyboard_a_pad_and_bots_mix_under_every_option() {
    for (seed, (decks, seats, language)) in
        (1..).zip([(Decks::Standard, 6, "en"), (Decks::Expert, 5, "es"), (Decks::Gangs, 3, "de")])
    {
        let (mut game, _home) = fresh();
        let setup = &mut game.settings().last_setup;
        setup.resize(seats);
        (setup.options.decks, setup.memory_rules) = (decks, decks == Decks::Expert);
        open_lobby(&mut game, GameName::Colt, seed);
        game.choose(KEYS, "phones");
        let mut phones = ["Ann", "Bo"].map(|name| Phone::join(&mut game, name, language));
        if seats > 3 {
            let pad = game.plug(XBOX);
            (0..2).for_each(|_| game.press(pad, Control::Confirm));
        }
        game.choose(KEYS, "start");
        let curtained = play_out::<Colt>(&mut game, &mut phones, seed);
        assert!(curtained.contains(&Seat::new(0)) && curtained.iter().all(|seat| [0, 3].contains(&seat.index())));
        let made = |seat| game.record::<Colt>().steps().iter().filter(|step| step.seat == Seat::new(seat)).count();
        assert!(made(1) > 15 && made(2) > 15);
    }
}

#[test]
fn six_phones_play_with_no_curtain_and_keep_their_seats_for_a_rematch() {
    let (mut game, _home) = fresh();
    let mut phones = phone_table(&mut game, GameName::Colt, &[PHONE; 6], 2);
    assert_eq!(play_out::<Colt>(&mut game, &mut phones, 2), []);
    let outcome = game.get::<Tally>().outcome.clone().unwrap();
    assert!(phones[outcome.winners[0].index()].shows("You win!"));
    assert!(phones.iter().all(|phone| phone.shows(&format!("Flo: ${}", outcome.scores[5]))));
    game.choose(KEYS, "rematch");
    phones[5].wait(&mut game, |flo| flo.shows("Round 1 of 5") && flo.screen()["who"]["name"] == "Flo");
}

#[test]
fn two_phones_fight_duels() {
    for seed in 0..2 {
        let (mut game, _home) = fresh();
        let mut phones = phone_table(&mut game, GameName::Malpaso, &[PHONE; 2], seed);
        assert_eq!(play_out::<Malpaso>(&mut game, &mut phones, seed), []);
        assert!(phones.iter().any(|phone| phone.heard.iter().any(|page| page.contains(r#""key":"back""#))));
    }
}

#[test]
fn a_phone_tells_of_nothing_that_the_big_screen_has_not_shown() {
    let (mut game, _home, mut ann) = anns_turn();
    set_speed(&mut game, Speed::Quadruple);
    while !ann.is("watch") {
        if ann.is("turn") {
            assert!(playback::<Colt>(&game).is_caught_up());
            let key = ann.keys().remove(0);
            ann.choose(&mut game, &key);
        }
        game.frames(1);
        std::thread::sleep(std::time::Duration::from_millis(1));
        ann.listen();
    }
    assert!(ann.shows("Eyes on the big screen") && ann.shows("Round 1 of 5"));
}

#[test]
fn a_press_counts_once_and_only_for_its_own_page() {
    let (mut game, _home, mut ann) = anns_turn();
    let (before, ask) = (game.record::<Colt>().steps().len(), ann.screen()["ask"].clone());
    for (ask, key) in [(json!("0.0.0.[]"), "0"), (ask.clone(), "99"), (ask.clone(), "-1"), (ask.clone(), "back")] {
        ann.say(&json!({"type": "press", "ask": ask, "key": key}));
    }
    ann.press("hint");
    ann.wait(&mut game, |ann| ann.shows("Legend suggests"));
    assert_eq!(game.record::<Colt>().steps().len(), before);
    assert_eq!(ann.offers().iter().filter(|offer| offer["suggested"] == true).count(), 1);
    (0..3).for_each(|_| ann.press("0"));
    ann.wait(&mut game, |ann| ann.is("turn") && ann.screen()["ask"] != ask);
    ann.press("hint");
    ann.wait(&mut game, |ann| ann.shows("Legend suggests"));
    assert_eq!(game.record::<Colt>().steps().iter().filter(|step| step.seat == Seat::new(0)).count(), 1);
}

#[test]
fn a_seat_needs_its_token_and_joining_the_code() {
    let (mut game, _home, mut ann) = anns_turn();
    for token in [None, Some("0123456789abcdef0123456789abcdef"), Some("not a token")] {
        let mut stranger = Phone::open(&mut game, "AAAAA", token, "en");
        assert!(stranger.screen()["kind"] == "code" && !stranger.page.to_string().contains("Ann"));
        stranger.say(&json!({"type": "press", "ask": ann.screen()["ask"], "key": "0"}));
        stranger.wait(&mut game, |stranger| stranger.closed_with == Some(1008));
    }
    let mut garbled = Phone::scan(&mut game, "en");
    garbled.say(&json!({"type": "press", "ask": 7}));
    garbled.wait(&mut game, |garbled| garbled.closed_with == Some(1008));
    (0..9).for_each(|guess| drop(Phone::open(&mut game, &format!("AAAA{guess}"), None, "en")));
    assert!(Phone::scan(&mut game, "en").shows("Too many wrong codes"), "not even the right one is tried now");

    // Her token needs no code, and her newest tab wins.
    let again = Phone::open(&mut game, "", ann.token.as_deref(), "en");
    ann.wait(&mut game, |ann| ann.closed_with == Some(4001));
    assert_eq!(again.page, ann.page);
}

#[test]
fn a_restart_gives_the_same_address_seat_and_page_and_no_replay_holds_a_token() {
    let (game, home, ann) = anns_turn();
    let (address, folders) = (game.get::<Party>().phones_address(), Folders::under(home.path()).games());
    drop(game);
    let mut game = launch(&home);
    load(&mut game, &host::files_in(&folders.saves())[0], &home);
    assert_eq!(game.get::<Party>().phones_address(), address);
    let mut back = [Phone::open(&mut game, "", ann.token.as_deref(), "en")];
    assert_eq!(back[0].page, ann.page);
    play_out::<Colt>(&mut game, &mut back, 1);
    leave(&mut game);
    let replay = std::fs::read_to_string(&host::files_in(&folders.replays())[0]).unwrap();
    assert!(!replay.contains(ann.token.as_ref().unwrap()));
    assert_eq!(std::fs::read_dir(folders.saves()).unwrap().count(), 0);
}

#[test]
fn a_damaged_guest_list_costs_only_the_phones() {
    let (game, home, _ann) = anns_turn();
    drop(game);
    let save = host::files_in(&Folders::under(home.path()).games().saves()).remove(0);
    std::fs::write(save.with_extension("guests"), "(seats: (Some(").unwrap();
    let mut game = launch(&home);
    load(&mut game, &save, &home);
    game.frames(2);
    assert_shows(&game, "is damaged");
    game.press(KEYS, Control::Confirm);
    assert_eq!(wait(&mut game), Call::Choice(Seat::new(0)));
}

#[test]
fn another_phone_takes_a_seat_only_if_the_big_screen_agrees() {
    let (mut game, _home, mut ann) = anns_turn();
    let (hand, mut spare) = (ann.screen()["cards"].clone(), Phone::scan(&mut game, "en"));
    spare.choose(&mut game, "0");
    game.frames(2);
    assert_shows(
        &game,
        &format!("shows {} asks to play as Ann", spare.screen()["headline"].as_str().unwrap().to_lowercase()),
    );
    game.choose(KEYS, "knock-yes");
    spare.wait(&mut game, |spare| spare.screen()["cards"] == hand && spare.is("turn"));
    ann.wait(&mut game, |ann| ann.shows("The game has begun") && ann.screen()["cards"] == json!([]));
    assert_eq!(Phone::open(&mut game, "", ann.token.as_deref(), "en").screen()["kind"], "code");

    ann.choose(&mut game, "1");
    game.frames(2);
    game.press(KEYS, Control::Confirm);
    ann.wait(&mut game, |ann| ann.shows("The big screen said no"));
    assert!(!game.seats().chair(Seat::new(1)).is_human() && !matches!(game.get::<Menus>().top(), Some(Menu::Knock(_))));
}

#[test]
fn a_bot_fills_in_until_the_phone_is_back_and_the_keyboard_can_take_over() {
    let (mut game, _home, ann) = anns_turn();
    let (token, seat) = (ann.token.clone(), Seat::new(0));
    drop(ann);
    await_that(|| {
        game.frames(1);
        game.text().contains("Ann has dropped out")
    });
    let before = game.record::<Colt>().steps().len();
    game.send(TableRequest::SeatBot(seat, Bot::Greenhorn));
    game.until(|game| game.record::<Colt>().steps().len() > before);
    game.press(KEYS, Control::Pause);
    let mut ann = Phone::open(&mut game, "", token.as_deref(), "en");
    game.press(KEYS, Control::Back);
    ann.wait(&mut game, |ann| ann.is("turn"));

    // One who is there keeps the bot until they ask.
    game.press(KEYS, Control::Pause);
    game.send(TableRequest::SeatBot(seat, Bot::Greenhorn));
    ann.wait(&mut game, |ann| ann.shows("A bot is playing for you"));
    ann.choose(&mut game, "seat-back");
    ann.wait(&mut game, |ann| ann.is("turn"));
    game.press(KEYS, Control::Back);

    game.send(TableRequest::SeatPerson(seat, KEYS));
    ann.wait(&mut game, |ann| ann.shows("The game has begun"));
    assert_eq!(wait(&mut game), Call::Choice(seat));
    finish(&mut game);
    assert_no_faults(&game);
}

#[test]
fn a_game_at_the_keyboard_can_move_to_a_phone() {
    let (mut game, _home) = fresh();
    start(&mut game, colt_rules::Setup::usual(3), 1, &[KEYS], false);
    assert!((0..3).all(|_| answer(&mut game)));
    game.press(KEYS, Control::Pause);
    game.choose(KEYS, "seats");
    game.choose(KEYS, "phones");
    let mut phone = [Phone::scan(&mut game, "en")];
    phone[0].choose(&mut game, "0");
    game.frames(2);
    game.choose(KEYS, "knock-yes");
    (0..3).for_each(|_| game.press(KEYS, Control::Back));
    assert_eq!(play_out::<Colt>(&mut game, &mut phone, 1), []);
}

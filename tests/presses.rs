//! Presses that nobody meant do nothing, and quick ones that were meant all count.

use std::collections::HashSet;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::egui::{Id, Pos2};
use colt_express::{
    frame::{Screen, Speed},
    harness::Harness,
    input::Device,
    menus::{Lobby, Menu, Menus, welcome},
    party::Party,
    settings::{Control, Settings},
    table::{Attention, Call, Curtain, HostLink, Seats, Staged},
    ui::Canvas,
};
use colt_rules::{Card, Choice, Colt, Question, Setup};
use host::{GameFolders, files_in};
use malpaso_rules::Malpaso;
use missions::Origin;
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Dice, Seat};
use tempfile::TempDir;

use crate::{couch::in_a_tunnel, enter_lobby, fresh, support::*};

/// All that a press can decide, as against a value that it steps through.
#[derive(Debug, PartialEq)]
struct Place {
    screen: Screen,
    menus: (usize, Option<std::mem::Discriminant<Menu>>),
    call: Option<std::mem::Discriminant<Call>>,
    lifted_and_looking: Option<(bool, bool)>,
    choices_by_people: usize,
    saves_and_replays: [usize; 2],
}

/// The seed, and how many choices people have made.
fn progress<G: Staged>(game: &Harness) -> Option<(u64, usize)> {
    let record = game.find::<HostLink<G>>()?.host.as_ref()?.record();
    Some((record.seed(), record.steps().iter().filter(|step| record.notes.people.contains(&step.seat)).count()))
}

fn either_progress(game: &Harness) -> (u64, usize) {
    progress::<Colt>(game).or(progress::<Malpaso>(game)).unwrap_or_default()
}

fn choices_made(game: &Harness) -> usize {
    either_progress(game).1
}

fn place((game, home): &(Harness, TempDir)) -> Place {
    let (menus, folders) = (game.get::<Menus>(), GameFolders::under(home.path()));
    Place {
        screen: *game.get::<State<Screen>>().get(),
        menus: (menus.depth(), menus.top().map(std::mem::discriminant)),
        call: game.find::<Call>().map(std::mem::discriminant),
        lifted_and_looking: game.find::<Curtain>().map(|it| (it.lifted.is_some(), game.get::<Attention>().looking)),
        choices_by_people: choices_made(game),
        saves_and_replays: [folders.saves(), folders.replays()].map(|folder| files_in(&folder).len()),
    }
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Key(Control),
    Pad(Control),
    Click(Pos2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Manner {
    Once,
    /// With this many frames between the presses.
    Doubled(usize),
    Held,
    /// First tried while another window has the focus.
    FromBehind,
    /// First tried with Ctrl down.
    InAChord,
}

const FRAMES_A_DEED: usize = 16;

fn repeat(game: &mut Harness, control: Control) {
    let key_code = game.get::<Settings>().bindings.key(control);
    let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
    game.window_event(KeyboardInput {
        key_code,
        logical_key: Key::Dead(None),
        state,
        text: None,
        repeat: true,
        window,
    });
}

/// Each manner takes the same number of frames.
fn perform(game: &mut Harness, pad: Device, deed: Deed, manner: Manner) {
    let set = |game: &mut Harness, down: bool| match deed {
        Deed::Key(control) => game.hold(KEYS, control, down),
        Deed::Pad(control) => game.hold(pad, control, down),
        Deed::Click(at) if down => game.mouse_down(at),
        Deed::Click(_) => game.mouse_up(),
    };
    let tap = |game: &mut Harness| [true, false].into_iter().for_each(|down| set(game, down));
    let is_binding = matches!(game.get::<Menus>().top(), Some(Menu::Controls(Some(_))));
    match manner {
        Manner::FromBehind => {
            game.focus_window(false);
            game.frames(1);
            if matches!(deed, Deed::Click(_)) {
                game.focus_window(true);
                game.hasty = true;
            }
            tap(game);
            game.frames(1);
            game.focus_window(true);
        }
        // Ctrl alone can be bound like any key.
        Manner::InAChord if !matches!(deed, Deed::Pad(_)) && !is_binding => {
            game.key(KeyCode::ControlLeft, true, None);
            tap(game);
            game.key(KeyCode::ControlLeft, false, None);
            game.frames(2);
        }
        _ => game.frames(2),
    }
    game.hasty = false;
    game.frames(2);
    set(game, true);
    game.hasty = true;
    for frame in 0..FRAMES_A_DEED {
        game.frames(1);
        match (manner, deed) {
            (Manner::Held, Deed::Key(control)) => repeat(game, control),
            (Manner::Held, _) => {}
            _ if frame == 0 => set(game, false),
            (Manner::Doubled(gap), _) if frame == gap => tap(game),
            _ => {}
        }
    }
    set(game, false);
    game.hasty = false;
    // However many bots there are to wait for.
    game.until(|game| {
        game.get::<Menus>().depth() > 0
            || game.find::<Seats>().is_none_or(|seats| seats.is_replay() || game.call() != Call::Nobody)
    });
    game.frames(3);
    // The hand on the mouse moves the focus, whether or not it clicks again.
    if let Deed::Click(at) = deed {
        game.point(at);
    }
    game.frames(2);
    game.world().get_resource_mut::<Lobby>().into_iter().for_each(|mut lobby| lobby.seed = Some(1));
}

fn any_deed(game: &Harness, dice: &mut Dice) -> Deed {
    // These take seconds of thought, and open nothing that could be pressed at once.
    let slow = ["review", "hint", "gif-start"].map(Id::new);
    let canvas = game.get::<Canvas>();
    let spots: Vec<_> = canvas.spots().filter(|(id, _)| !slow.contains(id)).collect();
    let on_slow = canvas.focused(KEYS).is_some_and(|id| slow.contains(&id));
    let controls = [Control::Back, Control::Pause, Control::Look, Control::Confirm, Control::Confirm, Control::Confirm];
    let control = *controls[..if on_slow { 3 } else { 6 }].choose(dice).unwrap();
    match (dice.random_range(0..4), spots.choose(dice)) {
        (0 | 1, Some((_, rect))) => Deed::Click(rect.center()),
        (0 | 2, _) => Deed::Key(control),
        _ => Deed::Pad(control),
    }
}

fn open(game: &mut Harness, buttons: &[&'static str]) {
    buttons.iter().for_each(|&button| game.choose(KEYS, button));
}

fn with_a_save(game: &mut Harness) {
    start(game, Setup::usual(3), 1, &[KEYS], false);
    assert!((0..2).all(|_| answer(game)));
}

fn at_the_end(game: &mut Harness) {
    let last = random_game::<Colt>(&Setup::usual(3), 2, |_| false);
    resume(game, last.rewound(last.steps().len() - 1).unwrap(), &[KEYS]);
    finish(game);
}

const SCREENS: [(&str, fn(&mut Harness, Device)); 18] = [
    ("first launch", |game, _| game.apply(welcome)),
    ("title", |game, _| (with_a_save(game), leave(game)).1),
    ("saved games", |game, _| (with_a_save(game), leave(game), open(game, &["saved-games"])).2),
    ("replays", |game, _| (at_the_end(game), leave(game), open(game, &["replays"])).2),
    ("settings", |game, _| open(game, &["settings"])),
    ("controls", |game, _| open(game, &["settings", "controls"])),
    ("lobby", |game, _| enter_lobby(game, KEYS, "game-colt")),
    ("naming", |game, _| (enter_lobby(game, KEYS, "game-colt"), open(game, &["seed"])).1),
    ("tutorial", |game, _| attempt(game, Origin::Tutorial)),
    ("a lone hand", |game, _| start(game, Setup::usual(4), 3, &[KEYS], false)),
    ("pause", |game, _| (with_a_save(game), game.press(KEYS, Control::Pause)).1),
    ("curtain", |game, _| start(game, Setup::usual(3), 3, &[KEYS; 3], false)),
    ("gangs", |game, pad| start(game, Setup::usual(2), 3, &[KEYS, pad], true)),
    ("aiming", |game, _| {
        let aims =
            |game: &Colt| game.ask().is_some_and(|ask| ask.seat == Seat::new(0) && ask.question == Question::Resolve);
        resume(game, game_where(&Setup::usual(4), aims), &[KEYS]);
    }),
    ("claiming seats", |game, _| {
        (
            start(game, Setup::usual(3), 3, &[KEYS; 3], false),
            answer(game),
            answer(game),
            leave(game),
            open(game, &["continue"]),
        )
            .4
    }),
    ("duel", |game, _| sit_down(game, deal_duel(3, &[KEYS; 2]), &[KEYS; 2])),
    ("final scores", |game, _| at_the_end(game)),
    ("replay", |game, _| (at_the_end(game), open(game, &["watch-replay"])).1),
];

/// All but a table's code and invitation, which no two tables share.
fn words(game: &Harness) -> String {
    let party = game.get::<Party>();
    let (address, invitation) = (party.phones_address(), party.invitation().map(|invitation| invitation.to_string()));
    let code = address.as_ref().and_then(|address| address.rsplit('/').next());
    let is_own = |line: &&str| {
        code.is_some_and(|code| line.contains(code)) || invitation.as_ref().is_some_and(|text| text.contains(line))
    };
    game.text().lines().filter(|line| !is_own(line)).collect::<Vec<_>>().join("\n")
}

/// Twins take the same random walk from each screen, one pressing cleanly and the other clumsily.
#[test]
fn on_every_screen_a_doubled_held_or_focus_stealing_press_does_no_more_than_a_single_one() {
    let (mut decisive, mut menus, mut faults) = (0, HashSet::new(), Vec::new());
    for (seed, (name, enter)) in (0..).zip(SCREENS) {
        let (mut dice, mut twins) = (tabletop::dice(seed, 13), [fresh(), fresh()]);
        let pads = twins.each_mut().map(|(game, _)| {
            let pad = game.plug(XBOX);
            enter(game, pad);
            game.frames(8);
            pad
        });
        let [clean, clumsy] = &mut twins;
        for turn in 0..20 {
            let (before, deed) = (place(clean), any_deed(&clean.0, &mut dice));
            let doubled = Manner::Doubled(dice.random_range(1..8));
            let manner = *[doubled, doubled, doubled, Manner::Held, Manner::FromBehind, Manner::InAChord]
                .choose(&mut dice)
                .unwrap();
            perform(&mut clean.0, pads[0], deed, Manner::Once);
            perform(&mut clumsy.0, pads[1], deed, manner);
            let (after, story) = (place(clean), format!("from {name}, turn {turn}: {deed:?} {manner:?}"));
            decisive += usize::from(after != before);
            menus.extend(after.menus.1);
            // A rematch is dealt afresh, and lists of files tell the time.
            let same_deal = either_progress(&clean.0).0 == either_progress(&clumsy.0).0;
            let lists_files = matches!(clean.0.get::<Menus>().top(), Some(Menu::Games(_)));
            let look =
                |game: &Harness| ((same_deal && !lists_files).then(|| words(game)), game.get::<Settings>().clone());
            // Stepping a seat from a person to a bot also changes who is called.
            let stepped = after == before
                || after.menus == before.menus && matches!(clean.0.get::<Menus>().top(), Some(Menu::Seats));
            if place(clumsy) == after && manner == doubled && stepped && look(&clean.0) != look(&clumsy.0) {
                // A value that is stepped through goes two steps, as it does for two slow presses.
                perform(&mut clean.0, pads[0], deed, Manner::Once);
            }
            if place(clumsy) != after || look(&clean.0) != look(&clumsy.0) {
                let [one, other] = [&clean.0, &clumsy.0].map(words);
                let difference = one.lines().zip(other.lines()).find(|(one, other)| one != other);
                faults.push(format!("{story}: {:?} for {after:?}, {difference:?}", place(clumsy)));
                break;
            } else if !same_deal {
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(decisive > 80 && menus.len() >= 8, "only {decisive} presses decided anything, in {menus:?}");
}

fn spot(game: &Harness, id: impl std::hash::Hash + std::fmt::Debug) -> Pos2 {
    let id = Id::new(id);
    game.get::<Canvas>().spots().find(|&(other, _)| other == id).expect("it is on screen").1.center()
}

fn double_click(game: &mut Harness, at: Pos2) {
    game.click(at);
    game.hasty = true;
    game.click(at);
    game.hasty = false;
}

#[test]
fn a_double_click_on_delete_only_asks() {
    let (mut game, home) = fresh();
    with_a_save(&mut game);
    leave(&mut game);
    game.choose(KEYS, "saved-games");
    game.frames(2);
    let saves = || files_in(&GameFolders::under(home.path()).saves());
    let delete = spot(&game, ("delete", &saves()[0]));
    double_click(&mut game, delete);
    assert_eq!(saves().len(), 1);
    game.click(delete);
    assert_eq!(saves().len(), 0);
}

#[test]
fn a_double_press_lifts_the_curtain_and_plays_no_card_even_across_a_slow_frame() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(3), 3, &[KEYS; 3], false);
    let Call::Curtain(seat) = wait(&mut game) else { panic!("no curtain") };
    game.press(KEYS, Control::Confirm);
    game.hasty = true;
    game.hold(KEYS, Control::Confirm, true);
    game.step(2.0);
    game.frames(3);
    assert_eq!((game.call(), choices_made(&game)), (Call::Choice(seat), 0));
}

#[test]
fn hurrying_never_chooses_and_never_lifts_a_curtain() {
    for people in [1, 3] {
        let (mut game, _home) = fresh();
        set_speed(&mut game, Speed::Normal);
        start(&mut game, Setup::usual(3), 3, &[KEYS; 3][..people], false);
        (0..people.min(2)).for_each(|_| assert!(answer(&mut game)));
        game.hasty = true;
        for rest in (0..40).map(|press| press % 7) {
            game.press(KEYS, Control::Confirm);
            game.frames(rest);
        }
        assert!(game.call() != Call::Nobody && game.get::<Curtain>().lifted.is_none() && choices_made(&game) == 1);
        let call = game.call();
        game.frames(15);
        game.press(KEYS, Control::Confirm);
        assert!(game.call() != call || choices_made(&game) == 2, "half a second's rest is enough");
    }
}

#[test]
fn a_slow_hurrier_does_not_hit_a_choice_that_has_only_just_opened() {
    let (mut game, _home) = fresh();
    set_speed(&mut game, Speed::Normal);
    start(&mut game, Setup::usual(4), 3, &[KEYS], false);
    answer(&mut game);
    game.hasty = true;
    let mut since_press = usize::MAX;
    while game.call() == Call::Nobody {
        since_press = since_press.saturating_add(1);
        game.hold(KEYS, Control::Confirm, since_press > 20);
        since_press *= usize::from(since_press <= 20);
        game.frames(1);
    }
    game.hold(KEYS, Control::Confirm, false);
    game.frames(2);
    // Too late to be a double press, and too soon to be an answer to what has opened.
    game.step(0.0);
    game.press(KEYS, Control::Confirm);
    assert_eq!(choices_made(&game), 1);
}

#[test]
fn a_quick_player_is_never_kept_waiting() {
    let (mut game, _home) = fresh();
    game.hasty = true;
    // Ten presses a second: through a menu, along a value, and on to a card as soon as it is there.
    game.choose(KEYS, "settings");
    game.steer(KEYS, "music");
    [Control::Left, Control::Left, Control::Left, Control::Confirm, Control::Confirm]
        .into_iter()
        .for_each(|control| game.press(KEYS, control));
    assert_eq!(game.settings().music, 6);
    let music = spot(&game, "music");
    (0..3).for_each(|_| game.click(music));
    assert_eq!(game.settings().music, 9);
    start(&mut game, Setup::usual(3), 3, &[KEYS; 3], false);
    for made in 1..=3 {
        game.frames(14);
        [Control::Confirm, Control::Right, Control::Confirm].into_iter().for_each(|control| game.press(KEYS, control));
        assert_eq!(choices_made(&game), made);
    }
}

#[test]
fn a_click_that_comes_with_the_focus_does_nothing_and_the_next_one_counts() {
    for has_manager in [true, false] {
        let (mut game, _home) = fresh();
        let settings = spot(&game, "settings");
        game.focus_window(false);
        game.frames(20);
        game.hasty = true;
        if has_manager {
            game.focus_window(true);
            game.frames(1);
        }
        double_click(&mut game, settings);
        assert_eq!(game.get::<Menus>().depth(), 0);
        game.click(settings);
        assert_eq!(game.get::<Menus>().depth(), 1);
    }
}

#[test]
fn alt_enter_and_f11_switch_full_screen_and_play_nothing() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(3), 3, &[KEYS], false);
    wait(&mut game);
    for (keys, full_screen) in [(&[KeyCode::AltLeft, KeyCode::Enter][..], true), (&[KeyCode::F11], false)] {
        [true, false].into_iter().for_each(|down| keys.iter().for_each(|&key| game.key(key, down, None)));
        game.frames(3);
        assert_eq!((game.settings().full_screen, choices_made(&game)), (full_screen, 0));
    }
}

#[test]
fn esc_cancels_rebinding_and_a_double_press_binds_nothing() {
    let (mut game, _home) = fresh();
    open(&mut game, &["settings", "controls"]);
    game.choose(KEYS, (Control::Hint, "keyboard"));
    game.hasty = true;
    [Control::Confirm, Control::Back, Control::Back].into_iter().for_each(|control| game.press(KEYS, control));
    assert!(matches!(game.get::<Menus>().top(), Some(Menu::Controls(None))));
    assert_eq!(game.settings().bindings, default());
}

#[test]
fn a_thumb_that_rolls_on_the_d_pad_keeps_the_secret_card() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(SONY), game.plug(XBOX)];
    in_a_tunnel(&mut game, &pads);
    wait(&mut game);
    let step = asking::<Colt>(&game).step();
    game.heard.clear();
    game.hasty = true;
    // Move, rolling on to Climb and resting there; then a press that lands on two directions at once.
    for (control, down, frames) in
        [(Control::Left, true, 2), (Control::Up, true, 2), (Control::Left, false, 30), (Control::Up, false, 2)]
    {
        game.hold(pads[0], control, down);
        game.frames(frames);
    }
    for down in [true, false] {
        [Control::Up, Control::Right].into_iter().for_each(|control| game.hold(pads[0], control, down));
        game.frames(2);
    }
    assert_eq!(game.heard, ["focus"]);
    game.press(pads[0], Control::Confirm);
    assert_eq!(game.record::<Colt>().steps()[step].choice, Choice::Play(Card::Move));
}

#[test]
fn pause_counts_on_the_very_frame_that_a_question_appears() {
    for frames in 0..6 {
        let (mut game, _home) = fresh();
        start(&mut game, Setup::usual(3), 1, &[KEYS], false);
        wait(&mut game);
        game.hold(KEYS, Control::Confirm, true);
        game.frames(1 + frames);
        game.press(KEYS, Control::Pause);
        assert!(matches!(game.get::<Menus>().top(), Some(Menu::Pause)), "after {frames} frames");
    }
}

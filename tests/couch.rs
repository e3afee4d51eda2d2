//! Several people at one screen.

mod secrets;

use bevy::prelude::{GamepadAxis, GamepadButton};
use colt_express::{
    frame::Speed,
    harness::Harness,
    input::{Device, Input},
    menus::{Menu, Menus},
    settings::{Button, Control, Settings},
    table::{Call, Curtain, Shown, Tally},
    ui::Canvas,
};
use colt_rules::{Card, Choice, Colt, Question, Setup, Stage, Turn};
use tabletop::{Bot, Game, Seat, Sitter, Viewer};

use crate::{assert_no_faults, assert_shows, enter_lobby, fresh, support::*};

pub fn entity(device: Device) -> bevy::prelude::Entity {
    let Device::Pad(pad) = device else { panic!("not a pad") };
    pad
}

fn steps(game: &Harness) -> usize {
    asking::<Colt>(game).step()
}

#[test]
fn six_pads_play_from_the_title_screen_to_the_final_scores_and_a_rematch() {
    let (mut game, _home) = fresh();
    let pads = [XBOX, SONY, NINTENDO, XBOX, SONY, NINTENDO].map(|vendor| game.plug(vendor));
    enter_lobby(&mut game, pads[0], "game-colt");
    let all_press = |game: &mut Harness, control| {
        for down in [true, false] {
            pads[1..].iter().for_each(|&pad| game.hold(pad, control, down));
            game.frames(2);
        }
    };
    all_press(&mut game, Control::Confirm);
    all_press(&mut game, Control::Right);
    game.choose(pads[0], "start");
    assert_shows(&game, "Waiting for 5 players");
    all_press(&mut game, Control::Confirm);
    game.choose(pads[0], "start");
    let seats = game.seats();
    assert_eq!(seats.chairs.iter().map(|chair| chair.device).collect::<Vec<_>>(), pads.map(Some));
    assert!(seats.is_open(), "everyone has a pad");
    assert_eq!(
        seats.chairs[1..].iter().map(|chair| chair.character.ids[0]).collect::<Vec<_>>(),
        ["ghost", "doc", "belle", "tuco", "django"]
    );
    while wait(&mut game) != Call::Over {
        assert!(matches!(game.call(), Call::Choice(_)), "an open table needs no curtain");
        answer(&mut game);
    }
    assert!(pads.iter().all(|&pad| game.rumbles.contains(&entity(pad))));
    let winners = game.get::<Tally>().outcome.clone().unwrap().winners;
    game.choose(pads[3], "rematch");
    assert!(winners.iter().all(|&seat| game.get::<Tally>().wins(seat) == 1));
    finish(&mut game);
    let wins = game.get::<Tally>().wins(winners[0]);
    assert_shows(&game, &format!("{wins} win"));
    assert_no_faults(&game);
}

#[test]
fn two_pads_a_keyboard_and_bots_play_with_private_hands() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(SONY)];
    enter_lobby(&mut game, KEYS, "game-colt");
    game.choose(KEYS, "players");
    pads.iter().for_each(|&pad| game.press(pad, Control::Confirm));
    game.choose(pads[1], ("name", 2usize));
    ['J', 'O'].into_iter().for_each(|letter| game.choose(pads[1], letter));
    game.choose(pads[1], "done");
    (1usize..).zip(pads).for_each(|(seat, pad)| game.choose(pad, ("ready", seat)));
    game.choose(KEYS, "start");
    assert_eq!(
        game.seats().chairs.iter().map(|chair| chair.device).collect::<Vec<_>>(),
        [Some(KEYS), Some(pads[0]), Some(pads[1]), None, None]
    );
    let mut called_by_name = false;
    loop {
        let (call, question) = (wait(&mut game), playback::<Colt>(&game).table_view().ask.map(|ask| ask.question));
        match call {
            Call::Over => break,
            Call::Curtain(_) => assert_ne!(question, Some(Question::Resolve), "a public choice has no curtain"),
            _ => assert_eq!(game.get::<Curtain>().lifted.is_some(), question != Some(Question::Resolve)),
        }
        called_by_name |= game.text().contains("Jo, it's you");
        answer(&mut game);
    }
    assert!(called_by_name);
    assert_no_faults(&game);
}

#[test]
fn only_the_seat_being_asked_can_answer_but_anyone_can_pause() {
    for open_table in [false, true] {
        let (mut game, _home) = fresh();
        let pads = [game.plug(XBOX), game.plug(XBOX), game.plug(XBOX)];
        start(&mut game, Setup::usual(3), 4, &pads, open_table);
        for _ in 0..40 {
            let (Call::Curtain(seat) | Call::Choice(seat)) = wait(&mut game) else { break };
            let before = (game.call(), steps(&game), game.get::<Canvas>().focused(KEYS));
            for intruder in [pads[(seat.index() + 1) % 3], KEYS] {
                [Control::Right, Control::Hint, Control::Flip, Control::Speed, Control::Confirm]
                    .into_iter()
                    .for_each(|control| game.press(intruder, control));
            }
            let spot = game.get::<Canvas>().spots().last();
            spot.into_iter().for_each(|(_, rect)| game.click(rect.center()));
            game.point(bevy_egui::egui::pos2(640.0, 150.0));
            game.frames(1);
            assert_eq!((game.call(), steps(&game), game.get::<Canvas>().focused(KEYS)), before);
            answer(&mut game);
        }
        for pad in pads {
            game.press(pad, Control::Pause);
            assert_shows(&game, "Paused");
            game.press(pad, Control::Pause);
        }
    }
}

#[test]
fn a_pad_that_drops_out_in_planning_is_named_and_replaced() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(SONY)];
    start(&mut game, Setup::usual(4), 4, &pads, false);
    let Call::Curtain(seat) = wait(&mut game) else { panic!("no curtain") };
    answer(&mut game);
    let (before, name) = (game.record::<Colt>().position().clone(), game.seats().chairs[seat.index()].character.ids[0]);
    game.connect(pads[seat.index()], None);
    assert!(game.text().to_lowercase().contains(&format!("{name} has no pad")));
    assert_eq!(game.get::<Curtain>().lifted, None, "the hand is put away");
    game.press(pads[1 - seat.index()], Control::Confirm);
    assert_shows(&game, "has no pad");
    let spare = game.plug(NINTENDO);
    game.press(spare, Control::Confirm);
    assert_eq!(game.seats().chair(seat).device, Some(spare));
    assert_eq!((wait(&mut game), game.record::<Colt>().position()), (Call::Curtain(seat), &before));

    game.connect(spare, None);
    game.connect(spare, Some(NINTENDO));
    assert_eq!(game.get::<Menus>().depth(), 0, "plugging it in again is enough");
    game.connect(spare, None);
    game.press(KEYS, Control::Confirm);
    assert_eq!(game.seats().chair(seat).device, Some(KEYS));
    finish(&mut game);
}

#[test]
fn in_resolution_a_bot_takes_the_seat_and_a_human_takes_it_back() {
    let (mut game, _home) = fresh();
    let (pads, seat) = ([game.plug(XBOX), game.plug(SONY)], Seat::new(1));
    set_speed(&mut game, Speed::Quadruple);
    start(&mut game, Setup::usual(4), 4, &pads, true);
    while playback::<Colt>(&game).table_view().revealed < 2 {
        if game.call() == Call::Nobody { game.frames(1) } else { assert!(answer(&mut game)) }
    }
    game.connect(pads[1], None);
    let shown = playback::<Colt>(&game).shown();
    game.frames(100);
    assert!(matches!(game.get::<Menus>().top(), Some(Menu::Claim(empty)) if *empty == seat));
    assert_eq!(
        (playback::<Colt>(&game).shown(), playback::<Colt>(&game).table_view().stage),
        (shown, Stage::Resolving)
    );
    game.choose(pads[0], ("hand-to-bot", seat));
    assert_eq!(game.seats().chair(seat).player.sitter, Sitter::Bot(Bot::Outlaw));
    set_speed(&mut game, Speed::Instant);
    while playback::<Colt>(&game).table_view().rounds.len() < 3 {
        assert_ne!(wait(&mut game), Call::Choice(seat));
        assert_eq!(game.shown(|shown: Shown<Colt>| shown.viewer()), Viewer::Table, "the other player may come back");
        answer(&mut game);
    }
    let returned = game.plug(SONY);
    game.press(returned, Control::Pause);
    game.choose(returned, "seats");
    game.choose(returned, ("take", seat));
    (0..2).for_each(|_| game.press(returned, Control::Back));
    assert!((0..50).any(|_| wait(&mut game) == Call::Choice(seat) || !answer(&mut game)) && game.call() != Call::Over);
    finish(&mut game);
}

pub fn in_a_tunnel(game: &mut Harness, devices: &[Device]) -> Colt {
    let short_of_a_card = |game: &Colt| {
        game.player(Seat::new(0)).hand.contains(Card::Move) && !game.player(Seat::new(0)).hand.contains(Card::Climb)
    };
    let mut record = game_where::<Colt>(&Setup::usual(3), |game| {
        game.asked() == Some(Seat::new(0))
            && game.view(Viewer::Table).turn() == Some(Turn::Tunnel)
            && short_of_a_card(game)
    });
    record.notes.open_table = true;
    resume(game, record.clone(), devices);
    record.position().clone()
}

#[test]
fn at_an_open_table_the_last_input_counts_and_a_card_not_held_is_refused() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(SONY), game.plug(XBOX)];
    let before = in_a_tunnel(&mut game, &pads);
    assert_eq!(wait(&mut game), Call::Choice(Seat::new(0)));
    assert_shows(&game, "R1");
    [Control::Left, Control::Up, Control::Confirm].into_iter().for_each(|control| game.press(pads[0], control));
    assert_shows(&game, "That cannot be played");
    assert_eq!(game.record::<Colt>().position(), &before);
    let step = steps(&game);
    [Control::Up, Control::Left, Control::Confirm].into_iter().for_each(|control| game.press(pads[0], control));
    assert_eq!(game.record::<Colt>().steps()[step].choice, Choice::Play(Card::Move));
}

#[test]
fn at_an_open_table_a_seat_with_no_pad_gets_the_curtain_for_a_secret() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    in_a_tunnel(&mut game, &[KEYS, pad]);
    assert_eq!(wait(&mut game), Call::Curtain(Seat::new(0)));
}

/// Presses Move in a gang's tunnel turn at an open table, and returns what was played.
fn play_unseen_move(game: &mut Harness, pads: [Device; 2], first: impl Fn(&mut Harness)) -> Choice {
    let ready = |game: &Colt| {
        game.asked() == Some(Seat::new(0))
            && game.view(Viewer::Table).turn() == Some(Turn::Tunnel)
            && game.player(Seat::new(0)).hand.contains(Card::PartnerMove)
    };
    let mut record = game_where::<Colt>(&Setup::usual(2), ready);
    record.notes.open_table = true;
    resume(game, record, &pads);
    wait(game);
    let step = steps(game);
    first(game);
    [Control::Left, Control::Confirm].into_iter().for_each(|control| game.press(pads[0], control));
    game.record::<Colt>().steps()[step].choice
}

#[test]
fn the_second_bandit_is_picked_by_holding_or_by_toggling() {
    for toggle in [false, true] {
        let (mut game, _home) = fresh();
        game.settings().toggle_holds = toggle;
        let pads = [game.plug(XBOX), game.plug(XBOX)];
        let pick = |game: &mut Harness| {
            if toggle { game.press(pads[0], Control::Partner) } else { game.hold(pads[0], Control::Partner, true) }
        };
        assert_eq!(play_unseen_move(&mut game, pads, pick), Choice::Play(Card::PartnerMove));
    }
}

#[test]
fn the_stick_has_a_dead_zone_and_repeats() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    let mut moves = |value: f32, frames: usize| {
        game.heard.clear();
        game.stick(entity(pad), GamepadAxis::LeftStickX, value);
        game.frames(frames);
        game.heard.iter().filter(|&&sound| sound == "focus").count()
    };
    assert_eq!([moves(0.4, 30), moves(0.9, 9), moves(0.5, 2), moves(0.0, 30)], [0, 1, 0, 0]);
    assert!((5..=7).contains(&moves(1.0, 30)));
}

#[test]
fn remapping_swaps_so_that_confirm_and_back_always_have_a_button() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    ["settings", "controls"].into_iter().for_each(|button| game.choose(pad, button));
    game.choose(pad, (Control::Hint, "pad"));
    for down in [true, false] {
        game.button(entity(pad), GamepadButton::South, down);
        game.frames(2);
    }
    let bindings = game.get::<Settings>().bindings.on(game.get::<Input>().roster.model(entity(pad)));
    assert_eq!(
        (bindings.pad(Control::Hint), bindings.pad(Control::Confirm)),
        (GamepadButton::South, GamepadButton::North)
    );
    assert!(
        Control::ALL.into_iter().all(|control| bindings.control(Button::Pad(bindings.pad(control))) == Some(control))
    );
    game.choose(pad, "controls-reset");
    assert_eq!(game.settings().bindings, Default::default());
}

#[test]
fn rumble_can_be_switched_off() {
    let (mut game, _home) = fresh();
    game.settings().rumble = false;
    let pad = game.plug(XBOX);
    set_speed(&mut game, Speed::Quadruple);
    start(&mut game, Setup::usual(4), 4, &[pad], false);
    assert!((0..15).all(|_| answer(&mut game)));
    assert_eq!(game.rumbles, []);
}

#[test]
fn a_shoulder_button_held_before_the_turn_opens_still_counts() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(XBOX)];
    game.hold(pads[0], Control::Partner, true);
    game.frames(2);
    assert_eq!(play_unseen_move(&mut game, pads, |_| ()), Choice::Play(Card::PartnerMove));
}

#[test]
fn in_the_lobby_strays_cannot_leave_and_a_guest_takes_over_from_a_lost_host() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(XBOX), game.plug(XBOX)];
    enter_lobby(&mut game, pads[0], "game-colt");
    [Control::Confirm, Control::Right].into_iter().for_each(|control| game.press(pads[1], control));
    game.press(pads[2], Control::Back);
    game.connect(pads[0], None);
    game.choose(pads[1], "start");
    assert_eq!(
        game.seats().chairs.iter().map(|chair| chair.device).collect::<Vec<_>>(),
        [None, Some(pads[1]), None, None]
    );
    assert_eq!(game.seats().chairs[1].character.ids, ["ghost"]);
}

#[test]
fn a_look_at_the_replay_keeps_the_tally_and_the_seats() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(XBOX)];
    start(&mut game, Setup::usual(3), 4, &pads, true);
    finish(&mut game);
    let (chairs, tally) = (game.seats().chairs.clone(), game.get::<Tally>().clone());
    ["watch-replay", "close"].into_iter().for_each(|button| {
        game.choose(pads[1], button);
        game.frames(3);
    });
    assert_eq!((wait(&mut game), game.get::<Tally>().games, &game.seats().chairs), (Call::Over, 1, &chairs));
    assert_eq!(*game.get::<Tally>(), tally);
}

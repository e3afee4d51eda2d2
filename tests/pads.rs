//! Pads that sleep, swap, drift or come in pairs, and keyboards of other lands.

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent},
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use colt_express::{
    harness::Harness,
    input::{Device, Input},
    menus::{Lobby, Menu, Menus},
    settings::Control,
    ui::Canvas,
};
use colt_rules::Setup;
use tabletop::Seat;

use crate::{assert_no_faults, assert_shows, couch::entity, enter_lobby, fresh, launch, support::*};

fn is_claiming(game: &Harness) -> bool {
    matches!(game.get::<Menus>().top(), Some(Menu::Claim(_)))
}

fn tap(game: &mut Harness, pad: Device, button: GamepadButton) -> Vec<(Control, bool)> {
    game.button(entity(pad), button, true);
    game.frames(1);
    let intents = game.get::<Input>().intents.iter().map(|intent| (intent.control, intent.partner)).collect();
    game.button(entity(pad), button, false);
    game.frames(2);
    intents
}

#[test]
fn like_pads_that_were_out_together_say_whose_they_are() {
    let (mut game, _home) = fresh();
    let pads = [game.plug(XBOX), game.plug(XBOX)];
    start(&mut game, Setup::usual(3), 4, &pads, false);
    for vendor in [None, Some(XBOX)] {
        pads.into_iter().for_each(|pad| game.connect(pad, vendor));
    }
    for pad in [pads[1], pads[0]] {
        assert!(is_claiming(&game));
        game.press(pad, Control::Confirm);
        game.frames(2);
    }
    assert_eq!([0, 1].map(|seat| game.seats().chair(Seat::new(seat)).device), [Some(pads[1]), Some(pads[0])]);
    [None, Some(XBOX)].into_iter().for_each(|vendor| game.connect(pads[0], vendor));
    assert!(!is_claiming(&game), "one alone cannot be mistaken");
}

#[test]
fn a_pad_that_falls_asleep_does_not_stop_a_lone_player_with_the_mouse() {
    let (mut game, _home) = fresh();
    let pad = game.plug(XBOX);
    start(&mut game, Setup::usual(3), 4, &[pad], false);
    wait(&mut game);
    let card = game.get::<Canvas>().spots().next().unwrap().1;
    game.click(card.center());
    game.connect(pad, None);
    assert!(!is_claiming(&game));
}

#[test]
fn a_held_partner_is_let_go_when_its_pad_or_the_focus_is_lost() {
    let losses: [fn(&mut Harness, Device, bool); 2] =
        [|game, pad, back| game.connect(pad, back.then_some(XBOX)), |game, _, back| game.focus_window(back)];
    for set_present in losses {
        let (mut game, _home) = fresh();
        let pad = game.plug(XBOX);
        game.hold(pad, Control::Partner, true);
        assert_eq!(tap(&mut game, pad, GamepadButton::DPadUp), [(Control::Up, true)]);
        for back in [false, true] {
            set_present(&mut game, pad, back);
            game.frames(2);
        }
        assert_eq!(tap(&mut game, pad, GamepadButton::DPadUp), [(Control::Up, false)]);
    }
}

#[test]
fn a_drifting_pad_can_be_switched_off_for_good_but_not_by_itself() {
    let (mut game, home) = fresh();
    let [pad, wheel] = [game.plug(XBOX), game.plug(0x046d)];
    ["settings", "controls", "pads"].into_iter().for_each(|button| game.choose(pad, button));
    game.choose(pad, ("switch", entity(pad)));
    game.choose(pad, ("switch", entity(wheel)));
    game.heard.clear();
    game.stick(entity(wheel), GamepadAxis::LeftStickY, 1.0);
    game.frames(30);
    assert!(game.heard.is_empty() && game.get::<Input>().is_connected(pad));
    assert_no_faults(&game);

    let mut game = launch(&home);
    let pads = [game.plug(XBOX), game.plug(0x046d)];
    assert_eq!(pads.map(|pad| game.get::<Input>().is_connected(pad)), [true, false]);
}

#[test]
fn steams_twin_of_a_pad_takes_no_second_seat() {
    let (mut game, _home) = fresh();
    let (real, twin) = (game.plug(SONY), game.world().spawn_empty().id());
    let name = "Microsoft X-Box 360 pad 0".to_owned();
    let connected = GamepadConnection::Connected { name, vendor_id: Some(0x28de), product_id: Some(0x11ff) };
    game.send(GamepadConnectionEvent::new(twin, connected));
    enter_lobby(&mut game, KEYS, "game-colt");
    game.hasty = true;
    // To join, and to be ready.
    for down in [true, false, true, false] {
        for pad in [real, Device::Pad(twin)] {
            game.hold(pad, Control::Confirm, down);
            game.frames(1);
        }
        game.frames(12);
    }
    game.hasty = false;
    game.choose(KEYS, "start");
    assert!(game.find::<Lobby>().is_none());
    assert_eq!(game.seats().chairs.iter().filter_map(|chair| chair.device).collect::<Vec<_>>(), [KEYS, real]);
}

#[test]
fn a_pad_is_rebound_for_its_model_alone() {
    let (mut game, home) = fresh();
    let odd = game.plug(0x0079);
    ["settings", "controls"].into_iter().for_each(|button| game.choose(odd, button));
    game.choose(odd, (Control::Hint, "pad"));
    tap(&mut game, odd, GamepadButton::West);
    game.frames(2);

    let mut game = launch(&home);
    for (vendor, control) in [(0x0079, Control::Hint), (XBOX, Control::Look)] {
        let pad = game.plug(vendor);
        assert_eq!(tap(&mut game, pad, GamepadButton::West), [(control, false)]);
    }
}

#[test]
fn keys_are_named_as_the_players_layout_has_them() {
    let (mut game, home) = fresh();
    ["settings", "controls"].into_iter().for_each(|button| game.choose(KEYS, button));
    for (control, key_code, typed) in [(Control::Hint, KeyCode::KeyY, "z"), (Control::Log, KeyCode::Semicolon, "ö")] {
        game.choose(KEYS, (control, "keyboard"));
        let (logical_key, state, window) = (Key::Character(typed.into()), ButtonState::Pressed, Entity::PLACEHOLDER);
        game.window_event(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        game.frames(3);
    }
    let mut game = launch(&home);
    ["settings", "controls"].into_iter().for_each(|button| game.choose(KEYS, button));
    ["\nZ\n", "\nÖ\n"].into_iter().for_each(|label| assert_shows(&game, label));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_in_another_script_is_written_in_a_font_of_the_systems() {
    use bevy_egui::egui::FontId;
    use colt_rules::Colt;
    use host::Opening;
    use tabletop::{Bot, Notes, Sitter};

    let (mut game, _home) = fresh();
    let (name, mut notes) = ("ليلى", Notes::of([Sitter::Human, Sitter::Bot(Bot::Outlaw), Sitter::Bot(Bot::Outlaw)]));
    let has_letters = |game: &Harness| {
        game.get::<Canvas>().context.fonts_mut(|fonts| fonts.has_glyphs(&FontId::proportional(17.0), name))
    };
    assert!(!has_letters(&game));
    notes.players[0].name = name.to_owned();
    sit_down(&mut game, Opening::<Colt>::deal(Setup::usual(3), Some(1), notes).unwrap(), &[KEYS]);
    game.frames(5);
    assert_shows(&game, name);
    assert!(has_letters(&game), "scripts/test installs fontconfig and DejaVu");
}

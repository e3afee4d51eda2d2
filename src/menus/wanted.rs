//! Opening the menus that the rest of the program asks for, and pausing under them.

use bevy::prelude::*;
use tabletop::{GameName, Seat};
use wording::t;

use super::{
    company::dialogs::VisitFailed,
    lobby::OpenLobby,
    menu::{Menu, Menus},
};
use crate::{
    frame::{FrameOrder, Pause, Screen},
    input::Input,
    party::Party,
    settings::{FileTrouble, Settings},
    table::{MenuWanted, Seats},
    ui::Canvas,
};

pub fn plugin(app: &mut App) {
    let systems = (close_with_the_screen, report_trouble, open_for_the_table, answer_the_door, pause_under_menus);
    app.add_systems(PreUpdate, systems.chain().in_set(FrameOrder::Menus));
}

/// What a player who starts the program with no arguments is offered.
pub fn welcome(world: &mut World) {
    if !world.resource::<Settings>().tutorial_offered {
        world.resource_mut::<Menus>().open(Menu::TutorialOffer);
    }
}

fn is_changing(screen: &NextState<Screen>) -> bool {
    !matches!(screen, NextState::Unchanged)
}

/// It comes first, so that a notice about the game being opened is not closed with the rest.
fn close_with_the_screen(mut menus: ResMut<Menus>, screen: Res<NextState<Screen>>) {
    if is_changing(&screen) {
        menus.stack.clear();
    }
}

fn report_trouble(
    mut menus: ResMut<Menus>,
    mut troubles: MessageReader<FileTrouble>,
    mut failures: MessageReader<VisitFailed>,
) {
    for VisitFailed(why) in failures.read() {
        menus.open(Menu::Notice(t!("visit-ended"), why.words()));
    }
    for FileTrouble(text) in troubles.read() {
        menus.open(Menu::Notice(t!("file-trouble"), text.clone()));
    }
}

fn open_for_the_table(
    (mut menus, mut wanted): (ResMut<Menus>, ResMut<Messages<MenuWanted>>),
    (seats, input, screen): (Option<Res<Seats>>, Res<Input>, Res<NextState<Screen>>),
    mut lobbies: MessageWriter<OpenLobby>,
) {
    let game = seats.as_ref().map_or(GameName::Colt, |seats| seats.game);
    let mut unclaimed = None;
    for wanted in wanted.drain() {
        match wanted {
            MenuWanted::Pause if matches!(menus.top(), Some(Menu::Pause)) => {}
            MenuWanted::Pause => menus.open(Menu::Pause),
            MenuWanted::Log => menus.open(Menu::Log(0.0)),
            MenuWanted::Rules => menus.open(Menu::Rules(game, 0)),
            MenuWanted::Story => menus.open(Menu::Story(0)),
            MenuWanted::Emotes => menus.open(Menu::Emotes),
            MenuWanted::NetworkTrouble(why) => menus.open(Menu::network_trouble(why)),
            MenuWanted::Claim(seat) => unclaimed = Some(seat),
            MenuWanted::Review(review) => {
                menus.stack.pop_if(|menu| matches!(menu, Menu::Review(_)));
                menus.open(Menu::Review(review));
            }
            MenuWanted::Unsaved(request, why) => {
                menus.stack.retain(|menu| !matches!(menu, Menu::Unsaved(..)));
                menus.open(Menu::Unsaved(request, why));
            }
            MenuWanted::Lobby(host) => _ = lobbies.write(OpenLobby { game, host, seed: None }),
        }
    }
    // The table asked a frame ago, and the seat may have been filled since.
    let still_empty = |seat: &Seat| seats.as_ref().is_some_and(|seats| seats.lacks_device(*seat, &input));
    ask_to_claim(&mut menus, unclaimed.filter(|_| !is_changing(&screen)).filter(still_empty));
}

/// One dialog stays open for as long as a seat is empty.
fn ask_to_claim(menus: &mut Menus, empty: Option<Seat>) {
    menus.stack.retain(|menu| !matches!(menu, Menu::Claim(seat) if Some(*seat) != empty));
    if !menus.stack.iter().any(|menu| matches!(menu, Menu::Claim(_))) {
        menus.stack.extend(empty.map(Menu::Claim));
    }
}

/// A dialog stays open for as long as somebody is knocking.
fn answer_the_door(
    (mut menus, mut ui): (ResMut<Menus>, ResMut<Canvas>),
    party: Res<Party>,
    screen: Res<NextState<Screen>>,
) {
    let knock = party.knock().filter(|_| !is_changing(&screen));
    // A Yes that was meant for one must not let in the next.
    if menus.stack.extract_if(.., |menu| matches!(menu, Menu::Knock(shown) if Some(&*shown) != knock.as_ref())).count()
        > 0
    {
        ui.reset_focus();
    }
    if !menus.stack.iter().any(|menu| matches!(menu, Menu::Knock(_))) {
        menus.stack.extend(knock.map(Menu::Knock));
    }
}

fn pause_under_menus(
    (menus, mut canvas): (Res<Menus>, ResMut<Canvas>),
    (pause, mut next): (Res<State<Pause>>, ResMut<NextState<Pause>>),
) {
    canvas.open_menus = menus.depth();
    let wanted = if menus.depth() > 0 { Pause::Paused } else { Pause::Running };
    if *pause != wanted {
        NextState::set(&mut next, wanted);
    }
}

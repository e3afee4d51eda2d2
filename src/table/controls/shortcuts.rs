//! Presses that mean the same whatever is being asked.

use bevy::prelude::*;

use crate::{
    frame::{Pace, Pause},
    input::{Device, Input},
    settings::{Control, Settings},
    table::{
        asking::GameProgress,
        call::Call,
        messages::{MenuWanted, Requests, TableRequest},
        playback::Attention,
        seats::Seats,
    },
    ui::Canvas,
};

pub fn before_the_game(
    (mut ui, mut seats, mut attention): (ResMut<Canvas>, ResMut<Seats>, ResMut<Attention>),
    (call, progress, input, pause): (Res<Call>, Res<GameProgress>, Res<Input>, Res<State<Pause>>),
    mut menus: MessageWriter<MenuWanted>,
) {
    if ui.take(Control::Pause).is_some() {
        menus.write(MenuWanted::Pause);
    }
    attention.looking = attention.looking
        && ui.take_if(|intent| matches!(intent.control, Control::Look | Control::Back | Control::Confirm)).is_none();
    // An early press for a card must not stop the game, or give the card away.
    while progress.secret_next
        && *call == Call::Nobody
        && ui.take_if(|intent| matches!(intent.control, Control::Look | Control::Speed)).is_some()
    {}
    ui.look(attention.looking);
    if let Some(seat) = seats.lone().filter(|&seat| seats.chair(seat).is_human() && *pause == Pause::Running)
        && (!input.intents.is_empty() || input.pointer.click.is_some())
    {
        seats.chairs[seat.index()].device = Some(input.latest);
    }
    ui.listen_to(call.seat().filter(|_| !attention.looking).and_then(|seat| seats.device_of(seat)));
}

pub fn after_the_game(
    mut ui: ResMut<Canvas>,
    (call, seats, pace, settings): (Res<Call>, Res<Seats>, Res<Pace>, Res<Settings>),
    (mut requests, mut menus): (Requests, MessageWriter<MenuWanted>),
) {
    // Escape opens the menu as in any game, but a pad's Back is too easily brushed to stop everyone.
    if ui.take_if(|intent| intent.control == Control::Back && intent.device == Device::Keyboard).is_some() {
        menus.write(MenuWanted::Pause);
    }
    if ui.take_own(Control::Look).is_some() {
        requests.write(TableRequest::LookAround);
    }
    if call.choosing().is_some() && ui.take_own(Control::Hint).is_some() {
        requests.write(TableRequest::Hint);
    }
    if *call == Call::Nobody && !seats.is_replay() {
        requests.write_batch(ui.take(Control::Skip).map(|_| TableRequest::Skip));
        let has_show = pace.speed(settings.speed).rate().is_some();
        requests.write_batch((has_show && ui.take_hurry()).then_some(TableRequest::Hurry));
    }
}

//! What those who look away could still learn: by ear, or from where the pointer was left.

use bevy::prelude::*;

use super::{call::Call, curtain::Curtain};
use crate::{input::Input, ui::Canvas};

/// The room could count the cursor's ticks to the card that goes face down.
pub fn hush(mut ui: ResMut<Canvas>, curtain: Res<Curtain>) {
    if curtain.lifted.is_some() && ui.open_menus == 0 {
        ui.hush();
    }
}

/// Left where it clicked, the pointer would show everyone which card was played.
pub fn hide_pointer(
    (call, curtain): (Res<Call>, Res<Curtain>),
    mut input: ResMut<Input>,
    mut chosen_at: Local<Option<Vec2>>,
) {
    if curtain.lifted.is_none() {
        chosen_at.take().into_iter().for_each(|place| input.pointer.hide_near(place));
    } else if call.choosing().is_some() && (input.pointer.moved || input.pointer.click.is_some()) {
        *chosen_at = input.pointer.at;
    }
}

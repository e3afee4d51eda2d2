//! Players plan: the hand in its tray, the ways to choose from it, and the preview on the train.

mod boarding;
mod card;
mod cursor;
mod deck;
mod draft;
mod fan;
pub mod film;
mod hand;
mod likely;
mod open_hand;
mod placards;
mod preview;
mod prompts;
mod puzzle;
mod standing_room;
mod tray;
mod waiting;

use bevy::prelude::*;
pub(super) use card::prospect_name;
pub(super) use cursor::about;
pub use placards::Placards;
pub use preview::Preview;
pub(super) use preview::prospect;
pub(super) use prompts::{asking, deed};
use tabletop::GameName;

use super::hud::{HudSet, is_laying_puzzle};
use crate::{
    frame::{FrameOrder, Screen},
    ui::Overlay,
};

pub fn plugin(app: &mut App) {
    let table = Screen::Table(GameName::Colt);
    let thinking = (hand::take_up, draft::follow_question, preview::follow_question);
    let choosing = (cursor::choose_card, open_hand::choose_card, boarding::with_cursor, boarding::unseen);
    let tray = (
        prompts::ask,
        prompts::offer_ghosts_power,
        prompts::explain_preview,
        prompts::offer_help,
        deck::show,
        choosing.chain(),
        waiting::show,
        puzzle::show.run_if(is_laying_puzzle),
    );
    app.init_resource::<hand::InTray>()
        .init_resource::<draft::Draft>()
        .init_resource::<puzzle::Gaps>()
        .add_systems(
            Update,
            puzzle::cut_past_planning.after(FrameOrder::News).before(FrameOrder::Playback).run_if(is_laying_puzzle),
        )
        .init_resource::<Preview>()
        .init_resource::<Placards>()
        .add_systems(OnExit(table), (draft::forget, preview::forget))
        .add_systems(Update, thinking.chain().in_set(FrameOrder::Direct).run_if(in_state(table)))
        .add_systems(
            Overlay,
            ((placards::stand, placards::show).chain().in_set(HudSet::Under), tray.chain().in_set(HudSet::Panels)),
        );
}

//! Choosing a mission: the campaign's map, the puzzles, and Malpaso's lessons and challenges.

mod calendar;
mod duels;
mod map;
mod office;
mod particulars;
mod puzzles;
pub(super) mod story;
pub(super) mod wardrobe;

use bevy::prelude::*;

use crate::{
    frame::{Book, Screen},
    table::Goals,
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    let on = |book| in_state(Screen::Missions(book));
    let screens = (
        map::show.run_if(on(Book::Campaign)),
        puzzles::show.run_if(on(Book::Puzzles)),
        duels::show.run_if(on(Book::Duels)),
    );
    app.init_resource::<office::Chosen>()
        .init_resource::<calendar::Month>()
        .add_systems(Update, office::remember.run_if(resource_added::<Goals>))
        .add_systems(Overlay, (screens.in_set(Layer::Screen), story::raise_backdrop.in_set(Layer::Menu)));
}

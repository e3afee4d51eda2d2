//! The overlay of the Colt Express table. It keeps to its bands, and leaves the rest of the screen to the train.

mod bands;
mod banner;
mod caption;
mod covered;
mod flights;
mod layers;
mod pile;
pub(super) mod pile_card;
mod plate;
mod plate_counts;
mod plate_loot;
mod plate_name;
mod side_log;
mod slots;
mod tilt;
mod top_bar;

pub use bands::{Bands, is_laying_puzzle, is_playing};
use bevy::prelude::*;
pub use covered::Covered;
pub use layers::HudSet;
pub use tilt::tilted;

use crate::ui::{Layer, Overlay};

pub fn plugin(app: &mut App) {
    let panels = (pile::show.run_if(not(is_laying_puzzle)), plate::show, caption::show, side_log::show)
        .chain()
        .run_if(bands::is_playing);
    let before_panels = (covered::forget, covered::start, bands::paint, top_bar::show, panels).chain();
    let after_panels = (banner::show, covered::stop).chain();
    app.init_resource::<Covered>().add_plugins((layers::plugin, bands::plugin)).add_systems(
        Overlay,
        (
            before_panels.after(HudSet::Under).before(HudSet::Panels).in_set(layers::AtTable),
            after_panels.after(HudSet::Panels).before(HudSet::Over).in_set(layers::AtTable),
            (pile::lay_card, flights::show).chain().in_set(HudSet::Over).run_if(bands::is_playing),
            (
                covered::start.after(Layer::Screen).before(Layer::OverScreen),
                covered::stop.after(Layer::OverScreen).before(Layer::Menu),
            )
                .run_if(bands::is_playing),
        ),
    );
}

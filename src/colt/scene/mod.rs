//! The train and everyone on it, as entities. They follow what is shown, never the true position.

mod camera;
mod cast;
mod figures;
mod journey;
mod lens;
mod light;
mod loot;
mod planks;
mod platform;
mod props;
mod puppet;
mod scenery;
mod showing;
mod track;
mod train;

use bevy::prelude::*;
use tabletop::GameName;

pub use figures::Figure;
pub use journey::Journey;
pub use lens::{Lens, Viewport};
pub use light::Lit;
pub use loot::{LootToken, Offered};
pub use showing::{OnTrain, Setting, Showing, ShowingSet, Terrain};
pub use train::{CarBody, Passengers, Temper};

use crate::frame::{FrameOrder, Screen};

pub fn plugin(app: &mut App) {
    let build = (showing::cut, scenery::spawn, track::spawn, planks::spawn, light::spawn, props::prepare);
    let animate = (
        (platform::line_up, journey::travel, figures::act, figures::trail, camera::frame, camera::film).chain(),
        (light::fall, light::tint, light::glow, light::hush).chain(),
        (track::lay, scenery::scroll, planks::lay, train::run, train::smoke).chain(),
        (puppet::pose, puppet::ground, loot::arrange, props::spawn, props::fly).chain(),
    );
    app.add_computed_state::<OnTrain>()
        .insert_resource(Viewport(bevy_egui::egui::Rect::ZERO))
        .init_resource::<Showing>()
        .init_resource::<Lens>()
        .init_resource::<Journey>()
        .init_resource::<camera::Shot>()
        .init_resource::<light::Light>()
        .init_resource::<platform::Lineup>()
        .configure_sets(Update, ShowingSet.in_set(FrameOrder::Scene).after(showing::clear).before(cast::recast))
        .add_systems(OnEnter(OnTrain), build)
        .add_systems(OnExit(OnTrain), journey::fall_silent)
        .add_systems(
            Update,
            showing::follow_playback.in_set(ShowingSet).run_if(in_state(Screen::Table(GameName::Colt))),
        )
        .add_systems(
            Update,
            (
                (showing::clear, cast::recast, loot::count).chain().in_set(FrameOrder::Scene),
                animate.chain().in_set(FrameOrder::Animate),
            )
                .run_if(in_state(OnTrain)),
        );
}

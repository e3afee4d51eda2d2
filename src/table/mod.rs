//! The window as the host's client: what it has shown so far, whom it is waiting for, and what it may let be seen.

mod advance;
mod analysis_board;
mod asking;
mod call;
mod calling;
mod coach;
mod company_requests;
pub mod controls;
mod curtain;
mod leaving;
mod link;
mod log;
mod messages;
mod mission;
mod onlookers;
mod playback;
mod presence;
mod requests;
mod seats;
mod shown;
mod sitting;
mod staged;
mod tally;
mod visiting;
mod visitors;

use bevy::prelude::*;

pub use analysis_board::AnalysisBoard;
pub use asking::{Asking, GameProgress};
pub use call::Call;
pub use coach::{Coach, Remark};
pub use curtain::Curtain;
pub use link::{HostLink, Unsaved};
pub use log::Log;
pub use messages::{Answer, GameOver, GifWanted, MenuWanted, Requests, SitDown, TableRequest};
pub use mission::{Attempt, Goals, GoalsRoom, star, way_back};
pub use playback::{Attention, Playback};
pub use presence::Presence;
pub use seats::{Chair, Seats};
pub use shown::Shown;
pub use staged::Staged;
pub use tally::Tally;

use crate::{
    frame::{FrameOrder, Screen},
    party::{Company, Relayed, Visit},
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    app.add_message::<SitDown>()
        .add_message::<TableRequest>()
        .add_message::<MenuWanted>()
        .add_message::<GameOver>()
        .add_message::<GifWanted>()
        .add_systems(PreUpdate, (sitting::go_to_table, leaving::close_window).in_set(FrameOrder::Screens))
        .add_systems(Update, visiting::hear_the_others.in_set(FrameOrder::News).run_if(resource_exists::<Presence>))
        .add_systems(Overlay, company_requests::grant.in_set(Layer::Requests).run_if(resource_exists::<Presence>))
        .add_plugins((controls::plugin, mission::plugin));
}

/// Everything that a game gets by being [`Staged`].
pub fn game_plugin<G: Staged>(app: &mut App) {
    let table = Screen::Table(G::NAME);
    let (hosting, relaying) =
        (resource_exists::<Company<G>>, || resource_exists::<Relayed<G>>.and_then(resource_exists::<Visit>));
    let news = (
        visitors::take_errands::<G>.run_if(hosting),
        visiting::relay::<G>.run_if(relaying()),
        link::read_news::<G>,
        link::watch_saving::<G>,
    );
    let playing = (
        mission::follow::<G>.run_if(resource_exists::<Goals>),
        advance::advance::<G>,
        (mission::note_stars::<G>, mission::play_plan::<G>).run_if(resource_exists::<Goals>),
        visitors::attend::<G>.run_if(hosting),
        visitors::note_awaited::<G>,
        calling::name_seats,
        calling::keep_seats_filled,
        calling::call::<G>,
        calling::announce::<G>,
        onlookers::hide_pointer,
        calling::count_result::<G>,
        link::let_bots_play::<G>,
    );
    app.add_message::<Answer<G>>()
        .add_systems(
            PreUpdate,
            visiting::arrive::<G>
                .in_set(FrameOrder::Screens)
                .before(sitting::go_to_table)
                .run_if(resource_exists::<Visit>),
        )
        .add_systems(OnEnter(table), sitting::sit_down::<G>)
        .add_systems(OnExit(table), sitting::stand_up::<G>)
        .add_systems(
            Update,
            (news.chain().in_set(FrameOrder::News), playing.chain().in_set(FrameOrder::Playback))
                .run_if(in_state(table)),
        )
        .add_systems(
            Overlay,
            (
                onlookers::hush.in_set(Layer::Shortcuts),
                controls::replay::show::<G>.in_set(Layer::OverScreen),
                (
                    requests::answer::<G>,
                    requests::grant::<G>,
                    requests::hint::<G>,
                    visiting::pass_requests_on::<G>.run_if(relaying()),
                )
                    .chain()
                    .in_set(Layer::Requests),
            )
                .run_if(in_state(table)),
        )
        .add_systems(
            Last,
            (visitors::see_out::<G>.run_if(hosting), link::finish_saving::<G>)
                .before(FrameOrder::Output)
                .run_if(in_state(table))
                .run_if(on_message::<AppExit>),
        );
}

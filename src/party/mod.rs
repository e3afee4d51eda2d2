//! People who are not at this computer's own devices: on phones in the room, or at other computers.
//!
//! A [`Party`] lasts from a lobby through any number of rematches, and a [`Company`] is its part in one game.
//! A [`Visit`] is the other side: this computer as a guest. Nothing here listens or calls until it is asked to.

mod clock;
mod company;
mod doors;
mod emote;
mod friends;
mod guest_list;
mod hall;
mod network;
pub mod phones;
mod roll;

use std::{thread, time::Duration};

use bevy::prelude::*;

pub use clock::CLOCKS;
pub use company::{Company, Moment};
pub use doors::Party;
pub use emote::Emote;
pub use friends::{Failure, Nearby, NearbyTable, Relayed, Standing, Status, VETTING_THREAD, Visit};
pub use guest_list::{Away, GuestList, Visitor};
pub use hall::Knock;
pub use network::Network;
pub use roll::{Roll, RollSeat, Wish};

use crate::frame::{FrameOrder, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Network>()
        .init_resource::<Party>()
        .add_systems(PreUpdate, listen.in_set(FrameOrder::Input))
        .add_systems(Update, part.run_if(state_changed::<Screen>).before(FrameOrder::News))
        .add_systems(Last, (speak, say_goodbye.run_if(on_message::<AppExit>)).chain().in_set(FrameOrder::Output));
}

fn listen(mut party: ResMut<Party>, visit: Option<ResMut<Visit>>, time: Res<Time<Real>>) {
    party.listen(time.delta_secs());
    visit.into_iter().for_each(|mut visit| visit.listen());
}

fn speak(mut party: ResMut<Party>) {
    party.speak();
}

/// A party ends where the players leave for a screen that has no place for it.
fn part(mut commands: Commands, mut party: ResMut<Party>, screen: Res<State<Screen>>, mut was_met: Local<bool>) {
    let is_met = !matches!(screen.get(), Screen::Title | Screen::Missions(_));
    // The command line opens one before the first screen has been left.
    if std::mem::replace(&mut *was_met, is_met) && !is_met {
        party.close();
        commands.queue(|world: &mut World| world.remove_resource::<Visit>().into_iter().for_each(Visit::leave));
    }
}

/// The program may end without dropping its resources, and their last words would be lost.
fn say_goodbye(world: &mut World) {
    let mut party = std::mem::take(&mut *world.resource_mut::<Party>());
    while party.owes_a_replay() {
        thread::sleep(Duration::from_millis(10));
        party.listen(0.0);
        party.speak();
    }
    world.remove_resource::<Visit>();
}

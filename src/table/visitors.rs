//! The table as a host of phones and of other computers.

use std::time::Duration;

use bevy::prelude::*;
use host::Host;
use wording::t;

use super::{
    asking::Asking, link::HostLink, messages::MenuWanted, playback::Playback, presence::Presence, seats::Seats,
    staged::Staged,
};
use crate::{
    frame::Pause,
    party::{Company, GuestList, Moment, Network, Party},
    settings::Settings,
};

/// The host takes a fraction of this to play a choice, which then shows a whole frame sooner.
const ECHO: Duration = Duration::from_millis(2);

/// A save's own party comes back with it.
pub fn receive<G: Staged>(world: &mut World, guest_list: Option<&str>) {
    let network = world.resource::<Network>().clone();
    let reach = network.reach(world.resource::<Settings>());
    let mut party = world.resource_mut::<Party>();
    let trouble = guest_list.and_then(|text| match GuestList::from_text(text) {
        Ok(list) => {
            party.reopen(list, &network, &reach).err().map(|error| t!("cannot-listen", why = error.to_string()))
        }
        Err(_) => Some(t!("guest-list-damaged")),
    });
    let company = Company::<G>::new(&mut party, guest_list.is_some());
    world.insert_resource(company);
    world.write_message_batch(trouble.map(MenuWanted::NetworkTrouble));
}

pub fn take_errands<G: Staged>(
    mut company: ResMut<Company<G>>,
    mut party: ResMut<Party>,
    mut link: ResMut<HostLink<G>>,
) {
    if company.take_errands(&mut party, &link.client) {
        let news = link.client.news_within(ECHO);
        link.unread.extend(news);
    }
}

pub fn attend<G: Staged>(
    (mut company, mut party, link): (ResMut<Company<G>>, ResMut<Party>, Res<HostLink<G>>),
    (playback, pause, time): (Res<Playback<G>>, Res<State<Pause>>, Res<Time<Real>>),
    (mut seats, mut presence): (ResMut<Seats>, ResMut<Presence>),
) {
    let Some(host): Option<&Host<G>> = link.host.as_ref() else { return };
    let (shown, is_caught_up, is_paused) = (playback.shown(), playback.is_caught_up(), *pause == Pause::Paused);
    company.attend(
        &mut party,
        host,
        &link.client,
        Moment { shown, is_caught_up, is_paused, seconds: time.delta_secs() },
    );
    seats.place(|seat| party.visitor(seat).map(|visitor| visitor.away));
    presence.is_hosting = true;
    presence.status.clone_from(party.status());
}

/// The last pages and the replay go out before the program ends.
pub fn see_out<G: Staged>(world: &mut World) {
    for _ in 0..2 {
        world.run_system_cached(attend::<G>).expect("a company has its table");
        while world.resource::<Company<G>>().is_working() {
            std::thread::yield_now();
        }
    }
    world.run_system_cached(attend::<G>).expect("a company has its table");
}

pub fn note_awaited<G: Staged>(
    (asking, playback, seats): (Res<Asking<G>>, Res<Playback<G>>, Res<Seats>),
    mut presence: ResMut<Presence>,
) {
    let is_awaited = |&seat: &_| seats.chair(seat).is_human() && seats.chair(seat).away.is_some();
    presence.awaited =
        asking.question.as_ref().map(|question| question.seat).filter(is_awaited).filter(|_| playback.is_caught_up());
}

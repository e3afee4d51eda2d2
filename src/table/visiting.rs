//! The table as another computer's guest.

use bevy::prelude::*;
use tabletop::{MAX_SEATS, Seat};

use super::{
    link::HostLink,
    messages::{SitDown, Venue},
    presence::Presence,
    seats::Seats,
    staged::Staged,
    tally::Tally,
};
use crate::{
    party::{Away, Party, Relayed, Visit},
    settings::Folders,
    sound::Sounds,
};

/// For the final scores to be read, before a rematch that the host has begun takes their place.
const READING_SECONDS: f32 = 5.0;

/// Whatever is on screen gives way to the host's new game, once this screen has seen the last one end.
pub fn arrive<G: Staged>(
    (mut visit, folders, tally): (ResMut<Visit>, Res<Folders>, Option<Res<Tally>>),
    (seats, time, mut since_the_end): (Option<Res<Seats>>, Res<Time<Real>>, Local<f32>),
    mut tables: MessageWriter<SitDown>,
) {
    let has_ended =
        tally.as_ref().is_some_and(|tally| tally.outcome.is_some()) || seats.is_none_or(|seats| seats.is_sideline);
    *since_the_end = if has_ended && visit.is_over() { *since_the_end + time.delta_secs() } else { 0.0 };
    if visit.is_over() && *since_the_end < READING_SECONDS {
        return;
    }
    let Some(from_the_start) = visit.take_new_game(G::NAME) else { return };
    let (mut relayed, client) = Relayed::<G>::new(&visit, rehearse::<G>);
    let host = relayed.pass_news_on(&mut visit, &folders.games());
    if relayed.has_begun() {
        let link = HostLink { host, client, unread: Vec::new() };
        tables.write(SitDown {
            away: Seat::all(MAX_SEATS).map(|seat| place(&visit, seat)).collect(),
            tally: tally.map(|tally| tally.for_rematch()).unwrap_or_default(),
            shown_from: Some(if from_the_start { 0 } else { usize::MAX }),
            ..SitDown::at(Venue::Elsewhere(G::NAME, Box::new((relayed, link))), visit.devices_by_seat())
        });
    }
}

fn place(visit: &Visit, seat: Seat) -> Option<Away> {
    (!visit.seats().contains(&seat)).then_some(Away::Computer)
}

/// Stages the events as the playback will, and shows none of it.
fn rehearse<G: Staged>(view: &G::View, mut events: &[G::Event]) {
    let mut view = view.clone();
    while !events.is_empty() {
        let shown;
        (shown, events) = events.split_at(G::direct(&view, events).events.max(1));
        shown.iter().try_for_each(|event| G::follow(&mut view, event)).expect("they have been followed once");
    }
}

pub fn relay<G: Staged>(
    (mut relayed, mut visit, folders): (ResMut<Relayed<G>>, ResMut<Visit>, Res<Folders>),
    (mut link, mut seats): (ResMut<HostLink<G>>, ResMut<Seats>),
) {
    if let Some(keeper) = relayed.pass_news_on(&mut visit, &folders.games()) {
        link.host = Some(keeper);
    }
    seats.place(|seat| place(&visit, seat));
}

/// An answer leaves in the frame that it was given.
pub fn pass_requests_on<G: Staged>(mut relayed: ResMut<Relayed<G>>, visit: Res<Visit>) {
    relayed.pass_requests_on(&visit);
}

/// In a replay too, since that is where the others wait for a rematch.
pub fn hear_the_others(
    (mut party, mut visit): (ResMut<Party>, Option<ResMut<Visit>>),
    (mut presence, mut sounds, time): (ResMut<Presence>, ResMut<Sounds>, Res<Time<Real>>),
) {
    presence.let_pass(time.delta_secs());
    for (seat, emote) in visit.iter_mut().flat_map(|visit| visit.take_emotes()).chain(party.take_emotes()) {
        presence.hear(seat, emote);
        sounds.play("card-flip", 0.0);
    }
    presence.has_hearers = visit.is_some() || party.is_open(Away::Computer);
    if let Some(visit) = visit {
        presence.standing = (!visit.is_over()).then(|| visit.standing());
        presence.status.clone_from(visit.status());
    }
}

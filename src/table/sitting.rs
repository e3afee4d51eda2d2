//! Sitting down at a table, and leaving it.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use host::{Host, News, Purpose};
use tabletop::{Seat, Viewer};
use wording::t;

use super::{
    analysis_board::AnalysisBoard,
    asking::{Asking, GameProgress},
    call::Call,
    coach::{Coach, Remark},
    curtain::Curtain,
    link::{HostLink, Unsaved, read_news},
    log::Log,
    messages::{MenuWanted, SitDown, Venue, WayBack},
    mission::{self, Attempt, Goals},
    playback::{Attention, Playback},
    presence::Presence,
    seats::{Chair, Seats},
    staged::Staged,
    tally::Tally,
    visitors,
};
use crate::{
    frame::Screen,
    input::{Device, Input},
    party::{Company, Party, Relayed, Visit},
    settings::Folders,
    ui::Character,
};

/// The game that the next table is for.
#[derive(Resource)]
struct Arriving(SitDown);

pub fn go_to_table(
    mut commands: Commands,
    mut requests: ResMut<Messages<SitDown>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some(request) = requests.drain().last() {
        let game = match &request.venue {
            Venue::Here(opening) => opening.game(),
            Venue::Elsewhere(game, _) => *game,
        };
        NextState::set(&mut next, Screen::Table(game));
        commands.insert_resource(Arriving(request));
    }
}

pub fn sit_down<G: Staged>(world: &mut World) {
    let Arriving(SitDown { venue, devices, away, tally, paused_at, shown_from, way_back, is_retry }) =
        world.remove_resource().expect("only `go_to_table` leads here");
    let (mut link, purpose, resumed, mission, guest_list) = match venue {
        Venue::Here(opening) => {
            let opening = opening.of::<G>().expect("the screen is the game's own").still_guided(G::INTRODUCTION);
            let (purpose, resumed, mission) = (opening.purpose(), opening.is_resumed(), opening.mission().cloned());
            let guest_list = opening.guest_list().map(str::to_owned);
            let (host, client) = Host::start(opening, &world.resource::<Folders>().games());
            (HostLink { host: Some(host), client, unread: Vec::new() }, purpose, resumed, mission, guest_list)
        }
        Venue::Elsewhere(_, parts) => {
            let (relayed, link): (Relayed<G>, HostLink<G>) = *parts.downcast().expect("the screen is the game's own");
            world.insert_resource(relayed);
            (link, Purpose::Game, false, None, None)
        }
    };
    link.unread = link.client.news();
    let mut seats = seats(purpose, &link.unread, &devices);
    // A replay, a finished game or a line that branched from one is this screen's own affair.
    let is_under_way = link.unread.iter().any(|news| matches!(news, News::Asked(_)));
    if purpose == Purpose::Game && is_under_way && way_back.0.is_none() && !world.contains_resource::<Visit>() {
        visitors::receive::<G>(world, guest_list.as_deref());
        seats.place(|seat| world.resource::<Party>().visitor(seat).map(|visitor| visitor.away));
    } else {
        seats.place(|seat| away.get(seat.index()).copied().flatten());
    }
    seats.watching = paused_at.map_or(seats.watching, |(_, viewer)| viewer);
    seats.is_sideline = way_back.0.is_some();
    if let Some(seat) = seats.lone().filter(|&seat| seats.chair(seat).is_human()) {
        seats.chairs[seat.index()].device.get_or_insert(world.resource::<Input>().latest);
    }
    world.insert_resource(link);
    world.insert_resource(seats);
    world.insert_resource(tally);
    world.insert_resource(way_back);
    world.init_resource::<AnalysisBoard>();
    world.init_resource::<Playback<G>>();
    world.init_resource::<Asking<G>>();
    world.init_resource::<GameProgress>();
    world.init_resource::<Attention>();
    world.init_resource::<Call>();
    world.init_resource::<Curtain>();
    world.init_resource::<Coach>();
    world.init_resource::<Remark>();
    world.init_resource::<Log>();
    world.init_resource::<Unsaved>();
    world.init_resource::<Presence>();

    if purpose == Purpose::Game && world.resource::<Seats>().is_sideline {
        world.resource_mut::<Remark>().make(t!("another-line"));
    }

    world.run_system_once(read_news::<G>).expect("all that it needs is there");
    if let Some(mission) = mission {
        world.write_message_batch((!is_retry && !mission.story().is_empty()).then_some(MenuWanted::Story));
        mission::begin(world, mission);
    }
    let mut playback = world.resource_mut::<Playback<G>>();
    match paused_at {
        Some((events, _)) if events > 0 => playback.pause_at(events),
        _ => playback.play_from(shown_from.unwrap_or(if resumed { usize::MAX } else { 0 })),
    }
}

fn seats<G: Staged>(purpose: Purpose, news: &[News<G>], devices: &[Option<Device>]) -> Seats {
    let (mut dealt, mut seating, mut watching) = (None, default(), Viewer::Table);
    for news in news {
        match news {
            News::Began { viewer: Viewer::Table, view, .. } => dealt = Some(view),
            News::Began { viewer: Viewer::Everyone, .. } => watching = Viewer::Everyone,
            News::Seated(seated) => seating = seated.clone(),
            _ => {}
        }
    }
    let host::Seating { players, .. } = &seating;
    let chair = |(seat, player): (Seat, &tabletop::Player)| Chair {
        player: player.clone(),
        character: Character::of(dealt.map(|view| G::characters(view, seat)).unwrap_or_default()),
        device: devices.get(seat.index()).copied().flatten().filter(|_| player.sitter == tabletop::Sitter::Human),
        away: None,
    };
    let chairs = Seat::all(players.len()).zip(players).map(chair).collect();
    Seats { game: G::NAME, purpose, chairs, is_sideline: false, watching, seating }
}

/// Dropping the link ends the host, after its last save.
pub fn stand_up<G: Staged>(world: &mut World) {
    world.remove_resource::<Company<G>>();
    world.remove_resource::<Relayed<G>>();
    world.remove_resource::<HostLink<G>>();
    world.remove_resource::<Presence>();
    world.remove_resource::<Playback<G>>();
    world.remove_resource::<Asking<G>>();
    world.remove_resource::<Attempt<G>>();
    world.remove_resource::<Goals>();
    world.remove_resource::<Seats>();
    world.remove_resource::<Tally>();
    world.remove_resource::<WayBack>();
    world.remove_resource::<AnalysisBoard>();
    world.remove_resource::<GameProgress>();
    world.remove_resource::<Attention>();
    world.remove_resource::<Call>();
    world.remove_resource::<Curtain>();
    world.remove_resource::<Coach>();
    world.remove_resource::<Remark>();
    world.remove_resource::<Log>();
    world.remove_resource::<Unsaved>();
}

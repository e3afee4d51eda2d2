//! Passing on to the host what the screen and the menus ask for.

use bevy::prelude::*;
use host::{Opening, Request};
use tabletop::Sitter;
use wording::t;

use super::{
    asking::{Asking, GameProgress, Hint},
    call::Call,
    coach::{Coach, Remark},
    curtain::Curtain,
    leaving,
    link::HostLink,
    messages::{Answer, MenuWanted, SitDown, TableRequest, WayBack},
    mission::{self, Attempt},
    playback::{Attention, Playback},
    seats::Seats,
    staged::Staged,
    tally::Tally,
};
use crate::{
    frame::Screen,
    party::{Party, Visit},
    ui::Canvas,
};

/// If the coach holds the choice back, the player is told why.
pub fn answer<G: Staged>(
    mut answers: MessageReader<Answer<G>>,
    (link, coach): (Res<HostLink<G>>, Res<Coach>),
    (mut asking, mut call, mut curtain, mut remark): (ResMut<Asking<G>>, ResMut<Call>, ResMut<Curtain>, ResMut<Remark>),
    mut canvas: ResMut<Canvas>,
) {
    for &Answer(choice) in answers.read() {
        let Some(question) = asking.question.as_ref().filter(|_| call.choosing().is_some()) else { continue };
        if !asking.allows(choice) {
            canvas.sound("refuse");
            coach.insist().into_iter().for_each(|why| remark.make(why));
            continue;
        }
        link.client.send(Request::Answer { question: question.number, choice });
        (asking.question, asking.hint) = (None, Hint::Unasked);
        (*call, curtain.wanted, remark.0) = (Call::Nobody, false, None);
    }
}

pub fn grant<G: Staged>(
    mut requests: MessageReader<TableRequest>,
    (link, tally, call, progress): (Res<HostLink<G>>, Res<Tally>, Res<Call>, Res<GameProgress>),
    (mut playback, mut asking, mut seats): (ResMut<Playback<G>>, ResMut<Asking<G>>, ResMut<Seats>),
    (mut attention, mut curtain, mut remark): (ResMut<Attention>, ResMut<Curtain>, ResMut<Remark>),
    (mut tables, mut menus, mut screen): (MessageWriter<SitDown>, MessageWriter<MenuWanted>, ResMut<NextState<Screen>>),
    (mut exit, mut way_back, attempt): (MessageWriter<AppExit>, ResMut<WayBack>, Option<Res<Attempt<G>>>),
    (mut party, visit): (ResMut<Party>, Option<Res<Visit>>),
) {
    let HostLink { host, client, .. } = &*link;
    for request in requests.read() {
        let mut keeping_seats = |opening| SitDown {
            tally: tally.clone(),
            away: seats.whereabouts(),
            way_back: std::mem::take(&mut way_back),
            ..SitDown::new(opening, seats.devices())
        };
        let Ok(request) = leaving::admit(request, &link).map_err(|question| menus.write(question)) else { continue };
        // Another computer's game can be neither watched again nor branched until it is over.
        if host.is_none() && needs_the_whole_game(&request) {
            continue;
        }
        let host = || host.as_ref().expect("such requests have been passed over");
        match request {
            TableRequest::Hint if !progress.is_puzzle && call.seat().is_some() && asking.hint == Hint::Unasked => {
                (asking.hint, curtain.wanted) = (Hint::Wanted, true)
            }
            TableRequest::Hint => {}
            TableRequest::LookInPrivate => curtain.wanted = true,
            TableRequest::LookAround => attention.looking = !attention.looking,
            TableRequest::Hurry => attention.hurrying = true,
            TableRequest::Skip => attention.skipping = true,
            TableRequest::Remark(phrase) => remark.make(phrase),
            TableRequest::TakeBack => client.send(Request::TakeBack),
            // The chair changes at once, so that a menu does not ask again while the host's word is on its way.
            TableRequest::SeatPerson(seat, device) => {
                let chair = &mut seats.chairs[seat.index()];
                (chair.player.sitter, chair.device, chair.away) = (Sitter::Human, Some(device), None);
                // A guest only says which of its own devices has the seat.
                if visit.is_none() || seats.is_sideline {
                    client.send(Request::Reseat { seat, sitter: Sitter::Human });
                }
                if !seats.is_sideline {
                    party.unseat(seat);
                }
            }
            TableRequest::GiveBack(seat) => client.send(Request::Reseat { seat, sitter: Sitter::Human }),
            TableRequest::Rematch if visit.is_some() => {}
            TableRequest::SeatBot(seat, bot) => {
                let chair = &mut seats.chairs[seat.index()];
                (chair.player.sitter, chair.device) = (Sitter::Bot(bot), None);
                client.send(Request::Reseat { seat, sitter: Sitter::Bot(bot) });
            }
            TableRequest::Rematch => {
                _ = tables.write(SitDown {
                    tally: tally.for_rematch(),
                    way_back: default(),
                    ..keeping_seats(host().rematch())
                })
            }
            TableRequest::Retry => {
                let again = attempt.as_ref().map(|attempt| Opening::attempt(attempt.mission.clone(), None));
                tables
                    .write_batch(again.map(|again| SitDown { is_retry: true, ..SitDown::new(again, seats.devices()) }));
            }
            TableRequest::Attempt(origin) => _ = tables.write_batch(SitDown::at_mission(origin)),
            TableRequest::Review(seat) => _ = menus.write_batch(host().review(seat).map(MenuWanted::Review)),
            TableRequest::Watch { events, viewer } if seats.is_replay() => {
                seats.watching = viewer;
                playback.pause_at(events);
            }
            TableRequest::Watch { events, viewer } => {
                tables.write(SitDown { paused_at: Some((events, viewer)), ..keeping_seats(host().replay()) });
            }
            TableRequest::Jump(events) => playback.pause_at(events),
            TableRequest::JumpPast(event) => {
                let stop = playback.stop_after(event);
                playback.pause_at(stop);
            }
            TableRequest::PlayOn | TableRequest::TryLine { .. } => {
                let (opening, shown_from) = match request {
                    TableRequest::TryLine { step, candidate } => {
                        (host().try_line(step, candidate), Some(playback.shown()))
                    }
                    _ => (host().play_on(playback.shown(), seats.watching), None),
                };
                let Some(opening) = opening else {
                    remark.make(t!("older-rules"));
                    continue;
                };
                let paused_at = Some((playback.shown().max(1), seats.watching));
                let way_back = WayBack(Some(Box::new(SitDown { paused_at, ..keeping_seats(host().replay()) })));
                tables.write(SitDown { shown_from, way_back, ..SitDown::new(opening, Vec::new()) });
            }
            TableRequest::BackToReplay => {
                if let Some(replay) = way_back.0.take() {
                    host().abandon();
                    tables.write(*replay);
                }
            }
            TableRequest::CloseReplay if tally.outcome.is_some() => _ = tables.write(keeping_seats(host().resume())),
            TableRequest::CloseReplay | TableRequest::Leave => {
                let origin = attempt.as_ref().map(|attempt| attempt.mission.origin());
                NextState::set(&mut screen, origin.map_or(Screen::Title, |origin| mission::way_back(origin).0));
            }
            TableRequest::Quit => _ = exit.write(AppExit::Success),
            TableRequest::Regardless(_) | TableRequest::SeatBack | TableRequest::Emote(_) => {}
        }
    }
}

fn needs_the_whole_game(request: &TableRequest) -> bool {
    use TableRequest::*;
    matches!(request, Rematch | Review(_) | Watch { .. } | PlayOn | TryLine { .. } | BackToReplay | CloseReplay)
}

/// On a shared screen a hint waits for the curtain to be lifted.
pub fn hint<G: Staged>(
    mut asking: ResMut<Asking<G>>,
    (link, call, curtain, seats): (Res<HostLink<G>>, Res<Call>, Res<Curtain>, Res<Seats>),
) {
    let private = call.choosing().is_some() && (!seats.is_shared() || curtain.lifted.is_some());
    if let Some(question) = asking.question.as_ref().filter(|_| private && asking.hint == Hint::Wanted) {
        link.client.send(Request::Hint { question: question.number });
        asking.hint = Hint::Thinking;
    }
}

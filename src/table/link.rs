//! The line to the host.

use std::sync::Arc;

use bevy::prelude::*;
use host::{Client, Host, Mark, News, Purpose, Request};
use tabletop::{FileError, Viewer};
use wording::{Phrase, t};

use super::{
    asking::{Asking, Hint},
    call::Call,
    coach::Remark,
    curtain::Curtain,
    log::Log,
    playback::{Attention, Playback},
    seats::Seats,
    staged::Staged,
};
use crate::{frame::Pause, party::Party, settings::FileTrouble, ui::Canvas};

#[derive(Resource)]
pub struct HostLink<G: Staged> {
    /// `None` at another computer's table, until the game is over and its replay has come.
    pub host: Option<Host<G>>,
    pub(super) client: Client<G>,
    /// News that has been fetched and not yet read.
    pub(super) unread: Vec<News<G>>,
}

impl<G: Staged> HostLink<G> {
    pub(super) fn save(&self) -> Result<(), Arc<FileError>> {
        self.host.as_ref().map_or(Ok(()), Host::save)
    }
}

/// Why the game on disk is behind the one on screen, for as long as it is.
#[derive(Resource, Default)]
pub struct Unsaved(pub Option<Arc<FileError>>);

pub fn read_news<G: Staged>(
    mut link: ResMut<HostLink<G>>,
    (mut playback, mut asking, mut log): (ResMut<Playback<G>>, ResMut<Asking<G>>, ResMut<Log>),
    (mut seats, mut call, mut curtain, mut remark): (ResMut<Seats>, ResMut<Call>, ResMut<Curtain>, ResMut<Remark>),
    mut canvas: ResMut<Canvas>,
) {
    let mut rewound = false;
    for news in std::mem::take(&mut link.unread).into_iter().chain(link.client.news()) {
        match news {
            News::Began { viewer, view, events } => {
                log.by_viewer.push((viewer, playback.begin(viewer, view, events, seats.is_open())));
            }
            News::Happened { viewer, events } => {
                curtain.lifted.take_if(|_| events.iter().any(|event| G::mark(event) >= Some(Mark::Show)));
                let entries = playback.extend(viewer, events, seats.is_open());
                if let Some((_, earlier)) = log.by_viewer.iter_mut().find(|(whose, _)| *whose == viewer) {
                    earlier.extend(entries);
                }
            }
            News::Withdrawn(seat) => {
                playback.end(Viewer::Seat(seat));
                log.by_viewer.retain(|(whose, _)| *whose != Viewer::Seat(seat));
                curtain.lifted.take_if(|lifted| *lifted == seat);
            }
            News::Rewound => {
                playback.forget();
                log.by_viewer.clear();
                remark.make(t!("taken-back"));
                (*call, rewound) = (Call::Nobody, true);
            }
            News::Seated(seating) => seats.follow(seating),
            News::Asked(question) => *asking = Asking { step: question.step, question: Some(question), ..default() },
            News::Advised { question, counsel } => {
                let open = asking.question.as_ref().filter(|open| open.number == question && asking.is_hinting());
                if let Some((open, best)) = open.zip(counsel.advice.first()) {
                    let choice = G::describe(playback.view_of(Viewer::Seat(open.seat)), best.choice);
                    let chance = Phrase::percent(best.chance);
                    remark.make(match G::why(counsel.reason) {
                        _ if seats.purpose == Purpose::Mission => {
                            t!("hint-says-goal", choice = choice, chance = chance)
                        }
                        Some(why) => t!("hint-says-why", choice = choice, why = why, chance = chance),
                        None => t!("hint-says", choice = choice, chance = chance),
                    });
                    asking.hint = Hint::Ready(counsel.advice);
                    canvas.reset_focus();
                }
            }
            News::Ended(outcome) => *asking = Asking { step: asking.step + 1, outcome: Some(outcome), ..default() },
            // This screen offers only what is allowed, so a refusal means that newer news is on its way.
            _ => {}
        }
    }
    if rewound {
        playback.seek(usize::MAX);
    }
}

/// A bot thinks while the playback runs, but answers only once the picture has caught up. With players at other
/// computers it waits for no picture, since each has its own speed and its own menus.
pub fn let_bots_play<G: Staged>(
    mut asking: ResMut<Asking<G>>,
    (link, playback): (Res<HostLink<G>>, Res<Playback<G>>),
    (pause, attention, party): (Res<State<Pause>>, Res<Attention>, Res<Party>),
) {
    let is_watching = playback.is_caught_up() && *pause == Pause::Running && !attention.looking;
    let ready = is_watching || party.has_distant_players();
    if let Some(question) = asking.question.as_ref().map(|question| question.number).filter(|_| asking.ready != ready) {
        link.client.send(Request::Ready { question, ready });
        asking.ready = ready;
    }
}

/// One notice for each spell of failing: a full disk stays full, and play goes on.
pub fn watch_saving<G: Staged>(
    link: Res<HostLink<G>>,
    mut unsaved: ResMut<Unsaved>,
    mut troubles: MessageWriter<FileTrouble>,
) {
    if let (None, Some(error)) =
        (std::mem::replace(&mut unsaved.0, link.host.as_ref().and_then(Host::unsaved)), &unsaved.0)
    {
        troubles.write(FileTrouble::new(t!("cannot-save"), error));
    }
}

pub fn finish_saving<G: Staged>(link: Res<HostLink<G>>) {
    if let Err(error) = link.save() {
        warn!("{error}");
    }
}

//! The lists of unfinished games and of replays.

use std::path::{Path, PathBuf};

use bevy::prelude::Commands;
use bevy_egui::egui::vec2;
use tabletop::{FileError, Record, Seat, Sitter, Viewer};

use super::{Desk, Menu, Next, game_name, notice::cause};
use crate::{
    for_game,
    job::Job,
    overlay::{Canvas, Style, rows, theme::*, within},
    storage::{Folders, Slot, files_in, load_or_fall_back},
    t,
    table::{self, Character, Kind, Tabled},
    text::Phrase,
};

const PAGE: usize = 6;

struct Summary {
    heading: Phrase,
    players: Phrase,
    characters: Vec<Character>,
}

pub struct Games {
    kind: Kind,
    files: Vec<PathBuf>,
    page: usize,
    /// Only the page in view is read, however many games there are.
    reading: Job<Vec<Result<Summary, FileError>>>,
    summaries: Vec<Result<Summary, FileError>>,
    /// Deleting takes a second press on this file.
    doomed: Option<PathBuf>,
}

/// Opens a listed file, or else returns the notice that says why not.
pub(super) fn open_listed(path: &Path, kind: Kind, folders: &Folders, commands: &mut Commands) -> Option<Menu> {
    table::open_file(path, kind, folders)
        .map(|open| commands.queue(open))
        .err()
        .map(|error| Menu::about_file(t!("cannot-open"), &error))
}

impl Games {
    pub fn of(kind: Kind, folders: &Folders) -> Games {
        Games::at_page(kind, files_in(&if kind == Kind::Replay { folders.replays() } else { folders.saves() }), 0)
    }

    fn at_page(kind: Kind, files: Vec<PathBuf>, page: usize) -> Games {
        let page = page.min(files.len().saturating_sub(1) / PAGE);
        let shown: Vec<_> = files.iter().skip(page * PAGE).take(PAGE).cloned().collect();
        let reading = Job::start(move || {
            shown.iter().map(|path| load_or_fall_back(path, summarise).map(|(summary, _)| summary)).collect()
        });
        Games { kind, files, page, reading, summaries: Vec::new(), doomed: None }
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_running()
    }

    pub(super) fn show(&mut self, ui: &mut Canvas, desk: &mut Desk) -> Next {
        let replays = self.kind == Kind::Replay;
        let room = ui.dialog(1120.0, 660.0, t!(if replays { "replays" } else { "saved-games" }));
        if let Some(summaries) = self.reading.poll() {
            self.summaries = summaries;
            if self.page == 0 {
                ui.reset_focus();
            }
        }
        if self.files.is_empty() {
            ui.write(
                room.with_max_y(room.bottom() - 100.0),
                Style::BODY.size(22.0).centre(),
                t!(if replays { "no-replays" } else { "no-saves" }),
            );
        }
        let (mut next, mut deleted) = (Next::Stay, None);
        for ((row, summary), path) in rows(within(room, 0.0, 0.0, room.width(), 66.0), 9.0)
            .zip(&self.summaries)
            .zip(self.files.iter().skip(self.page * PAGE))
        {
            let entry = row.with_max_x(row.right() - 160.0);
            let (touch, ink) = ui.plate(path, entry);
            let words = within(entry, 14.0, 6.0, entry.width() - 280.0, 27.0);
            let (heading, detail) = match summary {
                Ok(summary) => (summary.heading.clone(), summary.players.clone()),
                Err(error) => {
                    (path.file_name().unwrap_or_default().to_string_lossy().into_owned().into(), cause(&error.flaw))
                }
            };
            ui.write(words, Style::BOLD.size(19.0).colour(ink).may_cut(), heading);
            ui.write(words.translate(vec2(0.0, 27.0)), Style::BODY.colour(ink).may_cut(), detail);
            for (place, character) in summary.iter().flat_map(|summary| summary.characters.iter().rev()).enumerate() {
                ui.portrait(
                    &character.portrait,
                    entry.right_center() - vec2(32.0 + 41.0 * place as f32, 0.0),
                    46.0,
                    character.colour,
                );
            }
            if let Some(notice) =
                touch.pressed.and_then(|_| open_listed(path, self.kind, &desk.folders, &mut desk.commands))
            {
                next = Next::Open(notice);
            }
            let sure = self.doomed.as_ref() == Some(path);
            if ui
                .labelled(
                    ("delete", path),
                    within(row, row.width() - 148.0, 11.0, 148.0, 44.0),
                    t!(if sure { "delete-sure" } else { "delete" }),
                )
                .is_some()
            {
                self.doomed = Some(path.clone());
                deleted = sure.then(|| (path.clone(), Slot::delete(path)));
            }
        }
        let folder = if replays { desk.folders.replays() } else { desk.folders.saves() };
        ui.write(
            within(room, 0.0, 456.0, room.width(), 40.0),
            Style::BODY.centre().colour(FADED).may_cut(),
            t!("kept-in", folder = folder.display().to_string()),
        );
        let pages = self.files.len().div_ceil(PAGE);
        let turner = within(room, room.width() - 354.0, room.height() - 42.0, 340.0, 42.0);
        let turned = if pages > 1 { ui.page_turner(turner, self.page, pages) } else { None };
        match deleted {
            Some((_, Err(error))) => next = Next::Open(Menu::about_file(t!("cannot-delete"), &error)),
            Some((path, Ok(()))) => {
                *self = Games::at_page(
                    self.kind,
                    self.files.iter().filter(|&file| *file != path).cloned().collect(),
                    self.page,
                )
            }
            None => {
                if let Some(page) = turned {
                    *self = Games::at_page(self.kind, self.files.clone(), page);
                }
            }
        }
        if ui.back_button(room) { Next::Back } else { next }
    }
}

pub(super) fn opens(path: &Path) -> bool {
    load_or_fall_back(path, summarise).is_ok()
}

fn summarise(path: &Path) -> Result<Summary, FileError> {
    let (game, text) = table::game_in(path)?;
    for_game!(game, G => Record::<G>::from_text(&text).map(|record| summary(&record)).map_err(|flaw| flaw.in_file(path)))
}

fn summary<G: Tabled>(record: &Record<G>) -> Summary {
    let (position, notes) = (record.position(), &record.notes);
    let view = position.view(Viewer::Table);
    let characters: Vec<_> = Seat::all(position.seats()).map(|seat| G::character(&view, seat)).collect();
    let name = |seat: Seat| match &notes.players[seat.index()] {
        player if !player.name.is_empty() => player.name.clone().into(),
        _ => characters[seat.index()].title(),
    };
    let state = position.outcome().map_or(G::progress(&view), |outcome| {
        t!("won-by", who = Phrase::list(outcome.winners.into_iter().map(name), ", "))
    });
    let started = jiff::Timestamp::from_second(notes.started).ok().filter(|_| notes.started != 0);
    let date =
        started.map(|time| time.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string().into());
    let player = |seat: Seat| match notes.players[seat.index()].sitter {
        Sitter::Human => name(seat),
        bot => super::sitter_name(bot),
    };
    let players = Phrase::list(Seat::all(position.seats()).map(player), ", ");
    Summary { heading: Phrase::list(date.into_iter().chain([game_name(G::NAME), state]), " · "), players, characters }
}

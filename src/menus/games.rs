//! The lists of unfinished games and of replays.

use std::path::{Path, PathBuf};

use bevy::tasks::Task;
use bevy_egui::egui::{Color32, Rect, Shape, pos2, vec2};
use host::{Purpose, SavedGame, Summary, delete_game, files_in};
use tabletop::{FileError, GameName, Player, Sitter};
use wording::{Phrase, names, t};

use super::files::GameOpener;
use crate::{
    frame::tasks,
    settings::{FileTrouble, Folders},
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const SIZE: (f32, f32) = (1120.0, 670.0);
const GAMES_A_PAGE: usize = 6;
const ROW: f32 = 66.0;
const STUB: f32 = 84.0;
const PORTRAIT: f32 = 46.0;
const PORTRAIT_PITCH: f32 = 41.0;
const PORTRAITS_WIDTH: f32 = 256.0;
const DELETE_WIDTH: f32 = 148.0;
const TURNER_WIDTH: f32 = 340.0;

type Listed = (PathBuf, Result<Summary, FileError>);

pub struct Games {
    purpose: Purpose,
    folder: PathBuf,
    files: Vec<PathBuf>,
    page: usize,
    /// Only the page in view is read, however many games there are.
    reading: Option<Task<Vec<Listed>>>,
    listed: Vec<Listed>,
    /// Deleting takes a second press on this file.
    to_delete: Option<PathBuf>,
}

impl Games {
    pub(super) fn list(purpose: Purpose, folders: &Folders) -> Games {
        let folder = if purpose == Purpose::Replay { folders.games().replays() } else { folders.games().saves() };
        let files = files_in(&folder);
        let mut games = Games { purpose, folder, files, page: 0, reading: None, listed: Vec::new(), to_delete: None };
        games.turn_to(0);
        games
    }

    fn pages(&self) -> usize {
        self.files.len().div_ceil(GAMES_A_PAGE)
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.to_delete) = (page.min(self.pages().saturating_sub(1)), None);
        let paths: Vec<_> = self.files.iter().skip(self.page * GAMES_A_PAGE).take(GAMES_A_PAGE).cloned().collect();
        let read = |path: PathBuf| (path.clone(), SavedGame::read(&path).map(|saved| saved.summary()));
        self.reading = tasks::start(move || paths.into_iter().map(read).collect());
    }

    pub(super) fn is_working(&self) -> bool {
        tasks::is_running(&self.reading)
    }

    /// Returns whether it was closed.
    pub(super) fn show(&mut self, ui: &mut Canvas, opener: &mut GameOpener) -> bool {
        let (title, if_empty) =
            if self.purpose == Purpose::Replay { ("replays", "no-replays") } else { ("saved-games", "no-saves") };
        let room = ui.dialog(SIZE.0, SIZE.1, t!(title));
        if let Some(listed) = tasks::finished(&mut self.reading) {
            if self.listed.is_empty() {
                ui.reset_focus();
            }
            self.listed = listed;
        }
        let [list, whereabouts, foot] = room.rows([REST, BUTTON, BUTTON], TIGHT);
        if self.files.is_empty() {
            ui.write(list, Style::BODY.size(22.0).centre(), t!(if_empty));
        }
        let mut deleting = None;
        for (row, (path, summary)) in list.lines(ROW, GAP).zip(&self.listed) {
            let [game, delete] = row.columns([REST, DELETE_WIDTH], GAP);
            if entry(ui, game, path, summary) {
                opener.open(path, self.purpose);
            }
            let label = t!(if self.to_delete.as_ref() == Some(path) { "delete-sure" } else { "delete" });
            if ui.labelled(("delete", path), delete.middle(REST, BUTTON), label).is_some() {
                deleting = Some(path.clone());
            }
        }
        if let Some(path) = deleting.filter(|path| self.to_delete.replace(path.clone()).as_ref() == Some(path)) {
            self.delete(&path, opener);
        }
        let folder = t!("kept-in", folder = self.folder.display().to_string());
        ui.write(whereabouts, Style::BODY.centre().colour(FADED).may_cut(), folder);
        let turner = foot.shrink2(vec2(MARGIN, 0.0)).right_end(TURNER_WIDTH);
        if self.pages() > 1
            && let Some(page) = ui.page_turner(turner, self.page, self.pages())
        {
            self.turn_to(page);
        }
        ui.back_button(room)
    }

    fn delete(&mut self, path: &Path, opener: &mut GameOpener) {
        match delete_game(path) {
            Ok(()) => self.files.retain(|file| file != path),
            Err(error) => _ = opener.troubles.write(FileTrouble::new(t!("cannot-delete"), &error)),
        }
        self.turn_to(self.page);
    }
}

/// A railway ticket, with the game's picture on its stub. Returns whether it was pressed.
fn entry(ui: &mut Canvas, rect: Rect, path: &PathBuf, summary: &Result<Summary, FileError>) -> bool {
    let touch = ui.spot(path, rect);
    if touch.focused {
        ui.halo(rect, ROUND);
    }
    ui.paper(rect);
    let [stub, words, faces] = rect.shrink(ROUND).columns([STUB, REST, PORTRAITS_WIDTH], MARGIN);
    let tear = [rect.top(), rect.bottom()].map(|y| pos2(stub.right() + MARGIN / 2.0, y));
    ui.painter.extend(Shape::dashed_line(&tear, (1.5, SEPIA), TIGHT, TIGHT));
    match summary.as_ref().map(|summary| summary.game) {
        Ok(GameName::Colt) => ui.cover("rounds/colt", stub, TIGHT, Color32::WHITE),
        Ok(GameName::Malpaso) => ui.cover("malpaso/battlefields/malpaso", stub, TIGHT, Color32::WHITE),
        Err(_) => ui.icon("unsaved", stub.center(), BUTTON, RED),
    }
    let (heading, detail) = match summary {
        Ok(summary) => (heading(summary), players(summary)),
        Err(error) => (path.file_name().unwrap_or_default().display().to_string().into(), names::flaw(&error.flaw)),
    };
    let [top, bottom] = words.rows([REST, REST], 0.0);
    ui.write(top, Style::BOLD.size(19.0).colour(INK).may_cut(), heading);
    ui.write(bottom, Style::BODY.colour(SEPIA).may_cut(), detail);
    for (place, ids) in summary.iter().flat_map(|summary| summary.characters.iter().rev()).enumerate() {
        let centre = faces.right_end(PORTRAIT).center() - vec2(PORTRAIT_PITCH * place as f32, 0.0);
        ui.character(&Character::of(ids.clone()), square(centre, PORTRAIT));
    }
    touch.pressed.inspect(|_| ui.sound("confirm")).is_some()
}

/// When it was begun, which game it is, and how far it came.
fn heading(summary: &Summary) -> Phrase {
    let state = summary.outcome.as_ref().map_or(summary.progress.clone(), |outcome| {
        let seats = summary.players.iter().zip(&summary.characters);
        let winners = outcome.winners.iter().filter_map(|seat| seats.clone().nth(seat.index()));
        t!("won-by", who = Phrase::list(winners.map(|(player, ids)| names::player(player, ids)), ", "))
    });
    let started = jiff::Timestamp::from_second(summary.started).ok().filter(|_| summary.started != 0);
    let local = started.map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    let date = local.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string().into());
    Phrase::list(date.into_iter().chain([names::game(summary.game), state]), " · ")
}

fn players(summary: &Summary) -> Phrase {
    let name = |(player, ids): (&Player, &Vec<&'static str>)| match player.sitter {
        Sitter::Human => names::player(player, ids),
        bot => names::sitter(bot),
    };
    Phrase::list(summary.players.iter().zip(&summary.characters).map(name), ", ")
}

//! Wins by bandit and by bot level, and the best haul.

use bevy_egui::egui::{Rect, vec2};
use colt_rules::Bandit;
use malpaso_rules::Side;
use tabletop::{Bot, GameName, Sitter};

use super::{Next, game_name, sitter_name};
use crate::{
    colt,
    job::Job,
    malpaso,
    overlay::{Canvas, Style, columns, rows, theme::*, within},
    storage::{Folders, GameResult, files_in},
    t,
    text::Phrase,
};

pub struct Statistics {
    reading: Job<Vec<Option<GameResult>>>,
    /// `None` for a file that could not be read.
    results: Vec<Option<GameResult>>,
    game: GameName,
}

/// Games won, of those played.
fn count(games: impl Iterator<Item = bool>) -> (usize, usize) {
    games.fold((0, 0), |(won, played), win| (won + usize::from(win), played + 1))
}

impl Statistics {
    pub fn read(folders: &Folders) -> Statistics {
        let folder = folders.results();
        let reading = Job::start(move || files_in(&folder).iter().map(|path| GameResult::load(path).ok()).collect());
        Statistics { reading, results: Vec::new(), game: GameName::Colt }
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_running()
    }

    pub(super) fn show(&mut self, ui: &mut Canvas) -> Next {
        if let Some(results) = self.reading.poll() {
            self.results = results;
        }
        let room = ui.dialog(1080.0, 650.0, t!("statistics"));
        ui.choose(
            within(room, room.width() / 2.0 - 330.0, 0.0, 660.0, 42.0),
            "game",
            &mut self.game,
            &[GameName::Colt, GameName::Malpaso],
            game_name,
        );
        let games = self.results.iter().flatten().filter(|result| result.game == self.game);
        let human_won = |result: &GameResult| result.humans().any(|seat| seat.won);
        let halves: Vec<_> = columns(within(room, 0.0, 58.0, room.width(), 32.0), 2, 500.0, 40.0).collect();

        ui.write(halves[0], Style::BOLD.size(21.0).colour(BRASS), t!("wins-as"));
        let characters: Vec<_> = if self.game == GameName::Colt {
            Bandit::ALL.map(colt::bandit_character).into()
        } else {
            Side::BOTH.map(malpaso::character).into()
        };
        for (row, character) in rows(within(halves[0], 0.0, 40.0, halves[0].width(), 46.0), 6.0).zip(characters) {
            let seats = games
                .clone()
                .flat_map(GameResult::humans)
                .filter(|seat| seat.played.iter().any(|id| id == character.ids[0]));
            ui.portrait(&character.portrait, row.left_center() + vec2(23.0, 0.0), 46.0, character.colour);
            line(ui, row.with_min_x(row.left() + 56.0), character.title(), count(seats.map(|seat| seat.won)));
        }

        ui.write(halves[1], Style::BOLD.size(21.0).colour(BRASS), t!("wins-against"));
        let mut lines = rows(within(halves[1], 0.0, 40.0, halves[1].width(), 46.0), 6.0);
        for (level, row) in Bot::LEVELS.into_iter().zip(&mut lines) {
            let strongest = |result: &&GameResult| {
                Bot::LEVELS.into_iter().rfind(|&bot| result.seats.iter().any(|seat| seat.sitter == Sitter::Bot(bot)))
                    == Some(level)
            };
            line(ui, row, sitter_name(Sitter::Bot(level)), count(games.clone().filter(strongest).map(human_won)));
        }
        let hauls = games.clone().flat_map(|result| result.humans().map(move |seat| (seat.score, result.assisted)));
        let best = hauls.max_by_key(|&(score, assisted)| (score, !assisted)).filter(|_| self.game == GameName::Colt);
        let unread = self.results.iter().filter(|result| result.is_none()).count();
        let facts = [
            Some(t!(
                "games-played",
                count = games.clone().count(),
                assisted = games.clone().filter(|result| result.assisted).count()
            )),
            best.map(|(score, assisted)| {
                t!(if assisted { "best-haul-assisted" } else { "best-haul" }, money = colt::money(score))
            }),
            (unread > 0).then(|| t!("results-unread", count = unread)),
        ];
        ui.write(
            within(halves[1], 0.0, 262.0, halves[1].width(), 150.0),
            Style::BODY.size(21.0).top(),
            Phrase::list(facts.into_iter().flatten(), "\n"),
        );
        Next::back_if(ui.back_button(room))
    }
}

fn line(ui: &mut Canvas, row: Rect, name: Phrase, (won, played): (usize, usize)) {
    ui.write(row.with_max_x(row.right() - 260.0), Style::BODY.size(20.0), name);
    ui.progress(within(row, row.width() - 250.0, 15.0, 130.0, 16.0), won as f32 / played.max(1) as f32);
    ui.write(
        row.with_min_x(row.right() - 116.0),
        Style::BOLD.size(19.0).right(),
        t!("won-of", won = won, played = played),
    );
}

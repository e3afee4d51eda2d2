//! Counting up the finished games.

use bevy::tasks::Task;
use colt_rules::Bandit;
use host::{GameResult, Rating, files_in};
use malpaso_rules::Side;
use tabletop::{Bot, GameName, Sitter};

use crate::{frame::tasks, settings::Folders, ui::Character};

pub(super) const GAMES: [GameName; 2] = [GameName::Colt, GameName::Malpaso];

#[derive(Clone, Copy)]
pub(super) struct Wins {
    pub won: usize,
    pub played: usize,
}

impl FromIterator<bool> for Wins {
    fn from_iter<I: IntoIterator<Item = bool>>(games: I) -> Wins {
        let add = |wins: Wins, won| Wins { won: wins.won + usize::from(won), played: wins.played + 1 };
        games.into_iter().fold(Wins { won: 0, played: 0 }, add)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Haul {
    pub money: u32,
    pub assisted: bool,
}

/// What people have done at one of the games.
pub(super) struct Totals {
    pub game: GameName,
    pub by_character: Vec<(Character, Wins)>,
    /// By the strongest bot at the table.
    pub by_level: [(Bot, Wins); 4],
    pub rating: Rating,
    pub best_haul: Option<Haul>,
    pub finished: usize,
    pub assisted: usize,
    /// Files that could not be read, of whichever game.
    pub unread: usize,
}

impl Totals {
    /// A result is `None` if its file could not be read.
    fn count(game: GameName, results: &[Option<GameResult>]) -> Totals {
        let games = results.iter().flatten().filter(|result| result.game == game);
        let characters: Vec<_> = match game {
            GameName::Colt => Bandit::ALL.map(Character::bandit).into(),
            GameName::Malpaso => Side::BOTH.map(Character::side).into(),
        };
        let wins_as = |character: Character| {
            let seats = games.clone().flat_map(GameResult::humans);
            let own = seats.filter(|seat| seat.played.iter().any(|id| id == character.ids[0]));
            let wins = own.map(|seat| seat.won).collect();
            (character, wins)
        };
        let wins_against = |level: Bot| {
            let tables = games.clone().filter(|result| strongest_bot(result) == Some(level));
            (level, tables.map(|result| result.humans().any(|seat| seat.won)).collect())
        };
        let hauls = games
            .clone()
            .flat_map(|result| result.humans().map(move |seat| Haul { money: seat.score, assisted: result.assisted }));
        Totals {
            game,
            by_character: characters.into_iter().map(wins_as).collect(),
            by_level: Bot::LEVELS.map(wins_against),
            rating: Rating::from_results(game, games.clone()),
            best_haul: hauls.max_by_key(|haul| (haul.money, !haul.assisted)),
            finished: games.clone().count(),
            assisted: games.clone().filter(|result| result.assisted).count(),
            unread: results.iter().filter(|result| result.is_none()).count(),
        }
    }
}

fn strongest_bot(result: &GameResult) -> Option<Bot> {
    Bot::LEVELS.into_iter().rfind(|&bot| result.seats.iter().any(|seat| seat.sitter == Sitter::Bot(bot)))
}

pub struct Statistics {
    reading: Option<Task<Vec<Totals>>>,
    totals: Vec<Totals>,
    pub(super) game: GameName,
}

impl Statistics {
    pub(super) fn read(folders: &Folders) -> Statistics {
        let folder = folders.games().results();
        let reading = tasks::start(move || {
            let results: Vec<_> = files_in(&folder).iter().map(|path| GameResult::load(path).ok()).collect();
            GAMES.map(|game| Totals::count(game, &results)).into()
        });
        Statistics { reading, totals: Vec::new(), game: GameName::Colt }
    }

    pub(super) fn is_working(&self) -> bool {
        tasks::is_running(&self.reading)
    }

    /// Those of the chosen game, once the files have been read.
    pub(super) fn totals(&mut self) -> Option<&Totals> {
        self.totals.extend(tasks::finished(&mut self.reading).into_iter().flatten());
        self.totals.iter().find(|totals| totals.game == self.game)
    }
}

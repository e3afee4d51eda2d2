//! A lone player's rating, on Elo's scale, from their games against the levels.
//!
//! A seat's chance of winning is taken to be in proportion to 10 to the power of its rating over 400.

use tabletop::{Bot, GameName, Sitter};

use crate::files::GameResult;

/// Where everyone starts: level with `greenhorn`.
const NEWCOMER: f32 = 1000.0;
/// The most that one game moves a rating: the first, and once it has settled.
const STEP: (f32, f32) = (160.0, 40.0);
/// A level is outgrown once a player is this far above it.
const OUTGROWN: f32 = 50.0;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    game: GameName,
    /// Before any game, and after each.
    history: Vec<f32>,
}

impl Rating {
    /// From the arenas in docs/bots.md and docs/malpaso.md. `None` for the yardsticks.
    pub fn of_level(game: GameName, bot: Bot) -> Option<u32> {
        let ladder = match game {
            GameName::Colt => [1000, 1160, 1400, 1580],
            GameName::Malpaso => [1000, 1240, 1510, 1620],
        };
        Bot::LEVELS.iter().position(|&level| level == bot).map(|level| ladder[level])
    }

    /// It counts unassisted games of one person against the levels, in the order that they were begun.
    pub fn from_results<'a>(game: GameName, results: impl IntoIterator<Item = &'a GameResult>) -> Rating {
        let mut results: Vec<_> =
            results.into_iter().filter(|result| result.game == game && !result.assisted).collect();
        results.sort_by_key(|result| result.started);
        let mut rating = Rating { game, history: vec![NEWCOMER] };
        for result in results {
            let rivals = result.seats.iter().filter_map(|seat| match seat.sitter {
                Sitter::Bot(bot) => Rating::of_level(game, bot),
                Sitter::Human => None,
            });
            let (rivals, winners): (Vec<_>, _) =
                (rivals.collect(), result.seats.iter().filter(|seat| seat.won).count());
            if let Some(own) = result.humans().next().filter(|_| rivals.len() + 1 == result.seats.len()) {
                rating.count(&rivals, if own.won { 1.0 / winners as f32 } else { 0.0 });
            }
        }
        rating
    }

    fn count(&mut self, rivals: &[u32], share: f32) {
        let own = self.history[self.games()];
        let expected = 1.0 / (1.0 + rivals.iter().map(|&rival| 10f32.powf((rival as f32 - own) / 400.0)).sum::<f32>());
        let step = STEP.1.max(STEP.0 / (1.0 + self.games() as f32 / 10.0));
        self.history.push(own + step * (share - expected));
    }

    pub fn games(&self) -> usize {
        self.history.len() - 1
    }

    pub fn now(&self) -> u32 {
        self.history[self.games()].round() as u32
    }

    pub fn history(&self) -> &[f32] {
        &self.history
    }

    /// The weakest level that has not been outgrown.
    pub fn next_level(&self) -> Bot {
        let is_a_match = |&bot: &Bot| {
            Rating::of_level(self.game, bot).is_some_and(|level| level as f32 + OUTGROWN > self.now() as f32)
        };
        Bot::LEVELS.into_iter().find(is_a_match).unwrap_or(Bot::Legend)
    }
}

//! What a guest has been sent of each game, until its table reads it.

use std::collections::VecDeque;

use serde_json::Value;

use super::messages::Sitting;

/// In bytes as they were sent.
const MOST_UNREAD: usize = 4 << 20;
/// Each is filed, and no evening has more.
const MOST_GAMES: usize = 200;

pub(super) enum Tidings {
    Afresh(Value),
    More(Value),
    Replay(String),
}

pub(super) struct Sent {
    pub sitting: Sitting,
    /// This computer was there as it began.
    pub is_from_the_start: bool,
    pub is_on_screen: bool,
    pub is_over: bool,
    unread: VecDeque<Tidings>,
    bytes: usize,
}

impl Sent {
    pub fn read(&mut self) -> Option<Tidings> {
        self.bytes = 0;
        self.unread.pop_front()
    }
}

/// The game on screen, and the host's latest if that is another.
#[derive(Default)]
pub(super) struct Sittings {
    games: Vec<Sent>,
    begun: usize,
}

impl Sittings {
    pub fn latest(&self) -> Option<&Sent> {
        self.games.last()
    }

    pub fn on_screen(&self) -> Option<&Sent> {
        self.games.first().filter(|game| game.is_on_screen)
    }

    pub fn on_screen_mut(&mut self) -> Option<&mut Sent> {
        self.games.first_mut().filter(|game| game.is_on_screen)
    }

    pub fn show_latest(&mut self) {
        self.games.drain(..self.games.len().saturating_sub(1));
        self.games.iter_mut().for_each(|game| game.is_on_screen = true);
    }

    /// Takes a game's start, or its replay. `None` after more games than any host would have.
    pub fn begin(&mut self, sitting: Sitting, tidings: Tidings, was_in_lobby: bool) -> Option<()> {
        let is_same = |game: &Sent| (game.sitting.number, game.sitting.game) == (sitting.number, sitting.game);
        let place = self.games.iter().position(is_same).or_else(|| {
            let is_from_the_start = was_in_lobby || !self.games.is_empty();
            self.games.retain(|game| game.is_on_screen);
            let (sitting, unread) = (sitting.clone(), VecDeque::new());
            self.games.push(Sent { sitting, is_from_the_start, is_on_screen: false, is_over: false, unread, bytes: 0 });
            self.begun += 1;
            (self.begun <= MOST_GAMES).then_some(self.games.len() - 1)
        })?;
        // A line that comes back after the end brings the same replay again.
        if let Some(game) = self.games.get_mut(place).filter(|game| !game.is_over) {
            (game.sitting, game.is_over, game.bytes) = (sitting, matches!(tidings, Tidings::Replay(_)), 0);
            game.unread = [tidings].into();
        }
        Some(())
    }

    /// `None` if no game is under way, or far too much of it has come.
    pub fn go_on(&mut self, news: Value, bytes: usize) -> Option<()> {
        let game = self.games.last_mut().filter(|game| !game.is_over && game.bytes + bytes <= MOST_UNREAD)?;
        game.bytes += bytes;
        game.unread.push_back(Tidings::More(news));
        Some(())
    }
}

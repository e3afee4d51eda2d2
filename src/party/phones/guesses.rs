//! The code that a phone needs, and how often a wrong one may be tried.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use rand::seq::IndexedRandom;

/// No vowels, so that it spells nothing, and nothing that looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
const LENGTH: usize = 5;
const REMEMBERED: Duration = Duration::from_secs(60);
const MOST_FROM_ONE: usize = 10;
const MOST: usize = 60;

pub(super) fn new_code() -> String {
    (0..LENGTH).filter_map(|_| LETTERS.choose(&mut rand::rng())).map(|&letter| char::from(letter)).collect()
}

/// The last minute's wrong ones.
#[derive(Default)]
pub(super) struct Guesses(Vec<(IpAddr, Instant, String)>);

impl Guesses {
    /// The refusal is a message's name, if there is anything to say.
    pub fn check(&mut self, phone: IpAddr, guess: &str, code: &str) -> Result<(), Option<&'static str>> {
        let guess: String = guess.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        self.0.retain(|(_, when, _)| when.elapsed() < REMEMBERED);
        let from_there = || self.0.iter().filter(|(from, ..)| *from == phone);
        if guess.is_empty() {
            Err(None)
        } else if self.0.len() >= MOST || from_there().count() >= MOST_FROM_ONE {
            Err(Some("phone-too-many-codes"))
        } else if guess == code {
            Ok(())
        } else {
            // An old tab tries its old code again and again, which must not lock its owner out.
            if from_there().all(|(.., tried)| *tried != guess) {
                self.0.push((phone, Instant::now(), guess));
            }
            Err(Some("phone-wrong-code"))
        }
    }
}

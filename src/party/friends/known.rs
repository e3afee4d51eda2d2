//! The tables that this player has been invited to, so that they can return to their seats.

use std::path::Path;

use bevy::log::warn;
use serde::{Deserialize, Serialize};

use crate::party::guest_list::Token;

const MOST: usize = 16;

#[derive(Serialize, Deserialize)]
struct Known {
    host: String,
    token: Token,
    invitation: Option<String>,
}

/// The latest first. A file that cannot be read costs only the seats in it, which a host can hand to a bot.
fn read(path: &Path) -> Vec<Known> {
    tabletop::read_text(path).ok().and_then(|text| tabletop::parse_ron(&text).ok()).unwrap_or_default()
}

/// It is on disk before the host hears of it, so that no crash can leave a seat that nobody can claim.
pub(super) fn token_for(path: &Path, host: String, invitation: Option<String>) -> Token {
    let mut known = read(path);
    let token = known.extract_if(.., |known| known.host == host).next().map_or_else(Token::new, |known| known.token);
    known.insert(0, Known { host, token, invitation });
    known.truncate(MOST);
    let text = ron::to_string(&known).expect("names and tokens always serialise") + "\n";
    if let Err(error) = tabletop::write_atomically(path, &text) {
        warn!("{error}");
    }
    token
}

pub(super) fn last_invitation(path: &Path) -> Option<String> {
    read(path).into_iter().next()?.invitation
}

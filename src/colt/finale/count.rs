//! How far the count has come. A beat counts out what the view will know once it is over.

use colt_rules::{Colt, Stage, Token, View};
use tabletop::Seat;

use crate::{colt::act::Act, table::Playback, timeline::ease};

/// The share of its cue after which a piece, or the prize, reaches the total.
pub(super) const LANDING: f32 = 0.75;

/// Nothing has been counted, not even the jewels, whose worth the view has known all along.
pub(super) fn is_uncounted(view: &View) -> bool {
    view.stage == Stage::Counting && view.seats.iter().all(|seat| seat.shown_purses.is_empty() && !seat.gunslinger)
}

/// What this beat has begun to add to a seat: a token, or `None` for the prize; its worth; how much of it has landed.
fn additions(playback: &Playback<Colt>, seat: Seat) -> impl Iterator<Item = (Option<Token>, u32, f32)> {
    let (table, now) = (&playback.table_view().table, playback.beat().map_or(0.0, |(_, now)| now));
    playback.begun().filter_map(move |cue| {
        let landed = ease::out((cue.progress(now).unwrap_or(1.0) - LANDING) / (1.0 - LANDING));
        match cue.act {
            Act::Count(bandit, token, value) if table.owner(bandit) == Some(seat) => {
                Some((Some(token), value.into(), landed))
            }
            Act::Medal(taker) if taker == seat => Some((None, table.prize(seat), landed)),
            _ => None,
        }
    })
}

/// The total under a seat on the platform.
pub fn total_shown(playback: &Playback<Colt>, seat: Seat) -> u32 {
    let view = playback.table_view();
    let before = if is_uncounted(view) { 0 } else { view.known_money(seat).0 };
    before + additions(playback, seat).map(|(_, value, landed)| (value as f32 * landed) as u32).sum::<u32>()
}

/// How many of a seat's tokens of this kind have been held up.
pub(super) fn counted(playback: &Playback<Colt>, seat: Seat, token: Token) -> usize {
    let view = playback.table_view();
    let before = match token {
        _ if is_uncounted(view) => 0,
        Token::Purse => view.seat(seat).shown_purses.len(),
        Token::Jewel | Token::Strongbox => view.table.tokens(seat, token).into(),
    };
    before + additions(playback, seat).filter(|&(kind, ..)| kind == Some(token)).count()
}

pub(super) fn has_prize(playback: &Playback<Colt>, seat: Seat) -> bool {
    playback.table_view().seat(seat).gunslinger
        || additions(playback, seat).any(|(kind, _, landed)| kind.is_none() && landed > 0.0)
}

/// From 0 to 1 and back, while something is landing on a seat's total.
pub(super) fn bump(playback: &Playback<Colt>, seat: Seat) -> f32 {
    additions(playback, seat).map(|(.., landed)| ease::hop(landed)).fold(0.0, f32::max)
}

/// Once the winner is being shown: the final view, and the seconds since, which are endless after the last beat.
pub(super) fn crowning(playback: &Playback<Colt>) -> Option<(&View, f32)> {
    let over = Some(playback.coming_view()).filter(|view| view.stage == Stage::Over)?;
    let Some((_, now)) = playback.beat() else { return Some((over, f32::INFINITY)) };
    playback.begun().find(|cue| matches!(cue.act, Act::Crown)).map(|cue| (over, now - cue.at))
}

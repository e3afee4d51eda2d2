//! Telling that a card will find nothing, whatever anyone does before it.

use colt_rules::{Action, Choice, Colt, Content, View};
use rand::seq::IndexedRandom;
use tabletop::Game;

const WORLDS: usize = 40;
const WAYS_A_WORLD: usize = 6;

/// Plays the pile out at random until the card acts. So no card that surely misses gets through, and the few others
/// that are caught need more luck than a player should count on. The dice are fixed: equal views get equal answers.
pub(super) fn is_futile(view: &View, content: &Content, choice: Choice) -> bool {
    let (Choice::Play(card) | Choice::Hide(card), Some(ask)) = (choice, view.ask) else { return false };
    let (table, action, mut dice) = (&view.table, card.action(), tabletop::dice(0, 0));
    let by = table.crew(ask.seat).bandit_of(card);
    if action == Action::Fire && table.board.rider(by).ammo == 0 {
        return true;
    }
    !(0..WORLDS).any(|_| {
        let world = Colt::imagine(view, content, &mut dice);
        (0..WAYS_A_WORLD).any(|_| {
            let mut board = table.board;
            for played in world.pile() {
                let (by, action) = (table.crew(played.seat).bandit_of(played.card), played.card.action());
                board.resolve(by, action, board.aims(by, action).choose(&mut dice).copied(), &mut |_| {});
            }
            !board.aims(by, action).is_empty()
        })
    })
}

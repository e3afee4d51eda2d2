//! Saving after every choice, and filing a finished game.

use std::sync::Arc;

use bevy::prelude::*;
use tabletop::{Outcome, Sitter};

use super::{Kind, Play, Session, Tabled};
use crate::storage::{Folders, GameResult, Saver, SeatResult, Slot};

pub fn keep<G: Tabled>(mut play: ResMut<Play<G>>, session: Res<Session>, saver: Res<Saver>, folders: Res<Folders>) {
    let players = session.chairs.iter().map(|chair| &chair.player);
    let reseated = !session.decided && !players.clone().eq(&play.record.notes.players);
    if !(std::mem::take(&mut play.unsaved) || reseated) || session.kind != Kind::Game {
        return;
    }
    let notes = &mut play.record.notes;
    (notes.players, notes.people) = (players.cloned().collect(), session.people.clone());
    // A bot that stood in, or was swapped for another, has had a hand in the result.
    notes.assisted |= reseated;
    let outcome = play.record.position().outcome();
    // A game that only bots have played is kept as a replay, but is nobody's to continue or to count.
    let played_by_people = !session.people.is_empty();
    if outcome.is_none() && !played_by_people {
        return;
    }
    let slot = play.slot.get_or_insert_with(|| Arc::new(Slot::new(&folders.saves()))).clone();
    let record = play.record.clone();
    let Some(outcome) = outcome else { return saver.run(move || slot.write(&record.to_text())) };
    let result = played_by_people.then(|| result(&play, &session, &outcome));
    let name = slot.path().file_name().unwrap_or_default().to_owned();
    let (replay, result_file) = (folders.replays().join(&name), folders.results().join(&name));
    // The save goes last, and only once the replay is safe.
    saver.run(move || {
        record.save(&replay)?;
        result.map_or(Ok(()), |result| result.save(&result_file))?;
        slot.clear()
    });
}

fn result<G: Tabled>(play: &Play<G>, session: &Session, outcome: &Outcome) -> GameResult {
    let seats = session.seats().map(|seat| SeatResult {
        sitter: if session.people.contains(&seat) { Sitter::Human } else { session.chair(seat).player.sitter },
        name: session.chair(seat).player.name.clone(),
        played: session.characters[seat.index()].ids.iter().map(|&id| id.to_owned()).collect(),
        score: outcome.scores[seat.index()],
        won: outcome.winners.contains(&seat),
    });
    let notes = &play.record.notes;
    GameResult {
        format: GameResult::FORMAT_VERSION,
        game: G::NAME,
        started: notes.started,
        assisted: notes.assisted,
        seats: seats.collect(),
    }
}

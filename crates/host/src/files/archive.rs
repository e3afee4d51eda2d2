//! Saving a game under way, and filing a finished one.

use tabletop::{FileError, Format, Outcome, Record, Seat, Sitter, Viewer};

use super::{
    folders::GameFolders,
    results::{GameResult, SeatResult},
    slot::Slot,
};
use crate::hosted::Hosted;

pub(crate) struct Archive {
    folders: GameFolders,
    slot: Option<Slot>,
    /// Until it has been written.
    guest_list: Option<String>,
}

impl Archive {
    pub fn new(folders: GameFolders, slot: Option<Slot>, guest_list: Option<String>) -> Archive {
        Archive { folders, slot, guest_list }
    }

    pub fn set_guest_list(&mut self, text: String) {
        self.guest_list = Some(text);
    }

    /// After a failure it can simply be called again.
    pub fn keep<G: Hosted>(&mut self, record: &Record<G>) -> Result<(), FileError> {
        // A game that only bots have played is kept as a replay, but is nobody's to continue or to count.
        let (outcome, played_by_people) = (record.position().outcome(), !record.notes.people.is_empty());
        if outcome.is_none() && !played_by_people {
            return Ok(());
        }
        let slot = self.slot.get_or_insert_with(|| Slot::new(&self.folders.saves()));
        let Some(outcome) = outcome else {
            self.guest_list.iter().try_for_each(|text| slot.write_guest_list(text))?;
            self.guest_list = None;
            return slot.write(&record.to_text());
        };
        let name = slot.path().file_name().unwrap_or_default();
        record.save(&self.folders.replays().join(name))?;
        if played_by_people {
            result(record, &outcome).save(&self.folders.results().join(name))?;
        }
        // The save goes last, and only once the replay is safe.
        slot.clear()
    }

    /// A save that cannot be deleted is only one more in the list.
    pub fn discard(self) {
        drop(self.slot.map(|slot| slot.clear()));
    }
}

fn result<G: Hosted>(record: &Record<G>, outcome: &Outcome) -> GameResult {
    let (notes, view) = (&record.notes, record.opening().view(Viewer::Table));
    let seats = Seat::all(notes.players.len()).zip(&notes.players).map(|(seat, player)| SeatResult {
        sitter: if notes.people.contains(&seat) { Sitter::Human } else { player.sitter },
        name: player.name.clone(),
        played: G::characters(&view, seat).into_iter().map(str::to_owned).collect(),
        score: outcome.scores[seat.index()],
        won: outcome.winners.contains(&seat),
    });
    GameResult {
        format: Format::RESULT.version(),
        game: G::NAME,
        started: notes.started,
        assisted: notes.assisted,
        seats: seats.collect(),
    }
}

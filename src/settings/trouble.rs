use bevy::prelude::Message;
use tabletop::FileError;
use wording::Phrase;

/// A file could not be read or written, and the player should be told.
#[derive(Message, Clone, Debug)]
pub struct FileTrouble(pub Phrase);

impl FileTrouble {
    /// Names the file and the cause, after what it means for the player.
    pub fn new(upshot: Phrase, error: &FileError) -> FileTrouble {
        FileTrouble(Phrase::list([upshot, error.path.display().to_string().into(), host::cause_of(error)], "\n\n"))
    }
}

//! What players read. A [`Phrase`] names a message of `assets/text`, and [`Words`] says it in one language.

pub mod colt;
mod language;
pub mod malpaso;
pub mod names;
mod narrated;
mod phrase;
mod reasons;
mod words;

pub use language::Language;
pub use narrated::{Line, Narrated, Tone};
pub use phrase::Phrase;
pub use reasons::why;
pub use words::Words;

//! The battlefield and everyone on it. It is drawn from the table and the beat alone, so a skip loses nothing.

mod effects;
mod figures;
mod set;
mod theatre;

pub use theatre::show;

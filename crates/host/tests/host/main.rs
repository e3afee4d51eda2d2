//! Games played through the host, with no window.

mod analysis;
mod answers;
mod changes;
mod disk;
mod games;
mod properties;
mod rating;
mod secrets;
mod support;

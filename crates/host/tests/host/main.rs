//! Games played through the host, with no window.

mod answers;
mod changes;
mod disk;
mod games;
mod properties;
mod secrets;
mod support;

//! Colt Express for the desktop. [`run`] is the program.
//!
//! The modules are public only so that this package's tests and tools can drive the real systems.
//! They are hidden from the documentation, and are no interface to build on.

// From the top layer down: each imports only from those after it.
mod cli;

#[doc(hidden)]
pub mod harness;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod menus;

#[doc(hidden)]
pub mod colt;
#[doc(hidden)]
pub mod malpaso;

#[doc(hidden)]
pub mod table;

#[doc(hidden)]
pub mod party;

#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod acting;
#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod timeline;

#[doc(hidden)]
pub mod input;

#[doc(hidden)]
pub mod settings;

#[doc(hidden)]
pub mod assets;
#[doc(hidden)]
pub mod frame;

pub use cli::run;

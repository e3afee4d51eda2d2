//! Colt Express for the desktop. [`run`] is the program.
//!
//! The modules are public only so that this package's tests and tools can drive the real systems.
//! They are hidden from the documentation, and are no interface to build on.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod assets;
mod cli;
#[doc(hidden)]
pub mod colt;
mod crash;
mod ease;
#[doc(hidden)]
pub mod harness;
#[doc(hidden)]
pub mod input;
mod job;
#[doc(hidden)]
pub mod malpaso;
#[doc(hidden)]
pub mod menus;
#[doc(hidden)]
pub mod overlay;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod text;
mod window;

pub use cli::run;

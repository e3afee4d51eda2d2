//! The real systems with no window, on a clock that is stepped by hand. Tests and the screenshot tool play through this.

mod blind;
mod hands;
mod sighted;
mod stepping;

pub use blind::Drawn;
pub use stepping::Harness;

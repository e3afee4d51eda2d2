//! The one place where files of older formats are brought up to date.
//!
//! To change a format, add an [`Upgrade`] to the end of its list. That raises its version.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use crate::{Flaw, header, parse_ron};

/// Turns the text of one version into that of the next, its `format` field included. It may edit the text, or parse
/// it into types of its own and write those out. It never uses the current types, which will change under it.
type Upgrade = fn(&str) -> Result<String, Flaw>;

/// A kind of file, and the way from each of its versions to the current one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Format {
    /// The first is from version 1 to 2.
    upgrades: &'static [Upgrade],
}

impl Format {
    /// Saves and replays. Version 2 only adds a mission's start to the content, and a record without one stays 1.
    pub const RECORD: Format = Format { upgrades: &[|text| Ok(text.to_owned())] };
    pub const SETTINGS: Format = Format { upgrades: &[] };
    /// A finished game's line in the statistics.
    pub const RESULT: Format = Format { upgrades: &[] };

    pub const MISSION: Format = Format { upgrades: &[] };
    /// Stars and solved puzzles.
    pub const PROGRESS: Format = Format { upgrades: &[] };

    /// The latest version that this release writes.
    pub const fn version(&self) -> u32 {
        self.upgrades.len() as u32 + 1
    }

    /// Reads a file whose `format` field is any version up to ours. A later one is [`Flaw::Newer`].
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, Flaw> {
        parse_ron(&self.up_to_date(text)?)
    }

    /// The text of a file of `version`, as this release would have written it. A later release's is left as it is,
    /// for a reader that keeps what it does not know.
    pub fn upgrade<'a>(&self, version: u32, text: &'a str) -> Result<Cow<'a, str>, Flaw> {
        let mut due = self.upgrades.iter().skip(version.saturating_sub(1) as usize);
        due.try_fold(Cow::Borrowed(text), |text, upgrade| upgrade(&text).map(Cow::Owned))
    }

    pub(crate) fn up_to_date<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, Flaw> {
        // The version is read alone: a newer file may have nothing else in common with ours.
        match header::field(text, "format")? {
            0 => Err(Flaw::NotARecord),
            version if version > self.version() => Err(Flaw::Newer),
            version => self.upgrade(version, text),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    /// Version 2 renamed `cash`, and version 3 counts it in cents.
    const WALLET: Format = Format { upgrades: &[rename_cash, count_cents] };
    const EVERY_VERSION: [&str; 3] = ["(format:1,cash:5)", "(format:2,dollars:5)", "(format:3,cents:500)"];

    #[derive(Debug, PartialEq, Deserialize)]
    struct Wallet {
        format: u32,
        cents: u32,
    }

    fn rename_cash(text: &str) -> Result<String, Flaw> {
        Ok(text.replace("format:1", "format:2").replace("cash", "dollars"))
    }

    fn count_cents(text: &str) -> Result<String, Flaw> {
        #[derive(Deserialize)]
        struct Version2 {
            dollars: u32,
        }
        Ok(format!("(format:3,cents:{})", 100 * parse_ron::<Version2>(text)?.dollars))
    }

    #[test]
    fn every_version_is_read_as_the_current_one() {
        assert_eq!(WALLET.version(), 3);
        for (version, text) in (1..).zip(EVERY_VERSION) {
            assert_eq!(WALLET.read::<Wallet>(text).unwrap(), Wallet { format: 3, cents: 500 });
            assert_eq!(WALLET.upgrade(version, text).unwrap(), EVERY_VERSION[2]);
        }
    }

    #[test]
    fn a_newer_file_is_refused_by_read_and_passed_on_by_upgrade() {
        let newer = "(cents: Many, format: 4)";
        assert!(matches!(WALLET.read::<Wallet>(newer), Err(Flaw::Newer)));
        for version in [4, u32::MAX] {
            assert_eq!(WALLET.upgrade(version, newer).unwrap(), newer);
        }
    }

    #[test]
    fn version_0_is_refused_by_read_and_taken_for_the_oldest_by_upgrade() {
        assert!(matches!(WALLET.read::<Wallet>("(format:0,cash:5)"), Err(Flaw::NotARecord)));
        assert_eq!(WALLET.upgrade(0, "(format:0,cash:5)").unwrap(), EVERY_VERSION[2]);
    }

    #[test]
    fn a_flaw_met_on_the_way_is_reported() {
        let flaw = |text| WALLET.read::<Wallet>(text).unwrap_err().to_string();
        assert_eq!(flaw("(cash:5)"), "it is damaged at line 1: `format` is missing");
        assert_eq!(flaw("(format:1,\ncash:five)"), "it is damaged at line 2: expected a whole number");
        assert_eq!(flaw("(format:1,cash:"), "it is cut short");
    }
}

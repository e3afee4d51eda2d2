//! Settings are read one by one, so that a bad one costs only itself.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::LazyLock,
};

use bevy::prelude::{KeyCode, Resource};
use distant::Relay;
use ron::value::RawValue;
use tabletop::{FileError, Flaw, Format};
use wording::Language;

use super::{bindings::Bindings, last_setup::LastSetup, placement::Placement};
use crate::frame::Speed;

type Fields = BTreeMap<String, Box<RawValue>>;

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $usual:expr,)*) => {
        #[derive(Resource, Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $kind,)*
            /// A later release's settings, which are written back as they were.
            unknown: Fields,
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($name: $usual,)* unknown: Fields::new() }
            }
        }

        impl Settings {
            /// Also gives the names of the settings that made no sense.
            fn from_fields(mut fields: Fields) -> (Settings, Vec<&'static str>) {
                let (mut settings, mut refused) = (Settings::default(), Vec::new());
                $(match fields.remove(stringify!($name)).map(|value| value.into_rust()) {
                    Some(Ok(value)) => settings.$name = value,
                    Some(Err(_)) => refused.push(stringify!($name)),
                    None => {}
                })*
                (Settings { unknown: fields, ..settings }, refused)
            }

            fn fields(&self) -> Fields {
                let mut fields = self.unknown.clone();
                $(fields.extend(RawValue::from_rust(&self.$name).ok().map(|value| (stringify!($name).to_owned(), value)));)*
                fields
            }
        }
    };
}

settings! {
    format: u32 = Format::SETTINGS.version(),
    full_screen: bool = false,
    window: Option<Placement> = None,
    speed: Speed = Speed::Normal,
    /// From 0 to 10.
    music: u8 = 7,
    effects: u8 = 9,
    mute: bool = false,
    rumble: bool = true,
    bindings: Bindings = Bindings::default(),
    /// What the bound keys type on this player's layout.
    key_labels: BTreeMap<KeyCode, String> = BTreeMap::new(),
    /// Models that are not listened to.
    pads_off: BTreeSet<String> = BTreeSet::new(),
    /// `None` is the system's.
    language: Option<Language> = None,
    /// Per cent, on a 1920x1080 screen.
    interface_size: u8 = 125,
    reduced_motion: bool = false,
    toggle_holds: bool = false,
    tutorial_offered: bool = false,
    expert_introduced: bool = false,
    gangs_introduced: bool = false,
    malpaso_introduced: bool = false,
    relay: Relay = Relay::PUBLIC,
    /// What this player goes by at other people's tables.
    guest_name: String = String::new(),
    last_setup: LastSetup = LastSetup::default(),
}

impl Settings {
    pub const INTERFACE_SIZES: [u8; 3] = [100, 125, 150];

    pub fn language(&self) -> Language {
        static SYSTEM: LazyLock<Language> = LazyLock::new(|| Language::among(sys_locale::get_locales()));
        self.language.unwrap_or(*SYSTEM)
    }

    /// Also says what could not be read, if anything.
    pub fn from_text(text: &str) -> (Settings, Option<Flaw>) {
        let as_written = Settings::read(text);
        match Format::SETTINGS.upgrade(as_written.0.format, text) {
            Ok(Cow::Owned(upgraded)) => Settings::read(&upgraded),
            Ok(Cow::Borrowed(_)) => as_written,
            Err(flaw) => (as_written.0, Some(flaw)),
        }
    }

    fn read(text: &str) -> (Settings, Option<Flaw>) {
        let (fields, broken) = match tabletop::parse_ron::<Fields>(text) {
            Ok(fields) => (fields, None),
            // We write a setting a line, so the lines that are whole can still be read.
            Err(flaw) => {
                let line = |line: &str| {
                    tabletop::parse_ron::<Fields>(&format!("{{{}\n}}", line.trim_start_matches(['\u{feff}', '{']))).ok()
                };
                (text.lines().take(500).filter_map(line).flatten().collect(), Some(flaw))
            }
        };
        let (mut settings, refused) =
            Settings::from_fields(fields.into_iter().map(|(name, value)| (name, value.trim_boxed())).collect());
        (settings.music, settings.effects) = (settings.music.min(10), settings.effects.min(10));
        settings.interface_size = settings.interface_size.clamp(100, 150);
        settings.last_setup.mend();
        (settings, broken.or((!refused.is_empty()).then(|| Flaw::Damaged(refused.join(", ")))))
    }

    pub fn to_text(&self) -> String {
        let lines: String =
            self.fields().iter().map(|(name, value)| format!("    {name:?}: {},\n", value.get_ron())).collect();
        format!("{{\n{lines}}}\n")
    }

    /// Writes what has changed since `before`, and leaves what another copy of the program has changed meanwhile.
    pub fn save_changes(&self, before: &Settings, path: &Path) -> Result<(), FileError> {
        let on_disk = tabletop::read_text(path).map_or_else(|_| before.clone(), |text| Settings::from_text(&text).0);
        let (mut fields, old) = (on_disk.fields(), before.fields());
        fields.extend(self.fields().into_iter().filter(|(name, value)| old.get(name) != Some(value)));
        tabletop::write_atomically(path, &Settings::from_fields(fields).0.to_text())
    }

    /// A file that could not be read whole is copied aside, since the next change will replace it.
    pub fn load(path: &Path) -> (Settings, Option<FileError>) {
        let (settings, error) = match tabletop::read_text(path) {
            Ok(text) => {
                let (settings, flaw) = Settings::from_text(&text);
                (settings, flaw.map(|flaw| flaw.in_file(path)))
            }
            Err(_) if !path.exists() => return (Settings::default(), None),
            Err(error) => (Settings::default(), Some(error)),
        };
        if error.is_some() {
            // If even this fails, the disk will not take a replacement either.
            drop(std::fs::copy(path, path.with_extension("unread.ron")));
        }
        (settings, error)
    }
}

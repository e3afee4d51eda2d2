//! The system's fonts stand in for the letters of a name that ours lack.

use std::{collections::HashSet, fs, path::PathBuf, process::Command};

use bevy::tasks::Task;
use bevy_egui::egui::{
    Context, FontData, FontId,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use super::theme::{Font, SMALLEST_TEXT};
use crate::frame::tasks;

/// Our own fonts have all the Latin letters, which end here.
const LATIN: char = '\u{24f}';
/// Between them these cover most scripts, where there is no fontconfig to ask.
const WINDOWS: [&str; 6] = ["segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf"];
const MACOS: &str = "/System/Library/Fonts/Supplemental/Arial Unicode.ttf";

#[derive(Default)]
pub(super) struct SystemFonts {
    seen: HashSet<char>,
    loaded: HashSet<PathBuf>,
    searching: Option<Task<Vec<(PathBuf, Vec<u8>)>>>,
}

impl SystemFonts {
    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.searching)
    }

    /// Looks in the background for a font that has this text's letters. Each letter is looked for once.
    pub fn cover(&mut self, context: &Context, text: &str) {
        for (path, bytes) in tasks::finished(&mut self.searching).into_iter().flatten() {
            let behind = |font: Font| InsertFontFamily { family: font.family(), priority: FontPriority::Lowest };
            let families = [Font::Body, Font::Bold, Font::Title].map(behind).into();
            context.add_font(FontInsert::new(&path.to_string_lossy(), FontData::from_owned(bytes), families));
            self.loaded.insert(path);
        }
        if self.searching.is_some() {
            return;
        }
        let font = FontId::new(SMALLEST_TEXT, Font::Body.family());
        let mut new =
            text.chars().filter(|&letter| letter > LATIN && letter.is_alphabetic() && self.seen.insert(letter));
        if let Some(letter) = new.find(|&letter| !context.fonts_mut(|fonts| fonts.has_glyph(&font, letter))) {
            let loaded = self.loaded.clone();
            let wanted =
                move || files_for(letter).into_iter().filter(|path| !loaded.contains(path)).filter_map(read).collect();
            self.searching = tasks::start(wanted);
        }
    }
}

fn files_for(letter: char) -> Vec<PathBuf> {
    if cfg!(windows) {
        let folder = PathBuf::from(std::env::var_os("WINDIR").unwrap_or_default()).join("Fonts");
        WINDOWS.map(|name| folder.join(name)).into()
    } else if cfg!(target_os = "macos") {
        vec![MACOS.into()]
    } else {
        let pattern = format!("sans-serif:scalable=true:charset={:x}", u32::from(letter));
        let found = Command::new("fc-match").args(["--format", "%{file}", &pattern]).output();
        found.ok().and_then(|found| String::from_utf8(found.stdout).ok()).map(PathBuf::from).into_iter().collect()
    }
}

/// egui panics on a font that is not TrueType or OpenType.
fn read(path: PathBuf) -> Option<(PathBuf, Vec<u8>)> {
    let bytes = fs::read(&path).ok()?;
    [b"\0\x01\0\0", b"OTTO", b"ttcf", b"true"].iter().any(|tag| bytes.starts_with(*tag)).then_some((path, bytes))
}

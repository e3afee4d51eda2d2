//! Wood, paper and brass.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily};

use crate::assets;

pub const INK: Color32 = Color32::from_rgb(0x2a, 0x1a, 0x14);
pub const WOOD: Color32 = Color32::from_rgb(0x3b, 0x26, 0x1c);
/// Plates and buttons that lie on wood.
pub const PLANK: Color32 = Color32::from_rgb(0x52, 0x35, 0x26);
pub const EDGE: Color32 = Color32::from_rgb(0x85, 0x5d, 0x38);
pub const PAPER: Color32 = Color32::from_rgb(0xf3, 0xe4, 0xc4);
pub const BRASS: Color32 = Color32::from_rgb(0xd9, 0xa4, 0x41);
/// The focus.
pub const LIGHT: Color32 = Color32::from_rgb(0xff, 0xdf, 0x4a);
/// Lesser text on wood.
pub const FADED: Color32 = Color32::from_rgb(0xcb, 0xb3, 0x8f);
/// Lesser text on paper.
pub const SEPIA: Color32 = Color32::from_rgb(0x6b, 0x4a, 0x32);
/// Stress on paper.
pub const RED: Color32 = Color32::from_rgb(0x94, 0x2a, 0x1c);
pub const GREEN: Color32 = Color32::from_rgb(0x24, 0x5c, 0x33);

/// A colour made see-through. egui's own fades darken, since bevy_egui blends in linear light.
pub fn veil(colour: Color32, opacity: f32) -> Color32 {
    let opacity = opacity.clamp(0.0, 1.0);
    let [red, green, blue] =
        [colour.r(), colour.g(), colour.b()].map(|channel| (f32::from(channel) * opacity.powf(1.0 / 2.2)) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

/// Each colour of text, with a ground that it is written on.
pub const PAIRINGS: [(Color32, Color32); 13] = [
    (PAPER, WOOD),
    (PAPER, PLANK),
    (PAPER, INK),
    (PAPER, RED),
    (PAPER, GREEN),
    (PAPER, SEPIA),
    (BRASS, PLANK),
    (FADED, PLANK),
    (INK, PAPER),
    (INK, BRASS),
    (SEPIA, PAPER),
    (RED, PAPER),
    (GREEN, PAPER),
];

/// At this size Bitter's lower-case letters are 9 pixels high.
pub const SMALLEST_TEXT: f32 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Body,
    Bold,
    Title,
}

impl Font {
    pub fn family(self) -> FontFamily {
        match self {
            Font::Body => FontFamily::Proportional,
            Font::Bold | Font::Title => FontFamily::Name(self.file().into()),
        }
    }

    fn file(self) -> &'static str {
        ["fonts/Bitter_500Medium.ttf", "fonts/Bitter_700Bold.ttf", "fonts/Rye_400Regular.ttf"][self as usize]
    }
}

pub(super) fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for whatever players type as a name.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for font in [Font::Body, Font::Bold, Font::Title] {
        let data = assets::bytes(font.file()).expect("the fonts are embedded");
        fonts.font_data.insert(font.file().to_owned(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(font.family(), [font.file().to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.options_mut(|options| {
        // A second pass would see each press twice.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
    });
}

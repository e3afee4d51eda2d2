use std::collections::{BTreeMap, HashMap};

use bevy::prelude::{Entity, KeyCode, Resource, default};
use bevy_egui::egui::{self, Painter, Rect};
use wording::{Phrase, Words};

use super::{focus::Focus, system_fonts::SystemFonts, textures::Textures, theme};
use crate::{
    input::{Device, Family},
    settings::Bindings,
};

pub(super) struct Tooltip {
    pub about: Rect,
    pub title: Phrase,
    pub text: Phrase,
    pub picture: Option<String>,
}

/// What screens draw on and take presses from. Lengths are in points, and the screen is at least 1280 by 720.
#[derive(Resource)]
pub struct Canvas {
    pub context: egui::Context,
    pub painter: Painter,
    pub screen: Rect,
    pub words: Words,
    /// Seconds, for idle motion. It stands still under reduced motion.
    pub clock: f32,
    pub delta: f32,
    /// The device whose glyphs to show when no seat is being asked.
    pub latest: Device,
    /// Missing words and pictures, and text that did not fit. Tests keep this empty.
    pub faults: Vec<String>,
    /// How many menus lie over the screen. Only the top one takes presses.
    pub open_menus: usize,
    pub(super) focus: Focus,
    pub(super) tooltip: Option<Tooltip>,
    /// The middle of the thing with a tip that the pointer last moved on to.
    pub(super) pointed_at: Option<egui::Pos2>,
    pub(super) textures: Textures,
    pub(super) system_fonts: SystemFonts,
    pub(super) bindings: Bindings,
    pub(super) key_labels: BTreeMap<KeyCode, String>,
    /// Each with the bindings of its model.
    pub(super) pads: HashMap<Entity, (Family, Bindings)>,
    pub(super) sounds: Vec<&'static str>,
    pub(super) hushed: bool,
}

impl Canvas {
    pub fn new(context: egui::Context) -> Canvas {
        theme::install(&context);
        Canvas {
            painter: context.layer_painter(egui::LayerId::background()),
            context,
            screen: Rect::ZERO,
            words: Words::new(default()),
            clock: 0.0,
            delta: 0.0,
            latest: Device::Keyboard,
            faults: Vec::new(),
            focus: default(),
            open_menus: 0,
            tooltip: None,
            pointed_at: None,
            textures: default(),
            system_fonts: default(),
            bindings: default(),
            key_labels: default(),
            pads: HashMap::new(),
            sounds: Vec::new(),
            hushed: false,
        }
    }

    pub fn say(&mut self, phrase: &Phrase) -> String {
        let text = self.words.say(phrase, &mut self.faults);
        self.find_letters(&text);
        text
    }

    /// For text that is drawn without being said.
    pub fn find_letters(&mut self, text: &str) {
        self.system_fonts.cover(&self.context, text);
    }

    /// A large picture or a font is on its way, and something poorer stands in for it.
    pub fn is_working(&self) -> bool {
        self.textures.is_working() || self.system_fonts.is_working()
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.extend((!self.hushed).then_some(name));
    }

    /// For the rest of this frame, nothing that is pressed or moved makes a sound.
    pub fn hush(&mut self) {
        self.hushed = true;
    }

    /// A rectangle of this size in the middle of the screen.
    pub fn centred(&self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.screen.center().round(), egui::vec2(width, height))
    }
}

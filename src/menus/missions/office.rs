//! What the three screens for choosing a mission have in common.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, vec2};
use missions::Origin;
use wording::Phrase;

use crate::{
    frame::Screen,
    settings::Earned,
    sound::Sounds,
    table::{Goals, SitDown},
    ui::{Canvas, Layout, REST, Style, size::*},
};

/// On a larger screen the wall goes on, but what hangs on it grows no further.
const SHEET: (f32, f32) = (PAGE, 720.0);
const BACK_WIDTH: f32 = 130.0;

/// The mission that has the focus, or was played last.
#[derive(Resource, Default)]
pub(super) struct Chosen(pub Option<Origin>);

pub(super) fn remember(goals: Res<Goals>, mut chosen: ResMut<Chosen>) {
    chosen.0 = Some(goals.origin);
}

#[derive(SystemParam)]
pub(super) struct Office<'w> {
    pub earned: Res<'w, Earned>,
    pub chosen: ResMut<'w, Chosen>,
    sounds: ResMut<'w, Sounds>,
    tables: MessageWriter<'w, SitDown>,
    screen: ResMut<'w, NextState<Screen>>,
}

impl Office<'_> {
    /// Hangs the wall and its heading, and returns the rest of the heading's row, the room, and the rest of the foot.
    pub fn frame(&mut self, ui: &mut Canvas, title: Phrase) -> [Rect; 3] {
        self.sounds.music = Some("title");
        ui.wall();
        let sheet = ui.screen.middle(SHEET.0, SHEET.1).shrink2(vec2(MARGIN, TIGHT + 2.0));
        let [top, room, foot] = sheet.rows([BUTTON + TIGHT, REST, BUTTON], GAP);
        let written = ui.write(top, Style::TITLE.size(32.0).outlined(), title);
        if ui.button(foot.left_end(BACK_WIDTH), "back") | ui.went_back() {
            NextState::set(&mut self.screen, Screen::Title);
        }
        [top.with_min_x(written.right() + MARGIN), room, foot.with_min_x(foot.left() + BACK_WIDTH + GAP)]
    }

    /// The one last chosen, if it is among these, or else the first that is still to do.
    pub fn start_at(&self, mut origins: impl Iterator<Item = Origin> + Clone) -> Option<Origin> {
        let last = origins.clone().find(|&origin| Some(origin) == self.chosen.0);
        last.or(origins.clone().find(|&origin| !self.earned.stars(origin)[0])).or(origins.next())
    }

    pub fn attempt(&mut self, ui: &mut Canvas, origin: Origin) {
        let table = self.earned.is_open(origin).then(|| SitDown::at_mission(origin)).flatten();
        ui.sound(if table.is_some() { "confirm" } else { "refuse" });
        self.tables.write_batch(table);
    }
}

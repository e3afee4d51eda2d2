//! Buttons, steppers and dialogs.

use std::{f32::consts::PI, fmt::Debug, hash::Hash};

use bevy_egui::egui::{Color32, Rect, vec2};
use wording::{Phrase, t};

use super::{
    canvas::Canvas,
    focus::Touch,
    layout::{Layout, REST, size::*, square},
    theme::*,
    write::Style,
};
use crate::{frame::Speed, input::Device, settings::Control};

const SIDE_MARGIN: f32 = 36.0;
const ORNAMENT: (f32, f32) = (240.0, 18.0);
const DIALOG_ROWS: [f32; 6] = [16.0, BUTTON, ORNAMENT.1, GAP, REST, LINE];
/// The light on a button: how far in from its edge, and its share of the height, up to a limit.
const SHEEN_INSET: f32 = 3.0;
const SHEEN_SHARE: f32 = 0.45;
const DEEPEST_SHEEN: f32 = 20.0;
const ARROW: f32 = 14.0;
const TICK: f32 = 22.0;
/// Shares of a stepper's width: its label's, and the part of its field where a click goes back.
const LABEL_SHARE: f32 = 0.54;
const BACK_SHARE: f32 = 0.3;
const LABEL: Style = Style::BODY.size(19.0);

impl Canvas {
    /// A blank button. Returns the colour to write on it in.
    pub fn plate(&mut self, id: impl Hash + Debug, rect: Rect) -> (Touch, Color32) {
        let touch = self.spot(id, rect);
        if touch.focused {
            self.halo(rect, ROUND);
        }
        self.fill(rect, ROUND, if touch.focused { BRASS } else { PLANK }, if touch.focused { INK } else { EDGE });
        let sheen = rect.shrink(SHEEN_INSET).with_max_y(rect.top() + (rect.height() * SHEEN_SHARE).min(DEEPEST_SHEEN));
        self.painter.rect_filled(sheen, ROUND - 2.0, Color32::from_white_alpha(if touch.focused { 36 } else { 5 }));
        if touch.pressed.is_some() {
            self.sound("confirm");
        }
        (touch, if touch.focused { INK } else { PAPER })
    }

    /// A button that bears the message `key`, and is known by it.
    pub fn button(&mut self, rect: Rect, key: &'static str) -> bool {
        self.labelled(key, rect, t!(key)).is_some()
    }

    /// Returns the device that pressed it.
    pub fn labelled(&mut self, id: impl Hash + Debug, rect: Rect, label: Phrase) -> Option<Device> {
        let (touch, ink) = self.plate(id, rect);
        self.write(rect.shrink2(vec2(GAP, 0.0)), Style::BOLD.size(20.0).centre().colour(ink), label);
        touch.pressed
    }

    pub fn icon_button(&mut self, id: impl Hash + Debug, rect: Rect, icon: &str, mirrored: bool) -> Touch {
        let (touch, ink) = self.plate(id, rect);
        let mut face = square(rect.center(), ICON);
        if mirrored {
            std::mem::swap(&mut face.min.x, &mut face.max.x);
        }
        self.turned(&format!("icons/{icon}"), face, 0.0, ink);
        touch
    }

    /// A value between two arrows, with `label` on its left if there is one. Returns -1, 0 or 1.
    pub fn stepper(&mut self, id: impl Hash + Debug, rect: Rect, label: Option<Phrase>, value: Phrase) -> (Touch, i32) {
        let (touch, ink) = self.plate(id, rect);
        let side_by_side = label.is_none();
        let [words, field] = rect.columns([if side_by_side { 0.0 } else { rect.width() * LABEL_SHARE }, REST], 0.0);
        if let Some(label) = label {
            self.write(words.with_min_x(words.left() + GAP), LABEL.colour(ink), label);
        }
        for (end, angle) in [(field.left_end(2.0 * ARROW), PI), (field.right_end(2.0 * ARROW), 0.0)] {
            self.turned("icons/play", square(end.center(), ARROW), angle, if touch.focused { INK } else { BRASS });
        }
        self.write(field.shrink2(vec2(ICON, 0.0)), Style::BOLD.size(19.0).centre().colour(ink), value);
        (touch, self.take_step(touch, field, side_by_side))
    }

    /// Which way the last spot's value is to go: -1, 0 or 1. A click on the left of its `field` goes back.
    pub fn take_step(&mut self, touch: Touch, field: Rect, side_by_side: bool) -> i32 {
        self.let_last_repeat();
        let sideways = self.take_sideways(side_by_side);
        if sideways != 0 {
            self.sound("focus");
        }
        match touch.clicked {
            Some(at) if (field.left()..field.left() + field.width() * BACK_SHARE).contains(&at.x) => -1,
            _ if touch.pressed.is_some() => 1,
            _ => sideways,
        }
    }

    /// A labelled stepper through `options`, known by its label's key.
    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        key: &'static str,
        value: &mut T,
        options: &[T],
        name: impl Fn(T) -> Phrase,
    ) -> Touch {
        let (touch, step) = self.stepper(key, rect, Some(t!(key)), name(*value));
        *value = cycled(options, *value, step);
        touch
    }

    /// A stepper through `pages`, counted from 0. Returns the page turned to, if it was turned.
    pub fn page_turner(&mut self, rect: Rect, page: usize, pages: usize) -> Option<usize> {
        let step = self.stepper("page", rect, Some(t!("page")), t!("page-of", page = page + 1, pages = pages)).1;
        (step != 0).then(|| (page as i32 + step).rem_euclid(pages as i32) as usize)
    }

    pub fn tick_box(&mut self, rect: Rect, key: &'static str, value: &mut bool) -> Touch {
        let (touch, ink) = self.plate(key, rect);
        *value ^= touch.pressed.is_some();
        let [mark, words, _] = rect.columns([BUTTON, REST, TIGHT], 0.0);
        self.fill(square(mark.center(), TICK), TIGHT, if *value { PAPER } else { WOOD }, INK);
        if *value {
            self.icon("check", mark.center(), TICK - TIGHT, INK);
        }
        self.write(words, LABEL.colour(ink), t!(key));
        touch
    }

    /// Dims the screen and opens a titled panel. Returns the room inside, under the title.
    pub fn dialog(&mut self, width: f32, height: f32, title: Phrase) -> Rect {
        self.enter_menu();
        self.dim(self.screen, 205);
        let panel = self.centred(width, height);
        self.panel(panel);
        let [_, heading, rule, _, room, _] = panel.shrink2(vec2(SIDE_MARGIN, 0.0)).rows(DIALOG_ROWS, 0.0);
        self.write(heading.shrink2(vec2(GAP + TIGHT, 0.0)), Style::TITLE.centre(), title);
        self.picture("ui/rule", rule.middle(ORNAMENT.0, REST));
        room
    }

    /// A dialog that is just large enough for room of this size.
    pub fn dialog_round(&mut self, width: f32, height: f32, title: Phrase) -> Rect {
        let frame: f32 = DIALOG_ROWS.into_iter().filter(|row| row.is_finite()).sum();
        self.dialog(width + 2.0 * SIDE_MARGIN, height + frame, title)
    }

    /// The way back: a button at the foot of a dialog, or the Back control.
    pub fn back_button(&mut self, room: Rect) -> bool {
        self.button(room.foot(BUTTON).middle(BUTTON_WIDTH, REST), "back") | self.went_back()
    }

    pub fn went_back(&mut self) -> bool {
        let back = self.take(Control::Back).is_some();
        if back {
            self.sound("back");
        }
        back
    }
}

/// The option `step` places on from `value`, going round.
pub fn cycled<T: Copy + PartialEq>(options: &[T], value: T, step: i32) -> T {
    match options.iter().position(|&option| option == value) {
        _ if step == 0 => value,
        Some(index) => options[(index as i32 + step).rem_euclid(options.len() as i32) as usize],
        None => options[0],
    }
}

pub fn speed_name(speed: Speed) -> Phrase {
    speed.rate().map_or(t!("speed-instant"), |rate| t!("speed-times", times = rate as u8))
}

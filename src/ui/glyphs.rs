//! Prompts, in the glyphs of the player's own device.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::{GamepadButton, KeyCode};
use bevy_egui::egui::{Pos2, Rect, Stroke, pos2, vec2};
use wording::{Phrase, t};

use super::{canvas::Canvas, layout::square, theme::*, write::Style};
use crate::{
    input::{Device, Family},
    settings::{Button, Control},
};

const SIDE: f32 = 26.0;

enum Glyph {
    Icon(&'static str, f32),
    Label(Phrase),
}

impl Canvas {
    fn bound(&self, device: Device, control: Control) -> (Button, Family) {
        match device {
            Device::Keyboard => (Button::Key(self.bindings.key(control)), Family::default()),
            Device::Pad(pad) => {
                let known = self.pads.get(&pad).map(|(family, bindings)| (*family, bindings));
                let (family, bindings) = known.unwrap_or((Family::default(), &self.bindings));
                (Button::Pad(bindings.pad(control)), family)
            }
        }
    }

    /// A key goes by what it has been seen to type, and until then by its place on a US keyboard.
    fn glyph_of(&self, button: Button, family: Family) -> Glyph {
        let typed = if let Button::Key(key) = button { self.key_labels.get(&key) } else { None };
        typed.map_or_else(|| usual_glyph(button, family), |label| Glyph::Label(label.clone().into()))
    }

    fn glyph_width(&mut self, glyph: &Glyph) -> f32 {
        match glyph {
            Glyph::Icon(..) => SIDE,
            Glyph::Label(label) => (self.measure(label, Style::BOLD, f32::INFINITY).x + 12.0).max(SIDE),
        }
    }

    /// The button that gives a control on a device, centred on a point.
    pub fn glyph(&mut self, centre: Pos2, device: Device, control: Control) {
        let (button, family) = self.bound(device, control);
        self.button_glyph(centre, button, family);
    }

    pub fn button_glyph(&mut self, centre: Pos2, button: Button, family: Family) {
        let glyph = self.glyph_of(button, family);
        let rect = Rect::from_center_size(centre, vec2(self.glyph_width(&glyph), SIDE));
        let (radius, ground, ink) =
            if matches!(button, Button::Key(_)) { (5.0, PAPER, INK) } else { (SIDE / 2.0, INK, PAPER) };
        self.painter.rect(rect, radius, ground, Stroke::new(1.5, ink), bevy_egui::egui::StrokeKind::Inside);
        match glyph {
            Glyph::Icon(icon, angle) => self.turned(&format!("icons/{icon}"), square(centre, 18.0), angle, ink),
            Glyph::Label(label) => drop(self.write(rect, Style::BOLD.centre().colour(ink), label)),
        }
    }

    pub fn prompt_width(&mut self, device: Device, control: Control, label: &Phrase) -> f32 {
        let (button, family) = self.bound(device, control);
        self.glyph_width(&self.glyph_of(button, family)) + 8.0 + self.measure(label, Style::BODY, f32::INFINITY).x
    }

    /// A glyph and what it does, from `left` (at mid-height). Returns whether it was clicked.
    pub fn prompt(&mut self, left: Pos2, device: Device, control: Control, label: Phrase) -> bool {
        let (button, family) = self.bound(device, control);
        let (glyph, whole) =
            (self.glyph_width(&self.glyph_of(button, family)), self.prompt_width(device, control, &label));
        let rect = Rect::from_min_size(left - vec2(0.0, SIDE / 2.0), vec2(whole, SIDE));
        if rect.right() > self.screen.right() {
            let label = self.say(&label);
            self.faults.push(format!("runs off the screen: {label}"));
        }
        self.button_glyph(left + vec2(glyph / 2.0, 0.0), button, family);
        let colour = if self.is_hovered(rect) { LIGHT } else { PAPER };
        self.write(
            rect.with_min_x(left.x + glyph + 6.0).with_max_x(rect.right() + 2.0),
            Style::BODY.colour(colour),
            label,
        );
        self.take_click(rect)
    }

    /// Prompts in a line that ends at `right`. Returns the one that was clicked.
    pub fn prompts(&mut self, right: Pos2, device: Device, prompts: &[(Control, &'static str)]) -> Option<Control> {
        let (mut x, mut clicked) = (right.x, None);
        for &(control, key) in prompts.iter().rev() {
            x -= self.prompt_width(device, control, &t!(key));
            if self.prompt(pos2(x, right.y), device, control, t!(key)) {
                clicked = Some(control);
            }
            x -= 16.0;
        }
        clicked
    }
}

fn usual_glyph(button: Button, family: Family) -> Glyph {
    use GamepadButton::*;
    let plain = |text: &str| Glyph::Label(text.to_owned().into());
    let pick = |labels: [&str; 3]| plain(labels[family as usize]);
    match button {
        Button::Key(KeyCode::ArrowRight) => Glyph::Icon("arrow", 0.0),
        Button::Key(KeyCode::ArrowDown) => Glyph::Icon("arrow", FRAC_PI_2),
        Button::Key(KeyCode::ArrowLeft) => Glyph::Icon("arrow", PI),
        Button::Key(KeyCode::ArrowUp) => Glyph::Icon("arrow", -FRAC_PI_2),
        Button::Key(KeyCode::Enter) => Glyph::Label(t!("key-enter")),
        Button::Key(KeyCode::Space) => Glyph::Label(t!("key-space")),
        Button::Key(KeyCode::ShiftLeft) => Glyph::Label(t!("key-shift")),
        Button::Key(KeyCode::Escape) => plain("Esc"),
        Button::Key(key) => {
            let name = format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Numpad", "N");
            plain(&name.chars().take(6).collect::<String>())
        }
        Button::Pad(button) => match (button, family) {
            (DPadUp, _) => Glyph::Icon("arrow", -FRAC_PI_2),
            (DPadRight, _) => Glyph::Icon("arrow", 0.0),
            (DPadDown, _) => Glyph::Icon("arrow", FRAC_PI_2),
            (DPadLeft, _) => Glyph::Icon("arrow", PI),
            (South, Family::PlayStation) => Glyph::Icon("pad-cross", 0.0),
            (East, Family::PlayStation) => Glyph::Icon("pad-circle", 0.0),
            (West, Family::PlayStation) => Glyph::Icon("pad-square", 0.0),
            (North, Family::PlayStation) => Glyph::Icon("pad-triangle", 0.0),
            (South, _) => pick(["A", "", "B"]),
            (East, _) => pick(["B", "", "A"]),
            (West, _) => pick(["X", "", "Y"]),
            (North, _) => pick(["Y", "", "X"]),
            (LeftTrigger, _) => pick(["LB", "L1", "L"]),
            (RightTrigger, _) => pick(["RB", "R1", "R"]),
            (LeftTrigger2, _) => pick(["LT", "L2", "ZL"]),
            (RightTrigger2, _) => pick(["RT", "R2", "ZR"]),
            (LeftThumb, _) => pick(["LS", "L3", "LS"]),
            (RightThumb, _) => pick(["RS", "R3", "RS"]),
            (Select, _) => pick(["View", "Share", "−"]),
            (Start, _) => pick(["Menu", "Options", "+"]),
            (other, _) => plain(&format!("{other:?}")),
        },
    }
}

//! Which thing on the screen a press is for.

use std::collections::HashMap;

use bevy_egui::egui::{Id, Pos2, Rect, pos2, vec2};

use crate::{
    input::{Device, Input, Intent},
    settings::Control,
};

/// Everyone shares one cursor (`None`), except guests in the lobby, who each have their own.
type Cursor = Option<Device>;

pub(super) struct Spot {
    pub id: Id,
    pub rect: Rect,
    zone: Cursor,
    pub preferred: bool,
}

#[derive(Default)]
pub(super) struct Focus {
    intents: Vec<Intent>,
    pub pointer: Option<Pos2>,
    moved: bool,
    pub clicked: bool,
    pub wheel: f32,
    /// The pointer, not a key, was used last, so hovering means something.
    pub pointing: bool,
    /// How many menus are open, and which of them is being drawn. Only the top one is live.
    pub top: usize,
    pub depth: usize,
    pub only: Option<Device>,
    pub guests: Vec<Device>,
    pub zone: Cursor,
    pub looking: bool,
    pub spots: Vec<Spot>,
    pub cursors: HashMap<(usize, Cursor), Id>,
}

/// What happened to a spot this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub focused: bool,
    pub pressed: Option<Device>,
    /// Where, if it was pressed by the mouse.
    pub clicked: Option<Pos2>,
}

impl Focus {
    pub fn begin(&mut self, input: &Input, scale: f32, top: usize) {
        self.intents.clone_from(&input.intents);
        self.pointer = input.pointer.at.map(|at| pos2(at.x / scale, at.y / scale));
        (self.moved, self.clicked, self.wheel) = (input.pointer.moved, input.pointer.clicked, input.pointer.wheel);
        self.pointing = self.moved || self.clicked || self.pointing && self.intents.is_empty();
        (self.top, self.depth, self.only, self.zone, self.looking) = (top, 0, None, None, false);
        self.guests.clear();
        self.spots.clear();
        self.cursors.retain(|&(depth, _), _| depth <= top);
    }

    pub fn is_live(&self) -> bool {
        self.depth == self.top
    }

    pub fn cursor_of(&self, device: Device) -> Cursor {
        self.guests.contains(&device).then_some(device)
    }

    pub fn admits(&self, device: Device) -> bool {
        self.only.is_none_or(|only| only == device)
    }

    pub fn is_on(&self, device: Device, id: Id) -> bool {
        self.admits(device) && self.cursors.get(&(self.depth, self.cursor_of(device))) == Some(&id)
    }

    pub fn take(&mut self, wanted: impl Fn(&Focus, &Intent) -> bool) -> Option<Intent> {
        let index = self.intents.iter().position(|intent| self.is_live() && wanted(self, intent))?;
        Some(self.intents.remove(index))
    }

    pub fn spot(&mut self, id: Id, rect: Rect) -> Touch {
        if !self.is_live() {
            return Touch::default();
        }
        self.spots.push(Spot { id, rect, zone: self.zone, preferred: false });
        let mouse = self.cursor_of(Device::Keyboard);
        let reachable = self.admits(Device::Keyboard) && (mouse.is_none() || mouse == self.zone);
        let over = self.pointer.filter(|&at| reachable && rect.contains(at));
        if over.is_some() && (self.moved || self.clicked) {
            self.cursors.insert((self.depth, mouse), id);
        }
        let clicked = over.filter(|_| std::mem::take(&mut self.clicked));
        let confirmed = self.take(|focus, intent| intent.control == Control::Confirm && focus.is_on(intent.device, id));
        Touch {
            focused: self.cursors.iter().any(|(&(depth, cursor), &on)| {
                depth == self.depth && on == id && cursor.is_none_or(|guest| self.guests.contains(&guest))
            }),
            pressed: confirmed.map(|intent| intent.device).or(clicked.map(|_| Device::Keyboard)),
            clicked,
        }
    }
}

impl Focus {
    /// Spends the presses that nothing took on moving the cursors. Returns whether any moved.
    pub fn move_cursors(&mut self) -> bool {
        let (focus, mut moved) = (self, false);
        for cursor in focus.guests.iter().copied().map(Some).chain([None]).collect::<Vec<_>>() {
            let spots = focus.spots.iter().filter(|spot| cursor.is_none() || spot.zone == cursor);
            let key = (focus.top, cursor);
            let Some(here) = spots.clone().find(|spot| focus.cursors.get(&key) == Some(&spot.id)) else {
                let start = spots.clone().find(|spot| spot.preferred && spot.zone == cursor).or(spots.clone().next());
                focus.cursors.extend(start.map(|spot| (key, spot.id)));
                continue;
            };
            let mut own = focus
                .intents
                .iter()
                .filter(|intent| focus.admits(intent.device) && focus.cursor_of(intent.device) == cursor);
            let direction = own.find_map(|intent| intent.control.direction());
            if let Some(next) =
                direction.and_then(|direction| neighbour(here.rect, vec2(direction.x, direction.y), spots))
            {
                focus.cursors.insert(key, next);
                moved = true;
            }
        }
        moved
    }
}

/// The nearest spot that way, or else the furthest one the other way in the same line.
fn neighbour<'a>(
    from: Rect,
    direction: bevy_egui::egui::Vec2,
    spots: impl Iterator<Item = &'a Spot> + Clone,
) -> Option<Id> {
    let along = |spot: &Spot| (spot.rect.center() - from.center()).dot(direction);
    let across = |spot: &Spot| (spot.rect.center() - from.center()).dot(direction.rot90()).abs();
    let gap = |spot: &Spot| {
        (across(spot) - (spot.rect.size() + from.size()).dot(direction.rot90()).abs() / 2.0 + 1.0).max(0.0)
    };
    let cost = |spot: &Spot| along(spot) + gap(spot) * 4.0 + across(spot) * 0.05;
    let best = |spots: &mut dyn Iterator<Item = &'a Spot>| {
        spots.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|spot| spot.id)
    };
    // A spot that lies mostly to one side is not ahead, unless it is clear of this one.
    let clear = |spot: &Spot| along(spot) >= (spot.rect.size() + from.size()).dot(direction).abs() / 2.0 - 2.0;
    best(&mut spots.clone().filter(|spot| along(spot) > 1.0 && (gap(spot) == 0.0 || clear(spot))))
        .or_else(|| best(&mut spots.filter(|spot| along(spot) < -1.0 && gap(spot) == 0.0)))
}

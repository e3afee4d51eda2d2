//! Which thing on the screen a press is for.

use std::{collections::HashMap, time::Duration};

use bevy_egui::egui::{Id, Pos2, Rect, pos2, vec2};

use crate::{
    input::{Device, Input, Intent, Press, Stroke},
    settings::Control,
};

/// Everyone shares one cursor (`None`), except guests in the lobby, who each have their own.
type Cursor = Option<Device>;

pub(super) struct Spot {
    pub id: Id,
    pub rect: Rect,
    zone: Cursor,
    pub preferred: bool,
    /// The real time from which it has been on screen, and live.
    since: Duration,
    pub pressed: Option<Device>,
}

#[derive(Default)]
pub(super) struct Focus {
    intents: Vec<Intent>,
    pub pointer: Option<Pos2>,
    pub moved: bool,
    pub click: Option<(Pos2, Press)>,
    pub wheel: f32,
    /// What took the click whose button is still down.
    pub dragging: Option<Id>,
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
    /// What took each device's last fresh press, if it takes that press's echoes too.
    pub repeating: HashMap<Device, Id>,
    /// A press has hurried something this frame.
    pub hurried: bool,
    /// Last frame's spots, each with its `since`.
    known: HashMap<Id, Duration>,
    now: Duration,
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
    pub fn begin(&mut self, input: &Input, now: Duration, scale: f32, top: usize) {
        let in_points = |at: bevy::math::Vec2| pos2(at.x / scale, at.y / scale);
        self.intents.clone_from(&input.intents);
        self.pointer = input.pointer.at.filter(|_| !input.pointer.is_hidden()).map(in_points);
        self.click = input.pointer.click.map(|(at, press)| (in_points(at), press));
        (self.moved, self.wheel, self.hurried, self.now) = (input.pointer.moved, input.pointer.wheel, false, now);
        self.pointing = self.moved || self.click.is_some() || self.pointing && self.intents.is_empty();
        self.dragging.take_if(|_| !input.pointer.held || self.click.is_some());
        let presses = self.intents.iter().map(|intent| (intent.device, intent.press));
        for (device, press) in presses.chain(self.click.map(|(_, press)| (Device::Keyboard, press))) {
            if press.stroke != Stroke::Echo {
                self.repeating.remove(&device);
            }
        }
        (self.top, self.depth, self.only, self.zone, self.looking) = (top, 0, None, None, false);
        self.guests.clear();
        self.known = self.spots.drain(..).map(|spot| (spot.id, spot.since)).collect();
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

    /// Whether a press is for this thing, rather than the echo of one that went elsewhere.
    pub fn is_meant(&self, device: Device, press: Press, id: Id) -> bool {
        press.stroke != Stroke::Echo || self.repeating.get(&device) == Some(&id)
    }

    /// Never an echo.
    pub fn take(&mut self, wanted: impl Fn(&Focus, &Intent) -> bool) -> Option<Intent> {
        self.take_any(|focus, intent| intent.press.stroke != Stroke::Echo && wanted(focus, intent))
    }

    pub fn take_any(&mut self, wanted: impl Fn(&Focus, &Intent) -> bool) -> Option<Intent> {
        let index = self.intents.iter().position(|intent| self.is_live() && wanted(self, intent))?;
        Some(self.intents.remove(index))
    }

    pub fn take_click(&mut self, rect: Rect) -> Option<(Pos2, Press)> {
        let live = self.is_live();
        self.click.take_if(|(at, _)| live && rect.contains(*at))
    }

    pub fn spot(&mut self, id: Id, rect: Rect) -> Touch {
        if !self.is_live() {
            return Touch::default();
        }
        let since = self.known.get(&id).copied().unwrap_or(self.now);
        let acts = |focus: &Focus, device, press: Press| since < press.decided && focus.is_meant(device, press, id);
        let mouse = self.cursor_of(Device::Keyboard);
        let reachable = self.admits(Device::Keyboard) && (mouse.is_none() || mouse == self.zone);
        let click = if reachable { self.take_click(rect) } else { None };
        let clicked = click.filter(|&(_, press)| acts(self, Device::Keyboard, press)).map(|(at, _)| at);
        if clicked.is_some() || reachable && self.moved && self.pointer.is_some_and(|at| rect.contains(at)) {
            self.cursors.insert((self.depth, mouse), id);
        }
        let confirmed = self.take_any(|focus, &Intent { device, control, press, .. }| {
            control == Control::Confirm && focus.is_on(device, id) && acts(focus, device, press)
        });
        let pressed = confirmed.map(|intent| intent.device).or(clicked.map(|_| Device::Keyboard));
        self.spots.push(Spot { id, rect, zone: self.zone, preferred: false, since, pressed });
        Touch {
            focused: self.cursors.iter().any(|(&(depth, cursor), &on)| {
                depth == self.depth && on == id && cursor.is_none_or(|guest| self.guests.contains(&guest))
            }),
            pressed,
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
    // A wide button in the same line is as near as its edge.
    let reach = |spot: &Spot| if gap(spot) == 0.0 { spot.rect.size().dot(direction).abs() / 2.0 } else { 0.0 };
    let cost = |spot: &Spot| along(spot) - reach(spot) + gap(spot) * 4.0 + across(spot) * 0.05;
    let best = |spots: &mut dyn Iterator<Item = &'a Spot>| {
        spots.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|spot| spot.id)
    };
    // A spot that lies mostly to one side is not ahead, unless it is clear of this one.
    let clear = |spot: &Spot| along(spot) >= (spot.rect.size() + from.size()).dot(direction).abs() / 2.0 - 2.0;
    best(&mut spots.clone().filter(|spot| along(spot) > 1.0 && (gap(spot) == 0.0 || clear(spot))))
        .or_else(|| best(&mut spots.filter(|spot| along(spot) < -1.0 && gap(spot) == 0.0)))
}

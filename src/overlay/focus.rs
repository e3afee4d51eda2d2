//! Which thing on the screen a press is for.

use std::{collections::HashMap, hash::Hash};

use bevy_egui::egui::{Id, Pos2, Rect, pos2, vec2};

use super::Canvas;
use crate::input::{Command, Device, Input, Intent};

/// Everyone shares one cursor (`None`), except guests in the lobby, who each have their own.
type Cursor = Option<Device>;

struct Spot {
    id: Id,
    rect: Rect,
    zone: Cursor,
    preferred: bool,
}

#[derive(Default)]
pub(super) struct Focus {
    intents: Vec<Intent>,
    pub pointer: Option<Pos2>,
    moved: bool,
    clicked: bool,
    wheel: f32,
    /// The pointer, not a key, was used last, so hovering means something.
    pub pointing: bool,
    /// How many menus are open, and which of them is being drawn. Only the top one is live.
    top: usize,
    depth: usize,
    only: Option<Device>,
    guests: Vec<Device>,
    zone: Cursor,
    pub looking: bool,
    spots: Vec<Spot>,
    cursors: HashMap<(usize, Cursor), Id>,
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

    fn cursor_of(&self, device: Device) -> Cursor {
        self.guests.contains(&device).then_some(device)
    }

    fn admits(&self, device: Device) -> bool {
        self.only.is_none_or(|only| only == device)
    }

    fn is_on(&self, device: Device, id: Id) -> bool {
        self.admits(device) && self.cursors.get(&(self.depth, self.cursor_of(device))) == Some(&id)
    }

    fn take(&mut self, wanted: impl Fn(&Focus, &Intent) -> bool) -> Option<Intent> {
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
        let confirmed = self.take(|focus, intent| intent.command == Command::Confirm && focus.is_on(intent.device, id));
        Touch {
            focused: self.cursors.iter().any(|(&(depth, cursor), &on)| {
                depth == self.depth && on == id && cursor.is_none_or(|guest| self.guests.contains(&guest))
            }),
            pressed: confirmed.map(|intent| intent.device).or(clicked.map(|_| Device::Keyboard)),
            clicked,
        }
    }
}

impl Canvas {
    /// What is drawn from here on belongs to the top menu.
    pub fn enter_menu(&mut self) {
        let focus = &mut self.focus;
        (focus.depth, focus.only, focus.zone, focus.looking) = (focus.top, None, None, false);
    }

    pub fn is_live(&self) -> bool {
        self.focus.is_live()
    }

    /// Only this device works the spots; `None` lets any.
    pub fn listen_to(&mut self, only: Option<Device>) {
        self.focus.only = only;
    }

    /// Gives these devices a cursor each, which stays within the spots of its [`Canvas::zone`].
    pub fn seat_guests(&mut self, guests: Vec<Device>) {
        if self.is_live() {
            self.focus.guests = guests;
        }
    }

    pub fn zone(&mut self, guest: Option<Device>) {
        self.focus.zone = guest;
    }

    /// Makes a rectangle something to move to and press.
    pub fn spot(&mut self, id: impl Hash + std::fmt::Debug, rect: Rect) -> Touch {
        if self.focus.looking { Touch::default() } else { self.focus.spot(Id::new(id), rect) }
    }

    /// The last spot is where the focus goes when it has nowhere to be.
    pub fn prefer_last(&mut self) {
        let live = self.is_live() && !self.focus.looking;
        if let Some(spot) = self.focus.spots.last_mut().filter(|_| live) {
            spot.preferred = true;
        }
    }

    /// Sends the shared focus back to the preferred spot.
    pub fn reset_focus(&mut self) {
        self.focus.cursors.remove(&(self.focus.top, None));
    }

    /// Takes a press of this command from anybody.
    pub fn take(&mut self, command: Command) -> Option<Device> {
        self.take_if(|intent| intent.command == command).map(|intent| intent.device)
    }

    /// Takes a press of this command from the device being listened to.
    pub fn take_own(&mut self, command: Command) -> Option<Intent> {
        self.focus.take(|focus, intent| intent.command == command && focus.admits(intent.device))
    }

    pub fn take_if(&mut self, wanted: impl Fn(&Intent) -> bool) -> Option<Intent> {
        self.focus.take(|_, intent| wanted(intent))
    }

    /// Left or Right on the last spot, as -1 or 1. Where spots stand side by side the shared cursor needs
    /// those to get about, so there it is `guests_only`.
    pub(super) fn take_sideways(&mut self, guests_only: bool) -> i32 {
        let Some(id) = self.focus.spots.last().map(|spot| spot.id) else { return 0 };
        let taken = self.focus.take(|focus, intent| {
            matches!(intent.command, Command::Left | Command::Right)
                && focus.is_on(intent.device, id)
                && (!guests_only || focus.cursor_of(intent.device).is_some())
        });
        taken.and_then(|intent| intent.command.direction()).map_or(0, |direction| direction.x as i32)
    }

    /// Takes a click inside a rectangle that the focus does not visit.
    pub fn take_click(&mut self, rect: Rect) -> bool {
        self.is_hovered(rect) && std::mem::take(&mut self.focus.clicked)
    }

    pub fn take_wheel(&mut self) -> f32 {
        if self.is_live() { std::mem::take(&mut self.focus.wheel) } else { 0.0 }
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.is_live() && self.focus.pointing && self.focus.pointer.is_some_and(|at| rect.contains(at))
    }

    /// Where the live spots are, for whoever plays by pointing.
    pub fn spots(&self) -> impl Iterator<Item = (Id, Rect)> {
        self.focus.spots.iter().map(|spot| (spot.id, spot.rect))
    }

    /// The spot under a device's cursor.
    pub fn focused(&self, device: Device) -> Option<Id> {
        self.focus.cursors.get(&(self.focus.top, self.focus.cursor_of(device))).copied()
    }

    /// Spends the presses that nothing took on moving the cursors.
    pub(super) fn move_focus(&mut self) {
        let focus = &mut self.focus;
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
            let direction = own.find_map(|intent| intent.command.direction());
            if let Some(next) =
                direction.and_then(|direction| neighbour(here.rect, vec2(direction.x, direction.y), spots))
            {
                focus.cursors.insert(key, next);
                self.sounds.push("focus");
            }
        }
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

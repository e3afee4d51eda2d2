//! What screens use of the focus: spots to move to, and presses to take.

use std::hash::Hash;

use bevy_egui::egui::{Id, Pos2, Rect};

use super::{canvas::Canvas, focus::Touch};
use crate::{
    input::{Device, Intent, Stroke},
    settings::Control,
};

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

    /// The last spot is made to be pressed again and again, so a quick second press on it is meant.
    pub fn let_last_repeat(&mut self) {
        let live = self.is_live() && !self.focus.looking;
        let pressed = self.focus.spots.last().filter(|_| live).and_then(|spot| Some((spot.pressed?, spot.id)));
        self.focus.repeating.extend(pressed);
    }

    /// Sends the shared focus back to the preferred spot.
    pub fn reset_focus(&mut self) {
        self.focus.cursors.remove(&(self.focus.top, None));
    }

    /// Takes a press of this control from anybody.
    pub fn take(&mut self, control: Control) -> Option<Device> {
        self.take_if(|intent| intent.control == control).map(|intent| intent.device)
    }

    /// Takes a press of this control from the device being listened to.
    pub fn take_own(&mut self, control: Control) -> Option<Intent> {
        self.focus.take(|focus, intent| intent.control == control && focus.admits(intent.device))
    }

    /// The same, but each press counts once, however quickly it follows the last and however long it is held.
    pub fn take_each_own(&mut self, control: Control) -> Option<Intent> {
        let taken = self.focus.take_any(|focus, intent| intent.control == control && focus.admits(intent.device));
        taken.filter(|intent| intent.press.stroke != Stroke::Held)
    }

    /// Takes anybody's Confirm, or a click anywhere. Their hand must then rest before it can choose anything.
    pub fn take_hurry(&mut self) -> bool {
        let confirmed = self.focus.take_any(|_, intent| intent.control == Control::Confirm).is_some();
        let hurried = confirmed | self.focus.take_click(Rect::EVERYTHING).is_some();
        self.focus.hurried |= hurried;
        hurried
    }

    pub fn take_if(&mut self, wanted: impl Fn(&Intent) -> bool) -> Option<Intent> {
        self.focus.take(|_, intent| wanted(intent))
    }

    /// Left or Right on the last spot, as -1 or 1. Where spots stand side by side the shared cursor needs
    /// those to get about, so there it is `guests_only`.
    pub fn take_sideways(&mut self, guests_only: bool) -> i32 {
        let Some(id) = self.focus.spots.last().map(|spot| spot.id) else { return 0 };
        let taken = self.focus.take(|focus, intent| {
            matches!(intent.control, Control::Left | Control::Right)
                && focus.is_on(intent.device, id)
                && (!guests_only || focus.cursor_of(intent.device).is_some())
        });
        taken.and_then(|intent| intent.control.direction()).map_or(0, |direction| direction.x as i32)
    }

    /// Takes a click inside a rectangle that the focus does not visit.
    pub fn take_click(&mut self, rect: Rect) -> bool {
        self.focus.take_click(rect).is_some_and(|(_, press)| press.stroke == Stroke::Fresh)
    }

    /// The same, for something that is made to be clicked again and again.
    pub fn take_each_click(&mut self, rect: Rect) -> bool {
        let id = Id::new([rect.min.x, rect.min.y].map(f32::to_bits));
        let click = self.focus.take_click(rect).filter(|&(_, press)| self.focus.is_meant(Device::Keyboard, press, id));
        self.focus.repeating.extend(click.map(|_| (Device::Keyboard, id)));
        click.is_some()
    }

    /// Where a click inside a rectangle landed, and from then on wherever the pointer moves until it is let go.
    pub fn take_drag(&mut self, id: &'static str, rect: Rect) -> Option<Pos2> {
        let (focus, id) = (&mut self.focus, Some(Id::new(id)));
        if let Some((at, _)) = focus.take_click(rect).filter(|(_, press)| press.stroke == Stroke::Fresh) {
            focus.dragging = id;
            return Some(at);
        }
        focus.pointer.filter(|_| focus.is_live() && focus.moved && focus.dragging == id)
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

    pub(super) fn move_focus(&mut self) {
        if self.focus.move_cursors() {
            self.sound("focus");
        }
    }
}

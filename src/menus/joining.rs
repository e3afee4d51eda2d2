//! Joining another computer's table, by an invitation or from the list of those nearby.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::Rect;
use distant::{Address, BadInvitation, Invitation};
use wording::{Phrase, names, t};

use super::field;
use crate::{
    input::{Device, Input, Listening},
    party::{Failure, Nearby, Network, Standing, Visit},
    settings::{Folders, Settings},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDTH: f32 = 860.0;
const PASTE_WIDTH: f32 = 140.0;
const NEARBY: f32 = Nearby::MOST as f32 * (BUTTON + TIGHT);
const ROWS: [f32; 8] = [LINE, 48.0, BUTTON, BUTTON, 56.0, LINE, NEARBY, BUTTON];

type Home<'a> = (&'a Network, &'a Settings, &'a Folders);

#[derive(Clone)]
enum Table {
    Invited(Invitation),
    Nearby(Address),
}

#[derive(Default)]
pub struct Joining {
    /// `None` until the dialog is first shown.
    nearby: Option<Nearby>,
    text: String,
    is_replaced: bool,
    /// It was filled in from last time, so anything pasted takes its place.
    is_remembered: bool,
    tried: Option<Table>,
    trouble: Option<Phrase>,
    could_watch: bool,
}

impl Joining {
    pub(super) fn fail(&mut self, why: Failure) {
        (self.trouble, self.could_watch) = (Some(why.words()), why.could_watch());
    }

    /// Returns whether it has been closed.
    pub(super) fn show(
        &mut self,
        ui: &mut Canvas,
        input: &mut Input,
        (visit, commands): (Option<&Visit>, &mut Commands),
        home @ (network, settings, folders): Home,
        paste: impl FnOnce() -> Option<String>,
    ) -> bool {
        if self.nearby.is_none() {
            self.nearby = Some(Nearby::listen(network, &network.reach(settings)));
            (self.text, self.is_replaced, self.is_remembered) =
                (Visit::last_invitation(folders).unwrap_or_default(), true, true);
        }
        let room = ui.dialog_round(WIDTH, ROWS.iter().sum::<f32>() + 7.0 * GAP, t!("join"));
        let [help, line, joining, watching, news, heading, nearby, foot] = room.rows(ROWS, GAP);
        let is_remembered = self.is_remembered && !self.text.is_empty();
        ui.write(help, Style::BODY.size(19.0).centre(), t!(if is_remembered { "join-again" } else { "join-help" }));
        let [line, pasting] = line.columns([REST, PASTE_WIDTH], GAP);
        let [joining, watching] = [joining, watching].map(|row| row.middle(2.0 * BUTTON_WIDTH, REST));
        input.listening = Listening::Form;
        let typed = field::show(ui, line, 19.0, &self.text, std::mem::take(&mut self.is_replaced));
        self.edit(typed);

        if ui.button(pasting, "join-paste") {
            self.is_remembered = false;
            self.edit(paste().unwrap_or_default());
            self.is_replaced = true;
        }
        let join = ui.labelled("join-play", joining, t!("join-play"));
        ui.prefer_last();
        let watch = ui.labelled("join-watch", watching, t!("join-watch"));
        let listed = self.list(ui, [heading, nearby]);
        let table = match (&listed, &self.tried) {
            (Some((address, _)), _) => Ok(Table::Nearby(address.clone())),
            (None, Some(tried)) if watch.is_some() && self.could_watch => Ok(tried.clone()),
            (None, _) => self.text.parse().map(Table::Invited),
        };
        if let Some(device) = listed.map(|(_, device)| device).or(join).or(watch) {
            let started = table.map_err(cause).and_then(|table| self.call(table, watch.is_some(), device, home));
            hang_up(commands);
            self.trouble = started.map(|visit| commands.insert_resource(visit)).err();
        }
        let state = visit
            .map(|visit| t!(if visit.standing() == Standing::Knocking { "join-knocking" } else { "join-calling" }));
        ui.write(news, Style::BOLD.centre().colour(LIGHT), state.or(self.trouble.clone()).unwrap_or_default());
        let back = ui.back_button(foot);
        if back {
            hang_up(commands);
        }
        back
    }

    fn edit(&mut self, mut typed: String) {
        if typed == self.text {
            return;
        }
        if let Some(added) = typed.strip_prefix(&self.text).filter(|_| self.is_remembered) {
            (typed, self.is_replaced) = (added.to_owned(), true);
        }
        // Laying out a whole document that was pasted by mistake would stop the game.
        if typed.parse::<Invitation>() == Err(BadInvitation::TooLong) {
            (self.trouble, self.is_replaced) = (Some(cause(BadInvitation::TooLong)), true);
        } else {
            (self.text, self.trouble, self.is_remembered, self.could_watch) =
                (typed.replace(['\r', '\n'], " "), None, false, false);
        }
    }

    fn list(&mut self, ui: &mut Canvas, [heading, room]: [Rect; 2]) -> Option<(Address, Device)> {
        let tables = self.nearby.as_mut()?.tables();
        ui.write(heading, Style::BOLD.size(19.0).centre().colour(BRASS), t!("nearby"));
        if tables.is_empty() {
            ui.write(room.head(2.0 * LINE), Style::BODY.centre().colour(FADED), t!("nearby-none"));
        }
        let mut pressed = None;
        for (place, (rect, table)) in room.lines(BUTTON, TIGHT).zip(tables).enumerate() {
            let name = (!table.name.is_empty()).then(|| table.name.clone().into());
            let words = name.into_iter().chain([names::game(table.game), t!("nearby-room", count = table.room)]);
            let device = ui.labelled(("nearby", place), rect, Phrase::list(words, " · "));
            pressed = device.map(|device| (table.address.clone(), device)).or(pressed);
        }
        pressed
    }

    fn call(&mut self, table: Table, only_watching: bool, device: Device, home: Home) -> Result<Visit, Phrase> {
        let visit = match self.tried.insert(table) {
            Table::Invited(invitation) => Visit::invited(invitation, only_watching, home),
            Table::Nearby(address) => Visit::uninvited(address, only_watching, home),
        };
        let mut visit = visit.map_err(|error| t!("cannot-listen", why = error.to_string()))?;
        visit.devices.push(device);
        Ok(visit)
    }
}

fn hang_up(commands: &mut Commands) {
    commands.queue(|world: &mut World| world.remove_resource::<Visit>().into_iter().for_each(Visit::leave));
}

pub fn cause(flaw: BadInvitation) -> Phrase {
    t!(match flaw {
        BadInvitation::Damaged => "invitation-damaged",
        BadInvitation::Newer => "join-we-are-older",
        BadInvitation::TooLong => "invitation-too-long",
        _ => "invitation-missing",
    })
}

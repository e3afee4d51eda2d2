//! Setting up a game: who sits where, with which device, and under which options.

mod options;
mod plan;
mod seat_card;

use bevy::prelude::*;
use bevy_egui::egui::pos2;
use colt_rules::{Colt, Decks, Setup};
use malpaso_rules::Malpaso;
use tabletop::{Bot, GameName, MAX_SEATS, Notes, Player, Sitter};

pub use plan::{LastSetup, SeatPlan};

use super::{Menus, Title, game_name};
use crate::{
    colt,
    input::{Command, Device, Input},
    malpaso,
    overlay::{Canvas, Style, at, columns, theme::*, within},
    storage::Settings,
    t,
    table::{self, Chair, Opening},
};

/// Who has sat down in a seat of the plan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Claim {
    /// A bot, or a player from last time, who shares the host's device until a pad joins.
    #[default]
    Free,
    Host,
    Guest {
        device: Device,
        ready: bool,
    },
}

#[derive(Resource)]
pub struct Lobby {
    game: GameName,
    /// The device that opened the lobby. It works the shared cursor.
    host: Device,
    pub(super) plan: LastSetup,
    claims: [Claim; MAX_SEATS],
    pub seed: Option<u64>,
    /// `None` until somebody chooses.
    open_table: Option<bool>,
    guided: bool,
}

impl Lobby {
    pub fn open(world: &mut World, game: GameName, host: Device) {
        table::close(world);
        world.remove_resource::<Title>();
        let settings = world.resource::<Settings>();
        let (plan, guided) = (settings.last_setup.clone(), !settings.malpaso_introduced);
        let mut lobby = Lobby { game, host, plan, claims: default(), seed: None, open_table: None, guided };
        if let Some(first) = lobby.seats().iter().position(|seat| seat.sitter == Sitter::Human) {
            lobby.claims[first] = Claim::Host;
        }
        world.insert_resource(lobby);
    }

    fn seats(&self) -> &[SeatPlan] {
        if self.game == GameName::Colt { &self.plan.colt } else { &self.plan.malpaso }
    }

    pub(super) fn seat_mut(&mut self, index: usize) -> &mut SeatPlan {
        if self.game == GameName::Colt { &mut self.plan.colt[index] } else { &mut self.plan.malpaso[index] }
    }

    fn gangs(&self) -> bool {
        self.game == GameName::Colt && self.plan.options.decks == Decks::Gangs
    }

    fn guests(&self) -> impl Iterator<Item = (usize, Device, bool)> {
        let guest = |(index, claim): (usize, &Claim)| {
            if let Claim::Guest { device, ready } = *claim { Some((index, device, ready)) } else { None }
        };
        self.claims.iter().enumerate().filter_map(guest)
    }

    fn knows(&self, device: Device) -> bool {
        device == self.host || self.guests().any(|guest| guest.1 == device)
    }

    fn chairs(&self) -> Vec<Chair> {
        let chair = |(seat, claim): (&SeatPlan, &Claim)| {
            let human = seat.sitter == Sitter::Human;
            let device = if let Claim::Guest { device, .. } = claim { *device } else { self.host };
            Chair::new(
                Player { sitter: seat.sitter, name: if human { seat.name.clone() } else { String::new() } },
                human.then_some(device),
            )
        };
        self.seats().iter().zip(&self.claims).map(chair).collect()
    }

    fn devices(&self) -> Vec<Device> {
        self.chairs().iter().filter_map(|chair| chair.device).collect()
    }

    /// By default, when everyone has a pad of their own.
    fn is_open_table(&self) -> bool {
        let devices = self.devices();
        let own_pad = |device: &Device| {
            *device != Device::Keyboard && devices.iter().filter(|other| *other == device).count() == 1
        };
        self.game == GameName::Colt
            && devices.len() > 1
            && self.open_table.unwrap_or_else(|| devices.iter().all(own_pad))
    }

    fn resize(&mut self, seats: usize) {
        self.plan.resize(seats);
        self.claims[seats..].fill(Claim::Free);
    }

    /// Takes a waiting player's seat, then a bot's, then a new one.
    fn join(&mut self, device: Device) -> bool {
        let seats = self.seats().len();
        let free = (0..seats)
            .filter(|&index| self.claims[index] == Claim::Free)
            .min_by_key(|&index| self.seats()[index].sitter != Sitter::Human);
        let Some(index) = free.or((self.game == GameName::Colt && seats < MAX_SEATS).then_some(seats)) else {
            return false;
        };
        if index == seats {
            self.resize(seats + 1);
        }
        self.seat_mut(index).sitter = Sitter::Human;
        self.claims[index] = Claim::Guest { device, ready: false };
        true
    }

    fn leave(&mut self, index: usize) {
        self.seat_mut(index).sitter = Sitter::Bot(Bot::Outlaw);
        self.claims[index] = Claim::Free;
    }

    /// Joining, leaving, and pads that drop out.
    fn greet(&mut self, ui: &mut Canvas, input: &Input) {
        for (index, device, ready) in self.guests().collect::<Vec<_>>() {
            let back = ui.take_if(|intent| intent.device == device && intent.command == Command::Back).is_some();
            if back && ready {
                self.claims[index] = Claim::Guest { device, ready: false };
            } else if back || !input.is_connected(device) {
                self.leave(index);
                ui.sound("back");
            } else if !input.is_connected(self.host) {
                (0..self.seats().len())
                    .filter(|&seat| self.claims[seat] == Claim::Host)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|seat| self.leave(seat));
                (self.host, self.claims[index]) = (device, Claim::Host);
            }
        }
        while let Some(intent) = ui.take_if(|intent| intent.command == Command::Confirm && !self.knows(intent.device)) {
            if input.is_connected(self.host) {
                ui.sound(if self.join(intent.device) { "join" } else { "refuse" });
            } else {
                self.host = intent.device;
            }
        }
        // Until it joins, a device has no say: a stray Back would close the lobby for everyone.
        while ui.take_if(|intent| !self.knows(intent.device)).is_some() {}
        ui.seat_guests(self.guests().map(|guest| guest.1).collect());
    }

    fn start(&self, settings: &mut Settings, commands: &mut Commands) {
        settings.last_setup = self.plan.clone();
        let (chairs, with_people) = (self.chairs(), !self.devices().is_empty());
        const MENDED: &str = "the lobby keeps its plan legal";
        if self.game == GameName::Malpaso {
            settings.malpaso_introduced |= with_people;
            let opening =
                table::start::<Malpaso>(malpaso_rules::Setup, self.seed, chairs, Notes::default()).expect(MENDED);
            return commands.queue(Opening { guide: self.guided.then_some(malpaso::first_turn), ..opening });
        }
        let notes = Notes { open_table: self.is_open_table(), memory_rules: self.plan.memory_rules, ..default() };
        let setup = Setup {
            bandits: self.plan.colt.iter().map(|seat| seat.bandits).collect(),
            options: self.plan.options,
            script: None,
        };
        let introduce = self.gangs() && with_people && !std::mem::replace(&mut settings.gangs_introduced, true);
        let opening = table::start::<Colt>(setup, self.seed, chairs, notes).expect(MENDED);
        commands.queue(Opening { guide: introduce.then_some(colt::gang_introduction), ..opening });
    }
}

pub fn show(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut lobby: ResMut<Lobby>,
    mut menus: ResMut<Menus>,
    mut settings: ResMut<Settings>,
    input: Res<Input>,
) {
    let (ui, lobby) = (&mut *canvas, &mut *lobby);
    lobby.greet(ui, &input);
    ui.dim(ui.screen, 170);
    let page = ui.centred(1280.0, 720.0);
    ui.write(within(page, 20.0, 6.0, 560.0, 44.0), Style::TITLE.size(32.0).outlined(), game_name(lobby.game));
    let unseated =
        input.pads.keys().map(|&pad| Device::Pad(pad)).chain([Device::Keyboard]).find(|&device| !lobby.knows(device));
    if let Some(device) = unseated {
        let width = ui.prompt_width(device, Command::Confirm, &t!("join-prompt"));
        ui.fill(at(page.right() - width - 44.0, page.top() + 11.0, width + 24.0, 36.0), 18.0, WOOD, BRASS);
        ui.prompt(pos2(page.right() - width - 32.0, page.top() + 29.0), device, Command::Confirm, t!("join-prompt"));
    }

    let widest = if lobby.gangs() || lobby.game == GameName::Malpaso { 408.0 } else { 250.0 };
    for (index, rect) in columns(within(page, 14.0, 56.0, 1252.0, 376.0), lobby.seats().len(), widest, 8.0).enumerate()
    {
        menus.0.extend(seat_card::show(ui, lobby, index, rect));
    }
    let panel = within(page, 14.0, 440.0, 1252.0, 272.0);
    ui.panel(panel);
    let help = options::show(ui, lobby, &mut menus, within(panel, 30.0, 20.0, 1192.0, 180.0));

    let foot = within(panel, 44.0, 208.0, 1164.0, 46.0);
    let waiting = lobby.guests().filter(|guest| !guest.2).count();
    let help = help.or((waiting > 0).then(|| t!("waiting-for-ready", count = waiting)));
    ui.write(
        within(foot, 176.0, 0.0, 716.0, 46.0),
        Style::BODY.centre().colour(FADED),
        help.unwrap_or(t!("lobby-help")),
    );
    if ui.button(within(foot, 0.0, 0.0, 160.0, 46.0), "back") | ui.went_back() {
        commands.queue(table::close);
    }
    let start = ui.button(
        within(foot, 908.0, 0.0, 256.0, 46.0),
        if lobby.devices().is_empty() { "start-watching" } else { "start" },
    );
    ui.prefer_last();
    if start | ui.take_if(|intent| intent.command == Command::Pause && intent.device == lobby.host).is_some() {
        if waiting == 0 { lobby.start(&mut settings, &mut commands) } else { ui.sound("refuse") }
    }
}

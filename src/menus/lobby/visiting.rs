//! Another computer's lobby, as its guest sees it: the same wall, on which only one's own posters can be changed.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use tabletop::{GameName, Seat, Sitter};
use wording::{Phrase, names, t};

use super::{
    options, poster, screen, seat_controls,
    seating::{Claim, Far, Lobby},
};
use crate::{
    colt::scene::Viewport,
    frame::Screen,
    input::Device,
    menus::{
        menu::{Menu, Menus},
        naming::Naming,
    },
    party::{Away, Roll, Standing, Visit, Wish},
    settings::{Control, LastSetup, Settings},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const BUTTONS: [f32; 5] = [150.0, 230.0, 230.0, REST, 250.0];

/// What the lobby was last made from. Whatever the player has changed since goes to the host.
#[derive(Resource, Default)]
pub struct Mirrored {
    told: Option<(Roll, Vec<Seat>)>,
    wished: LastSetup,
}

impl Lobby {
    fn mirror((roll, yours): &(Roll, Vec<Seat>), settings: &Settings) -> Lobby {
        let mut lobby = Lobby { is_mirror: true, ..Lobby::new(roll.game, Device::Keyboard, None, settings) };
        (lobby.plan.options, lobby.plan.memory_rules) = (roll.options, roll.memory_rules);
        lobby.plan.colt.resize(roll.seats.len(), default());
        for (index, seat) in roll.seats.iter().enumerate() {
            lobby.seats_mut()[index] = seat.plan.clone();
            let far =
                Far { is_own: yours.contains(&Seat::new(index)), ..Far::new(seat.away.unwrap_or(Away::Computer)) };
            lobby.claims[index] = match (seat.ready, seat.away) {
                (Some(ready), _) => Claim::Far(Far { ready: ready.then_some(f32::INFINITY), ..far }),
                (None, away) => away.map_or(Claim::Free, Claim::Awaited),
            };
        }
        lobby
    }
}

pub fn mirror(
    mut commands: Commands,
    (visit, mut mirrored, mut settings): (Res<Visit>, ResMut<Mirrored>, ResMut<Settings>),
    lobby: Option<Res<Lobby>>,
) {
    if let Some((lobby, (_, yours))) = lobby.zip(mirrored.told.clone()) {
        let before = if lobby.game == GameName::Colt { &mirrored.wished.colt[..] } else { &mirrored.wished.malpaso };
        for (player, (now, before)) in
            yours.iter().map(|seat| (&lobby.seats()[seat.index()], &before[seat.index()])).enumerate()
        {
            for slot in (0..2).filter(|&slot| now.bandits[slot] != before.bandits[slot]) {
                visit.wish(Wish::Pick { player, slot, bandit: now.bandits[slot] });
            }
            if now.name != before.name {
                visit.wish(Wish::Name { player, name: now.name.clone() });
                settings.guest_name = if player == 0 { now.name.clone() } else { settings.guest_name.clone() };
            }
        }
        mirrored.wished.clone_from(&lobby.plan);
    }
    if let Some(told) = visit.lobby().filter(|&told| mirrored.told.as_ref() != Some(told)) {
        let lobby = Lobby::mirror(told, &settings);
        *mirrored = Mirrored { told: Some(told.clone()), wished: lobby.plan.clone() };
        commands.insert_resource(lobby);
    }
}

pub fn show(
    (mut canvas, mut lobby, mut menus): (ResMut<Canvas>, ResMut<Lobby>, ResMut<Menus>),
    (mut visit, mirrored, mut viewport): (ResMut<Visit>, Res<Mirrored>, ResMut<Viewport>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (ui, lobby, Some((roll, yours))) = (&mut *canvas, &mut *lobby, &mirrored.told) else { return };
    let has_room = roll.room_for(Away::Computer) > 0;
    // As in one's own lobby, a device that is new here takes a seat with its first press.
    let is_new = |device| !yours.is_empty() && !visit.devices.is_empty() && !visit.devices.contains(&device);
    let newcomer = ui.take_if(|intent| has_room && intent.control == Control::Confirm && is_new(intent.device));
    viewport.0 = ui.screen;
    let [_, seats, outlook, desk] = screen::wall(ui, lobby, 0.0);
    for (seat, [paper, controls]) in screen::columns(lobby, seats, roll.seats.len()).enumerate() {
        poster::show(ui, lobby, seat, paper, true);
        menus.stack.extend(name(ui, lobby, seat, controls).map(Menu::Naming));
    }
    screen::pin_up(ui, outlook, options::summary(lobby));

    let is_ready = yours.iter().all(|seat| roll.seats[seat.index()].ready == Some(true));
    let [leave, add, remove, words, onward] = desk.middle(PAGE - 2.0 * MARGIN, BUTTON).columns(BUTTONS, GAP);
    let label = if yours.is_empty() { "take-a-seat" } else { "add-player" };
    let added = has_room.then(|| ui.labelled("add-player", add, t!(label))).flatten();
    if let Some(device) = added.or(newcomer.map(|intent| intent.device)) {
        visit.devices.resize(yours.len(), device);
        visit.devices.push(device);
        visit.wish(Wish::Sit);
    }
    if let Some(player) = yours.len().checked_sub(1) {
        if is_ready {
            if ui.button(remove, "change-mind") {
                visit.is_eager = false;
                visit.wish(Wish::Ready(false));
            }
        } else if ui.button(remove, if player == 0 { "join-watch" } else { "remove-player" }) {
            visit.devices.truncate(player.max(1));
            visit.wish(Wish::Stand { player });
        }
        // It stays, and keeps the focus, so that one press too many takes nothing back.
        if ui.button(onward, "ready") {
            visit.wish(Wish::Ready(true));
        }
        ui.prefer_last();
        if is_ready {
            ui.badge("check", onward.left_end(BUTTON).center(), ICON, GREEN);
        }
    }
    let help = match visit.standing() {
        Standing::Admitted if is_ready => "visiting-waiting",
        Standing::Admitted => "visiting-help",
        _ => "line-lost",
    };
    ui.write(words, Style::BODY.centre().colour(FADED), t!(help));
    if ui.button(leave, "leave-table") | ui.went_back() {
        NextState::set(&mut next, Screen::Title);
    }
}

fn name(ui: &mut Canvas, lobby: &Lobby, seat: usize, room: Rect) -> Option<Naming> {
    let (plan, line) = (&lobby.seats()[seat], room.head(BUTTON).shrink2(vec2(TIGHT, TIGHT)));
    let words: Phrase = match lobby.claims[seat] {
        Claim::Far(far) if far.is_own => return seat_controls::name_field(ui, lobby, seat, line),
        Claim::Awaited(_) => t!("seat-awaited"),
        _ if plan.sitter == Sitter::Human && !plan.name.is_empty() => plan.name.clone().into(),
        _ => names::sitter(plan.sitter),
    };
    ui.write(line, Style::BOLD.size(20.0).centre().outlined().may_cut(), words);
    None
}

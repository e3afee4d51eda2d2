//! One seat of the lobby.

use bevy_egui::egui::{Rect, pos2};
use colt_rules::Bandit;
use malpaso_rules::Side;
use tabletop::{Bot, GameName, Sitter};

use super::{Claim, Lobby};
use crate::{
    colt,
    input::Device,
    malpaso,
    menus::{Menu, naming::Naming, sitter_name},
    overlay::{Canvas, Style, columns, cycled, theme::*, within},
    t,
};

pub(super) fn show(ui: &mut Canvas, lobby: &mut Lobby, index: usize, card: Rect) -> Option<Menu> {
    let claim = lobby.claims[index];
    let guest = if let Claim::Guest { device, .. } = claim { Some(device) } else { None };
    let ready = matches!(claim, Claim::Guest { ready: true, .. });
    ui.shadow(card, 12);
    ui.tile("ui/wood", card, 8.0);
    ui.outline(card, 8.0, if ready { 4.0 } else { 2.0 }, if guest.is_some() { BRASS } else { EDGE });
    let inner = card.shrink(10.0);
    who(ui, lobby, index, within(inner, 0.0, 0.0, inner.width(), 36.0));

    ui.zone(guest);
    let body = within(inner, 0.0, 42.0, inner.width(), 270.0);
    if lobby.game == GameName::Malpaso {
        let side = Side::BOTH[index];
        let character = malpaso::character(side);
        ui.portrait(&character.portrait, body.center_top() + bevy_egui::egui::vec2(0.0, 70.0), 132.0, character.colour);
        ui.write(within(body, 0.0, 140.0, body.width(), 36.0), Style::TITLE.size(26.0).centre(), character.title());
        ui.write(
            body.with_min_y(body.top() + 178.0),
            Style::BODY.centre().top(),
            t!(format!("{}-about", character.ids[0])),
        );
    } else {
        for (slot, column) in columns(body, 1 + usize::from(lobby.gangs()), body.width(), 8.0).enumerate() {
            bandit(ui, lobby, (index, slot), column, ready);
        }
    }

    let foot = inner.with_min_y(inner.bottom() - 38.0);
    let mut menu = None;
    match lobby.seats()[index].sitter {
        Sitter::Bot(bot) => drop(ui.write(
            foot.expand2(bevy_egui::egui::vec2(4.0, 3.0)),
            Style::BODY.centre().colour(FADED),
            t!(format!("bot-{bot}-about")),
        )),
        Sitter::Human => {
            let name = &lobby.seats()[index].name;
            let field = foot.with_max_x(foot.right() - if guest.is_some() { 48.0 } else { 0.0 });
            let (touch, ink) = ui.plate(("name", index), field);
            ui.write(
                field.shrink(4.0),
                Style::BOLD.centre().colour(ink).may_cut(),
                if name.is_empty() { t!("add-name") } else { name.clone().into() },
            );
            menu = touch.pressed.map(|device| Menu::Naming(Naming::name(index, name, device)));
        }
    }
    if let Some(device) = guest {
        if ui.icon_button(("ready", index), foot.with_min_x(foot.right() - 42.0), "check", false).pressed.is_some() {
            lobby.claims[index] = Claim::Guest { device, ready: !ready };
        }
        if lobby.game == GameName::Malpaso {
            ui.prefer_last();
        }
        ui.tag(
            pos2(card.center().x, card.top() + 150.0),
            if ready { GREEN } else { INK },
            t!(if ready { "ready" } else { "not-ready" }),
        );
    }
    ui.zone(None);
    menu
}

/// Human or bot, and on which device.
fn who(ui: &mut Canvas, lobby: &mut Lobby, index: usize, rect: Rect) {
    let sitter = lobby.seats()[index].sitter;
    let step = ui.stepper(("who", index), rect, None, sitter_name(sitter)).1;
    if step != 0 {
        let sitters: Vec<_> = [Sitter::Human].into_iter().chain(Bot::LEVELS.map(Sitter::Bot)).collect();
        let next = cycled(&sitters, sitter, step);
        lobby.seat_mut(index).sitter = next;
        lobby.claims[index] = if next == Sitter::Human { Claim::Host } else { Claim::Free };
    }
    let icon = match lobby.chairs()[index].device {
        None => "bot",
        Some(Device::Keyboard) => "keyboard",
        Some(Device::Pad(_)) => "pad",
    };
    ui.badge(icon, pos2(rect.left() + 14.0, rect.bottom() + 22.0), 30.0, PLANK);
}

fn bandit(ui: &mut Canvas, lobby: &mut Lobby, (index, slot): (usize, usize), column: Rect, ready: bool) {
    let chosen = lobby.plan.colt[index].bandits[slot];
    let centre = pos2(column.center().x, column.top() + 58.0);
    match chosen {
        Some(bandit) => ui.portrait(&colt::portrait(bandit), centre, 112.0, colt::colour(bandit)),
        None => ui.badge("dice", centre, 112.0, PLANK),
    }
    let name = t!(chosen.map_or("random-bandit", Bandit::name));
    let (touch, step) =
        ui.stepper(("bandit", index, slot), within(column, 0.0, 124.0, column.width(), 36.0), None, name);
    match (lobby.claims[index], touch.pressed) {
        // A guest picks with left and right, so Confirm can mean "that one".
        (Claim::Guest { device, .. }, Some(by)) if by == device && touch.clicked.is_none() => {
            lobby.claims[index] = Claim::Guest { device, ready: !ready }
        }
        _ if !ready => {
            let taken = lobby.plan.taken();
            let free = Bandit::ALL.into_iter().filter(|&bandit| !taken.contains(bandit) || chosen == Some(bandit));
            lobby.plan.colt[index].bandits[slot] =
                cycled(&[None].into_iter().chain(free.map(Some)).collect::<Vec<_>>(), chosen, step);
        }
        _ => {}
    }
    let about = match chosen {
        None => t!("random-bandit-about"),
        Some(bandit) => colt::power(bandit, lobby.plan.options.powers),
    };
    ui.write(column.with_min_y(column.top() + 166.0), Style::BODY.centre().top(), about);
}

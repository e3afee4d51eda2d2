//! The lobby's options.

use bevy_egui::egui::{Rect, pos2};
use colt_rules::Decks;
use tabletop::GameName;

use super::Lobby;
use crate::{
    menus::{Menu, Menus, naming::Naming},
    overlay::{Canvas, Style, theme::*, within},
    t,
    text::Phrase,
};

/// Returns the explanation of the option that has the focus.
pub(super) fn show(ui: &mut Canvas, lobby: &mut Lobby, menus: &mut Menus, room: Rect) -> Option<Phrase> {
    let mut help = None;
    let mut explain = |focused: bool, key: String| help = help.take().or(focused.then(|| t!(key)));
    // Steppers keep Left and Right for themselves, so they stand in a column of their own.
    let cell = |x: f32, row: f32, width: f32| within(room, 14.0 + x, 46.0 * row, width, 38.0);
    let top = [cell(0.0, 0.0, 360.0), cell(0.0, 1.0, 360.0), cell(936.0, 0.0, 228.0)];
    if lobby.game == GameName::Colt {
        let mut seats = lobby.seats().len();
        ui.choose(top[0], "players", &mut seats, &[2, 3, 4, 5, 6], Phrase::from);
        if seats != lobby.seats().len() {
            lobby.resize(seats);
        }
        let plan = &mut lobby.plan;
        let decks = &[Decks::Standard, Decks::Expert, Decks::Gangs][..if seats <= 3 { 3 } else { 2 }];
        let key = |decks| format!("decks-{decks:?}").to_lowercase();
        let touch = ui.choose(top[1], "decks", &mut plan.options.decks, decks, |decks| t!(key(decks)));
        explain(touch.focused, key(plan.options.decks) + "-about");
        plan.mend();
        let options = &mut plan.options;
        let ticks = [
            ("option-powers", &mut options.powers),
            ("option-events", &mut options.events),
            ("option-gunslinger", &mut options.gunslinger),
            ("option-memory", &mut plan.memory_rules),
        ];
        for (rect, (key, value)) in [(372.0, 0.0), (372.0, 1.0), (654.0, 0.0), (654.0, 1.0)]
            .map(|(x, row)| cell(x, row, 270.0))
            .into_iter()
            .zip(ticks)
        {
            explain(ui.tick_box(rect, key, value).focused, format!("{key}-about"));
        }
    } else {
        if ui.button(top[0], "swap-sides") {
            lobby.plan.malpaso.swap(0, 1);
            lobby.claims.swap(0, 1);
        }
        explain(
            ui.tick_box(cell(372.0, 0.0, 552.0), "option-guided", &mut lobby.guided).focused,
            "option-guided-about".to_owned(),
        );
    }
    let seed = lobby.seed.map_or(t!("seed-random"), |seed| t!("seed-fixed", seed = seed.to_string()));
    let (touch, ink) = ui.plate("seed", top[2]);
    ui.write(top[2], Style::BODY.size(19.0).may_cut().centre().colour(ink), seed);
    explain(touch.focused, "seed-about".to_owned());
    menus.0.extend(touch.pressed.map(|device| Menu::Naming(Naming::seed(lobby.seed, device))));

    let rest = within(room, 14.0, 96.0, room.width() - 28.0, 84.0);
    match (lobby.game, lobby.devices().len() > 1) {
        (GameName::Colt, true) => secrets(ui, lobby, rest),
        (GameName::Colt, false) => drop(ui.write(rest, Style::BODY.size(19.0).centre(), t!("colt-about"))),
        (GameName::Malpaso, _) => {
            ui.write(rest.with_min_y(room.top() + 48.0), Style::BODY.size(20.0).centre(), t!("malpaso-about"));
        }
    }
    help
}

fn secrets(ui: &mut Canvas, lobby: &mut Lobby, room: Rect) {
    for (open, key) in [(false, "private-hands"), (true, "open-table")] {
        let row = within(room, 0.0, if open { 44.0 } else { 0.0 }, room.width(), 38.0);
        let (touch, ink) = ui.plate(key, row);
        if touch.pressed.is_some() {
            lobby.open_table = Some(open);
        }
        let dot = pos2(row.left() + 22.0, row.center().y);
        ui.painter.circle(dot, 11.0, WOOD, (1.5, INK));
        if lobby.is_open_table() == open {
            ui.badge("check", dot, 24.0, PAPER);
        }
        ui.write(within(row, 42.0, 0.0, 190.0, 38.0), Style::BOLD.size(19.0).colour(ink), t!(key));
        ui.write(
            within(row, 236.0, 0.0, row.width() - 244.0, 38.0),
            Style::BODY.colour(ink),
            t!(format!("{key}-about")),
        );
    }
}

//! The title screen. The train behind it is the real scene.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, pos2};
use tabletop::GameName;

use super::{
    Games, Lobby, Menu, Menus,
    games::{open_listed, opens},
    statistics::Statistics,
};
use crate::{
    colt,
    input::Command,
    overlay::{Canvas, Style, at, columns, theme::*, within},
    sound::Sounds,
    storage::{Folders, Saver, files_in},
    t,
    table::Kind,
};

#[derive(Resource, Default)]
pub struct Title {
    /// The last game played, once the folder has been looked at.
    latest: Option<Option<PathBuf>>,
}

impl Title {
    /// The wooden foot of the screen, which the train runs above.
    pub const FOOT: f32 = 196.0;
}

pub fn show(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut title: ResMut<Title>,
    mut menus: ResMut<Menus>,
    mut sounds: ResMut<Sounds>,
    (folders, saver): (Res<Folders>, Res<Saver>),
    mut exit: MessageWriter<AppExit>,
) {
    let ui = &mut *canvas;
    sounds.music = Some("title");
    if saver.is_idle()
        && (title.latest.is_none() || menus.is_changed() && menus.has(|menu| matches!(menu, Menu::Games(_))))
    {
        let latest = files_in(&folders.saves()).into_iter().find(|path| opens(path));
        if ui.is_live() {
            ui.reset_focus();
        }
        title.latest = Some(latest);
    }
    let sign = at(ui.screen.center().x - 290.0, 8.0 + (ui.screen.height() - 720.0) * 0.25, 580.0, 209.0);
    ui.picture("ui/sign", sign);
    ui.write(within(sign, 70.0, 56.0, 440.0, 70.0), Style::TITLE.size(58.0).centre().outlined(), t!("game-colt"));
    ui.write(within(sign, 110.0, 126.0, 360.0, 30.0), Style::BODY.size(19.0).centre(), t!("tagline"));

    let foot = ui.screen.with_min_y(ui.screen.bottom() - Title::FOOT);
    ui.bar(foot, foot.top());
    let latest = title.latest.clone().flatten();
    let games = [
        ("continue", "cards/move"),
        ("game-colt", "rounds/colt"),
        ("game-malpaso", "malpaso/poster"),
        ("tutorial", "cards/draw"),
    ];
    let games = &games[usize::from(latest.is_none())..];
    for (rect, &(key, picture)) in
        columns(within(foot, 24.0, 18.0, foot.width() - 48.0, 82.0), games.len(), 330.0, 18.0).zip(games)
    {
        let (touch, ink) = ui.plate(key, rect);
        ui.cover(picture, within(rect, 6.0, 6.0, 96.0, 70.0), 4.0, Color32::WHITE);
        ui.write(
            within(rect, 110.0, 4.0, rect.width() - 116.0, 74.0),
            Style::BOLD.size(23.0).centre().colour(ink),
            t!(key),
        );
        match (touch.pressed, key, &latest) {
            (None, ..) => {}
            (_, "continue", Some(path)) => menus.0.extend(open_listed(path, Kind::Game, &folders, &mut commands)),
            (_, "tutorial", _) => commands.queue(colt::tutorial()),
            (Some(device), ..) => {
                let game = if key == "game-colt" { GameName::Colt } else { GameName::Malpaso };
                commands.queue(move |world: &mut World| Lobby::open(world, game, device));
            }
        }
    }
    let others = ["saved-games", "replays", "statistics", "rules", "settings", "credits", "quit"];
    for (rect, key) in
        columns(within(foot, 24.0, 114.0, foot.width() - 48.0, 40.0), others.len(), 180.0, 12.0).zip(others)
    {
        if ui.button(rect, key) {
            menus.open(match key {
                "saved-games" => Menu::Games(Games::of(Kind::Game, &folders)),
                "replays" => Menu::Games(Games::of(Kind::Replay, &folders)),
                "statistics" => Menu::Statistics(Statistics::read(&folders)),
                "rules" => Menu::Rules(GameName::Colt, 0),
                "settings" => Menu::Settings,
                "credits" => Menu::Credits,
                _ => {
                    exit.write(AppExit::Success);
                    return;
                }
            });
        }
    }
    ui.write(within(foot, 24.0, 164.0, 900.0, 24.0), Style::BODY.colour(FADED), t!("unofficial"));
    ui.prompts(pos2(foot.right() - 24.0, foot.top() + 176.0), ui.latest, &[(Command::Confirm, "choose")]);
}

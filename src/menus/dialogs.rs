//! Showing the top menu, and going where it leads.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    company::asking,
    controls,
    files::GameOpener,
    lobby::Lobby,
    log,
    menu::{Menu, Menus, Next, follow, ready},
    missions::{story, wardrobe},
    naming::Typed,
    notice, pads,
    pause::{self, PausedTable},
    review, rules, seats, settings, trophies, unsaved,
};
use crate::{
    frame::Pace,
    input::Input,
    settings::{Earned, Settings},
    table::{Call, Curtain, GameProgress, Goals, Log, Presence, Requests, Seats},
    ui::{Canvas, Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    let at_table = show_at_table.run_if(resource_exists::<Seats>);
    app.add_systems(Overlay, (at_table, show_anywhere).chain().in_set(Layer::Menu));
}

#[derive(SystemParam)]
struct Preferences<'w> {
    settings: ResMut<'w, Settings>,
    pace: ResMut<'w, Pace>,
}

fn show_anywhere(
    (mut canvas, mut menus, mut input): (ResMut<Canvas>, ResMut<Menus>, ResMut<Input>),
    Preferences { mut settings, mut pace }: Preferences,
    (mut opener, mut lobby, mut earned): (GameOpener, Option<ResMut<Lobby>>, ResMut<Earned>),
) {
    let ui = &mut *canvas;
    let next = match ready(&mut menus, ui) {
        Some(Menu::Notice(title, text)) => notice::show(ui, title, text),
        Some(Menu::TutorialOffer) => notice::tutorial_offer(ui, &mut settings, &mut opener.tables),
        Some(Menu::Settings) => settings::show(ui, &mut settings, &mut pace),
        Some(Menu::Controls(waiting)) => controls::show(ui, &mut settings.bindings, &mut input, waiting),
        Some(Menu::Pads) => pads::show(ui, &mut input, &mut settings),
        Some(Menu::Rules(game, page)) => rules::show(ui, *game, page),
        Some(Menu::Statistics(statistics)) => trophies::show(ui, statistics),
        Some(Menu::Wardrobe) => wardrobe::show(ui, &mut earned, &mut opener.troubles),
        Some(Menu::Naming(naming)) => {
            let typed = naming.show(ui, &mut input);
            match (&typed, &mut lobby) {
                (Some(Typed::Name { seat, name }), Some(lobby)) => lobby.rename(*seat, name),
                (Some(Typed::Seed(seed)), Some(lobby)) => lobby.seed = *seed,
                _ => {}
            }
            Next::back_if(typed.is_some())
        }
        Some(Menu::Games(games)) => {
            let closed = games.show(ui, &mut opener);
            if closed {
                // It may have been deleted.
                menus.last_game.search(&opener.folders);
            }
            Next::back_if(closed)
        }
        _ => Next::Stay,
    };
    follow(next, &mut menus, ui);
}

fn show_at_table(
    (mut canvas, mut menus, mut requests): (ResMut<Canvas>, ResMut<Menus>, Requests),
    (seats, call, progress, lines): (Res<Seats>, Res<Call>, Res<GameProgress>, Res<Log>),
    (mut curtain, goals, presence): (ResMut<Curtain>, Option<Res<Goals>>, Res<Presence>),
) {
    let ui = &mut *canvas;
    let next = match ready(&mut menus, ui) {
        Some(Menu::Pause) => {
            // Nobody's hand stays on screen while the table is stopped.
            curtain.lifted = None;
            pause::show(
                ui,
                &PausedTable {
                    seats: &seats,
                    call: *call,
                    progress: &progress,
                    goals: goals.as_deref(),
                    presence: &presence,
                },
                &mut requests,
            )
        }
        Some(Menu::Log(scroll)) => log::show(ui, &lines, scroll, seats.is_replay().then_some(&mut requests)),
        Some(Menu::Seats) => seats::show(ui, &seats, &presence, &mut requests),
        Some(Menu::Claim(seat)) => seats::claim(ui, &seats, *seat, presence.standing.is_some(), &mut requests),
        Some(Menu::Unsaved(request, why)) => unsaved::show(ui, request, why, &mut requests),
        Some(Menu::Review(review)) => review::show(ui, &seats, review, &mut requests),
        Some(Menu::Emotes) => asking::emotes(ui, &mut requests),
        Some(Menu::Story(line)) => goals.map_or(Next::Back, |goals| story::show(ui, &goals, line)),
        _ => Next::Stay,
    };
    follow(next, &mut menus, ui);
}

//! The title screen, the lobby, and the menus that open over anything.

mod controls;
mod games;
mod lobby;
mod log;
mod naming;
mod notice;
mod pause;
mod review;
mod rules;
mod seats;
mod settings;
mod statistics;
mod title;

use bevy::{ecs::system::SystemParam, prelude::*};
use tabletop::{GameName, Seat, Sitter};

pub use games::Games;
pub use lobby::{LastSetup, Lobby};
pub use settings::speed_name;
pub use title::Title;

use crate::{
    app::{Pace, Step},
    input::{Command, Device, Input},
    overlay::{Canvas, Layer, Overlay},
    storage::{Folders, Saver, Settings},
    t,
    table::{Review, Session},
    text::Phrase,
};

pub enum Menu {
    /// A title and a text.
    Notice(Phrase, Phrase),
    TutorialOffer,
    Pause,
    Settings,
    /// With the command, and whether on a pad, that is waiting for its new button.
    Controls(Option<(Command, Device)>),
    Rules(GameName, usize),
    /// Scrolled back this many lines.
    Log(f32),
    Seats,
    /// This human seat has no device.
    Claim(Seat),
    Naming(naming::Naming),
    Games(Games),
    Statistics(statistics::Statistics),
    Review(Review),
    Credits,
}

/// The open menus. Only the top one shows, and the game waits under it.
#[derive(Resource, Default)]
pub struct Menus(Vec<Menu>);

impl Menus {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn open(&mut self, menu: Menu) {
        self.0.push(menu);
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }

    pub fn top(&self) -> Option<&Menu> {
        self.0.last()
    }

    pub fn has(&self, test: impl Fn(&Menu) -> bool) -> bool {
        self.0.iter().any(test)
    }

    /// Something is being read or worked out for the top menu.
    pub fn is_working(&self) -> bool {
        match self.top() {
            Some(Menu::Games(games)) => games.is_working(),
            Some(Menu::Statistics(statistics)) => statistics.is_working(),
            Some(Menu::Review(review)) => review.is_working(),
            _ => false,
        }
    }
}

/// Where a menu leads after this frame.
enum Next {
    Stay,
    Back,
    Open(Menu),
    CloseAll,
}

impl Next {
    fn back_if(back: bool) -> Next {
        if back { Next::Back } else { Next::Stay }
    }
}

/// What menus act on.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    commands: Commands<'w, 's>,
    settings: ResMut<'w, Settings>,
    input: ResMut<'w, Input>,
    pace: ResMut<'w, Pace>,
    folders: Res<'w, Folders>,
    session: Option<ResMut<'w, Session>>,
    lobby: Option<ResMut<'w, Lobby>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .init_resource::<Title>()
        .add_systems(Update, keep_settings.in_set(Step::Decide))
        .add_systems(
            Overlay,
            (
                (title::show.run_if(resource_exists::<Title>), lobby::show.run_if(resource_exists::<Lobby>))
                    .in_set(Layer::Screen),
                show_top_menu.in_set(Layer::Menu),
            ),
        );
}

pub fn sitter_name(sitter: Sitter) -> Phrase {
    match sitter {
        Sitter::Human => t!("human"),
        Sitter::Bot(bot) => t!(format!("bot-{bot}")),
    }
}

pub fn game_name(game: GameName) -> Phrase {
    t!(if game == GameName::Colt { "game-colt" } else { "game-malpaso" })
}

fn show_top_menu(mut canvas: ResMut<Canvas>, mut menus: ResMut<Menus>, mut desk: Desk) {
    let ui = &mut *canvas;
    // A menu opened this frame waits for the next, so that it does not take the press that opened it.
    let Some(menu) = menus.0.last_mut().filter(|_| !ui.is_live()) else { return };
    let next = match (menu, &mut desk.session) {
        (Menu::Notice(title, text), _) => notice::show(ui, title, text),
        (Menu::TutorialOffer, _) => notice::tutorial_offer(ui, &mut desk),
        (Menu::Credits, _) => notice::credits(ui),
        (Menu::Settings, _) => settings::show(ui, &mut desk),
        (Menu::Controls(waiting), _) => controls::show(ui, &mut desk, waiting),
        (Menu::Rules(game, page), _) => rules::show(ui, *game, page),
        (Menu::Naming(naming), _) => naming.show(ui, &mut desk),
        (Menu::Games(games), _) => games.show(ui, &mut desk),
        (Menu::Statistics(statistics), _) => statistics.show(ui),
        (Menu::Pause, Some(session)) => pause::show(ui, session, &mut desk.commands),
        (Menu::Log(scroll), Some(session)) => log::show(ui, session, scroll),
        (Menu::Seats, Some(session)) => seats::show(ui, session),
        (Menu::Claim(seat), Some(session)) => seats::claim(ui, session, &desk.input, *seat),
        (Menu::Review(review), Some(session)) => review::show(ui, session, review),
        (_, None) => Next::Back,
    };
    match next {
        Next::Stay => {}
        Next::Back => {
            menus.0.pop();
            ui.reset_focus();
        }
        Next::Open(menu) => menus.open(menu),
        Next::CloseAll => menus.close_all(),
    }
}

/// Writes the settings when they change, and reports a disk that will not take a file.
fn keep_settings(
    settings: Res<Settings>,
    folders: Res<Folders>,
    mut saver: ResMut<Saver>,
    mut menus: ResMut<Menus>,
    mut written: Local<Option<Settings>>,
) {
    if *written.get_or_insert_with(|| settings.clone()) != *settings {
        let (path, now) = (folders.settings(), settings.clone());
        let before = written.replace(now.clone()).unwrap_or_default();
        saver.run(move || now.save_changes(&before, &path));
    }
    if let Some(error) = saver.trouble() {
        menus.open(Menu::about_file(t!("cannot-save"), &error));
    }
}

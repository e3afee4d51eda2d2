//! The title screen: one large way in, the campaign and the puzzle beside it, and the rest in a quiet line. The train behind it is the real scene.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, vec2};
use host::Purpose;
use missions::Origin;
use tabletop::GameName;
use wording::{Phrase, names, t};

use super::{
    files::{GameOpener, LastGame, Unfinished},
    games::Games,
    lobby::OpenLobby,
    menu::{Menu, Menus},
    statistics::Statistics,
};
use crate::{
    colt::scene::Viewport,
    frame::{Book, Screen},
    input::Device,
    settings::{Control, Earned, Folders, Today},
    sound::Sounds,
    table::SitDown,
    ui::{Canvas, Layer, Layout, Overlay, REST, Style, size::*, theme::*},
};

const SIGN: (f32, f32) = (460.0, 166.0);
/// The board that the sign's words are written on.
const SIGN_FACE: (f32, f32) = (340.0, 84.0);
const FOOT: f32 = 128.0;
/// It sits astride the top edge of the foot.
const WAY_IN: (f32, f32) = (420.0, 76.0);
/// The room at each end of it, for an icon and a glyph.
const WAY_IN_END: f32 = 62.0;
/// The campaign and the puzzle stand at its sides.
const BESIDE: (f32, f32) = (290.0, 62.0);
const LINK_HEIGHT: f32 = 34.0;
const LINK_PADDING: f32 = 12.0;
const LINK: Style = Style::BOLD.size(18.0).centre();

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Colt,
    Campaign,
    Puzzle,
    Tutorial,
    Malpaso,
    Join,
    SavedGames,
    Replays,
    Statistics,
    Rules,
    Settings,
    Credits,
    Quit,
}

impl Entry {
    const GAMES: [Entry; 4] = [Entry::Colt, Entry::Tutorial, Entry::Malpaso, Entry::Join];
    const OTHERS: [Entry; 7] = {
        use Entry::*;
        [SavedGames, Replays, Statistics, Rules, Settings, Credits, Quit]
    };

    fn key(self) -> &'static str {
        match self {
            Entry::Continue => "continue",
            Entry::Colt => "game-colt",
            Entry::Campaign => "campaign",
            Entry::Puzzle => "daily-puzzle",
            Entry::Tutorial => "tutorial",
            Entry::Malpaso => "game-malpaso",
            Entry::Join => "join",
            Entry::SavedGames => "saved-games",
            Entry::Replays => "replays",
            Entry::Statistics => "statistics",
            Entry::Rules => "rules",
            Entry::Settings => "settings",
            Entry::Credits => "credits",
            Entry::Quit => "quit",
        }
    }

    fn label(self) -> Phrase {
        t!(if self == Entry::Colt { "new-game" } else { self.key() })
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), enter)
        .add_systems(Overlay, show.pipe(go).in_set(Layer::Screen).run_if(in_state(Screen::Title)));
}

fn enter(mut menus: ResMut<Menus>, mut sounds: ResMut<Sounds>, folders: Res<Folders>) {
    sounds.music = Some("title");
    menus.last_game = LastGame::default();
    menus.last_game.search(&folders);
}

fn show(
    (mut ui, mut menus, mut viewport): (ResMut<Canvas>, ResMut<Menus>, ResMut<Viewport>),
    (earned, today): (Res<Earned>, Res<Today>),
) -> Option<(Entry, Device)> {
    let [top, train, foot] = ui.screen.rows([SIGN.1, REST, FOOT], 0.0);
    let way_in = Rect::from_center_size(foot.center_top(), WAY_IN.into());
    viewport.0 = train.with_max_y(way_in.top());
    sign(&mut ui, top.middle(SIGN.0, REST));
    ui.bar(foot, foot.top());
    let [_, links, small_print] = foot.shrink2(vec2(MARGIN, TIGHT)).rows([REST, LINK_HEIGHT, LINE], GAP);
    ui.write(small_print, Style::BODY.centre().colour(FADED), t!("unofficial"));

    menus.last_game.take_result();
    // Until then, the button under the player's finger might turn from Play into Continue.
    let unfinished = menus.last_game.known.then_some(menus.last_game.found.as_ref())?;
    let main = if unfinished.is_some() { Entry::Continue } else { Entry::Colt };
    let pressed = main_button(&mut ui, way_in, main, unfinished).map(|device| (main, device));
    let [left, _, right] =
        way_in.expand2(vec2(BESIDE.0 + MARGIN, 0.0)).middle(REST, BESIDE.1).columns([REST, WAY_IN.0, REST], MARGIN);
    let (stars, today) = (earned.count_stars(Origin::campaign()), today.date());
    let news =
        if earned.tries(today).solved { t!("streak", count = earned.streak(today)) } else { t!("puzzle-waiting") };
    let campaign = side_button(&mut ui, left, (Entry::Campaign, "map"), t!("stars", count = stars));
    let pressed = side_button(&mut ui, right, (Entry::Puzzle, "puzzle"), news).or(campaign).or(pressed);
    let others: Vec<_> = Entry::GAMES.into_iter().chain(Entry::OTHERS).filter(|&entry| entry != main).collect();
    link_line(&mut ui, links, &others).or(pressed)
}

fn sign(ui: &mut Canvas, rect: Rect) {
    ui.picture("ui/sign", rect);
    let [name, tagline] = rect.middle(SIGN_FACE.0, SIGN_FACE.1).translate(vec2(0.0, -TIGHT)).rows([REST, LINE], 0.0);
    ui.write(name, Style::TITLE.size(48.0).centre().outlined(), t!("game-colt"));
    ui.write(tagline, Style::BODY.centre(), t!("tagline"));
}

fn main_button(ui: &mut Canvas, rect: Rect, entry: Entry, unfinished: Option<&Unfinished>) -> Option<Device> {
    ui.shadow(rect, 24);
    let (touch, ink) = ui.plate(entry.key(), rect);
    ui.prefer_last();
    ui.outline(rect.shrink(TIGHT + 1.0), TIGHT, 1.5, if touch.focused { INK } else { BRASS });
    let [icon, words, glyph] = rect.shrink2(vec2(GAP, TIGHT + 1.0)).columns([WAY_IN_END, REST, WAY_IN_END], 0.0);
    ui.icon("play", icon.center(), HEADING, ink);
    if touch.focused {
        ui.glyph(glyph.center(), ui.latest, Control::Confirm);
    }
    let large = Style::TITLE.centre().colour(ink);
    if let Some(Unfinished { summary, .. }) = unfinished {
        let [label, detail] = words.rows([REST, LINE], 0.0);
        ui.write(label, large.size(34.0), entry.label());
        let game = if summary.game == GameName::Colt { summary.progress.clone() } else { names::game(summary.game) };
        ui.write(detail, Style::BOLD.centre().colour(ink), game);
    } else {
        ui.write(words, large.size(44.0), t!("play"));
    }
    touch.pressed
}

fn side_button(ui: &mut Canvas, rect: Rect, (entry, icon): (Entry, &str), news: Phrase) -> Option<(Entry, Device)> {
    ui.shadow(rect, 16);
    let (touch, ink) = ui.plate(entry.key(), rect);
    let [sign, words] = rect.shrink2(vec2(GAP, TIGHT)).columns([BUTTON, REST], TIGHT);
    let [label, detail] = words.rows([REST, ICON - 2.0], 0.0);
    ui.icon(icon, sign.center(), HEADING, if touch.focused { INK } else { BRASS });
    ui.write(label, Style::TITLE.size(24.0).centre().colour(ink), entry.label());
    ui.write(detail, Style::BODY.centre().colour(if touch.focused { INK } else { FADED }), news);
    touch.pressed.map(|device| (entry, device))
}

/// Each is as wide as its words, and a rule parts the ways to play from the rest.
fn link_line(ui: &mut Canvas, line: Rect, entries: &[Entry]) -> Option<(Entry, Device)> {
    let widths: Vec<_> =
        entries.iter().map(|entry| ui.measure(&entry.label(), LINK, REST).x.ceil() + 2.0 * LINK_PADDING).collect();
    let mut rest = line.middle(widths.iter().sum::<f32>() + MARGIN, REST);
    let mut pressed = None;
    for (&entry, width) in entries.iter().zip(widths) {
        if entry == Entry::OTHERS[0] {
            ui.painter.vline(rest.left() + MARGIN / 2.0, rest.y_range(), Stroke::new(1.5, EDGE));
            rest.min.x += MARGIN;
        }
        let rect = rest.left_end(width);
        rest.min.x += width;
        let touch = ui.spot(entry.key(), rect);
        let mut ink = if Entry::GAMES.contains(&entry) { PAPER } else { FADED };
        if touch.focused {
            ui.halo(rect.shrink(TIGHT), ROUND);
            ui.fill(rect.shrink(TIGHT), ROUND, BRASS, INK);
            ink = INK;
        }
        ui.write(rect, LINK.colour(ink), entry.label());
        pressed = pressed.or(touch.pressed.map(|device| (entry, device)));
    }
    pressed.inspect(|_| ui.sound("confirm"))
}

fn go(
    In(pressed): In<Option<(Entry, Device)>>,
    (mut menus, mut opener): (ResMut<Menus>, GameOpener),
    (mut lobbies, mut exit, mut screen): (MessageWriter<OpenLobby>, MessageWriter<AppExit>, ResMut<NextState<Screen>>),
) {
    let Some((entry, host)) = pressed else { return };
    match entry {
        Entry::Continue => menus.last_game.found.iter().for_each(|game| opener.open(&game.path, Purpose::Game)),
        Entry::Colt => _ = lobbies.write(OpenLobby { game: GameName::Colt, host, seed: None }),
        Entry::Malpaso => _ = lobbies.write(OpenLobby { game: GameName::Malpaso, host, seed: None }),
        Entry::Join => menus.open(Menu::Joining(default())),
        Entry::Campaign => NextState::set(&mut screen, Screen::Missions(Book::Campaign)),
        Entry::Puzzle => NextState::set(&mut screen, Screen::Missions(Book::Puzzles)),
        Entry::Tutorial => _ = opener.tables.write_batch(SitDown::at_mission(Origin::Tutorial)),
        Entry::SavedGames => menus.open(Menu::Games(Games::list(Purpose::Game, &opener.folders))),
        Entry::Replays => menus.open(Menu::Games(Games::list(Purpose::Replay, &opener.folders))),
        Entry::Statistics => menus.open(Menu::Statistics(Statistics::read(&opener.folders))),
        Entry::Rules => menus.open(Menu::Rules(GameName::Colt, 0)),
        Entry::Settings => menus.open(Menu::Settings),
        Entry::Credits => menus.open(Menu::Notice(t!("credits"), t!("credits-text"))),
        Entry::Quit => _ = exit.write(AppExit::Success),
    }
}

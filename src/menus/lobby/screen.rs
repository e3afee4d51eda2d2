//! The sheriff's wall, with a poster for each seat, above the options and the way to start.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use tabletop::GameName;
use wording::{Phrase, names, t};

use super::{options, poster, seat_controls, seating::Lobby, secrets, welcome};
use crate::{
    colt::scene::Viewport,
    frame::{Book, Screen},
    input::{Device, Input},
    menus::{
        company::doors::Doors,
        menu::{Menu, Menus},
        naming::Naming,
    },
    party::Away,
    settings::{Control, Settings},
    table::SitDown,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

/// On a larger screen the wall goes on, but what hangs on it grows no further.
const LARGEST_WALL: (f32, f32) = (1500.0, 640.0);
const OPTION: f32 = 34.0;
const OUTLOOK: f32 = 44.0;
const POSTER_WIDTH: f32 = 250.0;
const WIDE_POSTER_WIDTH: f32 = 408.0;
const BACK_WIDTH: f32 = 130.0;
const SEED_WIDTH: f32 = 170.0;
const START_WIDTH: f32 = 250.0;

pub fn show(
    (mut canvas, mut lobby, mut menus): (ResMut<Canvas>, ResMut<Lobby>, ResMut<Menus>),
    (mut settings, input, mut viewport): (ResMut<Settings>, Res<Input>, ResMut<Viewport>),
    (mut tables, mut screen, mut doors): (MessageWriter<SitDown>, ResMut<NextState<Screen>>, Doors),
) {
    let (ui, lobby) = (&mut *canvas, &mut *lobby);
    viewport.0 = ui.screen;
    let options_height = if lobby.game == GameName::Colt { 2.0 * OPTION + GAP } else { OPTION };
    let [top, seats, outlook, desk] = wall(ui, lobby, options_height + GAP);
    let [top, ways_in] = top.columns([REST, welcome::WIDTH], GAP);
    invite(ui, top, lobby, &input);

    let (code, count) = (welcome::place_of_code(lobby, &doors.party), lobby.seats().len());
    let open: Vec<_> = [Away::Phone, Away::Computer].into_iter().filter(|&away| doors.party.is_open(away)).collect();
    let mut help = None;
    for (seat, [paper, controls]) in columns(lobby, seats, count + usize::from(code == Some(count))).enumerate() {
        match doors.party.phones_address().filter(|_| code == Some(seat)) {
            Some(address) => welcome::code_poster(ui, paper, &address),
            None => poster::show(ui, lobby, seat, paper, settings.reduced_motion),
        }
        if seat < count {
            menus.stack.extend(seat_controls::show(ui, lobby, seat, controls, (&mut help, &open)).map(Menu::Naming));
        }
    }
    pin_up(ui, outlook, welcome::outlook(&doors.party).unwrap_or_else(|| secrets::outlook(lobby)));
    let (menu, about) = welcome::buttons(ui, ways_in, &mut doors, &settings);
    menus.stack.extend(menu);
    help = help.or(about);

    let [_, options, foot] = desk.middle(PAGE - 2.0 * MARGIN, REST).rows([TIGHT, options_height, BUTTON], GAP);
    let lessons = if lobby.game == GameName::Malpaso { options::LESSONS_WIDTH } else { 0.0 };
    help = options::show(ui, lobby, options.with_max_x(options.right() - lessons)).or(help);
    if lobby.game == GameName::Malpaso && ui.button(options.right_end(lessons), "duel-missions") {
        NextState::set(&mut screen, Screen::Missions(Book::Duels));
    }
    let [back, seed, words, start] = foot.columns([BACK_WIDTH, SEED_WIDTH, REST, START_WIDTH], GAP);
    if ui.button(back, "back") | ui.went_back() {
        NextState::set(&mut screen, Screen::Title);
    }
    let (touch, ink) = ui.plate("seed", seed);
    let label = lobby.seed.map_or(t!("seed-random"), |seed| t!("seed-fixed", seed = seed.to_string()));
    ui.write(seed.shrink(TIGHT), Style::BODY.size(19.0).may_cut().centre().colour(ink), label);
    help = help.or(touch.focused.then(|| t!("seed-about")));
    menus.stack.extend(touch.pressed.map(|device| Menu::Naming(Naming::seed(lobby.seed, device))));

    let waiting = (0..lobby.seats().len()).filter(|&seat| lobby.readiness(seat) == Some(None)).count();
    let usual = if waiting > 0 { t!("waiting-for-ready", count = waiting) } else { t!("lobby-help") };
    ui.write(words, Style::BODY.centre().colour(FADED), help.unwrap_or(usual));
    let started = ui.button(start, if lobby.has_people() { "start" } else { "start-watching" });
    ui.prefer_last();
    if started | ui.take_if(|intent| intent.control == Control::Pause && intent.device == lobby.host).is_some()
        || lobby.is_fixed && waiting == 0
    {
        if waiting == 0 {
            lobby.tell(&mut doors.party);
            tables.write(lobby.start(&mut settings));
        } else {
            ui.sound("refuse");
        }
    }
}

/// Draws the wall and a desk with this much room above its buttons. Returns the top line, and the room for the
/// posters, for a strip of words, and on the desk.
pub(super) fn wall(ui: &mut Canvas, lobby: &Lobby, options: f32) -> [Rect; 4] {
    ui.wall();
    let [wall, desk] = ui.screen.rows([REST, options + BUTTON + 2.0 * GAP + TIGHT], 0.0);
    let wall = wall.middle(wall.width().min(LARGEST_WALL.0), wall.height().min(LARGEST_WALL.1));
    let [top, seats, outlook, _] = wall.shrink2(vec2(GAP, 0.0)).rows([BUTTON + TIGHT, REST, OUTLOOK, TIGHT], TIGHT);
    let top = top.shrink2(vec2(GAP, 0.0)).foot(BUTTON);
    ui.write(top, Style::TITLE.size(32.0).outlined(), names::game(lobby.game));
    ui.bar(desk, desk.top());
    [top, seats, outlook, desk]
}

/// Each is the room for a poster, and for what goes under it.
pub(super) fn columns(lobby: &Lobby, room: Rect, count: usize) -> impl Iterator<Item = [Rect; 2]> + use<> {
    let widest = if lobby.has_gangs() || lobby.game == GameName::Malpaso { WIDE_POSTER_WIDTH } else { POSTER_WIDTH };
    let gap = ((room.width() - widest * count as f32) / count as f32).clamp(TIGHT, 2.0 * MARGIN);
    room.cells(count, widest, gap).map(|column| column.rows([REST, seat_controls::HEIGHT], TIGHT))
}

/// Shows a device that has no seat how to get one.
fn invite(ui: &mut Canvas, line: Rect, lobby: &Lobby, input: &Input) {
    let mut devices = input.pads.keys().map(|&pad| Device::Pad(pad)).chain([Device::Keyboard]);
    let Some(device) = devices.find(|&device| !lobby.knows(device)).filter(|_| lobby.has_room()) else { return };
    let width = ui.prompt_width(device, Control::Confirm, &t!("join-prompt"));
    let plate = line.right_end(width + 2.0 * MARGIN).middle(REST, HEADING + TIGHT);
    ui.fill(plate, MARGIN, WOOD, BRASS);
    ui.prompt(plate.left_center() + vec2(MARGIN, 0.0), device, Control::Confirm, t!("join-prompt"));
}

/// A strip of paper with a nail at each end, as long as its words.
pub(super) fn pin_up(ui: &mut Canvas, line: Rect, words: Phrase) {
    let style = Style::BODY.centre().colour(INK);
    let width = ui.measure(&words, style, line.width() - 2.0 * HEADING).x.ceil();
    let strip = line.middle((width + 2.0 * (HEADING + TIGHT)).min(line.width()), REST);
    ui.paper(strip);
    let [left, text, right] = strip.columns([HEADING, REST, HEADING], 0.0);
    [left, right].into_iter().for_each(|end| poster::nail(ui, end.center()));
    ui.write(text, style, words);
}

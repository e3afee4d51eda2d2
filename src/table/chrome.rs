//! What every table has on screen: the corner buttons, the curtain, the coach, and the buttons at the end.

use bevy::prelude::{Commands, Res, ResMut, World};
use bevy_egui::egui::{Rect, pos2, vec2};
use tabletop::{GameName, Seat, Viewer};

use super::{Call, Kind, Request, Session, Tone};
use crate::{
    app::Pace,
    input::{Command, Device, Input},
    menus::{Lobby, Menu, Menus, speed_name},
    overlay::{Canvas, Style, at, columns, cycled, theme::*, within},
    storage::{Settings, Speed},
    t,
    text::Phrase,
};

pub const TOP_BAR: f32 = 58.0;
/// The right end of the top bar, which the corner buttons take.
pub const CORNER: f32 = 200.0;
/// The foot of the screen, where a hand lies and the curtain falls.
pub const TRAY: f32 = 152.0;
/// The foot of the screen in a replay, where its controls are.
pub const REEL: f32 = 66.0;

/// The screen, less the replay's controls.
pub fn room(ui: &Canvas, session: &Session) -> Rect {
    ui.screen.with_max_y(ui.screen.bottom() - if session.kind == Kind::Replay { REEL } else { 0.0 })
}

/// The device whose glyphs the asked player should see.
pub fn device(ui: &Canvas, session: &Session, seat: Seat) -> Device {
    session.device_of(seat).unwrap_or(ui.latest)
}

/// Presses that mean the same whatever is being asked.
pub fn shortcuts(
    mut canvas: ResMut<Canvas>,
    mut session: ResMut<Session>,
    mut menus: ResMut<Menus>,
    input: Res<Input>,
) {
    let (ui, session) = (&mut *canvas, &mut *session);
    if ui.take(Command::Pause).is_some() {
        menus.open(Menu::Pause);
    }
    if session.looking
        && ui.take_if(|intent| matches!(intent.command, Command::Look | Command::Back | Command::Confirm)).is_some()
    {
        session.looking = false;
    }
    // An early press for a card must not stop the game, or give the card away.
    while session.secret_next
        && session.call == Call::Nobody
        && ui.take_if(|intent| matches!(intent.command, Command::Look | Command::Speed)).is_some()
    {}
    ui.look(session.looking);
    if let Some(seat) = session.lone().filter(|&seat| session.chair(seat).is_human() && menus.depth() == 0)
        && !input.intents.is_empty()
    {
        session.chairs[seat.index()].device = Some(input.latest);
    }
    match session.call {
        Call::Page(seat, _) | Call::Curtain(seat) | Call::Choice(seat) if !session.looking => {
            ui.listen_to(session.device_of(seat))
        }
        _ => ui.listen_to(None),
    }
}

/// Drawn after the game's own table, so it gets the presses that the game left.
pub fn over_table(
    mut canvas: ResMut<Canvas>,
    mut session: ResMut<Session>,
    mut menus: ResMut<Menus>,
    mut settings: ResMut<Settings>,
    mut pace: ResMut<Pace>,
) {
    let (ui, session) = (&mut *canvas, &mut *session);
    match session.call {
        Call::Curtain(seat) => curtain(ui, session, seat),
        Call::Page(seat, page) => coach_page(ui, session, seat, page),
        _ => {}
    }
    notes(ui, session);

    let speed = pace.speed(&settings);
    let corner = at(ui.screen.right() - CORNER, 8.0, CORNER - 10.0, 40.0);
    let mut clicked = None;
    for (rect, (icon, key)) in
        columns(corner, 4, 44.0, 4.0).zip([("skip", "speed"), ("log", "log"), ("book", "rules"), ("menu", "menu")])
    {
        let hovered = ui.explain(rect, || (t!(key), t!(format!("{key}-tip"))));
        ui.fill(rect, 6.0, if hovered { BRASS } else { PLANK }, EDGE);
        let ink = if hovered { INK } else { PAPER };
        if key == "speed" && speed != Speed::Instant {
            ui.write(rect, Style::BOLD.centre().colour(ink), speed_name(speed));
        } else {
            ui.icon(icon, rect.center(), 24.0, ink);
        }
        clicked = clicked.or(ui.take_click(rect).then_some(key));
    }
    if clicked == Some("speed") || ui.take_own(Command::Speed).is_some() {
        (settings.speed, pace.forced) = (cycled(&Speed::ALL, speed, 1), None);
        ui.sound("focus");
    }
    if clicked == Some("log") || ui.take(Command::Log).is_some() {
        menus.open(Menu::Log(0.0));
    }
    if clicked == Some("rules") {
        menus.open(Menu::Rules(session.game, 0));
    }
    // Escape opens the menu as in any game, but a pad's Back is too easily brushed to stop everyone.
    if clicked == Some("menu")
        || ui.take_if(|intent| intent.command == Command::Back && intent.device == Device::Keyboard).is_some()
    {
        menus.open(Menu::Pause);
    }
    if ui.take_own(Command::Look).is_some() {
        session.looking = true;
    }
    if session.choosing().is_some() && ui.take_own(Command::Hint).is_some() {
        session.requests.push(Request::Hint);
    }
    if session.call == Call::Nobody && session.kind != Kind::Replay {
        session.skipping |= ui.take(Command::Skip).is_some();
        session.hurrying |= ui.take(Command::Confirm).is_some() | ui.take_click(ui.screen);
    }
}

/// The words of the beat on screen, and the ways to hurry it.
pub fn caption(ui: &mut Canvas, session: &mut Session, rect: Rect) {
    let controls = if session.kind == Kind::Replay { 0.0 } else { 330.0 };
    let (room, style) = (rect.with_max_x(rect.right() - controls), Style::BODY.size(21.0));
    let mut lines: Vec<_> = session
        .caption()
        .iter()
        .filter(|line| line.tone != Tone::Heading || session.caption().len() == 1)
        .map(|line| line.text.clone())
        .collect();
    // An event can hit everybody; the log has all of it.
    while lines.len() > 1 && ui.measure(&Phrase::list(lines.clone(), " "), Style::BODY, room.width()).y > room.height()
    {
        lines.pop();
    }
    ui.write(room, style, Phrase::list(lines, " "));
    if session.kind != Kind::Replay && session.call == Call::Nobody {
        let prompts = [(Command::Confirm, "hurry"), (Command::Skip, "skip")];
        match ui.prompts(rect.right_center(), ui.latest, &prompts) {
            Some(Command::Skip) => session.skipping = true,
            Some(_) => session.hurrying = true,
            None => {}
        }
    }
}

/// The Hint prompt, from `left`. It can be clicked too.
pub fn hint_prompt(ui: &mut Canvas, session: &mut Session, seat: Seat, left: bevy_egui::egui::Pos2, thinking: bool) {
    if ui.prompt(left, device(ui, session, seat), Command::Hint, t!(if thinking { "hint-thinking" } else { "hint" })) {
        session.requests.push(Request::Hint);
    }
}

fn curtain(ui: &mut Canvas, session: &mut Session, seat: Seat) {
    let cloth = at(0.0, ui.screen.bottom() - TRAY, ui.screen.width(), TRAY);
    ui.tile("ui/curtain", cloth, 0.0);
    ui.painter.hline(cloth.x_range(), cloth.top(), (3.0, BRASS));
    let sign = Rect::from_center_size(cloth.center(), vec2(900.0, 116.0));
    ui.paper(sign);
    let character = &session.characters[seat.index()];
    ui.portrait(&character.portrait, sign.left_center() + vec2(60.0, 0.0), 96.0, character.colour);
    ui.write(within(sign, 124.0, 12.0, 500.0, 44.0), Style::TITLE.colour(RED), t!("curtain-title", who = seat));
    ui.write(within(sign, 124.0, 56.0, 500.0, 48.0), Style::BODY.size(19.0).colour(INK), t!("curtain-text"));
    if confirm_button(ui, device(ui, session, seat), within(sign, 640.0, 32.0, 236.0, 52.0), "curtain-lift") {
        session.lifted = Some(seat);
        ui.sound("curtain");
    }
}

fn confirm_button(ui: &mut Canvas, device: Device, rect: Rect, key: &'static str) -> bool {
    let (touch, ink) = ui.plate(key, rect);
    ui.prefer_last();
    ui.glyph(rect.left_center() + vec2(42.0, 0.0), device, Command::Confirm);
    ui.write(
        rect.with_min_x(rect.left() + 80.0).shrink2(vec2(4.0, 0.0)),
        Style::BOLD.size(20.0).centre().colour(ink),
        t!(key),
    );
    touch.pressed.is_some()
}

fn coach_page(ui: &mut Canvas, session: &mut Session, seat: Seat, page: &'static str) {
    let sheet =
        Rect::from_center_size(pos2(ui.screen.center().x, ui.screen.bottom() - TRAY / 2.0), vec2(1220.0, TRAY - 20.0));
    ui.paper(sheet);
    ui.badge("hint", sheet.left_center() + vec2(50.0, 0.0), 64.0, BRASS);
    ui.write(within(sheet, 100.0, 8.0, 860.0, sheet.height() - 16.0), Style::BODY.size(22.0).colour(INK), t!(page));
    if confirm_button(ui, device(ui, session, seat), within(sheet, 980.0, 40.0, 216.0, 52.0), "go-on") {
        session.pages_read.insert(page);
    }
}

/// The coach's task and passing remarks, on slips of paper under the top bar.
fn notes(ui: &mut Canvas, session: &mut Session) {
    if let Some((_, seconds)) = session.remark.as_mut().filter(|_| !matches!(session.call, Call::Choice(_))) {
        *seconds -= ui.delta;
    }
    session.remark.take_if(|(_, seconds)| *seconds <= 0.0);
    let looking = session.looking.then(|| (t!("looking"), "book"));
    let slips = [
        session.task.map(|task| (t!(task), "hint")),
        session.remark.clone().filter(|_| !session.looking).map(|(remark, _)| (remark, "star")),
        looking,
    ];
    let mut top = session.notes_top;
    for (text, icon) in slips.into_iter().flatten() {
        let style = Style::BODY.size(19.0).colour(INK);
        let size = ui.measure(&text, style, 470.0) + vec2(70.0, 18.0);
        let slip = at(ui.screen.right() - size.x.ceil() - 14.0, top, size.x.ceil(), size.y.max(44.0));
        ui.paper(slip);
        ui.badge(icon, slip.left_center() + vec2(26.0, 0.0), 32.0, BRASS);
        ui.write(slip.with_min_x(slip.left() + 52.0).with_max_x(slip.right() - 14.0), style, text);
        top = slip.bottom() + 8.0;
    }
}

/// What can be done once a game is over. The first button leads on.
pub fn closing_buttons(ui: &mut Canvas, session: &mut Session, commands: &mut Commands, row: Rect) {
    let keys: &[&'static str] = if session.kind == Kind::Lesson {
        &["real-game", "to-title"]
    } else {
        &["rematch", "review", "watch-replay", "to-title"]
    };
    for (rect, &key) in columns(row, keys.len(), 250.0, 18.0).zip(keys) {
        let Some(device) = ui.labelled(key, rect, t!(key)) else { continue };
        let own = session.humans().find(|&seat| session.chair(seat).device == Some(device)).or(session.humans().next());
        match key {
            "rematch" => session.requests.push(Request::Rematch),
            "review" => session.requests.push(Request::Review(own.unwrap_or_default())),
            "watch-replay" => session.requests.push(Request::Watch(0, Viewer::Everyone)),
            "real-game" => commands.queue(move |world: &mut World| Lobby::open(world, GameName::Colt, device)),
            _ => commands.queue(super::close),
        }
    }
}

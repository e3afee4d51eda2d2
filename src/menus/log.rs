//! The game so far, in words.

use bevy_egui::egui::pos2;

use super::Next;
use crate::{
    input::Command,
    overlay::{Canvas, Style, at, theme::*, within},
    t,
    table::{Session, Tone},
};

pub(super) fn show(ui: &mut Canvas, session: &Session, scroll: &mut f32) -> Next {
    let room = ui.dialog(860.0, 680.0, t!("log"));
    let sheet = room.with_max_y(room.bottom() - 54.0);
    ui.paper(sheet);
    let lines: Vec<_> = session.log().collect();
    let mut back = -ui.take_wheel() * 2.0;
    for (command, amount, y) in [(Command::Up, 4.0, sheet.top() + 24.0), (Command::Down, -4.0, sheet.bottom() - 24.0)] {
        let centre = pos2(sheet.right() - 24.0, y);
        ui.glyph(centre, ui.latest, command);
        if ui.take(command).is_some() | ui.take_click(crate::overlay::square(centre, 40.0)) {
            back += amount;
        }
    }
    *scroll = (*scroll + back).clamp(0.0, lines.len().saturating_sub(10) as f32);
    let track = at(sheet.right() - 28.0, sheet.top() + 46.0, 8.0, sheet.height() - 92.0);
    ui.fill(track, 4.0, FADED, FADED);
    ui.fill(
        within(
            track,
            -2.0,
            (track.height() - 30.0) * (1.0 - *scroll / lines.len().saturating_sub(10).max(1) as f32),
            12.0,
            30.0,
        ),
        5.0,
        SEPIA,
        INK,
    );

    let (mut bottom, width) = (sheet.bottom() - 10.0, sheet.width() - 76.0);
    for line in lines.iter().rev().skip(*scroll as usize) {
        let style = match line.tone {
            Tone::Heading => Style::BOLD.size(20.0).colour(RED),
            Tone::Planning => Style::BODY.colour(SEPIA),
            Tone::Plain => Style::BODY.colour(INK),
        };
        let height = ui.measure(&line.text, style, width).y + if line.tone == Tone::Heading { 12.0 } else { 4.0 };
        bottom -= height;
        if bottom < sheet.top() + 8.0 {
            break;
        }
        ui.write(at(sheet.left() + 20.0, bottom, width, height), style, line.text.clone());
    }
    Next::back_if(ui.back_button(room) | ui.take(Command::Log).is_some())
}

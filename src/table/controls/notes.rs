//! The coach's task and passing remarks, on slips of paper.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Rect, vec2};
use wording::{Phrase, t};

use crate::{
    table::{
        call::Call,
        coach::{Coach, Remark},
        playback::Attention,
        presence::Presence,
        seats::Seats,
    },
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const WIDEST_TEXT: f32 = 436.0;
const BADGE: f32 = 32.0;
const STYLE: Style = Style::BODY.size(19.0).colour(INK);

/// Where the game has left room for them.
#[derive(Resource, Default)]
pub struct NotesTop(pub f32);

/// A table that can spare no room under its top bar lends this strip instead, which takes the latest note only.
#[derive(Resource, Default)]
pub struct NotesBand(pub Option<Rect>);

pub fn show(
    (mut ui, mut remark): (ResMut<Canvas>, ResMut<Remark>),
    (call, coach, attention): (Res<Call>, Res<Coach>, Res<Attention>),
    (top, band): (Res<NotesTop>, Res<NotesBand>),
    (presence, seats): (Res<Presence>, Res<Seats>),
) {
    if let Some((_, seconds)) = remark.0.as_mut().filter(|_| call.choosing().is_none()) {
        *seconds -= ui.delta;
    }
    remark.0.take_if(|(_, seconds)| *seconds <= 0.0);
    let slips = [
        coach.task.as_ref().map(|task| (coach.say(task), "hint")),
        remark.0.clone().filter(|_| !attention.looking).map(|(remark, _)| (remark, "star")),
        attention.looking.then(|| (t!("looking"), "book")),
    ];
    let mut slips = slips.into_iter().flatten().chain(presence.notes(&seats));
    if let Some(band) = band.0 {
        return slips.next_back().into_iter().for_each(|(text, icon)| slip(&mut ui, band, TIGHT, text, icon));
    }
    let mut room = ui.screen.shrink(GAP).with_min_y(top.0);
    for (text, icon) in slips {
        let size = ui.measure(&text, STYLE, WIDEST_TEXT).ceil();
        let rect = room.right_end(size.x + BADGE + 3.0 * GAP + TIGHT).head(size.y + 2.0 * GAP);
        slip(&mut ui, rect, GAP, text, icon);
        room.min.y = rect.bottom() + GAP;
    }
}

fn slip(ui: &mut Canvas, rect: Rect, above_and_below: f32, text: Phrase, icon: &str) {
    ui.paper(rect);
    let [badge, words] = rect.shrink2(vec2(GAP, above_and_below)).columns([BADGE, REST], GAP);
    ui.badge(icon, badge.center(), BADGE, BRASS);
    ui.write(words, STYLE, text);
}

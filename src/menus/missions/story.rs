//! A mission's story, told round a camp fire, under what it asks for.

use bevy::prelude::{Messages, Res, ResMut};
use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use missions::Speaker;
use wording::t;

use crate::{
    menus::menu::Next,
    settings::Control,
    table::{Goals, MenuWanted},
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const ORDERS: f32 = 640.0;
const SPEECH: (f32, f32) = (980.0, 150.0);
const PORTRAIT: f32 = 170.0;
/// From the middle of the screen to the first speaker on each side, and on to the next.
const CIRCLE: (f32, f32) = (410.0, 140.0);

/// Its menu opens a frame after the table does, and the train must not flash by in between.
pub(super) fn raise_backdrop(mut ui: ResMut<Canvas>, wanted: Res<Messages<MenuWanted>>) {
    if wanted.iter_current_update_messages().any(|wanted| matches!(wanted, MenuWanted::Story)) {
        let screen = ui.screen;
        ui.cover("campaign/backdrop", screen, 0.0, Color32::WHITE);
    }
}

/// `line` is the one being told.
pub fn show(ui: &mut Canvas, goals: &Goals, line: &mut usize) -> Next {
    ui.enter_menu();
    ui.cover("campaign/backdrop", ui.screen, 0.0, Color32::WHITE);
    let stage = ui.screen.middle(PAGE, ui.screen.height().min(900.0)).shrink(MARGIN);
    orders(ui, stage, goals);
    let [_, sheet, foot] = stage.rows([REST, SPEECH.1, BUTTON + TIGHT], GAP + TIGHT);
    let sheet = sheet.middle(SPEECH.0, REST);
    if let Some((speaker, text)) = goals.story.get(*line) {
        speakers(ui, sheet, &goals.story[..=*line], *speaker);
        ui.paper(sheet);
        let named = speaker.name();
        let [name, words] =
            sheet.shrink2(vec2(2.0 * MARGIN, GAP)).rows([named.as_ref().map_or(0.0, |_| HEADING), REST], 0.0);
        let style = Style::BODY.size(24.0).may_cut();
        ui.write(words, if named.is_some() { style.colour(INK) } else { style.centre().colour(SEPIA) }, text.clone());
        named.into_iter().for_each(|named| _ = ui.write(name, Style::TITLE.size(26.0).colour(RED), named));
    }

    let last = *line + 1 >= goals.story.len();
    let [_, skip, on] = foot.middle(SPEECH.0, REST).columns([REST, BUTTON_WIDTH, BUTTON_WIDTH], GAP);
    let skipped = !last && ui.button(skip, "story-skip");
    let pressed = ui.labelled("story-on", on, t!(if last { "start" } else { "go-on" })).is_some();
    ui.prefer_last();
    ui.let_last_repeat();
    let pressed = pressed | ui.take_each_click(sheet);
    *line += usize::from(pressed && !last);
    Next::back_if(pressed && last || skipped | ui.went_back() | ui.take(Control::Skip).is_some())
}

fn orders(ui: &mut Canvas, stage: Rect, goals: &Goals) {
    let lines = goals.list_height();
    let outlook = goals.outlook.as_ref().map_or(0.0, |_| BUTTON + TIGHT);
    let panel = stage.middle(ORDERS, REST).head(BUTTON + lines + outlook + 2.0 * (MARGIN + TIGHT));
    ui.panel(panel);
    let [title, list, ahead] = panel.shrink2(vec2(2.0 * MARGIN, MARGIN)).rows([BUTTON, lines, REST], TIGHT);
    ui.write(title, Style::TITLE.centre().may_cut(), goals.title.clone());
    goals.list(ui, list);
    goals.outlook.iter().for_each(|outlook| _ = ui.write(ahead, Style::BODY.centre().colour(FADED), outlook.clone()));
}

/// They take their places, to left and right in turn, as each first speaks.
fn speakers(ui: &mut Canvas, sheet: Rect, told: &[(Speaker, wording::Phrase)], speaking: Speaker) {
    let mut cast: Vec<Speaker> = Vec::new();
    for &(speaker, _) in told.iter().filter(|(speaker, _)| *speaker != Speaker::Narrator) {
        cast.extend((!cast.contains(&speaker)).then_some(speaker));
    }
    let mut places: Vec<_> = cast.into_iter().enumerate().collect();
    places.sort_by_key(|&(_, speaker)| speaker == speaking);
    for (index, speaker) in places {
        let Some(id) = speaker.id() else { continue };
        let out = (CIRCLE.0 - CIRCLE.1 * (index / 2 % 3) as f32) * if index % 2 == 0 { -1.0 } else { 1.0 };
        let side = if speaker == speaking { PORTRAIT } else { 0.7 * PORTRAIT };
        let centre = pos2(sheet.center().x + out, sheet.top() - GAP - side / 2.0);
        let picture = format!("{}/{id}", if speaker.is_of_malpaso() { "malpaso/guardians" } else { "portraits" });
        let ring = colt_rules::Bandit::ALL.into_iter().find(|bandit| bandit.name() == id).map(Character::colour_of);
        ui.portrait(&picture, centre, side, ring.unwrap_or(BRASS));
        if speaker != speaking {
            ui.painter.circle_filled(centre, side / 2.0, veil(INK, 0.55));
        }
    }
}

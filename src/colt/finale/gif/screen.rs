//! The booth's screen: the picture in its frame, and under it the choice of round, the progress or the upshot.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use colt_rules::Colt;
use wording::{Phrase, t};

use super::{
    booth::{Bands, Booth, Job},
    darkroom::Darkroom,
};
use crate::{
    settings::Folders,
    table::{Requests, Shown},
    ui::{Canvas, Character, Layer, Layout, Overlay, REST, Style, size::*, theme::*},
};

const CHOOSER: f32 = 520.0;
const FRAME: f32 = 8.0;
const MEGABYTE: usize = 1_000_000;

pub fn plugin(app: &mut App) {
    let systems = (show_picture, show_controls).chain().run_if(resource_exists::<Booth>);
    app.add_systems(Overlay, systems.after(Layer::OverScreen).before(Layer::Menu));
}

fn show_picture(mut canvas: ResMut<Canvas>, booth: Res<Booth>, shown: Shown<Colt>) {
    let ui = &mut *canvas;
    let (screen, Bands { heading, picture, caption, .. }) = (ui.screen, Bands::of(ui.screen));
    let sides = [
        screen.with_max_y(picture.top()),
        screen.with_min_y(picture.bottom()),
        screen.with_max_x(picture.left()),
        screen.with_min_x(picture.right()),
    ];
    for side in sides {
        ui.painter.set_clip_rect(side);
        ui.wall();
    }
    ui.painter.set_clip_rect(screen);
    ui.outline(picture.expand(FRAME), TIGHT, FRAME, INK);
    ui.outline(picture.expand(FRAME - 2.0), TIGHT, 2.5, BRASS);
    ui.write(heading, Style::TITLE.size(34.0).centre().outlined(), t!("gif-title"));

    // Flat colour costs a GIF least.
    ui.painter.rect_filled(caption, 0.0, WOOD);
    let [face, words] = caption.shrink2(vec2(GAP, TIGHT)).columns([caption.height() - 2.0 * TIGHT, REST], GAP);
    let style = Style::BOLD.size((caption.height() * 0.42).round()).may_cut();
    let line = shown.log.caption().next_back().filter(|_| shown.told() > booth.round().events.start);
    if let Some(about) = line.and_then(|line| line.about) {
        ui.character(&Character::of(vec![about]), face);
    }
    ui.write(words, style, line.map_or_else(|| round_name(&booth), |line| line.text.clone()));
}

fn round_name(booth: &Booth) -> Phrase {
    t!("gif-round", round = booth.round().number, card = t!(booth.round().name.name()))
}

fn show_controls(
    (mut canvas, mut booth, folders): (ResMut<Canvas>, ResMut<Booth>, Res<Folders>),
    mut requests: Requests,
    mut commands: Commands,
) {
    let (ui, booth) = (&mut *canvas, &mut *booth);
    let [note, row] = Bands::of(ui.screen).foot.rows([REST, BUTTON], TIGHT);
    let [left, go, back] =
        row.middle(CHOOSER + 2.0 * (BUTTON_WIDTH + MARGIN), REST).columns([CHOOSER, REST, REST], MARGIN);
    let style = Style::BOLD.size(19.0).centre().outlined().may_cut();
    if let Job::Filming(darkroom) = &booth.job {
        ui.write(note, style, t!("gif-filming", share = Phrase::percent(darkroom.share())));
        ui.progress(left.union(go).middle(REST, LINE), darkroom.share());
        if ui.button(back, "cancel") | ui.went_back() {
            booth.job = Job::Choosing;
            requests.write(booth.rewind());
        }
        return;
    }
    let words = match &booth.job {
        Job::Saved { path, bytes } => {
            t!("gif-saved", path = path.display().to_string(), size = bytes.div_ceil(MEGABYTE))
        }
        Job::Failed(why) => why.clone(),
        Job::Choosing | Job::Filming(_) => t!("gif-about"),
    };
    ui.write(note, style, words);
    choose_round(ui, booth, &mut requests, left);
    if ui.button(go, "gif-start") {
        let round = booth.round();
        booth.job = Job::Filming(Darkroom::open(&folders.gifs(), round.number));
        requests.write(booth.rewind());
    }
    if !matches!(booth.job, Job::Saved { .. }) {
        ui.prefer_last();
    }
    if ui.button(back, "back") | ui.went_back() {
        booth.leave(&mut commands, &mut requests);
    }
    ui.prefer_last();
}

fn choose_round(ui: &mut Canvas, booth: &mut Booth, requests: &mut Requests, rect: Rect) {
    let step = ui.stepper("gif-round", rect, None, round_name(booth)).1;
    if step != 0 {
        booth.chosen = (booth.chosen as i32 + step).rem_euclid(booth.rounds.len() as i32) as usize;
        booth.job = Job::Choosing;
        requests.write(booth.rewind());
    }
}

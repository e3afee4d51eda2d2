//! Title cards: a round, a special turn, an event, a power. They lie over the top bands, never over the train.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::Colt;
use wording::{Narrated, Phrase, colt, t};

use super::{bands::Bands, top_bar::event_words};
use crate::{
    colt::act::{Act, Banner},
    settings::Settings,
    table::{Playback, controls::bands::CORNER},
    timeline::ease,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

/// The share of a banner's time that it takes to drop in, and to go.
const ENTRANCE: f32 = 0.1;
const WIDEST: f32 = 1080.0;
const PICTURE_SHAPE: f32 = 1.6;

pub fn show(mut canvas: ResMut<Canvas>, playback: Res<Playback<Colt>>, bands: Res<Bands>, settings: Res<Settings>) {
    canvas.clipped(bands.head(), |ui| show_banners(ui, &playback, &bands, &settings));
}

fn show_banners(ui: &mut Canvas, playback: &Playback<Colt>, bands: &Bands, settings: &Settings) {
    for (act, t) in playback.acts() {
        let &Act::Banner(banner) = act else { continue };
        let presence = if settings.reduced_motion { 1.0 } else { ease::hold(t, ENTRANCE) };
        let sheet = |band: Rect| {
            let room = band.columns([REST, CORNER], 0.0)[0].shrink(TIGHT - 1.0);
            room.middle(room.width().min(WIDEST), REST).translate(vec2(0.0, -band.height() * (1.0 - presence)).round())
        };
        let (slip, poster) = (sheet(bands.top_bar), sheet(bands.head()));
        match banner {
            Banner::Round(card) => {
                let (name, about) = event_words(&card);
                let title = Phrase::list([Colt::progress(playback.coming_view()), name], ": ");
                show_poster(ui, poster, card.name.name(), title, about);
            }
            Banner::Event(event) => {
                let title = t!("log-event", event = t!(event.name()));
                show_poster(ui, poster, event.name(), title, t!(format!("{}-about", event.name())));
            }
            Banner::Turn(turn) => {
                let key = format!("turn-{}", turn.name());
                let sign = show_slip(ui, slip, t!(key.clone()), t!(format!("{key}-about")));
                ui.badge(&key, sign.center(), sign.height(), WOOD);
            }
            Banner::Power(bandit) => {
                let face = show_slip(ui, slip, colt::name(bandit), colt::power(bandit, true));
                ui.character(&Character::bandit(bandit), face);
            }
            Banner::Resolution | Banner::Arrival => {
                let words = t!(if matches!(banner, Banner::Arrival) { "log-arrived" } else { "log-resolution" });
                ui.paper(slip);
                ui.write(slip, Style::TITLE.size(38.0).centre().colour(RED), words);
            }
        }
    }
}

fn show_poster(ui: &mut Canvas, sheet: Rect, picture: &str, title: Phrase, text: Phrase) {
    ui.paper(sheet);
    let inner = sheet.shrink(TIGHT);
    let [art, words] = inner.columns([inner.height() * PICTURE_SHAPE, REST], MARGIN);
    ui.cover(&format!("rounds/{picture}"), art, TIGHT, Color32::WHITE);
    ui.outline(art, TIGHT, 2.0, INK);
    let [heading, about] = words.middle(REST, BUTTON + HEADING).rows([BUTTON, HEADING], 0.0);
    ui.write(heading, Style::TITLE.size(34.0).colour(RED), title);
    ui.write(about, Style::BODY.size(23.0).colour(INK), text);
}

/// Returns the room for its picture.
fn show_slip(ui: &mut Canvas, slip: Rect, title: Phrase, text: Phrase) -> Rect {
    ui.paper(slip);
    let [picture, words] = slip.shrink(2.0).columns([slip.height(), REST], GAP);
    let heading = ui.write(words, Style::TITLE.colour(RED), title);
    ui.write(words.with_min_x(heading.right() + MARGIN), Style::BODY.size(22.0).colour(INK), text);
    picture
}

//! Title cards: a round, a special turn, an event, a power.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use colt_rules::Colt;

use super::top_bar::event_words;
use crate::{
    colt::{
        colour,
        film::{Act, Banner},
        portrait, words,
    },
    ease,
    overlay::{Canvas, Style, theme::*, within},
    t,
    table::{Play, Tabled},
    text::Phrase,
};

pub fn show(ui: &mut Canvas, play: &Play<Colt>, stage: Rect) {
    for (act, t) in play.acts() {
        let &Act::Banner(banner) = act else { continue };
        let presence = ease::hold(t, 0.13);
        ui.painter.set_opacity(presence);
        let top = stage.top() + 8.0 - 14.0 * (1.0 - presence);
        let sheet = |width: f32, height: f32| {
            Rect::from_min_size(pos2(stage.center().x - width / 2.0, top).round(), vec2(width, height))
        };
        match banner {
            Banner::Round(card) => {
                let (name, about) = event_words(&card);
                poster(ui, sheet(780.0, 200.0), card.name.name(), Colt::progress(play.coming_view()), name, about);
            }
            Banner::Event(event) => poster(
                ui,
                sheet(780.0, 200.0),
                event.name(),
                t!("round-ends"),
                t!(event.name()),
                t!(format!("{}-about", event.name())),
            ),
            Banner::Turn(turn) => {
                let (slip, key) = (sheet(640.0, 84.0), format!("turn-{}", turn.name()));
                strip(ui, slip, t!(key.clone()), t!(format!("{key}-about")));
                ui.badge(&key, slip.left_center() + vec2(44.0, 0.0), 64.0, WOOD);
            }
            Banner::Power(bandit) => {
                // Low down, since the power itself is playing on the train.
                let slip = Rect::from_center_size(stage.center_bottom() + vec2(0.0, 6.0), vec2(640.0, 84.0));
                strip(ui, slip, words::name(bandit), words::power(bandit, true));
                ui.portrait(&portrait(bandit), slip.left_center() + vec2(36.0, 0.0), 96.0, colour(bandit));
            }
            Banner::Resolution | Banner::Arrival => {
                let words = t!(if matches!(banner, Banner::Arrival) { "log-arrived" } else { "log-resolution" });
                ui.write(sheet(1100.0, 80.0), Style::TITLE.size(54.0).centre().colour(PAPER).outlined(), words);
            }
        }
        ui.painter.set_opacity(1.0);
    }
}

fn poster(ui: &mut Canvas, sheet: Rect, picture: &str, above: Phrase, title: Phrase, text: Phrase) {
    ui.paper(sheet);
    let art = within(sheet, 12.0, 12.0, 282.0, 176.0);
    ui.cover(&format!("rounds/{picture}"), art, 4.0, Color32::WHITE);
    ui.outline(art, 4.0, 2.0, INK);
    let words = within(sheet, 310.0, 16.0, sheet.width() - 326.0, 168.0);
    ui.write(within(words, 0.0, 0.0, words.width(), 28.0), Style::BOLD.size(20.0).centre().colour(SEPIA), above);
    ui.write(within(words, 0.0, 30.0, words.width(), 52.0), Style::TITLE.size(36.0).centre().colour(RED), title);
    ui.write(words.with_min_y(words.top() + 86.0), Style::BODY.size(21.0).centre().colour(INK), text);
}

fn strip(ui: &mut Canvas, slip: Rect, title: Phrase, text: Phrase) {
    ui.paper(slip);
    ui.write(within(slip, 94.0, 5.0, slip.width() - 104.0, 32.0), Style::TITLE.size(25.0).colour(RED), title);
    ui.write(within(slip, 94.0, 36.0, slip.width() - 104.0, 44.0), Style::BODY.size(19.0).colour(INK), text);
}

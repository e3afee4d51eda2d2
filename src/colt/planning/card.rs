//! How a card looks in a hand: its name, its picture, and a word on it underneath.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Card, Choice, Crew, Prospect, Question};
use wording::{Phrase, t};

use super::fan::{CARD, Held, Place};
use crate::{
    colt::hud::tilted,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const NAME: f32 = 22.0;
const FOOT: f32 = 24.0;
const FACE: f32 = 36.0;
const SIGN: f32 = 20.0;
/// How far the focus draws a card out of the hand, or lets it drop toward the discards.
const RISE: f32 = 9.0;
const DIMMED: Color32 = Color32::from_gray(150);

/// What is written under a card's picture.
#[derive(Clone, Copy)]
pub enum Footnote {
    Nothing,
    Prospect(Prospect),
    /// A hint's chance of winning, and whether that is the best.
    Chance(f32, bool),
    Discard,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// It can be chosen now.
    pub live: bool,
    pub focused: bool,
    pub discarding: bool,
    pub footnote: Footnote,
}

impl Look {
    pub const IDLE: Look = Look { live: false, focused: false, discarding: false, footnote: Footnote::Nothing };
}

pub fn prospect_name(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Surely => "surely",
        Prospect::IfYouChoose => "if-you-choose",
        Prospect::IfRivalsAllow => "if-rivals-allow",
        Prospect::Perhaps => "perhaps",
        Prospect::Never => "never",
    }
}

/// The card with the focus comes to the front, and its copy stays behind.
pub fn show_fan(ui: &mut Canvas, crew: Crew, places: &[Place], look: impl Fn(Card) -> Look) {
    let look = |place: &Place| match place.held {
        Held::Bullets(_) => Look::IDLE,
        Held::Copy(card) => Look { focused: false, footnote: Footnote::Nothing, ..look(card) },
        Held::Card(card) => look(card),
    };
    let (front, back): (Vec<_>, Vec<_>) = places.iter().partition(|place| look(place).focused);
    for &(mut place) in back.into_iter().chain(front) {
        let look = look(&place);
        if look.focused {
            let (shift, lean) = if look.discarding { (TIGHT, 0.07) } else { (-RISE, 0.0) };
            place = Place { rect: place.rect.translate(vec2(0.0, shift)), lean, showing: CARD.x, ..place };
        }
        tilted(ui, place.rect.center(), place.lean, |ui| face(ui, crew, place, look));
    }
}

fn parts(rect: Rect) -> [Rect; 3] {
    rect.shrink2(vec2(TIGHT, 2.0)).rows([NAME, REST, FOOT], 0.0)
}

fn face(ui: &mut Canvas, crew: Crew, Place { held, rect, showing, .. }: Place, look: Look) {
    let [head, art, foot] = parts(rect);
    let [head, foot] = [head, foot].map(|row| row.with_max_x(row.right().min(rect.left() + showing - 1.0)));
    ui.shadow(rect, 6);
    if look.focused {
        ui.halo(rect.shrink(1.0), ROUND);
    }
    ui.fill(rect, ROUND, if look.live { PAPER } else { FADED }, INK);
    let picture = if let Held::Card(card) | Held::Copy(card) = held { card.action().name() } else { "bullet" };
    let bright = look.live && !(look.discarding && look.focused);
    ui.cover(&format!("cards/{picture}"), art, TIGHT, if bright { Color32::WHITE } else { DIMMED });
    ui.outline(art, TIGHT, 1.0, INK);
    match held {
        Held::Copy(_) => {}
        Held::Bullets(count) => {
            ui.icon("bullet", head.center(), SIGN, INK);
            ui.write(foot, Style::BOLD.centre().colour(INK), t!("times", count = count));
        }
        Held::Card(card) => {
            word_or_sign(ui, head, t!(picture), picture, INK);
            footnote(ui, foot, picture, look.footnote);
            if crew.partner.is_some() && card != Card::Marshal {
                let corner = art.left_bottom() + vec2(FACE / 2.0 - 2.0, 2.0 - FACE / 2.0);
                ui.character(&Character::bandit(crew.bandit_of(card)), square(corner, FACE));
            }
        }
    }
}

/// In a tight fan there is room only for a sign, as in the corner of a playing card.
fn word_or_sign(ui: &mut Canvas, rect: Rect, word: Phrase, sign: &str, colour: Color32) {
    let style = Style::BOLD.centre().colour(colour);
    if ui.measure(&word, style, f32::INFINITY).x < rect.width() {
        ui.write(rect, style, word);
    } else {
        ui.icon(sign, rect.center(), SIGN, colour);
    }
}

fn footnote(ui: &mut Canvas, foot: Rect, own_sign: &str, footnote: Footnote) {
    match footnote {
        Footnote::Nothing => ui.icon(own_sign, foot.center(), SIGN, SEPIA),
        Footnote::Prospect(prospect) => {
            let (sign, colour) = match prospect {
                Prospect::Surely => ("check", GREEN),
                Prospect::IfYouChoose => ("human", GREEN),
                Prospect::IfRivalsAllow | Prospect::Perhaps => ("hidden", SEPIA),
                Prospect::Never => ("cross", RED),
            };
            word_or_sign(ui, foot, t!(format!("short-{}", prospect_name(prospect))), sign, colour);
        }
        Footnote::Chance(chance, best) => {
            ui.tag(foot.center(), if best { BRASS } else { INK }, Phrase::percent(chance));
        }
        Footnote::Discard => {
            ui.painter.rect_filled(foot.shrink2(vec2(0.0, 1.5)), TIGHT, RED);
            word_or_sign(ui, foot, t!("discard-card"), "trash", PAPER);
        }
    }
}

/// Beside the hand: the deck to draw from, or a board for choosing no card.
pub fn show_last_place(ui: &mut Canvas, room: Rect, (question, choice): (Question, Choice), look: Look) {
    let rect = room.middle(REST, CARD.y);
    if look.focused {
        ui.halo(rect.shrink(1.0), ROUND);
    }
    ui.fill(rect, ROUND, PLANK, EDGE);
    let [head, art, foot] = parts(rect);
    let (label, sign) = match (question, choice) {
        (_, Choice::Draw) => ("draw", None),
        (Question::Keep, _) => ("keep-rest", Some("check")),
        _ => ("no-cover", Some("miss")),
    };
    ui.write(head.expand2(vec2(TIGHT, 0.0)), Style::BOLD.centre(), t!(label));
    let body = art.union(foot).shrink(GAP);
    match sign {
        Some(sign) => ui.icon(sign, body.center(), BUTTON, BRASS),
        None => [1.0, 0.0, -1.0].into_iter().for_each(|layer| {
            ui.card_back(body.middle(body.height() * CARD.x / CARD.y - TIGHT, REST).translate(vec2(3.0, 3.0) * layer));
        }),
    }
    if let Footnote::Chance(..) = look.footnote {
        footnote(ui, foot, label, look.footnote);
    }
}

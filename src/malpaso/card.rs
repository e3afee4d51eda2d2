//! A card at each size. However small it gets, it keeps its name.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use wording::Phrase;

use super::face::{Art, Face, Sign};
use crate::ui::{Canvas, Layout, REST, Style, size::*, square, theme::*};

/// The least at which a card stands upright.
pub const CARD: Vec2 = vec2(122.0, 134.0);
/// What the longest word of any name needs.
pub const NAME: f32 = 112.0;
pub const SIGN: f32 = 26.0;
/// The least width that has room for a whole sentence, and the least picture that is worth showing.
const WORDY: f32 = 160.0;
const PICTURE: f32 = 38.0;
const MARK: f32 = 22.0;
/// From one mark to the next, where they overlap.
const MARK_PITCH: f32 = 17.0;
const PRINT: Style = Style::BODY.centre().colour(INK);

/// `live` is false for one that cannot be chosen. Returns its picture's place, if it is upright.
pub fn show(ui: &mut Canvas, rect: Rect, face: &Face, live: bool) -> Option<Rect> {
    ui.fill(rect, ROUND, if live { PAPER } else { FADED }, INK);
    if rect.height() < CARD.y - 1.0 {
        lying(ui, rect, face, live);
        return None;
    }
    let inner = rect.shrink(TIGHT);
    let heading = if rect.width() < WORDY { PRINT } else { Style::BOLD.centre().colour(INK) };
    let name = ui.measure(&face.name, heading, inner.width()).y;
    let texts = [Some(&face.gist).filter(|_| rect.width() >= WORDY), face.brief.as_ref()].into_iter().flatten();
    let mut texts = texts.map(|text| (text, ui.measure(text, PRINT, inner.width()).y));
    let rule = texts.find(|(_, height)| name + height + PICTURE + TIGHT <= inner.height());
    let [top, art, foot] = inner.rows([name, REST, rule.map_or(0.0, |(_, height)| height)], 1.0);
    ui.write(top, heading, face.name.clone());
    picture(ui, art, face, live);
    if let Some((text, _)) = rule {
        ui.write(foot, PRINT, text.clone());
    }
    Some(art)
}

/// A picture and a sign as far as there is room, and the name beside them.
fn lying(ui: &mut Canvas, rect: Rect, face: &Face, live: bool) {
    let inner = rect.shrink(2.0);
    let spare = (inner.width() - NAME).min(inner.height() * 1.3);
    let [art, name] = inner.columns([if spare >= SIGN { spare } else { 0.0 }, REST], 0.0);
    if let Art::Number(number) = face.art {
        sign(ui, art.center(), SIGN, Sign::Rank(number));
    } else if spare >= PICTURE + TIGHT {
        picture(ui, art.shrink(2.0), face, live);
    } else if let Some(known) = face.sign.filter(|_| spare >= SIGN) {
        sign(ui, art.center(), SIGN, known);
    }
    ui.write(name, PRINT, face.name.clone());
}

/// With all its rules, and a `warning` under them. It grows upward if they need more room than `rect`.
pub fn show_large(ui: &mut Canvas, rect: Rect, face: &Face, warning: Option<Phrase>) {
    let (heading, width) = (Style::BOLD.size(21.0).centre().colour(INK), rect.width() - 2.0 * GAP);
    let (rules, stress) = (Phrase::list(face.rules.clone(), "\n"), Style::BOLD.centre().colour(RED));
    let heights = [
        ui.measure(&face.name, heading, width).y,
        ui.measure(&rules, PRINT, width).y,
        warning.as_ref().map_or(0.0, |warning| ui.measure(warning, stress, width).y),
    ];
    let rect = rect.foot(rect.height().max(heights.iter().sum::<f32>() + PICTURE + 2.0 * GAP + 3.0 * TIGHT));
    ui.shadow(rect, 18);
    ui.paper(rect);
    ui.outline(rect.shrink(3.0), ROUND - 2.0, 2.5, face.colour);
    let [name, art, text, foot] = rect.shrink(GAP).rows([heights[0], REST, heights[1], heights[2]], TIGHT);
    ui.write(name, heading, face.name.clone());
    picture(ui, art, face, true);
    ui.write(text, PRINT, rules);
    warning.into_iter().for_each(|warning| _ = ui.write(foot, stress, warning));
}

/// In flight, where words would only flicker.
pub fn show_passing(ui: &mut Canvas, rect: Rect, face: &Face) {
    ui.fill(rect, ROUND, PAPER, INK);
    artwork(ui, rect.shrink(rect.width() / 24.0 + 1.0), face, true);
}

fn artwork(ui: &mut Canvas, rect: Rect, face: &Face, live: bool) {
    let tint = if live { Color32::WHITE } else { Color32::from_gray(150) };
    match &face.art {
        Art::Picture(name) => ui.cover(name, rect, TIGHT, tint),
        Art::Portrait(name) => {
            ui.painter.rect_filled(rect, TIGHT, PAPER.lerp_to_gamma(face.colour, 0.45));
            ui.cover(name, square(rect.center(), rect.size().min_elem()), TIGHT, tint);
        }
        &Art::Number(number) if rect.size().min_elem() >= SIGN => {
            let size = (rect.height() * 0.8).clamp(SMALLEST_TEXT, 58.0).round();
            ui.write(rect, Style::TITLE.size(size).centre().colour(RED), number);
        }
        Art::Number(_) => {}
    }
    ui.outline(rect, TIGHT, 2.0, face.colour);
}

fn picture(ui: &mut Canvas, rect: Rect, face: &Face, live: bool) {
    artwork(ui, rect, face, live);
    let (corners, roomy) = (rect.shrink(MARK / 2.0 - 1.0), rect.width() > 2.0 * SIGN + GAP);
    // Where the picture is low, marks spread sideways instead of down.
    let onward = if rect.height() < 3.0 * MARK && roomy { vec2(-MARK_PITCH, 0.0) } else { vec2(0.0, MARK_PITCH) };
    for paid in 0..face.cost.1 {
        ui.badge(face.cost.0, corners.right_top() + onward * f32::from(paid), MARK, RED);
    }
    let first =
        corners.left_bottom() + vec2(if rect.height() < SIGN + MARK && roomy { SIGN + TIGHT } else { 0.0 }, 0.0);
    for place in 0..face.icons.1 {
        ui.badge(face.icons.0, first + vec2(MARK_PITCH * f32::from(place), 0.0), MARK, INK);
    }
    if face.grit {
        ui.badge("horseshoe", corners.right_bottom(), MARK, BRASS);
    }
    let side = if roomy { SIGN + TIGHT } else { SIGN };
    face.sign.into_iter().for_each(|known| sign(ui, corners.left_top() + Vec2::splat(2.0), side, known));
}

/// Firepower that a rule has changed is green, and wears an arrow.
pub fn sign(ui: &mut Canvas, centre: Pos2, side: f32, sign: Sign) {
    let (number, ground, ink) = match sign {
        Sign::Blocker => return ui.badge("lock", centre, side, RED),
        Sign::OneShot => return ui.badge("star", centre, side, PAPER),
        Sign::Rank(rank) => (rank, INK, PAPER),
        Sign::Firepower { now, printed } if now == printed => (now, BRASS, INK),
        Sign::Firepower { now, .. } => (now, GREEN, PAPER),
    };
    ui.painter.circle(centre, side / 2.0, ground, (1.5, if ground == INK { PAPER } else { INK }));
    let size = (side * 0.72).max(SMALLEST_TEXT).round();
    ui.write(square(centre, side).expand2(vec2(TIGHT, 0.0)), Style::BOLD.size(size).centre().colour(ink), number);
    if ground == GREEN {
        let tip = centre + vec2(0.42, -0.3) * side;
        ui.painter.circle(tip, 6.5, LIGHT, (1.0, INK));
        ui.turned("icons/play", square(tip, 9.0), -std::f32::consts::FRAC_PI_2, INK);
    }
}

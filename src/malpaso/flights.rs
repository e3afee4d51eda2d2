//! What lies over everything else: the card that is shown large, cards in flight, and banners.

use bevy_egui::egui::{Rect, Vec2, vec2};
use malpaso_rules::Malpaso;
use wording::Phrase;

use super::{
    act::{Act, Place},
    card::{self, CARD},
    face::Subject,
    offers::Offers,
    regions::Regions,
};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const CARD_ARC: f32 = 30.0;
/// A card is this wide at most while it flies.
const IN_FLIGHT: f32 = 0.55;
/// Clear of a mission's goals on the narrowest screen.
const BANNER: Vec2 = vec2(620.0, 52.0);

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &Offers, regions: &Regions) {
    let table = &playback.table_view().table;
    close_up(ui, playback, offers, regions);
    for (act, t) in playback.acts() {
        match act {
            &Act::Card { subject, from, to } => {
                let rect = in_flight(regions.find(from), regions.find(to), ease::smooth(t));
                match subject {
                    Some(subject) => card::show_passing(ui, rect, &subject.face(table)),
                    None => ui.card_back(rect),
                }
            }
            Act::Banner(title, text) => {
                ui.painter.set_opacity(ease::hold(t, 0.14));
                banner(ui, regions, title.clone(), text.clone());
                ui.painter.set_opacity(1.0);
            }
            _ => {}
        }
    }
}

/// What the player has in mind, or else what the beat is about, or else the card that is being paid for.
fn close_up(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &Offers, regions: &Regions) {
    let table = &playback.table_view().table;
    let staged =
        playback.acts().find_map(|(act, _)| if let Act::CloseUp(subject) = *act { Some(subject) } else { None });
    let mut cues = playback.beat().into_iter().flat_map(|(beat, _)| &beat.cues);
    let hides = |act: &Act| matches!(act, Act::Card { from: Place::CloseUp, .. } | Act::Shot { .. } | Act::March);
    let playing =
        table.playing.filter(|_| table.ending.is_none() && !cues.any(|cue| hides(&cue.act))).map(Subject::Card);
    let Some((subject, warning)) = offers.in_mind().or(staged.or(playing).map(|subject| (subject, None))) else {
        return;
    };
    let mut rect = regions.close_up();
    if table.poker.winner.is_none() {
        // The card table has the middle.
        rect = rect.translate(vec2(regions.ledgers().mapache.right() - rect.right(), 0.0));
    }
    card::show_large(ui, rect, &subject.face(table), warning);
}

/// A card that goes from pile to pile swells on the way, so that it can be seen.
fn in_flight(from: Rect, to: Rect, way: f32) -> Rect {
    let flat = from.lerp_towards(&to, way);
    let swell = if from.width().max(to.width()) < CARD.x { CARD * IN_FLIGHT * ease::hop(way) } else { Vec2::ZERO };
    Rect::from_center_size(flat.center() + vec2(0.0, CARD_ARC * ease::hop(way)), flat.size() + swell)
}

fn banner(ui: &mut Canvas, regions: &Regions, title: Phrase, text: Option<Phrase>) {
    let (large, small) = (Style::TITLE.size(34.0).centre(), Style::BOLD.size(20.0).centre().top());
    let under =
        text.as_ref().map_or(Vec2::ZERO, |text| ui.measure(text, small, BANNER.x - 2.0 * MARGIN) + vec2(0.0, GAP));
    let width = (ui.measure(&title, large, f32::INFINITY).x.max(under.x) + 2.0 * MARGIN + TIGHT).min(BANNER.x);
    let sign = regions.scene.middle(width, REST).with_min_y(regions.goals().top()).head(BANNER.y + under.y);
    ui.fill(sign, ROUND, WOOD, INK);
    ui.outline(sign.shrink(3.0), ROUND - 2.0, 1.5, BRASS);
    let [heading, body] = sign.shrink2(vec2(MARGIN, 0.0)).rows([BANNER.y, REST], 0.0);
    ui.write(heading, large, title);
    if let Some(text) = text {
        ui.write(body, small, text);
    }
}

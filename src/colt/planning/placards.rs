//! The preview on the train: a paper placard where the planner may end up, a pin for a rival, and a trail to each.

use bevy::prelude::{Query, Res, ResMut, Resource};
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use colt_rules::{Bandit, Colt, Space, Stage};
use wording::{Phrase, colt::name, t};

use super::{
    likely::{Likely, Odds},
    preview::Preview,
    standing_room::StandingRoom,
};
use crate::{
    colt::{
        layout,
        scene::{Figure, Lens, Viewport},
    },
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

/// In the scene's units, but never narrower than its words.
const PLACARD: Vec2 = vec2(52.0, 104.0);
const ODDS: Vec2 = vec2(40.0, 20.0);
const PIN: f32 = 30.0;
/// In the scene's units: how high the first bandit's trail runs, and each next one above that.
const ANKLES: f32 = 12.0;
const LANE: f32 = 5.0;
const DOT: f32 = 2.6;
/// Of a figure's picture, width over height.
const FIGURE_SHAPE: f32 = 120.0 / 130.0;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Figure,
    /// A face and the odds, where a crowd leaves no room for the figure.
    Strip,
    Face,
}

/// Where each mark of the preview is on screen.
#[derive(Resource, Default)]
pub struct Placards(Vec<(Likely, Form, Rect)>);

impl Placards {
    pub fn iter(&self) -> impl Iterator<Item = (Bandit, Space, Rect)> {
        self.0.iter().map(|(place, _, rect)| (place.bandit, place.space, *rect))
    }
}

pub fn stand(
    mut placards: ResMut<Placards>,
    (preview, lens, viewport): (Res<Preview>, Res<Lens>, Res<Viewport>),
    figures: Query<&Figure>,
) {
    let taken = figures.iter().map(|figure| lens.project_rect(figure.area())).collect();
    let mut room = StandingRoom { lens: *lens, viewport: viewport.0, taken };
    let whole = (PLACARD * lens.scale).max(ODDS);
    let find_room = |place: &Likely| {
        let figure = place.own.then(|| room.inside(place.space, whole)).flatten().map(|rect| (Form::Figure, rect));
        let (form, size) =
            if place.own { (Form::Strip, vec2(PIN + ODDS.x, PIN)) } else { (Form::Face, Vec2::splat(PIN)) };
        let small = || Some((form, room.inside(place.space, size).or_else(|| room.outside(place.space, size))?));
        let (form, rect) = figure.or_else(small)?;
        Some((place.clone(), form, rect))
    };
    placards.0 = preview.places().iter().filter_map(find_room).collect();
}

pub fn show(
    mut canvas: ResMut<Canvas>,
    (shown, placards, lens, viewport): (Shown<Colt>, Res<Placards>, Res<Lens>, Res<Viewport>),
    figures: Query<&Figure>,
) {
    let view = shown.view();
    let Some(seat) = shown.pondering().filter(|_| !matches!(view.stage, Stage::Boarding | Stage::Resolving)) else {
        return;
    };
    let figure = |bandit: Bandit| figures.iter().find(|figure| figure.who == bandit.into());
    let mut clear: Vec<Rect> = figures.iter().map(|figure| lens.project_rect(figure.area())).collect();
    clear.extend(placards.iter().map(|(.., rect)| rect));
    canvas.clipped(viewport.0, |ui| {
        for (place, _, rect) in placards.0.iter().filter(|(place, ..)| !place.path.is_empty()) {
            let Some(from) = figure(place.bandit) else { continue };
            trail(ui, &route(&lens, from, place, *rect), Character::colour_of(place.bandit), &clear);
        }
        for own in view.table.crew(seat).iter().filter_map(figure) {
            let hat = lens.project_rect(own.area()).center_top();
            ui.pointer_at(pos2(hat.x, (hat.y + TIGHT).max(viewport.0.top() + LINE)));
        }
        placards.0.iter().for_each(|(place, form, rect)| placard(ui, place, *form, *rect));
    });
}

fn route(lens: &Lens, from: &Figure, place: &Likely, mark: Rect) -> Vec<Pos2> {
    let height = ANKLES + LANE * place.bandit.index() as f32;
    let point = |x: f32, level: f32| lens.project(bevy::math::Vec2::new(x, level + height));
    let through = |&space: &Space| point(layout::room(space).center().x, layout::level(space));
    let (start, on_the_way) = (point(from.feet.x, from.feet.y), &place.path[..place.path.len() - 1]);
    let end = pos2(mark.center().x, through(&place.space).y);
    [start].into_iter().chain(on_the_way.iter().map(through)).chain([end, mark.center()]).collect()
}

/// It passes behind whatever is in `clear`.
fn trail(ui: &Canvas, route: &[Pos2], colour: Color32, clear: &[Rect]) {
    for dot in Shape::dotted_line(route, colour, 5.0 * DOT, DOT) {
        let centre = dot.visual_bounding_rect().center();
        if clear.iter().all(|rect| !rect.contains(centre)) {
            ui.painter.circle(
                centre,
                DOT,
                colour,
                Stroke::new(1.0, if colour.intensity() < 0.35 { PAPER } else { INK }),
            );
        }
    }
}

fn placard(ui: &mut Canvas, place: &Likely, form: Form, rect: Rect) {
    let character = Character::bandit(place.bandit);
    match form {
        Form::Figure => {
            let [head, body] = rect.rows([ODDS.y, REST], 0.0);
            ui.fill(rect, ROUND, PAPER.lerp_to_gamma(character.colour, 0.18), INK);
            let picture = body.shrink(1.0).middle(body.height() * FIGURE_SHAPE, REST);
            ui.picture(&format!("figures/{}", place.bandit.name()), picture);
            odds(ui, head, place.odds);
        }
        Form::Strip => {
            odds(ui, rect.right_end(ODDS.x).middle(REST, ODDS.y), place.odds);
            ui.character(&character, rect.left_end(PIN));
        }
        Form::Face => ui.character(&character, rect),
    }
    ui.explain(rect, || {
        let about = match place.odds {
            Odds::Sure => t!("place-surely"),
            Odds::Yours => t!("place-if-you-choose"),
            Odds::Chance(chance) => t!(if place.own { "place-chance" } else { "place-rival" }, chance = rough(chance)),
        };
        (name(place.bandit), about)
    });
}

fn odds(ui: &mut Canvas, rect: Rect, odds: Odds) {
    ui.fill(rect, ROUND, if let Odds::Chance(_) = odds { INK } else { GREEN }, INK);
    match odds {
        Odds::Sure => ui.icon("check", rect.center(), rect.height() - TIGHT, PAPER),
        Odds::Yours => ui.icon("move", rect.center(), rect.height(), PAPER),
        Odds::Chance(chance) => _ = ui.write(rect.expand2(vec2(GAP, 0.0)), Style::BODY.centre(), rough(chance)),
    }
}

/// To a twentieth, and never quite sure, since it comes from guesses.
fn rough(chance: f32) -> Phrase {
    Phrase::percent((chance * 20.0).round().clamp(1.0, 19.0) / 20.0)
}

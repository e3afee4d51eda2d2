//! What the screen knows of a mission, whichever game it is.

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Pos2, Rect};
use missions::{Origin, Prize, Speaker, Standing, Standings, Stars, Status};
use wording::Phrase;

use crate::{
    frame::{Book, Screen},
    ui::{Canvas, Layout, REST, Style, size::*, square, theme::*},
};

const LARGE: f32 = 20.0;
const MET: Color32 = Color32::from_rgb(0x9b, 0xe0, 0x8a);

#[derive(Resource)]
pub struct Goals {
    pub origin: Origin,
    pub title: Phrase,
    pub story: Vec<(Speaker, Phrase)>,
    /// What is known of the rounds to come.
    pub outlook: Option<Phrase>,
    /// As far as the playback has come.
    pub standings: Standings,
    pub is_puzzle: bool,
    /// Said after a failure.
    pub tip: Option<Phrase>,
    /// There once the playback has shown it.
    pub verdict: Option<Verdict>,
    /// What its stars have unlocked.
    pub(super) prizes: Vec<Prize>,
}

pub struct Verdict {
    pub stars: Stars,
    /// Since it came on screen.
    pub(super) seconds: f32,
}

impl Goals {
    /// Each condition, and whether it is one of the goal's.
    pub fn conditions(&self) -> impl Iterator<Item = (&Standing, bool)> + Clone {
        let Standings { goal, stars, .. } = &self.standings;
        goal.iter().map(|standing| (standing, true)).chain(stars.iter().map(|standing| (standing, false)))
    }

    pub fn list_height(&self) -> f32 {
        self.conditions().count() as f32 * (LINE + TIGHT)
    }

    /// One under another, as a block in the middle.
    pub fn list(&self, ui: &mut Canvas, room: Rect) {
        let widest = self.conditions().map(|(standing, _)| width(ui, standing, LARGE)).fold(0.0, f32::max);
        for (rect, condition) in
            room.middle(widest.min(room.width()), REST).lines(LINE + TIGHT, 0.0).zip(self.conditions())
        {
            condition_line(ui, rect, condition, LARGE);
        }
    }
}

/// Where a player who leaves a mission goes, and what the button for it says.
pub fn way_back(origin: Origin) -> (Screen, &'static str) {
    match origin {
        Origin::Campaign(..) => (Screen::Missions(Book::Campaign), "to-map"),
        Origin::Daily(_) | Origin::Practice(_) => (Screen::Missions(Book::Puzzles), "to-puzzles"),
        Origin::Duel(_) => (Screen::Missions(Book::Duels), "to-duels"),
        _ => (Screen::Title, "to-title"),
    }
}

pub fn star(ui: &mut Canvas, centre: Pos2, side: f32, earned: bool) {
    ui.picture(if earned { "campaign/star" } else { "campaign/star-empty" }, square(centre, side));
}

fn count_width(ui: &mut Canvas, standing: &Standing) -> f32 {
    standing.count.as_ref().map_or(0.0, |count| ui.measure(count, Style::BOLD, REST).x.ceil() + 1.0)
}

/// Of its line, if that is not to wrap.
pub(super) fn width(ui: &mut Canvas, standing: &Standing, size: f32) -> f32 {
    ICON + ui.measure(&standing.wording, Style::BOLD.size(size), REST).x.ceil()
        + count_width(ui, standing)
        + GAP
        + TIGHT
}

/// A sign of how it stands, its words, and its count. No status is told by colour alone.
pub(super) fn condition_line(ui: &mut Canvas, rect: Rect, (standing, is_goal): (&Standing, bool), size: f32) {
    let count = count_width(ui, standing);
    let [sign, words, _] = rect.columns([ICON, REST, count], TIGHT + 1.0);
    let side = ICON.min(rect.height());
    match (standing.status, is_goal) {
        (Status::Lost, _) => ui.badge("cross", sign.center(), side, RED),
        (Status::Met, true) => ui.badge("check", sign.center(), side, GREEN),
        (Status::OnTrack, true) => ui.icon("check", sign.center(), side, MET),
        (_, true) => ui.icon("target", sign.center(), side, BRASS),
        (Status::Met, false) => star(ui, sign.center(), side, true),
        (Status::OnTrack, false) => ui.icon("star", sign.center(), side, MET),
        (_, false) => ui.icon("star-empty", sign.center(), side, FADED),
    }
    let ink = if standing.status == Status::Lost { FADED } else { PAPER };
    let style = if is_goal { Style::BOLD } else { Style::BODY };
    let written = ui.write(words, style.size(size).colour(ink), standing.wording.clone());
    if let Some(text) = standing.count.clone() {
        ui.write(rect.with_min_x(written.right() + TIGHT + 1.0).left_end(count), Style::BOLD.colour(BRASS), text);
    }
}

//! A seat as a wanted poster.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, FontId, Mesh, Pos2, Rect, Vec2, emath::Rot2, epaint::TextShape, vec2};
use colt_rules::Bandit;
use malpaso_rules::Side;
use tabletop::{Bot, GameName, Sitter};
use wording::{Phrase, colt, t};

use super::seating::Lobby;
use crate::{
    input::Device,
    ui::{Canvas, Character, Layout, REST, Style, cycled, size::*, square, theme::*},
};

/// Shares of the poster's size: its printed border, and its nail hole from the top.
const BORDER: Vec2 = vec2(0.088, 0.062);
const NAIL_HOLE: f32 = 0.03;
/// Nobody hangs a poster straight. In radians, by seat.
const TILTS: [f32; 6] = [-0.010, 0.007, -0.005, 0.010, -0.008, 0.005];
/// Behind strangers, so that a wall of them is not one poster over and over.
const STAINS: [Color32; 4] = [PAPER, EDGE, BRASS, SEPIA];
const NAME: f32 = 32.0;
const POWER: f32 = 80.0;
/// Under this width, a power needs all of its lines.
const NARROW: f32 = 195.0;
const STAMP: Vec2 = vec2(150.0, 60.0);
const STAMP_TILT: f32 = -0.2;
const STAMP_SECONDS: f32 = 0.12;
const PRINT: Style = Style::BODY.centre().colour(INK);

pub(super) fn nail(ui: &mut Canvas, at: Pos2) {
    ui.picture("ui/nail", square(at, MARGIN));
}

/// The price on a head shows how dangerous its owner is.
fn reward(sitter: Sitter) -> u32 {
    match sitter {
        Sitter::Bot(Bot::Greenhorn | Bot::Random) => 50,
        Sitter::Bot(Bot::Outlaw | Bot::Reference) => 500,
        Sitter::Human => 1000,
        Sitter::Bot(Bot::Gunslinger) => 2500,
        Sitter::Bot(Bot::Legend) => 9000,
    }
}

/// Nails a poster up, and returns the room inside its border.
pub(super) fn printed(ui: &mut Canvas, paper: Rect) -> Rect {
    nail(ui, paper.lerp_inside(vec2(0.5, NAIL_HOLE)));
    paper.shrink2(paper.size() * BORDER)
}

pub(super) fn show(ui: &mut Canvas, lobby: &mut Lobby, seat: usize, paper: Rect, reduced_motion: bool) {
    ui.shadow(paper.shrink(ROUND), 12);
    ui.turned("ui/poster", paper, TILTS[seat], Color32::WHITE);
    let [heading, body, price] = printed(ui, paper).rows([HEADING, REST, LINE], 0.0);
    ui.write(heading, Style::TITLE.centre().colour(INK), t!("wanted"));
    ui.painter.hline(price.x_range(), price.top(), (1.0, SEPIA));
    let money = colt::money(reward(lobby.seats()[seat].sitter));
    ui.write(price, Style::BOLD.size(19.0).centre().colour(RED), t!("reward", money = money));

    let columns = body.cells(1 + usize::from(lobby.has_gangs()), body.width(), GAP);
    let narrow = columns.clone().any(|column| column.width() < NARROW);
    let heights = [REST, NAME, if narrow || lobby.game == GameName::Malpaso { POWER } else { POWER - MARGIN }];
    ui.zone(lobby.guest(seat).map(|guest| guest.device));
    for (slot, column) in columns.enumerate() {
        let [picture, name, about] = column.rows(heights, 0.0);
        let (character, words) = match lobby.game {
            GameName::Colt => choose_bandit(ui, lobby, (seat, slot), name),
            GameName::Malpaso => side(ui, Side::BOTH[seat], name),
        };
        likeness(ui, picture.with_max_y(picture.bottom() - TIGHT), character, seat + slot);
        ui.write(about, PRINT, words);
        let chosen = lobby.plan.colt.get(seat).and_then(|plan| plan.bandits[slot]);
        if let Some(bandit) =
            chosen.filter(|_| lobby.game == GameName::Colt && lobby.plan.options.powers && !lobby.has_gangs())
        {
            ease(ui, picture, bandit);
        }
    }
    ui.zone(None);

    let [pictures, ..] = body.rows(heights, 0.0);
    let corner = pictures.left_top() + Vec2::splat(GAP + TIGHT);
    let far = lobby.far(seat);
    let away = lobby.away(seat).map(|away| if far.is_some_and(|far| far.is_own) { "human" } else { away.icon() });
    let icon = away.or(lobby.device(seat).map(Device::icon));
    ui.badge(icon.unwrap_or("bot"), corner, HEADING, if icon.is_some() { BRASS } else { PLANK });
    let word = match far {
        Some(far) if far.absent > 0.0 => "seat-absent",
        None if away.is_some() => "seat-awaited",
        _ => "not-ready",
    };
    match lobby.readiness(seat) {
        Some(Some(seconds)) => {
            let fallen = if reduced_motion { 1.0 } else { (seconds / STAMP_SECONDS).min(1.0) };
            stamp(ui, pictures.center_bottom() - vec2(0.0, HEADING), fallen);
        }
        Some(None) => _ = ui.tag(pictures.center_bottom() - vec2(0.0, MARGIN + TIGHT), INK, t!(word)),
        None => {}
    }
}

/// How easy a bandit is to win with. The shares are those of four `outlaw` bots, in docs/bots.md.
fn ease(ui: &mut Canvas, picture: Rect, bandit: Bandit) {
    let (word, ground, share) = match bandit {
        Bandit::Belle => ("bandit-easiest", GREEN, 0.36),
        Bandit::Cheyenne => ("bandit-easier", GREEN, 0.27),
        Bandit::Ghost => ("bandit-even", INK, 0.25),
        Bandit::Doc => ("bandit-even", INK, 0.23),
        Bandit::Django => ("bandit-harder", RED, 0.22),
        Bandit::Tuco => ("bandit-hardest", RED, 0.17),
    };
    let width = ui.measure(&t!(word), Style::BOLD, f32::INFINITY).x;
    let tag = ui.tag(picture.right_top() + vec2(-width / 2.0, GAP), ground, t!(word));
    ui.explain(tag, || (t!(word), t!("bandit-wins", share = Phrase::percent(share))));
}

fn side(ui: &mut Canvas, side: Side, name: Rect) -> (Option<Character>, Phrase) {
    let character = Character::side(side);
    ui.write(name, Style::BOLD.size(24.0).centre().colour(INK), character.title());
    let about = t!(format!("{}-about", character.ids[0]));
    (Some(character), about)
}

/// The bandit's name between two arrows. Returns who it is, if anyone yet, and their power.
fn choose_bandit(
    ui: &mut Canvas,
    lobby: &mut Lobby,
    (seat, slot): (usize, usize),
    rect: Rect,
) -> (Option<Character>, Phrase) {
    let (chosen, guest) = (lobby.plan.colt[seat].bandits[slot], lobby.guest(seat));
    let about = chosen.map_or(t!("random-bandit-about"), |bandit| colt::power(bandit, lobby.plan.options.powers));
    let (title, style) =
        (t!(chosen.map_or("random-bandit", Bandit::name)), Style::BOLD.size(22.0).centre().colour(INK));
    if !lobby.picks_for(seat) {
        ui.write(rect, style, title);
        return (chosen.map(Character::bandit), about);
    }
    let touch = ui.spot(("bandit", seat, slot), rect);
    let step = ui.take_step(touch, rect, true);
    // A guest picks with left and right, so Confirm can mean "that one".
    if guest.is_some_and(|guest| touch.pressed == Some(guest.device)) && touch.clicked.is_none() {
        lobby.toggle_ready(seat);
        ui.sound("card-play");
    } else if step != 0 && guest.is_none_or(|guest| guest.ready.is_none()) {
        let taken = lobby.plan.taken();
        let free = Bandit::ALL.into_iter().filter(|&bandit| !taken.contains(bandit) || chosen == Some(bandit));
        let options: Vec<_> = [None].into_iter().chain(free.map(Some)).collect();
        lobby.plan.colt[seat].bandits[slot] = cycled(&options, chosen, step);
        ui.sound("card-flip");
    }
    if touch.focused {
        ui.halo(rect.shrink(TIGHT), TIGHT);
        ui.fill(rect.shrink(TIGHT / 2.0), TIGHT, BRASS, INK);
    }
    let [left, name, right] = rect.columns([ICON, REST, ICON], 0.0);
    for (end, angle) in
        [(left, PI), (right, 0.0)].into_iter().filter(|_| guest.is_none_or(|guest| guest.ready.is_none()))
    {
        ui.turned("icons/play", square(end.center(), MARGIN), angle, if touch.focused { INK } else { RED });
    }
    ui.write(name, style, title);
    (chosen.map(Character::bandit), about)
}

/// A bandit who is yet to be dealt is masked. Every other stranger looks the other way.
fn likeness(ui: &mut Canvas, frame: Rect, character: Option<Character>, place: usize) {
    let ground = FADED
        .lerp_to_gamma(character.as_ref().map_or(STAINS[place % STAINS.len()], |character| character.colour), 0.45);
    ui.painter.rect_filled(frame, 0.0, ground);
    let side = frame.size().min_elem();
    let mut face = frame.foot(side).middle(side, REST);
    if character.is_none() && place % 2 == 1 {
        std::mem::swap(&mut face.min.x, &mut face.max.x);
    }
    ui.picture(character.as_ref().map_or("ui/stranger", |character| &character.portrait), face);
    ui.outline(frame, 0.0, 2.0, INK);
}

/// `fallen` runs from 0, high above the paper, to 1.
fn stamp(ui: &mut Canvas, centre: Pos2, fallen: f32) {
    let rect = Rect::from_center_size(centre, STAMP * (2.0 - fallen * fallen));
    let mut paper = Mesh::default();
    paper.add_colored_rect(rect.shrink(TIGHT), veil(PAPER, 0.92 * fallen));
    paper.rotate(Rot2::from_angle(STAMP_TILT), centre);
    ui.painter.add(paper);
    ui.turned("ui/stamp", rect, STAMP_TILT, veil(Color32::WHITE, fallen));
    let word = ui.say(&t!("ready")).to_uppercase();
    let galley = ui.painter.layout_no_wrap(word, FontId::new(26.0, Font::Title.family()), RED);
    let word = TextShape::new(centre - galley.size() / 2.0, galley, RED);
    ui.painter.add(word.with_angle_and_anchor(STAMP_TILT, Align2::CENTER_CENTER).with_opacity_factor(fallen));
}

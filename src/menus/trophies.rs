//! The statistics, as a trophy wall: a plaque for each character, and a shelf of what has been won.

use bevy_egui::egui::{Color32, Rect, Vec2, pos2, vec2};
use tabletop::{GameName, Sitter};
use wording::{Phrase, colt::money, names, t};

use super::{
    menu::Next,
    rating_card,
    statistics::{GAMES, Statistics, Totals, Wins},
};
use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

const WALL: (f32, f32) = (PAGE, 720.0);
const LONGHORN: Vec2 = vec2(225.0, 90.0);
const PLAQUE: Vec2 = vec2(170.0, 200.0);
/// Within the plaque's picture.
const MOUNT: Rect = Rect { min: pos2(33.0, 26.0), max: pos2(137.0, 130.0) };
const NAME_PLATE: Rect = Rect { min: pos2(24.0, 146.0), max: pos2(146.0, 182.0) };
const TROPHY: Vec2 = vec2(132.0, 143.0);
const TROPHY_PITCH: f32 = 204.0;
const SHELF: f32 = 40.0;
/// How far below the shelf's top its labels hang.
const SHELF_EDGE: f32 = 12.0;
const LABEL: Vec2 = vec2(176.0, 54.0);
const FOOT: f32 = 74.0;
const STEPPER_WIDTH: f32 = 300.0;
const NOT_YET_WON: Color32 = Color32::from_rgb(0x1a, 0x10, 0x0c);

struct Trophy {
    picture: String,
    won: bool,
    name: Phrase,
    figure: Phrase,
}

pub(super) fn show(ui: &mut Canvas, statistics: &mut Statistics) -> Next {
    ui.enter_menu();
    ui.wall();
    let foot = ui.screen.foot(FOOT);
    let wall = ui.screen.with_max_y(foot.top()).middle(WALL.0, WALL.1 - FOOT).shrink2(vec2(MARGIN, GAP));
    let shelf_height = TROPHY.y + SHELF_EDGE + LABEL.y;
    let [top, plaques_heading, plaques, _, shelf_heading, shelf, _] =
        wall.rows([LONGHORN.y, HEADING, PLAQUE.y, REST, HEADING, shelf_height, GAP], 0.0);
    let [title, longhorn, rating] = top.columns([REST, LONGHORN.x, REST], MARGIN);
    ui.picture("ui/longhorn", longhorn);
    let [title, game] = title.rows([REST, HEADING], 0.0);
    ui.write(title, Style::TITLE.size(36.0).centre().outlined(), t!("statistics"));
    heading(ui, game, names::game(statistics.game));

    ui.bar(foot, foot.top());
    let buttons = foot.middle(wall.width(), BUTTON);
    let [back, facts, stepper] = buttons.columns([BUTTON_WIDTH, REST, STEPPER_WIDTH], MARGIN);
    if let Some(totals) = statistics.totals() {
        rating_card::show(ui, rating, totals.game, &totals.rating);
        heading(ui, plaques_heading, t!("wins-as"));
        for (cell, (character, wins)) in
            plaques.cells(totals.by_character.len(), PLAQUE.x, HEADING).zip(&totals.by_character)
        {
            plaque(ui, cell, character, *wins);
        }
        heading(ui, shelf_heading, t!("wins-against"));
        fill_shelf(ui, shelf, &trophies(totals));
        let played = t!("games-played", count = totals.finished, assisted = totals.assisted);
        let unread = (totals.unread > 0).then(|| t!("results-unread", count = totals.unread));
        ui.write(facts, Style::BODY.size(19.0).centre(), Phrase::list([played].into_iter().chain(unread), "\n"));
    }
    let other = GAMES[usize::from(statistics.game == GAMES[0])];
    if ui.labelled("game", stepper, names::game(other)).is_some() {
        statistics.game = other;
    }
    let back = ui.button(back, "back") | ui.went_back();
    ui.prefer_last();
    Next::back_if(back)
}

fn heading(ui: &mut Canvas, line: Rect, words: Phrase) {
    ui.write(line, Style::BOLD.size(20.0).centre().outlined(), words);
}

fn won_of(Wins { won, played }: Wins) -> Phrase {
    t!("won-of", won = won, played = played)
}

/// A face stays in shadow until it has been played, and is crowned once it has won.
fn plaque(ui: &mut Canvas, rect: Rect, character: &Character, wins: Wins) {
    ui.picture("ui/plaque", rect);
    let mount = MOUNT.translate(rect.min.to_vec2());
    let light = if wins.played > 0 { Color32::WHITE } else { Color32::from_gray(110) };
    ui.cover(&character.portrait, mount, mount.width() / 2.0, light);
    if wins.won > 0 {
        ui.turned("ui/crown", square(mount.right_top() + vec2(-GAP, TIGHT), BUTTON), 0.45, Color32::WHITE);
    }
    let plate = NAME_PLATE.translate(rect.min.to_vec2());
    ui.write(plate, Style::BOLD.size(20.0).centre().colour(INK), character.title());
    ui.tag(rect.center_bottom(), if wins.won > 0 { PAPER } else { INK }, won_of(wins));
}

fn trophies(totals: &Totals) -> Vec<Trophy> {
    let levels = totals.by_level.map(|(level, wins)| Trophy {
        picture: format!("ui/trophy-{level}"),
        won: wins.won > 0,
        name: names::sitter(Sitter::Bot(level)),
        figure: won_of(wins),
    });
    let haul = (totals.game == GameName::Colt).then(|| Trophy {
        picture: "ui/trophy-haul".to_owned(),
        won: totals.best_haul.is_some(),
        name: t!("best-haul"),
        figure: match totals.best_haul {
            Some(haul) if haul.assisted => t!("haul-assisted", money = money(haul.money)),
            Some(haul) => money(haul.money),
            None => t!("no-haul"),
        },
    });
    levels.into_iter().chain(haul).collect()
}

fn fill_shelf(ui: &mut Canvas, room: Rect, trophies: &[Trophy]) {
    let room = room.middle(TROPHY_PITCH * trophies.len() as f32, REST);
    let [standing, below] = room.rows([TROPHY.y, REST], 0.0);
    ui.picture("ui/shelf", below.head(SHELF).expand2(vec2(MARGIN, 0.0)).translate(vec2(0.0, -1.0)));
    for (cell, trophy) in standing.cells(trophies.len(), TROPHY_PITCH, 0.0).zip(trophies) {
        let tint = if trophy.won { Color32::WHITE } else { NOT_YET_WON };
        ui.turned(&trophy.picture, cell.middle(TROPHY.x, REST), 0.0, tint);
        let label = Rect::from_center_size(cell.center_bottom() + vec2(0.0, SHELF_EDGE + LABEL.y / 2.0), LABEL);
        let ink = if trophy.won { INK } else { FADED };
        if trophy.won {
            ui.paper(label);
        } else {
            ui.fill(label, ROUND, WOOD, INK);
        }
        let [name, figure] = label.shrink(TIGHT).rows([REST, REST], 0.0);
        ui.write(name, Style::BOLD.size(19.0).centre().colour(ink), trophy.name.clone());
        ui.write(figure, Style::BODY.centre().colour(ink), trophy.figure.clone());
    }
}

//! A turning point as a column of the newspaper.

use bevy_egui::egui::{Color32, Rect};
use colt_rules::{Action, Bandit, Miss, RoundEvent, Token};
use wording::{Phrase, colt::name, t};

use super::turning_points::{Turning, TurningPoint};
use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

const HEADLINE: Style = Style::BOLD.size(23.0).colour(INK).top();
const TEXT: Style = Style::BODY.size(19.0).colour(INK).top();
const FACE: f32 = 72.0;
/// In shares of a column's width. With less room than the least, the text is set smaller.
const PICTURE: (f32, f32) = (0.45, 0.85);

/// The height of picture that leaves room for its words in this column.
pub(super) fn picture_height(ui: &mut Canvas, point: &TurningPoint, column: Rect) -> f32 {
    let ((title, text), width) = (words(point), column.width());
    let taken = LINE + ui.measure(&title, HEADLINE, width).y + ui.measure(&text, TEXT, width).y + 3.0 * TIGHT;
    (column.height() - taken).clamp(width * PICTURE.0, width * PICTURE.1).floor()
}

/// Returns where its picture is.
pub(super) fn show(ui: &mut Canvas, point: &TurningPoint, column: Rect, picture_height: f32) -> Rect {
    let [round, picture, room] = column.rows([LINE, picture_height, REST], TIGHT);
    ui.write(round, Style::BOLD.colour(SEPIA), t!("news-round", round = point.round));
    ui.cover(&picture_of(point.what), picture, 0.0, Color32::WHITE);
    ui.outline(picture, 0.0, 2.0, INK);
    let faces = picture.shrink(TIGHT).foot(FACE);
    for (bandit, face) in [(Some(point.who), faces.left_end(FACE)), (other(point.what), faces.right_end(FACE))] {
        bandit.inspect(|&bandit| ui.character(&Character::bandit(bandit), square(face.center(), FACE)));
    }
    let (title, text) = words(point);
    let headline = ui.write(room, HEADLINE, title);
    ui.write(room.with_min_y(headline.bottom() + TIGHT), TEXT, text);
    picture
}

fn other(what: Turning) -> Option<Bandit> {
    match what {
        Turning::Punch { target, .. } | Turning::Shot { target } | Turning::Prize { target, .. } => Some(target),
        _ => None,
    }
}

fn picture_of(what: Turning) -> String {
    let action = match what {
        Turning::Event(event) => return format!("rounds/{}", event.name()),
        Turning::Theft(_) | Turning::Miss(Miss::NothingToRob) => Action::Rob,
        Turning::Punch { .. } | Turning::Miss(Miss::NobodyToPunch) => Action::Punch,
        Turning::Shot { .. } | Turning::Prize { .. } | Turning::Miss(Miss::EmptyGun | Miss::NobodyInSight) => {
            Action::Fire
        }
        Turning::Caught => Action::Marshal,
        Turning::Run => Action::Move,
    };
    format!("cards/{}", action.name())
}

/// A headline and a sentence or two.
fn words(point: &TurningPoint) -> (Phrase, Phrase) {
    let key = match point.what {
        Turning::Theft(token) => token.name(),
        Turning::Punch { kept: true, .. } => "punch-kept",
        Turning::Punch { loot: Some(_), .. } => "punch-loot",
        Turning::Punch { .. } => "punch",
        Turning::Prize { shared: true, .. } => "prize-shared",
        Turning::Prize { .. } => "prize",
        Turning::Shot { .. } => "shot",
        Turning::Caught => "caught",
        Turning::Event(RoundEvent::MarshalsRevenge) => "revenge",
        Turning::Event(RoundEvent::Pickpocketing) => "pickpocket",
        Turning::Event(RoundEvent::HostageTaking) => "ransom",
        Turning::Event(RoundEvent::PassengersRebellion) => "rebellion",
        Turning::Event(_) => "angry-marshal",
        Turning::Miss(_) => "miss",
        Turning::Run => "run",
    };
    let loot = if let Turning::Punch { loot: Some(token), .. } = point.what { token } else { Token::Purse };
    let (who, target) = (name(point.who), other(point.what).map(name).unwrap_or_default());
    let say =
        |key: String| t!(key, who = who.clone(), target = target.clone(), loot = t!(format!("a-{}", loot.name())));
    let lead = point.new_leader.map(|seat| t!("story-lead", who = seat));
    (say(format!("story-{key}")), Phrase::list([say(format!("story-{key}-text"))].into_iter().chain(lead), " "))
}

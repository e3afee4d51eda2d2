//! A turning point as a column of the newspaper.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Action, Bandit, Miss, RoundEvent, Token};
use wording::{Phrase, colt::name, t};

use super::turning_points::{Turning, TurningPoint};
use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

const HEADLINE: f32 = 56.0;
const TEXT: f32 = 148.0;
const FACE: f32 = 66.0;

/// Returns where its picture is.
pub(super) fn show(ui: &mut Canvas, point: &TurningPoint, column: Rect) -> Rect {
    let [round, picture, headline, text] = column.rows([LINE, REST, HEADLINE, TEXT], TIGHT);
    ui.write(round, Style::BOLD.colour(SEPIA), t!("news-round", round = point.round));
    ui.cover(&picture_of(point.what), picture, 0.0, Color32::WHITE);
    ui.outline(picture, 0.0, 2.0, INK);
    let faces = picture.shrink(TIGHT).foot(FACE);
    for (bandit, face) in [(Some(point.who), faces.left_end(FACE)), (other(point.what), faces.right_end(FACE))] {
        bandit.inspect(|&bandit| ui.character(&Character::bandit(bandit), square(face.center(), FACE)));
    }
    let (title, sentence) = words(point);
    let taken = ui.write(headline, Style::BOLD.size(23.0).colour(INK).top(), title);
    let lead = point.new_leader.map(|seat| t!("story-lead", who = seat));
    let text = text.with_min_y(taken.bottom()).translate(vec2(0.0, TIGHT));
    ui.write(text, Style::BODY.size(19.0).colour(INK).top(), Phrase::list([sentence].into_iter().chain(lead), " "));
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
    (say(format!("story-{key}")), say(format!("story-{key}-text")))
}

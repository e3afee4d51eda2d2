//! What is held up over the figures' heads: loot with its worth, the Gunslinger's prize, and the crown.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use colt_rules::{Bandit, Colt, Token};
use wording::colt::money;

use super::{
    count::{LANDING, crowning},
    race::Race,
};
use crate::{
    colt::act::Act,
    table::Shown,
    timeline::ease,
    ui::{Canvas, Style, square, theme::*},
};

const PIECE: f32 = 54.0;
/// Clear of the tallest.
const OVER_THE_HAT: f32 = 38.0;
const MEDAL: f32 = 84.0;
const WORTH: Vec2 = vec2(150.0, 50.0);
/// The shares of a cue by which a piece has risen, and after which it flies to the race.
const RISEN: f32 = 0.2;
const FLIES: f32 = 0.6;
const COINS: u8 = 7;
const CROWN: Vec2 = vec2(76.0, 57.0);
const CLOUD: Vec2 = vec2(63.0, 50.0);
const CROWN_FALLS_FOR: f32 = 0.6;
const CLOUDS_GATHER_AT: f32 = 1.0;

/// Where each bandit is on the screen.
pub(super) struct Heads(pub Vec<(Bandit, Rect)>);

impl Heads {
    /// The point just over these bandits' hats.
    fn over(&self, bandits: impl Iterator<Item = Bandit> + Clone) -> Option<Pos2> {
        let theirs = self.0.iter().filter(|(bandit, _)| bandits.clone().any(|one| one == *bandit));
        theirs.map(|&(_, area)| area).reduce(Rect::union).map(|area| area.center_top() - vec2(0.0, OVER_THE_HAT))
    }
}

pub(super) fn show(ui: &mut Canvas, shown: &Shown<Colt>, heads: &Heads, race: &Race) {
    let table = &shown.table_view().table;
    for (act, t) in shown.acts().filter(|&(_, t)| t < LANDING) {
        let (seat, over, picture, side, value) = match *act {
            Act::Count(bandit, token, value) => {
                let open = token == Token::Purse && t >= RISEN;
                let picture = format!("loot/{}", if open { "coin" } else { token.name() });
                (table.owner(bandit), heads.over([bandit].into_iter()), picture, PIECE, value.into())
            }
            Act::Medal(seat) => {
                (Some(seat), heads.over(table.crew(seat).iter()), "ui/gunslinger".to_owned(), MEDAL, table.prize(seat))
            }
            _ => continue,
        };
        if let Some((seat, over)) = seat.zip(over) {
            hold_up(ui, &picture, side, value, [over, race.front(seat)], t);
        }
    }
    crown(ui, shown, heads);
}

/// It rises, shows its worth, and flies off to be added.
fn hold_up(ui: &mut Canvas, picture: &str, side: f32, value: u32, [over, goal]: [Pos2; 2], t: f32) {
    let (risen, opened) = (ease::out(t / RISEN), ease::out((t - RISEN) / (FLIES - RISEN)));
    let flown = ease::smooth((t - FLIES) / (LANDING - FLIES));
    let aside = vec2(-WORTH.x / 3.0 * ease::out((t - RISEN) / 0.08), 0.0);
    let centre = (over + aside + vec2(0.0, side / 2.0 * (1.0 - risen))).lerp(goal, flown);
    if t >= RISEN {
        for coin in 0..COINS {
            let way = Vec2::angled(-0.3 - 2.5 * f32::from(coin) / f32::from(COINS - 1));
            let spark = if picture == "loot/coin" { picture } else { "fx/sparkle" };
            ui.turned(spark, square(over + way * side * 1.5 * opened, 22.0), way.x, veil(Color32::WHITE, 1.0 - opened));
        }
        let words = Rect::from_min_size(pos2(over.x + aside.x + side / 2.0, over.y - WORTH.y / 2.0), WORTH);
        ui.write(words, Style::BOLD.size(36.0).colour(LIGHT).outlined(), money(value));
    }
    ui.picture(picture, square(centre, side * (0.4 + 0.6 * risen) * (1.0 - 0.5 * flown)));
}

fn crown(ui: &mut Canvas, shown: &Shown<Colt>, heads: &Heads) {
    let Some((over, seconds)) = crowning(shown) else { return };
    for standing in over.standings() {
        for bandit in over.table.crew(standing.seat).iter() {
            let Some(at) = heads.over([bandit].into_iter()) else { continue };
            let at = at + vec2(0.0, 3.0 * (ui.clock * 3.0 + bandit.index() as f32).sin());
            if standing.winner {
                let fall = vec2(0.0, -at.y * (1.0 - ease::out(seconds / CROWN_FALLS_FOR)));
                ui.turned("ui/crown", Rect::from_center_size(at + fall, CROWN), -0.12, Color32::WHITE);
            } else if seconds > CLOUDS_GATHER_AT {
                let size = CLOUD * ease::out((seconds - CLOUDS_GATHER_AT) * 2.0);
                ui.picture("fx/rain-cloud", Rect::from_center_size(at, size));
            }
        }
    }
}

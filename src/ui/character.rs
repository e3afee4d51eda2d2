//! Whom a seat plays, as the screen shows them.

use bevy_egui::egui::Color32;
use colt_rules::Bandit;
use wording::{Phrase, names};

use super::theme::BRASS;

#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    /// Message names: each bandit's, or the side's.
    pub ids: Vec<&'static str>,
    pub portrait: String,
    pub colour: Color32,
}

impl Character {
    /// A gang goes by its first bandit's face and colour.
    pub fn of(ids: Vec<&'static str>) -> Character {
        let (portrait, colour) = match ids.first().copied().unwrap_or_default() {
            "guardians" => ("malpaso/guardians/padre-esteban".to_owned(), Color32::from_rgb(0x5a, 0xa2, 0xd8)),
            "mapache" => ("malpaso/guardians/mapache".to_owned(), Color32::from_rgb(0xb4, 0x36, 0x28)),
            id => {
                let bandit = Bandit::ALL.into_iter().find(|bandit| bandit.name() == id);
                (format!("portraits/{id}"), bandit.map_or(BRASS, Character::colour_of))
            }
        };
        Character { ids, portrait, colour }
    }

    pub fn bandit(bandit: Bandit) -> Character {
        Character::of(vec![bandit.name()])
    }

    pub fn side(side: malpaso_rules::Side) -> Character {
        Character::of(vec![wording::malpaso::side_id(side)])
    }

    pub fn colour_of(bandit: Bandit) -> Color32 {
        match bandit {
            Bandit::Ghost => Color32::from_rgb(0xf2, 0xf0, 0xea),
            Bandit::Doc => Color32::from_rgb(0x3a, 0x7b, 0xd0),
            Bandit::Belle => Color32::from_rgb(0xa0, 0x52, 0xb8),
            Bandit::Tuco => Color32::from_rgb(0xd2, 0x43, 0x2e),
            Bandit::Django => Color32::from_rgb(0x45, 0x47, 0x54),
            Bandit::Cheyenne => Color32::from_rgb(0x3f, 0xa0, 0x55),
        }
    }

    pub fn title(&self) -> Phrase {
        names::characters(&self.ids)
    }
}

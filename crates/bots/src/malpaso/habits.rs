//! The numbers that tell one rule-of-thumb player from another.

use malpaso_rules::BySide;

pub struct Habits {
    /// The worth in cards of having the upper hand for this attack, and for each later one here.
    pub this_attack: BySide<f32>,
    pub later_attack: f32,
    /// How far ahead the Guardians try to get, as Mapache has the last word.
    pub cushion: f32,
    /// How much further for each card that he holds.
    pub wariness: f32,
    /// The worth in cards of keeping a keg or a bullet for its set piece.
    pub icon: BySide<f32>,
    /// The worth in cards of each card given up as a cost.
    pub spare_card: BySide<f32>,
    /// How much a card's perk tempts it to play the card when its firepower is not needed.
    pub eagerness: BySide<f32>,
    /// The bandits' firepower that is worth two kegs.
    pub blast_at: f32,
    /// How often it overlooks a card in its hand.
    pub oversight: f64,
    /// It never ends a turn with nobody at the battlefield if it can help it, however hopeless the fight.
    pub shows_up: bool,
}

/// Tuned by self-play. Mapache keeps his cards until they win an attack, and his bullets for the mine.
pub const OUTLAW: Habits = Habits {
    this_attack: BySide { guardians: 3.5, mapache: 5.5 },
    later_attack: 6.0,
    cushion: 3.3,
    wariness: 0.2,
    icon: BySide { guardians: 0.15, mapache: 2.2 },
    spare_card: BySide { guardians: 1.0, mapache: 4.0 },
    eagerness: BySide { guardians: 1.0, mapache: 0.55 },
    blast_at: 2.0,
    oversight: 0.0,
    shows_up: false,
};

/// It fights every attack as if it were the only one, and saves little for the mine.
pub const GREENHORN: Habits = Habits {
    this_attack: BySide { guardians: 4.5, mapache: 4.5 },
    later_attack: 0.0,
    cushion: 2.0,
    wariness: 0.0,
    icon: BySide { guardians: 0.0, mapache: 0.4 },
    spare_card: BySide { guardians: 0.5, mapache: 0.5 },
    eagerness: BySide { guardians: 1.0, mapache: 1.0 },
    blast_at: 2.0,
    oversight: 0.15,
    shows_up: true,
};

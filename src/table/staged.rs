use host::Guide;
use missions::Mission;
use wording::Phrase;

use crate::{party::phones::Handheld, timeline::Beat};

/// A game that can be shown. Each function is given the table's view, so no picture or sound can tell a secret.
pub trait Staged: Handheld {
    /// What this game's animations are made of.
    type Act: Send + Sync + 'static;

    /// Its screen answers a wish for a GIF.
    const MAKES_GIFS: bool = false;

    /// The guide to a first game.
    const INTRODUCTION: Guide<Self>;

    /// Stages the first of these events, and as many after it as belong with it.
    fn direct(view: &Self::View, events: &[Self::Event]) -> Beat<Self::Act>;

    fn music(view: &Self::View) -> &'static str;

    /// What a mission's player is told of what is to come.
    fn outlook(_mission: &Mission<Self>) -> Option<Phrase> {
        None
    }

    /// Whether nothing from this event on bears on the mission, so that its verdict need not wait.
    fn is_epilogue(_mission: &Mission<Self>, _event: &Self::Event) -> bool {
        false
    }
}

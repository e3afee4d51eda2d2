//! What the asked player has settled on so far.

use bevy::prelude::{ResMut, Resource};
use colt_rules::{Bandit, Card, Choice, Colt};
use tabletop::Viewer;

use crate::table::Shown;

/// One question as one viewer sees it. A take-back comes to the same step by a cut.
#[derive(Clone, Copy, PartialEq)]
pub struct Occasion {
    cuts: u32,
    step: usize,
    viewer: Viewer,
}

impl Occasion {
    pub fn now(shown: &Shown<Colt>) -> Option<Occasion> {
        shown.pondering().map(|_| Occasion { cuts: shown.cuts(), step: shown.asking.step(), viewer: shown.viewer() })
    }
}

/// What a press at an open table stands for.
#[derive(Clone, Copy)]
pub enum Entry {
    Card(Card),
    LastPlace,
    InCaboose(Bandit),
}

#[derive(Resource, Default)]
pub struct Draft {
    occasion: Option<Occasion>,
    /// Ghost's player will use his power.
    pub hiding: bool,
    /// The last press at an open table.
    pub entry: Option<Entry>,
    hinted: bool,
}

impl Draft {
    /// Which of the question's choices this is, if any.
    pub fn choice(&self, choices: &[Choice], entry: Entry) -> Option<Choice> {
        choices.iter().copied().find(|&choice| match (entry, choice) {
            (Entry::Card(card), Choice::Pick(other) | Choice::Discard(other)) => card == other,
            (Entry::Card(card), Choice::Play(other)) => card == other && !self.hiding,
            (Entry::Card(card), Choice::Hide(other)) => card == other && self.hiding,
            (Entry::LastPlace, Choice::Draw | Choice::Pass) => true,
            (Entry::InCaboose(bandit), Choice::Place(other)) => bandit == other,
            _ => false,
        })
    }
}

pub fn follow_question(mut draft: ResMut<Draft>, shown: Shown<Colt>) {
    let occasion = Occasion::now(&shown);
    if draft.occasion != occasion {
        *draft = Draft { occasion, hiding: shown.view().may_hide(), ..Draft::default() };
    }
    if !shown.asking.advice().is_empty() && !std::mem::replace(&mut draft.hinted, true) {
        draft.hiding = shown.view().may_hide() && !matches!(shown.asking.suggested(), Some(Choice::Play(_)));
    }
}

pub fn forget(mut draft: ResMut<Draft>) {
    *draft = Draft::default();
}

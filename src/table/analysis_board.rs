//! The odds and the advice that go beside a replay.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;
use host::Analysis;

#[derive(Resource, Default)]
pub struct AnalysisBoard {
    /// The player has put it away.
    pub closed: bool,
    /// Where it goes when it is open. `None` on a screen that has no room for it.
    pub room: Option<Rect>,
    /// Asked for when it is first shown. The inner `None` is a game that cannot be analysed.
    pub(super) analysis: Option<Option<Analysis>>,
}

impl AnalysisBoard {
    pub fn is_working(&self) -> bool {
        self.analysis.iter().flatten().any(Analysis::is_working)
    }
}

//! The duel's screen. The tray comes first, so that the rest can answer to what has the focus there.

use bevy::prelude::{MessageWriter, Res, ResMut};
use malpaso_rules::{Malpaso, Side};

use super::{
    balance, count::Count, draft::Draft, flights, lead::Lead, ledger, offers::Offers, plates, poker, regions::Regions,
    stage, top_bar, tray, victory,
};
use crate::{
    settings::Settings,
    table::{AnalysisBoard, Answer, GoalsRoom, Requests, Shown, controls::NotesTop},
    ui::Canvas,
};

pub fn show(
    mut canvas: ResMut<Canvas>,
    (mut notes, mut goals, mut analysis): (ResMut<NotesTop>, ResMut<GoalsRoom>, ResMut<AnalysisBoard>),
    (shown, mut draft, mut lead, settings): (Shown<Malpaso>, ResMut<Draft>, ResMut<Lead>, Res<Settings>),
    (mut answers, mut requests): (MessageWriter<Answer<Malpaso>>, Requests),
) {
    let (ui, table) = (&mut *canvas, &shown.table_view().table);
    let regions = Regions::of(ui, &shown.seats, &analysis);
    (notes.0, goals.0, analysis.room) = (regions.goals().top(), Some(regions.goals()), Some(regions.analysis));
    let mut offers = Offers::of(&shown, &draft);
    tray::show(ui, (&shown, draft.picks()), &mut offers, &mut requests, &regions);
    ui.clipped(regions.scene, |ui| stage::show(ui, &shown, &mut offers, &regions, settings.reduced_motion));
    // A bar's shadow would fall on the question.
    ui.clipped(regions.scene.union(regions.board), |ui| ui.bar(regions.board, regions.board.top()));
    top_bar::show(ui, &shown, regions.top);
    if let Some(ending) = table.ending {
        victory::show(ui, &shown, ending, regions.board);
    } else if table.poker.winner.is_none() {
        plates::show(ui, &shown, &regions);
        *lead = Lead::default();
        poker::show_spent(ui, &mut offers, table, &regions);
        poker::show_hand(ui, &shown, &regions);
    } else {
        plates::show(ui, &shown, &regions);
        // The analysis board has a better estimate, and two would disagree.
        if !regions.analysis.is_positive() {
            lead.show(ui, &shown, regions.lead());
        }
        sums(ui, &shown, &draft, &mut offers, &regions);
    }
    offers.caveat = offers.focus.and_then(|choice| draft.caveat(shown.view(), choice));
    flights::show(ui, &shown, &offers, &regions);

    let Offers { chosen, puts_back, .. } = offers;
    // A coach directs a play question by question, so the host hears each answer at once.
    let is_coached = shown.asking.choices().iter().any(|&choice| !shown.asking.allows(choice));
    if puts_back {
        draft.undo();
        ui.sound("back");
    } else if let Some(choice) = chosen {
        let answer = if is_coached { Some(choice) } else { draft.pick(shown.view(), choice) };
        if answer.is_none() {
            ui.sound("card-flip");
        }
        answers.write_batch(answer.map(Answer));
    }
}

fn sums(ui: &mut Canvas, shown: &Shown<Malpaso>, draft: &Draft, offers: &mut Offers, regions: &Regions) {
    let (count, foresee) = (Count::of(shown), |choice| draft.prospect(shown.view(), choice));
    let early = offers.weighed().and_then(foresee);
    let doomed = early.as_ref().filter(|(_, at_best)| !at_best).map_or(&[][..], |(prospect, _)| &prospect.removed);
    for side in Side::BOTH {
        ledger::show(ui, offers, &count, (side, doomed), regions.ledgers()[side]);
    }
    // The focus or the pointer may have turned out to be in a ledger.
    let prospect = offers.weighed().and_then(|choice| early.or_else(|| foresee(choice)));
    balance::show(ui, shown, &count, prospect.as_ref(), regions.balance());
}

//! The stage from back to front.

use bevy::math::Vec2;
use malpaso_rules::Malpaso;

use super::{
    effects,
    figures::{self, Figure},
    set::{self, Piece},
};
use crate::{
    malpaso::{act::Act, offers::Offers, regions::Regions},
    table::Playback,
    timeline::ease,
    ui::Canvas,
};

const SHAKE: f32 = 9.0;

enum Standing<'a> {
    Piece(Piece),
    Figure(&'a Figure),
}

/// `still` is reduced motion, under which the scenery neither slides nor shakes.
pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &mut Offers, regions: &Regions, still: bool) {
    let (table, coming) = (&playback.table_view().table, &playback.coming_view().table);
    let time = playback.beat().map_or(0.0, |(_, time)| time);
    let since = |is_it: fn(&Act) -> bool| {
        playback.begun().find(|cue| is_it(&cue.act)).map_or(0.0, |cue| cue.progress(time).unwrap_or(1.0))
    };
    let march = ease::smooth(since(|act| matches!(act, Act::March)));
    let march = if still { march.round() } else { march };
    let shake = since(|act| matches!(act, Act::Shake));
    let tremor = if still { 0.0 } else { SHAKE * (shake * 50.0).sin() * (1.0 - shake) };
    // The Guardians fall back to the left, so the country slides to the right.
    let width = regions.scene.width() / regions.scale();
    let (left_behind, ahead) = (Vec2::X * (width * march + tremor), Vec2::X * width * (march - 1.0));

    let mut standing = Vec::new();
    for (scene, shift) in [(table, left_behind), (coming, ahead)].into_iter().filter(|(_, shift)| shift.x.abs() < width)
    {
        set::backdrop(ui, playback, scene, regions, shift.x);
        standing.extend(
            set::pieces(playback, scene, ui.clock).into_iter().map(|piece| Standing::Piece(piece.shifted(shift))),
        );
    }
    let figures = figures::posed(playback, ui.clock, left_behind);
    standing.extend(figures.iter().map(Standing::Figure));
    let depth = |standing: &Standing| match standing {
        Standing::Piece(piece) => piece.foot.y,
        Standing::Figure(figure) => figure.member.feet.y,
    };
    standing.sort_by(|a, b| depth(b).total_cmp(&depth(a)));
    let in_mind = offers.in_mind().map(|(subject, _)| subject);
    for standing in standing {
        match standing {
            Standing::Piece(piece) => piece.show(ui, regions),
            Standing::Figure(figure) => figure.show(ui, regions, in_mind),
        }
    }
    if table.ending.is_none() && table.poker.winner.is_some() && march == 0.0 {
        set::mark_blockers(ui, table, offers, regions);
        figures.iter().for_each(|figure| figure.mark(ui, table, offers, regions));
    }
    effects::show(ui, playback, regions);
}

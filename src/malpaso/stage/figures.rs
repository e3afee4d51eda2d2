//! The cast as the beat has it at this moment.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Rect, vec2};
use malpaso_rules::{Malpaso, Table};

use crate::{
    acting::{Clip, Pose, library},
    malpaso::{
        act::Act,
        card,
        cast::{Member, OVERHEAD, RIDERS, Who, cast},
        face::{Sign, Subject},
        offers::Offers,
        props,
        regions::Regions,
    },
    table::Playback,
    timeline::{Cue, ease},
    ui::{Canvas, size::*, theme::*},
};

/// Seconds over which one pose gives way to the next, which hides the seams between clips.
const INTO_CLIP: f32 = 0.07;
const INTO_REST: f32 = 0.18;
/// The part of a figure that the pointer finds: narrow, since a crowd stands shoulder to shoulder.
const BODY: Vec2 = Vec2::new(38.0, 108.0);
const BACK_RANK: f32 = 60.0;
/// From a horse's hooves, back and up to its rider's feet.
const SADDLE: Vec2 = Vec2::new(6.0, 50.0);

pub struct Figure {
    pub member: Member,
    pose: Pose,
}

/// Whoever stays behind at a march is moved by `left_behind`.
pub fn posed(playback: &Playback<Malpaso>, clock: f32, left_behind: Vec2) -> Vec<Figure> {
    let (mut members, coming) = (cast(&playback.table_view().table), cast(&playback.coming_view().table));
    let (cues, time) = playback.beat().map_or((&[][..], 0.0), |(beat, time)| (&beat.cues[..], time));
    let goes =
        |who| cues.iter().any(|cue| matches!(cue.act, Act::Go { who: mover, .. } if mover == who && cue.at <= time));
    let arriving: Vec<_> =
        coming.into_iter().filter(|new| goes(new.who) && members.iter().all(|old| old.who != new.who)).collect();
    members.extend(arriving);
    let figures = members.into_iter().map(|mut member| {
        if !goes(member.who) {
            member.feet += left_behind;
        }
        act(member, cues, time, clock)
    });
    figures.filter(|figure| figure.pose.opacity > 0.0).collect()
}

fn act(mut member: Member, cues: &[Cue<Act>], time: f32, clock: f32) -> Figure {
    let (who, motion) = (member.who, |clip| library().motion(member.manner, clip));
    // Nobody idles in step with anyone else.
    let offset = match who {
        Who::Guardian(guardian) => guardian.index(),
        Who::Post(place) | Who::Bandit(place) | Who::Soldier(place) => place + 3,
        Who::General => 1,
    };
    let resting = motion(member.rest).at((clock + offset as f32 * 1.37).rem_euclid(motion(member.rest).seconds));
    let stays_down = cues.iter().any(|cue| matches!(cue.act, Act::Vanish(gone) if gone == who));
    let (mut pose, mut opacity) = (resting, 1.0);
    for cue in cues.iter().filter(|cue| cue.at <= time) {
        let (elapsed, t) = (time - cue.at, cue.progress(time).unwrap_or(1.0));
        match cue.act {
            Act::Perform(actor, clip) if actor == who => {
                let acted = motion(clip).during(elapsed.min(cue.seconds), cue.seconds);
                let over = if stays_down { 0.0 } else { (elapsed - cue.seconds) / INTO_REST };
                pose = pose.mix(acted, ease::smooth(elapsed / INTO_CLIP)).mix(resting, ease::smooth(over));
            }
            Act::Go { who: mover, from, to, arc } if mover == who => {
                member.feet = from.lerp(to, t);
                pose.shift.y += arc * ease::hop(t);
            }
            Act::Turn(turner, facing) if turner == who => member.facing = facing,
            Act::Vanish(gone) if gone == who => opacity = 1.0 - t,
            _ => {}
        }
    }
    Figure { member, pose: Pose { opacity: pose.opacity * opacity, ..pose } }
}

impl Figure {
    /// It stands in a ring if it is what the player has in mind.
    pub fn show(&self, ui: &mut Canvas, regions: &Regions, in_mind: Option<Subject>) {
        let Figure { member, pose } = self;
        let (feet, scale) = (regions.project(member.feet), member.scale() * regions.scale());
        let underfoot = |prop: props::Prop| Rect::from_center_size(feet, vec2(prop.size.x, prop.size.y) * scale);
        ui.turned(props::SHADOW.picture, underfoot(props::SHADOW), 0.0, veil(Color32::WHITE, pose.opacity));
        if in_mind.is_some() && in_mind == member.subject {
            ui.turned(props::RING.picture, underfoot(props::RING), 0.0, LIGHT);
        }
        let (mut feet, mut pose) = (feet, *pose);
        if matches!(member.who, Who::Soldier(number) if number < RIDERS) {
            pose = library().motion(member.manner, Clip::Guard).at(0.0);
            let gallop = vec2(0.0, -GAP * (member.feet.x / 40.0).sin().abs());
            let horse = Rect::from_center_size(feet + gallop, vec2(props::HORSE.size.x, props::HORSE.size.y) * scale);
            ui.picture(props::HORSE.picture, horse.translate(vec2(0.0, -horse.height() / 2.0)));
            feet += gallop + vec2(-SADDLE.x, -SADDLE.y) * scale;
        }
        ui.puppet(&member.body, &pose, feet, Vec2::new(member.facing, 1.0) * scale, Color32::WHITE);
    }

    /// Its firepower and its True Grit, in front of the whole crowd, and the way to point at it.
    pub fn mark(&self, ui: &mut Canvas, table: &Table, offers: &mut Offers, regions: &Regions) {
        let (Figure { member, pose }, Some(subject)) = (self, self.member.subject) else { return };
        let (feet, size) = (regions.project(member.feet), BODY * member.scale() * regions.scale());
        let body = Rect::from_center_size(feet - vec2(0.0, size.y / 2.0), vec2(size.x, size.y));
        if pose.opacity < 1.0 || !regions.scene.contains_rect(body) {
            return;
        }
        // At the belt of the back rank it would hide the faces of those in front.
        let (face, overhead) = (subject.face(table), member.feet.y > BACK_RANK);
        let belt = feet - vec2(MARGIN * member.facing, if overhead { size.y + TIGHT } else { GAP + TIGHT });
        if let Some(sign @ Sign::Firepower { .. }) = face.sign {
            card::sign(ui, belt, ICON, sign);
        }
        if face.grit {
            let beside = if matches!(subject, Subject::Fielded(_)) { MARGIN * member.facing } else { 0.0 };
            ui.badge("horseshoe", belt + vec2(beside, 0.0), ICON - TIGHT, BRASS);
        }
        if offers.offer_again(ui, subject, body) {
            ui.pointer_at(regions.project(member.feet + (OVERHEAD - Vec2::Y * 14.0) * member.scale()));
        }
    }
}

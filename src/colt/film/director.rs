//! The director keeps track of where everyone stands while a beat is composed.

use std::collections::HashMap;

use bevy::prelude::{Rect, Vec2};
use colt_rules::{Bandit, Board, Colt, Deed, Event, Space, View};
use tabletop::Game;

use crate::{
    colt::{
        act::{Act, Film, Role},
        acting::{Clip, library},
        layout::{self, CAR, SHOULDERS, UPSTAGE},
        who::Who,
    },
    timeline::Beat,
};

/// Bystanders further off than this take no notice.
const EARSHOT: f32 = 1.3 * CAR;

pub struct Director {
    /// As far as the deeds staged so far.
    pub view: View,
    /// Once the beat is over.
    pub last: View,
    places: HashMap<Who, (Vec2, f32)>,
}

/// A clip at its own length.
pub fn perform(who: Who, clip: Clip) -> Film {
    perform_for(who, clip, library().motion(who, clip).seconds)
}

pub fn perform_for(who: Who, clip: Clip, seconds: f32) -> Film {
    Film::act(seconds, Act::Perform { who, clip, aim: 0.0 })
}

pub fn peak(at: f32) -> Film {
    Film::act(0.0, Act::Peak).after(at).aside()
}

/// Points the camera at figures who stand or pass through these places, with room to act in.
pub fn framing(feet: impl IntoIterator<Item = Vec2>) -> Film {
    let Some(all) = feet.into_iter().map(layout::body).reduce(|all, one| all.union(one)) else {
        return Film::default();
    };
    let room = Rect::from_corners(all.min - Vec2::new(70.0, 24.0), all.max + Vec2::new(70.0, 46.0));
    Film::act(0.0, Act::Frame(room.union(Rect::from_center_size(room.center(), Vec2::X * 1.9 * CAR))))
}

/// Makes these figures the subject of a film, for as long as any of them moves in it.
pub fn featuring(film: Film, cast: impl IntoIterator<Item = (Who, Role)>) -> Film {
    let cast: Vec<_> = cast.into_iter().collect();
    let theirs = film.cues().iter().filter(|cue| {
        matches!(cue.act, Act::Perform { who, .. } | Act::Go { who, .. } if cast.iter().any(|&(member, _)| member == who))
    });
    let seconds = theirs.map(|cue| cue.at + cue.seconds).fold(film.seconds(), f32::max);
    film.with(Film::together(cast.into_iter().map(|(who, role)| Film::act(seconds, Act::Cast(who, role)))).aside())
}

/// A beat lasts until its subjects are done and what they threw has landed. Smoke and bystanders hold nothing up.
pub fn finish(events: usize, film: Film) -> Beat<Act> {
    let holding = film.cues().iter().filter(|cue| matches!(cue.act, Act::Cast(..) | Act::Toss { .. } | Act::Banner(_)));
    let seconds = holding.map(|cue| cue.at + cue.seconds).fold(0.0, f32::max);
    Beat::new(events, film.with(Film::wait(seconds)))
}

impl Director {
    /// For a beat of these events, from a view that has followed none of them.
    pub fn new(view: &View, events: &[Event]) -> Director {
        let (mut last, board) = (view.clone(), &view.table.board);
        events
            .iter()
            .try_for_each(|event| Colt::follow(&mut last, event))
            .expect("the host sends only events that fit");
        Director {
            view: view.clone(),
            last,
            places: Who::aboard(board).map(|who| (who, layout::rest(board, who))).collect(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.view.table.board
    }

    /// Stages a deed, and moves on to the train as it leaves it.
    pub fn stage(&mut self, deed: Deed, scene: impl FnOnce(&mut Director, Deed) -> Film) -> Film {
        let film = scene(self, deed);
        Colt::follow(&mut self.view, &Event::Deed(deed)).expect("it fitted a moment ago");
        film
    }

    /// Stages deeds in turn. Those who flee, or are thrown the same way, go all at once.
    pub fn stage_all(&mut self, deeds: &[Deed], scene: impl Fn(&mut Director, Deed) -> Film) -> Film {
        let way = |deed: &Deed| if let Deed::Moved { way, .. } = deed { Some(*way) } else { None };
        let groups = deeds.chunk_by(|a, b| way(a).is_some() && way(a) == way(b));
        Film::in_turn(groups.map(|group| Film::staggered(0.14, group.iter().map(|&deed| self.stage(deed, &scene)))))
    }

    pub fn at(&self, who: impl Into<Who>) -> Vec2 {
        self.places[&who.into()].0
    }

    pub fn facing(&self, who: impl Into<Who>) -> f32 {
        self.places[&who.into()].1
    }

    /// A point of the rig, such as a hand, for a figure as it now stands.
    pub fn reach(&self, who: Who, offset: Vec2) -> Vec2 {
        self.at(who) + offset * Vec2::new(self.facing(who), 1.0)
    }

    /// Where a figure will stand in a space that it is going to. If it is only passing through, just inside.
    pub fn goal(&self, who: Who, to: Space) -> Vec2 {
        if who.space(&self.last.table.board) == to {
            return layout::rest(&self.last.table.board, who).0;
        }
        let room = layout::room(to).inflate(-SHOULDERS / 2.0);
        Vec2::new(self.at(who).x.clamp(room.min.x, room.max.x), layout::level(to))
    }

    pub fn sound(&self, name: &'static str, place: Vec2) -> Film {
        let (rear, front) = layout::extent(self.board());
        Film::sound(name, (place.x - rear) / (front - rear) * 2.0 - 1.0)
    }

    pub fn jolt(&self, bandit: Bandit) -> Film {
        self.view.table.owner(bandit).map(Film::jolt).unwrap_or_default()
    }

    /// To the bandit's plate.
    pub fn toss(&self, picture: &'static str, from: Vec2, to: Bandit) -> Film {
        self.view.table.owner(to).map(|to| Film::act(0.45, Act::Toss { picture, from, to })).unwrap_or_default()
    }

    /// Turns a figure towards an x.
    pub fn face(&mut self, who: Who, x: f32) -> Film {
        let feet = self.at(who);
        let direction = if (x - feet.x).abs() < 1.0 { self.facing(who) } else { (x - feet.x).signum() };
        self.places.insert(who, (feet, direction));
        Film::act(0.0, Act::Turn(who, direction))
    }

    /// Moves a figure, in whatever pose it has.
    pub fn carry(&mut self, who: Who, to: Vec2, seconds: f32, arc: f32) -> Film {
        let (from, facing) = self.places[&who];
        self.places.insert(who, (to, facing));
        Film::act(seconds, Act::Go { who, from, to, arc })
    }

    pub fn run(&mut self, who: Who, to: Vec2, haste: f32) -> Film {
        let distance = self.at(who).distance(to);
        let seconds = (distance / (library().timing.run_speed * haste)).max(0.1);
        if distance < SHOULDERS / 2.0 {
            return self.carry(who, to, seconds, 3.0).aside();
        }
        self.face(who, to.x).with(perform_for(who, Clip::Run, seconds)).with(self.carry(who, to, seconds, 0.0))
    }

    /// Out of the crowd, to the front of a figure's own space.
    pub fn step_out(&mut self, who: Who, x: f32) -> Film {
        let space = who.space(self.board());
        let room = layout::room(space).inflate(-SHOULDERS / 2.0);
        let to = Vec2::new(x.clamp(room.min.x, room.max.x), layout::level(space));
        let far = (self.at(who).distance(to) / CAR).min(1.0);
        self.carry(who, to, 0.14 + 0.2 * far, 4.0 + 24.0 * far)
    }

    /// Everyone else in a space backs off upstage, to leave the stretch from `from` to `to` to the `cast`.
    pub fn clear(&mut self, space: Space, cast: &[Who], from: f32, to: f32) -> Film {
        let room = layout::room(space);
        let (low, high) = (from.min(to) - SHOULDERS, from.max(to) + SHOULDERS);
        let ends = [(room.min.x + 14.0, low), (room.max.x - 14.0, high)];
        let mut others: Vec<Who> = self.board().bandits_in(space).iter().map(Who::Bandit).collect();
        others.retain(|who| !cast.contains(who));
        others.sort_by(|&a, &b| self.at(a).x.total_cmp(&self.at(b).x));
        let spare = [(low - ends[0].0).max(0.0) + 1.0, (ends[1].0 - high).max(0.0) + 1.0];
        let on_left = (others.len() as f32 * spare[0] / (spare[0] + spare[1])).round() as usize;
        let (left, right) = others.split_at(on_left);
        let sides = [(left.to_vec(), 1.0), (right.iter().rev().copied().collect(), -1.0)];
        let mut film = Film::default();
        for (((side, inward), (wall, _)), spare) in sides.into_iter().zip(ends).zip(spare) {
            let pitch = (spare / side.len().saturating_sub(1).max(1) as f32).clamp(12.0, 40.0);
            for (place, who) in side.into_iter().enumerate() {
                let to = Vec2::new(wall + inward * pitch * place as f32, room.min.y + UPSTAGE);
                film = film.with(self.carry(who, to, 0.22, 5.0)).with(self.face(who, to.x + inward * CAR));
            }
        }
        film.aside()
    }

    /// Those near by turn to watch, and at `moment` react, no two quite together.
    pub fn onlookers(&mut self, cast: &[Who], near: Vec2, moment: f32, reaction: Clip) -> Film {
        let nearby = |who: &Who| !cast.contains(who) && self.at(*who).distance(near) < EARSHOT;
        let crowd: Vec<_> = Who::aboard(self.board()).filter(nearby).collect();
        Film::together(crowd.into_iter().map(|who| {
            let watching =
                self.face(who, near.x).with(perform_for(who, Clip::Watch, moment + who.index() as f32 * 0.025));
            // The law is not amused.
            watching.then(if who == Who::Marshal { perform_for(who, Clip::Watch, 0.7) } else { perform(who, reaction) })
        }))
        .aside()
    }
}

//! Events staged as beats: wind-up, action, reaction, and the number changes last.

mod actions;
mod director;
mod events;
mod misses;

use bevy::math::{Rect, Vec2};
use colt_rules::{Bandit, Car, Colt, Deed, Event, Face, Money, RoundCard, RoundEvent, Space, Token, Turn, View};
use tabletop::{Game, Seat};

use self::director::Director;
use super::scene::{Prop, Who, clips::Clip, layout};
use crate::table::Beat;

/// Brings a card to about a second and a half, and a four-player round to about 25 seconds.
const CARD_TEMPO: f32 = 1.2;

#[derive(Clone, Debug)]
pub enum Act {
    Play(Who, Clip),
    Face(Who, f32),
    Go {
        who: Who,
        from: Vec2,
        to: Vec2,
        arc: f32,
    },
    Prop(Prop),
    /// The token has left the floor, though the count has yet to change.
    Lift(Token, Space),
    Duck(Car),
    /// Lean in on the figures whose feet are within this.
    Look(Rect),
    /// Turn to a figure without leaning further in.
    Glance(Vec2),
    Shake(f32),
    Brake,
    /// Something flies from the train to a player's plate, in front of everything.
    Toss {
        picture: &'static str,
        from: Vec2,
        to: Seat,
    },
    /// A card leaves a player for the pile.
    Lay(Seat),
    /// The pile's next card turns over.
    Flip,
    /// A card reaches a player's hand, or leaves it.
    Deal(Seat),
    Discard(Seat),
    /// A player plays or draws nothing.
    Pass(Seat),
    Banner(Banner),
    /// In the final count.
    TurnPurse(Bandit, Money),
    Medal(Seat),
    Crown,
}

#[derive(Clone, Copy, Debug)]
pub enum Banner {
    Round(RoundCard),
    Turn(Turn),
    Resolution,
    Event(RoundEvent),
    Power(Bandit),
    Arrival,
}

impl Act {
    pub fn actor(&self) -> Option<Who> {
        match *self {
            Act::Play(who, _) | Act::Face(who, _) | Act::Go { who, .. } => Some(who),
            _ => None,
        }
    }
}

pub fn direct(view: &View, events: &[Event]) -> Beat<Act> {
    let run = |test: &dyn Fn(&Event) -> bool| events.iter().skip(1).take_while(|event| test(event)).count() + 1;
    let dealing = |event: &Event| {
        matches!(event, Event::Dealt { .. } | Event::Reshuffled { .. } | Event::Deed(Deed::Power(Bandit::Doc)))
    };
    let count = match events[0] {
        ref first if dealing(first) => run(&dealing),
        Event::Deed(_) | Event::Struck(_) => run(&|event| matches!(event, Event::Deed(_))),
        _ => 1,
    };
    let mut last = view.clone();
    events[..count]
        .iter()
        .try_for_each(|event| Colt::follow(&mut last, event))
        .expect("a record's events have been checked");
    let mut director = Director::new(view, last.table.board, count);
    if dealing(&events[0]) {
        deal(&mut director, &events[..count]);
    } else if let Event::Deed(_) | Event::Struck(_) = events[0] {
        let deeds: Vec<_> = events[..count]
            .iter()
            .filter_map(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None })
            .collect();
        if let Event::Struck(event) = events[0] {
            director.round_event(event, &deeds)
        } else {
            director.deeds(&deeds);
            director.frame_the_cast();
            director.beat.quicken(CARD_TEMPO);
        }
    } else {
        table_event(&mut director, view, events[0]);
    }
    director.beat
}

fn deal(director: &mut Director, events: &[Event]) {
    for &event in events {
        match event {
            Event::Dealt { seat, count, .. } => draw(&mut director.beat, seat, count),
            Event::Reshuffled { seat } => {
                director.beat.sound(0.0, "shuffle", 0.0);
                director.beat.cue(0.0, 0.4, Act::Discard(seat));
            }
            _ => director.power(Bandit::Doc),
        }
    }
}

fn draw(beat: &mut Beat<Act>, seat: Seat, count: u8) {
    beat.sound(0.0, if count == 0 { "whiff" } else { "deal" }, 0.0);
    for card in 0..count {
        beat.cue(f32::from(card) * 0.07, 0.36, Act::Deal(seat));
    }
    if count == 0 {
        beat.cue(0.0, 0.45, Act::Pass(seat));
    }
}

/// What happens to cards and scores rather than on the train.
fn table_event(director: &mut Director, view: &View, event: Event) {
    let mut show = |seconds, act, sound| {
        director.beat.cue(0.0, seconds, act);
        director.beat.sound(0.0, sound, 0.0);
    };
    match event {
        Event::RoundBegan { card, .. } => show(2.2, Act::Banner(Banner::Round(card)), "whistle"),
        Event::TurnBegan { turn } => match view.round_card().and_then(|card| card.turns.get(usize::from(turn))) {
            Some(Turn::Standard) | None => {}
            Some(&kind) => {
                show(1.3, Act::Banner(Banner::Turn(kind)), if kind == Turn::Tunnel { "whistle-tunnel" } else { "bell" })
            }
        },
        Event::Played { seat, face, .. } => {
            show(0.5, Act::Lay(seat), "card-play");
            if face == Face::Ghost {
                director.power(Bandit::Ghost);
            }
        }
        Event::Drew { seat, count, .. } => draw(&mut director.beat, seat, count),
        Event::Picked { seat, .. } | Event::Placed { seat, .. } => show(0.36, Act::Deal(seat), "card-play"),
        Event::Discarded { seat, .. } => show(0.3, Act::Discard(seat), "card-play"),
        Event::Passed { seat } => show(0.45, Act::Pass(seat), "back"),
        Event::PlanningEnded => show(1.0, Act::Banner(Banner::Resolution), "cock"),
        Event::Revealed { seat, card } => {
            show(0.36, Act::Flip, "card-flip");
            let who = if card == colt_rules::Card::Marshal {
                Who::Marshal
            } else {
                Who::Bandit(view.table.crew(seat).bandit_of(card))
            };
            let feet = layout::rest(&view.table.board, who).0;
            director.beat.cue(0.0, 0.0, Act::Glance(feet));
        }
        Event::Arrived => {
            show(3.2, Act::Banner(Banner::Arrival), "whistle");
            director.beat.sound(2.0, "bell", 0.0);
        }
        Event::PurseShown { bandit, value } => show(0.5, Act::TurnPurse(bandit, value), "count"),
        Event::Gunslinger { seat } => {
            show(1.5, Act::Medal(seat), "gunslinger");
            view.table
                .crew(seat)
                .iter()
                .for_each(|bandit| director.beat.cue(0.2, 1.1, Act::Play(Who::Bandit(bandit), Clip::Fire(70.0))));
        }
        Event::Finished => show(1.6, Act::Crown, "fanfare"),
        Event::Asked(_) | Event::Dealt { .. } | Event::Reshuffled { .. } | Event::Deed(_) | Event::Struck(_) => {}
    }
}

//! Planning's beats: cards dealt, drawn and laid, and the two powers that bend them.

use colt_rules::{Bandit, Deed, Event, Face, Turn, View, Way};
use tabletop::Seat;

use crate::{
    colt::{
        act::{Act, Banner, Film},
        film::{Director, finish, powers::power, travel::travel},
    },
    timeline::Beat,
};

fn is_dealing(event: &Event) -> bool {
    matches!(event, Event::Dealt { .. } | Event::Reshuffled { .. } | Event::Deed(Deed::Power(Bandit::Doc)))
}

fn is_boarding(event: &Event) -> bool {
    matches!(event, Event::Deed(Deed::Moved { way: Way::Boarded, .. }))
}

fn with_sound(seconds: f32, act: Act, sound: &'static str) -> Film {
    Film::act(seconds, act).with(Film::sound(sound, 0.0))
}

/// `None` if the first event is not one of planning's.
pub fn direct(view: &View, events: &[Event]) -> Option<Beat<Act>> {
    let run = |test: fn(&Event) -> bool| &events[..events.iter().take_while(|event| test(event)).count()];
    let banner = |seconds, banner, sound| with_sound(seconds, Act::Banner(banner), sound).with(Film::tell());
    let film = match events[0] {
        ref first if is_dealing(first) => return Some(deal(view, run(is_dealing))),
        ref first if is_boarding(first) => return Some(board(view, run(is_boarding))),
        Event::RoundBegan { card, .. } => banner(2.2, Banner::Round(card), "whistle"),
        Event::TurnBegan { turn } => match view.round_card().and_then(|card| card.turns.get(usize::from(turn))) {
            Some(Turn::Standard) | None => Film::default(),
            Some(Turn::Tunnel) => banner(1.3, Banner::Turn(Turn::Tunnel), "whistle-tunnel"),
            Some(&turn) => banner(1.3, Banner::Turn(turn), "bell"),
        },
        Event::Played { seat, face: Face::Ghost, .. } => {
            power(&mut Director::new(view, &[]), Bandit::Ghost).then(with_sound(0.5, Act::Lay(seat), "card-play"))
        }
        Event::Played { seat, .. } => with_sound(0.5, Act::Lay(seat), "card-play"),
        Event::Drew { seat, count, .. } => draw(seat, count),
        Event::Picked { seat, .. } | Event::Placed { seat, .. } => with_sound(0.36, Act::Deal(seat), "card-play"),
        Event::Discarded { seat, .. } => with_sound(0.3, Act::Discard(seat), "card-play"),
        Event::Passed { seat } => with_sound(0.45, Act::Pass(seat), "back"),
        Event::PlanningEnded => banner(0.8, Banner::Resolution, "cock"),
        _ => return None,
    };
    Some(finish(1, film))
}

fn draw(seat: Seat, count: u8) -> Film {
    match count {
        0 => with_sound(0.45, Act::Pass(seat), "whiff"),
        _ => Film::staggered(0.07, (0..count).map(|_| Film::act(0.36, Act::Deal(seat)))).with(Film::sound("deal", 0.0)),
    }
}

fn deal(view: &View, events: &[Event]) -> Beat<Act> {
    let each = events.iter().map(|&event| match event {
        Event::Dealt { seat, count, .. } => draw(seat, count).with(Film::tell()),
        Event::Reshuffled { seat } => with_sound(0.4, Act::Discard(seat), "shuffle").with(Film::tell()),
        _ => power(&mut Director::new(view, &[]), Bandit::Doc),
    });
    finish(events.len(), Film::together(each))
}

fn board(view: &View, events: &[Event]) -> Beat<Act> {
    let mut director = Director::new(view, events);
    let leaps = events.iter().map(|&event| match event {
        Event::Deed(deed @ Deed::Moved { bandit, to, way }) => {
            director.stage(deed, |director, _| travel(director, bandit, to, way))
        }
        _ => Film::default(),
    });
    finish(events.len(), Film::staggered(0.14, leaps))
}

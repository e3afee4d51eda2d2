//! A card's two beats: it turns over while the camera finds its bandit, and then it is acted.

use bevy::math::Rect;
use colt_rules::{Aim, Card, Colt, Deed, Event, Holder, Shooter, Token, View};
use tabletop::{Game, Seat};

use super::{actions, misses};
use crate::{
    colt::{
        act::{Act, Film},
        acting::library,
        film::{Director, finish, framing, marshal, powers::power, travel::travel},
        layout,
        who::Who,
    },
    timeline::Beat,
};

/// Before this round the lead changes with every other card, and is no news.
const LEAD_MATTERS_FROM: usize = 3;

/// `None` if the first event is not a card's.
pub fn direct(view: &View, events: &[Event]) -> Option<Beat<Act>> {
    match events[0] {
        Event::Revealed { seat, card } => Some(reveal(view, events, seat, card)),
        Event::Deed(_) => Some(act(view, events)),
        _ => None,
    }
}

fn reveal(view: &View, events: &[Event], seat: Seat, card: Card) -> Beat<Act> {
    let revealed = Director::new(view, &events[..1]).last;
    let (by, board) = (view.table.crew(seat).bandit_of(card), &view.table.board);
    let is_frame = |act: &Act| matches!(act, Act::Frame(_));
    let next = events.get(1).filter(|event| matches!(event, Event::Deed(_))).map(|_| act(&revealed, &events[1..]));
    let frame = match next.and_then(|beat| beat.cues.into_iter().map(|cue| cue.act).find(is_frame)) {
        Some(frame) => Film::act(0.0, frame),
        // Somebody has to choose, so the camera takes in all that they could.
        None => {
            let actor = if card == Card::Marshal { Who::Marshal } else { by.into() };
            let here = actor.space(board);
            let spaces = board.aims(by, card.action()).into_iter().map(|aim| match aim {
                Aim::Move(car) | Aim::Marshal(car) | Aim::Punch { to: car, .. } => here.along(car),
                Aim::Fire(target) => board.rider(target).space,
                Aim::Climb | Aim::Rob(_) => here,
            });
            let rooms = spaces.chain([here]).map(|space| layout::room(space).inflate(-layout::SHOULDERS));
            let level = |room: Rect| room.min.y - layout::SHOULDERS;
            framing(rooms.flat_map(|room| [room.min.with_y(level(room)), room.max.with_y(level(room))]))
        }
    };
    let flip = Film::act(library().timing.flip, Act::Flip).with(Film::sound("card-flip", 0.0));
    finish(1, flip.with(frame).with(Film::tell().after(library().timing.flip / 2.0)))
}

/// The deeds at the start of these events, as one beat.
fn act(view: &View, events: &[Event]) -> Beat<Act> {
    let deeds: Vec<_> =
        events.iter().map_while(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None }).collect();
    let mut director = Director::new(view, &events[..deeds.len()]);
    let mut film = director.stage_all(&deeds, scene);
    // A power leads into its action, so the camera goes there from the start.
    if let (Deed::Power(bandit), Some(Act::Frame(action))) =
        (deeds[0], film.cues().iter().map(|cue| &cue.act).find(|act| matches!(act, Act::Frame(_))))
    {
        let both = action.union(layout::body(layout::rest(&view.table.board, bandit.into()).0).inflate(20.0));
        film = Film::act(0.0, Act::Frame(both)).with(film);
    }
    let timing = library().timing;
    let film = if is_momentous(view, &director.last, &deeds) {
        let slow = film.at_tempo(timing.slow_tempo);
        Film::act(slow.seconds() + 0.3, Act::Hush).aside().with(slow)
    } else {
        film.at_tempo(match deeds[..] {
            [Deed::Moved { .. } | Deed::MarshalMoved { .. }] => timing.dull_tempo,
            [Deed::Missed { .. }] => timing.miss_tempo,
            _ => timing.hit_tempo,
        })
    };
    finish(deeds.len(), film)
}

fn scene(director: &mut Director, deed: Deed) -> Film {
    match deed {
        Deed::Moved { bandit, to, way } => travel(director, bandit, to, way),
        Deed::MarshalMoved { to } => marshal::patrol(director, to),
        Deed::Caught { bandits } => marshal::catch(director, bandits),
        Deed::Wounded { bandits, by: Shooter::Marshal | Shooter::Passengers } => marshal::fire(director, bandits),
        Deed::Spared { bandits, .. } => marshal::dry_fire(director, bandits),
        Deed::Shot { by, target } => actions::fire(director, by, target),
        Deed::Punched { by, target } => actions::punch(director, by, target),
        Deed::Loot { token, from: Holder::Floor(space), to: Holder::Bandit(by), .. } => {
            actions::rob(director, by, token, space)
        }
        Deed::Loot { token, from: Holder::Bandit(victim), to, .. } => actions::knock_loose(director, victim, token, to),
        // Only round events bring loot from off the train.
        Deed::Loot { .. } => Film::tell(),
        Deed::Power(bandit) => power(director, bandit),
        Deed::Missed { bandit, why } => misses::miss(director, bandit, why),
    }
}

/// The strongbox changes hands, or late in the game the lead seems to.
fn is_momentous(before: &View, after: &View, deeds: &[Deed]) -> bool {
    let overtaken = leader(before).zip(leader(after)).is_some_and(|(was, is)| was != is);
    deeds.iter().any(|deed| matches!(deed, Deed::Loot { token: Token::Strongbox, .. }))
        || overtaken && before.rounds.len() >= LEAD_MATTERS_FROM
}

/// Who is alone in front, as far as the table can tell.
fn leader(view: &View) -> Option<Seat> {
    let worths = view.worths(Colt::content());
    let mut first = Seat::all(worths.len()).filter(|seat| worths[seat.index()].place == 1);
    first.next().filter(|_| first.next().is_none())
}

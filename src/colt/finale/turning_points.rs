//! The three moments that a game turned on, as far as the whole table could see.

use colt_rules::{Bandit, Colt, Deed, Event, Holder, Miss, RoundEvent, Token, View, Way, Worth};
use tabletop::{Game, Seat};

const STORIES: usize = 3;
/// Weights are in dollars: a moment weighs what it moved, and these on top.
const THE_WINNING_LEAD: f32 = 700.0;
const ANY_LEAD: f32 = 150.0;
/// Each later round makes a moment this much weightier.
const LATENESS: f32 = 0.12;
/// A second story of a kind keeps this share of its weight.
const REPEAT: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many events came before it.
    pub event: usize,
    /// Counted from 1.
    pub round: usize,
    pub who: Bandit,
    pub what: Turning,
    /// Who seemed to be alone in front after it, and had not been before.
    pub new_leader: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Turning {
    Theft(Token),
    Punch {
        target: Bandit,
        loot: Option<Token>,
        kept: bool,
    },
    /// The last shot to change who takes the Gunslinger's prize.
    Prize {
        target: Bandit,
        shared: bool,
    },
    Shot {
        target: Bandit,
    },
    Caught,
    /// It gave the bandit a purse, took one, or wounded them.
    Event(RoundEvent),
    Miss(Miss),
    Run,
}

/// A card or a round's event, with what each seat seemed to be worth on either side of it.
struct Moment {
    point: TurningPoint,
    before: Vec<Worth>,
    after: Vec<Worth>,
}

/// In the order that they happened. `events` are the table's, from the deal on.
pub fn turning_points(dealt: &View, events: &[Event]) -> Vec<TurningPoint> {
    let (mut moments, last) = moments(dealt, events);
    let holders = |worths: &[Worth]| worths.iter().map(|worth| worth.prize > 0).collect::<Vec<_>>();
    if let Some(moment) = moments.iter_mut().rfind(|moment| holders(&moment.before) != holders(&moment.after))
        && let Turning::Shot { target } = moment.point.what
    {
        let shared = moment.after.iter().filter(|worth| worth.prize > 0).count() > 1;
        moment.point.what = Turning::Prize { target, shared };
    }
    let wins = |seat| last.place(seat) == 1;
    let decisive = moments.iter().rposition(|moment| moment.point.new_leader.is_some_and(wins));
    let weigh = |(index, moment): (usize, &Moment)| (moment.point, weight(moment, Some(index) == decisive));
    let mut candidates: Vec<_> = moments.iter().enumerate().map(weigh).collect();

    let mut chosen: Vec<TurningPoint> = Vec::new();
    while chosen.len() < STORIES
        && let Some(best) = (0..candidates.len()).max_by(|&a, &b| candidates[a].1.total_cmp(&candidates[b].1))
    {
        let (point, _) = candidates.remove(best);
        let alike = |other: &TurningPoint| std::mem::discriminant(&other.what) == std::mem::discriminant(&point.what);
        candidates.iter_mut().filter(|(other, _)| alike(other)).for_each(|(_, weight)| *weight *= REPEAT);
        chosen.push(point);
    }
    chosen.sort_by_key(|point| point.event);
    chosen
}

/// With the view after the last event.
fn moments(dealt: &View, events: &[Event]) -> (Vec<Moment>, View) {
    let begins = |event: &Event| {
        matches!(event, Event::Revealed { .. } | Event::Struck(_) | Event::RoundBegan { .. } | Event::Arrived)
    };
    let (mut view, mut moments, mut event) = (dealt.clone(), Vec::new(), 0);
    for play in events.chunk_by(|_, next| !begins(next)) {
        let before = view.worths(Colt::content());
        play.iter().try_for_each(|event| Colt::follow(&mut view, event)).expect("the host sends only events that fit");
        if let Some((who, what)) = story(play) {
            let after = view.worths(Colt::content());
            let new_leader = leader(&after).filter(|&seat| leader(&before) != Some(seat));
            moments.push(Moment {
                point: TurningPoint { event, round: view.rounds.len(), who, what, new_leader },
                before,
                after,
            });
        }
        event += play.len();
    }
    (moments, view)
}

fn leader(worths: &[Worth]) -> Option<Seat> {
    let mut first = Seat::all(worths.len()).filter(|seat| worths[seat.index()].place == 1);
    first.next().filter(|_| first.next().is_none())
}

fn story(play: &[Event]) -> Option<(Bandit, Turning)> {
    let deeds = || play.iter().filter_map(|event| if let Event::Deed(deed) = *event { Some(deed) } else { None });
    match play[0] {
        Event::Struck(event) => deeds()
            .find_map(|deed| match deed {
                Deed::Loot { to: Holder::Bandit(who), .. } | Deed::Loot { from: Holder::Bandit(who), .. } => Some(who),
                _ => deed.wounded().iter().next(),
            })
            .map(|who| (who, Turning::Event(event))),
        Event::Revealed { .. } => {
            let dropped =
                deeds().find_map(|deed| if let Deed::Loot { token, to, .. } = deed { Some((token, to)) } else { None });
            let notable = deeds().find_map(|deed| match deed {
                Deed::Loot { token, from: Holder::Floor(_), to: Holder::Bandit(who), .. } => {
                    Some((who, Turning::Theft(token)))
                }
                Deed::Punched { by, target } => {
                    let kept = dropped.is_some_and(|(_, to)| to == Holder::Bandit(by));
                    Some((by, Turning::Punch { target, loot: dropped.map(|(token, _)| token), kept }))
                }
                Deed::Shot { by, target } => Some((by, Turning::Shot { target })),
                Deed::Wounded { bandits, .. } => Some((bandits.iter().next()?, Turning::Caught)),
                Deed::Missed { bandit, why } => Some((bandit, Turning::Miss(why))),
                _ => None,
            });
            let run = |deed| {
                if let Deed::Moved { bandit, way: Way::Ran, .. } = deed { Some((bandit, Turning::Run)) } else { None }
            };
            notable.or_else(|| deeds().find_map(run))
        }
        _ => None,
    }
}

fn weight(Moment { point, before, after }: &Moment, decisive: bool) -> f32 {
    // The prize changes hands all game long, and only the last time counts.
    let counts_prize = matches!(point.what, Turning::Prize { .. });
    let dollars = |worth: &Worth| worth.likely - if counts_prize { 0 } else { worth.prize };
    let moved =
        before.iter().zip(after).map(|(before, after)| dollars(before).abs_diff(dollars(after))).max().unwrap_or(0);
    let spectacle = match point.what {
        Turning::Punch { .. } => 120.0,
        Turning::Event(_) | Turning::Caught => 80.0,
        Turning::Shot { .. } | Turning::Prize { .. } => 40.0,
        Turning::Theft(_) | Turning::Miss(_) => 20.0,
        Turning::Run => 1.0,
    };
    let lead = if decisive { THE_WINNING_LEAD } else { point.new_leader.map_or(0.0, |_| ANY_LEAD) };
    (moved as f32 + spectacle + lead) * (1.0 + LATENESS * point.round as f32)
}

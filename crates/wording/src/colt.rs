//! Colt Express in words.

use colt_rules::{
    Aim, Bandit, Bandits, Board, Car, Card, Cards, Choice, Colt, Deed, Event, Face, Holder, Miss, Shooter, Token, View,
    Way,
};
use tabletop::Seat;

use crate::{
    narrated::{Line, Narrated, Tone},
    phrase::Phrase,
    t,
};

impl Narrated for Colt {
    fn narrate(view: &View, event: &Event, open_table: bool) -> Option<Line> {
        narrate(view, *event, open_table).map(|(text, tone)| Line { text, tone, about: subject(view, *event) })
    }

    fn progress(view: &View) -> Phrase {
        t!("round-of", round = view.rounds.len().max(1), rounds = view.total_rounds)
    }

    fn describe(view: &View, choice: Choice) -> Phrase {
        describe(view, choice)
    }

    fn characters(view: &View, seat: Seat) -> Vec<&'static str> {
        view.table.crew(seat).iter().map(Bandit::name).collect()
    }
}

pub fn money(amount: u32) -> Phrase {
    t!("money", amount = amount)
}

pub fn name(bandit: Bandit) -> Phrase {
    t!(bandit.name())
}

/// What a bandit's power does, or that powers are off.
pub fn power(bandit: Bandit, powers: bool) -> Phrase {
    if powers { t!(format!("{}-power", bandit.name())) } else { t!("powers-off") }
}

fn names(bandits: Bandits) -> Phrase {
    Phrase::list(bandits.iter().map(name), ", ")
}

/// With its bandit, in a gang.
pub fn card_name(view: &View, seat: Seat, card: Card) -> Phrase {
    let (crew, action) = (view.table.crew(seat), t!(card.action().name()));
    if crew.partner.is_some() && card != Card::Marshal {
        t!("card-of", action = action, bandit = name(crew.bandit_of(card)))
    } else {
        action
    }
}

pub fn card_names(view: &View, seat: Seat, cards: Cards) -> Phrase {
    let actions = cards.kinds().flat_map(|card| vec![card_name(view, seat, card); cards.count(card).into()]);
    Phrase::list(actions.chain((cards.bullets() > 0).then(|| t!("bullets", count = cards.bullets()))), ", ")
}

/// "To the dining car".
fn toward(view: &View, car: Car) -> Phrase {
    let wagon = car.index().checked_sub(1).and_then(|index| view.table.wagons().get(index));
    t!(format!("to-{}", wagon.map_or("locomotive", |wagon| wagon.name())))
}

/// "A jewel", or "a purse of $300" for those who saw.
pub(crate) fn token(token: Token, value: Option<u16>) -> Phrase {
    value.map_or(t!(format!("a-{}", token.name())), |value| t!("a-purse-of", money = money(value.into())))
}

/// Whose portrait goes with an event's line.
fn subject(view: &View, event: Event) -> Option<&'static str> {
    let bandit = match event {
        Event::Played { seat, card: Some(card), .. } | Event::Revealed { seat, card } => {
            view.table.crew(seat).bandit_of(card)
        }
        Event::Placed { seat, .. }
        | Event::Picked { seat, .. }
        | Event::Drew { seat, .. }
        | Event::Passed { seat }
        | Event::Reshuffled { seat }
        | Event::Played { seat, .. }
        | Event::Discarded { seat, .. }
        | Event::Gunslinger { seat } => view.table.crew(seat).lead,
        Event::PurseShown { bandit, .. }
        | Event::Deed(
            Deed::Moved { bandit, .. }
            | Deed::Shot { by: bandit, .. }
            | Deed::Punched { by: bandit, .. }
            | Deed::Power(bandit)
            | Deed::Missed { bandit, .. }
            | Deed::Loot { to: Holder::Bandit(bandit), .. }
            | Deed::Loot { from: Holder::Bandit(bandit), .. },
        ) => bandit,
        Event::Deed(Deed::MarshalMoved { .. } | Deed::Loot { .. } | Deed::Wounded { by: Shooter::Marshal, .. }) => {
            return Some("marshal");
        }
        _ => return None,
    };
    Some(bandit.name())
}

fn narrate(view: &View, event: Event, open_table: bool) -> Option<(Phrase, Tone)> {
    let planning = |text| Some((text, Tone::Planning));
    let heading = |text| Some((text, Tone::Heading));
    let text = match event {
        Event::RoundBegan { card, first } => {
            return heading(t!("log-round", round = view.rounds.len() + 1, card = t!(card.name.name()), who = first));
        }
        Event::PlanningEnded => return heading(t!("log-resolution")),
        Event::Arrived => return heading(t!("log-arrived")),
        Event::Placed { seat, .. } => return planning(t!("log-placed", who = seat)),
        Event::Picked { seat, .. } => return planning(t!("log-picked", who = seat)),
        Event::Drew { seat, count, .. } => return planning(t!("log-drew", who = seat, count = count)),
        Event::Passed { seat } if view.turn().is_some() => return planning(t!("log-no-cover", who = seat)),
        Event::Passed { seat } => return planning(t!("log-kept", who = seat, count = view.seat(seat).hand_size)),
        Event::Reshuffled { seat } => return planning(t!("log-reshuffled", who = seat)),
        Event::Played { seat, card: None, .. } => return planning(t!("log-played-unseen", who = seat)),
        Event::Played { seat, card: Some(card), face } => {
            let key = match face {
                Face::Up => "log-played",
                Face::Cover => "log-played-cover",
                Face::Tunnel | Face::Ghost => "log-played-down",
            };
            return planning(t!(key, who = seat, card = card_name(view, seat, card)));
        }
        // Everyone saw the hand, so naming the discards would name the face-down card.
        Event::Discarded { seat, cards } if open_table => {
            return planning(t!("log-discarded-unseen", who = seat, count = cards.len()));
        }
        Event::Discarded { seat, cards } => {
            return planning(t!("log-discarded", who = seat, cards = card_names(view, seat, cards)));
        }
        Event::Revealed { seat, card } => t!("log-revealed", who = seat, card = card_name(view, seat, card)),
        Event::Struck(event) => t!("log-event", event = t!(event.name())),
        Event::Deed(deed) => narrate_deed(view, deed)?,
        Event::PurseShown { bandit, value } => t!("log-purse", who = name(bandit), money = money(value.into())),
        Event::Gunslinger { seat } => t!("log-gunslinger", who = seat, count = view.table.shots(seat)),
        Event::Finished => {
            let totals: Vec<_> = Seat::all(view.seats.len()).map(|seat| view.known_money(seat).0).collect();
            return heading(winners(view.table.winners(&totals)));
        }
        Event::Asked(_) | Event::Dealt { .. } | Event::TurnBegan { .. } => return None,
    };
    Some((text, Tone::Plain))
}

pub fn winners(seats: impl Iterator<Item = Seat>) -> Phrase {
    let seats: Vec<_> = seats.map(Phrase::Seat).collect();
    t!("winners", count = seats.len(), who = Phrase::list(seats, ", "))
}

fn narrate_deed(view: &View, deed: Deed) -> Option<Phrase> {
    Some(match deed {
        Deed::Moved { bandit, to, way } => {
            let key = match way {
                Way::Boarded => "log-boarded",
                Way::Ran if to.roof => "log-leapt",
                Way::Ran => "log-ran",
                Way::Climbed if to.roof => "log-climbed-up",
                Way::Climbed => "log-climbed-down",
                Way::Fled => "log-fled",
                Way::Punched | Way::Blasted | Way::Swept | Way::Braked => "log-thrown",
            };
            t!(key, who = name(bandit), to = toward(view, to.car))
        }
        Deed::MarshalMoved { to } => t!("log-marshal", to = toward(view, to)),
        Deed::Caught { .. } => return None,
        Deed::Shot { by, target } => t!("log-shot", who = name(by), target = name(target)),
        Deed::Punched { by, target } => t!("log-punched", who = name(by), target = name(target)),
        Deed::Loot { token: kind, from, to, value } => match (from, to) {
            (Holder::Away, Holder::Bandit(bandit)) => {
                t!("log-ransom", who = name(bandit), money = money(view.table.prices.ransom.into()))
            }
            (Holder::Bandit(bandit), Holder::Away) => {
                t!("log-confiscated", who = name(bandit), loot = token(kind, value))
            }
            (_, Holder::Bandit(bandit)) => t!("log-took", who = name(bandit), loot = token(kind, value)),
            (Holder::Bandit(bandit), _) => t!("log-dropped", who = name(bandit), loot = token(kind, value)),
            _ => t!("log-strongbox"),
        },
        Deed::Wounded { bandits, by: Shooter::Marshal } => t!("log-marshal-shot", who = names(bandits)),
        Deed::Wounded { bandits, by: Shooter::Passengers } => t!("log-passengers-shot", who = names(bandits)),
        Deed::Spared { .. } => t!("log-spared"),
        Deed::Power(bandit) => t!(format!("log-power-{}", bandit.name())),
        Deed::Missed { bandit, why } => t!(miss_key(why), who = name(bandit)),
    })
}

fn miss_key(why: Miss) -> &'static str {
    match why {
        Miss::EmptyGun => "log-empty-gun",
        Miss::NobodyInSight => "log-nobody-in-sight",
        Miss::NobodyToPunch => "log-nobody-to-punch",
        Miss::NothingToRob => "log-nothing-to-rob",
    }
}

fn describe(view: &View, choice: Choice) -> Phrase {
    let card = |card| card_name(view, view.ask.map(|ask| ask.seat).unwrap_or_default(), card);
    match choice {
        Choice::Place(bandit) => t!("choice-place", who = name(bandit)),
        Choice::Pick(picked) => t!("choice-pick", card = card(picked)),
        Choice::Play(played) => card(played),
        Choice::Hide(hidden) => t!("choice-hide", card = card(hidden)),
        Choice::Discard(discarded) => t!("choice-discard", card = card(discarded)),
        Choice::Draw => t!("draw"),
        Choice::Pass if view.turn().is_some() => t!("no-cover"),
        Choice::Pass => t!("keep-rest"),
        Choice::Aim(Aim::Move(car)) => t!("choice-move", to = toward(view, car)),
        Choice::Aim(Aim::Climb) => t!("climb"),
        Choice::Aim(Aim::Marshal(car)) => t!("choice-marshal", to = toward(view, car)),
        Choice::Aim(Aim::Rob(kind)) => t!("choice-rob", loot = token(kind, None)),
        Choice::Aim(Aim::Fire(target)) => t!("choice-fire", target = name(target)),
        Choice::Aim(Aim::Punch { target, drop: None, to }) => {
            t!("choice-punch", target = name(target), to = toward(view, to))
        }
        Choice::Aim(Aim::Punch { target, drop: Some(kind), to }) => {
            t!("choice-punch-loot", target = name(target), loot = token(kind, None), to = toward(view, to))
        }
    }
}

/// What an aim leads to beyond the obvious, by trying it on a copy of the board.
pub fn consequences(view: &View, by: Bandit, card: Card, aim: Aim) -> Vec<Phrase> {
    let mut board: Board = view.table.board;
    let mut results = Vec::new();
    board.resolve(by, card.action(), Some(aim), &mut |deed| {
        results.extend(match deed {
            Deed::Wounded { bandits, .. } => Some(t!("result-caught", who = names(bandits), count = bandits.len())),
            Deed::Spared { bandits, .. } => Some(t!("result-chased", who = names(bandits), count = bandits.len())),
            Deed::Moved { to, way: Way::Blasted, .. } => Some(t!("result-pushed", to = toward(view, to.car))),
            Deed::Loot { from: Holder::Bandit(_), to: Holder::Bandit(keeper), .. } => {
                Some(t!("result-kept", who = name(keeper)))
            }
            Deed::Loot { token: Token::Purse, from: Holder::Floor(_), .. } => Some(t!("purse-about")),
            Deed::Loot { token: kind, from: Holder::Floor(_), .. } => Some(token_about(view, kind)),
            Deed::Shot { target, .. } => Some(t!("result-shot", who = name(target))),
            _ => None,
        });
    });
    let there = board.rider(by).space;
    if matches!(aim, Aim::Move(_)) && !board.floor(there).is_empty() {
        results.push(t!("result-loot", count = board.floor(there).tokens().count()));
    }
    results
}

pub fn token_about(view: &View, token: Token) -> Phrase {
    match token {
        Token::Purse => t!("purse-about"),
        Token::Jewel => t!("worth", money = money(view.table.prices.jewel.into())),
        Token::Strongbox => t!("worth", money = money(view.table.prices.strongbox.into())),
    }
}

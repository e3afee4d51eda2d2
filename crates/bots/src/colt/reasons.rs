//! Finding what sets a better choice apart, by counting what happens in the rollouts of it and of another.

use std::collections::{BTreeMap, BTreeSet};

use colt_rules::{Bandits, Choice, Colt, Deed, Event, Holder, Token};
use rand::SeedableRng;
use tabletop::{Dice, Game, Seat};

use super::forecast::worth;
use crate::{Gist, Judged, Reason, rivals::Styles, search::roll_out};

const WORLDS: usize = 200;
/// A smaller difference between two chances is too slight to give as a reason, and may be noise.
const TELLING: f32 = 0.1;
/// What a card does by itself is the plainest reason, if it does it this often.
const USUALLY: f32 = 0.4;

pub(super) fn reason(
    choices: [Choice; 2],
    worlds: &mut impl FnMut(&mut Dice) -> Colt,
    styles: &Styles,
    dice: &mut Dice,
) -> Option<Reason> {
    let (mut counts, mut events) = (BTreeMap::<Gist, [usize; 2]>::new(), Vec::new());
    for _ in 0..WORLDS {
        let (start, luck) = (worlds(dice), Dice::from_rng(dice));
        let seat = start.asked()?;
        for (side, choice) in choices.into_iter().enumerate() {
            let mut world = start.clone();
            events.clear();
            world.choose(choice, &mut events).ok()?;
            let policy = Colt::policy_among(Some(seat), styles);
            roll_out(&mut world, &start, policy, &mut Vec::new(), &mut events, &mut luck.clone());
            let seen = deeds(&start, seat, choice, &events).into_iter().chain(ending(&world, seat));
            seen.for_each(|gist| counts.entry(gist).or_default()[side] += 1);
        }
    }
    let share = |count: usize| count as f32 / WORLDS as f32;
    let reasons =
        counts.iter().map(|(&gist, &[best, other])| Reason { gist, chance: share(best), otherwise: share(other) });
    reasons.filter_map(|reason| Some((weight(reason)?, reason))).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Roughly the dollars at stake. `None` for what speaks against the choice, or hardly for it.
fn weight(Reason { gist, chance, otherwise }: Reason) -> Option<f32> {
    let own_card = |dollars: i32| (chance >= USUALLY).then_some(chance * (dollars + 250) as f32);
    let gain = |dollars: i32| {
        let more = (chance - otherwise) * dollars.signum() as f32;
        (more >= TELLING).then_some(more * dollars.abs() as f32)
    };
    match gist {
        Gist::Punches { drop, .. } => own_card(drop.map_or(0, worth)),
        Gist::Robs(token) => own_card(worth(token)),
        Gist::Shoots(_) | Gist::SetsMarshalOn(_) => own_card(150),
        Gist::GoesOnToTake(token) => gain(worth(token)),
        Gist::GoesOnToShoot => gain(200),
        Gist::GoesOnToPunch(_) => gain(150),
        Gist::LeadsGunslinger => gain(300),
        Gist::Wins => gain(100),
        Gist::Loses(token) => gain(-worth(token)),
        Gist::IsHit => gain(-130),
        Gist::WastesACard => gain(-90),
        Gist::RivalTakes { token, .. } => gain(-worth(token) / 2),
        Gist::RivalShoots(_) => gain(-70),
        Gist::EndsByLoot(token) => gain(worth(token) / 3),
        // The duel's.
        _ => None,
    }
}

fn deeds(start: &Colt, seat: Seat, choice: Choice, events: &[Event]) -> BTreeSet<Gist> {
    let (gang, mut gists) = (start.table().crew(seat).bandits(), BTreeSet::new());
    // The first part is what an aim does at once, which its description tells. Each later one is a card or the event.
    let parts = events.split(|event| matches!(event, Event::Revealed { .. } | Event::Struck(_)));
    let own_card = matches!(choice, Choice::Play(_) | Choice::Hide(_)).then(|| start.pile().len() + 1);
    for (index, part) in parts.enumerate() {
        let deeds = || part.iter().filter_map(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None });
        if Some(index) == own_card {
            gists.extend(of_own_card(deeds(), gang));
        }
        gists.extend(deeds().filter_map(|deed| of_the_round(deed, gang)));
    }
    gists
}

fn of_own_card(mut deeds: impl Iterator<Item = Deed>, gang: Bandits) -> Option<Gist> {
    loop {
        return Some(match deeds.next()? {
            Deed::Punched { target, .. } => {
                let drop = if let Some(Deed::Loot { token, .. }) = deeds.next() { Some(token) } else { None };
                Gist::Punches { target, drop }
            }
            Deed::Shot { target, .. } => Gist::Shoots(target),
            Deed::Loot { token, .. } => Gist::Robs(token),
            Deed::Caught { bandits } => Gist::SetsMarshalOn(bandits.iter().find(|&caught| !gang.contains(caught))?),
            _ => continue,
        });
    }
}

fn of_the_round(deed: Deed, gang: Bandits) -> Option<Gist> {
    match deed {
        _ if deed.wounded().iter().any(|hit| gang.contains(hit)) => Some(Gist::IsHit),
        Deed::Loot { token, to: Holder::Bandit(own), .. } if gang.contains(own) => Some(Gist::GoesOnToTake(token)),
        Deed::Loot { token, from: Holder::Bandit(own), .. } if gang.contains(own) => Some(Gist::Loses(token)),
        Deed::Loot { token, to: Holder::Bandit(rival), .. } => Some(Gist::RivalTakes { rival, token }),
        Deed::Shot { by, .. } => Some(if gang.contains(by) { Gist::GoesOnToShoot } else { Gist::RivalShoots(by) }),
        Deed::Punched { by, target } if gang.contains(by) => Some(Gist::GoesOnToPunch(target)),
        Deed::Missed { bandit, .. } if gang.contains(bandit) => Some(Gist::WastesACard),
        _ => None,
    }
}

fn ending(world: &Colt, seat: Seat) -> impl Iterator<Item = Gist> {
    let (table, outcome) = (world.table(), world.outcome());
    let lying = table.crew(seat).iter().flat_map(|own| table.board.floor(table.board.rider(own).space).kinds());
    let within_reach: Option<Token> = lying.max().filter(|_| outcome.is_none());
    [
        (table.prize(seat) > 0 && table.shots(seat) > 0).then_some(Gist::LeadsGunslinger),
        outcome.filter(|outcome| outcome.winners.contains(&seat)).map(|_| Gist::Wins),
        within_reach.map(Gist::EndsByLoot),
    ]
    .into_iter()
    .flatten()
}

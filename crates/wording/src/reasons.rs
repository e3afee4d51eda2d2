//! Why a choice is advised, in a sentence.

use bots::{Gist, Reason};

use crate::{
    colt::{name, token},
    phrase::Phrase,
    t,
};

/// The fractions that people say.
const FRACTIONS: [(u8, u8); 11] =
    [(1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10)];

/// "4 times in 5".
fn odds(chance: f32) -> Phrase {
    let error = |&(times, of): &(u8, u8)| (f32::from(times) / f32::from(of) - chance).abs();
    let (times, of) = FRACTIONS.into_iter().min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or_default();
    match chance {
        ..=0.0 => t!("odds-never"),
        ..0.05 => t!("odds-hardly-ever"),
        1.0.. => t!("odds-always"),
        0.95.. => t!("odds-nearly-always"),
        _ if of == 2 => t!("odds-half"),
        _ => t!("odds", times = times, of = of),
    }
}

/// It speaks to the player who is choosing. `None` for a kind of reason that has no words.
pub fn why(reason: Reason) -> Option<Phrase> {
    let (odds, otherwise, loot) = (odds(reason.chance), odds(reason.otherwise), |kind| token(kind, None));
    let compared = match reason.gist {
        Gist::Punches { target, drop: Some(kind) } => {
            return Some(t!("why-punches-loot", who = name(target), odds = odds, loot = loot(kind)));
        }
        Gist::Punches { target, drop: None } => return Some(t!("why-punches", who = name(target), odds = odds)),
        Gist::Shoots(target) => return Some(t!("why-shoots", who = name(target), odds = odds)),
        Gist::Robs(kind) => return Some(t!("why-robs", loot = loot(kind), odds = odds)),
        Gist::SetsMarshalOn(target) => return Some(t!("why-marshal", who = name(target), odds = odds)),
        Gist::GoesOnToTake(kind) => t!("why-takes", loot = loot(kind)),
        Gist::GoesOnToShoot => t!("why-gets-a-shot"),
        Gist::GoesOnToPunch(target) => t!("why-gets-a-punch", who = name(target)),
        Gist::LeadsGunslinger => t!("why-gunslinger"),
        Gist::Wins => t!("why-wins"),
        Gist::Loses(kind) => t!("why-loses", loot = loot(kind)),
        Gist::IsHit => t!("why-is-hit"),
        Gist::WastesACard => t!("why-wastes"),
        Gist::RivalTakes { rival, token } => t!("why-rival-takes", who = name(rival), loot = loot(token)),
        Gist::RivalShoots(rival) => t!("why-rival-shoots", who = name(rival)),
        Gist::EndsByLoot(kind) => t!("why-ends-by", loot = loot(kind)),
        Gist::TakesTheHand => t!("why-takes-the-hand"),
        Gist::HoldsTheLine => t!("why-holds-the-line"),
        Gist::DrawsBlood => t!("why-draws-blood"),
        Gist::SavesLives => t!("why-saves-lives"),
        Gist::TakesLives => t!("why-takes-lives"),
        Gist::HastensArmy => t!("why-hastens-army"),
        Gist::DelaysArmy => t!("why-delays-army"),
        Gist::Outguns => t!("why-outguns"),
        Gist::KeepsCards => t!("why-keeps-cards"),
        _ => return None,
    };
    Some(t!("why-compared", what = compared, odds = odds, otherwise = otherwise))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_are_the_nearest_that_people_say_and_never_claim_a_false_certainty() {
        assert_eq!([0.79, 0.3].map(odds), [t!("odds", times = 4u8, of = 5u8), t!("odds", times = 1u8, of = 3u8)]);
        let words = ["odds-never", "odds-hardly-ever", "odds-half", "odds-nearly-always", "odds-always"];
        assert_eq!([0.0, 0.005, 0.52, 0.995, 1.0].map(odds), words.map(|key| t!(key)));
    }
}

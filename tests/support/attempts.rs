//! Ways of playing missions through the harness, and the tour's stops among them.

use colt_express::{
    harness::Harness,
    input::Device,
    settings::{Change, Control, Earned, Today},
    table::{Answer, Attempt, Call, Goals, Staged},
};
use colt_rules::{Action, Bandit, Card, Colt};
use jiff::civil::{Date, date};
use missions::{Origin, Stars};

use super::{tour::Stop, *};

/// A Saturday.
pub const TODAY: Date = date(2027, 1, 16);

pub fn fix_the_date(game: &mut Harness) {
    game.world().insert_resource(Today(Some(TODAY)));
}

pub fn earn(game: &mut Harness, origin: Origin, stars: Stars) {
    let day = if let Origin::Daily(day) = origin { day } else { TODAY };
    assert!(game.world().resource_mut::<Earned>().make(Change::Attempt(origin, stars, day)).is_none());
}

/// Waits for the verdict's buttons.
pub fn verdict(game: &mut Harness) -> Stars {
    game.until(|game| game.call() == Call::Over && game.get::<Canvas>().spots().next().is_some());
    game.get::<Goals>().verdict.as_ref().unwrap().stars
}

/// Plays by the hints, which are for the goal.
pub fn follow_hints<G: Staged>(game: &mut Harness) -> Stars {
    while wait(game) != Call::Over {
        if game.call().choosing().is_none() {
            game.press(KEYS, Control::Confirm);
            continue;
        }
        game.send(TableRequest::Hint);
        game.until(|game| !asking::<G>(game).advice().is_empty());
        let choice = asking::<G>(game).suggested().unwrap();
        game.send(Answer::<G>(choice));
    }
    verdict(game)
}

pub fn solution(game: &Harness) -> Vec<Action> {
    game.get::<Attempt<Colt>>().mission.puzzle().unwrap().solution().to_vec()
}

pub fn fill_gaps(game: &mut Harness, device: Device, plan: &[Action]) {
    wait(game);
    for (laid, &action) in plan.iter().enumerate() {
        game.choose(device, ("puzzle", laid, Card::of(action, false)));
    }
}

pub fn tour(game: &mut Harness, stop: Stop) {
    leave(game);
    fix_the_date(game);
    for (index, origin) in Origin::campaign().enumerate().filter(|(index, _)| index % 6 + index / 6 < 4) {
        earn(game, origin, [true, index % 2 == 0, index % 3 == 0]);
    }
    game.choose(KEYS, "campaign");
    game.frames(2);
    stop(game, "campaign");
    game.choose(KEYS, "wardrobe");
    ["sombrero", "crimson"].into_iter().for_each(|prize| game.choose(KEYS, prize));
    stop(game, "wardrobe");
    game.press(KEYS, Control::Back);
    game.choose(KEYS, Origin::Campaign(Bandit::Cheyenne, 1).name());
    game.frames(2);
    (0..2).for_each(|_| game.choose(KEYS, "story-on"));
    stop(game, "story");
    game.press(KEYS, Control::Back);
    wait(game);
    game.frames(40);
    stop(game, "mission");
    follow_hints::<Colt>(game);
    game.frames(90);
    stop(game, "verdict");

    [-1, -2, -3, -9]
        .into_iter()
        .for_each(|days| earn(game, Origin::Daily(TODAY + jiff::Span::new().days(days)), [true; 3]));
    leave(game);
    game.press(KEYS, Control::Back);
    game.frames(2);
    game.choose(KEYS, "daily-puzzle");
    game.frames(2);
    stop(game, "puzzles");
    game.choose(KEYS, "puzzle-play");
    wait(game);
    let mut plan = solution(game);
    plan.rotate_left(1);
    fill_gaps(game, KEYS, &plan[..2]);
    game.frames(40);
    stop(game, "puzzle");
    (0..2).for_each(|_| game.press(KEYS, Control::Back));
    fill_gaps(game, KEYS, &plan);
    game.choose(KEYS, "puzzle-roll");
    verdict(game);
    stop(game, "puzzle-failed");

    earn(game, Origin::Duel(1), [true, false, false]);
    attempt(game, Origin::Duel(5));
    game.frames(2);
    stop(game, "duel-story");
    game.press(KEYS, Control::Back);
    wait(game);
    game.frames(40);
    stop(game, "duel-mission");
    leave(game);
    stop(game, "duel-missions");
    game.press(KEYS, Control::Back);
}

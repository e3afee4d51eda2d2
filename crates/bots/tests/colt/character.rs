//! What a watcher notices: no foolish cards, and tempers that differ.

use bots::Judged;
use colt_rules::{Action, Choice, Colt, Deed, Event, Forecast, Prospect, Setup};
use tabletop::{Bot, Game, Notes, Record, Seat, Temper, Viewer, Witnessed, dice};

use crate::{choices, questions};

fn surely_misses(game: &Colt, seat: Seat, choice: Choice) -> bool {
    let (Choice::Play(card) | Choice::Hide(card)) = choice else { return false };
    Forecast::new(&game.view(Viewer::Seat(seat)), seat).card(card) == Prospect::Never
}

#[test]
fn from_outlaw_up_nobody_plays_a_card_that_surely_misses() {
    let tempting =
        |(game, seat): &(Colt, Seat)| choices(game).into_iter().any(|choice| surely_misses(game, *seat, choice));
    let temptations: Vec<_> = questions(1).into_iter().filter(tempting).collect();
    assert!(temptations.len() > 100, "only {}", temptations.len());
    for (number, (game, seat)) in (0..).zip(temptations) {
        let view = game.view(Viewer::Seat(seat));
        let mut sure_misses = choices(&game).into_iter().filter(|&choice| surely_misses(&game, seat, choice));
        assert!(sure_misses.all(|choice| Colt::is_futile(&view, Colt::content(), choice)));
        for bot in [Bot::Outlaw, Bot::Gunslinger, Bot::Legend].into_iter().take(if number % 20 == 0 { 3 } else { 2 }) {
            assert!(!surely_misses(
                &game,
                seat,
                bots::choose::<Colt>(bot, &view, Colt::content(), &mut dice(number, 0))
            ));
        }
    }
}

/// Games of four `outlaw` bots, the first with this temper.
fn games_of(temper: Temper) -> Vec<Record<Colt>> {
    let play = |seed| {
        let mut record =
            Record::<Colt>::start(Setup::usual(4), Colt::content().clone(), seed, Notes::default()).unwrap();
        let mut seen: Vec<_> = Seat::all(4).map(|seat| Witnessed::of(&record, Viewer::Seat(seat))).collect();
        while let Some(seat) = record.position().asked() {
            let (temper, luck) = (if seat.index() == 0 { temper } else { Temper::Cool }, &mut record.bot_dice());
            let choice = bots::choose_in_character(Bot::Outlaw, temper, &seen[seat.index()], Colt::content(), luck);
            record.play(seat, choice).unwrap();
            seen.iter_mut().for_each(|seen| seen.extend(&record.steps().last().unwrap().events));
        }
        record
    };
    (0..200).map(play).collect()
}

/// How often the first seat fires, robs, hits back, and draws.
fn habits(temper: Temper) -> [usize; 4] {
    let mut counts = [0; 4];
    for record in games_of(temper) {
        let (own, mut foes) = (record.position().table().crew(Seat::new(0)).lead, Vec::new());
        for event in record.events() {
            match *event {
                Event::Revealed { seat, card } if seat.index() == 0 && card.action() == Action::Fire => counts[0] += 1,
                Event::Revealed { seat, card } if seat.index() == 0 && card.action() == Action::Rob => counts[1] += 1,
                Event::Deed(Deed::Shot { by, target }) if target == own => foes.push(by),
                Event::Deed(Deed::Shot { by, target } | Deed::Punched { by, target }) if by == own => {
                    counts[2] += usize::from(foes.contains(&target));
                }
                Event::Drew { seat, .. } if seat.index() == 0 => counts[3] += 1,
                _ => {}
            }
        }
    }
    counts
}

#[test]
fn each_temper_does_its_own_thing_clearly_more_than_a_cool_head() {
    let cool = habits(Temper::Cool);
    for (habit, temper) in
        [Temper::TriggerHappy, Temper::Greedy, Temper::Vengeful, Temper::Cautious].into_iter().enumerate()
    {
        let counts = habits(temper);
        assert!(10 * counts[habit] > 11 * cool[habit], "{temper}: {counts:?} against {cool:?}");
    }
}

#[test]
fn a_rival_who_plays_at_random_is_found_out() {
    let (mut random, mut skilled) = (0.0, 0.0);
    for seed in 0..8 {
        let record =
            crate::play(Setup::usual(4), seed, |seat| if seat.index() == 1 { Bot::Random } else { Bot::Gunslinger });
        let styles = Colt::size_up(&Witnessed::of(&record, Viewer::Seat(Seat::new(0))), Colt::content());
        let [one, other] = [1, 2].map(|seat| styles[seat].planning.sharpness * (1.0 - styles[seat].planning.slips));
        (random, skilled) = (random + one, skilled + other);
    }
    assert!(2.0 * random < skilled, "{random} against {skilled}");
}

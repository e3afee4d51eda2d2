use std::sync::LazyLock;

use colt_rules::{Action, Card, Choice, Colt};
use jiff::{ToSpan, civil::Date};
use missions::{Level, Mission, Puzzle};
use tabletop::Game;
use wording::{Language, Words};

static YEAR: LazyLock<Vec<(Date, Mission<Colt>)>> =
    LazyLock::new(|| Puzzle::FIRST.series(1.day()).take(365).map(|date| (date, Puzzle::daily(date))).collect());

/// In a real game, with every card aimed as the mission says.
fn succeeds(mission: &Mission<Colt>, plan: &[Action]) -> bool {
    let (mut record, mut cards) = (mission.deal(0), plan.iter().map(|&action| Choice::Play(Card::of(action, false))));
    while let Some(seat) = record.position().asked() {
        let scripted = mission.coaching(&record).only;
        assert!(scripted.is_some() || seat == mission.you(), "a rival has been left to think");
        record.play(seat, scripted.or_else(|| cards.next()).unwrap()).unwrap();
    }
    mission.standings_in(&record).verdict().unwrap()[0]
}

/// Of the cards in the hand, whichever are alike.
fn every_plan(hand: &[Action], gaps: usize) -> Vec<Vec<Action>> {
    let Some(left) = gaps.checked_sub(1) else { return vec![Vec::new()] };
    let starting = |index: usize| {
        let rest = every_plan(&[&hand[..index], &hand[index + 1..]].concat(), left);
        rest.into_iter().map(move |plan| [vec![hand[index]], plan].concat())
    };
    (0..hand.len()).filter(|&index| !hand[..index].contains(&hand[index])).flat_map(starting).collect()
}

#[test]
fn a_year_of_puzzles_have_one_solution_each_which_works_at_the_table() {
    for (date, mission) in YEAR.iter() {
        let (puzzle, proof) = (mission.puzzle().unwrap(), mission.puzzle().unwrap().prove());
        assert_eq!((proof.solutions, proof.greedy_solves), (1, false), "{date}");
        assert!(succeeds(mission, puzzle.solution()), "{date}");
    }
}

#[test]
fn at_the_table_no_other_plan_works() {
    for (date, mission) in &YEAR[..14] {
        let puzzle = mission.puzzle().unwrap();
        let plans = every_plan(puzzle.hand(), puzzle.solution().len());
        assert_eq!(plans.len(), puzzle.prove().plans);
        assert_eq!(
            plans.into_iter().filter(|plan| succeeds(mission, plan)).collect::<Vec<_>>(),
            [puzzle.solution()],
            "{date}"
        );
    }
}

#[test]
fn the_pile_and_the_plans_grow_through_the_week() {
    let size = |level| {
        let puzzles = YEAR.iter().filter(|(date, _)| Level::of(*date) == level).filter_map(|(_, it)| it.puzzle());
        puzzles
            .map(|puzzle| (puzzle.solution().len(), puzzle.pile().len() + usize::from(puzzle.event().is_some())))
            .min()
    };
    let sizes: Vec<_> = Level::all().map(size).collect();
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

fn described(date: Date, mission: &Mission<Colt>) -> String {
    let (puzzle, start) = (mission.puzzle().unwrap(), mission.content().start().unwrap());
    let places = start.bandits.iter().map(|&bandit| {
        let rider = start.board.rider(bandit);
        format!(
            "{}@{}+{}",
            bandit.name(),
            rider.space.index(),
            rider.loot.tokens().map(|it| &it.name()[..1]).collect::<String>()
        )
    });
    let floor = start
        .board
        .spaces()
        .map(|space| start.board.floor(space).tokens().map(|it| &it.name()[..1]).collect::<String>());
    let pile = puzzle
        .pile()
        .iter()
        .map(|slot| format!("{}:{}", &slot.bandit.name()[..2], slot.action.map_or("?", Action::name)));
    let cards = |cards: &[Action]| cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(",");
    let parts = [
        format!("{date} {} {}", start.board.marshal().index(), puzzle.event().map_or("calm", |event| event.name())),
        places.collect::<Vec<_>>().join(" "),
        floor.collect::<Vec<_>>().join(","),
        pile.collect::<Vec<_>>().join(" "),
        format!("{} > {}", cards(puzzle.hand()), cards(puzzle.solution())),
        format!("{:?}", puzzle.goal()),
    ];
    parts.join(" | ") + "\n"
}

/// The fixture is never to be written again: see `maker.rs`.
#[test]
fn a_dates_puzzle_never_changes() {
    let made: String = YEAR.iter().step_by(6).map(|(date, mission)| described(*date, mission)).collect();
    let kept = include_str!("../../../../tests/fixtures/missions/puzzles.txt");
    assert!(made.lines().eq(kept.lines()), "{:?}", made.lines().zip(kept.lines()).find(|(made, kept)| made != kept));
}

#[test]
fn any_date_and_any_seed_has_a_puzzle_that_can_be_put_in_words() {
    let practice = Level::all().flat_map(|level| [0, u64::MAX].map(|seed| Puzzle::practice(level, seed)));
    for mission in [Date::MIN, Date::MAX].map(Puzzle::daily).into_iter().chain(practice) {
        assert_eq!(mission.puzzle().unwrap().prove().solutions, 1);
        mission.deal(0).position().audit(mission.content()).unwrap();
        let mut faults = Vec::new();
        for phrase in mission.wishes().into_iter().chain([mission.title()]) {
            Language::ALL.iter().for_each(|&language| _ = Words::new(language).say(&phrase, &mut faults));
        }
        assert_eq!(faults, [""; 0]);
    }
}

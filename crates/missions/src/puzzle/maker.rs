//! Making a puzzle: lay out a train, play a round on it at random, ask for what came of it, and keep the result if
//! no other plan would do.
//!
//! A date's puzzle must never change, so nothing here may: not a number, nor the order of two throws. A new kind of
//! puzzle belongs in a second maker, for later dates.

use std::ops::RangeInclusive;

use colt_rules::{Action, Bandit, Colt, RoundName, Token, Turn, Turns, Wagon};
use rand::Rng;
use tabletop::{Dice, GameName, Seat};

use super::{Level, Puzzle, Slot, sieve::Sieve, solver::Position};
use crate::{
    Mission, Origin,
    colt::{Condition, Held, Place, Play, Robber, Start},
    file::{File, Rival, usual_bot},
};

#[derive(Clone, Copy, PartialEq)]
enum Event {
    None,
    /// It is dropped if it makes no difference.
    Tried,
    Needed,
}

struct Recipe {
    turns: &'static [&'static str],
    rivals: usize,
    /// How often each rival draws, and so leaves no card.
    draws: usize,
    wagons: usize,
    event: Event,
    /// The fewest and most ways that the rivals have to answer the solution.
    lines: RangeInclusive<u32>,
}

const WEEK: [Recipe; 7] = [
    Recipe { turns: &["SSS"], rivals: 1, draws: 0, wagons: 2, event: Event::None, lines: 1..=1 },
    Recipe { turns: &["SSS", "SD", "DS"], rivals: 2, draws: 1, wagons: 3, event: Event::Needed, lines: 1..=2 },
    Recipe { turns: &["SSSS", "SDS", "SSD"], rivals: 1, draws: 0, wagons: 3, event: Event::None, lines: 1..=2 },
    Recipe { turns: &["SSSS", "SSRS", "SDS"], rivals: 2, draws: 1, wagons: 3, event: Event::Tried, lines: 1..=3 },
    Recipe { turns: &["SSSS", "SRSR", "DSR"], rivals: 2, draws: 1, wagons: 3, event: Event::Needed, lines: 1..=4 },
    Recipe { turns: &["SSSSS", "SDSS", "SSRD"], rivals: 2, draws: 1, wagons: 3, event: Event::Tried, lines: 2..=4 },
    Recipe { turns: &["SSSSS", "SRDS", "SDRS"], rivals: 3, draws: 2, wagons: 4, event: Event::Tried, lines: 2..=6 },
];

/// Those that can change what a puzzle asks for.
const EVENTS: [RoundName; 6] = [
    RoundName::AngryMarshal,
    RoundName::SwivelArm,
    RoundName::Braking,
    RoundName::PassengersRebellion,
    RoundName::MarshalsRevenge,
    RoundName::Pickpocketing,
];

/// It takes only raw numbers from the dice, since a library may change how it shuffles.
struct Throws(Dice);

impl Throws {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> Option<T> {
        (!from.is_empty()).then(|| from[self.below(from.len())])
    }

    fn take<T>(&mut self, from: &mut Vec<T>, count: usize) -> Vec<T> {
        (0..count).map(|_| from.remove(self.below(from.len()))).collect()
    }
}

pub(super) fn make(level: Level, dice: Dice, origin: Origin) -> Mission<Colt> {
    let (recipe, mut throws) = (&WEEK[level.index()], Throws(dice));
    loop {
        let mut start = train(recipe, &mut throws);
        let Ok(layout) = start.lay_out() else { continue };
        let laid = layout.content.start().expect("it has just been laid out");
        // Laying out costs more than a round does.
        for _ in 0..12 {
            let Some((mut puzzle, plans, end)) = round(recipe, laid, &mut throws) else { continue };
            for goal in Sieve::new(&puzzle, goals(&puzzle, &end)).unique() {
                puzzle.goal = goal;
                let eventful = |puzzle: &Puzzle| puzzle.event.is_some() && hangs_on(puzzle, |calm| calm.event = None);
                if !is_good(&puzzle, recipe) || recipe.event == Event::Needed && !eventful(&puzzle) {
                    continue;
                }
                if !eventful(&puzzle) {
                    (puzzle.event, start.rounds[0].0) = (None, RoundName::Bridge);
                }
                return mission(puzzle, start, plans, origin);
            }
        }
    }
}

fn train(recipe: &Recipe, throws: &mut Throws) -> Start {
    let (cars, wagons) = (recipe.wagons + 1, throws.take(&mut Wagon::ALL.to_vec(), recipe.wagons));
    let marshal = throws.below(recipe.wagons) as u8;
    let place = |throws: &mut Throws| match (throws.below(cars) as u8, throws.below(3)) {
        (car, chance) if chance == 0 || car == marshal => Place::Roof(car),
        (car, _) => Place::Inside(car),
    };
    let purses = [&[Token::Purse][..], &[Token::Purse], &[Token::Jewel], &[Token::Purse, Token::Jewel], &[]];
    let mut loot = vec![(Place::Inside(throws.below(2) as u8 * marshal), vec![Token::Strongbox])];
    loot.extend((1..cars).map(|car| (Place::Inside(car as u8), purses[throws.below(purses.len())].to_vec())));
    let bandits = throws.take(&mut Bandit::ALL.to_vec(), recipe.rivals + 1);
    let robber = |who| {
        let loot = [&[Token::Purse][..], &[Token::Purse], &[Token::Jewel], &[Token::Strongbox]][throws.below(4)];
        Robber { who, at: place(throws), loot: loot.to_vec(), bullets: colt_rules::AMMO, wounds: 0, hands: Vec::new() }
    };
    let bandits = bandits.into_iter().map(robber).collect();
    let name = if recipe.event == Event::None { RoundName::Bridge } else { EVENTS[throws.below(EVENTS.len())] };
    let turns = Turns::try_from(recipe.turns[throws.below(recipe.turns.len())].to_owned()).expect("these are turns");
    Start {
        wagons,
        marshal,
        loot,
        bandits,
        rounds: vec![(name, turns)],
        powers: true,
        gunslinger: false,
        expert: false,
    }
}

fn deck() -> Vec<Action> {
    Action::ALL.into_iter().zip(Held::ACTIONS).flat_map(|(action, held)| vec![action; held.copies()]).collect()
}

/// A puzzle without a goal, each seat's plays, and how the round ended.
fn round(
    recipe: &Recipe,
    start: &colt_rules::Start,
    throws: &mut Throws,
) -> Option<(Puzzle, Vec<Vec<Play>>, Position)> {
    let (card, seats) = (start.rounds[0], start.bandits.len());
    let you = start.bandits[throws.below(seats)];
    let plays: usize = card.turns.iter().map(|turn| turn.plays()).sum();
    // Doc's deck has only one draw in it.
    let draws =
        |&bandit: &Bandit| if bandit == you { 0 } else { recipe.draws.min(2 - usize::from(bandit == Bandit::Doc)) };
    let draws: Vec<_> =
        start.bandits.iter().map(|bandit| throws.take(&mut (0..plays).collect(), draws(bandit))).collect();
    let (mut now, mut decks) = (Position::start(start.board, you), vec![deck(); seats]);
    let (mut pile, mut solution, mut plans) = (Vec::new(), Vec::new(), vec![Vec::new(); seats]);
    let order = |&turn: &Turn| (0..turn.plays() * seats).map(move |slot| turn.seat(slot, Seat::new(0), seats).index());
    for seat in card.turns.iter().flat_map(order) {
        let bandit = start.bandits[seat];
        if draws[seat].contains(&plans[seat].len()) {
            plans[seat].push(Play::Draw);
            continue;
        }
        // A rival's card that does nothing in the solution is one that the solution dodges.
        let (may_miss, plain) = (bandit != you && throws.below(3) == 0, bandit != you && throws.below(3) > 0);
        // Cards that only move are always to be had, and seldom make a plan the only one.
        let weights = Action::ALL.map(|action| match (now.board.aims(bandit, action).len(), action) {
            (0, _) => usize::from(may_miss),
            (2.., _) if plain => 0,
            (_, Action::Rob | Action::Punch) if bandit == you => 8,
            (_, Action::Fire) => 2,
            _ => 1,
        });
        let weighted = decks[seat].iter().flat_map(|&action| std::iter::repeat_n(action, weights[action as usize]));
        let action = throws.pick(&weighted.collect::<Vec<_>>())?;
        let place = decks[seat].iter().position(|&other| other == action)?;
        decks[seat].remove(place);
        now = now.after((bandit, action), throws.pick(&now.board.aims(bandit, action)));
        pile.push(Slot { bandit, action: (bandit != you).then_some(action) });
        solution.extend((bandit == you).then_some(action));
        plans[seat].push(Play::CARDS[action as usize]);
    }
    let seat = start.bandits.iter().position(|&bandit| bandit == you)?;
    let mut hand =
        [solution.clone(), throws.take(&mut decks[seat], usize::from(start.hand_size(you)) - plays)].concat();
    hand.sort_by_key(|&action| action as u8);
    let puzzle = Puzzle { board: start.board, you, pile, hand, event: card.event, goal: Vec::new(), solution };
    let end = now.at_the_end(card.event);
    (recipe.event != Event::Needed || end.board != now.board).then_some((puzzle, plans, end))
}

/// Each asks for something worth doing that the round did, and most for something else that was so. The simple ones
/// come first.
fn goals(puzzle: &Puzzle, end: &Position) -> Vec<Vec<Condition>> {
    let (you, tally) = (puzzle.you, &end.tally);
    let (had, has) = (|bandit| puzzle.board.rider(bandit).loot, |bandit| end.board.rider(bandit).loot);
    let gained = Token::ALL.into_iter().rev().filter(|&token| has(you).count(token) > had(you).count(token));
    let mut feats: Vec<_> = gained.map(|token| Condition::Hold(token, has(you).count(token))).collect();
    let mut facts: Vec<_> = (tally.wounds[you.index()] == 0).then_some(Condition::Wounds(0)).into_iter().collect();
    for rival in puzzle.board.aboard().without(you).iter() {
        let wounds = tally.wounds[rival.index()];
        feats.extend((tally.herded[rival.index()] > 0).then_some(Condition::Herd(rival)));
        feats.extend(has(rival).is_empty().then_some(Condition::Broke(rival)));
        feats.extend((wounds >= 3).then_some(Condition::Wound(rival, wounds)));
        facts.extend((tally.hits[rival.index()] == 1).then_some(Condition::Shoot(rival, 1)));
    }
    let shots: u8 = tally.hits.iter().sum();
    feats.extend((shots >= 2).then_some(Condition::Shots(shots)));
    facts.extend((tally.spoiled >= 2).then_some(Condition::Spoil(tally.spoiled)));
    facts.push(Condition::EndAt(Place::of(end.board.rider(you).space)));
    let pairs = feats
        .iter()
        .enumerate()
        .flat_map(|(index, &feat)| feats[index + 1..].iter().chain(&facts).map(move |&other| vec![feat, other]));
    feats.iter().map(|&feat| vec![feat]).chain(pairs).collect()
}

/// Whether the one solution changes if the puzzle is made simpler in this way.
fn hangs_on(puzzle: &Puzzle, simplify: impl FnOnce(&mut Puzzle)) -> bool {
    let mut simpler = puzzle.clone();
    simplify(&mut simpler);
    Sieve::new(&simpler, vec![puzzle.goal.clone()]).unique().is_empty()
}

/// It has one solution, and this says whether that is worth finding.
fn is_good(puzzle: &Puzzle, recipe: &Recipe) -> bool {
    puzzle.lines(&puzzle.solution).is_some_and(|lines| recipe.lines.contains(&lines))
        && !puzzle.works(&puzzle.greedy())
        && hangs_on(puzzle, |alone| alone.pile.retain(|slot| slot.action.is_none()))
}

fn mission(puzzle: Puzzle, mut start: Start, plans: Vec<Vec<Play>>, origin: Origin) -> Mission<Colt> {
    let mut rivals = Vec::new();
    for (robber, plan) in start.bandits.iter_mut().zip(plans) {
        let own = puzzle.pile.iter().filter(|slot| slot.bandit == robber.who).filter_map(|slot| slot.action);
        let hand = if robber.who == puzzle.you { puzzle.hand.clone() } else { own.collect() };
        robber.hands = vec![hand.into_iter().map(|action| Held::ACTIONS[action as usize]).collect()];
        if robber.who != puzzle.you {
            rivals.push(Rival { who: robber.who, bot: usual_bot(), temper: Default::default(), plans: vec![plan] });
        }
    }
    let (story, stars, coach, asides) = Default::default();
    let (title, you, goal) = ("puzzle".to_owned(), puzzle.you, puzzle.goal.clone());
    let file = File {
        _format: 1,
        _game: GameName::Colt,
        translated: true,
        title,
        story,
        seed: Some(0),
        you,
        start,
        rivals,
        goal,
        stars,
        coach,
        asides,
    };
    Mission { puzzle: Some(puzzle), ..Mission::new(file, origin).expect("a puzzle is a sound mission") }
}

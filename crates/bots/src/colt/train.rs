//! Learning the weights from nothing, by self-play.
//!
//! The policy climbs the gradient of its prospects at each round's end, as the evaluation has them.
//! The evaluation learns from its own later opinions, and in the end from who won.

use colt_rules::{Colt, Decks, Options, Question, Setup};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::{Dice, Game, Seat, Silence, Temper};

use super::{
    experience::Experience,
    features::rounds_left,
    heuristic,
    policy::Policy,
    standing::{Standings, standings},
    weights::{STANDING_WIDTH, Weights},
};
use crate::net::{Adam, Hidden, Inputs, draw, softmax};

const GAMES_A_BATCH: u32 = 64;
const RATE: f32 = 0.004;
/// Of each weight, at each step, as a share of the rate.
const DECAY: f32 = 0.01;
/// The reward for staying unpredictable, at the start and at the end.
const ENTROPY_BONUS: (f32, f32) = (0.12, 0.02);
/// How often a seat goes to a careless player, so that the policy does not only know its own ways.
const SPARRING_SHARE: f64 = 0.1;
/// How much of the evaluation's target is its own opinion one round on.
const TRUST: f32 = 0.6;
/// In the last round, a lead of this many dollars counts as one unit of log-odds.
const FINAL_SPREAD: f32 = 400.0;

/// The contents of `assets/bots/colt.weights`. `played` is called after each game.
pub fn train_colt(games: u32, seed: u64, played: &mut dyn FnMut()) -> Vec<u8> {
    let (mut weights, mut dice) = (Weights::zeroed(), tabletop::dice(seed, 0));
    weights.plan.randomise(&mut dice);
    weights.aim.randomise(&mut dice);
    weights.standing.randomise(&mut dice);
    let mut optimisers = (Adam::default(), Adam::default(), Adam::default());
    // Always two, whatever the machine, so that the sums come out the same.
    let [mut one, mut other] = [1, 2].map(|stream| Learner {
        slopes: Weights::zeroed(),
        experience: Experience::default(),
        dice: tabletop::dice(seed, stream),
    });
    for done in (0..games).step_by(GAMES_A_BATCH as usize) {
        let (left, batch) = (1.0 - done as f32 / games as f32, GAMES_A_BATCH.min(games - done));
        let entropy_bonus = ENTROPY_BONUS.1 + (ENTROPY_BONUS.0 - ENTROPY_BONUS.1) * left;
        rayon::join(
            || one.play(&weights, batch / 2, entropy_bonus),
            || other.play(&weights, batch - batch / 2, entropy_bonus),
        );
        let (rate, some, more) = (RATE * (0.02 + left), &mut one.slopes, &mut other.slopes);
        optimisers.0.update(&mut weights.plan, [&mut some.plan, &mut more.plan], rate, DECAY);
        optimisers.1.update(&mut weights.aim, [&mut some.aim, &mut more.aim], rate, DECAY);
        optimisers.2.update(&mut weights.standing, [&mut some.standing, &mut more.standing], rate, DECAY);
        (0..batch).for_each(|_| played());
    }
    weights.into_bytes()
}

/// One thread's share of the training.
struct Learner {
    slopes: Weights,
    experience: Experience,
    dice: Dice,
}

impl Learner {
    fn play(&mut self, weights: &Weights, games: u32, entropy_bonus: f32) {
        self.experience.entropy_bonus = entropy_bonus;
        (0..games).for_each(|_| play(weights, &mut self.slopes, &mut self.experience, &mut self.dice));
    }
}

/// Every size and option, and the usual four players most of all.
fn any_setup(dice: &mut Dice) -> Setup {
    let seats = *[2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6].choose(dice).expect("there are several");
    let usual = Options::usual(seats);
    let decks = match dice.random_range(0..10u8) {
        0 => Decks::Expert,
        1 => Decks::Standard,
        2 | 3 if seats <= 3 => Decks::Gangs,
        _ => usual.decks,
    };
    let [powers, events, gunslinger] =
        [usual.powers, usual.events, usual.gunslinger].map(|on| on != dice.random_bool(0.08));
    Setup { options: Options { powers, events, gunslinger, decks }, ..Setup::usual(seats) }
}

/// The evaluation at the start of a round, and how it came by it.
struct Opinion {
    uses: Vec<(Seat, Inputs, Hidden<STANDING_WIDTH>)>,
    chances: Standings,
}

fn play(weights: &Weights, slopes: &mut Weights, experience: &mut Experience, dice: &mut Dice) {
    let mut game = Colt::deal(&any_setup(dice), Colt::content(), dice.random()).expect("a legal set-up");
    game.begin(&mut Silence);
    let sparring: Vec<bool> = (0..game.seats()).map(|_| dice.random_bool(SPARRING_SHARE)).collect();
    let (mut policy, mut choices, mut opinions) = (Policy::new(weights), Vec::new(), Vec::new());
    let mut at_start = judge(weights, &game, rounds_left(&game) + 1);
    while game.asked().is_some() {
        let left = rounds_left(&game);
        while let Some(ask) = game.ask().filter(|_| rounds_left(&game) == left) {
            game.choices(&mut choices);
            let choice = if let [only] = choices[..] {
                only
            } else if sparring[ask.seat.index()] {
                heuristic::choose(&game, &choices, heuristic::SPARRING_PARTNER, Temper::Cool, dice)
            } else {
                let mut shares = policy.scores(&game, &choices, experience);
                softmax(&mut shares);
                let made = draw(&shares, dice);
                // What was settled before a choice is no credit to it.
                let before = if ask.question == Question::Resolve { &judge(weights, &game, left) } else { &at_start };
                experience.note(&game, &choices, shares, made, prospect(before, ask.seat));
                choices[made]
            };
            game.choose(choice, &mut Silence).expect("an offered choice is legal");
        }
        at_start = judge(weights, &game, left);
        experience.learn(weights, slopes, |seat| prospect(&at_start, seat));
        if left > 0 {
            let mut uses = Vec::new();
            let mut chances =
                standings(weights, &game, left, |seat, inputs, hidden| uses.push((seat, inputs.clone(), *hidden)));
            softmax(&mut chances);
            opinions.push(Opinion { uses, chances });
        }
    }
    let outcome = game.outcome().expect("a game that asks nobody is over");
    let mut target: Standings = Seat::all(game.seats()).map(|seat| outcome.share(seat) as f32).collect();
    for Opinion { uses, chances } in opinions.iter().rev() {
        for (seat, inputs, hidden) in uses {
            let error = target[seat.index()] - chances[seat.index()];
            weights.standing.backpropagate(inputs, hidden, [(0, error)], &mut slopes.standing);
        }
        target.iter_mut().zip(chances).for_each(|(target, chance)| *target += TRUST * (chance - *target));
    }
}

fn judge(weights: &Weights, game: &Colt, rounds_left: usize) -> Standings {
    match rounds_left {
        0 => Seat::all(game.seats()).map(|seat| game.score(seat) as f32 / FINAL_SPREAD).collect(),
        // The evaluation is never asked before the first round, when all stand much alike.
        _ if rounds_left == game.rounds().len() => Seat::all(game.seats()).map(|_| 0.0).collect(),
        _ => standings(weights, game, rounds_left, |_, _, _| {}),
    }
}

/// Mostly the chance of winning, with enough of its log-odds that a game already won or lost still teaches.
fn prospect(standings: &Standings, seat: Seat) -> f32 {
    let mut chances = standings.clone();
    softmax(&mut chances);
    let (own, rivals) = (std::mem::take(&mut chances[seat.index()]), chances.iter().sum::<f32>());
    3.0 * own + 0.4 * (own / rivals).ln()
}

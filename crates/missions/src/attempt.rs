//! Bots at a mission: playing for its goal, for the measurements, the stored solutions and the hints.

use bots::{Counsel, Objective};
use serde::{Deserialize, Serialize};
use tabletop::{Bot, Dice, Record, Seat, Sink, Sitter, Viewer, Witnessed};

use crate::{Mission, MissionGame, Stars};

/// Rollouts for a choice, by the two bots that search.
const GUNSLINGER: usize = 80;
const LEGEND: usize = 600;

/// Which star is played for: the goal's is 0, and each of the others takes the goal too.
pub type Star = usize;

#[derive(Clone)]
struct Pursuit<'a, G: MissionGame> {
    mission: &'a Mission<G>,
    star: Star,
    tally: G::Tally,
}

impl<G: MissionGame> Pursuit<'_, G> {
    fn conditions(&self) -> impl Iterator<Item = &G::Condition> {
        let file = &self.mission.file;
        file.goal.iter().chain(self.star.checked_sub(1).and_then(|index| file.stars.get(index)))
    }
}

impl<G: MissionGame> Sink<G::Event> for Pursuit<'_, G> {
    fn emit(&mut self, event: G::Event) {
        self.tally.emit(event);
    }
}

impl<G: MissionGame> Objective<G> for Pursuit<'_, G> {
    fn forbids(&self, choice: G::Choice) -> bool {
        self.conditions().any(|condition| G::forbids(condition, choice, self.mission.content()))
    }

    fn reached(&self, ended: &G) -> Result<(), f32> {
        let view = ended.view(Viewer::Seat(self.mission.you));
        let gauge = |condition| G::gauge(condition, &view, self.mission.content(), &self.tally);
        let gauges: Vec<_> = self.conditions().map(gauge).collect();
        if gauges.iter().all(|gauge| gauge.holds()) {
            return Ok(());
        }
        Err(gauges.iter().map(|gauge| gauge.nearness()).sum::<f32>() / gauges.len() as f32)
    }

    fn is_careless(&self, rival: Seat) -> bool {
        matches!(self.mission.sitter(rival), Sitter::Bot(Bot::Greenhorn | Bot::Random))
    }
}

/// An attempt, as a seed and every seat's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution<C> {
    pub seed: u64,
    pub choices: Vec<C>,
}

impl<G: MissionGame> Mission<G> {
    /// A hint: `legend`'s choices for the goal. `seen` is the player's.
    pub fn counsel(&self, seen: &Witnessed<G>, dice: &mut Dice) -> Counsel<G::Choice> {
        self.pursue(seen, 0, LEGEND, dice)
    }

    fn pursue(&self, seen: &Witnessed<G>, star: Star, rollouts: usize, dice: &mut Dice) -> Counsel<G::Choice> {
        let pursuit = Pursuit { mission: self, star, tally: self.tally(&seen.events) };
        bots::pursue::<G>(&seen.view, self.content(), &pursuit, rollouts, dice)
    }

    /// The choice that the asked seat makes, with `bot` in the player's place. Only the two that search play for the
    /// star; the others play as they always do.
    pub fn choice(&self, record: &Record<G>, bot: Bot, star: Star) -> Option<G::Choice> {
        let seat = record.position().asked()?;
        self.coaching(record).only.or_else(|| {
            let (seen, mut dice) = (Witnessed::of(record, Viewer::Seat(seat)), record.bot_dice());
            let bot = match (self.sitter(seat), bot) {
                (Sitter::Bot(rival), _) => rival,
                (Sitter::Human, Bot::Gunslinger | Bot::Legend) => {
                    let rollouts = if bot == Bot::Legend { LEGEND } else { GUNSLINGER };
                    return self.pursue(&seen, star, rollouts, &mut dice).advice.first().map(|advice| advice.choice);
                }
                (Sitter::Human, _) => bot,
            };
            Some(bots::choose_in_character(bot, record.temper(seat), &seen, self.content(), &mut dice))
        })
    }

    /// Plays until the attempt is decided.
    pub fn attempt(&self, bot: Bot, star: Star, seed: u64) -> (Stars, Record<G>) {
        let mut record = self.deal(seed);
        loop {
            if let Some(stars) = self.standings_in(&record).verdict() {
                return (stars, record);
            }
            let (seat, choice) = record.position().asked().zip(self.choice(&record, bot, star)).expect("it goes on");
            record.play(seat, choice).unwrap_or_else(|_| panic!("a bot chose {choice:?}, which is not legal"));
        }
    }

    /// The first of these seeds with which `legend` earns the star.
    pub fn solve(&self, star: Star, mut seeds: impl Iterator<Item = u64>) -> Option<Solution<G::Choice>> {
        seeds.find_map(|seed| {
            let (stars, record) = self.attempt(Bot::Legend, star, seed);
            stars[star].then(|| Solution { seed, choices: record.steps().iter().map(|step| step.choice).collect() })
        })
    }
}

//! Playing by rule of thumb, from the table and the asked side's own hand.

use arrayvec::ArrayVec;
use malpaso_rules::{Card, Choice, Effect, Malpaso, Marker, PokerRank, Question, Side, Space, Table};
use rand::{RngExt, seq::IndexedRandom};
use tabletop::Dice;

use super::{
    habits::Habits,
    road::{self, Road},
    worth,
};

/// The most bandits worth risking under one collapse of the tunnels.
const GUN_CREW: usize = 4;

pub fn choose(game: &Malpaso, choices: &[Choice], habits: &Habits, dice: &mut Dice) -> Choice {
    let table = game.table();
    let prompt = table.asked.expect("a side is asked");
    let heuristic = Heuristic { table, side: prompt.side, hand: &game.hand(prompt.side).cards, habits };
    let score = |choice| heuristic.score(prompt.question, choice);
    let choice = match prompt.question {
        Question::Turn => Some(heuristic.take_turn(choices, dice)),
        Question::Poker => choices.choose_weighted(dice, |&choice| score(choice)).ok().copied(),
        _ => best(choices.iter().map(|&choice| (choice, score(choice)))).map(|(choice, _)| choice),
    };
    choice.expect("the asked side has a choice")
}

fn best<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1))
}

struct Heuristic<'a> {
    table: &'a Table,
    side: Side,
    hand: &'a [Card],
    habits: &'a Habits,
}

/// A card that could be played now.
#[derive(Clone, Copy)]
struct Play {
    card: Card,
    swing: f32,
    /// What it uses up, less what it brings besides firepower.
    price: f32,
}

impl Heuristic<'_> {
    /// How good an answer is to any question but the turn's own. For poker, how often to give it.
    fn score(&self, question: Question, choice: Choice) -> f32 {
        let (table, content) = (self.table, &self.table.content);
        match (question, choice) {
            (_, Choice::Poker(card)) => match content.poker_card(card).rank {
                PokerRank::Number(number) => 1.0 + f32::from(number),
                PokerRank::Cheat => 7.0,
                PokerRank::Accusation => 3.0,
            },
            (Question::Bullets, Choice::Hand(card)) => {
                let spec = content.card(card);
                -f32::from(spec.icons.abs_diff(table.gatling_kills_left())) - 0.1 * worth::in_hand(spec)
            }
            (Question::Kegs { .. }, Choice::Hand(card)) => {
                -worth::in_hand(content.card(card)) / f32::from(content.card(card).icons)
            }
            (_, Choice::Hand(card)) => -self.keeping(card),
            (_, Choice::Discards(card)) => self.keeping(card),
            (Question::MakeRoom, Choice::Table(own)) => -f32::from(table.card_firepower(own.card)),
            (_, Choice::Table(mark)) => f32::from(table.card_firepower(mark.card) * u8::from(!mark.grit)),
            (Question::TrueGrit, Choice::Guardian(one)) => match content.guardian(one) {
                spec if matches!(spec.death, Some(Effect::DelayArmy(_))) => 1.0,
                spec => 0.1 * f32::from(spec.rank),
            },
            (_, Choice::Guardian(one)) => match content.guardian(one).death {
                Some(Effect::DelayArmy(_)) => -1.0,
                death => f32::from(u8::from(death.is_some())),
            },
            (_, Choice::Enter) => {
                let recruits = usize::from(table.space_ahead().map_or(0, Space::recruits)).min(table.recruits_left());
                recruits as f32 - if road::margin(table) >= 0.0 { 0.5 } else { 1.2 }
            }
            _ => 0.0,
        }
    }

    fn icons(&self, card: Card) -> f32 {
        self.habits.icon[self.side] * f32::from(self.table.content.card(card).icons)
    }

    fn keeping(&self, card: Card) -> f32 {
        worth::in_hand(self.table.content.card(card)) + self.icons(card)
    }

    fn take_turn(&self, choices: &[Choice], dice: &mut Dice) -> Choice {
        let (table, margin) = (self.table, road::margin(self.table));
        if choices.contains(&Choice::Dynamite) && self.should_blast() {
            return Choice::Dynamite;
        }
        // Cards are cheap when there are more of them than turns to play them in.
        let thrift = (0.65 * (Road::ahead(table).attacks - 0.8) / self.hand.len() as f32).min(1.0);
        let mut plays = ArrayVec::<Play, 64>::new();
        for &choice in choices {
            let Choice::Hand(card) = choice else { continue };
            if self.habits.oversight == 0.0 || !dice.random_bool(self.habits.oversight) {
                let spec = table.content.card(card);
                let cost = self.habits.spare_card[self.side] * f32::from(spec.cost.cards());
                let spent = thrift * (worth::in_hand(spec) + cost);
                let price =
                    spent + self.icons(card) - self.habits.eagerness[self.side] * worth::perk(table, card, margin);
                plays.push(Play { card, swing: worth::swing(table, card), price });
            }
        }
        let gatling = choices.contains(&Choice::Gatling).then_some(Choice::Gatling);
        let card = self.man_the_gun(&plays).or_else(|| self.bargain(&plays));
        let push = || self.push(&mut plays, margin).map(Choice::Hand);
        card.map(Choice::Hand).or(gatling).or_else(push).or_else(|| self.show_up(choices)).unwrap_or(Choice::EndTurn)
    }

    /// The cheapest firepower card, for a battlefield where it has none.
    fn show_up(&self, choices: &[Choice]) -> Option<Choice> {
        if !self.habits.shows_up || self.table.front().fighters(self.side).next().is_some() {
            return None;
        }
        let fighters = choices.iter().filter_map(|&choice| {
            let Choice::Hand(card) = choice else { return None };
            let spec = self.table.content.card(card);
            spec.firepower().map(|_| (choice, -self.keeping(card) - f32::from(spec.cost.cards())))
        });
        best(fighters).map(|(choice, _)| choice)
    }

    fn should_blast(&self) -> bool {
        let bandits = self.table.front().bandits.iter().map(|bandit| self.table.card_firepower(bandit.card));
        let enough = if self.table.is_last_stand() { 1.0 } else { self.habits.blast_at };
        bandits.map(f32::from).sum::<f32>() >= enough
    }

    /// A bandit for each bullet that would otherwise go unfired.
    fn man_the_gun(&self, plays: &[Play]) -> Option<Card> {
        let content = &self.table.content;
        if self.side != Side::Mapache || self.table.marker.field != Marker::MINE {
            return None;
        }
        let bullets: u8 = self.hand.iter().map(|&card| content.card(card).icons).sum();
        let wanted = (f32::from(bullets) / road::stay(self.table)).ceil();
        let bandits = plays.iter().filter(|play| content.card(play.card).firepower().is_some());
        let (card, _) = best(bandits.map(|play| (play.card, -play.price)))?;
        (f32::from(self.table.gatling_kills_left()) < wanted && self.table.front().bandits.len() < GUN_CREW)
            .then_some(card)
    }

    /// A card that pays for itself, whoever wins the attack.
    fn bargain(&self, plays: &[Play]) -> Option<Card> {
        let gains = plays.iter().filter(|play| play.price < 0.0 && play.swing >= 0.0);
        best(gains.map(|play| (play.card, -play.price))).map(|(card, _)| card)
    }

    /// The first card of the cheapest way to gain the upper hand, if that is worth its price.
    fn push(&self, plays: &mut [Play], margin: f32) -> Option<Card> {
        let (table, habits, later) = (self.table, self.habits, road::stay(self.table) - 1.0);
        let cushion = habits.cushion + habits.wariness * f32::from(table.camps.mapache.hand);
        let needed = match self.side {
            _ if table.truce => return None,
            Side::Guardians => cushion + later.min(1.0) - margin,
            Side::Mapache => margin + 1.0,
        };
        if needed <= 0.0 {
            return None;
        }
        let value = |play: &Play| play.swing.min(needed) / (play.price.max(0.0) + 0.1);
        plays.sort_unstable_by(|a, b| value(b).total_cmp(&value(a)));
        let (mut short, mut price, mut cards, mut lasts) = (needed, 0.0, self.hand.len(), true);
        for play in plays.iter().filter(|play| play.swing > 0.0) {
            let spec = self.table.content.card(play.card);
            for _ in self.hand.iter().filter(|&&card| card == play.card) {
                let Some(left) = cards.checked_sub(1 + usize::from(spec.cost.cards())).filter(|_| short > 0.0) else {
                    break;
                };
                (short, price, cards) = (short - play.swing, price + play.price, left);
                lasts &= spec.firepower().is_some() || !matches!(spec.effect, Some(Effect::Surge(_)));
            }
        }
        // The Guardians settle for less than their cushion; Mapache gains nothing from a near miss.
        let reached = short < needed && short <= if self.side == Side::Guardians { cushion } else { 0.0 };
        let army = if table.blood_drawn { 0.0 } else { worth::army_token(table) };
        let prize = habits.this_attack[self.side] + army + if lasts { habits.later_attack * later } else { 0.0 };
        (reached && price <= prize).then(|| plays.iter().find(|play| play.swing > 0.0)).flatten().map(|play| play.card)
    }
}

//! An arena's totals, as a table or as JSON.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

use crate::{entrant::Entrant, games::Measure, habits::Habits};

pub struct Report {
    entrants: Vec<Showing>,
    measures: BTreeMap<&'static str, BTreeMap<String, Share>>,
}

struct Showing {
    who: Entrant,
    wins: Share,
    habits: BTreeMap<&'static str, Share>,
    /// How many decisions took each number of microseconds.
    thoughts: BTreeMap<u128, u64>,
}

#[derive(Clone, Copy, Default)]
struct Share {
    sum: f64,
    games: u64,
}

impl Report {
    pub fn new(bots: &[Entrant]) -> Report {
        let entrant =
            |&who| Showing { who, wins: Share::default(), habits: BTreeMap::new(), thoughts: BTreeMap::new() };
        Report { entrants: bots.iter().map(entrant).collect(), measures: BTreeMap::new() }
    }

    pub fn note_thought(&mut self, entrant: usize, took: Duration) {
        *self.entrants[entrant].thoughts.entry(took.as_micros()).or_default() += 1;
    }

    pub fn note_win_share(&mut self, entrant: usize, share: f64) {
        self.entrants[entrant].wins.add(Share { sum: share, games: 1 });
    }

    pub fn note_habits(&mut self, entrant: usize, habits: Habits) {
        for (name, done) in habits {
            self.entrants[entrant].habits.entry(name).or_default().add(Share { sum: f64::from(done), games: 1 });
        }
    }

    pub fn note_measure(&mut self, Measure { group, name, share }: Measure) {
        self.measures.entry(group).or_default().entry(name).or_default().add(Share { sum: share, games: 1 });
    }

    pub fn add(&mut self, other: Report) {
        for (entrant, more) in self.entrants.iter_mut().zip(other.entrants) {
            entrant.wins.add(more.wins);
            more.habits.into_iter().for_each(|(name, share)| entrant.habits.entry(name).or_default().add(share));
            more.thoughts.into_iter().for_each(|(took, count)| *entrant.thoughts.entry(took).or_default() += count);
        }
        for (group, shares) in other.measures {
            let group = self.measures.entry(group).or_default();
            shares.into_iter().for_each(|(name, share)| group.entry(name).or_default().add(share));
        }
    }

    pub fn json(&self) -> String {
        let seat = |entrant: &Showing| {
            json!({
                "bot": entrant.who.bot.name(),
                "temper": entrant.who.temper.name(),
                "habits": entrant.habits.iter().map(|(&name, share)| (name, share.mean())).collect::<BTreeMap<_, _>>(),
                "win_share": entrant.wins.mean(),
                "ci95": entrant.wins.ci95(),
                "think_ms_p95": entrant.think_ms_p95(),
            })
        };
        let mut report = json!({ "games": self.games(), "seats": self.entrants.iter().map(seat).collect::<Value>() });
        for (&group, shares) in &self.measures {
            let line = |(name, share): (&String, &Share)| json!({ "name": name, "share": share.mean(), "ci95": share.ci95(), "games": share.games });
            report[group] = shares.iter().map(line).collect();
        }
        report.to_string()
    }

    pub fn table(&self) -> String {
        let heading = format!("{} games", self.games());
        let mut lines = vec![format!("{heading:<24}{:>15}{:>16}", "wins", "thinks (p95)")];
        for entrant in &self.entrants {
            lines.push(format!("{:<24}{}{:>13.2} ms", entrant.who, entrant.wins.text(), entrant.think_ms_p95()));
        }
        for entrant in self.entrants.iter().filter(|entrant| !entrant.habits.is_empty()) {
            lines.push(format!("\n{:<24}{:>15}{:>16}", entrant.who, "share", "chances"));
            lines.extend(entrant.habits.iter().map(|(name, share)| share.line(name)));
        }
        for (group, shares) in &self.measures {
            lines.push(format!("\n{group:<24}{:>15}{:>16}", "share", "games"));
            lines.extend(shares.iter().map(|(name, share)| share.line(name)));
        }
        lines.join("\n")
    }

    fn games(&self) -> u64 {
        self.entrants.first().map_or(0, |entrant| entrant.wins.games)
    }
}

impl Showing {
    fn think_ms_p95(&self) -> f64 {
        let (rank, mut seen) = ((self.thoughts.values().sum::<u64>() * 95).div_ceil(100), 0);
        let reached = self.thoughts.iter().find(|&(_, count)| {
            seen += count;
            seen >= rank
        });
        reached.map_or(0.0, |(&micros, _)| micros as f64 / 1000.0)
    }
}

impl Share {
    fn add(&mut self, other: Share) {
        self.sum += other.sum;
        self.games += other.games;
    }

    fn mean(self) -> f64 {
        self.sum / self.games as f64
    }

    /// Half the width of Wilson's interval, which does not shrink to nothing when a bot wins every game.
    fn ci95(self) -> f64 {
        const Z: f64 = 1.96;
        let (share, games) = (self.mean(), self.games as f64);
        Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z)
    }

    fn line(self, name: &str) -> String {
        format!("{name:<24}{}{:>16}", self.text(), self.games)
    }

    fn text(self) -> String {
        format!("{:>7.1}% ± {:>4.1}", 100.0 * self.mean(), 100.0 * self.ci95())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert!((Share { sum: 50.0, games: 100 }.ci95() - 0.0962).abs() < 1e-4);
        assert!((Share { sum: 10.0, games: 10 }.ci95() - 0.1388).abs() < 1e-4);
    }

    #[test]
    fn one_decision_in_twenty_is_slower_than_the_percentile() {
        let mut report = Report::new(&["legend".parse().unwrap()]);
        (1..=200).for_each(|millis| report.note_thought(0, Duration::from_millis(millis)));
        assert_eq!(report.entrants[0].think_ms_p95(), 190.0);
    }
}

//! What the search has found out about one choice.

/// What a clear lead is worth beside the chance of winning.
const LEAD_WORTH: f32 = 0.03;
/// What a unit of leaning adds to the sum of the results: it settles a short search, and fades in a long one.
const LEANING_WORTH: f32 = 0.25;
/// The policy's scores differ by about this much for a whole game's worth of winning chance.
const TASTE_LEANING: f32 = 150.0;
/// A choice is dropped once it could not gain this much on the leader, even at two standard errors.
const NEGLIGIBLE_GAIN: f32 = 0.002;
/// Fewer results than this say too little about their own spread.
const FEWEST_RESULTS: usize = 32;
/// Added to the squared differences, since a run of equal results may only have missed a rare upset.
const UNSEEN_SPREAD: f32 = 0.02;

pub(crate) struct Trial<C> {
    pub choice: C,
    pub leaning: f32,
    /// Added to every result.
    pub taste: f32,
    wins: f32,
    sum: f32,
    /// By world, so that two choices can be compared world by world.
    results: Vec<f32>,
}

impl<C: Copy> Trial<C> {
    pub fn of(choices: &[C]) -> Vec<Trial<C>> {
        choices
            .iter()
            .map(|&choice| Trial { choice, leaning: 0.0, taste: 0.0, wins: 0.0, sum: 0.0, results: Vec::new() })
            .collect()
    }

    pub fn note(&mut self, chance: f32, lead: f32) {
        let result = chance + LEAD_WORTH * lead + self.taste;
        self.wins += chance;
        self.sum += result;
        self.results.push(result);
    }

    pub fn chance(&self) -> f32 {
        self.wins / self.results.len() as f32
    }

    pub fn merit(&self) -> f32 {
        (self.sum + LEANING_WORTH * (self.leaning + TASTE_LEANING * self.taste)) / self.results.len() as f32
    }

    pub fn may_beat(&self, leader: &Trial<C>) -> bool {
        let worlds = self.results.len() as f32;
        let gap = (leader.sum - self.sum) / worlds;
        let strays = leader.results.iter().zip(&self.results).map(|(theirs, own)| theirs - own - gap);
        let error = (strays.map(|stray| stray * stray).sum::<f32>() + UNSEEN_SPREAD).sqrt() / worlds;
        self.results.len() < FEWEST_RESULTS || 2.0 * error - gap > NEGLIGIBLE_GAIN
    }
}

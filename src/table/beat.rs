//! A beat is the animation of a few events: a short timeline of cues.

use tabletop::Seat;

#[derive(Clone, Debug)]
pub struct Cue<A> {
    pub at: f32,
    pub seconds: f32,
    pub act: A,
}

#[derive(Clone, Debug)]
pub struct Beat<A> {
    /// How many events it shows. The views follow them when it ends, so numbers change last.
    pub events: usize,
    pub seconds: f32,
    pub cues: Vec<Cue<A>>,
    /// When, what, and where from left (-1) to right (1).
    pub sounds: Vec<(f32, &'static str, f32)>,
    /// When, and whose pad feels a hit.
    pub hits: Vec<(f32, Seat)>,
}

impl<A> Beat<A> {
    pub fn of(events: usize) -> Beat<A> {
        Beat { events, seconds: 0.0, cues: Vec::new(), sounds: Vec::new(), hits: Vec::new() }
    }

    /// The beat lasts at least until this is over.
    pub fn cue(&mut self, at: f32, seconds: f32, act: A) {
        self.seconds = self.seconds.max(at + seconds);
        self.cues.push(Cue { at, seconds, act });
    }

    /// Plays everything this many times as fast.
    pub fn quicken(&mut self, tempo: f32) {
        self.seconds /= tempo;
        self.cues.iter_mut().for_each(|cue| (cue.at, cue.seconds) = (cue.at / tempo, cue.seconds / tempo));
        self.sounds.iter_mut().for_each(|sound| sound.0 /= tempo);
        self.hits.iter_mut().for_each(|hit| hit.0 /= tempo);
    }

    pub fn sound(&mut self, at: f32, name: &'static str, pan: f32) {
        self.seconds = self.seconds.max(at + 0.01);
        self.sounds.push((at, name, pan));
    }
}

impl<A> Cue<A> {
    /// From 0 to 1 while it runs.
    pub fn progress(&self, time: f32) -> Option<f32> {
        (self.at..self.at + self.seconds).contains(&time).then(|| (time - self.at) / self.seconds)
    }
}

use tabletop::Seat;

/// Something to show for a while. `A` is the game's own kind of act.
#[derive(Clone, Debug)]
pub struct Cue<A> {
    pub at: f32,
    pub seconds: f32,
    pub act: A,
}

impl<A> Cue<A> {
    /// From 0 to 1 while it runs.
    pub fn progress(&self, time: f32) -> Option<f32> {
        (self.at..self.at + self.seconds).contains(&time).then(|| (time - self.at) / self.seconds)
    }
}

/// Something that happens once, as the playback passes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// What, and where from left (-1) to right (1).
    Sound(&'static str, f32),
    /// A sound played this many semitones higher.
    Note(&'static str, f32),
    /// This seat's pad feels a hit.
    Jolt(Seat),
    /// One more of the beat's events has been seen, so the caption may tell of it.
    Tell,
}

#[derive(Clone, Debug)]
#[must_use]
pub struct Animation<A> {
    pub(super) seconds: f32,
    pub(super) cues: Vec<Cue<A>>,
    pub(super) signals: Vec<(f32, Signal)>,
}

impl<A> Default for Animation<A> {
    fn default() -> Animation<A> {
        Animation::wait(0.0)
    }
}

impl<A> Animation<A> {
    pub fn wait(seconds: f32) -> Animation<A> {
        Animation { seconds, cues: Vec::new(), signals: Vec::new() }
    }

    pub fn act(seconds: f32, act: A) -> Animation<A> {
        Animation { cues: vec![Cue { at: 0.0, seconds, act }], ..Animation::wait(seconds) }
    }

    pub fn sound(name: &'static str, pan: f32) -> Animation<A> {
        Animation::signal(Signal::Sound(name, pan))
    }

    pub fn note(name: &'static str, semitones: f32) -> Animation<A> {
        Animation::signal(Signal::Note(name, semitones))
    }

    pub fn jolt(seat: Seat) -> Animation<A> {
        Animation::signal(Signal::Jolt(seat))
    }

    pub fn tell() -> Animation<A> {
        Animation::signal(Signal::Tell)
    }

    fn signal(signal: Signal) -> Animation<A> {
        Animation { signals: vec![(0.0, signal)], ..Animation::default() }
    }

    /// All from the same moment, for as long as the longest.
    pub fn together(parts: impl IntoIterator<Item = Animation<A>>) -> Animation<A> {
        parts.into_iter().fold(Animation::default(), Animation::with)
    }

    /// Together, but each a little after the last.
    pub fn staggered(gap: f32, parts: impl IntoIterator<Item = Animation<A>>) -> Animation<A> {
        Animation::together(parts.into_iter().zip(0u8..).map(|(part, place)| part.after(gap * f32::from(place))))
    }

    pub fn in_turn(parts: impl IntoIterator<Item = Animation<A>>) -> Animation<A> {
        parts.into_iter().fold(Animation::default(), Animation::then)
    }

    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn cues(&self) -> &[Cue<A>] {
        &self.cues
    }

    pub fn then(self, next: Animation<A>) -> Animation<A> {
        let seconds = self.seconds;
        self.with(next.after(seconds))
    }

    /// [`Animation::together`], for two.
    pub fn with(mut self, other: Animation<A>) -> Animation<A> {
        self.seconds = self.seconds.max(other.seconds);
        self.cues.extend(other.cues);
        self.signals.extend(other.signals);
        self
    }

    pub fn after(self, delay: f32) -> Animation<A> {
        self.retimed(|time| time + delay)
    }

    /// What follows starts after this long, while the rest of this plays on under it.
    pub fn yielding_after(self, seconds: f32) -> Animation<A> {
        Animation { seconds, ..self }
    }

    /// It holds nothing up: smoke may hang on into whatever follows.
    pub fn aside(self) -> Animation<A> {
        self.yielding_after(0.0)
    }

    /// This many times as fast.
    pub fn at_tempo(self, tempo: f32) -> Animation<A> {
        self.retimed(|time| time / tempo)
    }

    fn retimed(mut self, map: impl Fn(f32) -> f32) -> Animation<A> {
        self.seconds = map(self.seconds);
        for cue in &mut self.cues {
            (cue.at, cue.seconds) = (map(cue.at), map(cue.at + cue.seconds) - map(cue.at));
        }
        self.signals.iter_mut().for_each(|(at, _)| *at = map(*at));
        self
    }
}

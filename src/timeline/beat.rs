use super::animation::{Animation, Cue, Signal};

/// The animation of a few events.
#[derive(Clone, Debug)]
pub struct Beat<A> {
    /// How many events it shows. The views follow them when it ends, so numbers change last.
    pub events: usize,
    pub seconds: f32,
    /// In the order that they begin.
    pub cues: Vec<Cue<A>>,
    pub signals: Vec<(f32, Signal)>,
}

impl<A> Beat<A> {
    /// It lasts at least until everything in it has begun.
    pub fn new(events: usize, Animation { seconds, mut cues, signals }: Animation<A>) -> Beat<A> {
        cues.sort_by(|a, b| a.at.total_cmp(&b.at));
        let starts = cues.iter().map(|cue| cue.at).chain(signals.iter().map(|&(at, _)| at));
        Beat { events, seconds: starts.fold(seconds, f32::max), cues, signals }
    }

    pub fn sounds(&self) -> impl Iterator<Item = (f32, &'static str)> {
        self.signals.iter().filter_map(|&(at, signal)| {
            if let Signal::Sound(name, _) | Signal::Note(name, _) = signal { Some((at, name)) } else { None }
        })
    }

    /// How many of its events the caption may tell of by this time. The rest wait for its end.
    /// Tells are composed in the events' order, so one that is seen early waits for those before it.
    pub fn told(&self, time: f32) -> usize {
        let tells = self.signals.iter().filter(|(_, signal)| *signal == Signal::Tell);
        tells.take_while(|&&(at, _)| at <= time).count().min(self.events)
    }
}

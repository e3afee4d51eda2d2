//! The feeds, and how far they have been shown. A view changes only by following events at the end of their beat.

use std::ops::Range;

use bevy::prelude::Resource;
use host::Mark;
use tabletop::Viewer;
use wording::Tone;

use super::{log::Entry, staged::Staged};
use crate::timeline::{Beat, Cue};

/// More than any one beat shows.
const LOOK_AHEAD: usize = 40;

/// What the players are doing to the playback.
#[derive(Resource, Default)]
pub struct Attention {
    /// The focus is on things that explain themselves, and the playback waits.
    pub looking: bool,
    pub(super) hurrying: bool,
    pub(super) skipping: bool,
}

/// One viewer's events, with their view at the deal, at the picture, and at the host's last word.
struct Feed<G: Staged> {
    viewer: Viewer,
    events: Vec<G::Event>,
    dealt: G::View,
    shown: G::View,
    latest: G::View,
}

pub(super) struct Running<G: Staged> {
    pub beat: Beat<G::Act>,
    pub time: f32,
    /// The time a frame ago, so that each cue fires once.
    pub before: f32,
    coming: G::View,
}

#[derive(Resource)]
pub struct Playback<G: Staged> {
    /// The table's is first.
    feeds: Vec<Feed<G>>,
    shown: usize,
    /// A replay, or a mission that has something to say, goes no further than this many events.
    pub(super) limit: usize,
    pub(super) running: Option<Running<G>>,
    cuts: u32,
}

impl<G: Staged> Default for Playback<G> {
    fn default() -> Playback<G> {
        Playback { feeds: Vec::new(), shown: 0, limit: usize::MAX, running: None, cuts: 0 }
    }
}

fn follow<G: Staged>(view: &mut G::View, events: &[G::Event]) {
    events.iter().try_for_each(|event| G::follow(view, event)).expect("the host sends only events that fit");
}

impl<G: Staged> Playback<G> {
    pub fn table_view(&self) -> &G::View {
        &self.feeds[0].shown
    }

    /// The table's view once the current beat is over.
    pub fn coming_view(&self) -> &G::View {
        self.running.as_ref().map_or(self.table_view(), |running| &running.coming)
    }

    /// The table's, for a viewer whose feed this screen does not get.
    fn feed(&self, viewer: Viewer) -> &Feed<G> {
        self.feeds.iter().find(|feed| feed.viewer == viewer).unwrap_or(&self.feeds[0])
    }

    pub(super) fn view_of(&self, viewer: Viewer) -> &G::View {
        &self.feed(viewer).shown
    }

    /// A viewer's view at the deal, and all that they have been sent since.
    pub(super) fn feed_of(&self, viewer: Viewer) -> (&G::View, &[G::Event]) {
        let feed = self.feed(viewer);
        (&feed.dealt, &feed.events)
    }

    /// The current beat's events, as this viewer witnessed them.
    pub(super) fn beat_events_of(&self, viewer: Viewer) -> &[G::Event] {
        &self.feed(viewer).events[self.shown..self.under_way()]
    }

    pub(super) fn viewers(&self) -> Vec<Viewer> {
        self.feeds.iter().map(|feed| feed.viewer).collect()
    }

    /// The beat on screen, and how far into it the picture is.
    pub fn beat(&self) -> Option<(&Beat<G::Act>, f32)> {
        self.running.as_ref().map(|running| (&running.beat, running.time))
    }

    /// The cues that are running, each with its progress.
    pub fn acts(&self) -> impl Iterator<Item = (&G::Act, f32)> {
        let beat = self.beat().into_iter();
        beat.flat_map(|(beat, time)| beat.cues.iter().filter_map(move |cue| Some((&cue.act, cue.progress(time)?))))
    }

    /// The cues of this beat that have begun, whether or not they are over.
    pub fn begun(&self) -> impl DoubleEndedIterator<Item = &Cue<G::Act>> {
        self.beat().into_iter().flat_map(|(beat, time)| beat.cues.iter().filter(move |cue| cue.at <= time))
    }

    /// The cues that began this frame.
    pub fn fresh_cues(&self) -> impl Iterator<Item = &Cue<G::Act>> {
        self.begun().filter(|cue| self.running.as_ref().is_some_and(|running| running.before < cue.at))
    }

    /// Rises whenever the picture jumps rather than moves.
    pub fn cuts(&self) -> u32 {
        self.cuts
    }

    /// How many events the views have followed.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn is_caught_up(&self) -> bool {
        self.running.is_none() && self.shown == self.events().len()
    }

    /// The events that have been shown, as the table saw them, from the deal on.
    pub fn past(&self) -> &[G::Event] {
        &self.events()[..self.shown]
    }

    /// The table's view as it was dealt, before [`Playback::past`].
    pub fn dealt_view(&self) -> &G::View {
        &self.feeds[0].dealt
    }

    /// Cuts to just after this many events, and plays on from there.
    pub fn play_from(&mut self, events: usize) {
        self.seek(events);
        self.limit = usize::MAX;
    }

    /// Cuts to the first of these events, and stops after the last.
    pub fn play_between(&mut self, events: Range<usize>) {
        self.seek(events.start);
        self.limit = events.end;
    }

    pub(super) fn pause_at(&mut self, events: usize) {
        self.seek(events);
        self.limit = self.shown;
    }

    /// All that the table has been sent, shown or not.
    pub fn events(&self) -> &[G::Event] {
        self.feeds.first().map_or(&[], |feed| &feed.events)
    }

    /// How many events will have been shown when this beat is over.
    pub(super) fn under_way(&self) -> usize {
        self.shown + self.running.as_ref().map_or(0, |running| running.beat.events)
    }

    /// How many events the caption may tell of.
    pub fn told(&self) -> usize {
        self.shown + self.beat().map_or(0, |(beat, time)| beat.told(time))
    }

    /// Starts a viewer's feed, and returns its part of the log.
    pub(super) fn begin(&mut self, viewer: Viewer, dealt: G::View, events: Vec<G::Event>, open: bool) -> Vec<Entry> {
        let mut shown = dealt.clone();
        follow::<G>(&mut shown, &events[..self.shown]);
        self.feeds.push(Feed { viewer, events: Vec::new(), latest: dealt.clone(), dealt, shown });
        self.extend(viewer, events, open)
    }

    /// Adds to a viewer's feed, and returns what that adds to their log.
    pub(super) fn extend(&mut self, viewer: Viewer, events: Vec<G::Event>, open_table: bool) -> Vec<Entry> {
        let Some(feed) = self.feeds.iter_mut().find(|feed| feed.viewer == viewer) else { return Vec::new() };
        let (mut entries, mut marked) = (Vec::new(), false);
        for event in events {
            marked |= G::mark(&event).is_some();
            if let Some(line) = G::narrate(&feed.latest, &event, open_table) {
                let opens = std::mem::take(&mut marked) || line.tone != Tone::Plain;
                entries.push(Entry { event: feed.events.len(), line, opens });
            }
            follow::<G>(&mut feed.latest, std::slice::from_ref(&event));
            feed.events.push(event);
        }
        entries
    }

    pub(super) fn end(&mut self, viewer: Viewer) {
        self.feeds.retain(|feed| feed.viewer != viewer);
    }

    pub(super) fn forget(&mut self) {
        *self = Playback { cuts: self.cuts, ..Playback::default() };
    }

    /// Jumps the picture to just after this many events.
    pub(super) fn seek(&mut self, events: usize) {
        self.running = None;
        if events < self.shown {
            self.feeds.iter_mut().for_each(|feed| feed.shown = feed.dealt.clone());
            self.shown = 0;
        }
        self.show_up_to(events.min(self.events().len()));
        self.cuts += 1;
    }

    pub(super) fn start_beat(&mut self, end: usize) {
        let ahead = &self.events()[self.shown..end.min(self.shown + LOOK_AHEAD)];
        let (beat, mut coming) = (G::direct(self.table_view(), ahead), self.table_view().clone());
        follow::<G>(&mut coming, &ahead[..beat.events]);
        self.running = Some(Running { beat, time: 0.0, before: -1.0, coming });
    }

    pub(super) fn finish_beat(&mut self) {
        self.show_up_to(self.under_way());
        self.running = None;
    }

    fn show_up_to(&mut self, end: usize) {
        self.feeds.iter_mut().for_each(|feed| follow::<G>(&mut feed.shown, &feed.events[self.shown..end]));
        self.shown = end;
    }

    /// The first point after this event at which the picture can stand still.
    pub fn stop_after(&self, event: usize) -> usize {
        self.stops(Mark::Play).find(|&stop| stop > event).unwrap_or(self.events().len())
    }

    /// The points between events at which something of at least this weight begins, and both ends.
    pub(super) fn stops(&self, least: Mark) -> impl DoubleEndedIterator<Item = usize> {
        let begins = move |event: &G::Event| G::mark(event) >= Some(least);
        (0..=self.events().len()).filter(move |&index| index == 0 || self.events().get(index).is_none_or(begins))
    }
}

//! Today's records, opened by a program whose rules have since been corrected.

use colt_rules::*;
use serde::{Deserialize, Serialize};
use tabletop::{Dice, Flaw, Game, GameName, Mismatch, Outcome, Record, Seat, Sink, Viewer, dice};

use crate::records::{finished, mutated, played_on, start};

/// Colt Express a version later, in which every seed deals differently, so that no record of today replays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Revised(Colt);

#[rustfmt::skip]
impl Game for Revised {
    const NAME: GameName = Colt::NAME;
    const RULES_VERSION: u32 = Colt::RULES_VERSION + 1;

    type Setup = Setup;
    type Content = Content;
    type Choice = Choice;
    type Event = Event;
    type View = View;
    type SetupError = SetupError;
    type Refusal = Refusal;

    fn deal(setup: &Setup, content: &Content, seed: u64) -> Result<Self, SetupError> {
        Colt::deal(setup, content, !seed).map(Revised)
    }

    fn content() -> &'static Content { Colt::content() }
    fn usual_setup(seats: usize) -> Result<Setup, SetupError> { Colt::usual_setup(seats) }
    fn begin(&mut self, events: &mut impl Sink<Event>) { self.0.begin(events) }
    fn seats(&self) -> usize { self.0.seats() }
    fn asked(&self) -> Option<Seat> { self.0.asked() }
    fn choices(&self, out: &mut Vec<Choice>) { self.0.choices(out) }
    fn choose(&mut self, it: Choice, events: &mut impl Sink<Event>) -> Result<(), Refusal> { self.0.choose(it, events) }
    fn conceals(&self, choice: Choice) -> bool { self.0.conceals(choice) }
    fn outcome(&self) -> Option<Outcome> { self.0.outcome() }
    fn view(&self, viewer: Viewer) -> View { self.0.view(viewer) }
    fn follow(view: &mut View, event: &Event) -> Result<(), Mismatch> { Colt::follow(view, event) }
    fn witness(view: &View, event: &Event) -> Event { Colt::witness(view, event) }
    fn imagine(view: &View, content: &Content, dice: &mut Dice) -> Self { Revised(Colt::imagine(view, content, dice)) }
    fn audit(&self, content: &Content) -> Result<(), String> { self.0.audit(content) }
}

fn assert_watchable(record: &Record<Revised>) {
    for viewer in Viewer::all(record.position().seats()) {
        let mut view = record.opening().view(viewer);
        for event in record.events() {
            let seen = Revised::witness(&view, event);
            Revised::follow(&mut view, &seen).unwrap();
        }
        assert_eq!(view, record.position().view(viewer));
    }
}

#[test]
fn it_resumes_from_its_position_and_is_watched_from_its_events() {
    let old = played_on(start(3, Decks::Standard), 40);
    let resumed = Record::<Revised>::from_text(&old.to_text()).unwrap();
    assert_eq!(resumed.position().0, *old.position());
    assert!(resumed.positions().is_none() && resumed.rewound(3).is_none());
    let ended = finished(resumed);
    assert_eq!(ended.position().outcome(), finished(old).position().outcome());
    assert_eq!(Record::from_text(&ended.to_text()).unwrap(), ended);
    assert_watchable(&ended);
}

#[test]
fn it_cannot_pass_for_a_record_of_the_new_rules() {
    let rules = |version| format!("rules:{version}");
    let text =
        start(3, Decks::Standard).to_text().replacen(&rules(Colt::RULES_VERSION), &rules(Revised::RULES_VERSION), 1);
    assert!(matches!(Record::<Revised>::from_text(&text), Err(Flaw::Illegal(_))));
}

#[test]
fn it_is_still_refused_if_it_does_not_hang_together() {
    let text = played_on(start(3, Decks::Standard), 2).to_text();
    for (right, wrong, reason) in [
        ("neutral_bullets:13", "neutral_bullets:12", "bullets do not add up"),
        ("ransom:250", "ransom:300", "do not agree"),
        ("marshal:0", "marshal:1", "do not lead to its position"),
    ] {
        let opened = Record::<Revised>::from_text(&text.replacen(right, wrong, 1)).map(drop);
        assert!(matches!(&opened, Err(Flaw::Illegal(why)) if why.contains(reason)), "{wrong}: {opened:?}");
    }
}

#[test]
fn mutated_it_is_refused_or_can_be_imagined_and_played_to_the_end() {
    let texts =
        [(2, Decks::Gangs), (3, Decks::Expert)].map(|(seats, decks)| played_on(start(seats, decks), 14).to_text());
    let mut accepted = 0;
    for seed in 0..600 {
        let dice = &mut dice(seed, 0);
        let Ok(record) = Record::<Revised>::from_text(&mutated(&texts[seed as usize % 2], dice)) else { continue };
        for viewer in Viewer::all(record.position().seats()) {
            let view = record.position().view(viewer);
            assert_eq!(Revised::imagine(&view, record.content(), dice).view(viewer), view, "seed {seed}");
        }
        finished(record);
        accepted += 1;
    }
    assert!((1..400).contains(&accepted), "{accepted} were accepted");
}

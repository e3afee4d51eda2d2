use std::collections::{BTreeSet, HashSet};

use colt_express::{art::Drawing, assets, sound::speakers, table::Staged};
use colt_rules::{Colt, Decks, Options, Setup};
use malpaso_rules::{Guardian, Malpaso, Side};
use tabletop::{Game, Viewer};
use wording::{Language, Words, t};

use crate::support::random_game;

#[test]
fn every_picture_draws_something() {
    let pictures = assets::list("art", ".svg");
    assert!(pictures.len() > 200);
    for (name, source) in pictures {
        let pixels = Drawing::open(&name, None).unwrap().rasterise(0.25);
        assert!(pixels.bytes.chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        // A fill that names a repeated id can find the wrong thing, and come out clear.
        let (text, mut ids) = (String::from_utf8_lossy(source), HashSet::new());
        assert!(text.split(" id=\"").skip(1).all(|rest| ids.insert(rest.split('"').next())), "{name} repeats an id");
    }
}

#[test]
fn every_sound_decodes_and_no_loop_clicks_at_its_seam() {
    let sounds = assets::list("audio", ".ogg");
    assert!(sounds.len() > 60);
    for (name, bytes) in sounds {
        let frames = speakers::decode(bytes).unwrap_or_else(|error| panic!("{name}: {error}")).frames;
        assert!(frames.iter().any(|frame| frame.left.abs() > 0.01), "{name} is silent");
        if !name.starts_with("effects") {
            let largest_step = frames.windows(2).map(|pair| (pair[0].left - pair[1].left).abs()).fold(0.0, f32::max);
            assert!((frames[0].left - frames[frames.len() - 1].left).abs() < largest_step / 2.0, "{name} clicks");
        }
        assert!(
            !name.starts_with("loops") || frames.len() == 6 * 44_100,
            "{name} has gained {} frames",
            frames.len() - 6 * 44_100
        );
    }
}

#[test]
fn everything_in_the_duels_box_has_a_picture_and_a_name() {
    let (content, words, mut faults) = (Malpaso::content(), Words::new(Language::English), Vec::new());
    let cards = Side::BOTH
        .into_iter()
        .flat_map(|side| content.kinds(side))
        .map(|card| ("cards", "card", &content.card(card).id));
    let guardians = Guardian::all().map(|guardian| ("guardians", "guardian", &content.guardian(guardian).id));
    for (folder, kind, id) in
        cards.chain(guardians).chain(content.battlefields.all().map(|field| ("battlefields", "field", &field.id)))
    {
        faults.extend(Drawing::open(&format!("malpaso/{folder}/{id}"), None).err());
        words.say(&t!(format!("{kind}-{id}")), &mut faults);
    }
    assert_eq!(faults, [] as [String; 0]);
}

/// Stages whole games, and returns the kinds of event that came up. `quiet` ones may pass unmarked.
fn stage_all<G: Staged>(setup: &G::Setup, games: u64, quiet: impl Fn(&G::View, &G::Event) -> bool) -> BTreeSet<String> {
    let effects: HashSet<_> = assets::list("audio/effects", ".ogg").into_iter().map(|(name, _)| name).collect();
    let (words, mut faults, mut kinds) = (Words::new(Language::English), Vec::new(), BTreeSet::new());
    for record in (0..games).map(|seed| random_game::<G>(setup, seed, |_| false)) {
        let mut view = record.opening().view(Viewer::Table);
        let events: Vec<_> = record.events().map(|event| G::witness(&view, event)).collect();
        let mut rest = &events[..];
        while let Some(first) = rest.first() {
            let beat = G::direct(&view, rest);
            assert!(
                quiet(&view, first) || !beat.cues.is_empty() && beat.sounds().next().is_some() && beat.seconds > 0.0,
                "{first:?}"
            );
            assert!(
                beat.sounds().all(|(at, name)| effects.contains(name) && (0.0..=beat.seconds).contains(&at)),
                "{first:?}: {:?}",
                beat.signals
            );
            for event in &rest[..beat.events] {
                G::narrate(&view, event, false).into_iter().for_each(|line| drop(words.say(&line.text, &mut faults)));
                G::follow(&mut view, event).unwrap();
                let name = format!("{event:?}");
                kinds.insert(
                    name.split([' ', '(', ')'])
                        .take(if name.starts_with("Deed") || name.starts_with("Struck") { 2 } else { 1 })
                        .collect(),
                );
            }
            rest = &rest[beat.events..];
        }
    }
    assert_eq!(faults, [] as [String; 0]);
    kinds
}

#[test]
fn every_event_of_the_robbery_has_an_animation_and_a_sound() {
    use colt_rules::{Event, Turn};
    // A question is not a happening, and an ordinary turn is shown by the marker moving on.
    let quiet = |view: &colt_rules::View, event: &Event| match *event {
        Event::TurnBegan { turn } => view.round_card().unwrap().turns[usize::from(turn)] == Turn::Standard,
        other => matches!(other, Event::Asked(_)),
    };
    let expert = Setup { options: Options { decks: Decks::Expert, ..Options::usual(6) }, ..Setup::usual(6) };
    let kinds: BTreeSet<_> =
        [Setup::usual(2), expert].iter().flat_map(|setup| stage_all::<Colt>(setup, 40, quiet)).collect();
    // 17 plain events, 10 deeds and 8 round events.
    assert_eq!(kinds.len(), 35, "{kinds:?}");
}

#[test]
fn every_event_of_the_duel_has_an_animation_and_a_sound() {
    let kinds =
        stage_all::<Malpaso>(&malpaso_rules::Setup, 100, |_, event| matches!(event, malpaso_rules::Event::Asked(_)));
    assert_eq!(kinds.len(), 31, "{kinds:?}");
    // The one that remains, since random play never gets through a deck.
    let view = random_game::<Malpaso>(&malpaso_rules::Setup, 0, |_| true).position().view(Viewer::Table);
    let beat = Malpaso::direct(&view, &[malpaso_rules::Event::Reshuffled { side: Side::Mapache }]);
    assert_eq!((beat.cues.len(), beat.sounds().next()), (1, Some((0.0, "shuffle"))));
}

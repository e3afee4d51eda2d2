//! The table's overlay: plates, the pile, the log, prompts and the preview.

use bevy::math::UVec2;
use bevy_egui::egui::{Rect, Shape};
use colt_express::{
    colt::{
        hud::{Bands, Covered},
        planning::Placards,
        scene::{Figure, Lens, Viewport},
    },
    frame::Speed,
    harness::Harness,
    settings::Control,
    table::{Asking, Call, Playback},
};
use colt_rules::{Ask, Bandit, Card, Choice, Colt, Decks, Deed, Event, Face, Options, Question, Setup, Stage, Turn};
use tabletop::{Game, Record, Seat, Viewer};
use wording::Language;

use crate::{assert_no_faults, assert_shows, fresh, support::*};

const ME: Seat = Seat::new(0);

fn with(decks: Decks, seats: usize) -> Setup {
    Setup { options: Options { decks, ..Options::usual(seats) }, ..Setup::usual(seats) }
}

fn asks_me(game: &Colt, test: impl Fn(Question) -> bool) -> bool {
    game.ask().is_some_and(|Ask { seat, question }| seat == ME && test(question))
}

fn i_plan(game: &Colt) -> bool {
    asks_me(game, |question| matches!(question, Question::Plan { .. }))
}

fn sit(game: &mut Harness, record: &Record<Colt>) {
    resume(game, record.clone(), &[KEYS]);
    wait(game);
    game.frames(2);
}

fn words_in(game: &Harness, area: Rect) -> Vec<String> {
    let within = |clipped: &bevy_egui::egui::epaint::ClippedShape| match &clipped.shape {
        Shape::Text(text) if area.contains(text.visual_bounding_rect().center()) => Some(text.galley.text().to_owned()),
        _ => None,
    };
    game.shapes().iter().filter_map(within).collect()
}

fn pictures_in(game: &Harness, area: Rect, name: &str) -> usize {
    game.pictures().iter().filter(|(picture, rect)| picture == name && area.contains(rect.center())).count()
}

fn plate(game: &Harness, seat: Seat) -> Rect {
    game.get::<Bands>().plate(game.seats().chairs.len(), seat)
}

fn focus(game: &mut Harness, card: Option<Card>) {
    game.steer(KEYS, ("hand", game.get::<Asking<Colt>>().step(), card));
}

/// What Confirm does now.
fn confirm(game: &mut Harness) -> Choice {
    let step = game.get::<Asking<Colt>>().step();
    game.press(KEYS, Control::Confirm);
    game.record::<Colt>().steps()[step].choice
}

#[test]
fn plates_give_the_prize_to_whoever_has_fired_most_and_the_crown_with_it() {
    let (mut game, _home) = fresh();
    // A rival leads only thanks to the prize.
    let record = game_where::<Colt>(&Setup::usual(4), |game| {
        let (truth, rival) = (game.view(Viewer::Everyone), Seat::new(1));
        let mut others = Seat::all(4).filter(|&seat| seat != rival);
        let behind = |seat| truth.table.shots(seat) < truth.table.shots(rival) && truth.known_money(seat).0 <= 1000;
        i_plan(game) && game.round() >= 3 && truth.known_money(ME).0 > truth.known_money(rival).0 && others.all(behind)
    });
    sit(&mut game, &record);
    let truth = record.position().view(Viewer::Everyone);
    for seat in Seat::all(4) {
        let (rect, leads) = (plate(&game, seat), usize::from(seat == Seat::new(1)));
        assert_eq!([pictures_in(&game, rect, "ui/gunslinger"), pictures_in(&game, rect, "ui/crown")], [leads; 2]);
        let words = words_in(&game, rect);
        let counts = [
            ("shot", truth.table.shots(seat)),
            ("wound", truth.table.wounds(seat)),
            ("card", truth.seat(seat).hand_size),
        ];
        for (noun, count) in counts {
            assert!(words.iter().any(|word| word.starts_with(&format!("{count} {noun}"))), "{count} {noun}: {words:?}");
        }
        assert_eq!(
            pictures_in(&game, rect, "icons/star"),
            if seat == ME { 0 } else { 2 },
            "an outlaw is the second level"
        );
    }
    assert!(words_in(&game, plate(&game, ME)).contains(&format!("${}", truth.known_money(ME).0)));
    assert_shows(&game, &format!("Most shots, $1000: {:?}", truth.table.crew(Seat::new(1)).lead));
}

#[test]
fn a_gang_has_one_total_and_a_rivals_purses_make_it_a_range() {
    let (mut game, _home) = fresh();
    let record = game_where::<Colt>(&Setup::usual(2), |game| {
        i_plan(game) && game.table().tokens(Seat::new(1), colt_rules::Token::Purse) > 2
    });
    sit(&mut game, &record);
    let (truth, rival) = (record.position().view(Viewer::Everyone), Seat::new(1));
    let words = words_in(&game, plate(&game, rival));
    let ranges: Vec<_> = words.iter().filter_map(|word| word.strip_prefix('$')?.split_once('–')).collect();
    let [(least, most)] = ranges[..] else { panic!("{words:?}") };
    let prize = if truth.table.shots(rival) > 0 { truth.table.prize(rival) } else { 0 };
    assert!((least.parse().unwrap()..=most.parse().unwrap()).contains(&(truth.known_money(rival).0 + prize)));
}

#[test]
fn the_pile_shows_its_turns_its_draws_and_its_misses() {
    let (mut game, _home) = fresh();
    let this_round = |record: &Record<Colt>| -> Vec<Event> {
        let events: Vec<Event> = record.events().copied().collect();
        events[events.iter().rposition(|event| matches!(event, Event::RoundBegan { .. })).unwrap()..].to_vec()
    };
    let aiming = |game: &Colt| game.revealed() > 8 && asks_me(game, |question| question == Question::Resolve);
    let record = game_where::<Colt>(&Setup::usual(4), aiming);
    sit(&mut game, &record);
    let count = |test: fn(&Event) -> bool| this_round(&record).into_iter().filter(test).count();
    let (draws, misses) = (
        count(|event| matches!(event, Event::Drew { .. })),
        count(|event| matches!(event, Event::Deed(Deed::Missed { .. }))),
    );
    assert!(draws > 0 && misses > 0);
    let pile = game.get::<Bands>().pile;
    let signs: usize =
        Turn::ALL.map(|turn| pictures_in(&game, pile, &format!("icons/turn-{}", turn.name()))).iter().sum();
    assert_eq!(signs, count(|event| matches!(event, Event::TurnBegan { .. })));
    assert_eq!(words_in(&game, pile).iter().filter(|word| word.starts_with('+')).count(), draws);
    assert_eq!(pictures_in(&game, pile, "icons/cross"), misses);
}

#[test]
fn the_log_stays_open_beside_play() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(4), 3, &[KEYS], false);
    wait(&mut game);
    game.press(KEYS, Control::Log);
    let before = game.record::<Colt>().steps().len();
    assert!((0..2).all(|_| answer(&mut game)));
    wait(&mut game);
    assert!(game.record::<Colt>().steps().len() > before + 4);
    let log = game.get::<Bands>().log.expect("it is still open");
    assert!(words_in(&game, log).iter().any(|line| line.contains(" plays ")));
    assert!(game.pictures().iter().any(|(name, rect)| name.starts_with("portraits/") && log.contains(rect.center())));
    assert!(!log.intersect(game.get::<Viewport>().0).is_positive());
}

#[test]
fn the_tray_shows_what_is_left_in_the_deck_and_the_discards() {
    let (mut game, _home) = fresh();
    let record = game_where::<Colt>(&with(Decks::Expert, 3), |game| {
        i_plan(game) && game.player(ME).discards.actions().len() > 2 && game.player(ME).deck.actions().len() > 1
    });
    sit(&mut game, &record);
    let player = record.position().player(ME);
    for (label, cards) in [("Deck", player.deck), ("Discards", player.discards)] {
        let heading = game.shapes().iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text() == format!("{label} {}", cards.len()) => {
                Some(text.visual_bounding_rect())
            }
            _ => None,
        });
        let row = heading.expect(label).with_max_x(f32::MAX);
        for card in Card::ALL.into_iter().filter(|card| !card.is_partners()) {
            let shown = pictures_in(&game, row, &format!("icons/{}", card.action().name()));
            assert_eq!(shown, usize::from(cards.count(card)), "{label}: {card:?}");
        }
    }
}

#[test]
fn ghosts_prompts_say_what_a_press_will_do_and_what_hiding_costs() {
    let (mut game, _home) = fresh();
    let bandits = vec![[Some(Bandit::Ghost), Some(Bandit::Doc)], [None, None]];
    let record = game_where::<Colt>(&Setup { bandits, ..Setup::usual(2) }, |game| {
        let view = game.view(Viewer::Table);
        i_plan(game)
            && view.may_hide()
            && view.turn() == Some(Turn::Standard)
            && game.player(ME).hand.contains(Card::Fire)
    });
    sit(&mut game, &record);
    focus(&mut game, Some(Card::Fire));
    ["Play Fire face down\n", "Play face up instead", "No covering fire if face down"]
        .into_iter()
        .for_each(|words| assert_shows(&game, words));
    assert_eq!(confirm(&mut game), Choice::Hide(Card::Fire));

    sit(&mut game, &record);
    focus(&mut game, Some(Card::Fire));
    game.press(KEYS, Control::Flip);
    ["Play Fire\n", "Play face down instead"].into_iter().for_each(|words| assert_shows(&game, words));
    assert_eq!(confirm(&mut game), Choice::Play(Card::Fire));
    wait(&mut game);
    focus(&mut game, None);
    assert_shows(&game, "Add no card");
    assert_eq!(confirm(&mut game), Choice::Pass);
}

#[test]
fn in_an_opening_tunnel_ghost_is_offered_no_power_and_can_play() {
    let (mut game, _home) = fresh();
    let round = colt_rules::RoundCard { turns: "TS".to_owned().try_into().unwrap(), ..Colt::content().rounds(3)[0] };
    let script = colt_rules::Script { wagons: colt_rules::Wagon::ALL[..3].to_vec(), rounds: vec![round], first: ME };
    let setup = Setup { script: Some(script), ..cast(&[Bandit::Ghost, Bandit::Doc, Bandit::Tuco]) };
    sit(
        &mut game,
        &game_where::<Colt>(&setup, |game| {
            i_plan(game) && game.pile().is_empty() && game.player(ME).hand.contains(Card::Rob)
        }),
    );
    focus(&mut game, Some(Card::Rob));
    assert_shows(&game, "Play Rob face down");
    assert!(!game.text().contains("instead"));
    assert_eq!(confirm(&mut game), Choice::Play(Card::Rob));
}

#[test]
fn a_discard_does_not_look_like_a_play() {
    let (mut game, _home) = fresh();
    let keeping =
        |game: &Colt| asks_me(game, |question| question == Question::Keep) && game.player(ME).hand.contains(Card::Rob);
    sit(&mut game, &game_where::<Colt>(&with(Decks::Expert, 3), keeping));
    assert_shows(&game, "Keep these cards");
    focus(&mut game, Some(Card::Rob));
    ["Throw Rob away", "Discard\n"].into_iter().for_each(|words| assert_shows(&game, words));
    assert!(!game.text().contains("Play "));
    assert_eq!(confirm(&mut game), Choice::Discard(Card::Rob));
}

/// Positions of six players just after a tunnel, where a preview has least to go on.
fn after_a_tunnel(seed: u64) -> Option<Record<Colt>> {
    let late = |game: &Colt| i_plan(game) && game.pile().iter().filter(|card| card.face == Face::Tunnel).count() >= 4;
    Some(random_game::<Colt>(&Setup::usual(6), seed, late)).filter(|record| late(record.position()))
}

#[test]
fn the_preview_marks_few_places_and_never_a_real_figure() {
    let (mut game, _home) = fresh();
    let (mut own_marks, mut rivals_marks, mut positions) = (0, 0, 0);
    for record in (0..20).filter_map(after_a_tunnel) {
        sit(&mut game, &record);
        let (lens, viewport) = (*game.get::<Lens>(), game.get::<Viewport>().0);
        let world = game.world();
        let figures: Vec<Rect> =
            world.query::<&Figure>().iter(world).map(|figure| lens.project_rect(figure.area())).collect();
        for (bandit, _, rect) in game.get::<Placards>().iter() {
            assert!(viewport.contains_rect(rect) && figures.iter().all(|figure| !figure.intersects(rect)));
            *if record.position().table().owner(bandit) == Some(ME) { &mut own_marks } else { &mut rivals_marks } += 1;
        }
        positions += 1;
    }
    println!("{own_marks} own and {rivals_marks} rivals' marks in {positions} positions");
    assert!(positions >= 10 && (positions..3 * positions).contains(&own_marks) && rivals_marks > positions / 2);
}

#[test]
fn the_preview_is_the_same_whatever_a_rival_has_played_face_down() {
    let (mut game, _home) = fresh();
    let last_in_tunnel = |game: &Colt| {
        let (view, hand) = (game.view(Viewer::Table), game.player(Seat::new(2)).hand);
        let me_next =
            view.table.first == ME && view.stage == Stage::Planning(1) && view.round_card().unwrap().turns.len() > 2;
        let movable = game.pile().iter().any(|card| card.seat == ME && card.card == Card::Move);
        game.asked() == Some(Seat::new(2))
            && view.turn() == Some(Turn::Tunnel)
            && me_next
            && movable
            && hand.contains(Card::Climb)
            && hand.contains(Card::Marshal)
    };
    let fork = game_where::<Colt>(&Setup::usual(3), last_in_tunnel);
    let [one, other] = [Card::Climb, Card::Marshal].map(|card| {
        let mut record = fork.clone();
        record.play(Seat::new(2), Choice::Play(card)).unwrap();
        sit(&mut game, &record);
        let marks: Vec<_> = game.get::<Placards>().iter().map(|(bandit, space, _)| (bandit, space)).collect();
        (marks, game.text())
    });
    assert!(!one.0.is_empty());
    assert_eq!(one, other);
}

#[test]
fn the_overlay_keeps_out_of_the_trains_room() {
    let screens = [(1280, 720, 150, 6), (1280, 800, 100, 2), (2560, 1080, 100, 3), (2560, 1080, 150, 5)];
    for ((width, height, size, seats), reduced_motion) in screens.into_iter().zip([false, true, false, false]) {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::blind(home.path(), UVec2::new(width, height));
        let mut settings = game.settings();
        (settings.interface_size, settings.reduced_motion) = (size, reduced_motion);
        (settings.speed, settings.language) = (Speed::Quadruple, Some(Language::German));
        start(&mut game, Setup::usual(seats), 5, &[KEYS], false);
        let (first, mut aimed) = (game.get::<Viewport>().0, false);
        while game.get::<Playback<Colt>>().table_view().rounds.len() < 3 {
            let (room, view) = (game.get::<Viewport>().0, game.get::<Playback<Colt>>().table_view());
            let coming = game.get::<Playback<Colt>>().coming_view();
            let covered = &game.get::<Covered>().rects;
            assert!(covered.len() > 20);
            assert_eq!(covered.iter().find(|rect| rect.intersect(room).is_positive()), None, "{room}");
            if reduced_motion {
                assert_eq!(room, first);
            } else if view.acting().is_some() && coming.stage == Stage::Resolving {
                assert!(room.height() >= 470.0, "{room}");
                aimed = true;
            }
            let called = game.call() != Call::Nobody;
            game.hold(KEYS, Control::Confirm, called && game.get::<bevy::diagnostic::FrameCount>().0.is_multiple_of(2));
            game.frames(1);
        }
        assert!(aimed || reduced_motion);
        assert_no_faults(&game);
    }
}

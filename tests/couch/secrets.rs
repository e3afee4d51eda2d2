//! Two games that differ only in a secret must look, sound and feel the same until it is revealed.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use bevy_egui::egui::{Shape, TextureId};
use colt_express::{
    colt::{acting::Pose, scene::Figure},
    frame::Speed,
    harness::{Drawn, Harness},
    input::{Device, Input},
    settings::Control,
    sound::Sounds,
    table::{Call, Curtain, Shown, Staged},
    ui::Canvas,
};
use colt_rules::{Bandit, Card, Choice, Colt, Content, Decks, Event, Options, Question, Setup, Turn};
use malpaso_rules::Malpaso;
use tabletop::{Game, Notes, Record, Seat, Viewer};

use crate::{fresh, support::*};

/// A frame as onlookers get it. While a curtain is lifted they look away, but still hear and feel.
#[derive(PartialEq)]
struct Frame {
    events_begun: usize,
    heard: String,
    seen: Option<String>,
}

#[derive(Resource, Default)]
struct Tape(Vec<Frame>);

fn film<G: Staged>(
    mut tape: ResMut<Tape>,
    (drawn, canvas, sounds): (Res<Drawn>, Res<Canvas>, Res<Sounds>),
    shown: Shown<G>,
    figures: Query<(&Figure, &Pose)>,
    mut rumbles: MessageReader<GamepadRumbleRequest>,
) {
    // Textures are numbered in the order first drawn, curtain or no, so they go by name.
    let name = |id: TextureId| canvas.context.tex_manager().read().meta(id).map(|meta| meta.name.clone());
    let shapes = drawn.0.iter().map(|clipped| match &clipped.shape {
        Shape::Text(text) => format!("{:?} {:?} {}", text.pos, text.fallback_color, text.galley.text()),
        Shape::Mesh(mesh) => format!("{:?} {:?}", name(mesh.texture_id), mesh.vertices),
        Shape::Rect(rect) => {
            format!("{:?} {:?} {:?} {:?}", rect.rect, rect.fill, rect.stroke, name(rect.fill_texture_id()))
        }
        other => format!("{other:?}"),
    });
    let rest = format!("{:?} {:?}", figures.iter().collect::<Vec<_>>(), shown.log.lines().next_back());
    let rumbling: Vec<_> = rumbles.read().map(GamepadRumbleRequest::gamepad).collect();
    tape.0.push(Frame {
        events_begun: shown.shown() + shown.beat().map_or(0, |(beat, _)| beat.events),
        heard: format!("{:?} {:?} {:?} {:?} {rumbling:?}", sounds.effects, sounds.note, sounds.music, sounds.ambience),
        seen: shown.curtain.lifted.is_none().then(|| shapes.chain([rest]).collect::<Vec<_>>().join("\n")),
    });
}

/// Plays `record`'s choices from `from` on by pad, each taking the same time whichever it is.
fn watch<G: Staged>(
    record: &Record<G>,
    from: usize,
    open_table: bool,
    enter: fn(&mut Harness, Device, G::Choice),
) -> Vec<Frame> {
    let (mut game, _home) = fresh();
    set_speed(&mut game, Speed::Quadruple);
    let pads: Vec<_> = (0..record.position().seats()).map(|_| game.plug(XBOX)).collect();
    let mut opening = record.rewound(from).unwrap();
    opening.notes.open_table = open_table;
    resume(&mut game, opening, &pads);
    game.frames(2);
    game.app.init_resource::<Tape>().add_systems(Last, film::<G>);
    for step in &record.steps()[from..] {
        let pad = pads[step.seat.index()];
        if let Call::Curtain(_) = wait(&mut game) {
            game.press(pad, Control::Confirm);
        }
        let due = game.get::<Tape>().0.len() + if game.get::<Curtain>().lifted.is_some() { 90 } else { 0 };
        enter(&mut game, pad, step.choice);
        game.until(|game| game.get::<Tape>().0.len() >= due);
        game.press(pad, Control::Confirm);
        assert_eq!(game.record::<G>().steps().last(), Some(step));
    }
    wait(&mut game);
    std::mem::take(&mut game.world().resource_mut::<Tape>().0)
}

fn enter_colt(game: &mut Harness, pad: Device, choice: Choice) {
    let (step, cursor) = (asking::<Colt>(game).step(), game.get::<Canvas>().spots().next().is_some());
    let card = if let Choice::Play(card) | Choice::Hide(card) | Choice::Pick(card) | Choice::Discard(card) = choice {
        Some(card)
    } else {
        None
    };
    if matches!(choice, Choice::Play(_)) && game.text().contains("Play face up instead") {
        game.press(pad, Control::Flip);
    }
    match choice {
        // The script always takes the first aim, which is where the focus starts.
        Choice::Aim(_) => game.frames(2),
        Choice::Place(_) if cursor => game.steer(pad, choice),
        Choice::Place(bandit) => {
            let table = &playback::<Colt>(game).table_view().table;
            game.press(
                pad,
                if table.crew(table.owner(bandit).unwrap()).lead == bandit { Control::Left } else { Control::Right },
            );
        }
        _ if cursor => game.steer(pad, ("hand", step, card)),
        _ => {
            let inputs = [Control::Left, Control::Up, Control::Right, Control::Down, Control::Look, Control::Hint];
            game.hold(pad, Control::Partner, card.is_some_and(Card::is_partners));
            game.press(pad, card.map_or(Control::Speed, |card| inputs[card.action() as usize]));
        }
    }
}

/// Compares the tapes up to the first event at which the table's knowledge differs.
fn assert_alike<G: Staged>(
    twins: &[Record<G>; 2],
    from: usize,
    open_table: bool,
    reveal: usize,
    enter: fn(&mut Harness, Device, G::Choice),
) {
    assert_ne!(twins[0].position(), twins[1].position());
    let [first, second] = twins.each_ref().map(|record| watch(record, from, open_table, enter));
    let before_reveal = |frame: &Frame| frame.events_begun <= reveal;
    let mut compared = 0;
    for (number, (one, other)) in first.iter().zip(&second).enumerate().take_while(|(_, (one, _))| before_reveal(one)) {
        assert_eq!(one.heard, other.heard, "frame {number}, open table: {open_table}");
        let difference = (one.seen.iter().zip(&other.seen))
            .flat_map(|(one, other)| one.lines().zip(other.lines()))
            .find(|(one, other)| one != other);
        assert!(one == other, "frame {number}, open table: {open_table}: {difference:?}");
        compared += usize::from(one.seen.is_some());
    }
    assert!(compared > 12, "only {compared} frames were compared");
    assert!(first != second, "the secret must come out in the end, or this test sees nothing");
}

/// The number of the first event that the table sees differently in the two games.
fn first_difference<G: Game>(twins: &[Record<G>; 2], differ: impl Fn(&G::Event, &G::Event) -> bool) -> usize {
    let seen = twins.each_ref().map(|record| {
        record.events().map(|event| G::witness(&record.opening().view(Viewer::Table), event)).collect::<Vec<_>>()
    });
    seen[0].iter().zip(&seen[1]).position(|(one, other)| one != other && differ(one, other)).expect("the games differ")
}

/// Splits a game at a secret choice, and plays both on alike until the cards are being turned over.
fn split(setup: &Setup, at: impl Fn(&Colt) -> bool) -> ([Record<Colt>; 2], usize) {
    let concealed = |game: &Colt| {
        let mut choices = Vec::new();
        game.choices(&mut choices);
        choices.into_iter().filter(|&choice| game.conceals(choice)).collect::<Vec<_>>()
    };
    let fork =
        game_where::<Colt>(setup, |game| at(game) && concealed(game).len() > if game.round() == 0 { 1 } else { 2 });
    let (seat, options) = (fork.position().asked().unwrap(), concealed(fork.position()));
    let twins = [options[0], options[1]].map(|secret| {
        let (mut record, mut choices) = (fork.clone(), Vec::new());
        record.play(seat, secret).unwrap();
        // The same player later shows a third card, and with expert decks discards the one that was not hidden.
        let card = |choice| if let Choice::Play(card) | Choice::Hide(card) = choice { Some(card) } else { None };
        let mut later: Vec<_> = [
            options.get(2).and_then(|&third| card(third)).map(Choice::Play),
            card(if secret == options[0] { options[1] } else { options[0] }).map(Choice::Discard),
        ]
        .into_iter()
        .flatten()
        .collect();
        while let Some(ask) = record.position().ask().filter(|_| record.position().round() == fork.position().round()) {
            record.position().choices(&mut choices);
            let own = later
                .iter()
                .position(|choice| ask.seat == seat && choices.contains(choice))
                .map(|index| later.remove(index));
            record
                .play(
                    ask.seat,
                    own.unwrap_or(if ask.question == Question::Resolve {
                        choices[0]
                    } else {
                        choices[choices.len() - 1]
                    }),
                )
                .unwrap();
        }
        record
    });
    (twins, fork.steps().len())
}

fn in_both_modes(setup: Setup, at: impl Fn(&Colt) -> bool) {
    let (twins, from) = split(&setup, at);
    for open_table in [false, true] {
        // With private hands a discard is public and the hand is not; at an open table it is the other way round.
        let reveal = first_difference(&twins, |event, _| !(open_table && matches!(event, Event::Discarded { .. })));
        assert_alike(&twins, from, open_table, reveal, enter_colt);
    }
}

fn in_an_early_tunnel(game: &Colt) -> bool {
    let view = game.view(Viewer::Table);
    game.round() == 1 && view.turn() == Some(Turn::Tunnel) && view.stage == colt_rules::Stage::Planning(1)
}

#[test]
fn a_card_played_in_a_tunnel() {
    in_both_modes(cast(&[Bandit::Doc, Bandit::Tuco, Bandit::Belle]), in_an_early_tunnel);
}

#[test]
fn a_gangs_card_played_in_a_tunnel() {
    in_both_modes(Setup::usual(2), in_an_early_tunnel);
}

#[test]
fn a_hidden_card_with_expert_decks() {
    in_both_modes(
        Setup {
            options: Options { decks: Decks::Expert, ..Options::usual(3) },
            ..cast(&[Bandit::Doc, Bandit::Tuco, Bandit::Belle])
        },
        in_an_early_tunnel,
    );
}

#[test]
fn ghosts_card() {
    in_both_modes(cast(&[Bandit::Ghost, Bandit::Tuco, Bandit::Belle]), |game| {
        game.view(Viewer::Table).stage == colt_rules::Stage::Planning(0)
    });
}

#[test]
fn a_gangs_starting_places() {
    let (twins, from) = split(&Setup::usual(2), |game| game.round() == 0);
    // Boarding is one animation, which starts once the last gang has chosen.
    let reveal = twins[0].events().position(|event| matches!(event, Event::Deed(_))).unwrap();
    [false, true].into_iter().for_each(|open_table| assert_alike(&twins, from, open_table, reveal, enter_colt));
}

#[test]
fn the_value_of_a_purse() {
    let text = ron::to_string(Colt::content()).unwrap();
    let dearer: Content =
        ron::from_str(&text.replace("300,300,350,350,400,400,450,450", "500,500,500,500,500,500,500,500")).unwrap();
    let rounds = Colt::content().rounds(3)[6..].to_vec();
    let script = colt_rules::Script { wagons: colt_rules::Wagon::ALL[1..4].to_vec(), rounds, first: Seat::new(0) };
    let setup = Setup { script: Some(script), ..cast(&[Bandit::Doc, Bandit::Tuco, Bandit::Belle]) };
    let rob = |seed, content: &Content| {
        let (mut record, mut choices) =
            (Record::<Colt>::start(setup.clone(), content.clone(), seed, Notes::default()).unwrap(), Vec::new());
        while let Some(ask) = record.position().ask() {
            record.position().choices(&mut choices);
            let wish = [Choice::Play(Card::Rob), Choice::Draw].into_iter().find(|choice| choices.contains(choice));
            record.play(ask.seat, wish.unwrap_or(choices[0])).unwrap();
        }
        record
    };
    let twins = (0..)
        .map(|seed| [rob(seed, Colt::content()), rob(seed, &dearer)])
        .find(|twins| twins[0].position().outcome() != twins[1].position().outcome())
        .unwrap();
    let reveal = first_difference(&twins, |_, _| true);
    [false, true].into_iter().for_each(|open_table| assert_alike(&twins, 0, open_table, reveal, enter_colt));
}

#[test]
fn a_poker_card_at_malpaso() {
    let twins = [0, 1].map(|which| {
        let (mut record, mut choices) = (random_game::<Malpaso>(&malpaso_rules::Setup, 2, |_| true), Vec::new());
        for pick in [which, 0] {
            record.position().choices(&mut choices);
            record.play(record.position().asked().unwrap(), choices[pick]).unwrap();
        }
        record
    });
    let enter = |game: &mut Harness, pad, choice| {
        let place = asking::<Malpaso>(game).choices().iter().position(|&other| other == choice).unwrap();
        (0..place).for_each(|_| game.press(pad, Control::Right));
    };
    assert_alike(&twins, 0, false, first_difference(&twins, |_, _| true), enter);
}

#[test]
fn the_pointer_that_chose_behind_the_curtain_stays_hidden_until_it_is_well_away() {
    let (mut game, _home) = fresh();
    resume(&mut game, game_where::<Colt>(&Setup::usual(3), in_an_early_tunnel), &[KEYS; 3]);
    answer(&mut game);
    let card = game.get::<Canvas>().spots().next().unwrap().1.center();
    game.click(card);
    assert!(matches!(wait(&mut game), Call::Curtain(_)));
    // The next player's hand lies in the same place, and must not light up under it.
    answer(&mut game);
    let (shown, focused) = (game.text(), game.get::<Canvas>().focused(KEYS));
    for (way, hidden) in [((0.0, 0.0), true), ((110.0, 0.0), true), ((0.0, -300.0), false)] {
        game.point(card + way.into());
        game.frames(2);
        assert_eq!(game.get::<Input>().pointer.is_hidden(), hidden);
        assert!(!hidden || (&game.text(), game.get::<Canvas>().focused(KEYS)) == (&shown, focused));
    }
}

/// How many choices were made with the curtain lifted, and how many times it was lifted for them.
fn count_curtains<G: Staged>(record: Record<G>) -> (usize, usize) {
    let (mut game, _home) = fresh();
    let (seats, mut last, mut counts) = (record.position().seats(), None, (0, 0));
    resume(&mut game, record, &vec![KEYS; seats]);
    while let Some(seat) = wait(&mut game).seat() {
        if game.call() == Call::Curtain(seat) {
            let record = game.record::<G>();
            let events = record.steps().last().map_or(&[][..], |step| &step.events);
            let shown_to_all = events.iter().any(|event| G::mark(event) >= Some(host::Mark::Show));
            assert!(last != Some(seat) || shown_to_all, "it fell between one player's own choices");
            counts.1 += 1;
        } else {
            last = game.get::<Curtain>().lifted;
            counts.0 += usize::from(last.is_some());
        }
        answer(&mut game);
    }
    counts
}

#[test]
fn the_curtain_stays_up_through_a_players_own_choices() {
    let expert = Setup { options: Options { decks: Decks::Expert, ..Options::usual(3) }, ..Setup::usual(3) };
    let [expert, gangs] =
        [expert, Setup::usual(2)].map(|setup| count_curtains(random_game::<Colt>(&setup, 1, |_| true)));
    let duel = count_curtains(random_game::<Malpaso>(&malpaso_rules::Setup, 1, |_| true));
    let (choices, curtains) = (expert.0 + gangs.0 + duel.0, expert.1 + gangs.1 + duel.1);
    assert!(0 < curtains && curtains < choices, "{expert:?} {gangs:?} {duel:?}");
}

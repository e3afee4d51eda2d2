//! Twin games that differ only in a secret must be the same to everyone else, bots included, until it comes out.

use colt_rules::{Bandit::*, Choice, Colt, Event, Face, RoundCard, Script, Setup, Stage, Turn, Wagon};
use host::{Hosted, Opening, Privacy, Refusal, Request};
use malpaso_rules::Malpaso;
use tabletop::{Bot, Game, Notes, Record, Sitter, Viewer, dice};

use crate::support::*;

/// Plays `A`'s secret and goes on, with people taking `plain` choices, for as long as `hidden` holds.
/// Returns what an onlooker and the guest in `C`, if any, were sent, and what the bots chose.
fn play_on_from<G: Hosted>(
    fork: &Record<G>,
    secret: G::Choice,
    plain: G::Choice,
    hidden: fn(&G) -> bool,
) -> (Vec<Vec<String>>, Vec<G::Choice>) {
    let home = home();
    let mut table = Table::open(Opening::resume(fork.clone()), home.path());
    table.invite(None);
    if fork.notes.players.get(C.index()).is_some_and(|player| player.sitter == HUMAN) {
        table.invite(Some(C));
    }
    table.answer(secret).unwrap();
    let mut sent = Vec::new();
    while hidden(table.host.record().position()) {
        sent = table.screens[1..].iter().map(|screen| screen.received.clone()).collect();
        if table.answerer().is_some() { table.answer(plain).unwrap() } else { table.step() }
    }
    let record = table.host.record();
    let by_bots = record.steps()[fork.steps().len()..].iter().filter(|step| step.seat == B).map(|step| step.choice);
    (sent, by_bots.collect())
}

fn concealed<G: Game>(position: &G) -> Vec<G::Choice> {
    choices(position).into_iter().filter(|&choice| position.conceals(choice)).collect()
}

fn assert_twins_alike<G: Hosted>(fork: &Record<G>, plain: G::Choice, hidden: fn(&G) -> bool) {
    let secrets = concealed(fork.position());
    let [one, other] = [secrets[0], secrets[secrets.len() - 1]].map(|secret| play_on_from(fork, secret, plain, hidden));
    assert!(secrets.len() > 1 && !one.0.is_empty() && !one.1.is_empty(), "there is nothing to compare");
    assert_eq!(one, other);
}

fn is_planning(game: &Colt) -> bool {
    game.view(Viewer::Table).turn().is_some()
}

#[test]
fn a_card_in_a_tunnel_changes_no_other_feed_and_no_bots_choice() {
    for bot in Bot::ALL {
        let fork = game_where::<Colt>(&cast(&[Doc, Tuco, Belle]), &[HUMAN, Sitter::Bot(bot), HUMAN], |game| {
            let view = game.view(Viewer::Table);
            (game.asked(), view.stage, view.turn()) == (Some(A), Stage::Planning(1), Some(Turn::Tunnel))
                && concealed(game).len() > 2
        });
        assert_twins_alike(&fork, Choice::Draw, is_planning);
    }
}

#[test]
fn ghosts_card_changes_no_other_feed_and_no_bots_choice() {
    let sitters = [HUMAN, Sitter::Bot(Bot::Gunslinger), HUMAN];
    let fork = game_where::<Colt>(&cast(&[Ghost, Tuco, Belle]), &sitters, |game| game.view(Viewer::Table).may_hide());
    assert_twins_alike(&fork, Choice::Draw, is_planning);
}

#[test]
fn a_poker_card_changes_no_other_feed_and_no_bots_choice() {
    for bot in Bot::ALL {
        let fork = game_where::<Malpaso>(&malpaso_rules::Setup, &[HUMAN, Sitter::Bot(bot)], |_| true);
        assert_twins_alike(&fork, malpaso_rules::Choice::EndTurn, |duel| duel.table().poker.showdowns.is_empty());
    }
}

/// The same game to the asked seat, with every other hand, deck, purse and coming card dealt afresh.
fn with_other_secrets<G: Game>(record: &Record<G>) -> Record<G> {
    let view = record.position().view(Viewer::Seat(record.position().asked().unwrap()));
    let other = G::imagine(&view, record.content(), &mut dice(record.steps().len() as u64, 0));
    assert!(other.view(Viewer::Everyone) != record.position().view(Viewer::Everyone));
    let mut fields = serde_json::to_value(record).unwrap();
    fields["position"] = serde_json::to_value(other).unwrap();
    serde_json::from_value(fields).unwrap()
}

/// At some of `B`'s questions, what each bot would choose and what the hint would say.
fn assert_unseen_cards_do_not_matter<G: Hosted>(seats: usize) {
    let home = home();
    // Random play would soon leave nothing in doubt, and then a look at the cards would not help.
    let whole = Table::open(deal::<G>(&vec![OUTLAW; seats], 1), home.path()).finish();
    let open = |record: &Record<G>, sitter| {
        let mut record = record.clone();
        record.notes.players[B.index()].sitter = sitter;
        Table::open(Opening::resume(record), home.path())
    };
    let choice = |record: &Record<G>, bot| {
        let mut table = open(record, Sitter::Bot(bot));
        table.step();
        table.host.record().steps().last().unwrap().choice
    };
    let hint = |record: &Record<G>| {
        let mut table = open(record, HUMAN);
        table.send(OWNER, Request::Hint { question: table.question().number }).unwrap();
        table.own().received.clone()
    };
    let is_open =
        |step: &usize| whole.steps()[*step].seat == B && choices(whole.rewound(*step).unwrap().position()).len() > 2;
    let own_steps: Vec<_> = (0..whole.steps().len()).filter(is_open).collect();
    for share in 1..=3 {
        let record = whole.rewound(own_steps[own_steps.len() * share / 4]).unwrap();
        let twin = with_other_secrets(&record);
        assert_eq!(Bot::ALL.map(|bot| choice(&record, bot)), Bot::ALL.map(|bot| choice(&twin, bot)));
        assert_eq!(hint(&record), hint(&twin));
    }
}

#[test]
fn no_bot_or_hint_depends_on_a_card_of_the_robbery_that_its_seat_cannot_see() {
    assert_unseen_cards_do_not_matter::<Colt>(3);
}

#[test]
fn no_bot_or_hint_depends_on_a_card_of_the_duel_that_its_seat_cannot_see() {
    assert_unseen_cards_do_not_matter::<Malpaso>(2);
}

#[test]
fn no_feed_holds_the_seed() {
    let (home, seed) = (home(), 0xfeed_5eed_c0ff_ee11_u64);
    let mut table = Table::open(deal::<Colt>(&[HUMAN, OUTLAW, OUTLAW], seed), home.path());
    let record = serde_json::to_string(&table.finish()).unwrap();
    let sent = table.own().received.concat();
    for secret in [&seed.to_string(), "\"dice\""] {
        assert!(record.contains(secret) && !sent.contains(secret), "{secret}");
    }
}

/// Ghost is the first to play, in a round of these turns.
fn ghost_opens(turns: &str, home: &std::path::Path) -> Table<Colt> {
    let round = RoundCard { turns: turns.to_owned().try_into().unwrap(), ..Colt::content().rounds(2)[0] };
    let script = Script { wagons: Wagon::ALL[..2].to_vec(), rounds: vec![round], first: A };
    let mut setup = Setup { script: Some(script), ..cast(&[Ghost, Tuco]) };
    setup.options.decks = colt_rules::Decks::Standard;
    Table::open(Opening::deal(setup, Some(1), Notes::of([HUMAN; 2])).unwrap(), home)
}

#[test]
fn a_round_that_opens_with_a_tunnel_hides_ghosts_card_without_his_power() {
    let home = home();
    let may_hide =
        |table: &Table<Colt>| table.question().choices.iter().any(|choice| matches!(choice, Choice::Hide(_)));
    let usual = ghost_opens("SS", home.path());
    assert_eq!((may_hide(&usual), usual.question().privacy), (true, Privacy::Secret));

    let mut table = ghost_opens("TS", home.path());
    let onlooker = table.invite(None);
    assert_eq!((may_hide(&table), table.question().privacy), (false, Privacy::Secret));
    assert!(!table.screens[onlooker].views[&Viewer::Table].may_hide());
    let Choice::Play(card) = concealed(table.host.record().position())[0] else { panic!("only cards are hidden") };
    assert_eq!(table.answer(Choice::Hide(card)), Err(Refusal::Illegal));
    table.answer(Choice::Play(card)).unwrap();
    let unseen = serde_json::to_string(&Event::Played { seat: A, card: None, face: Face::Tunnel }).unwrap();
    assert!(table.screens[onlooker].received.concat().contains(&unseen));

    table.answer(Choice::Draw).unwrap();
    assert_eq!((table.question().seat, may_hide(&table)), (A, false), "the power is not kept for the next turn");
}

#[test]
fn only_the_first_of_ghosts_two_opening_plays_is_a_secret() {
    let home = home();
    let mut table = ghost_opens("D", home.path());
    let first = table.question().privacy;
    table.answer(Choice::Draw).unwrap();
    assert_eq!((first, table.question().seat, table.question().privacy), (Privacy::Secret, A, Privacy::Hand));
}

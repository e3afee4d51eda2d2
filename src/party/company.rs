//! A party's part in one game: each visitor has a client of the host, and nothing but what that client is told.

use std::time::Instant;

use bevy::prelude::Resource;
use host::{Client, Host, News, Question, Request, Seating};
use tabletop::{MAX_SEATS, Seat, Sitter, Viewer};
use wording::names;

use super::{
    clock::Clock,
    doors::Party,
    friends::{FarFeed, Status},
    guest_list::{Away, GuestList, Visitor},
    hall::{Errand, Replay, Stage},
    phones::{Handheld, HeldHand},
};
use crate::ui::Character;

/// Where the host's own screen has got to.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// How many events it has shown. Phones tell of no more.
    pub shown: usize,
    pub is_caught_up: bool,
    pub is_paused: bool,
    /// Since the last moment.
    pub seconds: f32,
}

#[derive(Resource)]
pub struct Company<G: Handheld> {
    /// The table's view, from when there is first anybody to tell.
    watcher: Option<Client<G>>,
    characters: Vec<Character>,
    seating: Seating,
    question: Option<Question<G::Choice>>,
    hands: Vec<HeldHand<G>>,
    feeds: Vec<FarFeed<G>>,
    /// As the host was last told.
    list: GuestList,
    /// By seat: a bot has it only until its player is back.
    borrowed: [bool; MAX_SEATS],
    clock: Clock,
}

impl<G: Handheld> Company<G> {
    /// A game that is being continued keeps its number, so that its visitors carry on where they were.
    pub fn new(party: &mut Party, is_continued: bool) -> Company<G> {
        party.hall.list.game = party.hall.list.game.wrapping_add(u32::from(!is_continued));
        party.hall.set_stage(Stage::Empty);
        party.phones.iter_mut().for_each(|door| door.forget_hands());
        let (characters, seating, list, borrowed, clock) = Default::default();
        let (hands, feeds) = (Vec::new(), Vec::new());
        Company { watcher: None, characters, seating, question: None, hands, feeds, list, borrowed, clock }
    }

    /// Returns whether a phone has made a choice, so that the screen can wait the instant that it takes to hear of it.
    pub fn take_errands(&mut self, party: &mut Party, owner: &Client<G>) -> bool {
        let mut chosen = false;
        for (visitor, errand) in std::mem::take(&mut party.hall.errands) {
            let hand = self.hands.iter_mut().find(|hand| hand.visitor == visitor);
            match (errand, hand, self.feeds.iter_mut().find(|feed| feed.visitor == visitor)) {
                (Errand::Press { ask, key }, Some(hand), _) => chosen |= hand.press(&ask, &key),
                (Errand::Request(request), _, Some(feed)) => feed.pass_on(request),
                (Errand::SeatBack, ..) => {
                    party.hall.list.seats_of(visitor).into_iter().for_each(|seat| seat_person(owner, seat))
                }
                _ => {}
            }
        }
        chosen
    }

    pub fn attend(&mut self, party: &mut Party, host: &Host<G>, owner: &Client<G>, moment: Moment) {
        if self.watcher.is_none() && party.hall.list.is_unused() {
            return;
        }
        self.watch(party, host);
        self.seat_visitors(party, host);
        let absent = |seat: &Seat| party.visitor(*seat).is_some_and(|visitor| !party.is_present(visitor));
        let absent: Vec<_> = self.seats().filter(absent).collect();
        for seat in self.seats().filter(|seat| !absent.contains(seat)) {
            if std::mem::take(&mut self.borrowed[seat.index()]) && party.visitor(seat).is_some() {
                seat_person(owner, seat);
            }
        }
        party.status = Status { clock: self.run_clock(party, owner, moment), absent };
        let (game, clock) = (party.hall.list.game, party.status.clock);
        // A menu on the big screen stops the room, but must not stop players who are somewhere else.
        let shown = if moment.is_paused && party.has_distant_players() { usize::MAX } else { moment.shown };
        for hand in &mut self.hands {
            hand.follow(shown);
            party.phones.iter_mut().for_each(|door| hand.show(door, game, moment.is_paused, clock));
        }
        self.feeds.iter_mut().for_each(|feed| feed.forward(party.friends.as_mut(), game));
    }

    /// A phone's page is being laid out.
    pub fn is_working(&self) -> bool {
        self.hands.iter().any(HeldHand::is_working)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<G> {
        Seat::all(self.characters.len())
    }

    fn watch(&mut self, party: &mut Party, host: &Host<G>) {
        for news in self.watcher.get_or_insert_with(|| host.invite_to(&[])).news() {
            match news {
                News::Began { viewer: Viewer::Table, view, .. } => {
                    let seats = Seat::all(G::seats_in(&view));
                    self.characters = seats.map(|seat| Character::of(G::characters(&view, seat))).collect();
                }
                News::Seated(seating) => self.reseat(party, seating),
                News::Asked(question) => self.question = Some(question),
                News::Ended(_) => {
                    self.question = None;
                    let (number, seated) = (party.hall.list.game, party.hall.list.seats.into_iter().flatten());
                    let owed_to = seated.filter(|visitor| visitor.away == Away::Computer).collect();
                    let text = party.friends.as_ref().and_then(|_| host.to_send());
                    party.hall.replay =
                        text.map(|text| Replay { number, game: G::NAME, text, ended: Instant::now(), owed_to });
                    party.hall.set_stage(Stage::Over);
                }
                _ => {}
            }
        }
    }

    fn reseat(&mut self, party: &mut Party, seating: Seating) {
        let is_bots = |seating: &Seating, seat: Seat| {
            seating.players.get(seat.index()).is_some_and(|player| player.sitter != Sitter::Human)
        };
        // One who is there as a bot is given their seat may well have asked for that.
        for seat in self.seats().filter(|&seat| is_bots(&seating, seat) && !is_bots(&self.seating, seat)) {
            self.borrowed[seat.index()] = party.visitor(seat).is_some_and(|visitor| !party.is_present(visitor));
        }
        let players = seating.players.iter().zip(&self.characters);
        let places = players.map(|(player, character)| (names::player(player, &character.ids), character.clone()));
        if party.hall.stage != Stage::Over {
            party.hall.set_stage(Stage::Table(places.collect()));
        }
        self.seating = seating;
    }

    /// Brings the host's clients into line with the guest list.
    fn seat_visitors(&mut self, party: &mut Party, host: &Host<G>) {
        party.hall.list.seats[self.characters.len()..].fill(None);
        let list = &party.hall.list;
        let watchers = party.friends.iter().flat_map(|door| door.visitors());
        let visitors: Vec<Visitor> = list.seats.iter().flatten().copied().chain(watchers).collect();
        self.hands.retain(|hand| list.seats_of(hand.visitor).first() == Some(&hand.seat));
        self.feeds.retain(|feed| {
            visitors.contains(&feed.visitor) && feed.serves(&list.seats_of(feed.visitor), party.line_of(feed.visitor))
        });
        for visitor in visitors {
            let seats = list.seats_of(visitor);
            match visitor.away {
                Away::Phone if self.hands.iter().all(|hand| hand.visitor != visitor) => {
                    self.hands.push(HeldHand::new(visitor, seats[0], host.invite_to(&seats[..1])));
                    // The big screen may have let it take a bot's seat.
                    self.borrowed[seats[0].index()] = true;
                }
                Away::Computer if self.feeds.iter().all(|feed| feed.visitor != visitor) => {
                    self.feeds.push(FarFeed::new(visitor, party.line_of(visitor), host.invite_to(&seats), seats));
                }
                _ => {}
            }
        }
        if self.list != *list {
            for seat in self.seats().filter(|seat| list.seats[seat.index()].is_none()) {
                self.list.seats[seat.index()].inspect(|_| host.recall(seat));
            }
            self.list = list.clone();
            host.keep_guest_list(list.to_text());
        }
    }

    /// When a person's time is up, a bot makes that one choice.
    fn run_clock(&mut self, party: &Party, owner: &Client<G>, moment: Moment) -> Option<(Seat, u16)> {
        let (allowed, question) = party.hall.list.clock.zip(self.question.as_ref())?;
        self.seating.players.get(question.seat.index()).filter(|player| player.sitter == Sitter::Human)?;
        let is_shown = match party.visitor(question.seat) {
            Some(visitor) if !party.is_present(visitor) => true,
            Some(visitor) if visitor.away == Away::Computer => {
                self.feeds.iter().any(|feed| feed.visitor == visitor && feed.shows(question.number))
            }
            _ => moment.is_caught_up,
        };
        let left = self.clock.run(question.step, is_shown, allowed, moment.seconds)?;
        if left == 0 {
            owner.send(Request::StandIn { question: question.number });
        }
        Some((question.seat, left))
    }
}

fn seat_person<G: Handheld>(owner: &Client<G>, seat: Seat) {
    owner.send(Request::Reseat { seat, sitter: Sitter::Human });
}

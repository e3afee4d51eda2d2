//! What the host does with each request. A refusal changes nothing.

use std::{
    collections::HashSet,
    sync::{Arc, mpsc},
};

use missions::{Coaching, Mission};
use tabletop::{Bot, Dice, Game, Record, Seat, Sitter, Viewer, Witnessed};

use crate::{
    audience::Audience,
    guide::{self, Guide},
    hosted::Hosted,
    mail::{ClientId, Mail, Postbox},
    news::{News, Question, Seating},
    opening::Purpose,
    request::{Refusal, Request},
};

/// Each has a thread, which goes on thinking after its question has closed.
const MOST_HINTS_DUE: usize = 8;

/// All that a bot or a hint gets.
type Knowledge<G> = (Witnessed<G>, <G as Game>::Content, Dice);

/// The question that is open.
struct Open<C> {
    seat: Seat,
    coaching: Coaching<C>,
    /// A bot thinks while the screen plays, but its choice waits here for the screen to be `ready`.
    decided: Option<C>,
    ready: bool,
    /// A person has run out of time, and no screen is waited for.
    overdue: bool,
    hinting: bool,
}

pub(crate) struct Referee<G: Hosted> {
    pub record: Record<G>,
    pub audience: Audience<G>,
    /// The record differs from what is on disk.
    pub changed: bool,
    purpose: Purpose,
    guide: Option<Guide<G>>,
    mission: Option<Arc<Mission<G>>>,
    /// In earlier sittings.
    pages_read: HashSet<String>,
    postbox: Postbox<G::Choice>,
    number: u64,
    hints_due: usize,
    open: Option<Open<G::Choice>>,
}

impl<G: Hosted> Referee<G> {
    pub fn new(
        record: Record<G>,
        purpose: Purpose,
        guide: Option<Guide<G>>,
        mission: Option<Arc<Mission<G>>>,
        postbox: Postbox<G::Choice>,
    ) -> Self {
        let pages_read = guide.map(|guide| guide::pages_so_far(guide, &record)).unwrap_or_default();
        Referee {
            record,
            audience: Audience::new(),
            changed: false,
            purpose,
            guide,
            mission,
            pages_read,
            postbox,
            number: 0,
            hints_due: 0,
            open: None,
        }
    }

    /// A guest may take a seat that a person plays, or watch.
    pub fn admit(&mut self, seat: Option<Seat>) -> Result<(ClientId, mpsc::Receiver<Vec<News<G>>>), Refusal> {
        if seat.is_some_and(|seat| self.sitter(seat) != Some(Sitter::Human)) {
            return Err(Refusal::Foreign);
        }
        Ok(self.receive(seat.as_slice()))
    }

    /// A seat that a bot has is held for the guest, and tells them nothing until a person has played it.
    pub fn receive(&mut self, seats: &[Seat]) -> (ClientId, mpsc::Receiver<Vec<News<G>>>) {
        let (client, feed) = self.audience.admit(seats);
        self.begin_feeds();
        self.announce_seats();
        match &self.open {
            Some(open) if !seats.contains(&open.seat) => self.put_question(client),
            None if self.number > 0 => self.announce_end(client),
            _ => self.ask(),
        }
        (client, feed)
    }

    /// Gives a guest's seat back to the host's own screen.
    pub fn recall(&mut self, seat: Seat) {
        if self.audience.holder(seat) != ClientId::OWNER {
            self.audience.vacate(seat);
            self.begin_feeds();
            self.ask();
        }
    }

    pub fn read(&mut self, mail: Mail<G::Choice>) {
        match mail {
            Mail::Request(client, request) => {
                if let Err(refusal) = self.grant(client, request) {
                    self.audience.tell(client, News::Refused(refusal));
                }
            }
            Mail::Decided { question, choice } => drop(self.open(question).map(|open| open.decided = Some(choice))),
            Mail::Advised { question, counsel } => {
                self.hints_due -= 1;
                if let Ok(open) = self.open(question) {
                    open.hinting = false;
                    let seat = open.seat;
                    self.audience.tell(self.audience.holder(seat), News::Advised { question, counsel });
                }
            }
            Mail::Visit | Mail::Knock | Mail::Leave | Mail::Abandon | Mail::GuestList(_) => {}
        }
        if let Some(Open { seat, decided: Some(choice), ready, overdue, .. }) = self.open
            && (ready || overdue)
        {
            self.play(seat, choice).unwrap_or_else(|_| panic!("a bot chose {choice:?}, which is not legal"));
        }
    }

    fn grant(&mut self, client: ClientId, request: Request<G::Choice>) -> Result<(), Refusal> {
        match request {
            Request::Answer { question, choice } => {
                let open = self.open_for(client, question)?;
                let (seat, only) = (open.seat, open.coaching.only);
                if only.is_some_and(|only| only != choice) { Err(Refusal::Coached) } else { self.play(seat, choice) }
            }
            Request::Hint { question } => self.hint(client, question),
            _ if client != ClientId::OWNER => Err(Refusal::Foreign),
            // The screen may well be a question behind, which is no fault of its own.
            Request::Ready { question, ready } => {
                self.open(question).into_iter().for_each(|open| open.ready = ready);
                Ok(())
            }
            Request::StandIn { question } => {
                let open = self.open(question)?;
                if !std::mem::replace(&mut open.overdue, true) {
                    let (seat, scripted) = (open.seat, open.coaching.only);
                    self.set_thinking(Bot::Outlaw, seat, scripted, self.knowledge(seat));
                }
                Ok(())
            }
            Request::TakeBack => self.take_back(),
            Request::Reseat { seat, sitter } => self.reseat(seat, sitter),
        }
    }

    fn open(&mut self, question: u64) -> Result<&mut Open<G::Choice>, Refusal> {
        self.open.as_mut().filter(|_| question == self.number).ok_or(Refusal::Stale)
    }

    fn open_for(&mut self, client: ClientId, question: u64) -> Result<&mut Open<G::Choice>, Refusal> {
        let seat = self.open(question)?.seat;
        if self.answers_for(client, seat) { self.open(question) } else { Err(Refusal::Foreign) }
    }

    fn sitter(&self, seat: Seat) -> Option<Sitter> {
        self.record.notes.players.get(seat.index()).map(|player| player.sitter)
    }

    fn answers_for(&self, client: ClientId, seat: Seat) -> bool {
        self.sitter(seat) == Some(Sitter::Human) && self.audience.holder(seat) == client
    }

    fn play(&mut self, seat: Seat, choice: G::Choice) -> Result<(), Refusal> {
        self.record.play(seat, choice).map_err(|_| Refusal::Illegal)?;
        self.mark_move();
        self.audience.relate(self.record.steps().last().map_or(&[], |step| &step.events));
        self.ask();
        Ok(())
    }

    fn mark_move(&mut self) {
        (self.record.bookmark.last_move, self.changed) = (Some(jiff::Timestamp::now().as_millisecond()), true);
    }

    fn hint(&mut self, client: ClientId, question: u64) -> Result<(), Refusal> {
        let is_busy = self.hints_due >= MOST_HINTS_DUE;
        let open = self.open_for(client, question)?;
        let seat = open.seat;
        if is_busy {
            return Err(Refusal::Unavailable);
        }
        if !std::mem::replace(&mut open.hinting, true) {
            self.hints_due += 1;
            let ((seen, content, mut dice), mission) = (self.knowledge(seat), self.mission.clone());
            let mut counsel = move || match &mission {
                Some(mission) => mission.counsel(&seen, &mut dice),
                None => bots::counsel(&seen, &content, None, &mut dice),
            };
            self.postbox.send_later(move || Mail::Advised { question, counsel: counsel() });
            self.changed |= !std::mem::replace(&mut self.record.notes.assisted, true);
        }
        Ok(())
    }

    fn knowledge(&self, seat: Seat) -> Knowledge<G> {
        (Witnessed::of(&self.record, Viewer::Seat(seat)), self.record.content().clone(), self.record.bot_dice())
    }

    /// The choice that a take-back would undo. With several people, it would undo what the others have learned.
    fn last_own_step(&self) -> Option<usize> {
        let [seat] = self.record.notes.people[..] else { return None };
        let may = self.purpose == Purpose::Game && self.open.is_some() && self.record.positions().is_some();
        self.record.steps().iter().rposition(|step| step.seat == seat).filter(|_| may)
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        self.record = self.last_own_step().and_then(|step| self.record.rewound(step)).ok_or(Refusal::Unavailable)?;
        self.record.notes.assisted = true;
        self.mark_move();
        self.audience.rewind();
        self.begin_feeds();
        self.ask();
        Ok(())
    }

    fn reseat(&mut self, seat: Seat, sitter: Sitter) -> Result<(), Refusal> {
        let may = self.open.is_some() && self.mission.is_none();
        if self.sitter(seat).filter(|_| may).ok_or(Refusal::Unavailable)? == sitter {
            return Ok(());
        }
        let notes = &mut self.record.notes;
        // A bot that stood in, or was swapped for another, has had a hand in the result.
        (notes.players[seat.index()].sitter, notes.assisted, self.changed) = (sitter, true, true);
        if let (Sitter::Human, Err(place)) = (sitter, notes.people.binary_search(&seat)) {
            notes.people.insert(place, seat);
        }
        self.begin_feeds();
        self.announce_seats();
        // Whatever was being thought or pressed was for the table as it sat before.
        self.ask();
        Ok(())
    }

    /// Gives each client every feed that it has a right to and lacks.
    fn begin_feeds(&mut self) {
        let (record, audience) = (&self.record, &mut self.audience);
        audience.clients().for_each(|client| audience.begin(client, Viewer::Table, record));
        if self.purpose != Purpose::Replay {
            let people = record.notes.people.iter();
            people.for_each(|&seat| audience.begin(audience.holder(seat), Viewer::Seat(seat), record));
        } else if record.position().outcome().is_some() {
            // A game that can still be continued keeps its secrets.
            Viewer::all(record.position().seats()).for_each(|viewer| audience.begin(ClientId::OWNER, viewer, record));
        }
    }

    fn announce_seats(&mut self) {
        let notes = &self.record.notes;
        self.audience.tell_all(&News::Seated(Seating {
            players: notes.players.clone(),
            tempers: Seat::all(notes.players.len()).map(|seat| self.record.temper(seat)).collect(),
            people: notes.people.clone(),
            open_table: notes.open_table,
            memory_rules: notes.memory_rules,
        }));
    }

    fn announce_end(&mut self, client: ClientId) {
        if let Some(outcome) = self.record.position().outcome() {
            self.audience.tell(client, News::Ended(outcome));
        }
    }

    /// Opens the position's question under a new number.
    fn ask(&mut self) {
        self.number += 1;
        let Some(seat) = self.record.position().asked().filter(|_| self.purpose != Purpose::Replay) else {
            self.open = None;
            return self.audience.clients().for_each(|client| self.announce_end(client));
        };
        let knowledge = self.knowledge(seat);
        let scripted = self.mission.as_ref().map(|mission| mission.coaching(&self.record));
        let mut coaching = scripted.or(self.guide.map(|guide| guide(&knowledge.0.view))).unwrap_or_default();
        coaching.pages.retain(|page| !self.pages_read.contains(page));
        if let Some(Sitter::Bot(bot)) = self.sitter(seat) {
            self.set_thinking(bot, seat, coaching.only, knowledge);
        }
        self.open = Some(Open { seat, coaching, decided: None, ready: false, overdue: false, hinting: false });
        self.audience.clients().for_each(|client| self.put_question(client));
    }

    fn set_thinking(&self, bot: Bot, seat: Seat, scripted: Option<G::Choice>, (seen, content, mut dice): Knowledge<G>) {
        let (question, temper) = (self.number, self.record.temper(seat));
        let mut think =
            move || scripted.unwrap_or_else(|| bots::choose_in_character(bot, temper, &seen, &content, &mut dice));
        self.postbox.send_later(move || Mail::Decided { question, choice: think() });
    }

    fn put_question(&mut self, client: ClientId) {
        let Some(open) = &self.open else { return };
        let position = self.record.position();
        let mut question = Question {
            number: self.number,
            step: self.record.steps().len(),
            seat: open.seat,
            privacy: G::privacy(&position.view(Viewer::Table)),
            choices: Vec::new(),
            coaching: Coaching::default(),
            can_take_back: client == ClientId::OWNER && self.last_own_step().is_some(),
        };
        if self.answers_for(client, open.seat) {
            position.choices(&mut question.choices);
            question.coaching = open.coaching.clone();
        }
        self.audience.tell(client, News::Asked(question));
    }
}

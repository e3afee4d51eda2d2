//! A mission that has been checked, and can be dealt.

use colt_rules::Bandit;
use jiff::civil::Date;
use tabletop::{Flaw, Format, Mistake, Notes, Record, Seat, Sink, Sitter, Viewer};
use wording::{Phrase, t};

use crate::{
    Coaching, Layout, Level, MissionGame, Puzzle, Speaker, Status, date_name,
    file::{File, Rival, usual_bot},
};

/// Where a mission comes from, which says what succeeding at it counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    Tutorial,
    /// A bandit's chapter, and the number in it from 1.
    Campaign(Bandit, usize),
    /// One of Malpaso's lessons and challenges, numbered from 1.
    Duel(usize),
    Daily(Date),
    Practice(Level),
    /// A player's own.
    File,
}

#[derive(Clone, Debug)]
pub struct Mission<G: MissionGame> {
    pub(crate) origin: Origin,
    pub(crate) file: File<G>,
    pub(crate) layout: Layout<G>,
    pub(crate) you: Seat,
    pub(crate) puzzle: Option<Puzzle>,
}

/// How one condition stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub wording: Phrase,
    pub status: Status,
    pub count: Option<Phrase>,
}

/// How the goal's conditions stand, and the harder stars.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standings {
    pub goal: Vec<Standing>,
    pub stars: Vec<Standing>,
    over: bool,
}

/// The goal's star, and the two harder ones.
pub type Stars = [bool; 3];

impl Standings {
    pub fn is_lost(&self) -> bool {
        self.goal.iter().any(|standing| standing.status == Status::Lost)
    }

    /// `None` while the attempt can still go either way. A harder star counts only with the goal.
    pub fn verdict(&self) -> Option<Stars> {
        let won = !self.is_lost();
        let star = |index: usize| won && self.stars.get(index).is_some_and(|star| star.status == Status::Met);
        (self.over || !won).then(|| [won, star(0), star(1)])
    }
}

impl<G: MissionGame> Mission<G> {
    pub(crate) fn new(file: File<G>, origin: Origin) -> Result<Mission<G>, Mistake> {
        let (layout, you) = file.check()?;
        Ok(Mission { origin, file, layout, you, puzzle: None })
    }

    pub(crate) fn read(text: &str, origin: Origin) -> Result<Mission<G>, Flaw> {
        Mission::new(Format::MISSION.read(text)?, origin).map_err(|mistake| mistake.in_text(text))
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn you(&self) -> Seat {
        self.you
    }

    pub fn who(&self) -> G::Who {
        self.file.you
    }

    pub fn content(&self) -> &G::Content {
        &self.layout.content
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    pub fn is_translated(&self) -> bool {
        self.file.translated
    }

    /// Whether a coach leads the player through some of it.
    pub fn is_lesson(&self) -> bool {
        !self.file.coach.is_empty() || !self.file.asides.is_empty()
    }

    pub fn harder_stars(&self) -> usize {
        self.file.stars.len()
    }

    /// One of the mission's own texts.
    pub fn say(&self, text: &str) -> Phrase {
        if self.file.translated { t!(text.to_owned()) } else { Phrase::Plain(text.to_owned()) }
    }

    pub fn title(&self) -> Phrase {
        match self.origin {
            Origin::Daily(date) => t!("puzzle-of", date = date_name(date)),
            Origin::Practice(level) => t!("puzzle-practice-at", level = level.number()),
            _ => self.say(&self.file.title),
        }
    }

    /// What each star asks for.
    pub fn wishes(&self) -> Vec<Phrase> {
        let wording = |condition| G::wording(condition, &self.layout);
        let goal = Phrase::list(self.file.goal.iter().map(wording), "\n");
        [goal].into_iter().chain(self.file.stars.iter().map(wording)).collect()
    }

    /// The idea that one of the game's own missions turns on, for a player who has failed at it.
    pub fn tip(&self) -> Option<Phrase> {
        self.origin.name().filter(|_| !self.is_lesson()).map(|name| t!(format!("{name}-tip")))
    }

    pub fn story(&self) -> Vec<(Speaker, Phrase)> {
        self.file.story.iter().map(|(speaker, text)| (*speaker, self.say(text))).collect()
    }

    pub(crate) fn rival(&self, seat: Seat) -> Option<&Rival<G>> {
        self.file.rivals.iter().find(|rival| rival.who == self.layout.cast[seat.index()])
    }

    pub(crate) fn sitter(&self, seat: Seat) -> Sitter {
        if seat == self.you { Sitter::Human } else { Sitter::Bot(self.rival(seat).map_or(usual_bot(), |it| it.bot)) }
    }

    /// A new attempt. The seed counts only if the mission has none of its own.
    pub fn deal(&self, seed: u64) -> Record<G> {
        let (seats, Layout { setup, content, .. }) = (Seat::all(self.layout.cast.len()), self.layout.clone());
        let notes = Notes::of(seats.clone().map(|seat| self.sitter(seat)));
        let record = Record::start(setup, content, self.file.seed.unwrap_or(seed), notes);
        let mut record = record.expect("the start was checked as it was read");
        record.set_tempers(seats.map(|seat| self.rival(seat).map(|rival| rival.temper).unwrap_or_default()));
        record
    }

    /// The tally of these events, from the start of an attempt.
    pub fn tally<'a>(&self, events: impl IntoIterator<Item = &'a G::Event>) -> G::Tally {
        let mut tally = G::tally(&self.layout, self.you);
        events.into_iter().for_each(|event| tally.emit(event.clone()));
        tally
    }

    /// `view` is the player's.
    pub fn standings(&self, view: &G::View, tally: &G::Tally) -> Standings {
        let over = G::is_over(view);
        let standing = |condition: &G::Condition| {
            let gauge = G::gauge(condition, view, self.content(), tally);
            Standing { wording: G::wording(condition, &self.layout), status: gauge.status(over), count: gauge.count() }
        };
        let all = |conditions: &[G::Condition]| conditions.iter().map(standing).collect();
        Standings { goal: all(&self.file.goal), stars: all(&self.file.stars), over }
    }

    pub fn standings_in(&self, record: &Record<G>) -> Standings {
        self.standings(&record.position().view(Viewer::Seat(self.you)), &self.tally(record.events()))
    }

    /// What the mission has to say about the question that is open: a lesson, a rival's plan, or a puzzle's aim.
    pub fn coaching(&self, record: &Record<G>) -> Coaching<G::Choice> {
        let Some(seat) = record.position().asked() else { return Coaching::default() };
        let (view, tally) = (record.position().view(Viewer::Seat(seat)), self.tally(record.events()));
        let mut choices = Vec::new();
        record.position().choices(&mut choices);
        let find = |play: &G::Play| choices.iter().copied().find(|&choice| G::is_play(play, choice, self.content()));
        let aim = self.puzzle.as_ref().and_then(|puzzle| G::aim(puzzle, &view, &tally));
        if seat != self.you {
            let due = self.rival(seat).zip(G::play_due(&view, &tally));
            let planned = due.and_then(|(rival, (round, index))| rival.plans.get(round)?.get(index)).and_then(find);
            return Coaching { only: planned.or(aim), ..Coaching::default() };
        }
        let answered = record.steps().iter().filter(|step| step.seat == seat).count();
        let Some(lesson) = self.file.coach.get(answered) else { return Coaching { only: aim, ..Coaching::default() } };
        Coaching { pages: lesson.pages.clone(), task: lesson.task.clone(), only: lesson.only.as_ref().and_then(find) }
    }

    /// The pages whose moment has come, when `view` has followed everything before `next`.
    pub fn asides<'a>(&'a self, view: &'a G::View, next: &'a G::Event) -> impl Iterator<Item = &'a str> {
        let due = self.file.asides.iter().filter(|aside| G::has_come(aside.after, view, next));
        due.map(|aside| aside.page.as_str())
    }

    /// Every page and task of its coach.
    pub fn lessons(&self) -> impl Iterator<Item = &str> {
        let coached = self.file.coach.iter().flat_map(|lesson| lesson.pages.iter().chain(&lesson.task));
        coached.chain(self.file.asides.iter().map(|aside| &aside.page)).map(String::as_str)
    }
}

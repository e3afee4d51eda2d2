//! A game's whole history: a save while it is under way, and a replay afterwards.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    Bookmark, Dice, FileError, Flaw, Format, Game, GameName, Seat, Silence, Sitter, Temper, Viewer, dice, file,
    identify::identify, parse_ron,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub sitter: Sitter,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

impl From<Sitter> for Player {
    fn from(sitter: Sitter) -> Player {
        Player { sitter, name: String::new() }
    }
}

/// What the rules do not care about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub players: Vec<Player>,
    /// The seats that a person has played at some time, whoever has them now.
    pub people: Vec<Seat>,
    /// Seconds since 1970.
    pub started: i64,
    /// A hint or a take-back was used, or a seat changed hands between a person and a bot.
    pub assisted: bool,
    pub open_table: bool,
    pub memory_rules: bool,
}

impl Notes {
    pub fn of(sitters: impl IntoIterator<Item = Sitter>) -> Notes {
        Notes { players: sitters.into_iter().map(Player::from).collect(), ..Notes::default() }
    }
}

/// A choice and all that followed from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Step<G: Game> {
    pub seat: Seat,
    pub choice: G::Choice,
    pub events: Vec<G::Event>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError<G: Game> {
    #[error("seat {} is not being asked", .0.index())]
    OutOfTurn(Seat),
    #[error(transparent)]
    Refused(G::Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    format: u32,
    game: GameName,
    rules: u32,
    #[serde(default, skip_serializing_if = "Bookmark::is_blank")]
    pub bookmark: Bookmark,
    pub notes: Notes,
    /// By seat, for whichever bot has it. Seats beyond the last are [`Temper::Cool`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tempers: Vec<Temper>,
    seed: u64,
    setup: G::Setup,
    content: G::Content,
    /// The table as dealt, kept so that the events can be watched after the rules have changed.
    opening: G,
    prologue: Vec<G::Event>,
    steps: Vec<Step<G>>,
    position: G,
}

impl<G: Game> Record<G> {
    pub fn start(setup: G::Setup, content: G::Content, seed: u64, notes: Notes) -> Result<Self, G::SetupError> {
        let opening = G::deal(&setup, &content, seed)?;
        let (mut position, mut prologue) = (opening.clone(), Vec::new());
        position.begin(&mut prologue);
        // Older releases can read any other record.
        let format = if G::has_start(&content) { Format::RECORD.version() } else { 1 };
        let (game, rules) = (G::NAME, G::RULES_VERSION);
        let (bookmark, tempers, steps) = (Bookmark::default(), Vec::new(), Vec::new());
        Ok(Record {
            format,
            game,
            rules,
            bookmark,
            notes,
            tempers,
            seed,
            setup,
            content,
            opening,
            prologue,
            steps,
            position,
        })
    }

    pub fn play(&mut self, seat: Seat, choice: G::Choice) -> Result<(), PlayError<G>> {
        if self.position.asked() != Some(seat) {
            return Err(PlayError::OutOfTurn(seat));
        }
        let mut events = Vec::new();
        self.position.choose(choice, &mut events).map_err(PlayError::Refused)?;
        self.steps.push(Step { seat, choice, events });
        Ok(())
    }

    pub fn temper(&self, seat: Seat) -> Temper {
        self.tempers.get(seat.index()).copied().unwrap_or_default()
    }

    /// By seat.
    pub fn set_tempers(&mut self, tempers: impl IntoIterator<Item = Temper>) {
        self.tempers = tempers.into_iter().take(self.position.seats()).collect();
        while self.tempers.pop_if(|temper| *temper == Temper::Cool).is_some() {}
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn content(&self) -> &G::Content {
        &self.content
    }

    pub fn opening(&self) -> &G {
        &self.opening
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    pub fn prologue(&self) -> &[G::Event] {
        &self.prologue
    }

    pub fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    /// Everything that happened, secrets included.
    pub fn events(&self) -> impl Iterator<Item = &G::Event> {
        self.prologue.iter().chain(self.steps.iter().flat_map(|step| &step.events))
    }

    /// The dice for a bot's next choice, so that a seed repeats a game even across a save.
    pub fn bot_dice(&self) -> Dice {
        dice(self.seed, self.steps.len() as u64 + 1)
    }

    /// The position before each step. `None` for a game begun under older rules, which cannot be played again.
    pub fn positions(&self) -> Option<impl Iterator<Item = (G, &Step<G>)>> {
        (self.rules == G::RULES_VERSION).then(|| {
            let mut position = self.opening.clone();
            position.begin(&mut Silence);
            self.steps.iter().map_while(move |step| {
                let before = position.clone();
                position.choose(step.choice, &mut Silence).ok().map(|()| (before, step))
            })
        })
    }

    /// This game as it stood after `steps` choices, if [`Record::positions`] can tell.
    pub fn rewound(&self, steps: usize) -> Option<Self> {
        let mut earlier = self.clone();
        if steps < self.steps.len() {
            earlier.position = self.positions()?.nth(steps)?.0;
            earlier.steps.truncate(steps);
        }
        Some(earlier)
    }

    pub fn to_text(&self) -> String {
        // A line a step keeps the file small and still readable.
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).indentor(" ").separator("").new_line("\n");
        ron::ser::to_string_pretty(self, layout).expect("records always serialise") + "\n"
    }

    pub fn from_text(text: &str) -> Result<Self, Flaw> {
        let found = identify(text)?;
        if found.game != G::NAME {
            return Err(Flaw::OtherGame);
        }
        if found.rules > G::RULES_VERSION {
            return Err(Flaw::Newer);
        }
        let record: Self = parse_ron(&found.text)?;
        record.verify().map_err(Flaw::Illegal)?;
        Ok(record)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::from_text(&file::read_text(path)?).map_err(|flaw| flaw.in_file(path))
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        file::write_atomically(path, &self.to_text())
    }

    fn verify(&self) -> Result<(), String> {
        match self.rules {
            0 => return Err("there were never rules of version 0".to_owned()),
            version if version == G::RULES_VERSION => self.replays()?,
            _ => self.hangs_together()?,
        }
        let (players, seats) = (self.notes.players.len(), self.position.seats());
        if players == seats { Ok(()) } else { Err(format!("it lists {players} players for {seats} seats")) }
    }

    fn replays(&self) -> Result<(), String> {
        let mut again = Self::start(self.setup.clone(), self.content.clone(), self.seed, self.notes.clone())
            .map_err(|error| error.to_string())?;
        if (&again.opening, &again.prologue) != (&self.opening, &self.prologue) {
            return Err("the deal is not the one that its seed gives".to_owned());
        }
        for (number, step) in (1..).zip(&self.steps) {
            again.play(step.seat, step.choice).map_err(|error| format!("choice {number}: {error}"))?;
            if again.steps.last() != Some(step) {
                return Err(format!("choice {number} does not lead to the events listed"));
            }
        }
        if again.position == self.position { Ok(()) } else { Err("its choices do not lead to its position".to_owned()) }
    }

    /// The rules it was played by are gone, so only its events can vouch for its position.
    fn hangs_together(&self) -> Result<(), String> {
        self.opening.audit(&self.content)?;
        self.position.audit(&self.content)?;
        if self.position.asked().is_none() && self.position.outcome().is_none() {
            return Err("it asks nobody anything, yet is not over".to_owned());
        }
        let mut view = self.opening.view(Viewer::Everyone);
        self.events().try_for_each(|event| G::follow(&mut view, event)).map_err(|error| error.to_string())?;
        if view == self.position.view(Viewer::Everyone) {
            Ok(())
        } else {
            Err("its events do not lead to its position".to_owned())
        }
    }
}

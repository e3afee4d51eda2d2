//! A mission as it is written. `docs/missions.md` describes the format.

use serde::{Deserialize, Deserializer};
use tabletop::{Bot, GameName, Mistake, Seat, Temper};

use crate::{Layout, MissionGame, Speaker};

/// As many as stay in sight at the table.
const GOALS: usize = 2;
const STARS: usize = 2;
/// In characters, so that each fits its place on the screen.
const TITLE: usize = 60;
const SPEECH: usize = 400;

#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields, rename = "Mission")]
pub(crate) struct File<G: MissionGame> {
    #[serde(rename = "format")]
    pub _format: u32,
    #[serde(default, rename = "game")]
    pub _game: GameName,
    /// Its texts are the names of messages.
    #[serde(default)]
    pub translated: bool,
    pub title: String,
    #[serde(default)]
    pub story: Vec<(Speaker, String)>,
    #[serde(default, deserialize_with = "some")]
    pub seed: Option<u64>,
    pub you: G::Who,
    pub start: G::Start,
    #[serde(default)]
    pub rivals: Vec<Rival<G>>,
    pub goal: Vec<G::Condition>,
    #[serde(default)]
    pub stars: Vec<G::Condition>,
    /// One for each of the player's first questions.
    #[serde(default)]
    pub coach: Vec<Lesson<G>>,
    #[serde(default)]
    pub asides: Vec<Aside<G>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Rival<G: MissionGame> {
    pub who: G::Who,
    #[serde(default = "usual_bot")]
    pub bot: Bot,
    #[serde(default)]
    pub temper: Temper,
    /// By round. The bot chooses wherever a plan has run out or cannot be followed.
    #[serde(default)]
    pub plans: Vec<Vec<G::Play>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Lesson<G: MissionGame> {
    #[serde(default)]
    pub pages: Vec<String>,
    #[serde(default, deserialize_with = "some")]
    pub task: Option<String>,
    #[serde(default, deserialize_with = "some")]
    pub only: Option<G::Play>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Aside<G: MissionGame> {
    pub after: G::Moment,
    pub page: String,
}

pub(crate) fn usual_bot() -> Bot {
    Bot::Outlaw
}

/// So that nobody has to write `Some`.
pub(crate) fn some<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn fits(text: &str, most: usize) -> Result<(), Mistake> {
    let length = text.trim().chars().count();
    if (1..=most).contains(&length) { Ok(()) } else { Err(Mistake::new(format!("this takes 1 to {most} characters"))) }
}

impl<G: MissionGame> File<G> {
    /// The table that it lays out, and the player's seat, if all of it makes sense.
    pub fn check(&self) -> Result<(Layout<G>, Seat), Mistake> {
        let layout = G::lay_out(&self.start).map_err(|mistake| mistake.in_field("start"))?;
        let seat_of = |who: G::Who| {
            let index = layout.cast.iter().position(|&other| other == who);
            index.map(Seat::new).ok_or_else(|| Mistake::new(format!("{who:?} is not in the start")))
        };
        let you = seat_of(self.you).map_err(|mistake| mistake.in_field("you"))?;
        let mut seated = vec![you];
        Mistake::in_each("rivals", &self.rivals, |rival| {
            let seat = seat_of(rival.who).map_err(|mistake| mistake.in_field("who"))?;
            Mistake::unless(!seated.contains(&seat), "who", format!("{:?} already has a player", rival.who))?;
            seated.push(seat);
            Mistake::in_each("plans", &rival.plans, |plan| {
                let mut plays = plan.iter().enumerate();
                plays.try_for_each(|(index, play)| G::check_play(play, &layout).map_err(|found| found.in_item(index)))
            })
        })?;
        Mistake::unless((1..=GOALS).contains(&self.goal.len()), "goal", "a goal has one condition or two")?;
        Mistake::unless(self.stars.len() <= STARS, "stars", "a mission has two harder stars at most")?;
        for (field, conditions) in [("goal", &self.goal), ("stars", &self.stars)] {
            Mistake::in_each(field, conditions, |condition| G::check_condition(condition, &layout, you))?;
        }
        self.check_texts(&layout).map(|()| (layout, you))
    }

    fn check_texts(&self, layout: &Layout<G>) -> Result<(), Mistake> {
        fits(&self.title, TITLE).map_err(|mistake| mistake.in_field("title"))?;
        Mistake::in_each("story", &self.story, |(_, text)| fits(text, SPEECH))?;
        Mistake::in_each("asides", &self.asides, |aside| {
            G::check_moment(aside.after, layout).and(fits(&aside.page, SPEECH))
        })?;
        Mistake::in_each("coach", &self.coach, |lesson| {
            Mistake::in_each("pages", &lesson.pages, |page| fits(page, SPEECH))?;
            lesson.task.iter().try_for_each(|task| fits(task, SPEECH)).map_err(|found| found.in_field("task"))?;
            lesson.only.iter().try_for_each(|play| G::check_play(play, layout)).map_err(|found| found.in_field("only"))
        })
    }
}

//! The rules of Colt Express.
//!
//! [`Board`] is the train as everyone sees it, and resolves cards and round events into [`Deed`]s.
//! [`Colt`] adds the secrets and the order of play. A [`View`] is what one viewer knows of it.

mod actions;
mod aim_set;
mod audit;
mod bandit;
mod board;
mod card;
mod choice;
mod content;
mod deal;
mod deed;
mod event;
mod flow;
mod follow;
mod forecast;
mod game;
mod imagine;
mod loot;
mod occupants;
mod order;
mod player;
mod purses;
mod round;
mod round_events;
mod secrecy;
mod setup;
mod space;
mod start;
mod table;
mod view;
mod worth;

pub use actions::Aims;
pub use bandit::{Bandit, Bandits, Crew};
pub use board::{AMMO, Board, Rider};
pub use card::{Action, Card, Cards};
pub use choice::{Aim, Ask, Choice, Question, Refusal};
pub use content::{Content, Prices, Wagon};
pub use deed::{Deed, Miss, Shooter, Way};
pub use event::{Event, Face};
pub use forecast::{Forecast, Prospect};
pub use game::{Colt, PileCard};
pub use loot::{Holder, Loot, Money, Token};
pub use player::Player;
pub use purses::Purses;
pub use round::{RoundCard, RoundEvent, RoundName, Turn, Turns};
pub use setup::{Decks, Options, Script, Setup, SetupError};
pub use space::{Car, MAX_WAGONS, Space};
pub use start::Start;
pub use table::Table;
pub use view::{SeatView, Secrets, SeenCard, Stage, Standing, View};
pub use worth::Worth;

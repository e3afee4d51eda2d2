use serde::{Deserialize, Serialize};
use tabletop::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turn {
    #[default]
    Standard,
    Tunnel,
    SpeedUp,
    Switch,
}

impl Turn {
    pub const ALL: [Turn; 4] = [Turn::Standard, Turn::Tunnel, Turn::SpeedUp, Turn::Switch];

    pub const fn name(self) -> &'static str {
        ["standard", "tunnel", "speed-up", "switch"][self as usize]
    }

    const fn letter(self) -> char {
        ['S', 'T', 'D', 'R'][self as usize]
    }

    /// How many times each player acts.
    #[inline]
    pub const fn plays(self) -> usize {
        if matches!(self, Turn::SpeedUp) { 2 } else { 1 }
    }

    /// Who acts in the given slot of this turn.
    #[inline(always)]
    pub const fn seat(self, slot: usize, first: Seat, seats: usize) -> Seat {
        // Arithmetic, since a branch here would often be mispredicted.
        let (forward, back) = (slot >> (self.plays() - 1), seats.wrapping_sub(slot));
        let steps = forward ^ (forward ^ back) & (matches!(self, Turn::Switch) as usize).wrapping_neg();
        first.after(steps, seats)
    }
}

/// A round's turns, written in files as letters such as `"STDR"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Turns(tinyvec::ArrayVec<[Turn; Turns::MAX_PLAYS]>);

impl Turns {
    pub(crate) const MAX_PLAYS: usize = 5;

    /// Without the length check of the slice, as the order of play never runs past the end.
    #[inline(always)]
    pub(crate) fn at(&self, turn: u8) -> Turn {
        self.0.as_inner()[usize::from(turn)]
    }
}

impl std::ops::Deref for Turns {
    type Target = [Turn];

    #[inline]
    fn deref(&self) -> &[Turn] {
        &self.0
    }
}

impl TryFrom<String> for Turns {
    type Error = String;

    fn try_from(letters: String) -> Result<Turns, String> {
        let turn = |letter| {
            Turn::ALL
                .into_iter()
                .find(|turn| turn.letter() == letter)
                .ok_or(format!("'{letter}' is not a turn: use S, T, D or R"))
        };
        let turns = letters.chars().map(turn).collect::<Result<Vec<_>, _>>()?;
        if (1..=Turns::MAX_PLAYS).contains(&turns.iter().map(|turn| turn.plays()).sum()) {
            Ok(Turns(turns.into_iter().collect()))
        } else {
            Err(format!("a round gives each player 1 to {} plays", Turns::MAX_PLAYS))
        }
    }
}

impl From<Turns> for String {
    fn from(turns: Turns) -> String {
        turns.iter().map(|turn| turn.letter()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RoundEvent {
    AngryMarshal,
    SwivelArm,
    Braking,
    TakeItAll,
    PassengersRebellion,
    MarshalsRevenge,
    Pickpocketing,
    HostageTaking,
}

impl RoundEvent {
    pub const ALL: [RoundEvent; 8] = {
        use RoundEvent::*;
        [
            AngryMarshal,
            SwivelArm,
            Braking,
            TakeItAll,
            PassengersRebellion,
            MarshalsRevenge,
            Pickpocketing,
            HostageTaking,
        ]
    };

    /// That of the card which brings it.
    pub const fn name(self) -> &'static str {
        RoundName::ALL[self as usize].name()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RoundName {
    AngryMarshal,
    SwivelArm,
    Braking,
    TakeItAll,
    PassengersRebellion,
    MarshalsRevenge,
    Pickpocketing,
    HostageTaking,
    Tunnel,
    #[default]
    Bridge,
}

impl RoundName {
    pub const ALL: [RoundName; 10] = {
        use RoundName::*;
        [
            AngryMarshal,
            SwivelArm,
            Braking,
            TakeItAll,
            PassengersRebellion,
            MarshalsRevenge,
            Pickpocketing,
            HostageTaking,
            Tunnel,
            Bridge,
        ]
    };

    pub const fn name(self) -> &'static str {
        match self {
            RoundName::AngryMarshal => "angry-marshal",
            RoundName::SwivelArm => "swivel-arm",
            RoundName::Braking => "braking",
            RoundName::TakeItAll => "take-it-all",
            RoundName::PassengersRebellion => "passengers-rebellion",
            RoundName::MarshalsRevenge => "marshals-revenge",
            RoundName::Pickpocketing => "pickpocketing",
            RoundName::HostageTaking => "hostage-taking",
            RoundName::Tunnel => "tunnel",
            RoundName::Bridge => "bridge",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundCard {
    pub name: RoundName,
    pub turns: Turns,
    pub event: Option<RoundEvent>,
}

pub(crate) const ROUNDS: usize = 5;
pub(crate) type Rounds = tinyvec::ArrayVec<[RoundCard; ROUNDS]>;

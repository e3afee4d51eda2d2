use serde::{Deserialize, Serialize};
use wording::{Phrase, t};

/// All that distant players can say to one another. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Emote {
    Howdy,
    YeeHaw,
    FineShot,
    Varmint,
    Oops,
    GetAlong,
    GoodGame,
    Rematch,
}

impl Emote {
    pub const ALL: [Emote; 8] = {
        use Emote::*;
        [Howdy, YeeHaw, FineShot, Varmint, Oops, GetAlong, GoodGame, Rematch]
    };

    pub fn words(self) -> Phrase {
        t!(match self {
            Emote::Howdy => "emote-howdy",
            Emote::YeeHaw => "emote-yee-haw",
            Emote::FineShot => "emote-fine-shot",
            Emote::Varmint => "emote-varmint",
            Emote::Oops => "emote-oops",
            Emote::GetAlong => "emote-get-along",
            Emote::GoodGame => "emote-good-game",
            Emote::Rematch => "emote-rematch",
        })
    }
}

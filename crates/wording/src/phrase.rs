use std::borrow::Cow;

use tabletop::Seat;

/// Something to say, in whichever language is chosen when it is shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Phrase {
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    /// Not translated: a name, a path.
    Plain(String),
    Number(i64),
    /// The seat's player.
    Seat(Seat),
    /// Parts, and what goes between them.
    List(Vec<Phrase>, &'static str),
}

/// `t!("log-drew", who = seat, count = 3)` is a [`Phrase`] of that message.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::Message($key.into(), vec![$((stringify!($name), $crate::Phrase::from($value))),*])
    };
}

impl Phrase {
    pub fn list(parts: impl IntoIterator<Item = Phrase>, between: &'static str) -> Phrase {
        Phrase::List(parts.into_iter().collect(), between)
    }

    pub fn percent(share: f32) -> Phrase {
        t!("percent", value = (share * 100.0).round() as u32)
    }
}

impl Default for Phrase {
    /// Nothing at all.
    fn default() -> Phrase {
        Phrase::Plain(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Plain(text)
    }
}

impl From<Seat> for Phrase {
    fn from(seat: Seat) -> Phrase {
        Phrase::Seat(seat)
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(number: $kind) -> Phrase {
                Phrase::Number(number as i64)
            }
        }
    )*};
}
numbers!(u8, u16, u32, usize, i32, i8);

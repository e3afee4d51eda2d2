//! What a flaw's English detail points at, so that it can be told in another language.

use crate::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue<'a> {
    Missing {
        line: usize,
        word: &'a str,
    },
    Repeated {
        line: usize,
        word: &'a str,
    },
    Unknown {
        line: usize,
        word: &'a str,
    },
    Unreadable {
        line: usize,
    },
    /// The first choice, counted from 1, that cannot have gone as written.
    Choice(usize),
}

impl Flaw {
    /// Where it is damaged or illegal, if that is known.
    pub fn clue(&self) -> Option<Clue<'_>> {
        match self {
            Flaw::Damaged(detail) => {
                let (line, cause) = detail.strip_prefix("line ")?.split_once(": ")?;
                let line = line.parse().ok()?;
                Some(match cause.strip_prefix('`').and_then(|cause| cause.split_once("` ")) {
                    Some((word, "is missing")) => Clue::Missing { line, word },
                    Some((word, "is given twice")) => Clue::Repeated { line, word },
                    Some((word, rest)) if rest.starts_with("is not one of") => Clue::Unknown { line, word },
                    _ => Clue::Unreadable { line },
                })
            }
            Flaw::Illegal(detail) => {
                detail.strip_prefix("choice ")?.split([':', ' ']).next()?.parse().ok().map(Clue::Choice)
            }
            _ => None,
        }
    }
}

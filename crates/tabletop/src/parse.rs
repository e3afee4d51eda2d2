//! Parsing RON within limits, and saying in plain words where it is damaged.

use std::borrow::Cow;

use ron::error::{Error, SpannedError};
use serde::de::DeserializeOwned;

use crate::{Flaw, file::MAX_BYTES};

const MAX_DEPTH: usize = 32;
/// Commas and opening brackets. The parser takes seconds over 4 MB of them; six bandits make about 6,000.
const MAX_VALUES: usize = 300_000;
/// A cause can quote the file, whose words may be of any length.
const MAX_MESSAGE: usize = 200;

pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, Flaw> {
    let ron = Ron::checked(text)?;
    ron::from_str(&ron.text).map_err(|error| ron.flaw(&error))
}

/// Text that is safe to hand to the parser.
pub(crate) struct Ron<'a> {
    pub text: Cow<'a, str>,
    brackets_close: bool,
}

impl Ron<'_> {
    pub fn checked(text: &str) -> Result<Ron<'_>, Flaw> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() as u64 > MAX_BYTES {
            return Err(Flaw::TooLarge);
        }
        let brackets_close = brackets_close(text)?;
        if let Some((at, _)) = text.match_indices([',', '(', '[', '{']).nth(MAX_VALUES) {
            let line = text[..=at].lines().count();
            return Err(Flaw::Damaged(format!("line {line}: far more values than any of our files holds")));
        }
        Ok(Ron { text: with_plain_spaces(text), brackets_close })
    }

    pub fn flaw(&self, error: &SpannedError) -> Flaw {
        if self.brackets_close || error.span.end.line < self.text.trim_end().lines().count() {
            let message = format!("line {}: {}", error.span.start.line, cause(&error.code));
            Flaw::Damaged(message.chars().take(MAX_MESSAGE).collect())
        } else {
            Flaw::CutShort
        }
    }
}

/// Also refuses deep nesting, before the parser recurses into it.
fn brackets_close(text: &str) -> Result<bool, Flaw> {
    let mut depth = 0usize;
    for (_, letter) in outside_strings_and_comments(text) {
        match letter {
            '(' | '[' | '{' if depth == MAX_DEPTH => return Err(Flaw::TooDeep),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(depth == 0)
}

/// Mail and chat programs turn spaces into no-break ones, which RON does not know.
fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    let is_odd_space = |&(_, letter): &(usize, char)| !letter.is_ascii() && letter.is_whitespace();
    let mut plain = Cow::Borrowed(text);
    for (at, space) in outside_strings_and_comments(text).filter(is_odd_space) {
        // A space for each byte, so that the later ones stay where they were found.
        plain.to_mut().replace_range(at..at + space.len_utf8(), &" ".repeat(space.len_utf8()));
    }
    plain
}

fn outside_strings_and_comments(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut letters, mut quoted) = (text.char_indices(), false);
    std::iter::from_fn(move || {
        loop {
            match letters.next()? {
                (_, '"') => quoted = !quoted,
                (_, '\\') if quoted => drop(letters.next()),
                _ if quoted => {}
                (_, '/') if letters.as_str().starts_with('/') => drop(letters.find(|&(_, letter)| letter == '\n')),
                (_, '/') if letters.as_str().starts_with('*') => {
                    let end = letters.offset() + 1 + letters.as_str()[1..].find("*/")?;
                    letters.find(|&(at, _)| at > end);
                }
                found => return Some(found),
            }
        }
    })
}

/// The parser's own messages name our types, which mean nothing to a player.
fn cause(error: &Error) -> Cow<'_, str> {
    let fixed = match error {
        Error::MissingStructField { field, .. } => return format!("`{field}` is missing").into(),
        Error::DuplicateStructField { field, .. } => return format!("`{field}` is given twice").into(),
        Error::NoSuchEnumVariant { expected, found, .. } | Error::NoSuchStructField { expected, found, .. } => {
            return format!("`{found}` is not one of {}", expected.join(", ")).into();
        }
        Error::UnexpectedChar(letter) => return format!("{letter:?} does not belong here").into(),
        // Our own checks, such as "there is no seat 9".
        Error::Message(message) => message,
        Error::Eof => "it ends too soon",
        Error::TrailingCharacters => "there is more after the end",
        Error::IntegerOutOfBounds => "a number is out of range",
        Error::InvalidValueForType { found, .. } if found.contains("integer") => "a number is out of range",
        Error::ExpectedDifferentLength { .. } => "a list has the wrong length",
        Error::UnclosedBlockComment => "a comment is not closed",
        Error::InvalidEscape(_) => "a `\\` in text should be written twice",
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => "expected a whole number",
        Error::ExpectedBoolean => "expected `true` or `false`",
        Error::ExpectedOption => "expected `None` or `Some(...)`",
        Error::ExpectedString => "expected text in quotes",
        Error::ExpectedStringEnd => "expected a closing quote",
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => "expected a name",
        Error::ExpectedComma => "expected a comma",
        Error::ExpectedMapColon => "expected a colon",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected `(`"
        }
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => "expected `)`",
        Error::ExpectedArray => "expected `[`",
        Error::ExpectedArrayEnd => "expected `]`",
        Error::ExpectedMap => "expected `{`",
        Error::ExpectedMapEnd => "expected `}`",
        _ => "a value does not belong here",
    };
    fixed.into()
}

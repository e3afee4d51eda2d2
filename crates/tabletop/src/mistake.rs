//! Finding the line of a value that parsed, but makes no sense beside the rest of its file.

use std::fmt;

use serde::{
    Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use crate::{Flaw, parse::Ron};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Field(&'static str),
    Item(usize),
}

/// What is wrong, and the way to it, which is added to from the inside out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    cause: String,
    way: Vec<Key>,
}

impl Mistake {
    pub fn new(cause: impl Into<String>) -> Mistake {
        Mistake { cause: cause.into(), way: Vec::new() }
    }

    pub fn unless(holds: bool, field: &'static str, cause: impl Into<String>) -> Result<(), Mistake> {
        if holds { Ok(()) } else { Err(Mistake::new(cause).in_field(field)) }
    }

    /// The first mistake in the list called `field`.
    pub fn in_each<T>(
        field: &'static str,
        items: impl IntoIterator<Item = T>,
        mut check: impl FnMut(T) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        let mut items = items.into_iter().enumerate();
        items.try_for_each(|(index, item)| check(item).map_err(|mistake| mistake.in_item(index).in_field(field)))
    }

    #[must_use]
    pub fn in_field(mut self, name: &'static str) -> Mistake {
        self.way.insert(0, Key::Field(name));
        self
    }

    #[must_use]
    pub fn in_item(mut self, index: usize) -> Mistake {
        self.way.insert(0, Key::Item(index));
        self
    }

    /// A field that was left out is blamed on the end of whatever should have held it.
    pub fn in_text(&self, text: &str) -> Flaw {
        let line = Ron::checked(text).ok().and_then(|ron| {
            let stopped = ron::Options::default().from_str_seed(&ron.text, Way(&self.way)).err()?;
            Some(stopped.span.end.line)
        });
        Flaw::Damaged(format!("line {}: {}", line.unwrap_or(1), self.cause))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Mistake {}

/// Fails where it ends, since the parser tells its place only with an error.
struct Way<'a>(&'a [Key]);

impl<'de> DeserializeSeed<'de> for Way<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0.first() {
            None => Err(D::Error::custom("here")),
            Some(Key::Field(_)) => deserializer.deserialize_struct("", &[], self),
            Some(Key::Item(_)) => deserializer.deserialize_seq(self),
        }
    }
}

impl<'de> Visitor<'de> for Way<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("what was parsed before")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if matches!(self.0[0], Key::Field(wanted) if wanted == name) {
                return fields.next_value_seed(Way(&self.0[1..]));
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Err(A::Error::custom("left out"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Key::Item(index) = self.0[0] else { return Ok(()) };
        for _ in 0..index {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Way(&self.0[1..])).map(drop)
    }
}

//! Telling what a file is from its first fields, whatever state the rest is in.

use std::fmt;

use serde::{
    Deserializer,
    de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor},
};

use crate::{Flaw, parse::Ron};

/// One of a file's outermost fields. Parsing stops there, and we write the header first, so this is quick.
pub(crate) fn field<T: DeserializeOwned>(text: &str, name: &'static str) -> Result<T, Flaw> {
    let (ron, mut value) = (Ron::checked(text)?, None);
    let stopped = ron::Options::default().from_str_seed(&ron.text, Field { name, value: &mut value });
    // The parser objects to being stopped early, which matters only if the field was not reached.
    value.ok_or_else(|| ron.flaw(&stopped.expect_err("a missing field is an error")))
}

struct Field<'a, T> {
    name: &'static str,
    value: &'a mut Option<T>,
}

impl<'de, T: DeserializeOwned> DeserializeSeed<'de> for Field<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Header", &[], self)
    }
}

impl<'de, T: DeserializeOwned> Visitor<'de> for Field<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a header with `{}`", self.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if name == self.name {
                *self.value = Some(fields.next_value()?);
                return Ok(());
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Err(A::Error::missing_field(self.name))
    }
}

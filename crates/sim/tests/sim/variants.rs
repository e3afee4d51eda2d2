//! Which variants an enum has, and which of them a value holds. Serde tells both, so no list can fall behind.

use std::collections::BTreeSet;

use ron::Error;
use serde::{Serialize, Serializer, de::DeserializeOwned, ser};

/// Names such as `Way::Fled`.
#[derive(Default)]
pub struct Variants(pub BTreeSet<String>);

impl Variants {
    pub fn of<Enum: DeserializeOwned>() -> Variants {
        match ron::from_str::<Enum>("NoSuchVariant").err().map(|error| error.code) {
            Some(Error::NoSuchEnumVariant { expected, outer: Some(name), .. }) => {
                Variants(expected.iter().map(|variant| format!("{name}::{variant}")).collect())
            }
            other => panic!("not an enum: {other:?}"),
        }
    }

    pub fn held_by(value: &impl Serialize) -> Variants {
        let mut held = Variants::default();
        value.serialize(&mut held).unwrap();
        held
    }

    fn note(&mut self, name: &str, variant: &str) -> &mut Variants {
        self.0.insert(format!("{name}::{variant}"));
        self
    }
}

type Name = &'static str;
type Walked<T = ()> = Result<T, Error>;

macro_rules! leaves {
    ($($method:ident($($argument:ty),*))*) => {
        $(fn $method(self, $(_: $argument),*) -> Walked { Ok(()) })*
    };
}

macro_rules! containers {
    ($($parts:ident = $method:ident($($argument:ty),*))*) => {
        $(type $parts = Self; fn $method(self, $(_: $argument),*) -> Walked<Self> { Ok(self) })*
    };
}

impl Serializer for &mut Variants {
    type Ok = ();
    type Error = Error;
    type SerializeMap = ser::Impossible<(), Error>;
    type SerializeTupleVariant = Self;
    type SerializeStructVariant = Self;

    leaves! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_f32(f32)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_f64(f64)
        serialize_none() serialize_unit() serialize_unit_struct(Name)
    }

    containers! {
        SerializeSeq = serialize_seq(Option<usize>)
        SerializeTuple = serialize_tuple(usize)
        SerializeTupleStruct = serialize_tuple_struct(Name, usize)
        SerializeStruct = serialize_struct(Name, usize)
    }

    fn serialize_map(self, _: Option<usize>) -> Walked<Self::SerializeMap> {
        Err(ser::Error::custom("no record holds a map"))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Walked {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Walked {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, name: Name, _: u32, variant: Name) -> Walked {
        self.note(name, variant).serialize_unit()
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, name: Name, _: u32, variant: Name, value: &T) -> Walked {
        value.serialize(self.note(name, variant))
    }

    fn serialize_tuple_variant(self, name: Name, _: u32, variant: Name, _: usize) -> Walked<Self> {
        Ok(self.note(name, variant))
    }

    fn serialize_struct_variant(self, name: Name, _: u32, variant: Name, _: usize) -> Walked<Self> {
        Ok(self.note(name, variant))
    }
}

macro_rules! parts {
    ($($parts:ident::$method:ident($($key:ty)?))*) => {$(
        impl ser::$parts for &mut Variants {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Walked {
                value.serialize(&mut **self)
            }

            fn end(self) -> Walked {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element()
    SerializeTuple::serialize_element()
    SerializeTupleStruct::serialize_field()
    SerializeTupleVariant::serialize_field()
    SerializeStruct::serialize_field(Name)
    SerializeStructVariant::serialize_field(Name)
}

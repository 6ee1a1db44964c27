//! Moves the file's types to and from the YAML tree.
//!
//! This is not serde, which cannot refuse unknown keys in a flattened struct, and whose derived
//! code would be a large part of the page's download.

use super::problem::nearest;
use super::units::{flag, signed_number, whole_number};
use super::yaml::{Node, Value};
use super::{Begin, Decimal, Fault, Path, Problem, Rate, Release, Shape, Time};

pub(super) type Entries = Vec<(String, Node)>;

/// A value in a scenario file.
pub(super) trait Field: Sized + PartialEq {
    /// Whether a null value means something, rather than that the key is absent.
    const READS_NULL: bool = false;

    fn read(node: &Node, path: &Path) -> Result<Self, Problem>;

    fn write(&self) -> Value;

    /// What a missing key means, and so what is not worth writing. `None`: the key is required.
    fn absent() -> Option<Self> {
        None
    }
}

/// Some of the keys of a mapping.
pub(super) trait Record: Sized {
    fn keys() -> Vec<&'static str>;

    fn read_keys(node: &Node, path: &Path) -> Result<Self, Problem>;

    fn write_keys(&self, entries: &mut Entries);
}

/// Declares a struct with the key of each field. `..name: Type` takes in another record's keys.
macro_rules! record {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $($(#[doc = $doc:literal])* $key:literal $field:ident: $type:ty,)*
            $(.. $rest:ident: $rest_type:ty,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name {
            $($(#[doc = $doc])* pub $field: $type,)*
            $(pub $rest: $rest_type,)?
        }

        impl $crate::scenario::field::Record for $name {
            fn keys() -> Vec<&'static str> {
                [&[$($key),*][..] $(, &<$rest_type>::keys())?].concat()
            }

            fn read_keys(node: &Node, path: &Path) -> Result<Self, Problem> {
                Ok(Self {
                    $($field: $crate::scenario::field::read_key(node, path, $key)?,)*
                    $($rest: <$rest_type>::read_keys(node, path)?,)?
                })
            }

            fn write_keys(&self, entries: &mut $crate::scenario::field::Entries) {
                $($crate::scenario::field::write_key(entries, $key, &self.$field);)*
                $(self.$rest.write_keys(entries);)?
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        const _: () = {
            use $crate::scenario::schema::{Definitions, Object, Properties, Schema};

            impl Properties for $name {
                fn describe(object: &mut Object, all: &mut Definitions) {
                    $(let is_required = <$type>::absent().is_none();
                    object.add($key, concat!($($doc),*), <$type>::schema(all), is_required);)*
                    $(<$rest_type>::describe(object, all);)?
                }
            }
        };
    };
}
pub(super) use record;

/// Makes records fields that are written as mappings, with no shorthand.
macro_rules! mappings {
    ($($name:ident),*) => {$(
        impl Field for $name {
            fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
                $crate::scenario::field::read_record(node, path)
            }

            fn write(&self) -> Value {
                $crate::scenario::field::write_record(self)
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        impl $crate::scenario::schema::Schema for $name {
            fn schema(all: &mut $crate::scenario::schema::Definitions) -> serde_json::Value {
                $crate::scenario::schema::record::<Self>(stringify!($name), all)
            }
        }
    )*};
}
pub(super) use mappings;

pub(super) fn read_record<T: Record>(node: &Node, path: &Path) -> Result<T, Problem> {
    check_keys(node, path, &T::keys())?;
    T::read_keys(node, path)
}

pub(super) fn write_record<T: Record>(record: &T) -> Value {
    let mut entries = Vec::new();
    record.write_keys(&mut entries);
    Value::Map(entries)
}

fn check_keys(node: &Node, path: &Path, known: &[&'static str]) -> Result<(), Problem> {
    let entries = match &node.value {
        Value::Map(entries) => entries,
        Value::Null => return Ok(()),
        _ => return Err(Fault::Expected(Shape::Mapping).at(path.clone())),
    };
    for (index, (key, _)) in entries.iter().enumerate() {
        let fault = if !known.iter().any(|name| name.eq_ignore_ascii_case(key)) {
            super::settings::misplaced(key).unwrap_or_else(|| Fault::UnknownKey {
                nearest: nearest(key, &mut known.iter().copied()),
            })
        } else if entries[..index].iter().any(|(name, _)| name.eq_ignore_ascii_case(key)) {
            Fault::RepeatedKey
        } else {
            continue;
        };
        return Err(fault.at(path.key(key)));
    }
    Ok(())
}

pub(super) fn read_key<T: Field>(node: &Node, path: &Path, key: &str) -> Result<T, Problem> {
    match if T::READS_NULL { node.get_even_null(key) } else { node.get(key) } {
        Some(value) => T::read(value, &path.key(key)),
        None => T::absent().ok_or_else(|| Fault::Missing.at(path.key(key))),
    }
}

pub(super) fn write_key<T: Field>(entries: &mut Entries, key: &str, value: &T) {
    if T::absent().as_ref() != Some(value) {
        entries.push((key.to_owned(), value.write().into()));
    }
}

/// Reads a scalar with `parse`; anything else is not the `shape` wanted.
pub(super) fn read_scalar<T>(
    node: &Node,
    path: &Path,
    shape: Shape,
    parse: fn(&str) -> Result<T, Fault>,
) -> Result<T, Problem> {
    node.text().map_or(Err(Fault::Expected(shape)), parse).map_err(|fault| fault.at(path.clone()))
}

/// Bytes that were not UTF-8 have become U+FFFD.
pub(crate) fn undamaged(text: &str) -> Result<&str, Fault> {
    if text.contains(char::REPLACEMENT_CHARACTER) { Err(Fault::Damaged) } else { Ok(text) }
}

macro_rules! scalars {
    ($($type:ty: $shape:ident, $value:ident, $parse:expr;)*) => {$(
        impl Field for $type {
            fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
                read_scalar(node, path, Shape::$shape, $parse)
            }

            fn write(&self) -> Value {
                Value::$value(self.to_string())
            }
        }
    )*};
}

scalars! {
    String: Text, Text, |text| undamaged(text).map(str::to_owned);
    bool: Flag, Literal, flag;
    u32: WholeNumber, Literal, |text| Ok(whole_number(text)?.try_into().unwrap_or(u32::MAX));
    u64: WholeNumber, Literal, |text| {
        whole_number(text)?.try_into().or(Err(Fault::OutOfRange { least: 0, most: u64::MAX }))
    };
    i64: SignedNumber, Literal, signed_number;
    Decimal: Decimal, Literal, str::parse;
    Time: Duration, Literal, str::parse;
    Rate: Rate, Literal, str::parse;
}

/// Makes an enum a field that is written as one of a few words.
macro_rules! words {
    ($name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const WORDS: &[&str] = &[$($word),*];

            /// As it is written in a scenario file.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::scenario::Fault;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(Self::ALL[$crate::scenario::problem::choose(text, Self::WORDS)?])
            }
        }

        impl Field for $name {
            fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
                $crate::scenario::field::read_scalar(node, path, Shape::Text, str::parse)
            }

            fn write(&self) -> Value {
                Value::Text(self.word().to_owned())
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        impl $crate::scenario::schema::Schema for $name {
            fn schema(_: &mut $crate::scenario::schema::Definitions) -> serde_json::Value {
                $crate::scenario::schema::words(Self::WORDS)
            }
        }
    };
}
pub(super) use words;

words!(Begin { Settled = "settled", Cold = "cold" });
words!(Release { V2_8 = "2.8", V3_9 = "3.9", V4_4 = "4.4" });

impl<T: Field> Field for Option<T> {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        T::read(node, path).map(Some)
    }

    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// A lone item is read as a list of one.
impl<T: Field> Field for Vec<T> {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        let mut items = Vec::new();
        for (index, item) in node.items().iter().enumerate() {
            items.push(T::read(item, &path.index(index))?);
        }
        Ok(items)
    }

    fn write(&self) -> Value {
        Value::List(self.iter().map(|item| item.write().into()).collect())
    }

    fn absent() -> Option<Self> {
        Some(Vec::new())
    }
}

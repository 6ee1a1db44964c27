//! The JSON Schema of the scenario file, for editors. It comes from the same declarations as the
//! reader, and describes the tidy spelling: the reader also takes other letter cases.

use serde_json::{Map, Value, json};

use super::limits::Limit;
use super::load::File;
use super::settings::{self, Kind, Scope, Setting};
use super::{
    Assignor, Config, Consumer, Consumers, Decimal, Identity, KeySpread, Names, NumberedKeys, Rate,
    Scenario, Time,
};

/// What a value may look like.
pub(super) trait Schema {
    fn schema(definitions: &mut Definitions) -> Value;
}

/// What the keys of a record may hold.
pub(super) trait Properties {
    fn describe(object: &mut Object, definitions: &mut Definitions);
}

pub(super) type Definitions = Map<String, Value>;

#[derive(Default)]
pub(super) struct Object {
    properties: Map<String, Value>,
    required: Vec<&'static str>,
    /// Exactly one of these must be there.
    pub alternatives: Vec<&'static str>,
}

impl Object {
    pub fn add(&mut self, key: &'static str, doc: &str, mut schema: Value, is_required: bool) {
        // Both sections are a `Config`, and only the key says whose settings they hold.
        if key == "broker" {
            schema = reference("BrokerSettings");
        }
        schema["description"] = doc.trim().into();
        self.properties.insert(key.to_owned(), schema);
        self.required.extend(is_required.then_some(key));
    }

    fn of<T: Properties>(definitions: &mut Definitions) -> Value {
        let mut object = Self::default();
        T::describe(&mut object, definitions);
        let mut schema = json!({"type": "object", "properties": object.properties, "additionalProperties": false});
        if !object.required.is_empty() {
            schema["required"] = json!(object.required);
        }
        if !object.alternatives.is_empty() {
            schema["oneOf"] =
                object.alternatives.iter().map(|key| json!({"required": [key]})).collect();
        }
        schema
    }
}

/// The whole schema. `help` gives the description of a Kafka setting.
pub fn json_schema(help: &dyn Fn(&Setting) -> String) -> Value {
    let mut definitions = Definitions::new();
    let mut schema = Object::of::<File>(&mut definitions);
    definitions.insert("ConsumerSettings".to_owned(), section(Scope::Consumer, help));
    definitions.insert("BrokerSettings".to_owned(), section(Scope::Broker, help));
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "Groupscope scenario".into();
    schema["required"] = json!(["topics"]);
    schema["oneOf"] = json!([{"required": ["consumers"]}, {"required": ["pods"]}]);
    schema["$defs"] = definitions.into();
    schema
}

/// Defines a record once, and refers to it.
pub(super) fn record<T: Properties>(name: &str, definitions: &mut Definitions) -> Value {
    if !definitions.contains_key(name) {
        let schema = Object::of::<T>(definitions);
        definitions.insert(name.to_owned(), schema);
    }
    reference(name)
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/$defs/{name}")})
}

fn section(scope: Scope, help: &dyn Fn(&Setting) -> String) -> Value {
    let mut properties = Map::new();
    let mut patterns = Map::new();
    for name in settings::names(scope).chain(settings::private_names()) {
        match settings::find(name) {
            Some(setting) => properties.insert(name.to_owned(), described(setting, help)),
            None if name.ends_with('.') => {
                patterns.insert(format!("^{}", name.replace('.', "\\.")), true.into())
            }
            None => properties.insert(name.to_owned(), true.into()),
        };
    }
    json!({
        "type": "object",
        "properties": properties,
        "patternProperties": patterns,
        "additionalProperties": false,
    })
}

fn described(setting: &Setting, help: &dyn Fn(&Setting) -> String) -> Value {
    let digits = json!({"type": "string", "pattern": "^[0-9]"});
    let mut schema = match setting.kind {
        Kind::Millis { least, most } | Kind::Count { least, most } => {
            json!({"anyOf": [{"type": "integer", "minimum": least, "maximum": most}, digits]})
        }
        Kind::Flag => json!({"enum": [true, false, "true", "false"]}),
        Kind::Choice(choices) if setting == settings::AUTO_OFFSET_RESET => {
            json!({"anyOf": [{"enum": choices}, {"type": "string", "pattern": "^by_duration:P"}]})
        }
        Kind::Choice(choices) => json!({"enum": choices}),
        Kind::Assignors => {
            let names = Assignor::ALL.iter().flat_map(|it| [it.word().to_owned(), it.java_class()]);
            one_or_many(json!({"type": "string", "examples": names.collect::<Vec<_>>()}))
        }
        Kind::Name => json!({"type": ["string", "number"]}),
    };
    let default = setting.default_in(Scenario::DEFAULT_RELEASE);
    if !default.is_empty() {
        schema["default"] = serde_json::from_str(default).unwrap_or_else(|_| default.into());
    }
    schema["description"] = help(setting).into();
    schema
}

fn one_or_many(item: Value) -> Value {
    json!({"anyOf": [{"type": "array", "items": item}, item]})
}

macro_rules! schemas {
    ($($type:ty => |$definitions:pat_param| $schema:expr;)*) => {$(
        impl Schema for $type {
            fn schema($definitions: &mut Definitions) -> Value {
                $schema
            }
        }
    )*};
}

schemas! {
    String => |_| json!({"type": ["string", "number"]});
    bool => |_| json!({"type": "boolean"});
    u32 => |_| json!({"type": "integer", "minimum": 0});
    u64 => |all| u32::schema(all);
    i64 => |_| json!({"type": "integer"});
    Decimal => |_| json!({"type": "number", "minimum": 0});
    Rate => |_| json!({"type": "number", "minimum": 0, "maximum": Limit::RecordsPerSecond.most()});
    Time => |all| {
        let pattern = "^[0-9._]+$|^([0-9.]+ ?(us|µs|ms|s|sec|m|min|h|d) ?)+$";
        let schema = json!({"type": ["string", "number"], "minimum": 0, "pattern": pattern});
        all.insert("Duration".to_owned(), schema);
        reference("Duration")
    };
    Identity => |_| json!({"enum": [false, true, Identity::Changing.word()]});
    super::Backlog => |all| Vec::<u64>::schema(all);
    super::Share => |all| json!({"anyOf": [u32::schema(all), {"type": "string", "pattern": "^[0-9]+%$"}]});
    Config => |_| reference("ConsumerSettings");
    Names => |all| Vec::<String>::schema(all);
    Consumer => |all| json!({"anyOf": [String::schema(all), record::<Consumer>("Consumer", all)]});
    Consumers => |all| {
        let most = Limit::Consumers.most();
        let list = json!({"type": "array", "items": Consumer::schema(all), "maxItems": most});
        json!({"anyOf": [{"type": "integer", "minimum": 0, "maximum": most}, list]})
    };
    KeySpread => |all| json!({"anyOf": [
        {"enum": ["even", "none", null]},
        u32::schema(all),
        NumberedKeys::schema(all),
        {"type": "array", "items": String::schema(all)},
        {"type": "object", "additionalProperties": u32::schema(all)},
    ]});
    super::Overrides => |all| record::<super::Overrides>("Overrides", all);
}

/// YAML reads a bare `4.4` as a number.
pub(super) fn words(words: &[&str]) -> Value {
    let numbers = words.iter().filter_map(|word| serde_json::from_str::<Value>(word).ok());
    json!({"enum": words.iter().map(|&word| word.into()).chain(numbers).collect::<Vec<Value>>()})
}

impl<T: Schema> Schema for Option<T> {
    fn schema(definitions: &mut Definitions) -> Value {
        T::schema(definitions)
    }
}

impl<T: Schema> Schema for Vec<T> {
    fn schema(definitions: &mut Definitions) -> Value {
        one_or_many(T::schema(definitions))
    }
}

//! Works out an expression of a program exactly, or not at all.
//!
//! It knows literals, arithmetic, constants, lists, and the usual ways to write a duration. Anything
//! else, such as a call that it does not know, spoils the whole expression.

use super::key::{is_among, squashed};
use super::tokens::{Kind, Token, last_name, tokens};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Value {
    Number(f64),
    /// In milliseconds.
    Duration(f64),
    Text(String),
    /// A name that the paste does not define, such as `true` or a member of an enum.
    Symbol(String),
    List(Vec<Value>),
}

/// What a name stands for: `Err` if the paste defines it in a way that cannot be worked out.
pub(super) type Constants<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Value>, ()>;

/// Calls and casts that leave a value as it is.
const CONVERSIONS: &str = "str string tostring tos tostr toowned valueof int integer long toint \
    tolong toi intvalue longvalue int32 int64 uint32 i32 i64 u32 u64 parseint parselong number itoa \
    tointexact into asjava tolist name tolowercase asinstanceof duration frompointer";
const LISTS: &str = "aslist singletonlist singleton of listof setof mutablelistof arrayof list set \
    seq array vec topics newarraylist arraylist hashset";
const DEEPEST: u32 = 16;

pub(super) fn evaluate(source: &str, constants: Constants<'_>) -> Option<Value> {
    let mut reader = Reader { tokens: tokens(source, true), next: 0, depth: 0, constants };
    let value = reader.sum()?;
    (reader.next == reader.tokens.len()).then_some(value)
}

/// The arguments that a call starts with, up to the first that is named or is no text.
pub(super) fn leading_texts(source: &str, constants: Constants<'_>) -> Option<Vec<String>> {
    let mut reader = Reader { tokens: tokens(source, true), next: 0, depth: 0, constants };
    let mut texts = Vec::new();
    // Go passes a context first.
    if reader.peek(0).contains("ctx") && reader.peek(1) == "," {
        reader.next = 2;
    }
    while !reader.peek(0).is_empty() && reader.peek(1) != "=" {
        match reader.sum().filter(|_| reader.peek(0).is_empty() || reader.take(","))? {
            Value::Text(text) => texts.push(text),
            // What follows a list is a listener or a handler.
            Value::List(items) => {
                let text = |item| if let Value::Text(text) = item { Some(text) } else { None };
                return items.into_iter().map(text).collect();
            }
            Value::Symbol(name) if name == "nil" => break,
            _ => return None,
        }
    }
    Some(texts)
}

/// Milliseconds in one of the unit that `name` spells.
pub(super) fn unit_ms(name: &str) -> Option<f64> {
    let units = [
        ("ms milli millis millisecond milliseconds", 1),
        ("s sec secs second seconds", 1_000),
        ("m min mins minute minutes", 60_000),
        ("h hour hours", 3_600_000),
        ("d day days", 86_400_000),
    ];
    units.iter().find(|(names, _)| is_among(name, names)).map(|&(_, ms)| ms.into())
}

/// The unit in a name such as `ofSeconds`, after one of `prefixes`.
fn unit_after(name: &str, prefixes: &[&str]) -> Option<f64> {
    let units = prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix));
    units.filter(|unit| unit.len() > 2).find_map(unit_ms)
}

struct Reader<'a, 'b> {
    tokens: Vec<Token<'a>>,
    next: usize,
    depth: u32,
    constants: Constants<'b>,
}

impl<'a> Reader<'a, '_> {
    fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.next + ahead).map_or("", |token| token.text)
    }

    fn take(&mut self, text: &str) -> bool {
        let is_next = self.peek(0) == text;
        self.next += usize::from(is_next);
        is_next
    }

    fn sum(&mut self) -> Option<Value> {
        self.depth += 1;
        let mut sum = (self.depth < DEEPEST).then(|| self.product())??;
        while let sign @ ("+" | "-") = self.peek(0) {
            self.next += 1;
            let factor = if sign == "+" { 1.0 } else { -1.0 };
            sum = match (sum, self.product()?) {
                (Value::Number(a), Value::Number(b)) => Value::Number(a + factor * b),
                (Value::Duration(a), Value::Duration(b)) => Value::Duration(a + factor * b),
                (Value::Text(a), Value::Text(b)) if sign == "+" => Value::Text(a + &b),
                (Value::Text(empty), it) | (it, Value::Text(empty)) if empty.is_empty() => {
                    Value::Text(as_text(it)?)
                }
                _ => return None,
            };
        }
        self.depth -= 1;
        Some(sum)
    }

    fn product(&mut self) -> Option<Value> {
        use Value::{Duration, Number};
        let mut product = self.term()?;
        while let sign @ ("*" | "/") = self.peek(0) {
            self.next += 1;
            product = match (product, sign, self.term()?) {
                (Number(a), "*", Number(b)) => Number(a * b),
                (Number(a), "*", Duration(b)) | (Duration(a), "*", Number(b)) => Duration(a * b),
                // Languages differ on what becomes of a remainder.
                (Number(a), "/", Number(b)) | (Duration(a), "/", Duration(b)) if a % b == 0.0 => {
                    Number(a / b)
                }
                (Duration(a), "/", Number(b)) if a % b == 0.0 => Duration(a / b),
                _ => return None,
            };
        }
        Some(product)
    }

    /// An operand, with its casts before it and its methods after.
    fn term(&mut self) -> Option<Value> {
        let is_cast = self.peek(0) == "(" && self.peek(2) == ")";
        if is_cast && is_among(&squashed(self.peek(1)), "int long integer string object") {
            self.next += 3;
        }
        while self.take("&") || self.take("new") {}
        let mut value = self.operand()?;
        loop {
            if self.take("as") {
                self.next += 1;
            } else if self.take(".") || unit_ms(self.peek(0)).is_some() {
                let names = self.peek(0);
                self.next += 1;
                value = self.members(value, names)?;
            } else {
                return Some(value);
            }
        }
    }

    /// Applies properties, of which the last may be a method without arguments.
    fn members(&mut self, value: Value, names: &str) -> Option<Value> {
        let is_called = self.take("(");
        if is_called && !self.take(")") {
            return None;
        }
        names.split('.').try_fold(value, |value, name| member(value, &squashed(name), is_called))
    }

    fn operand(&mut self) -> Option<Value> {
        let token = *self.tokens.get(self.next)?;
        self.next += 1;
        match (token.kind, token.text) {
            (Kind::Number, text) => number(text),
            (Kind::Quoted, _) => Some(Value::Text(token.inside().replace("\\$", "$"))),
            (Kind::Word, word) => self.named(word),
            (_, ":") => Some(Value::Text(self.take_word()?.to_owned())),
            (_, "(") => match &self.list(")")?[..] {
                [only] => Some(only.clone()),
                items => Some(Value::List(items.to_vec())),
            },
            // Go's `[]string{...}`.
            (_, "[") if self.peek(0) == "]" && self.peek(2) == "{" => {
                self.next += 3;
                self.list("}").map(Value::List)
            }
            (_, "[") => self.list("]").map(Value::List),
            (_, "{") => self.list("}").map(Value::List),
            _ => None,
        }
    }

    fn take_word(&mut self) -> Option<&'a str> {
        let token = self.tokens.get(self.next).filter(|token| token.kind == Kind::Word)?;
        self.next += 1;
        Some(token.text)
    }

    fn list(&mut self, closer: &str) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        while !self.take(closer) {
            items.push(self.argument()?);
            if self.peek(0) != closer && !self.take(",") {
                return None;
            }
        }
        Some(items)
    }

    /// `minutes=5` is a duration.
    fn argument(&mut self) -> Option<Value> {
        let Some(unit) = unit_ms(self.peek(0)).filter(|_| self.peek(1) == "=") else {
            return self.sum();
        };
        self.next += 2;
        Some(Value::Duration(as_number(&self.sum()?)? * unit))
    }

    fn named(&mut self, word: &str) -> Option<Value> {
        let name = squashed(last_name(word));
        let owner = word[..word.len() - last_name(word).len()].trim_end_matches(['.', ':']);
        if word == "vec" && self.take("!") {
            return self.sum();
        }
        // `new String[] {...}`
        if self.peek(0) == "[" && self.peek(1) == "]" && self.peek(2) == "{" {
            self.next += 3;
            return self.list("}").map(Value::List);
        }
        if self.peek(0) == "(" && self.peek(1) != ")" {
            self.next += 1;
            return call(&squashed(last_name(owner)), &name, self.list(")")?);
        }
        if let Some(unit) = unit_ms(&name).filter(|_| owner == "time") {
            return Some(Value::Duration(unit));
        }
        if self.peek(0) != "("
            && let Some(value) = (self.constants)(word).ok()?
        {
            return Some(value);
        }
        // A constant's own property, as in `TIMEOUT.toMillis()`.
        if is_among(&name, CONVERSIONS) || unit_after(&name, UNIT_READERS).is_some() {
            let mut inner = Reader {
                tokens: Vec::new(),
                next: 0,
                depth: self.depth + 1,
                constants: self.constants,
            };
            let value =
                (!owner.is_empty() && inner.depth < DEEPEST).then(|| inner.named(owner))??;
            return self.members(value, last_name(word));
        }
        if self.take("(") {
            self.next += 1;
        }
        Some(Value::Symbol(word.to_owned()))
    }
}

/// What comes before the unit in a member that gives a whole duration in that unit.
const UNIT_READERS: &[&str] = &["to", "total", "as", "inwhole", "get", ""];

fn member(value: Value, name: &str, is_called: bool) -> Option<Value> {
    match value {
        _ if is_among(name, CONVERSIONS) => Some(value),
        Value::Number(number) => Some(Value::Duration(number * unit_ms(name)?)),
        // Go's `Seconds()` is all of a duration, and the `Seconds` of .NET only a part.
        Value::Duration(_) if unit_ms(name).is_some() && !is_called => None,
        Value::Duration(ms) => unit_after(name, UNIT_READERS)
            .filter(|unit| ms % unit == 0.0)
            .map(|unit| Value::Number(ms / unit)),
        // `kgo.NewOffset().AtStart()`
        Value::Symbol(_) if name.starts_with("at") => Some(Value::Symbol(name.to_owned())),
        _ => None,
    }
}

fn call(owner: &str, name: &str, arguments: Vec<Value>) -> Option<Value> {
    let lasting = |value: &Value| if let Value::Duration(ms) = value { Some(*ms) } else { None };
    if name == "timedelta" {
        return arguments.iter().map(lasting).sum::<Option<f64>>().map(Value::Duration);
    }
    let unit_of_owner = unit_ms(owner).filter(|_| owner.len() > 2);
    match (&arguments[..], unit_of_owner) {
        // `TimeUnit.MINUTES.toMillis(5)`
        ([amount], Some(unit)) => member(Value::Duration(as_number(amount)? * unit), name, true),
        ([amount], None) if let Some(unit) = unit_after(name, &["of", "from"]) => {
            Some(Value::Duration(as_number(amount)? * unit))
        }
        ([Value::Text(text)], None) if owner == "duration" && name == "parse" => {
            duration_ms(text).map(Value::Duration)
        }
        ([Value::List(_)], None) if is_among(name, LISTS) => arguments.into_iter().next(),
        _ if is_among(name, LISTS) => Some(Value::List(arguments)),
        ([Value::Text(text)], None) if name.contains("int") || name == "number" => number(text),
        ([only], None) if is_among(name, CONVERSIONS) => Some(only.clone()),
        _ => None,
    }
}

fn number(text: &str) -> Option<Value> {
    let digits = text.replace('_', "");
    let bare = digits.strip_suffix(['L', 'l']).unwrap_or(&digits);
    // A leading zero is octal in some languages.
    let is_decimal = bare.starts_with(|it: char| it.is_ascii_digit())
        && (!bare.starts_with('0') || bare == "0" || bare.starts_with("0."));
    let plain = bare.parse().ok().filter(|_| is_decimal).map(Value::Number);
    plain.or_else(|| duration_ms(text).map(Value::Duration))
}

/// `45s`, `1m30s`, `5 minutes` or `PT5M`.
pub(super) fn duration_ms(text: &str) -> Option<f64> {
    let lower = text.to_ascii_lowercase();
    let duration = humantime::parse_duration(lower.strip_prefix("pt").unwrap_or(&lower)).ok()?;
    Some(duration.as_micros() as f64 / 1_000.0).filter(|_| text.contains(char::is_alphabetic))
}

fn as_number(value: &Value) -> Option<f64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

pub(super) fn as_text(value: Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text),
        Value::Number(number) => whole(number),
        Value::Duration(ms) => Some(whole(ms)? + "ms"),
        Value::Symbol(_) | Value::List(_) => None,
    }
}

/// One that overflows saturates, so that the refusal names the limit.
pub(super) fn whole(number: f64) -> Option<String> {
    let nearest = number.round();
    ((number - nearest).abs() < 1e-6).then(|| (nearest as i128).to_string())
}

//! Share links: a scenario and a view of it, in the fragment of an address.
//!
//! `#s=2.<scenario>&t=61s&zoom=30s-90s&select=...`: the format's version, then the scenario's YAML,
//! compressed with zlib (whose checksum reveals damage) and written as URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::VERSION;
use super::limits::Limit;
use super::{Fault, Loaded, Micros, Problem, Scenario, Time};

/// Base64 of text that does not compress is a third longer than the text.
pub const LONGEST_BYTES: u64 = 2 * Limit::TextBytes.most();

const COMPRESSION_LEVEL: u8 = 9;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b':');

/// How a scenario is being looked at. A part that cannot be read is left out, never an error.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct View {
    pub playhead_us: Option<Micros>,
    /// The times at the left and right edges.
    pub zoom_us: Option<(Micros, Micros)>,
    /// What is selected, in the page's own notation.
    pub selection: Option<String>,
    /// Every other parameter, in order.
    pub others: Vec<(String, String)>,
}

impl View {
    pub fn other(&self, name: &str) -> Option<&str> {
        self.others.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Each with an `&` before it.
    pub fn to_parameters(&self) -> String {
        let mut parameters = String::new();
        let mut add = |name: &str, value: &str| {
            let [name, value] = [name, value].map(|text| utf8_percent_encode(text, ESCAPED));
            parameters += &format!("&{name}={value}");
        };
        if let Some(playhead_us) = self.playhead_us {
            add("t", &Time(playhead_us).to_string());
        }
        if let Some((from_us, to_us)) = self.zoom_us {
            add("zoom", &format!("{}-{}", Time(from_us), Time(to_us)));
        }
        if let Some(selection) = &self.selection {
            add("select", selection);
        }
        for (name, value) in &self.others {
            add(name, value);
        }
        parameters
    }

    pub fn of_parameters(parameters: &str) -> Self {
        let mut view = Self::default();
        for parameter in parameters.split('&').filter(|parameter| !parameter.is_empty()) {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let [name, value] =
                [name, value].map(|text| percent_decode_str(text).decode_utf8_lossy().into_owned());
            match name.as_str() {
                "t" => view.playhead_us = moment(&value),
                "zoom" => view.zoom_us = span(&value),
                "select" => view.selection = Some(value),
                _ => view.others.push((name, value)),
            }
        }
        view
    }
}

/// The fragment, without its `#`. Settings that may be private are left out.
pub fn encode(scenario: &Scenario, view: &View) -> Result<String, Problem> {
    let text = scenario.to_shareable_tree().to_line();
    Limit::TextBytes.check(text.len() as u64)?;
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL));
    Ok(format!("s={VERSION}.{packed}{}", view.to_parameters()))
}

/// Reads a whole address or just its fragment. Without a scenario in it: [`Fault::NotALink`].
pub fn decode(link: &str) -> Result<(Scenario, View), Problem> {
    if link.len() as u64 > LONGEST_BYTES {
        return Err(Fault::PastLimit(Limit::TextBytes).into());
    }
    // Mail and terminals break long lines.
    let link: String = link.split_whitespace().collect();
    let fragment = link.split_once('#').map_or(link.as_str(), |(_, fragment)| fragment);
    let mut view = View::of_parameters(fragment);
    let scenario = view.others.extract_if(.., |(name, _)| name == "s").last().map(|it| it.1);
    let (version, text) = unpack(&scenario.ok_or(Fault::NotALink)?)?;
    // Lag was the only graph when these links were made.
    if version == 1 && view.other("graph").is_none() {
        view.others.push(("graph".to_owned(), "lag".to_owned()));
    }
    // Nobody sees the text inside a link, so a line and column would not help.
    let scenario = Scenario::read_as_of(&text, version)
        .map_err(|problem| Problem { position: None, ..problem })?;
    Ok((scenario, view))
}

/// Whether `text` is meant as a link, sound or not, rather than as a scenario or a file's name.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim();
    let has_scheme = ["http://", "https://", "file://"].iter().any(|it| text.starts_with(it));
    let is_one_word = !text.contains(char::is_whitespace);
    has_scheme || (is_one_word && text.contains("#s=") && !text.starts_with('{'))
}

/// Like [`Scenario::load`], for text that may also be a link.
pub fn load_either(text: &str) -> Result<Loaded, Problem> {
    if !is_link(text) {
        return Scenario::load(text);
    }
    let (scenario, _) = decode(text)?;
    let (resolved, notes) = scenario.resolve()?;
    Ok(Loaded { scenario, resolved, notes, tree: None })
}

fn unpack(parameter: &str) -> Result<(u32, String), Fault> {
    let (version, packed) = parameter.split_once('.').ok_or(Fault::DamagedLink)?;
    let version = match version.parse::<u32>() {
        Ok(version @ 1..=VERSION) => version,
        Ok(version) if version > VERSION => return Err(Fault::NewerLink),
        _ => return Err(Fault::DamagedLink),
    };
    // A link copied from a sentence may bring its punctuation along.
    let packed = packed.trim_end_matches(['.', ',', ')', '>', '"', '\'', '=']);
    let compressed = URL_SAFE_NO_PAD.decode(packed).or(Err(Fault::DamagedLink))?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, Limit::TextBytes.most() as usize)
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Fault::PastLimit(Limit::TextBytes),
            _ => Fault::DamagedLink,
        })?;
    Ok((version, String::from_utf8(bytes).or(Err(Fault::DamagedLink))?))
}

fn moment(text: &str) -> Option<Micros> {
    text.parse().and_then(Time::within_limit).ok()
}

fn span(text: &str) -> Option<(Micros, Micros)> {
    let (from, to) = text.split_once('-')?;
    Some((moment(from)?, moment(to)?)).filter(|(from_us, to_us)| from_us < to_us)
}

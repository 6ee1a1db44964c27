//! Looks up Fluent messages by key.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Language, spacing};

/// A value for a message's placeholder. Numbers select plural forms.
pub type Argument<'a> = FluentValue<'a>;

/// Each file's name, and its English text.
macro_rules! files {
    ($($name:literal,)*) => {
        (&[$($name),*], &[$(include_str!(concat!("../../static/locales/en/", $name, ".ftl"))),*])
    };
}

const BUILT_IN: (&[&str], &[&str]) = files![
    "scenario",
    "import",
    "analysis",
    "answer",
    "page",
    "why",
    "inspector",
    "findings",
    "advice",
    "logs",
];
#[cfg(not(target_arch = "wasm32"))]
const NATIVE_ONLY: (&[&str], &[&str]) = files!["command",];

/// The messages of one language.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    language: Language,
}

impl Catalogue {
    /// The files, without `.ftl`, that translate what is built into the page.
    pub const FILES: &[&str] = BUILT_IN.0;

    /// The catalogue that is built in.
    pub fn english() -> Self {
        Self::with(Language::English, Vec::new())
    }

    /// The messages in `sources`, over the built-in English for whatever they lack.
    pub fn with(language: Language, sources: Vec<String>) -> Self {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // Isolation marks serve only to space Chinese, and `format` takes them out again.
        bundle.set_use_isolating(language != Language::English);
        let english = BUILT_IN.1.iter();
        #[cfg(not(target_arch = "wasm32"))]
        let english = english.chain(NATIVE_ONLY.1);
        for source in english.map(|&source| source.to_owned()).chain(sources) {
            let resource =
                FluentResource::try_new(source).unwrap_or_else(|(readable_part, _)| readable_part);
            bundle.add_resource_overriding(resource);
        }
        Self { bundle, language }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A message without placeholders.
    pub fn text(&self, key: &str) -> String {
        self.format(key, &[])
    }

    /// A bundled scenario's title as `titles.ftl` translates it; any other as it is.
    pub fn title(&self, title: &str) -> String {
        let mut key = "title".to_owned();
        for word in title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()) {
            key.extend(["-", &word.to_ascii_lowercase()]);
        }
        if self.bundle.has_message(&key) { self.text(&key) } else { title.to_owned() }
    }

    /// A message with its placeholders filled. Debug builds panic on a missing key or argument.
    pub fn format(&self, key: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message named {key}");
            return key.to_owned();
        };
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
        let text = match self.language {
            Language::English => text.into_owned(),
            _ => spacing::tightened(&text),
        };
        // What the command line prints is searched and parsed, so its spaces stay plain.
        if cfg!(target_arch = "wasm32") { spacing::unbroken(&text) } else { text }
    }
}

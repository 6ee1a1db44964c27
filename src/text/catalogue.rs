//! Looks up Fluent messages by key.

use std::cell::OnceCell;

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

/// What the page's first screen needs.
const FIRST: (&[&str], &[&str]) =
    files!["scenario", "analysis", "answer", "page", "why", "inspector",];
/// In the page, their English comes with the first part that is fetched on demand. The first screen
/// may use them only for what such a part has brought, such as a run that was read from logs.
const LATER: (&[&str], &[&str]) = files!["import", "findings", "advice", "logs",];
#[cfg(not(target_arch = "wasm32"))]
const NATIVE_ONLY: (&[&str], &[&str]) = files!["command",];

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static LATER_ENGLISH: OnceCell<Bundle> = const { OnceCell::new() };
}

fn bundle(language: Language, sources: impl Iterator<Item = String>) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
    // Isolation marks serve only to space Chinese, and `format` takes them out again.
    bundle.set_use_isolating(language != Language::English);
    for source in sources {
        let resource =
            FluentResource::try_new(source).unwrap_or_else(|(readable_part, _)| readable_part);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// The messages of one language.
pub struct Catalogue {
    bundle: Bundle,
    language: Language,
}

impl Catalogue {
    /// The files, without `.ftl`, that translate what is built into the page.
    pub fn files() -> Vec<&'static str> {
        [FIRST.0, LATER.0].concat()
    }

    /// Gives every catalogue the rest of the English messages.
    pub fn add_later_messages() {
        let sources = LATER.1.iter().map(|&source| source.to_owned());
        LATER_ENGLISH.with(|it| _ = it.get_or_init(|| bundle(Language::English, sources)));
    }

    /// The catalogue that is built in.
    pub fn english() -> Self {
        Self::with(Language::English, Vec::new())
    }

    /// The messages in `sources`, over the built-in English for whatever they lack.
    pub fn with(language: Language, sources: Vec<String>) -> Self {
        let english = FIRST.1.iter();
        #[cfg(not(target_arch = "wasm32"))]
        let english = english.chain(LATER.1).chain(NATIVE_ONLY.1);
        let sources = english.map(|&source| source.to_owned()).chain(sources);
        Self { bundle: bundle(language, sources), language }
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
        let text = LATER_ENGLISH.with(|later| {
            let mut bundles = [Some(&self.bundle), later.get()].into_iter().flatten();
            let (bundle, pattern) =
                bundles.find_map(|it| Some((it, it.get_message(key)?.value()?)))?;
            let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
            Some(text)
        });
        let Some(text) = text else {
            debug_assert!(false, "no message named {key}");
            // So that a browser test fails on a message that is used before it has arrived.
            #[cfg(all(target_arch = "wasm32", feature = "web"))]
            gloo::console::error!("No message named", key);
            return key.to_owned();
        };
        let text = match self.language {
            Language::English => text,
            _ => spacing::tightened(&text),
        };
        // What the command line prints is searched and parsed, so its spaces stay plain.
        if cfg!(target_arch = "wasm32") { spacing::unbroken(&text) } else { text }
    }
}

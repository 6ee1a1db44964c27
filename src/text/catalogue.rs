//! Looks up Fluent messages by key.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// A value for a message's placeholder. Numbers select plural forms.
pub type Argument<'a> = FluentValue<'a>;

const ENGLISH: &[&str] = &[
    include_str!("../../static/locales/en/scenario.ftl"),
    include_str!("../../static/locales/en/analysis.ftl"),
    include_str!("../../static/locales/en/page.ftl"),
    include_str!("../../static/locales/en/why.ftl"),
    include_str!("../../static/locales/en/inspector.ftl"),
    #[cfg(not(target_arch = "wasm32"))]
    include_str!("../../static/locales/en/command.ftl"),
];

/// The messages of one language.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// The catalogue that is built in.
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // Isolation marks would end up in terminals and on the clipboard.
        bundle.set_use_isolating(false);
        for source in ENGLISH {
            let resource = FluentResource::try_new((*source).to_owned())
                .unwrap_or_else(|(readable_part, _)| readable_part);
            bundle.add_resource_overriding(resource);
        }
        Self { bundle }
    }

    /// A message without placeholders.
    pub fn text(&self, key: &str) -> String {
        self.format(key, &[])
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
        text.into_owned()
    }
}

//! Every language has the same messages, and the source asks for no others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use groupscope::lesson;
use groupscope::scenario::Scenario;
use groupscope::text::{Catalogue, Language};

/// The command line speaks English only.
const UNTRANSLATED_FILE: &str = "command";

#[derive(Default)]
pub struct Message {
    /// The variables that it prints.
    pub placeholders: BTreeSet<String>,
    /// The variables that choose between its forms.
    selectors: BTreeSet<String>,
    /// The words of all its forms.
    pub text: String,
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&str>) {
        let variable = |expression: &InlineExpression<&str>| match expression {
            InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
            _ => None,
        };
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.extend([value, " "]),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.placeholders.extend(variable(inline));
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.selectors.extend(variable(selector));
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }

    /// Kafka's settings, such as `group.id`.
    fn dotted_names(&self) -> BTreeSet<&str> {
        let words = self.text.split(|it: char| !it.is_ascii_lowercase() && it != '.');
        words.map(|word| word.trim_matches('.')).filter(|word| word.contains('.')).collect()
    }
}

fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(path) } else { vec![path] }).collect()
}

fn file_names(tag: &str) -> BTreeSet<String> {
    let paths = files_under(format!("static/locales/{tag}"));
    paths.iter().map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

/// Fails on bad syntax and on a repeated key, both of which the page would pass over.
pub fn messages(tag: &str, file: &str) -> BTreeMap<String, Message> {
    let path = format!("{}/static/locales/{tag}/{file}.ftl", env!("CARGO_MANIFEST_DIR"));
    let source = fs::read_to_string(&path).expect(&path);
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(entry) = entry {
            let (key, mut message) = (entry.id.name, Message::default());
            message.add(&entry.value.expect(key));
            assert!(messages.insert(key.to_owned(), message).is_none(), "{path}: {key} twice");
        }
    }
    messages
}

fn english_keys() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for key in file_names("en").iter().flat_map(|file| messages("en", file).into_keys()) {
        assert!(keys.insert(key.clone()), "{key} is in two files");
    }
    keys
}

fn fault_of(translation: &Message, english: &Message) -> Option<&'static str> {
    let is_prose = english.text.split_whitespace().count() > 6;
    if translation.placeholders != english.placeholders {
        Some("has other placeholders")
    } else if !translation.selectors.is_subset(&english.selectors) {
        Some("chooses by a variable that English does not")
    } else if !english.dotted_names().is_subset(&translation.dotted_names()) {
        Some("lacks the name of a setting")
    } else if is_prose && translation.text == english.text {
        Some("is still in English")
    } else {
        None
    }
}

#[test]
fn every_translation_has_the_messages_and_placeholders_of_english() {
    let mut files = file_names("en");
    files.remove(UNTRANSLATED_FILE);
    let mut faults = Vec::new();
    for tag in Language::ALL.map(Language::tag).into_iter().filter(|&tag| tag != "en") {
        assert_eq!(file_names(tag), files, "{tag}");
        for file in &files {
            let mut translations = messages(tag, file);
            let mut report = |key, fault| faults.push(format!("{tag}/{file}.ftl: {key} {fault}"));
            for (key, english) in messages("en", file) {
                let translation = translations.remove(&key);
                let fault = translation.map_or(Some("is missing"), |it| fault_of(&it, &english));
                if let Some(fault) = fault {
                    report(key, fault);
                }
            }
            translations.into_keys().for_each(|key| report(key, "is not in English"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_bundled_scenario_has_its_title_translated_and_no_other_does() {
    let source = fs::read_to_string("static/locales/zh-Hans/titles.ftl").unwrap();
    let catalogue = Catalogue::with(Language::Simplified, vec![source]);
    let mut paths = [files_under("static/scenarios"), files_under("static/recordings")].concat();
    paths.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
    assert_eq!(paths.len() + lesson::TITLES.len(), messages("en", "titles").len());
    for &title in lesson::TITLES {
        assert_ne!(catalogue.title(title), title);
    }
    for path in paths {
        let title = Scenario::read(&fs::read_to_string(path).unwrap()).unwrap().title.unwrap();
        assert_ne!(catalogue.title(&title), title);
    }
    assert_eq!(catalogue.title("Kill 订单"), "Kill 订单");
}

/// What a string in the source stands for.
enum Use {
    Key,
    /// The start, the middle or the end of a key that is put together at run time.
    Part,
}

/// `before` is the code that leads up to `string`. `families` are the first words of all keys.
fn use_of(before: &str, string: &str, families: &BTreeSet<&str>, folder: &str) -> Option<Use> {
    let follows = |ends: &[&str]| ends.iter().any(|end| before.ends_with(end));
    let is_in_family = string.split_once('-').is_some_and(|it| families.contains(it.0));
    let is_html_attribute = follows(&["="]);
    if follows(&[".text(", ".text_with(", ".format("]) {
        Some(Use::Key)
    } else if (is_in_family && !is_html_attribute) || (folder == "text" && follows(&["=> ("])) {
        Some(Use::Part)
    } else {
        None
    }
}

/// Debug builds also panic on a missing key, which covers whatever the other tests put into words.
#[test]
fn every_key_in_the_source_is_in_english() {
    let keys = english_keys();
    let families = keys.iter().filter_map(|key| key.split('-').next()).collect();
    let words = |text: &str| format!("-{}-", text.replace('_', "-"));
    let all_words: String = keys.iter().map(|key| words(key)).collect();
    let (mut checked, mut unknown) = (0, Vec::new());
    for folder in ["text", "chart", "web", "cli"] {
        for path in files_under(format!("src/{folder}")) {
            let source = fs::read_to_string(&path).unwrap();
            for line in source.lines().take_while(|line| *line != "#[cfg(test)]") {
                for pair in line.split('"').collect::<Vec<_>>().chunks_exact(2) {
                    let name = pair[1].split("-{").next().unwrap();
                    let is_known = match use_of(pair[0], name, &families, folder) {
                        Some(Use::Key) => keys.contains(name),
                        Some(Use::Part) if !name.contains([' ', '{']) => {
                            all_words.contains(&words(name))
                        }
                        _ => continue,
                    };
                    checked += 1;
                    unknown.extend((!is_known).then(|| format!("{}: {name}", path.display())));
                }
            }
        }
    }
    assert!(unknown.is_empty(), "{}", unknown.join("\n"));
    assert!(checked > keys.len() / 4, "the scan found only {checked} keys");
}

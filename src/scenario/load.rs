//! Reading a scenario from text of any version, and writing it in the newest.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::{Field, Record, read_record, record};
use super::yaml::{self, Node, Value};
use super::{Begin, Consumers, Fault, MOST_NOTES, Note, Path, Problem, Remark, Resolved, Scenario};

/// The version of the format that is written, and the newest that is read.
pub const VERSION: u32 = 2;

/// A scenario read from text and found valid.
#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub scenario: Scenario,
    pub resolved: Resolved,
    pub notes: Vec<Note>,
    /// The text as it was parsed. A link has none that its user could look at.
    pub(super) tree: Option<Node>,
}

impl Loaded {
    /// Gives each note its line and column in the text.
    pub fn placed(&self, mut notes: Vec<Note>) -> Vec<Note> {
        for note in &mut notes {
            note.position = self.tree.as_ref().map(|tree| tree.locate(&note.path));
        }
        notes
    }
}

impl Scenario {
    /// Reads YAML or JSON. Only shapes and keys are checked: see [`Self::resolve`].
    pub fn read(text: &str) -> Result<Self, Problem> {
        Self::read_as_of(text, VERSION)
            .map_err(|it| yaml::explain(text, it, |text| Self::read_as_of(text, VERSION).err()))
    }

    /// Like [`Self::read`], for text that is of `version` unless it says otherwise.
    pub(super) fn read_as_of(text: &str, version: u32) -> Result<Self, Problem> {
        Self::migrated(&document(text)?, version)
    }

    /// Reads and resolves, giving every problem and note its line and column in `text`.
    pub fn load(text: &str) -> Result<Loaded, Problem> {
        Self::load_as_typed(text)
            .map_err(|it| yaml::explain(text, it, |text| Self::load_as_typed(text).err()))
    }

    fn load_as_typed(text: &str) -> Result<Loaded, Problem> {
        let tree = document(text)?;
        let scenario = Self::from_tree(&tree)?;
        let (resolved, mut notes) = scenario.resolve().map_err(|problem| locate(problem, &tree))?;
        // A figure's name gives its unit.
        let bare = scenario.bare_durations(&tree).into_iter();
        let bare = bare.filter(|(path, _)| !path.keys().any(|key| key == "expect"));
        let note = |(path, number)| Note { path, position: None, remark: Remark::NoUnit(number) };
        notes.extend(bare.map(note).take(MOST_NOTES.saturating_sub(notes.len())));
        let loaded = Loaded { scenario, resolved, notes: Vec::new(), tree: Some(tree) };
        Ok(Loaded { notes: loaded.placed(notes), ..loaded })
    }

    /// Tidy YAML that says only what is set, and reads back as the same scenario.
    pub fn to_yaml(&self) -> String {
        self.to_tree().to_yaml()
    }

    /// Like [`Self::to_yaml`], without the settings that may hold a secret or an address.
    pub fn to_shareable_yaml(&self) -> String {
        self.to_shareable_tree().to_yaml()
    }

    pub(super) fn to_shareable_tree(&self) -> Node {
        let mut tree = self.to_tree();
        super::config::remove_private(&mut tree);
        tree
    }

    pub fn to_tree(&self) -> Node {
        let mut entries = vec![("version".to_owned(), VERSION.write().into())];
        self.write_keys(&mut entries);
        Value::Map(entries).into()
    }

    pub fn from_tree(tree: &Node) -> Result<Self, Problem> {
        Self::migrated(tree, VERSION)
    }

    /// Reads a tree of any version, and spells out the defaults that have changed since.
    fn migrated(tree: &Node, unstated_version: u32) -> Result<Self, Problem> {
        let read = || {
            // First, because a newer file is likely to have keys that are unknown here.
            let path = Path::of("version");
            let stated = tree.get("version").map(|node| u32::read(node, &path)).transpose()?;
            let version = stated.unwrap_or(unstated_version);
            match version {
                0 => return Err(Fault::NotPositive.at(path)),
                1..=VERSION => {}
                _ => return Err(Fault::NewerVersion.at(path)),
            }
            let mut scenario = read_record::<File>(tree, &Path::default())?.scenario;
            if scenario.consumers == Consumers::Unstated && scenario.pods.is_none() {
                return Err(Fault::Missing.at(Path::of("consumers")));
            }
            if version == 1 {
                scenario.begin.get_or_insert(Begin::Cold);
            }
            Ok(scenario)
        };
        read().map_err(|problem| locate(problem, tree))
    }
}

record! {
    pub struct File {
        /// The version of the format. Default: the newest, 2.
        "version" version: Option<u32>,
        ..scenario: Scenario,
    }
}

fn document(text: &str) -> Result<Node, Problem> {
    let mut documents = yaml::documents(text)?.into_iter();
    match (documents.next(), documents.next()) {
        (None, _) => Err(Fault::Empty.into()),
        (Some(only), None) => Ok(only),
        (_, Some(second)) => Err(locate(Fault::SeveralDocuments.into(), &second)),
    }
}

fn locate(problem: Problem, tree: &Node) -> Problem {
    let problem = super::numbers::blame_comma(problem, tree);
    Problem { position: Some(tree.locate(&problem.path)), ..problem }
}

/// As its YAML, which is the one form that every later release reads.
impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_tree().to_line())
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?)
            .map_err(|problem| serde::de::Error::custom(problem.path))
    }
}

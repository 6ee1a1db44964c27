//! One row of a form: a label, a line of help and an input.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use groupscope::scenario::yaml::{self, Node, Value};
use groupscope::scenario::{Assignor, Problem, settings};

use super::tree::{self, Step};
use crate::controls::Select;
use crate::page::Page;
use crate::sweep::sweep_button;

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Text,
    /// A value of several shapes, written as in the file, with examples.
    Yaml(&'static [&'static str]),
    Choice(&'static [&'static str]),
    Topic,
    Group,
    /// Names with commas between them.
    Topics,
    /// Likewise, or a count.
    Consumers,
    /// Names that nobody has yet, with commas between them.
    Newcomers,
    Assignors,
    /// Not in the file: the one variant that a new event is for.
    Variant,
}

pub const FLAG: Input = Input::Choice(&["true", "false"]);

#[derive(Clone, PartialEq)]
pub struct Field {
    /// From the top of the file.
    pub path: Vec<Step>,
    /// The message key of its tab; empty if it stands above all tabs.
    pub tab: &'static str,
    pub label: String,
    pub help: String,
    pub input: Input,
    /// What holds while it is empty.
    pub default: String,
    /// What the file says now.
    pub written: String,
    /// What it shows on opening.
    pub initial: String,
    /// The path by which a sweep can vary it, if it is a number.
    pub swept: Option<String>,
}

impl Field {
    pub fn new(
        tree: &Node,
        tab: &'static str,
        path: Vec<Step>,
        input: Input,
        default: &str,
    ) -> Self {
        let written = match input {
            Input::Yaml(_) => tree::find(tree, &path).map(Node::to_line).unwrap_or_default(),
            _ => tree::read(tree, &path),
        };
        let (label, help, default) = (String::new(), String::new(), default.to_owned());
        Self {
            path,
            tab,
            label,
            help,
            input,
            default,
            initial: written.clone(),
            written,
            swept: None,
        }
    }

    pub fn value_of(&self, typed: &str) -> Value {
        let text = |text: &str| Value::Text(text.trim().to_owned());
        match self.input {
            _ if typed.trim().is_empty() => Value::Null,
            Input::Topics | Input::Consumers | Input::Newcomers
                if typed.trim().parse::<u32>().is_err() =>
            {
                let names = typed.split([',', '，', '、']).filter(|name| !name.trim().is_empty());
                Value::List(names.map(|name| text(name).into()).collect())
            }
            // What is not YAML stays text, for the scenario's reader to refuse by the field's name.
            Input::Yaml(_) => yaml::documents(typed)
                .ok()
                .and_then(|mut documents| documents.pop())
                .map_or_else(|| text(typed), |node| node.value),
            _ => text(typed),
        }
    }

    /// Offsets are reset to an edge or shifted, never both.
    pub fn excludes(&self, other: &Self) -> bool {
        use Step::Key;
        matches!(
            (self.path.last(), other.path.last()),
            (Some(Key("to")), Some(Key("shift_by"))) | (Some(Key("shift_by")), Some(Key("to")))
        )
    }

    pub fn is_blamed_by(&self, problem: &Problem) -> bool {
        let path = problem.path.to_string();
        // A list of newcomers has one field for all their names.
        let is_newcomer = self.path.last() == Some(&Step::Key("add"));
        let path = path.strip_suffix(".name").filter(|_| is_newcomer).unwrap_or(&path);
        let path = path.trim_end_matches(|last: char| last.is_ascii_digit() || "[]".contains(last));
        matches!(self.path.last(), Some(Step::Key(key))
            if path.strip_suffix(key).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
    }

    pub fn render(
        &self,
        page: &Page,
        id: &str,
        typed: &str,
        is_blamed: bool,
        onchange: Callback<String>,
    ) -> Html {
        let (help_id, list_id) = (format!("{id}-help"), format!("{id}-list"));
        let choices = self.choices(page);
        let input = if let Input::Choice(_) | Input::Variant = self.input {
            self.drop_down(page, id, typed, choices, onchange)
        } else {
            html! {
                <>
                    <input
                        id={id.to_owned()}
                        value={typed.to_owned()}
                        placeholder={self.default.clone()}
                        list={(!choices.is_empty()).then(|| list_id.clone())}
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        aria-describedby={help_id.clone()}
                        aria-invalid={is_blamed.then_some("true")}
                        oninput={onchange.reform(|event: InputEvent| {
                            event.target_unchecked_into::<HtmlInputElement>().value()
                        })}
                    />
                    <datalist id={list_id}>
                        { for choices.into_iter().map(|value| html! { <option {value} /> }) }
                    </datalist>
                </>
            }
        };
        let class = settings::find(&self.label).map(|_| "mono");
        html! {
            <div class="field">
                <label for={id.to_owned()} {class}>{ &self.label }</label>
                if let Some(path) = &self.swept {
                    <div class="row sweepable">{ input }{ sweep_button(page, path, &self.label, &self.default) }</div>
                } else {
                    { input }
                }
                <p id={help_id} class="help">{ &self.help }</p>
            </div>
        }
    }

    fn drop_down(
        &self,
        page: &Page,
        id: &str,
        typed: &str,
        mut choices: Vec<String>,
        onchange: Callback<String>,
    ) -> Html {
        choices.insert(0, String::new());
        if !choices.iter().any(|it| it.eq_ignore_ascii_case(typed)) {
            choices.push(typed.to_owned());
        }
        let chosen = choices.iter().position(|it| it.eq_ignore_ascii_case(typed)).unwrap_or(0);
        let mut options = choices.clone();
        options[0] = match self.input {
            Input::Variant => page.text("form-every-variant"),
            _ if self.default.is_empty() => page.text("form-unset"),
            _ => page.text_with("form-default", "value", &self.default),
        };
        let onchoose = onchange.reform(move |index: usize| choices[index].clone());
        html! { <Select id={id.to_owned()} {options} {chosen} {onchoose} /> }
    }

    /// What a drop-down offers, or a text field suggests.
    fn choices(&self, page: &Page) -> Vec<String> {
        let trace = &page.focused().trace;
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        match self.input {
            Input::Text | Input::Newcomers => Vec::new(),
            Input::Yaml(words) | Input::Choice(words) => owned(words),
            Input::Assignors => owned(&Assignor::ALL.map(Assignor::word)),
            Input::Topic | Input::Topics => trace.topics.iter().map(|it| it.name.clone()).collect(),
            Input::Group => trace.groups.iter().map(|it| it.name.clone()).collect(),
            Input::Consumers => trace.consumers.iter().map(|it| it.name.clone()).collect(),
            Input::Variant => page.run.variants().iter().map(|it| it.trace.name.clone()).collect(),
        }
    }
}

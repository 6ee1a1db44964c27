//! One row of a form: a label, a line of help and an input.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use groupscope::scenario::Problem;
use groupscope::scenario::yaml::Value;

use super::tree::Step;
use crate::controls::Select;
use crate::page::Page;

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Text,
    Choice(&'static [&'static str]),
    /// One topic's name.
    Topic,
    /// Names with commas between them.
    Topics,
    Consumers,
    Assignors,
}

pub const FLAG: Input = Input::Choice(&["true", "false"]);

#[derive(Clone, PartialEq)]
pub struct Field {
    /// From the top of the file.
    pub path: Vec<Step>,
    /// The message key of the heading that it stands under, if it is the first to.
    pub heading: Option<&'static str>,
    pub label: String,
    /// Labels that are Kafka's own names are set in code type.
    pub is_setting: bool,
    pub help: String,
    pub input: Input,
    /// What holds while it is empty.
    pub default: String,
    /// What the file says now.
    pub written: String,
    /// What it shows on opening.
    pub initial: String,
}

impl Field {
    pub fn value_of(&self, typed: &str) -> Value {
        let text = |text: &str| Value::Text(text.trim().to_owned());
        match self.input {
            _ if typed.trim().is_empty() => Value::Null,
            Input::Topics | Input::Consumers => {
                let names = typed.split(',').filter(|name| !name.trim().is_empty());
                Value::List(names.map(|name| text(name).into()).collect())
            }
            _ => text(typed),
        }
    }

    pub fn is_blamed_by(&self, problem: &Problem) -> bool {
        let path = problem.path.to_string();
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
        let help_id = format!("{id}-help");
        let input = match self.input {
            Input::Choice(choices) => self.choice(page, id, typed, choices, onchange),
            _ => html! {
                <>
                    <input
                        id={id.to_owned()}
                        value={typed.to_owned()}
                        placeholder={self.default.clone()}
                        list={format!("{id}-list")}
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        aria-describedby={help_id.clone()}
                        aria-invalid={is_blamed.then_some("true")}
                        oninput={onchange.reform(|event: InputEvent| {
                            event.target_unchecked_into::<HtmlInputElement>().value()
                        })}
                    />
                    { self.suggestions(page, id) }
                </>
            },
        };
        html! {
            <>
                { self.heading.map(|key| html! { <h3 class="eyebrow">{ page.text(key) }</h3> }) }
                <div class="field">
                    <label for={id.to_owned()} class={self.is_setting.then_some("mono")}>
                        { &self.label }
                    </label>
                    { input }
                    <p id={help_id} class="help">{ &self.help }</p>
                </div>
            </>
        }
    }

    fn choice(
        &self,
        page: &Page,
        id: &str,
        typed: &str,
        choices: &'static [&'static str],
        onchange: Callback<String>,
    ) -> Html {
        let unset = page.text_with("form-default", "value", &self.default);
        let options = [unset].into_iter().chain(choices.iter().map(|&choice| choice.to_owned()));
        let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(typed));
        let onchoose = onchange.reform(|index: usize| {
            index.checked_sub(1).map_or("", |index| choices[index]).to_owned()
        });
        html! {
            <Select
                id={id.to_owned()}
                options={options.collect::<Vec<_>>()}
                chosen={chosen.map_or(0, |index| index + 1)}
                {onchoose}
            />
        }
    }

    fn suggestions(&self, page: &Page, id: &str) -> Option<Html> {
        let plan = &page.focused().plan;
        let names: Vec<&str> = match self.input {
            Input::Topic | Input::Topics => plan.topics.iter().map(|topic| &*topic.name).collect(),
            Input::Consumers => plan.consumers.iter().map(String::as_str).collect(),
            Input::Assignors => groupscope::scenario::Assignor::ALL.map(|it| it.word()).to_vec(),
            Input::Text | Input::Choice(_) => return None,
        };
        let options = names.into_iter().map(|name| html! { <option value={name.to_owned()} /> });
        Some(html! { <datalist id={format!("{id}-list")}>{ for options }</datalist> })
    }
}

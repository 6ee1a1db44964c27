//! Shows a form. It closes only on a valid scenario, so a mistake loses nothing that was typed.

use yew::prelude::*;

use groupscope::scenario::Scenario;
use groupscope::view::{Action, Refusal, Shared, Subject, fit};

use super::field::Field;
use super::{subject, tables};
use crate::controls::{Dialog, Select, button, tabs};
use crate::notice::refusal;
use crate::page::{Page, use_page, use_view};

#[derive(Properties, PartialEq)]
pub struct FormDialogProps {
    pub subject: Subject,
}

/// What has been typed, and into which fields.
#[derive(Clone)]
struct Draft {
    fields: Shared<Vec<Field>>,
    typed: Vec<String>,
    tab: &'static str,
    refusal: Option<Refusal>,
}

impl Draft {
    /// When the kind of an event changes, fields that both kinds have keep what was typed.
    fn of(fields: &Shared<Vec<Field>>, tab: &'static str, earlier: Option<&Self>) -> Self {
        let typed = |field: &Field| {
            let mut before = earlier.into_iter().flat_map(|it| it.fields.iter().zip(&it.typed));
            let same = before.find(|(it, typed)| it.label == field.label && it.initial != **typed);
            same.map_or(&field.initial, |(_, typed)| typed).clone()
        };
        Self {
            fields: fields.clone(),
            typed: fields.iter().map(typed).collect(),
            tab,
            refusal: None,
        }
    }

    fn blamed(&self) -> Option<usize> {
        let refusal = self.refusal.as_ref().filter(|it| it.bystander.is_none())?;
        self.fields.iter().position(|field| field.is_blamed_by(&refusal.problem))
    }

    fn type_in(&mut self, index: usize, text: String) {
        for (field, typed) in self.fields.iter().zip(&mut self.typed) {
            if !text.is_empty() && field.excludes(&self.fields[index]) {
                typed.clear();
            }
        }
        self.typed[index] = text;
    }
}

#[component]
pub fn FormDialog(FormDialogProps { subject }: &FormDialogProps) -> Html {
    let (page, view) = (use_page(), use_view());
    let fields = use_memo(subject.clone(), |subject| {
        Shared::new(subject::fields(subject, &page, view.playhead_us))
    });
    let mut tab_keys: Vec<_> = fields.iter().map(|it| it.tab).filter(|it| !it.is_empty()).collect();
    tab_keys.dedup();
    let kept = use_state(|| None::<Draft>);
    let draft = (*kept).clone().filter(|draft| draft.fields == *fields).unwrap_or_else(|| {
        Draft::of(&fields, tab_keys.first().copied().unwrap_or_default(), kept.as_ref())
    });

    let conclude = {
        let (kept, draft, page) = (kept.setter(), draft.clone(), page.clone());
        Callback::from(move |outcome: Result<Scenario, Refusal>| {
            let fits = |it: Scenario| fit(&page.run.scenario, it.clone()).map(|_| it);
            match outcome.and_then(fits) {
                Ok(scenario) => page.dispatch.emit(Action::Edit(Shared::new(scenario))),
                Err(refusal) => {
                    let draft = Draft { refusal: Some(refusal), ..draft.clone() };
                    let tab = draft.blamed().map(|index| draft.fields[index].tab);
                    let tab = tab.filter(|tab| !tab.is_empty()).unwrap_or(draft.tab);
                    kept.set(Some(Draft { tab, ..draft }));
                }
            }
        })
    };
    let onsubmit = {
        let (subject, draft, scenario) =
            (subject.clone(), draft.clone(), page.run.scenario.clone());
        conclude.reform(move |event: SubmitEvent| {
            event.prevent_default();
            subject::edited(&subject, &scenario, &draft.fields, &draft.typed).map_err(Refusal::from)
        })
    };
    let remove = subject.removed(&page.run.scenario).map(|rest| {
        let onclick = conclude.reform(move |_| Ok(rest.clone()));
        button(page.text("form-remove"), onclick).render()
    });
    let row = |(index, field): (usize, &Field)| {
        let is_blamed = draft.blamed() == Some(index);
        let (kept, before) = (kept.setter(), draft.clone());
        let onchange = Callback::from(move |text| {
            let mut after = before.clone();
            after.type_in(index, text);
            kept.set(Some(after));
        });
        field.render(&page, &format!("field-{index}"), &draft.typed[index], is_blamed, onchange)
    };
    let rows =
        |tab| fields.iter().enumerate().filter(|(_, it)| it.tab == tab).map(row).collect::<Html>();
    let tabs = {
        let names = tab_keys.iter().map(|key| page.text(key)).collect();
        let chosen = tab_keys.iter().position(|&key| key == draft.tab).unwrap_or(0);
        let (kept, draft) = (kept.setter(), draft.clone());
        let show =
            move |index: usize| kept.set(Some(Draft { tab: tab_keys[index], ..draft.clone() }));
        tabs(names, chosen, &show.into())
    };
    let submit_key = if let Subject::NewEvent { .. } = subject { "form-add" } else { "form-apply" };
    html! {
        <Dialog
            title={subject::title(subject, &page)}
            close_name={page.text("page-close")}
            onclose={page.dispatch.reform(|_| Action::Form(None))}
        >
            <form {onsubmit}>
                <div class="dialog-body">
                    { kind_of_event(&page, subject) }
                    if let Some(reach) = subject::reach(subject, &page) {
                        <p class="soft reach">{ reach }</p>
                    }
                    <div class="fields">
                        { rows("") }
                        { tabs }
                        if !draft.tab.is_empty() {
                            { rows(draft.tab) }
                        }
                    </div>
                </div>
                <div class="dialog-foot">
                    if let Some(problem) = problem(&page, &draft) {
                        <p class="problem" role="alert">{ problem }</p>
                    }
                    <div class="row">
                        { remove }
                        <span class="grow" />
                        { button(page.text("form-cancel"), page.on(Action::Form(None))).render() }
                        <button class="primary">{ page.text(submit_key) }</button>
                    </div>
                </div>
            </form>
        </Dialog>
    }
}

/// It names the field, since a form's reader may never have seen the file.
fn problem(page: &Page, draft: &Draft) -> Option<String> {
    let reason = refusal(page, draft.refusal.as_ref()?);
    let Some(index) = draft.blamed() else { return Some(reason) };
    let field = draft.fields[index].label.as_str();
    Some(
        page.words
            .format("form-field-problem", &[("field", field.into()), ("reason", reason.into())]),
    )
}

fn kind_of_event(page: &Page, subject: &Subject) -> Option<Html> {
    let Subject::NewEvent { kind, about } = subject.clone() else { return None };
    let applies = |it: &&str| {
        groupscope::view::acts::has_pods(&page.run) || !["rollout", "scale"].contains(it)
    };
    let offered: Vec<_> = tables::EVENTS.iter().map(|it| it.0).filter(applies).collect();
    let kinds = || offered.iter().copied();
    let listed = offered.clone();
    let onchoose = page.dispatch.reform(move |index: usize| {
        Action::Form(Some(Subject::NewEvent { kind: listed[index], about: about.clone() }))
    });
    Some(html! {
        <div class="field">
            <label for="event-kind">{ page.text("form-event-kind") }</label>
            <Select
                id="event-kind"
                options={kinds().map(|kind| page.text(&format!("event-{kind}"))).collect::<Vec<_>>()}
                chosen={kinds().position(|it| it == kind)?}
                {onchoose}
            />
            <p class="help">{ page.text(&format!("event-{kind}-help")) }</p>
        </div>
    })
}

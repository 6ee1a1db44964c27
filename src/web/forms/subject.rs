//! What a form edits: which fields it has, and the scenario that their values make.

use groupscope::scenario::settings::Scope;
use groupscope::scenario::yaml::{Node, Value};
use groupscope::scenario::{Consumers, Event, Fault, Micros, Problem, Scenario};
use groupscope::view::{Subject, add_event_to_variant, replace_event};

use super::builder::{Builder, CONSUMER, EVENT, PlayedEvent};
use super::field::{Field, Input};
use super::tables;
use super::tree::{self, Step};
use crate::page::Page;

pub fn title(subject: &Subject, page: &Page) -> String {
    match subject {
        Subject::Settings => page.text("form-settings"),
        Subject::Promise => page.text("form-promise"),
        Subject::Variant(_) if subject.is_new(&page.run) => page.text("form-new-variant"),
        Subject::Variant(_) => page.text("form-variant"),
        Subject::Topic(_) if subject.is_new(&page.run) => page.text("form-new-topic"),
        Subject::Topic(_) => page.text("form-topic"),
        Subject::Consumer { .. } => {
            let path = [&place(subject)[..], &[Step::Key("name")]].concat();
            let name = tree::read(&written_out(subject, &page.run.scenario), &path);
            page.text_with("form-consumer", "name", &name)
        }
        Subject::NewEvent { .. } => page.text("form-new-event"),
        Subject::Event(event) => page.text(&format!("event-{}", event.change.key())),
    }
}

/// Which variants a consumer's form changes, where that is a question.
pub fn reach(subject: &Subject, page: &Page) -> Option<String> {
    let Subject::Consumer { variant, .. } = subject else { return None };
    let all = Some(&page.run.scenario.compare).filter(|all| all.len() > 1)?;
    let sharing = all.iter().filter(|it| it.consumers.is_none()).map(|it| it.name.as_str());
    let key = if variant.is_some() { "form-consumer-only-in" } else { "form-consumer-everywhere" };
    let name = all[page.run.variant_of(page.focus)].name.as_str();
    let variants = sharing.collect::<Vec<_>>().join(", ");
    Some(page.words.format(key, &[("name", name.into()), ("variants", variants.into())]))
}

/// Where it is in [`written_out`].
fn place(subject: &Subject) -> Vec<Step> {
    let item = |list, index| vec![Step::Key(list), Step::Index(index)];
    match *subject {
        Subject::Settings => CONSUMER.to_vec(),
        Subject::Promise => Vec::new(),
        Subject::Variant(index) => item("compare", index),
        Subject::Topic(index) => item("topics", index),
        Subject::Consumer { variant, index } => {
            let owner = variant.map(|variant| item("compare", variant)).unwrap_or_default();
            [owner, item("consumers", index)].concat()
        }
        Subject::NewEvent { .. } | Subject::Event(_) => EVENT.to_vec(),
    }
}

pub fn fields(subject: &Subject, page: &Page, playhead_us: Micros) -> Vec<Field> {
    let (tree, place) = (written_out(subject, &page.run.scenario), place(subject));
    let about = if let Subject::NewEvent { about, .. } = subject { about.as_deref() } else { None };
    let played_event =
        subject.is_new(&page.run).then_some(PlayedEvent { at_us: playhead_us, about });
    let mut form = Builder { page, tree: &tree, played_event, fields: Vec::new() };
    match subject {
        Subject::Settings => {
            form.consumer(&place);
            form.settings("form-broker", Scope::Broker, &[]);
            form.rows("form-run", &[], tables::RUN);
            form.pods(&[]);
            form.promise("form-promise", &[]);
            form.mark_overridden();
        }
        Subject::Promise => {
            form.promise("", &place);
            form.mark_overridden();
        }
        Subject::Variant(_) => {
            form.rows("", &place, &[tables::VARIANT_NAME]);
            form.consumer(&place);
            form.settings("form-broker", Scope::Broker, &place);
            form.rows("form-run", &place, tables::VARIANT_RUN);
            form.pods(&place);
            form.promise("form-promise", &place);
            form.inherit(&place);
        }
        Subject::Topic(_) => form.rows("", &place, tables::TOPIC),
        Subject::Consumer { .. } => {
            form.consumer(&place);
            form.inherit_in_focus(&place);
        }
        Subject::NewEvent { kind, .. } => form.event(kind),
        Subject::Event(event) => form.event(event.change.key()),
    }
    if !subject.is_new(&page.run) {
        let scenario = &page.run.scenario;
        let place = |event: &Event| {
            let mut variants = 0..scenario.compare.len().max(1);
            variants.find_map(|it| {
                Some(
                    scenario
                        .event_path(it, scenario.events_of(it).position(|own| own == event)?)
                        .to_string(),
                )
            })
        };
        form.offer_sweeps(if let Subject::Event(event) = subject { place(event) } else { None });
    }
    form.fields
}

/// The scenario with what was typed into `fields`.
pub fn edited(
    subject: &Subject,
    scenario: &Scenario,
    fields: &[Field],
    typed: &[String],
) -> Result<Scenario, Problem> {
    let mut tree = written_out(subject, scenario);
    let mut only_in = None;
    let mut changed = Vec::new();
    for (field, typed) in fields.iter().zip(typed).filter(|(field, typed)| **typed != field.written)
    {
        match field.input {
            Input::Variant => only_in = Some(typed),
            _ => {
                tree::write(&mut tree, &field.path, field.value_of(typed));
                changed.push(field);
            }
        }
    }
    if let Subject::Variant(_) = subject {
        // Even with every field empty it is there, and lacks its name.
        tree::write(
            &mut tree,
            &[&place(subject)[..], &[Step::Key("config"), Step::Key("")]].concat(),
            Value::Null,
        );
    }
    choose_pods_or_consumers(&mut tree, &changed);
    let mut read = Scenario::from_tree(&tree)?;
    for (path, number) in read.bare_durations(&tree) {
        let problem = Fault::NoUnit(number).at(path);
        if changed.iter().any(|field| field.is_blamed_by(&problem)) {
            return Err(problem);
        }
    }
    let own = read
        .compare
        .iter_mut()
        .enumerate()
        .filter_map(|(index, it)| Some((it.consumers.as_mut()?, scenario.consumers_of(index))));
    for (new, old) in own.chain([(&mut read.consumers, &scenario.consumers)]) {
        if let (Consumers::Count(count), Consumers::List(_)) = (&*new, old) {
            *new = old.resized(*count);
        }
    }
    for expect in read.compare.iter_mut().map(|it| &mut it.expect).chain([&mut read.expect]) {
        expect.take_if(|expect| expect.is_empty());
    }
    Ok(match (subject, only_in.zip(read.events.first())) {
        (_, Some((variant, event))) => add_event_to_variant(scenario, variant, event),
        (Subject::NewEvent { .. }, _) => replace_event(scenario, None, read.events.first()),
        (Subject::Event(old), _) => replace_event(scenario, Some(old), read.events.first()),
        _ => read,
    })
}

/// Pods stand in place of consumers, so whichever was just given takes the other away. A section
/// whose fields were all cleared goes too.
fn choose_pods_or_consumers(tree: &mut Node, changed: &[&Field]) {
    use Step::Key;
    for field in changed {
        let is_section =
            |step: &Step| matches!(step, Key("pods" | "liveness" | "autoscale" | "slow_start"));
        for end in (1..field.path.len()).rev().filter(|&end| is_section(&field.path[end - 1])) {
            if tree::find(tree, &field.path[..end])
                .and_then(Node::entries)
                .is_some_and(<[_]>::is_empty)
            {
                tree::write(tree, &field.path[..end], Value::Null);
            }
        }
        let (owner, other) = match &field.path[..] {
            [owner @ .., Key("pods"), Key("replicas")] => (owner, "consumers"),
            [owner @ .., Key("consumers")] => (owner, "pods"),
            _ => continue,
        };
        if tree::find(tree, &field.path).is_some() {
            tree::write(tree, &[owner, &[Key(other)]].concat(), Value::Null);
        }
    }
}

/// The scenario, with whatever shorthand hides the subject written out.
fn written_out(subject: &Subject, scenario: &Scenario) -> Node {
    let is_event = matches!(subject, Subject::NewEvent { .. } | Subject::Event(_));
    let mut scenario = if is_event { Scenario::default() } else { scenario.clone() };
    match *subject {
        Subject::Event(ref event) => scenario.events.push((**event).clone()),
        Subject::Variant(_) => scenario = scenario.with_variants(),
        Subject::Consumer { variant, .. } => {
            let own = variant.and_then(|index| scenario.compare.get_mut(index)?.consumers.as_mut());
            let consumers = own.unwrap_or(&mut scenario.consumers);
            *consumers = Consumers::List(consumers.to_list());
        }
        _ => {}
    }
    let mut tree = scenario.to_tree();
    if let Subject::NewEvent { kind, .. } = subject {
        tree::write(&mut tree, &[EVENT, &[Step::Key(kind)]].concat(), Value::Map(Vec::new()));
    }
    tree
}

/// An event in a few words: the message `event-<key>-line`, given its fields by their rows' names.
pub fn event_line(page: &Page, event: &Event) -> String {
    let kind = event.change.key();
    let tree = written_out(&Subject::Event(event.clone().into()), &page.run.scenario);
    let arguments = tables::event_rows(kind).iter().map(|row| {
        // A selector in the message words a field that is neither set nor has a default.
        let texts = [tree::read(&tree, &row.path_from(EVENT)), row.default.into(), "unset".into()];
        (row.name, texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default().into())
    });
    page.words.format(&format!("event-{kind}-line"), &arguments.collect::<Vec<_>>())
}

//! The few settings that matter most, and the way to all of them.

use std::collections::BTreeMap;

use yew::prelude::*;

use groupscope::scenario::limits::Limit;
use groupscope::scenario::settings::{
    BROKER_SESSION_TIMEOUT, MAX_POLL_INTERVAL, MAX_POLL_RECORDS, SESSION_TIMEOUT,
};
use groupscope::scenario::{ClientKind, Consumers, Profile, Protocol, Variant};
use groupscope::text;
use groupscope::view::{Action, Subject};

use super::section;
use crate::controls::button;
use crate::page::Page;

type Reading = fn(&Profile) -> u64;

pub fn summary(page: &Page) -> Html {
    let code = |name: &'static str| html! { <code>{ name }</code> };
    let lines = shared_profile(page).into_iter().flat_map(|profile| {
        let is_classic = profile.protocol == Protocol::Classic;
        let session = if is_classic { SESSION_TIMEOUT } else { BROKER_SESSION_TIMEOUT };
        let time = |read| value(page, &profile, read, &|it| text::duration(&page.words, it));
        let records = value(page, &profile, |it| it.max_poll_records.into(), &text::number);
        let settings = [
            (session, time(|it| it.session_timeout_us)),
            (MAX_POLL_INTERVAL, time(|it| it.max_poll_interval_us)),
            (MAX_POLL_RECORDS, records),
        ];
        let client = profile.client;
        let named = (client != ClientKind::Java)
            .then(|| (page.text("field-client").into(), client.title().into()));
        let own =
            settings.into_iter().filter_map(|(it, value)| Some((code(client.name_of(it)?), value)));
        let pace = (page.text("field-processing").into(), time(|it| it.processing_us));
        named.into_iter().chain(own).chain([pace]).collect::<Vec<(Html, Html)>>()
    });
    let variants = page.run.variants().len();
    let open = |key, subject| button(page.text(key), page.on(Action::Form(Some(subject))));
    let body = html! {
        <>
            <dl class="summary">
                { for lines.map(|(name, value)| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> }) }
            </dl>
            <div class="row wrap">
                { open("page-all-settings", Subject::Settings).class("small").render() }
                { open("page-add-variant", Subject::Variant(variants))
                    .enabled((variants as u64) < Limit::Variants.most())
                    .class("small").render() }
            </div>
        </>
    };
    section(page.text("form-settings"), body)
}

/// What a consumer without settings of its own gets in the focused variant.
fn shared_profile(page: &Page) -> Option<Profile> {
    let profiles = &page.focused().trace.settings.profiles;
    let plain = || {
        let mut scenario = page.run.scenario.with_variants();
        let own = scenario.compare.swap_remove(page.run.variant_of(page.focus));
        scenario.compare = vec![Variant {
            consumers: None,
            pods: None,
            events: None,
            more_events: Vec::new(),
            ..own
        }];
        (scenario.consumers, scenario.pods, scenario.events) =
            (Consumers::Count(1), None, Vec::new());
        scenario.resolve().ok()?.0.plans.pop()?.profiles.pop()
    };
    plain().or_else(|| profiles.first().cloned())
}

/// The shared value, and under it the first few that consumers have in its place.
fn value(page: &Page, shared: &Profile, read: Reading, worded: &dyn Fn(u64) -> String) -> Html {
    const MOST_EXCEPTIONS: usize = 3;
    let trace = &page.focused().trace;
    let mut exceptions: BTreeMap<u64, Vec<&str>> = BTreeMap::new();
    for track in &trace.consumers {
        for process in &track.processes {
            let own = read(&trace.settings.profiles[process.profile as usize]);
            let names = exceptions.entry(own).or_default();
            names.extend((names.last() != Some(&&*track.name)).then_some(&*track.name));
        }
    }
    exceptions.remove(&read(shared));
    let exception = |(&own, names): (&u64, &Vec<&str>)| {
        let name = page.run.timeline.short_name(names[0]);
        let who = page.words.format(
            "name-and-others",
            &[("name", name.into()), ("others", (names.len() - 1).into())],
        );
        let line = page
            .words
            .format("page-setting-of", &[("who", who.into()), ("value", worded(own).into())]);
        html! { <small class="exception" title={line.clone()}>{ line }</small> }
    };
    html! { <>{ worded(read(shared)) }<>{ for exceptions.iter().take(MOST_EXCEPTIONS).map(exception) }</></> }
}

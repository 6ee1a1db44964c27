//! The parts of the page that the first screen does without, and the component that waits for them.
//! Nothing else may name what is rendered here, or it would be in the first download after all.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::chart::PanelView;
use groupscope::logs::Incident;
use groupscope::scenario::Micros;
use groupscope::text::Catalogue;
use groupscope::view::{Document, Place, Progress, Shared, Subject, Sweeping, View};

use crate::controls::{Dialog, button};
use crate::logs::LogFiles;
use crate::notice::try_again;
use crate::on_demand::{Unfetched, on_demand};
use crate::page::{Page, use_page};
use crate::{advice, diagram, editor, embed, export, forms, inspector, lessons, logs};
use crate::{paste, shortcut_sheet, sweep, timeline};

type Render = fn(&Page, Part) -> Html;

/// Defines [`Part`], from each module's parts and how to render them.
macro_rules! parts {
    ($page:ident; $($module:ident { $($part:ident $(($($field:ident: $type:ty),*))? => $html:expr,)* })*) => {
        #[derive(Clone, PartialEq)]
        pub enum Part {
            $($($part $(($($type),*))?,)*)*
        }

        impl Part {
            fn module(&self) -> &'static Module {
                match self {
                    $($(Self::$part { .. })|* => &$module::MODULE,)*
                }
            }
        }

        $(mod $module {
            use super::*;

            on_demand!($module: fn fetch() -> Render = |$page, part| {
                // Not every module has a part that needs it.
                let _ = $page;
                Catalogue::add_later_messages();
                match part {
                    $(Part::$part $(($($field),*))? => $html,)*
                    _ => unreachable!("it is of another module"),
                }
            });

            thread_local!(static RENDER: Cell<Option<Render>> = const { Cell::new(None) });
            pub static MODULE: Module = Module { render: &RENDER, fetch: || Box::pin(fetch()) };
        })*
    };
}

parts! {
    page;
    tools {
        Editor(document: Document) => html! { <editor::Editor {document} /> },
        Form(subject: Subject) => html! { <forms::FormDialog {subject} /> },
        Shortcuts => shortcut_sheet::shortcut_sheet(page),
        Embed(fragment: String) => embed::embed_dialog(page, &fragment),
        Export(view: View, fragment: String) => export::export_dialog(page, view, &fragment),
        SingleFile(fragment: String) => export::single_file_button(page, &fragment).class("small").render(),
        GroupTab => html! { <inspector::Group /> },
        MessagesTab => html! { <inspector::Messages /> },
        LogTab => html! { <inspector::Log /> },
        Diagrams(panel: usize) => diagram::diagrams(page, panel),
        DiagramKey => diagram::diagram_key(page),
        Table(panel: usize, view: PanelView) => timeline::table(page, panel, &view),
        LessonList(onchosen: Callback<()>) => html! { <lessons::LessonList {onchosen} /> },
        LessonCard(place: Place) => html! { <lessons::LessonCard {place} /> },
    }
    importer {
        Paste(is_open: bool, onclose: Callback<()>) => html! { <paste::PasteDialog {is_open} {onclose} /> },
    }
    // Real logs are here too, since their replay leads straight to advice.
    experiments {
        AdviceTab(sampling: Option<Progress>) => html! { <advice::AdviceTab {sampling} /> },
        Sweep(sweeping: Sweeping) => html! { <sweep::SweepDialog {sweeping} /> },
        LogsDialog(files: Option<LogFiles>, onfiles: Callback<Option<LogFiles>>, last: Option<Shared<Incident>>) => {
            html! { <logs::LogsDialog {files} {onfiles} {last} /> }
        },
        Story => html! { <logs::Story /> },
        Causes(incident: Shared<Incident>) => logs::sidebar(page, &incident),
        WayBack(incident: Shared<Incident>) => logs::way_back(page, &incident),
        Proof(target: Target, at_us: Micros) => logs::proof(page, target, at_us),
    }
}

type Fetching = std::pin::Pin<Box<dyn Future<Output = Result<Render, Unfetched>>>>;

pub struct Module {
    /// Set once it has arrived, after which its parts render without a wait.
    render: &'static std::thread::LocalKey<Cell<Option<Render>>>,
    fetch: fn() -> Fetching,
}

impl Module {
    async fn load(&self) {
        if let Ok(render) = (self.fetch)().await {
            self.render.set(Some(render));
        }
    }
}

impl Part {
    pub fn has_arrived(&self) -> bool {
        self.module().render.get().is_some()
    }

    pub fn inline(self) -> Html {
        html! { <Awaited part={self} onclose={None} /> }
    }

    /// For a part that was opened, and that `onclose` closes. If it cannot be fetched, a dialog says so.
    pub fn dialog(self, onclose: Callback<()>) -> Html {
        html! { <Awaited part={self} onclose={Some(onclose)} /> }
    }
}

#[derive(Properties, PartialEq)]
struct AwaitedProps {
    part: Part,
    onclose: Option<Callback<()>>,
}

#[component]
fn Awaited(AwaitedProps { part, onclose }: &AwaitedProps) -> Html {
    let (page, module) = (use_page(), part.module());
    let (render, attempt) = (module.render.get(), (std::ptr::from_ref(module), page.attempt));
    let ended = use_state(|| None);
    let setter = ended.setter();
    use_effect_with((attempt, render.is_none()), move |&(attempt, is_missing)| {
        if is_missing {
            spawn_local(async move {
                module.load().await;
                setter.set(Some(attempt));
            });
        }
    });
    let is_waiting = render.is_none() && *ended != Some(attempt);
    use_keys_held(onclose.clone().filter(|_| is_waiting));
    if let Some(render) = render {
        return render(&page, part.clone());
    }
    if is_waiting {
        let cancel = onclose
            .as_ref()
            .map(|it| button(page.text("work-cancel"), it.reform(|_| ())).class("small").render());
        return html! {
            <span class={classes!("awaited", cancel.is_some().then_some("covers"))}>
                <span>{ page.text("page-part-loading") }{ cancel }</span>
            </span>
        };
    }
    let problem = html! {
        <div class="row wrap">
            <p class="problem" role="alert">{ page.text("page-part-failed") }</p>
            { try_again(&page) }
        </div>
    };
    match (part, onclose) {
        // The diagrams have said so already.
        (Part::DiagramKey, _) => Html::default(),
        (_, None) => problem,
        (_, Some(onclose)) => html! {
            <Dialog title="Groupscope" close_name={page.text("page-close")} onclose={onclose.reform(|_| ())}>
                <div class="dialog-body">{ problem }</div>
            </Dialog>
        },
    }
}

/// While a dialog is on its way, keys that were meant for it are no shortcuts, and Escape gives it up.
#[hook]
fn use_keys_held(onclose: Option<Callback<()>>) {
    use_effect_with(onclose, |onclose| {
        let listener = onclose.clone().map(|onclose| {
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                event.stop_propagation();
                if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
                    onclose.emit(());
                }
            })
        });
        move || drop(listener)
    });
}

/// Somebody who touches the page is likely to want a form or a tab next, perhaps when offline.
pub fn fetch_tools_at_first_touch() {
    for kind in ["pointerdown", "keydown"] {
        EventListener::once(&window(), kind, |_| spawn_local(tools::MODULE.load())).forget();
    }
}

//! The sheet where sessions are started, chosen, renamed and deleted.

use leptos::{ev, html, prelude::*};
use tilework_engine::slide::stats::SessionId;
use web_sys::HtmlInputElement;

use super::{
    results::{
        sessions::{FIRST, MAX_NAME_CHARS, Session, Sessions, tidied},
        store,
    },
    state::Slide,
};
use crate::{
    data::Category,
    text::{self, facts, t},
    ui::{
        Button, Dialog, Draw, EnclosingDialog, Look, focus, icon, lazy, live, provide_once,
        resource,
    },
};

lazy!(pub sessions_sheet in stats: Draw = || SessionsSheet().into_any());

#[component]
pub fn SessionsSheet() -> impl IntoView {
    let (Slide { results, .. }, EnclosingDialog(open)) = (expect_context(), expect_context());
    let (sessions, list) = (provide_once(Sessions::new), NodeRef::<html::Div>::new());
    let entries = resource(move || {
        results.track();
        async { store::entries().await.0 }
    });
    let choose = move |id: SessionId| {
        sessions.switch_to(id);
        open.set(false);
        focus::return_to_board();
    };
    let (renamed, is_renaming) = (StoredValue::new(None::<Session>), RwSignal::new(false));
    let row = move |session: Session| {
        let (id, name, is_in) = (
            session.id,
            session.name.clone(),
            sessions.filter(session.id),
        );
        let count = Memo::new(move |_| {
            Some(
                entries
                    .read()
                    .as_ref()?
                    .iter()
                    .filter(|it| is_in(it.1))
                    .count(),
            )
        });
        let started = match id {
            FIRST => String::new(),
            _ => text::moment(session.started),
        };
        let details = move || {
            facts(&[
                count
                    .get()
                    .map(|it| Category::Result.counted(it))
                    .unwrap_or_default(),
                started.clone(),
            ])
        };
        let (to_rename, to_delete) = (session.clone(), session);
        let rename = move || {
            renamed.set_value(Some(to_rename.clone()));
            is_renaming.set(true);
        };
        let delete = move || {
            focus::keep_place(list);
            sessions.delete(to_delete.clone());
        };
        let (rename_label, delete_label) =
            (t!("sessions.rename-one", name), t!("sessions.delete", name));
        view! {
            <div class="session">
                <button type="button" aria-pressed=move || (sessions.current() == id).to_string() on:click=move |_| choose(id)>
                    <b dir="auto">{name}</b> " " <small>{details}</small>
                </button>
                <Button label=rename_label look=Look::Bare icon=icon::DESIGN on_press=rename />
                <Button
                    label=delete_label
                    look=Look::Bare
                    icon=icon::BIN
                    once=true
                    disabled=move || id == FIRST && count.get().unwrap_or(0) == 0
                    on_press=delete
                />
            </div>
        }
    };
    let rows = live(move || {
        sessions
            .all
            .get()
            .into_iter()
            .rev()
            .map(row)
            .collect_view()
            .into_any()
    });
    let start = Callback::new(move |name: String| choose(sessions.start(&name)));
    let rename = Callback::new(move |name: String| {
        renamed
            .get_value()
            .into_iter()
            .for_each(|it| sessions.rename(it, &name));
        is_renaming.set(false);
    });
    view! {
        <p class="hint-text">{t!("sessions.advice")}</p>
        <div class="sessions" tabindex="-1" node_ref=list>{rows}</div>
        {name_form(sessions, None, start)}
        <Dialog title=t!("sessions.rename") open=is_renaming>
            {name_form(sessions, renamed.get_value(), rename)}
        </Dialog>
    }
}

/// Asks for the name of this session, or of a new one.
fn name_form(sessions: Sessions, session: Option<Session>, on_name: Callback<String>) -> AnyView {
    let (own, (label, action, old_name)) = (
        session.as_ref().map(|it| it.id),
        match session {
            Some(session) => (t!("field.name"), t!("action.save"), session.name),
            None => (
                t!("sessions.new"),
                t!("sessions.start"),
                free_name(sessions),
            ),
        },
    );
    let (typed, fault) = (
        StoredValue::new(old_name.clone()),
        RwSignal::new(String::new()),
    );
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        match tidied(&typed.read_value()) {
            name if name.is_empty() => fault.set(t!("sessions.blank")),
            name if sessions.named(&name).is_some_and(|id| Some(id) != own) => {
                fault.set(t!("sessions.taken", name))
            }
            name => on_name.run(name),
        }
    };
    let select_all = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <form class="session-form" on:submit=submit>
            <label class="field">
                <span>{label}</span>
                <input
                    value=old_name
                    maxlength=MAX_NAME_CHARS.to_string()
                    autocomplete="off"
                    dir="auto"
                    autofocus=own.is_some()
                    on:focus=select_all
                    on:input=move |event| typed.set_value(event_target_value(&event))
                />
            </label>
            <button class="button primary">{action}</button>
            <p class="error-text" role="alert">{move || fault.get()}</p>
        </form>
    }
    .into_any()
}

/// `Session 3`
fn free_name(sessions: Sessions) -> String {
    let mut names = (sessions.all.read().len() + 1..).map(|number| t!("sessions.numbered", number));
    names
        .find(|name| sessions.named(name).is_none())
        .unwrap_or_default()
}

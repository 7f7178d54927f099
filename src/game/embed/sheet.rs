//! The sheet that writes an iframe's HTML, and shows what it gives.

use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};
use web_sys::HtmlTextAreaElement;

use super::options::EmbedOptions;
use crate::{
    game::caption::{Caption, CaptionFields},
    platform::language,
    route::{Query, Route},
    text::t,
    ui::{Button, Checkbox, ChoiceSelect, Keyed, Look, Notices, Select, Theme, language_options},
};

/// The preview starts the app afresh, so it waits for a pause in typing.
const PREVIEW_DELAY_MS: u32 = 400;

#[component]
pub fn EmbedSheet(
    route: fn(Query) -> Route,
    /// The puzzle's own parameters. `None` while they are being made.
    #[prop(into)]
    puzzle: Signal<Option<Query>>,
    /// The controls for those.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let notices: Notices = expect_context();
    let caption = RwSignal::new(Caption::default());
    let (theme, has_hints) = (RwSignal::new(Theme::System), RwSignal::new(false));
    let language = RwSignal::new(String::new());
    let link_in = move |language: String| {
        let options = EmbedOptions {
            caption: caption.get(),
            theme: theme.get(),
            language,
            has_hints: has_hints.get(),
        };
        Some(route(options.add_to(puzzle.get()?)).link())
    };
    let link = Memo::new(move |_| link_in(language.get()));
    // Each visitor gets their own language, and so does whoever looks at the preview.
    let preview = Memo::new(move |_| {
        let chosen = Some(language.get()).filter(|it| !it.is_empty());
        link_in(chosen.unwrap_or_else(language::current))
    });
    let html = move || link.get().map(|link| iframe(&link, &caption.read().title));
    let previewed = RwSignal::new(preview.get_untracked().unwrap_or_default());
    // The effect keeps the timer, and dropping a timer cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let link = preview.get()?;
        Some(Timeout::new(PREVIEW_DELAY_MS, move || {
            _ = previewed.try_set(link)
        }))
    });
    let select_all = |event: ev::FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    let copy = move || {
        html()
            .into_iter()
            .for_each(|html| notices.copy(html, t!("embed.copied")))
    };
    view! {
        <div class="embed-sheet">
            <div class="embed-preview">
                // A new frame each time, since a changed address would join the history.
                <Keyed key=previewed>
                    <iframe title=t!("embed.preview") src=Some(previewed.get()).filter(|it| !it.is_empty())></iframe>
                </Keyed>
            </div>
            <div class="menu">
                {children.map(|children| children())}
                <CaptionFields caption />
                <ChoiceSelect
                    label=t!("embed.theme")
                    value=move || theme.get()
                    on_choose=move |choice| theme.set(choice)
                />
                <Select
                    label=t!("settings.language")
                    options=language_options()
                    value=language
                    on_choose=move |code| language.set(code)
                />
                <Checkbox label=t!("embed.hints") is_on=has_hints />
            </div>
            <div class="field text-box">
                <label for="embed-html">{t!("embed.html")}</label>
                <textarea
                    id="embed-html"
                    rows="3"
                    dir="ltr"
                    readonly
                    prop:value=move || html().unwrap_or_default()
                    on:focus=select_all
                />
                <p class="hint-text">{t!("embed.advice")}</p>
            </div>
        </div>
        <div class="sheet-action">
            <Button
                label=t!("embed.copy")
                look=Look::Primary
                disabled=move || link.read().is_none()
                on_press=copy
            />
        </div>
    }
}

fn iframe(link: &str, title: &str) -> String {
    let escaped = |text: &str| {
        let text = text.replace('&', "&amp;").replace('"', "&quot;");
        text.replace('<', "&lt;").replace('>', "&gt;")
    };
    let title = match title.trim() {
        "" => t!("embed.frame-title"),
        title => title.to_owned(),
    };
    format!(
        r#"<iframe src="{}" title="{}" width="400" height="500" style="border:0;max-width:100%" loading="lazy"></iframe>"#,
        escaped(link),
        escaped(&title)
    )
}

//! The cards and tables that statistics and reviews are made of.

use leptos::prelude::*;

pub type Row = Vec<AnyView>;

pub fn card(title: String, content: AnyView) -> AnyView {
    let label = title.clone();
    view! {
        <section class="stats-card" aria-label=label>
            <h3>{title}</h3>
            {content}
        </section>
    }
    .into_any()
}

pub fn note(words: String) -> AnyView {
    view! { <p class="hint-text">{words}</p> }.into_any()
}

/// The first cell of each row is its heading.
pub fn table(headings: &[String], rows: Vec<Row>) -> AnyView {
    let heading = |name: &String| view! { <th scope="col"><span>{name.clone()}</span></th> };
    let cell = |(index, content): (usize, AnyView)| match index {
        0 => view! { <th scope="row">{content}</th> }.into_any(),
        _ => view! { <td>{content}</td> }.into_any(),
    };
    let row = |row: Row| view! { <tr>{row.into_iter().enumerate().map(cell).collect_view()}</tr> };
    view! {
        <table class="table">
            <thead><tr>{headings.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn text(words: String) -> AnyView {
    words.into_any()
}

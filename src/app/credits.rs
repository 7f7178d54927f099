//! The page that credits the pictures and the typeface.

use leptos::prelude::*;

use crate::{
    pictures::PictureCredits,
    text::t,
    ui::{Draw, lazy},
};

lazy!(pub credits_page in sheets: Draw = || {
    view! {
        <article class="credits">
            <h2>{t!("credits.title")}</h2>
            <PictureCredits />
            <h3>{t!("credits.licences")}</h3>
            <p><a href="licences/fluent-emoji.txt">{t!("credits.figures")}</a></p>
            <p><a href="licences/nunito.txt">{t!("credits.typeface")}</a></p>
        </article>
    }
    .into_any()
});

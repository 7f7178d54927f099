//! The table of best scores, where they can be cleared.

use leptos::prelude::*;
use tilework_engine::slide::Best;

use crate::{
    slide::{bests::fewest_moves, state::Slide, wording},
    text::{exact_time, t},
    ui::{Button, Look, Notices, icon},
};

#[component]
pub fn BestsList() -> impl IntoView {
    let Slide { bests, .. } = expect_context();
    let notices: Notices = expect_context();
    let clear = move |cleared: Vec<Best>, news: String| {
        cleared.iter().for_each(|best| bests.clear(best.category));
        notices.offer_undo(news, move || {
            for &best in &cleared {
                bests.offer(best);
            }
        });
    };
    let row = move |best: Best| {
        let category = wording::category(best.category);
        let cleared = t!("bests.cleared", category);
        view! {
            <tr>
                <th scope="row">{category.clone()}</th>
                <td>{best.time.map_or("–".to_owned(), exact_time)}</td>
                <td>{fewest_moves(Some(best))}</td>
                <td>
                    <Button
                        label=t!("bests.clear", category)
                        look=Look::Bare
                        icon=icon::BIN
                        once=true
                        on_press=move || clear(vec![best], cleared.clone())
                    />
                </td>
            </tr>
        }
    };
    move || match bests.all() {
        all if all.is_empty() => view! { <p>{t!("bests.none")}</p> }.into_any(),
        all => view! {
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{t!("stats.game")}</th>
                        <th scope="col">{t!("counter.best-time")}</th>
                        <th scope="col">{t!("counter.fewest-moves")}</th>
                        <td></td>
                    </tr>
                </thead>
                <tbody>{all.into_iter().map(row).collect_view()}</tbody>
            </table>
            <Button
                label=t!("bests.clear-all")
                on_press=move || clear(bests.all(), t!("bests.cleared-all"))
            />
        }
        .into_any(),
    }
}

//! The table of best scores, where they can be cleared.

use leptos::prelude::*;
use tilework_engine::{history::exact_time, slide::Best};

use super::Slide;
use crate::ui::{Button, Look, Notices, icon};

#[component]
pub fn BestsList() -> impl IntoView {
    let Slide { bests, .. } = expect_context();
    let notices: Notices = expect_context();
    let clear = move |cleared: Vec<Best>, news: String| {
        cleared.iter().for_each(|best| bests.clear(best.category));
        notices.offer(news, "Take back", move || {
            for &best in &cleared {
                bests.offer(best);
            }
        });
    };
    let row = move |best: Best| {
        let category = best.category;
        view! {
            <tr>
                <th scope="row">{category.to_string()}</th>
                <td>{best.time.map_or("–".to_owned(), exact_time)}</td>
                <td>{best.moves.to_string()}</td>
                <td>
                    <Button
                        label=format!("Clear {category}")
                        look=Look::Bare
                        icon=icon::CLOSE
                        on_press=move || clear(vec![best], format!("Cleared the bests for {category}."))
                    />
                </td>
            </tr>
        }
    };
    move || match bests.all() {
        all if all.is_empty() => {
            view! { <p>"No best scores yet. Win a fresh shuffle to set one."</p> }.into_any()
        }
        all => view! {
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">"Game"</th>
                        <th scope="col">"Best time"</th>
                        <th scope="col">"Fewest moves"</th>
                        <td></td>
                    </tr>
                </thead>
                <tbody>{all.into_iter().map(row).collect_view()}</tbody>
            </table>
            <Button
                label="Clear all"
                on_press=move || clear(bests.all(), "Cleared all best scores.".to_owned())
            />
        }
        .into_any(),
    }
}

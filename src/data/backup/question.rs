//! Asks whether to import what is sound of a damaged backup.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::{
    data::state::{Data, Question},
    text::{self, t},
    ui::{Button, Draw, Lazy, Look, Modal, lazy},
};

/// How many of the damaged records are named.
const MAX_NAMED: usize = 100;

impl Data {
    pub(super) async fn ask_about_damage(
        self,
        file: String,
        sound: usize,
        damaged: Vec<String>,
    ) -> bool {
        let answered = Promise::new(&mut |answer, _| {
            self.questions.write().push(Question {
                file: file.clone(),
                sound,
                damaged: text::first_of(&damaged, MAX_NAMED),
                answer,
            });
        });
        JsFuture::from(answered)
            .await
            .is_ok_and(|it| it.is_truthy())
    }

    fn answer(self, accepts: bool) {
        let mut questions = self.questions.write();
        if !questions.is_empty() {
            let Question { answer, .. } = questions.remove(0);
            let _ = answer.call1(&JsValue::NULL, &accepts.into());
        }
    }
}

#[component]
pub fn DamageDialog() -> impl IntoView {
    let data: Data = expect_context();
    let open = Signal::derive(move || !data.questions.read().is_empty());
    let decline_all = move || (0..data.questions.get().len()).for_each(|_| data.answer(false));
    view! {
        <Modal title=t!("damage.title") open on_close=decline_all>
            <Lazy load=question />
        </Modal>
    }
}

lazy!(question in tools: Draw = || {
    let data: Data = expect_context();
    let draw = move || data.questions.read().first().cloned().map(|it| draw(data, it));
    draw.into_any()
});

fn draw(data: Data, question: Question) -> AnyView {
    let Question { file, sound, .. } = question;
    let places = question.damaged.into_iter();
    view! {
        <p>{t!("damage.explanation", file, sound)}</p>
        <div class="button-row">
            <Button
                label=t!("damage.accept")
                look=Look::Primary
                once=true
                on_press=move || data.answer(true)
            />
            <Button label=t!("action.cancel") once=true on_press=move || data.answer(false) />
        </div>
        <h3>{t!("damage.left-out")}</h3>
        <ul class="damaged-records">{places.map(|place| view! { <li>{place}</li> }).collect_view()}</ul>
    }
    .into_any()
}

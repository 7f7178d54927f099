//! The controls of a solution that is being played.

use leptos::prelude::*;

use crate::{
    text::t,
    ui::{Button, Look, icon},
};

#[derive(Clone, Copy)]
pub enum PlaybackControl {
    Back,
    PlayOrPause,
    Forward,
    Close,
}

#[component]
pub fn PlaybackBar(
    #[prop(into)] is_playing: Signal<bool>,
    #[prop(into)] is_at_start: Signal<bool>,
    #[prop(into)] on_press: Callback<(PlaybackControl,)>,
    /// Further controls, before the one that closes it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let press = move |control| move || on_press.run((control,));
    let toggle = move || match is_playing.get() {
        true => (t!("playback.pause"), icon::PAUSE),
        false => (t!("playback.play"), icon::PLAY),
    };
    let look = Look::Bare;
    view! {
        <div class="playback-controls">
            <div>
                <Button
                    label=t!("playback.back")
                    look
                    icon=icon::STEP_BACK
                    disabled=is_at_start
                    on_press=press(PlaybackControl::Back)
                />
                <Button
                    label=move || toggle().0
                    look
                    icon=move || toggle().1
                    on_press=press(PlaybackControl::PlayOrPause)
                />
                <Button
                    label=t!("playback.forward")
                    look
                    icon=icon::STEP_FORWARD
                    on_press=press(PlaybackControl::Forward)
                />
            </div>
            <div>
                {children.map(|children| children())}
                <Button
                    label=t!("playback.close")
                    look
                    icon=icon::CLOSE
                    on_press=press(PlaybackControl::Close)
                />
            </div>
        </div>
    }
}

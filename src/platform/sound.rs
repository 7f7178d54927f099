//! Short tones, made on the spot so that there is no sound file to load, and vibration.

use std::cell::OnceCell;

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// An exponential fade can't start from zero, or reach it.
const SILENCE: f32 = 0.0001;
/// A tone that starts at its full volume clicks.
const ATTACK_SECONDS: f64 = 0.005;

/// A sine wave that glides from one pitch to another as it fades.
#[derive(Clone, Copy)]
pub struct Tone {
    pub start_ms: u16,
    pub length_ms: u16,
    pub from_hertz: u16,
    pub to_hertz: u16,
    pub volume: f32,
}

thread_local! {
    /// Made at the first sound, since a browser only lets one start during input.
    static OUTPUT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn play(tones: &[Tone]) {
    OUTPUT.with(|output| {
        if let Some(output) = output.get_or_init(|| AudioContext::new().ok()) {
            let _ = output.resume();
            tones.iter().for_each(|tone| _ = schedule(output, tone));
        }
    });
}

pub fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true)
}

pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    // Before the first tap, a browser refuses and logs an error.
    let is_allowed = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if can_vibrate() && is_allowed.is_ok_and(|is_allowed| is_allowed.is_truthy()) {
        navigator.vibrate_with_duration(milliseconds);
    }
}

fn schedule(output: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = output.current_time() + f64::from(tone.start_ms) / 1000.0;
    let end = start + f64::from(tone.length_ms) / 1000.0;
    let (oscillator, fade) = (output.create_oscillator()?, output.create_gain()?);
    oscillator
        .frequency()
        .set_value_at_time(tone.from_hertz.into(), start)?
        .exponential_ramp_to_value_at_time(tone.to_hertz.into(), end)?;
    fade.gain()
        .set_value_at_time(SILENCE, start)?
        .exponential_ramp_to_value_at_time(tone.volume, start + ATTACK_SECONDS)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator
        .connect_with_audio_node(&fade)?
        .connect_with_audio_node(&output.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

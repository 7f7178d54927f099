//! Short tones, made on the spot, so that there is no sound file to load.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const VOLUME: f32 = 0.15;
/// An exponential fade can't reach zero.
const SILENCE: f32 = 0.0001;

thread_local! {
    /// Made at the first sound, since a browser only lets one start during input.
    static OUTPUT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays pitches, in hertz, one after another, each for this many seconds.
pub fn play(pitches: &[f32], seconds: f64) {
    OUTPUT.with(|output| {
        let Some(output) = output.get_or_init(|| AudioContext::new().ok()) else {
            return;
        };
        let _ = output.resume();
        for (&pitch, index) in pitches.iter().zip(0..) {
            let start = output.current_time() + f64::from(index) * seconds / 2.0;
            let _ = tone(output, pitch, start, start + seconds);
        }
    });
}

fn tone(output: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let (oscillator, fade) = (output.create_oscillator()?, output.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    fade.gain().set_value_at_time(VOLUME, start)?;
    fade.gain()
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator
        .connect_with_audio_node(&fade)?
        .connect_with_audio_node(&output.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

//! Randomness from the browser, for the engine and for naming records.

use tilework_engine::Random;

/// A generator that nobody else has.
pub fn generator() -> Random {
    let mut entropy = [0; 32];
    match getrandom::fill(&mut entropy) {
        Ok(()) => Random::from_entropy(entropy),
        Err(_) => Random::from_seed(js_sys::Math::random().to_bits()),
    }
}

/// A name that no other tab or device will choose.
pub fn unique_id() -> String {
    const LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";
    let mut random = generator();
    (0..12)
        .filter_map(|_| random.pick(LETTERS).copied().map(char::from))
        .collect()
}

/// The same as a number, where a clash is still too unlikely to matter.
pub fn number() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Math::random().to_bits() as u32)
}

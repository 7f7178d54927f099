//! What a player hears and feels as a game goes on.

use crate::platform::sound::Tone;

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Slide,
    Blocked,
    Shuffle,
    RowFinished,
    Flood,
    Peel,
    Ice,
    Win,
    Record,
}

const fn glide(start_ms: u16, length_ms: u16, hertz: [u16; 2], volume: f32) -> Tone {
    Tone {
        start_ms,
        length_ms,
        from_hertz: hertz[0],
        to_hertz: hertz[1],
        volume,
    }
}

const fn chime(start_ms: u16, length_ms: u16, hertz: u16) -> Tone {
    glide(start_ms, length_ms, [hertz, hertz], 0.12)
}

const fn knock(start_ms: u16, hertz: u16) -> Tone {
    glide(start_ms, 70, [hertz, hertz / 2], 0.16)
}

impl Cue {
    #[rustfmt::skip]
    pub(super) fn tones(self) -> &'static [Tone] {
        match self {
            Self::Slide => const { &[knock(0, 520)] },
            Self::Blocked => const { &[knock(0, 220), knock(80, 200)] },
            Self::Shuffle => const { &[knock(0, 400), knock(60, 560), knock(120, 460), knock(180, 620), knock(240, 520)] },
            Self::RowFinished => const { &[chime(0, 250, 784), chime(80, 400, 1047)] },
            Self::Flood => const { &[glide(0, 160, [280, 620], 0.16), glide(70, 200, [380, 840], 0.1)] },
            Self::Peel => const { &[glide(0, 90, [1300, 500], 0.1), glide(70, 140, [600, 1500], 0.1)] },
            Self::Ice => const { &[glide(0, 380, [1900, 2600], 0.04), glide(40, 340, [2850, 3900], 0.02)] },
            Self::Win => const { &[chime(0, 400, 523), chime(110, 400, 659), chime(220, 400, 784), chime(330, 900, 1047)] },
            Self::Record => const { &[
                chime(0, 400, 523), chime(110, 400, 659), chime(220, 400, 784), chime(330, 400, 1047),
                chime(520, 1200, 784), chime(520, 1200, 1047), chime(520, 1200, 1319),
            ] },
        }
    }

    pub(super) fn vibration_ms(self) -> u32 {
        match self {
            Self::Win | Self::Record => 60,
            Self::Blocked | Self::RowFinished => 25,
            _ => 8,
        }
    }
}

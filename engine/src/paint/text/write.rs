//! Prints a draft or a level as level text.

use std::fmt::{Display, Formatter, Result};

use crate::paint::{Cell, Draft, Floor, Level};

impl Display for Draft {
    fn fmt(&self, out: &mut Formatter) -> Result {
        writeln!(
            out,
            "{} {} {}",
            self.height(),
            self.width(),
            self.goal().letter()
        )?;
        for (keyword, phrase) in [("name", self.name()), ("lesson", self.lesson())] {
            if !phrase.is_empty() {
                let escaped = phrase.replace('\\', "\\\\").replace('"', "\\\"");
                writeln!(out, "{keyword} \"{escaped}\"")?;
            }
        }
        if let Some(par) = self.par() {
            writeln!(out, "par {par}")?;
        }
        for cell @ Cell { row, col: column } in self.cells() {
            match self.floor(cell) {
                Floor::Plain => {}
                Floor::Wall => writeln!(out, "{row} {column} W")?,
                Floor::Painter(colour) => writeln!(out, "{row} {column} P {}", colour.letter())?,
                Floor::LastingPainter(colour) => {
                    writeln!(out, "{row} {column} L {}", colour.letter())?
                }
                Floor::Ice => writeln!(out, "{row} {column} ICE")?,
                Floor::SpareDot => writeln!(out, "{row} {column} DOT")?,
            }
            if let Some(tile) = self.tile(cell) {
                match tile.dots() {
                    0 => writeln!(out, "{row} {column} I {}", tile.letters())?,
                    dots => writeln!(out, "{row} {column} M {} {dots}", tile.letters())?,
                }
            }
        }
        Ok(())
    }
}

impl Display for Level {
    fn fmt(&self, out: &mut Formatter) -> Result {
        Draft::fmt(self, out)
    }
}

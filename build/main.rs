//! Turns the pictures folder and the message catalogue into tables that the app compiles in.

mod catalogue;
#[path = "../src/text/pattern.rs"]
mod pattern;
mod pictures;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    // Splitting follows the relocations to learn what each lazy module reaches.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32"
        && env::var_os("CARGO_FEATURE_SPLIT").is_some()
    {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output.join("pictures.rs"), pictures::generate()?)?;
    Ok(fs::write(
        output.join("catalogue.rs"),
        catalogue::generate()?,
    )?)
}

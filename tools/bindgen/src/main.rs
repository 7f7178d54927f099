//! wasm-bindgen's own library, behind the options that Trunk and `tools/split` use.
//!
//! The crate of the real command also holds a test runner, with a web server and TLS, and so takes
//! several times as long to compile.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let (mut bindgen, mut folder) = (Bindgen::new(), None);
    // As in the command, but not in the library.
    bindgen.typescript(true).omit_default_module_path(false);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let (option, joined) = match argument.split_once('=') {
            Some((option, value)) if option.starts_with('-') => (option, Some(value.to_owned())),
            _ => (argument.as_str(), None),
        };
        let value = || {
            let value = joined.or_else(|| arguments.next());
            value.with_context(|| format!("{option} needs a value"))
        };
        match option {
            "--version" => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            "--target" => match value()?.as_str() {
                "web" => _ = bindgen.web(true)?,
                "no-modules" => _ = bindgen.no_modules(true)?,
                other => bail!("for the target {other}, install wasm-bindgen-cli"),
            },
            "--out-dir" => folder = Some(value()?),
            "--out-name" => _ = bindgen.out_name(&value()?),
            "--keep-debug" => _ = bindgen.keep_debug(true),
            "--keep-lld-exports" => _ = bindgen.keep_lld_exports(true),
            "--no-demangle" => _ = bindgen.demangle(false),
            "--no-typescript" => _ = bindgen.typescript(false),
            "--remove-name-section" => _ = bindgen.remove_name_section(true),
            _ if option.starts_with('-') => bail!("for {option}, install wasm-bindgen-cli"),
            input => _ = bindgen.input_path(input),
        }
    }
    bindgen.generate(folder.context("--out-dir is missing")?)
}

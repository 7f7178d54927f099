//! `tilework-split WASM FOLDER STEM` writes the app in parts, and prints the stems of Paint's.
//!
//! `site/` runs it. It is a crate apart so that a build in one piece does not compile it.

use anyhow::{Context, Result, anyhow, bail, ensure};
use std::{env, fs, path::Path, process::Command};

fn main() -> Result<()> {
    let [wasm, folder, stem] = &Vec::from_iter(env::args().skip(1))[..] else {
        bail!("usage: tilework-split WASM FOLDER STEM");
    };
    let wasm = fs::read(wasm).with_context(|| format!("cannot read {wasm}"))?;
    let folder = Path::new(folder);
    let (unbound, script) = (folder.join("unbound.wasm"), format!("./{stem}.js"));
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = &script;
    // GitHub Pages hides files whose names start with an underscore, as the default does.
    options.link_name = "./parts.js";
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let status = Command::new("wasm-bindgen")
        .args([
            "--target=web",
            "--no-typescript",
            "--no-demangle",
            "--keep-lld-exports",
        ])
        .args(["--remove-name-section", "--out-name", stem, "--out-dir"])
        .args([folder, &unbound])
        .status()
        .context("splitting needs wasm-bindgen on the PATH; scripts/build puts it there")?;
    ensure!(status.success(), "wasm-bindgen failed");
    fs::remove_file(unbound)?;

    let paint = parts.prefetch_map.get("paint");
    println!(
        "{}",
        paint.context("the app has no part named paint")?.join(" ")
    );
    Ok(())
}

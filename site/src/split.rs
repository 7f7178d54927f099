//! Cuts the modules that `lazy!` declares out of the app's wasm.
//!
//! Trunk can't, because the cut must come between the linker and wasm-bindgen. So its output for
//! the app is replaced with one made afresh from cargo's.

use crate::{compact, digest, files};
use anyhow::{Context, Result, anyhow, ensure};
use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
};

/// What the script of an app that was compiled for splitting imports.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";
const STEM: &str = "tilework-main";
/// The cut drops the section that would tell wasm-opt of these.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Splits the app if it was compiled for that. Returns the page with its new addresses, and the tag
/// that lists Paint's files, so that a visit which opens there asks for them at once.
pub fn apply(staging: &Path, page: String, release: bool) -> Result<(String, String)> {
    let is_app = |file: &String| file.starts_with("tilework-") && file.ends_with(".js");
    let script = files::list(staging)?.into_iter().find(is_app);
    let script = script.context("Trunk wrote no script for the app")?;
    if !files::read_text(&staging.join(&script))?.contains(PLACEHOLDER) {
        return Ok((page, String::new()));
    }
    let old_stem = script.trim_end_matches(".js");
    fs::remove_file(staging.join(&script))?;
    fs::remove_file(staging.join(format!("{old_stem}_bg.wasm")))?;

    let work = staging.join("app");
    let paint = cut(&files::read(&linked_app(release)?)?, &work)?;
    let mut content = Vec::new();
    for file in files::list(&work)? {
        if release && file.ends_with(".wasm") {
            optimise(&work.join(&file))?;
        }
        content.extend(files::read(&work.join(file))?);
    }
    let folder = format!("app-{}", digest::short(content));
    fs::rename(work, staging.join(&folder))?;
    let paint = Vec::from_iter(paint.iter().map(|stem| format!("{folder}/{stem}.wasm"))).join(" ");
    Ok((
        page.replace(old_stem, &format!("{folder}/{STEM}")),
        format!(r#"<meta name="tilework-paint" content="{paint}">"#),
    ))
}

/// Cargo's output for the app, in the target folder that this program was built in.
fn linked_app(release: bool) -> Result<PathBuf> {
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("no target folder")?;
    let profile = if release { "app" } else { "debug" };
    Ok(target.join(format!("wasm32-unknown-unknown/{profile}/tilework.wasm")))
}

/// Returns the stems of the files that Paint needs.
fn cut(wasm: &[u8], folder: &Path) -> Result<Vec<String>> {
    let (unbound, script) = (folder.join("unbound.wasm"), format!("./{STEM}.js"));
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = &script;
    // GitHub Pages hides files whose names start with an underscore, as the default does.
    options.link_name = "./parts.js";
    let mut parts =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let status = Command::new("wasm-bindgen")
        .args([
            "--target=web",
            "--no-typescript",
            "--no-demangle",
            "--keep-lld-exports",
        ])
        .args(["--remove-name-section", "--out-name", STEM, "--out-dir"])
        .args([folder, &unbound])
        .status()
        .context("splitting needs wasm-bindgen on the PATH; scripts/build puts it there")?;
    ensure!(status.success(), "wasm-bindgen failed");
    fs::remove_file(unbound)?;
    compact_main(folder)?;
    let paint = parts.prefetch_map.remove("paint");
    paint.context("the app has no part named paint")
}

fn compact_main(folder: &Path) -> Result<()> {
    let script_file = folder.join(format!("{STEM}.js"));
    let wasm_file = folder.join(format!("{STEM}_bg.wasm"));
    let mut wasm = files::read(&wasm_file)?;
    let script = compact::number_imports(&files::read_text(&script_file)?, &mut wasm);
    fs::write(script_file, compact::without_remarks(&script))?;
    Ok(fs::write(wasm_file, wasm)?)
}

/// It saves little once compressed, so a machine without wasm-opt goes without.
fn optimise(file: &Path) -> Result<()> {
    let mut command = Command::new("wasm-opt");
    command
        .args(FEATURES)
        .arg("-Oz")
        .arg(file)
        .arg("-o")
        .arg(file);
    match command.status() {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        status => ensure!(status?.success(), "wasm-opt failed on {}", file.display()),
    }
    Ok(())
}

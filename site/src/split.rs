//! Cuts the modules that `lazy!` declares out of the app's wasm.
//!
//! Trunk can't, because the cut must come between the linker and wasm-bindgen. So its output for
//! the app is replaced with one made afresh from cargo's.

use crate::{compact, digest, files, wasm_opt};
use anyhow::{Context, Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// What the script of an app that was compiled for splitting imports.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";
const STEM: &str = "tilework-main";
/// Has the script that fetches the parts do so as `web/boot.js` does.
const OWN_FETCH: &str = "const fetch = globalThis.tileworkFetchWasm;\n";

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
    let paint = cut(&linked_app(release)?, &work)?;
    let mut content = Vec::new();
    for file in files::list(&work)? {
        if release && file.ends_with(".wasm") {
            wasm_opt::shrink(&work.join(&file))?;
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
fn cut(wasm: &Path, folder: &Path) -> Result<Vec<String>> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["run", "--quiet", "--package", "tilework-split", "--"])
        .args([wasm, folder, Path::new(STEM)])
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the app could not be split");
    compact_main(folder)?;
    let parts = folder.join("parts.js");
    let script = compact::without_remarks(&files::read_text(&parts)?);
    fs::write(parts, [OWN_FETCH, &script].concat())?;
    let stems = String::from_utf8(output.stdout)?;
    Ok(stems.split_whitespace().map(str::to_owned).collect())
}

fn compact_main(folder: &Path) -> Result<()> {
    let script_file = folder.join(format!("{STEM}.js"));
    let wasm_file = folder.join(format!("{STEM}_bg.wasm"));
    let mut wasm = files::read(&wasm_file)?;
    let script = compact::number_imports(&files::read_text(&script_file)?, &mut wasm);
    fs::write(script_file, compact::without_remarks(&script))?;
    Ok(fs::write(wasm_file, wasm)?)
}

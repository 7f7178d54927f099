//! Runs wasm-opt, and refuses one that is too old: it would succeed, and leave an app that can't start.

use anyhow::{Context, Result, ensure};
use std::{path::Path, process::Command};

/// `scripts/lib/setup.sh` reads it from this line.
const OLDEST: u32 = 121;
const ADVICE: &str = "scripts/build installs one that serves";

/// Splitting drops the section that would tell wasm-opt of these.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Passes if there is none on the PATH, since Trunk then downloads its own.
pub fn check_version() -> Result<()> {
    match Command::new("wasm-opt").arg("--version").output() {
        Ok(output) => check_answer(&String::from_utf8_lossy(&output.stdout)),
        Err(_) => Ok(()),
    }
}

fn check_answer(answer: &str) -> Result<()> {
    let version = answer
        .split_whitespace()
        .find_map(|it| it.parse::<u32>().ok());
    let version =
        version.with_context(|| format!("wasm-opt does not say its version; {ADVICE}"))?;
    ensure!(
        version >= OLDEST,
        "wasm-opt {version} is on the PATH, and the build needs {OLDEST} or newer; {ADVICE}"
    );
    Ok(())
}

pub fn shrink(file: &Path) -> Result<()> {
    let status = Command::new("wasm-opt")
        .args(FEATURES)
        .arg("-Oz")
        .arg(file)
        .arg("-o")
        .arg(file)
        .status()
        .with_context(|| format!("splitting needs wasm-opt on the PATH; {ADVICE}"))?;
    ensure!(status.success(), "wasm-opt failed on {}", file.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_version_is_named() {
        assert!(check_answer("wasm-opt version 121 (version_121)\n").is_ok());
        let refusal = check_answer("wasm-opt version 108\n").unwrap_err();
        assert!(
            refusal
                .to_string()
                .starts_with("wasm-opt 108 is on the PATH")
        );
        assert!(check_answer("").is_err());
    }
}

//! Gives the search worker's files an address that holds their hash.
//!
//! Trunk leaves their names plain, so a page could otherwise meet the worker of another deployment.

use crate::{digest, files};
use anyhow::Result;
use std::{fs, path::Path};

const ENTRY: &str = "worker_start.js";
const FILES: [&str; 4] = [ENTRY, "worker_loader.js", "worker.js", "worker_bg.wasm"];

/// Moves the files into a folder of their own, and returns the tag that tells the app where.
pub fn relocate(staging: &Path) -> Result<String> {
    let mut content = Vec::new();
    for file in FILES {
        content.extend(files::read(&staging.join(file))?);
    }
    let folder = format!("worker-{}", digest::short(content));
    fs::create_dir_all(staging.join(&folder))?;
    for file in FILES {
        fs::rename(staging.join(file), staging.join(&folder).join(file))?;
    }
    Ok(format!(
        r#"<meta name="tilework-worker" content="./{folder}/{ENTRY}">"#
    ))
}

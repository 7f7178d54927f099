//! Trunk's `post_build` hook: turns what Trunk has staged into the finished site.

mod compact;
mod digest;
mod files;
mod messages;
mod offline;
mod pictures;
mod policy;
mod split;
mod stylesheet;
mod worker;

use anyhow::{Context, Result, ensure};
use std::{env, fs, path::PathBuf};

const PAGE: &str = "index.html";
/// Where `index.html` takes the tags that only a finished build can know.
const MARKER: &str = "<!-- The build adds the security policy and the stylesheet here. -->";

fn main() -> Result<()> {
    let source = PathBuf::from(setting("TRUNK_SOURCE_DIR")?);
    let staging = PathBuf::from(setting("TRUNK_STAGING_DIR")?);
    let release = setting("TRUNK_PROFILE")? == "release";

    let page = files::read_text(&staging.join(PAGE))?;
    ensure!(page.contains(MARKER), "{PAGE} lacks the line {MARKER}");

    let page = messages::apply(&source, &staging, &page)?;
    let (page, parts) = split::apply(&staging, page, release)?;
    let pictures = pictures::tag(&staging)?;
    let page = compact::scripts_of(&page);
    let policy = policy::tag(&page);
    let stylesheet = stylesheet::write(&source.join("style"), &staging)?;
    let worker = worker::relocate(&staging)?;
    let id = offline::build_id(&staging, &policy)?;
    let build = format!(r#"<meta name="tilework-build" content="{id}">"#);

    let tags = [policy, stylesheet, worker, parts, pictures, build].join("\n    ");
    fs::write(staging.join(PAGE), page.replace(MARKER, &tags))?;
    offline::stamp(&staging, &id)
}

fn setting(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("{name} is not set; `trunk build` runs this program"))
}

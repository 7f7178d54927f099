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
const HEAD_MARKER: &str = "<!-- The build adds the security policy and the first styles here. -->";
const BODY_MARKER: &str =
    "<!-- The build adds the stylesheet here, where it holds up no paint. -->";

fn main() -> Result<()> {
    let source = PathBuf::from(setting("TRUNK_SOURCE_DIR")?);
    let staging = PathBuf::from(setting("TRUNK_STAGING_DIR")?);
    let release = setting("TRUNK_PROFILE")? == "release";

    let page = files::read_text(&staging.join(PAGE))?;
    for marker in [HEAD_MARKER, BODY_MARKER] {
        ensure!(page.contains(marker), "{PAGE} lacks the line {marker}");
    }

    let page = messages::apply(&source, &staging, &page)?;
    let (page, parts) = split::apply(&staging, page, release)?;
    let pictures = pictures::tag(&staging)?;
    let page = compact::scripts_of(&page);
    let (styles, stylesheet) = stylesheet::write(&source.join("style"), &staging)?;
    let page = page.replace(BODY_MARKER, &stylesheet);
    let policy = policy::tag(&format!("{page}{styles}"));
    let worker = worker::relocate(&staging)?;
    let id = offline::build_id(&staging, &policy)?;
    let build = format!(r#"<meta name="tilework-build" content="{id}">"#);

    let tags = [policy, styles, worker, parts, pictures, build].join("\n    ");
    fs::write(staging.join(PAGE), page.replace(HEAD_MARKER, &tags))?;
    offline::stamp(&staging, &id)
}

fn setting(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("{name} is not set; `trunk build` runs this program"))
}

//! Trunk's hooks. With `check` it checks the tools; else it turns what Trunk has staged into the
//! finished site.

mod compact;
mod digest;
mod files;
mod languages;
mod messages;
mod offline;
mod pictures;
mod policy;
mod split;
mod stylesheet;
mod wasm_opt;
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
    if env::args().any(|argument| argument == "check") {
        return if release {
            wasm_opt::check_version()
        } else {
            Ok(())
        };
    }

    let page = files::read_text(&staging.join(PAGE))?;
    for marker in [HEAD_MARKER, BODY_MARKER] {
        ensure!(page.contains(marker), "{PAGE} lacks the line {marker}");
    }

    let english = messages::read(&source, "en")?;
    let page = messages::apply(&staging, &page, &english)?;
    let (page, languages) = languages::apply(&source, &staging, &page, &english)?;
    let page = with_card_address(&page, env::var("TILEWORK_URL").ok().as_deref());
    let (page, parts) = split::apply(&staging, page, release)?;
    let pictures = pictures::tag(&staging)?;
    let page = compact::scripts_of(&page);
    let (styles, stylesheet) = stylesheet::write(&source.join("style"), &staging)?;
    let page = page.replace(BODY_MARKER, &stylesheet);
    let policy = policy::tag(&format!("{page}{styles}"));
    let worker = worker::relocate(&staging)?;
    let id = offline::build_id(&staging, &policy)?;
    let build = format!(r#"<meta name="tilework-build" content="{id}">"#);

    let (page, preloads) = take_preloads(&page);
    let tags = [
        policy, preloads, styles, worker, parts, pictures, languages, build,
    ]
    .join("\n    ");
    fs::write(staging.join(PAGE), page.replace(HEAD_MARKER, &tags))?;
    offline::stamp(&staging, &id)
}

/// Some apps show a link's preview only if its picture has a whole address.
fn with_card_address(page: &str, site: Option<&str>) -> String {
    let Some(site) = site.filter(|site| !site.is_empty()) else {
        return page.to_owned();
    };
    let card = messages::escape_html(&format!("{}/card.jpg", site.trim_end_matches('/')));
    page.replace(r#"content="card.jpg""#, &format!(r#"content="{card}""#))
}

/// Trunk puts them last in the head, where they would wait for the styles and the first script.
fn take_preloads(page: &str) -> (String, String) {
    let start = page.find(r#"<link rel="modulepreload""#);
    match start.zip(page.find("</head>")) {
        Some((start, end)) if start < end => (
            [&page[..start], &page[end..]].concat(),
            page[start..end].to_owned(),
        ),
        _ => (page.to_owned(), String::new()),
    }
}

fn setting(name: &str) -> Result<String> {
    env::var(name).with_context(|| format!("{name} is not set; `trunk build` runs this program"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_card_gets_a_whole_address_where_the_site_has_one() {
        let page = include_str!("../../index.html");
        let placed = with_card_address(page, Some("https://example.org/a/"));
        assert!(placed.contains(r#""og:image" content="https://example.org/a/card.jpg""#));
        assert_eq!(with_card_address(page, Some("")), page);
    }
}

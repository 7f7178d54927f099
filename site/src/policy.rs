//! The page's Content-Security-Policy.

use crate::digest;

/// `trunk serve` fills this in on each request, so its reloading script has no fixed hash.
const RELOAD_PLACEHOLDER: &str = "{{__TRUNK_ADDRESS__}}";

pub fn tag(page: &str) -> String {
    let (scripts, styles, sockets) = if page.contains(RELOAD_PLACEHOLDER) {
        (
            "'unsafe-inline'".to_owned(),
            " 'unsafe-inline'",
            " ws: wss:",
        )
    } else {
        let hashes: Vec<String> = inline_scripts(page)
            .map(|script| format!("'{}'", digest::integrity(script)))
            .collect();
        (hashes.join(" "), "", "")
    };
    let directives = [
        "default-src 'self'",
        &format!("script-src 'self' 'wasm-unsafe-eval' {scripts}"),
        &format!("style-src 'self'{styles}"),
        &format!("connect-src 'self' blob: data:{sockets}"),
        "img-src 'self' blob: data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ];
    format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{}">"#,
        directives.join("; ")
    )
}

pub fn inline_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("</script>")
        .filter_map(|piece| Some(piece.split_once("<script")?.1.split_once('>')?.1))
        .filter(|script| !script.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inline_scripts_are_allowed_by_hash_alone() {
        let policy = tag(r#"<script src="a.js"></script><script type="module">abc</script>"#);
        // The SHA-256 standard's own example.
        let hash = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
        assert!(policy.contains(&format!("script-src 'self' 'wasm-unsafe-eval' {hash};")));
        assert!(!policy.contains("unsafe-inline"));
    }

    #[test]
    fn trunk_serve_may_reload_the_page() {
        let policy = tag("<script>connect('{{__TRUNK_ADDRESS__}}')</script>");
        assert!(policy.contains("'wasm-unsafe-eval' 'unsafe-inline';"));
        assert!(policy.contains(" ws:"));
    }
}

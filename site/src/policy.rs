//! The page's Content-Security-Policy.

use crate::digest;

/// `trunk serve` fills this in on each request, so its reloading script has no fixed hash.
const RELOAD_PLACEHOLDER: &str = "{{__TRUNK_ADDRESS__}}";

pub fn tag(page: &str) -> String {
    let (scripts, styles, sockets) = if page.contains(RELOAD_PLACEHOLDER) {
        let any = "'unsafe-inline'".to_owned();
        (any.clone(), any, " ws: wss:")
    } else {
        (hashes(page, "script"), hashes(page, "style"), "")
    };
    let directives = [
        "default-src 'self'",
        &format!("script-src 'self' 'wasm-unsafe-eval' {scripts}"),
        &format!("style-src 'self' {styles}"),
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

fn hashes(page: &str, element: &str) -> String {
    let hash = |content| format!("'{}'", digest::integrity(content));
    Vec::from_iter(inline(page, element).into_iter().map(hash)).join(" ")
}

/// The content of each such element that has any.
pub fn inline<'a>(page: &'a str, element: &str) -> Vec<&'a str> {
    let (start, end) = (format!("<{element}"), format!("</{element}>"));
    let mut pieces = Vec::from_iter(page.split(&end));
    pieces.pop();
    let content = |piece: &'a str| Some(piece.split_once(&start)?.1.split_once('>')?.1);
    let contents = pieces.into_iter().filter_map(content);
    contents.filter(|content| !content.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inline_scripts_and_styles_are_allowed_by_hash_alone() {
        let policy = tag(
            r#"<script src="a.js"></script><script type="module">abc</script><style>abc</style>"#,
        );
        // The SHA-256 standard's own example.
        let hash = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
        assert!(policy.contains(&format!("script-src 'self' 'wasm-unsafe-eval' {hash};")));
        assert!(policy.contains(&format!("style-src 'self' {hash};")));
        assert!(!policy.contains("unsafe-inline"));
    }

    #[test]
    fn trunk_serve_may_reload_the_page() {
        let policy = tag("<script>connect('{{__TRUNK_ADDRESS__}}')</script>");
        assert!(policy.contains("'wasm-unsafe-eval' 'unsafe-inline';"));
        assert!(policy.contains(" ws:"));
    }
}

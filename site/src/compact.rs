//! Takes out of the first download what only a reader or a linker needs.

use crate::policy;
use std::collections::BTreeMap;

const HASH_DIGITS: usize = 16;

/// CSS or JavaScript without its indentation, and without the comments that start a line.
pub fn without_remarks(code: &str) -> String {
    let mut is_in_comment = false;
    let mut kept = String::new();
    for line in code.lines().map(str::trim) {
        is_in_comment |= line.starts_with("/*");
        let line = match line.split_once("*/") {
            Some((_, rest)) if std::mem::take(&mut is_in_comment) => rest.trim_start(),
            _ if is_in_comment || line.starts_with("//") => "",
            _ => line,
        };
        if !line.is_empty() {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The page with its inline scripts made compact.
pub fn scripts_of(page: &str) -> String {
    let compact = |page: String, script: &str| page.replace(script, &without_remarks(script));
    policy::inline(page, "script")
        .into_iter()
        .fold(page.to_owned(), compact)
}

/// wasm-bindgen ends each import's name with a hash, which does not compress. This puts a count of
/// the same length in its place, in the script and in the wasm.
pub fn number_imports(script: &str, wasm: &mut [u8]) -> String {
    let mut script = script.to_owned();
    let words = script.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut by_stem = BTreeMap::<String, Vec<String>>::new();
    for name in words.filter(|word| word.starts_with("__wbg_")) {
        if let Some((stem, hash)) = name.rsplit_once('_')
            && hash.len() == HASH_DIGITS
            && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
        {
            by_stem.entry(stem.into()).or_default().push(name.into());
        }
    }
    for (stem, names) in by_stem {
        for (count, old) in names.iter().enumerate() {
            let new = format!("{stem}_{count:0HASH_DIGITS$}");
            let mut windows = wasm.windows(old.len());
            if let Some(start) = windows.position(|window| window == old.as_bytes()) {
                wasm[start..][..new.len()].copy_from_slice(new.as_bytes());
                script = script.replace(old, &new);
            }
        }
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_kept_whatever_it_looks_like() {
        let code = "/*\n * a\n */\n*,\n  a { /* b */\n  /** c */ d(\"//e\");\n  // f\n";
        assert_eq!(without_remarks(code), "*,\na { /* b */\nd(\"//e\");\n");
    }

    #[test]
    fn imports_of_one_name_stay_apart() {
        let script = "__wbg_new_0123456789abcdef: 1, __wbg_new_fedcba9876543210: 2, __wbg_ptr";
        let mut wasm = *b"-__wbg_new_fedcba9876543210-__wbg_new_0123456789abcdef";
        assert_eq!(
            number_imports(script, &mut wasm),
            "__wbg_new_0000000000000000: 1, __wbg_new_0000000000000001: 2, __wbg_ptr"
        );
        assert_eq!(
            wasm,
            *b"-__wbg_new_0000000000000001-__wbg_new_0000000000000000"
        );
    }
}

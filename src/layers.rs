//! Holds the imports of `src/` to the order that `docs/architecture.md` gives.

use std::{fs, path::Path};

/// A module may use only those after it.
const LAYERS: [&str; 11] = [
    "app", "slide", "paint", "pictures", "daily", "data", "game", "ui", "route", "text", "platform",
];

/// Each file's code and its module's path, such as `slide::board`.
fn sources(path: &Path, module: &str) -> Vec<(String, String)> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![(module.to_owned(), fs::read_to_string(path).unwrap())];
    };
    let inner = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        match path.file_stem().unwrap().to_str().unwrap() {
            "mod" => sources(&path, module),
            name => sources(&path, &format!("{module}::{name}")),
        }
    };
    entries.flat_map(inner).collect()
}

/// Every path that a tree such as `a::{b, c::d}` names.
fn expand(tree: &str) -> Vec<String> {
    let (mut stack, mut paths, mut path) = (vec![String::new()], Vec::new(), String::new());
    for letter in tree
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .chain([','])
    {
        match letter {
            '{' => stack.push(path.clone()),
            ',' | '}' => {
                paths.push(path);
                stack.truncate(stack.len() - usize::from(letter == '}'));
                path = stack.last().unwrap().clone();
            }
            _ => path.push(letter),
        }
    }
    paths
}

/// Each module but the tests, with the others that it imports from.
fn imports() -> Vec<(String, Vec<String>)> {
    let all = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate");
    let module_of = |path: String| {
        let holders = all
            .iter()
            .filter(|it| format!("{path}::").starts_with(&format!("{}::", it.0)));
        holders.map(|it| it.0.clone()).max_by_key(String::len)
    };
    let of_file = |(module, code): &(String, String)| {
        let parent = module.rsplit_once("::").unwrap().0;
        let trees = code
            .split("\nuse ")
            .skip(1)
            .map(|rest| rest.split(';').next().unwrap());
        let paths = trees.flat_map(expand).filter(|path| !path.ends_with("::"));
        let used = paths.filter_map(|path| module_of(path.replacen("super", parent, 1)));
        (module.clone(), used.collect())
    };
    all.iter()
        .filter(|it| !it.0.ends_with("tests"))
        .map(of_file)
        .collect()
}

#[test]
fn imports_point_down_the_layers() {
    let layer = |module: &str| {
        LAYERS
            .iter()
            .position(|it| module.split("::").nth(1) == Some(it))
    };
    let all = imports();
    assert!(
        all.iter()
            .any(|it| it.0 == "crate::slide::board" && it.1.contains(&"crate::ui".to_owned()))
    );
    for (module, used) in all {
        for other in used {
            assert!(layer(&module) <= layer(&other), "{module} uses {other}");
        }
    }
}

#[test]
fn imports_make_no_circle() {
    let mut left = imports();
    // A module that imports from none of those left is on no circle.
    while let Some(index) = left
        .iter()
        .position(|(_, used)| left.iter().all(|it| !used.contains(&it.0)))
    {
        left.remove(index);
    }
    assert_eq!(Vec::from_iter(left.into_iter().map(|it| it.0)), [""; 0]);
}

//! The rules reference's tables are written from the data.

mod armies;
mod tables;

use farside_engine::files::catalog;
use std::path::{Path, PathBuf};

const REGENERATE: &str = "FARSIDE_WRITE_DOCS";
const END: &str = "<!-- end -->";

fn page(name: &str) -> (PathBuf, String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    (path, text)
}

/// Each stretch of a page up to a table's end: the text down to its `<!-- table: NAME -->`, and that name.
fn sections(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split(END).map(|section| match section.split_once("<!-- table: ") {
        Some((prose, rest)) => (prose, Some(rest.split_once(" -->").expect("a closed comment").0)),
        None => (section, None),
    })
}

#[test]
fn the_rules_reference_is_up_to_date() {
    for name in ["rules.md", "armies.md", "files.md"] {
        let (path, text) = page(name);
        let fresh = sections(&text).map(|(prose, table)| match table {
            Some(table) => format!("{prose}<!-- table: {table} -->\n\n{}\n{END}", tables::named(table)),
            None => prose.into(),
        });
        let fresh: String = fresh.collect();
        if std::env::var_os(REGENERATE).is_some() {
            std::fs::write(path, fresh).unwrap();
        } else {
            assert!(fresh == text, "docs/{name} is stale. Run: {REGENERATE}=1 cargo test -p farside-engine reference");
        }
    }
}

#[test]
fn the_rules_reference_has_every_figure_once() {
    let (_, text) = page("rules.md");
    let tables = sections(&text).filter_map(|(_, name)| name?.strip_prefix("figures "));
    let mut shown: Vec<&str> = tables.flat_map(str::split_whitespace).collect();
    let mut all: Vec<&str> = catalog().figures.lines().into_iter().map(|line| line.name).collect();
    shown.sort_unstable();
    all.sort_unstable();
    assert_eq!(shown, all, "name each figure in one `<!-- table: figures ... -->` of docs/rules.md");
}

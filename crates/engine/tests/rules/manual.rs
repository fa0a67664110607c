//! The examples in the manual are real files.

use farside_engine::files::Source;
use std::collections::BTreeSet;

const FILES: &str = include_str!("../../../../docs/files.md");

#[test]
fn every_example_of_a_file_loads() {
    let examples = FILES.split("```ron").skip(1).map(|rest| rest.split_once("```").expect("a closing fence").0);
    let kinds: BTreeSet<_> = examples
        .map(|text| {
            Source::new("example", text)
                .check(&Default::default())
                .unwrap_or_else(|problems| panic!("{problems}\n{text}"))
        })
        .collect();
    assert_eq!(kinds, ["mission", "rule", "scenario", "world"].into());
}

//! Every format version still opens whole. A file in `tests/formats` is never edited: a new version gets a new folder.

use super::*;
use farside_campaign::{Campaign, state::Phase};
use farside_cli::preferences::{Lengths, Settings};
use farside_engine::files::{Kind, Source, load_save};

/// Only the window reads a companion's game.
#[test]
fn there_is_a_specimen_of_every_kind_and_check_knows_each() {
    let folder = Folder::of_specimens("kinds");
    let mut kinds = Kind::ALL.into_iter().filter(|kind| *kind != Kind::Companion);
    assert!(kinds.all(|kind| SPECIMENS.iter().any(|specimen| specimen.kind == Some(kind.noun()))));
    for Specimen { file, kind, playing, .. } in SPECIMENS {
        if let Some(kind) = kind {
            assert_has(&folder.call(&format!("check {file}")).exits(0).out, &format!("a valid {kind}"));
        }
        folder.call(playing).exits(0);
    }
}

/// The counts are taken from the files' own text.
#[test]
fn a_record_of_version_1_has_all_its_history() {
    let folder = Folder::of_specimens("whole");
    let count = |file: &str, word: &str| folder.text(file).matches(word).count();
    for (file, units) in
        [("yard-save.ron", ["Anvil", "Maul"].as_slice()), ("town-save.ron", &["Runner", "Able", "Cart"])]
    {
        let session = load_save(&folder.0.join(file)).unwrap();
        let table = session.game().table();
        assert_eq!(table.units().map(|unit| table.name(unit)).collect::<Vec<_>>(), units);
        assert_eq!((session.records().count(), session.seed), (count(file, "event:"), 1));
        assert!(table.round > 0 && session.to_play().is_some() && session.origin.is_some());
    }
    let campaign = Campaign::load(&folder.0.join("campaign.ron")).unwrap();
    let events = campaign.history().len() + campaign.skirmish().unwrap().records().count();
    assert!(events == count("campaign.ron", "event:") && matches!(campaign.state().phase, Phase::Invasion { .. }));

    let written: Value = serde_json::from_str(&folder.text("study.json")).unwrap();
    let read = folder.call("sim --merge study.json --json").exits(0).json();
    for key in ["games", "orders", "wins", "wins_by_seat", "draws", "numbers"] {
        assert_eq!(read[key], written[key]);
    }
    let settings: Settings = Source::read(&folder.0.join("settings.ron")).unwrap().parse().unwrap();
    assert_eq!((settings.ui_scale.factor(), settings.lengths), (1.25, Lengths::Centimetres));
}

#[test]
fn a_newer_file_says_so_whatever_else_has_changed_in_it() {
    let folder = Folder::of_specimens("newer");
    let ron = SPECIMENS.iter().filter(|specimen| specimen.is_ron());
    let edits = ron.map(|specimen| (specimen.file, ("version: 1", "novelty: [], version: 2")));
    for (file, edit) in edits.chain([("study.json", ("\"version\":1", "\"novelty\":[],\"version\":2"))]) {
        let told = folder.call_edited(file, edit, &format!("check {file}")).exits(1).err;
        assert!(told.contains("version 2, from a newer Farside") && !told.contains("damaged"), "{told}");
    }
}

#[test]
fn a_record_that_is_cut_short_or_overwritten_says_that_it_is_damaged() {
    let folder = Folder::of_specimens("damaged");
    let records = SPECIMENS.into_iter().filter(|specimen| matches!(specimen.kind, Some("save" | "campaign" | "study")));
    for Specimen { file, reading, .. } in records {
        let whole = folder.text(file).into_bytes();
        let blotted = |blot: u8| [&whole[..200], &[blot; 99], &whole[299..]].concat();
        for damage in
            [whole[..99].into(), whole[..whole.len() / 2].into(), whole[..whole.len() - 2].into(), blotted(b'"')]
        {
            let told = folder.call_with(file, damage, reading).exits(1).err;
            assert!(told.contains("is damaged") && !told.contains("newer"), "{told}");
        }
        assert_has(&folder.call_with(file, &whole[..whole.len() - 2], reading).err, "it is cut short");
        if file.ends_with(".ron") {
            assert_has(&folder.call_with(file, blotted(0), reading).exits(1).err, "is damaged");
        }
    }
}

#[test]
fn a_record_given_to_the_wrong_verb_says_which_takes_it() {
    let folder = Folder::of_specimens("wrong-verb");
    for verb in ["play", "run", "replay"] {
        assert_has(&folder.call(&format!("{verb} campaign.ron")).exits(1).err, "`farside campaign FILE`");
    }
    assert_has(&folder.call("campaign yard-save.ron").exits(1).err, "`farside play FILE`");
}

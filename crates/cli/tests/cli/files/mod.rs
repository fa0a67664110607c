//! What holds for every kind of file, tried on a specimen of each in `tests/formats`.

mod formats;
mod habits;
mod keeping;
mod limits;
mod mutants;
mod strangers;

use super::*;

/// A file of `tests/formats`, and how it is used.
#[derive(Clone, Copy)]
struct Specimen {
    file: &'static str,
    /// What `check` calls it. Orders can only be played.
    kind: Option<&'static str>,
    /// A call whose output, with the `out` that it may write, shows all that was read.
    reading: &'static str,
    /// A call that plays on from it.
    playing: &'static str,
}

const fn specimen(file: &'static str, kind: &'static str, [reading, playing]: [&'static str; 2]) -> Specimen {
    Specimen { file, kind: Some(kind), reading, playing }
}

const YARD: [&str; 2] =
    ["run scenario.ron --seed 1 --sides human,human --save out.ron", "run scenario.ron --seed 1 --sides random,random"];
const TOWN: [&str; 2] =
    ["run town.ron --seed 1 --sides human,human --save out.ron", "run town.ron --seed 1 --sides random,random"];
const ORDERS: &str = "run scenario.ron --seed 1 --dice 6,1,6,1,6,1,6,1,6,1 --without tornadoes --orders orders.txt";

const SPECIMENS: [Specimen; 19] = [
    specimen("scenario.ron", "scenario", YARD),
    specimen("cinder.ron", "world", YARD),
    specimen("snatch.ron", "mission", YARD),
    specimen("vents.ron", "rule", YARD),
    specimen("picket.ron", "force", YARD),
    specimen("guns.ron", "catalogue", YARD),
    specimen("town.ron", "scenario", TOWN),
    specimen("army.ron", "force", TOWN),
    specimen("cards.ron", "catalogue", TOWN),
    specimen("demo.ron", "demo", ["demo demo.ron --text"; 2]),
    specimen(
        "nation.ron",
        "nation",
        ["nation nation.ron --json", "campaign --nations nation.ron,mars --seed 1 --turns 1 --skill random"],
    ),
    specimen(
        "house.ron",
        "file of campaign figures",
        [
            "campaign --figures house.ron --nations earth,mars --seed 1 --humans 1 --save out.ron",
            "campaign --figures house.ron --nations earth,mars --seed 1 --turns 1 --skill random",
        ],
    ),
    specimen("settings.ron", "settings file", ["check settings.ron"; 2]),
    specimen(
        "yard-save.ron",
        "save",
        ["run yard-save.ron --sides human,human --save out.ron", "run yard-save.ron --sides random,random"],
    ),
    specimen(
        "town-save.ron",
        "save",
        ["run town-save.ron --sides human,human --save out.ron", "run town-save.ron --sides random,random"],
    ),
    specimen("campaign.ron", "campaign", ["campaign campaign.ron --humans 1 --save out.ron", "campaign campaign.ron"]),
    specimen("study.json", "study", ["sim --merge study.json --json", "sim --merge study.json -o out/"]),
    specimen("list.json", "Hangar list", ["import list.json"; 2]),
    Specimen { file: "orders.txt", kind: None, reading: ORDERS, playing: ORDERS },
];

impl Specimen {
    fn is_ron(self) -> bool {
        self.file.ends_with(".ron")
    }
}

impl Folder {
    /// With a copy of every file of format version 1.
    fn of_specimens(test: &str) -> Self {
        let folder = Self::new(test);
        for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1")).unwrap() {
            let file = file.unwrap();
            // Git may have changed its line endings.
            folder
                .write(file.file_name().to_str().unwrap(), fs::read_to_string(file.path()).unwrap().replace('\r', ""));
        }
        folder
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// As if typed in this folder. A word that begins with a letter and has a dot or a slash is a path.
    fn call(&self, line: &str) -> Ran {
        let is_path = |word: &str| word.starts_with(char::is_alphabetic) && word.contains(['.', '/']);
        let words: Vec<String> =
            line.split(' ').map(|word| if is_path(word) { self.path(word) } else { word.into() }).collect();
        farside(&words.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// With other contents in one file for a moment.
    fn call_with(&self, file: &str, contents: impl AsRef<[u8]>, line: &str) -> Ran {
        let sound = self.text(file);
        self.write(file, contents);
        let ran = self.call(line);
        self.write(file, sound);
        ran
    }

    /// With the first of some words in one file replaced.
    #[track_caller]
    fn call_edited(&self, file: &str, (old, new): (&str, &str), line: &str) -> Ran {
        let text = self.text(file);
        assert!(text.contains(old), "{file} has no `{old}`");
        self.call_with(file, text.replacen(old, new, 1), line)
    }
}

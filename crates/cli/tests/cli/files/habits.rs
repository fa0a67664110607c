//! Files as people save and type them.

use super::*;

impl Folder {
    /// All that a specimen comes to with those contents.
    #[track_caller]
    fn reading(&self, specimen: Specimen, contents: impl AsRef<[u8]>) -> String {
        let ran = self.call_with(specimen.file, contents, specimen.reading).exits(0);
        let written = fs::read_to_string(self.path("out.ron")).unwrap_or_default();
        _ = fs::remove_file(self.path("out.ron"));
        ran.out.replace(&self.path(""), "") + &written
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

fn commented(specimen: Specimen, text: &str) -> String {
    let (whole, inner) = match specimen.kind {
        Some(_) => ("// “Mine”, 1,5 (name: \"x\"\n/* Two\nlines. */", " // version: 9)\n"),
        None => ("# “Mine”", " # \"x\n"),
    };
    format!("{whole}\n{}\n{whole}", text.replacen('\n', inner, 1))
}

#[test]
fn however_a_file_is_saved_it_reads_the_same() {
    let folder = Folder::of_specimens("habits");
    for specimen in SPECIMENS {
        let text = folder.text(specimen.file);
        let clean = folder.reading(specimen, &text);
        let habits = [
            ("a byte-order mark and CRLF", format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()),
            ("UTF-16", utf16(&text, u16::to_le_bytes)),
            ("big-endian UTF-16", utf16(&text, u16::to_be_bytes)),
            ("comments and CR alone", commented(specimen, &text).replace('\n', "\r").into()),
            ("tabs", text.replace("\n ", "\n\t").replace(" \"", "\t\"").into()),
            ("12 for 12.0", text.replace(".0,", ",").replace(".0)", ")").into()),
        ];
        for (habit, contents) in habits.into_iter().filter(|(_, contents)| *contents != text.as_bytes()) {
            assert!(folder.reading(specimen, contents) == clean, "{} with {habit}", specimen.file);
        }
    }
}

fn named(file: &str) -> Specimen {
    SPECIMENS.into_iter().find(|specimen| specimen.file == file).unwrap()
}

#[test]
fn an_id_reads_the_same_in_any_letter_case() {
    let folder = Folder::of_specimens("case");
    for (file, ids) in [
        ("scenario.ron", "cinder night vents.ron tornadoes snatch.ron guns.ron gauss-whip picket.ron"),
        ("cinder.ron", "cinder night meteors"),
        ("snatch.ron", "snatch"),
        ("vents.ron", "vents laser d6"),
        ("picket.ron", "laser"),
        ("guns.ron", "gauss-whip"),
        ("town.ron", "earth bunker-assault sledge"),
        ("army.ron", "riflemen halftrack"),
        ("cards.ron", "sledge Skimmer"),
        ("demo.ron", "vents earth"),
        ("nation.ron", "belt"),
        ("house.ron", "mars"),
        ("list.json", "SIZE_LIGHT AUTO_CANNON"),
        ("orders.txt", "Maul Anvil"),
    ] {
        let text = folder.text(file);
        let recased = ids.split(' ').fold(text.clone(), |text, id| {
            let other = if id == id.to_uppercase() { id.to_lowercase() } else { id.to_uppercase() };
            assert!(text.contains(&format!("{id:?}")), "{file} has no {id}");
            text.replace(&format!("{id:?}"), &format!("{other:?}"))
        });
        assert!(folder.reading(named(file), recased) == folder.reading(named(file), text), "{file}");
    }
}

#[test]
fn accents_and_other_scripts_are_at_home_in_names_and_paths() {
    let (plain, foreign) = (Folder::of_specimens("plain"), Folder::of_specimens("Zoë's игры 戦"));
    let names = [("Anvil", "Åmboß"), ("Picket", "Пикет"), ("Able", "戦士"), ("Vesta", "Ἑστία"), ("Wasp", "Guêpe")];
    let renamed = |text: String| names.iter().fold(text, |text, (old, new)| text.replace(old, new));
    SPECIMENS.iter().for_each(|specimen| drop(foreign.write(specimen.file, renamed(foreign.text(specimen.file)))));
    for specimen in SPECIMENS {
        let [plain, foreign] = [&plain, &foreign].map(|folder| folder.reading(specimen, folder.text(specimen.file)));
        assert!(renamed(plain).split_whitespace().eq(renamed(foreign).split_whitespace()), "{}", specimen.file);
    }
    foreign.write("règles/Évents.ron", foreign.text("vents.ron"));
    foreign.call_edited("scenario.ron", ("vents.ron", "règles\\\\évents"), "check scenario.ron").exits(0);
}

/// Each field's name, with where it begins.
fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let before = text[..colon].trim_end_matches('"');
        let start = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '_').len();
        let in_quotes = text[..colon].replace("\\\"", "").matches('"').count() % 2 == 1;
        (start < before.len() && !in_quotes).then(|| (start, &before[start..]))
    })
}

#[track_caller]
fn assert_told(folder: &Folder, specimen: Specimen, (at, old): (usize, &str), new: &str, cause: &str) {
    let text = folder.text(specimen.file);
    let slipped = [&text[..at], new, &text[at + old.len()..]].concat();
    let call = specimen.kind.map_or(specimen.reading.into(), |_| format!("check {}", specimen.file));
    let told = folder.call_with(specimen.file, slipped, &call).exits(1).err;
    assert_has_all(&told, &[&format!("{}:{}:", specimen.file, 1 + text[..at].matches('\n').count()), cause]);
}

/// A list from the Hangar is another program's, so a key that is new to us is named and does not stop it.
#[test]
fn a_misspelt_field_gets_its_line_wherever_it_is() {
    let folder = Folder::of_specimens("misspelt");
    for specimen in SPECIMENS.into_iter().filter(|specimen| specimen.is_ron()) {
        let (text, mut lines) = (folder.text(specimen.file), std::collections::BTreeSet::new());
        let is_new = |(at, field): &(usize, &str)| !text[..*at].ends_with('"') && lines.insert(field.to_string());
        let fields: Vec<_> = fields(&text).filter(is_new).collect();
        for &(at, field) in fields.iter().step_by(1 + fields.len() / 30) {
            assert_told(&folder, specimen, (at, field), &format!("{field}x"), &format!("`{field}x`"));
        }
    }
    for key in ["verdict", "left_out", "fingerprint", "swap_ends", "columns"] {
        let at = folder.text("study.json").find(&format!("{key:?}")).unwrap() + 1;
        assert_told(&folder, named("study.json"), (at, key), "mistake", "unknown field `mistake`");
    }
    assert_has(&folder.call_edited("list.json", ("weapons", "wepons"), "import list.json").exits(0).err, "`wepons`");
}

#[test]
fn a_decimal_comma_or_a_curly_quote_gets_its_line_and_cause() {
    let folder = Folder::of_specimens("slips");
    for specimen in SPECIMENS {
        let text = folder.text(specimen.file);
        let is_decimal =
            |at: &usize| text.as_bytes()[at - 1].is_ascii_digit() && text.as_bytes()[at + 1].is_ascii_digit();
        let is_bare = |at: &usize| text[..*at].matches('"').count().is_multiple_of(2);
        for at in text.match_indices('.').map(|(at, _)| at).filter(is_decimal).filter(is_bare).take(3) {
            assert_told(&folder, specimen, (at, "."), ",", "decimal comma");
        }
        let Some(at) = text.find('"') else { continue };
        let word = text[at + 1..].split('"').next().unwrap();
        for curled in [format!("“{word}”"), format!("\"{word}”"), format!("„{word}“")] {
            assert_told(&folder, specimen, (at, &format!("\"{word}\"")), &curled, "curly quotes");
        }
    }
}

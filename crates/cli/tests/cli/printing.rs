//! `farside preview`.

use super::*;
use farside_engine::files::Shelf;

const AWKWARD: &str = r#"Zoë's <b> & \"Å\""#;

fn awkward(folder: &Folder) -> String {
    let text = farside(&["show", "venus-platforms"]).out;
    folder.write(
        "awkward.ron",
        ["The Platforms of Venus", "West Pump", "Cobalt Guild", "Anvil"]
            .iter()
            .fold(text, |text, name| text.replace(name, AWKWARD)),
    )
}

/// Each run of text in an SVG, as it is written.
fn words(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1.trim())).collect()
}

#[test]
fn the_plan_measures_each_piece_from_its_nearest_edges() {
    let folder = Folder::new("print-plan");
    let path = folder.path("plan.SVG");
    assert_eq!(farside(&["preview", "venus-platforms", "-o", &path]).exits(0).err.trim(), format!("Wrote {path}"));
    let svg = fs::read_to_string(path).unwrap();
    let words = words(&svg).join("|");
    // A building at 22,31.1 on a table 36 square; and the deck of rows 0 to 3 and columns 5 to 18, of 1.5 in each.
    assert_has_all(
        &words,
        &["|E 14|S 4.9|", "|Building|4 × 1.8|4|22|31.1|14|4.9|Blocking|", "|Deck|21 × 6|7.5|0|7.5|30|"],
    );
}

#[test]
fn names_come_out_as_text() {
    let folder = Folder::new("print-names");
    let (scenario, [svg, pdf]) = (awkward(&folder), ["plan.svg", "plan.pdf"].map(|name| folder.path(name)));
    farside(&["preview", &scenario, "-o", &svg]).exits(0);
    let svg = fs::read_to_string(svg).unwrap();
    assert!(words(&svg).contains(&"Zoë's &lt;b&gt; &amp; \"Å\"") && !svg.contains("<b>"));
    // A PDF's fonts say which letter each of their shapes is.
    farside(&["preview", &scenario, "-o", &pdf]).exits(0);
    let pdf = String::from_utf8_lossy(&fs::read(pdf).unwrap()).into_owned();
    assert_has(&pdf, "/ToUnicode");
    assert_has(&pdf, "Zoë&apos;s &lt;b&gt; &amp; &quot;Å&quot;");
}

#[test]
fn only_letters_that_the_font_lacks_are_warned_of() {
    let folder = Folder::new("print-scripts");
    let scenario =
        folder.write("plain.ron", fs::read_to_string(PLAIN).unwrap().replace("Anvil", "Łódź Ωμέγα Щит 鉄槌"));
    let ran = farside(&["preview", &scenario, "-o", &folder.path("pages.pdf")]).exits(0);
    assert_has(&ran.err, "each is a box: 槌鉄\n");
}

#[test]
fn every_scenario_prints_on_either_paper() {
    let folder = Folder::new("print-all");
    for (id, (paper, size)) in
        Shelf::Scenarios.ids().into_iter().zip([("a4", "595.28 841.89]"), ("Letter", "612 792]")].into_iter().cycle())
    {
        let path = folder.path("pages.pdf");
        let ran = farside(&["preview", id, "-o", &path, "--paper", paper]).exits(0);
        assert!(!ran.err.contains("lacks"), "{id}: {}", ran.err);
        assert!(String::from_utf8_lossy(&fs::read(path).unwrap()).contains(size), "{id}");
    }
}

#[test]
fn a_seed_adds_what_is_rolled_at_set_up() {
    let folder = Folder::new("print-seed");
    let clouds = |options: &[&str]| {
        farside(&[&["preview", "venus-platforms", "-o", &folder.path("plan.svg")], options].concat()).exits(0);
        fs::read_to_string(folder.path("plan.svg")).unwrap().contains("Acid cloud")
    };
    assert_eq!([clouds(&[]), clouds(&["--seed", "1"])], [false, true]);
}

#[test]
fn a_picture_is_left_to_the_graphics_driver() {
    let ran = farside(&["preview", PLAIN, "-o", "table.png", "--size", "640x400"]);
    assert!(matches!(ran.launch, Launch::Picture { photograph, .. } if photograph.size == [640, 400]));
}

#[test]
fn a_bad_output_is_refused_and_loses_nothing() {
    let folder = Folder::new("print-refused");
    let (text, nowhere) = (fs::read_to_string(PLAIN).unwrap(), folder.path("none/plan.pdf"));
    let disguised = folder.write("table.svg", &text);
    assert_has(&farside(&["preview", &disguised, "-o", &disguised]).exits(2).err, "is an input");
    assert_eq!(fs::read_to_string(disguised).unwrap(), text);
    assert_has(&farside(&["preview", PLAIN, "-o", "plan.doc"]).exits(2).err, "must end in .png, .svg or .pdf");
    assert_has(&farside(&["preview", PLAIN, "-o", &nowhere]).exits(1).err, "cannot be saved");
}

//! Which rules a Dropzone Commander game gets from its world, and which each game refuses.

use crate::support::*;
use farside_engine::RulesetId::{self, Dropzone, SteelRift};
use farside_engine::environment::{List, Measure, Tweaks};
use farside_engine::files::{Options, Rulebook, Shelf, Source, load_rule, read_scenario};

fn asking(world: &str, with: &[&str]) -> Options {
    Options { world: Some(world.into()), with: with.iter().map(ToString::to_string).collect(), ..Options::default() }
}

fn in_force(options: &Options) -> Vec<String> {
    options.conditions(Dropzone).unwrap().rules.iter().map(|file| file.rule.id.to_string()).collect()
}

#[test]
fn a_world_s_figures_give_the_defaults() {
    use Measure::*;
    let edges = [
        (Gravity, 1.31, "high-g"),
        (Gravity, 1.3, ""),
        (Gravity, 0.7, ""),
        (Gravity, 0.69, "low-g"),
        (Atmosphere, 60.0, ""),
        (Atmosphere, 59.9, "airless"),
        (Atmosphere, 9000.0, ""),
        (Temperature, 0.0, ""),
        (Temperature, -0.1, "sub-zero"),
        (Temperature, 49.9, ""),
        (Temperature, 50.0, "harsh-desert"),
        (Radiation, 50_000.0, ""),
    ];
    for (measure, figure, rule) in edges {
        let options = Options { tweaks: measure.tweak(figure).unwrap(), ..Options::default() };
        assert_eq!(in_force(&options).concat(), rule, "{measure} {figure}");
    }
}

#[test]
fn toxic_air_is_airless_and_only_the_sunlit_temperature_counts() {
    assert_eq!(in_force(&asking("venus", &[])), ["airless"]);
    assert_eq!(in_force(&asking("luna", &[])), ["low-g", "airless", "harsh-desert"]);
    assert_eq!(in_force(&asking("jupiter", &[])), ["high-g", "airless", "sub-zero"]);
    let tweaks = Tweaks { shade: Some((-40.0).try_into().unwrap()), ..Tweaks::default() };
    assert!(in_force(&Options { tweaks, ..Options::default() }).is_empty());
}

#[test]
fn a_choice_from_a_list_takes_the_place_of_the_default_and_events_combine() {
    let chosen = in_force(&asking("mars", &["jungle", "high-g", "storms", "earthquakes"]));
    assert_eq!(chosen, ["airless", "jungle", "high-g", "storms", "earthquakes"]);
    let two = asking("earth", &["jungle", "lava-world"]).conditions(Dropzone).unwrap_err();
    assert_says(two.to_string(), "a game has one ecosystem, and `jungle` is already chosen");
}

#[test]
fn a_scenario_overrides_its_world_and_the_player_overrides_both() {
    let rules = |fields: &str, options: &Options| {
        let text = Shelf::Scenarios.built_in("tornado-alley").unwrap().text.replace(r#"rules: ["tornadoes"]"#, fields);
        let game = read_scenario(&Source::new("alley", text), options).map_err(|problems| problems.to_string())?;
        Ok::<_, String>(game.table().stage.rules.iter().map(|rule| rule.id.to_string()).collect::<Vec<_>>().join(" "))
    };
    let own = r#"rules: ["high-g", "jungle"], without: ["airless"]"#;
    assert_eq!(rules(own, &asking("mars", &[])).unwrap(), "high-g jungle");
    assert_eq!(rules(own, &asking("mars", &["sub-zero", "airless"])).unwrap(), "airless sub-zero high-g");
    let refused = rules(r#"rules: ["dust-storm"]"#, &Options::default()).unwrap_err();
    assert!(refused.starts_with("alley:") && refused.contains("`harsh-desert`"), "{refused}");
}

#[test]
fn each_modifier_is_refused_in_the_other_game_with_a_match_that_is_not() {
    let mut refused = 0;
    for (id, game) in Shelf::Rules.ids().into_iter().flat_map(|id| RulesetId::ALL.map(|game| (id, game))) {
        let rule = load_rule(id).unwrap();
        let Err(problems) = asking("earth", &[id]).conditions(game) else { continue };
        let nearest = rule.nearest.expect("a nearest match").to_string();
        assert!(rule.hazard.is_none() && rule.ground.is_none(), "{id} is a hazard");
        assert_says(problems.to_string(), &format!("the nearest match there is `{nearest}`"));
        assert!(asking("earth", &[&nearest]).conditions(game).is_ok(), "{nearest}");
        refused += 1;
    }
    // Thirteen bands, dust, precipitation and three winds; and the eight of the three lists.
    assert_eq!(refused, 18 + 8);
}

#[test]
fn the_rulebook_lists_what_each_game_can_use() {
    let book = Rulebook::with(&[]).unwrap();
    assert_eq!(List::ALL.map(|list| book.choices(Dropzone, list).count()), [2, 1, 5]);
    assert_eq!(List::ALL.map(|list| book.choices(SteelRift, list).count()), [0, 0, 0]);
    // Five events, five hazards and three kinds of ground.
    assert_eq!(book.special_conditions(Dropzone).count(), 13);
}

#[test]
fn a_player_s_rule_with_no_ruleset_belongs_to_the_game_whose_words_it_uses() {
    let game =
        |fields: &str| Source::new("own", format!("Rule(version: 1, id: \"own\", name: \"Own\", {fields})")).rule();
    let modifier = |words: &str| game(&format!("modifiers: [({words}, change: Add(1))]")).unwrap().game();
    assert_eq!(modifier("quantity: Move"), Some(SteelRift));
    assert_eq!(modifier("quantity: Energy"), Some(Dropzone));
    assert_eq!(modifier("who: [Is(Skimmer)], quantity: Move"), Some(Dropzone));
    assert_eq!(game("ground: (kind: Rough, ending: [(what: Stagger)])").unwrap().game(), None);
    let mistakes = [
        ("ruleset: SteelRift, modifiers: [(quantity: Energy, change: Add(1))]", "which has no `Energy`"),
        ("ruleset: Dropzone, disables: [Smart]", "no use for `disables`"),
        ("modifiers: [(beyond: 12, quantity: Energy, change: Add(1))]", "`beyond` goes only with"),
    ];
    mistakes.into_iter().for_each(|(fields, cause)| assert_says(game(fields).unwrap_err().to_string(), cause));
}

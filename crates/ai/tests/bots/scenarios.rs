//! What the shipped scenarios promise between them.

use farside_engine::RulesetId;
use farside_engine::files::{Options, Rulebook, Shelf, load_scenario};
use farside_engine::game::{Concern, Game};

const DESIGNED_WORLDS: [&str; 14] = [
    "mercury", "venus", "earth", "luna", "mars", "jupiter", "io", "europa", "ganymede", "callisto", "saturn", "titan",
    "uranus", "neptune",
];

fn shipped() -> Vec<(&'static str, Game)> {
    let load = |id| load_scenario(id, &Options::default()).unwrap_or_else(|problems| panic!("{problems}"));
    Shelf::Scenarios.ids().into_iter().map(|id| (id, load(id))).collect()
}

#[test]
fn there_is_one_on_every_world_out_to_neptune_and_one_with_every_special_condition() {
    let games = shipped();
    let stages = || games.iter().map(|(_, game)| &game.table().stage);
    for world in DESIGNED_WORLDS {
        assert!(
            stages().any(|stage| stage.ruleset == RulesetId::SteelRift && stage.world.id.as_str() == world),
            "{world}"
        );
    }
    for condition in Rulebook::with(&[]).unwrap().special_conditions(RulesetId::SteelRift) {
        assert!(stages().any(|stage| stage.rules.contains(condition)), "{}", condition.id);
    }
}

#[test]
fn none_has_a_unit_that_its_world_bars_or_dooms() {
    for (id, game) in shipped() {
        let grave = game.table().stage.notices.iter().find(|notice| notice.about <= Concern::Doomed);
        assert_eq!(grave, None, "{id}");
    }
}

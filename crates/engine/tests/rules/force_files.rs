//! Force files, players' catalogues, and the firing range.

use crate::files::assert_mistakes;
use crate::support::*;
use farside_engine::RulesetId;
use farside_engine::files::{
    Options, Shelf, Source, catalog, firing_range, force_text, load_force, load_scenario, write_force,
};
use farside_engine::game::{BySide, Health, Side, Verb};
use farside_engine::geometry::Point;
use farside_engine::steel_rift::{Class, Design, Force, Hev, Plating};
use std::path::Path;

pub const FORCE: &str = r#"Force(
    version: 1,
    name: "Picket",
    tons: 150,
    units: [
        Hev(name: "Ann", class: Medium, armor: Reinforced, weapons: ["laser", "missiles"],
            upgrades: ["targeting-drone", "mine-drone-carrier"], drone_on: "missiles"),
        Hev(name: "Bo", class: Heavy, weapons: ["laser"]),
        Support(name: "Lift", kind: "las-wing-transport", models: [
            (kind: "ul-transport"), (kind: "ul-transport"), (kind: "ul-transport"),
        ]),
        Support(name: "Imps", kind: "ultra-lights", pod: "launch-gear", aboard: "Lift"),
    ],
)"#;

pub const CATALOG: &str = r#"Catalog(
    version: 1,
    weapons: [
        (id: "laser", name: "Laser", family: Laser, damage: (3, 3, 3, 3), cost: (1, 1, 1, 1)),
        (id: "gauss-whip", name: "Gauss Whip", family: Rail, damage: (1, 2, 3, 4), ap: (2, 2, 2, 2),
            cost: (1, 1, 1, 1), traits: [Frag, Short(9), Drag, Blast(1)]),
    ],
    upgrades: [(id: "mirror", name: "Mirror", cost: (1, 1, 1, 1), abilities: [Shield(4), Vents(1), Backlash(2)])],
    auxiliary_weapons: [(id: "sting", name: "Sting", family: Rifle, damage: 3, traits: [Stagger, Limited(2)])],
    assets: [
        (id: "wasps", name: "Wasp Swarm", tons: 10, formation: Squadron(2), count: Exactly(2),
            defence: 3, base: 1, height: 1, abilities: [AllTerrain], models: [
                (id: "wasp", name: "Wasp", chassis: Buggy, speed: 15, health: (armor: 1, structure: 2),
                    weapons: ["sting"], seats: (1, "infantry"),
                    abilities: [Task(does: LayMine, with: Move, range: 2, uses: 1)]),
            ]),
    ],
)"#;

#[test]
fn a_force_is_written_and_read_back_the_same() {
    let mut forces: Vec<Force> =
        Shelf::Forces.ids_for(RulesetId::SteelRift).iter().map(|id| load_force(id, catalog()).unwrap().force).collect();
    let mut odd = Source::new("picket", FORCE).force(catalog()).unwrap().force;
    let worn = Health { armor: 1, structure: 0 };
    odd.units.push(Design::Hev(Hev {
        name: "Åsa \"[]\" \\".into(),
        structure: Plating::Stripped,
        worn,
        ..Hev::default()
    }));
    (odd.blurb, odd.waive_limits, odd.not_simulated) = ("Two\nlines: []".into(), true, vec!["a perk []".into()]);
    forces.extend([odd, Force::new("Empty", 100, Vec::new())]);
    for force in forces {
        let text = force_text(&force).unwrap();
        assert_eq!(Source::new("written", &text).force(catalog()).unwrap().force, force, "{text}");
        let path = scratch("written-force.ron", "");
        write_force(&force, &path).unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_mistake_in_a_force_gets_its_line_and_cause() {
    assert_eq!(Source::new("picket", FORCE).check(&Options::default()), Ok("force"));
    assert_mistakes(
        FORCE,
        &[
            ("version: 1", "version: 2", 2, "newer Farside"),
            ("\"Picket\"", "\" \"", 3, "1 to 40 characters"),
            ("tons: 150", "tons: 100", 4, "2 support assets; a game of 100 tons may have 1"),
            ("\"laser\", \"missiles\"", "\"lazer\", \"missiles\"", 6, "did you mean `laser`"),
            ("\"mine-drone-carrier\"", "\"combat-shield\"", 7, "cannot take `combat-shield`"),
            ("drone_on: \"missiles\"", "drone_on: \"howitzer\"", 6, "not one of its guns"),
            ("\"Bo\"", "\"ANN\"", 8, "two units are called"),
            ("[\"laser\"]", "[\"laser\", \"laser\", \"laser\"]", 8, "Bo: it has 27 tons of equipment"),
            ("class: Heavy", "class: Heavy, at: (3, 3)", 8, "`at` belongs in a scenario"),
            ("class: Heavy", "clas: Heavy", 8, "did you mean `class`"),
            ("\"launch-gear\"", "\"lunch-gear\"", 12, "did you mean `launch-gear`"),
            ("aboard: \"Lift\"", "aboard: \"Lyft\"", 12, "did you mean `Lift`"),
        ],
    );
}

#[test]
fn a_mistake_in_a_catalogue_gets_its_line_and_cause() {
    assert_eq!(Source::new("mine", CATALOG).check(&Options::default()), Ok("catalogue"));
    let off_table = "formation: OffTable, count: Exactly(1)";
    assert_mistakes(
        CATALOG,
        &[
            ("version: 1,", "version: 1, figures: (coverd: 1),", 2, "did you mean `covered`"),
            ("version: 1,", "version: 1,\n figures: (rough_cost: 0.5),", 3, "at least 1"),
            ("(3, 3, 3, 3)", "(3, 3, 3, 31)", 4, "at most 30"),
            ("(1, 2, 3, 4)", "(0, 2, 3, 4)", 5, "`damage` or `melee`"),
            ("\"gauss-whip\"", "\"Laser\"", 5, "defined twice"),
            ("Frag", "Fragg", 6, "did you mean `Frag`"),
            ("damage: 3,", "damage: 0,", 9, "`damage` or `smasher`"),
            ("Exactly(2)", "Exactly(9)", 11, "from 1 to 8 models"),
            ("defence: 3", "defence: 1", 11, "from 2 to 6"),
            ("structure: 2", "structure: 0", 11, "Structure from 1"),
            ("[\"sting\"]", "[\"stnig\"]", 11, "did you mean `sting`"),
            ("\"infantry\"", "\"heavy-tanks\"", 11, "count is Carried"),
            ("formation: Squadron(2), count: Exactly(2)", off_table, 11, "off the table has no seats"),
        ],
    );
}

#[test]
fn a_mistake_in_a_catalogue_is_put_at_the_entry_and_not_at_a_mention_of_it() {
    let text = r#"Catalog(version: 1,
        weapons: [(id: "mortar", name: "Mortar", family: Cannon, damage: (1, 1, 1, 1), cost: (1, 1, 1, 1))],
        auxiliary_weapons: [(id: "light-mortar", name: "Mortar", family: Cannon, damage: 2),
            (id: "mortar", name: "Heavy Mortar", family: Cannon, damage: 3)])"#;
    assert_mistakes(text, &[("damage: 3", "damage: 31", 4, "at most 30")]);
}

fn fielding(first: impl AsRef<Path>, second: &str) -> Setup {
    table(&[], &[]).force(Side::First, first).force(Side::Second, second)
}

#[test]
fn a_force_over_its_limits_plays_only_if_it_waives_them_and_then_set_up_says_so() {
    let over = FORCE.replace("tons: 150", "tons: 80, not_simulated: [\"a perk\"]");
    let problems = fielding(scratch("over.ron", &over), "line-company").problems();
    assert_says(&problems, "over.ron:4:5: it has 90 tons; a game of 80 tons may have 80 (`waive_limits: true`");
    let waived = over.replace("tons: 80", "tons: 80, waive_limits: true");
    let game = fielding(scratch("waived.ron", &waived), "line-company").game();
    let notices: String = game.table().stage.notices.iter().map(|notice| format!("{notice}\n")).collect();
    for text in ["Picket: it has 90 tons", "2 support assets", "not simulated: a perk"] {
        assert_says(&notices, text);
    }
    let unknown = scratch("waived-unknown.ron", waived.replace("\"laser\"", "\"x\""));
    assert_says(fielding(&unknown, "line-company").problems(), "no weapon `x`");
}

#[test]
fn one_force_can_play_itself_and_each_copy_keeps_its_own_passengers() {
    let path = scratch("twice.ron", FORCE);
    let game = fielding(&path, path.to_str().unwrap()).game();
    let table = game.table();
    assert_eq!(table.stage.sides.0, ["Picket", "Picket2"]);
    let names: Vec<&str> = table.force(Side::Second).map(|unit| table.name(unit)).collect();
    assert_eq!(names, ["Ann2", "Bo2", "Lift2", "Imps2"]);
    let carriers = table.units().filter_map(|unit| table.carrier(unit)).map(|carrier| table.name(carrier));
    assert_eq!(carriers.collect::<Vec<_>>(), ["Lift", "Lift2"]);
}

#[test]
fn every_shipped_force_can_take_either_side_of_every_scenario() {
    for (scenario, force) in Shelf::Scenarios
        .ids_for(RulesetId::SteelRift)
        .into_iter()
        .flat_map(|id| Shelf::Forces.ids_for(RulesetId::SteelRift).into_iter().map(move |force| (id, force)))
    {
        let name = load_force(force, catalog()).unwrap().force.name;
        for side in Side::BOTH {
            let mut options = Options::default();
            options.forces[side] = Some(force.into());
            let game = load_scenario(scenario, &options).unwrap_or_else(|problems| panic!("{problems}"));
            assert!(game.table().stage.sides[side].starts_with(&name), "{force} in {scenario}");
        }
    }
    assert_says(fielding("line-compnay", "line-company").problems(), "did you mean `line-company`");
}

#[test]
fn a_scenario_may_name_a_force_beside_it_whose_catalogue_serves_that_force_alone() {
    scratch("club/arms/mine.ron", CATALOG);
    scratch("club/arms/picket.ron", FORCE.replace("tons: 150", "tons: 150, catalogs: [\"mine.ron\"]"));
    let scenario = r#"Scenario(version: 1, name: "Club", ruleset: SteelRift, world: "earth", mission: "attrition",
        board: (tile: 12, rows: ["...", "...", "..."]), deployment: Edges(South), sides: [
            (name: "Us", force: "arms/picket.ron"),
            (name: "Them", units: [Hev(name: "Cy", class: Heavy, weapons: ["laser"])])])"#;
    let game = load_scenario(scratch("club/night.ron", scenario).to_str().unwrap(), &Options::default()).unwrap();
    let play = Play { game, last: Vec::new() };
    let damage = |unit| play.game.card(play.id(unit)).weapons[0].damage.as_ref().unwrap().value;
    assert_eq!((["Bo", "Cy"].map(damage), &*play.game.table().stage.sides[Side::First]), ([3.0, 2.0], "Us"));
}

#[test]
fn a_catalogue_for_the_whole_game_corrects_a_figure_but_one_forces_may_not() {
    let path = scratch("figures/rear.ron", "Catalog(version: 1, figures: (from_rear: 3))");
    let setup = duel(attacker("Medium", &["autocannon"]), target("Medium").facing(0.0));
    assert_eq!(
        [setup.start(), setup.catalog(&path).start()].map(|play| play.shots(Verb::Engage)),
        [[(6, 4)], [(7, 4)]]
    );
    let force = scratch("figures/force.ron", FORCE.replace("tons: 150", "tons: 150,\n catalogs: [\"rear.ron\"]"));
    assert_says(fielding(&force, "line-company").problems(), "force.ron:5:2: `figures` hold for both sides");
    assert_eq!(fielding(&force, "line-company").catalog(&path).problems(), "");
}

#[test]
fn a_players_own_weapon_upgrade_and_unit_play_and_save_without_their_file() {
    let path = scratch("own.ron", CATALOG);
    let first = [attacker("Medium", &["gauss-whip"]), stock_asset("W", "wasps").at(26.0, 28.0)];
    let setup = table(&first, &[medium("B", 18.0, 14.0).upgrades(&["mirror"])]);
    assert_says(setup.problems(), "no weapon `gauss-whip`");
    let setup = setup.catalog(&path);
    let (mut play, session) = (setup.start(), setup.session(&[]));
    assert_eq!((play.volley("W", "B"), play.allowance("W", Verb::Move)), (vec![(2 * 3, 4)], Some(15.0)));
    play.engage("A", "B", &[4, 4, 3, 4, 1]);
    assert_eq!(play.health("B"), (7, 4));
    assert_near(play.at("B"), 18.0, 14.0 + 1.0 + 4.0);
    std::fs::remove_file(path).unwrap();
    assert_saves(&session);
}

#[test]
fn a_missing_catalogue_is_named() {
    let force = scratch("lost.ron", FORCE.replace("tons: 150", "tons: 150, catalogs: [\"nowhere.ron\"]"));
    assert_says(fielding(&force, "line-company").problems(), "nowhere.ron: there is no such catalogue");
}

#[test]
fn an_asset_with_passengers_of_its_own_cannot_be_hauled() {
    let text = CATALOG.replace("seats: (1, \"infantry\"),", "seats: (1, \"infantry\"), hauls: \"wasps\",");
    let first = [stock_asset("W", "wasps"), stock_asset("V", "wasps").with("aboard: \"W\"")];
    let setup = table(&first, &[target("Medium")]).catalog(&scratch("hauls.ron", text));
    assert_says(setup.problems(), "V cannot be aboard W with passengers of its own");
}

#[test]
fn the_firing_range_stands_units_on_any_world_even_over_their_limits() {
    let walker = |name: &str, y, weapons: &[&str]| {
        let weapons = weapons.iter().map(|id| id.to_string().into()).collect();
        [Design::Hev(Hev {
            name: name.into(),
            class: Class::Light,
            weapons,
            at: Some(Point::new(48.0, y)),
            ..Hev::default()
        })]
    };
    let options = Options { world: Some("luna".into()), ..Options::default() };
    let range = |weapons: &[&str], y| {
        let wood = "(look: Rock, kind: Covering, at: (48, 48), shape: Round(2), height: 3)";
        firing_range(BySide([&walker("A", 60.0, weapons)[..], &walker("B", y, &[])]), catalog(), wood, &options)
    };
    let play = Play { game: open(range(&["autocannon"; 3], 36.0).unwrap()).game().clone(), last: Vec::new() };
    let shots = play.preview(&play.against("A", Verb::Engage, "B")).volley.unwrap().shots;
    assert_eq!(shots.into_iter().map(|shot| shot.dice.unwrap().0.count()).collect::<Vec<_>>(), [3 - 1; 3]);
    assert!(play.allowance("A", Verb::Jump).is_some());
    assert_says(range(&["x"], 36.0).unwrap_err().to_string(), "A: there is no weapon `x`");
    assert_says(range(&[], 59.0).unwrap_err().to_string(), "A is in the way");
}

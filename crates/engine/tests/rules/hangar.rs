//! Lists saved by the Hangar, the publisher's list builder.

use farside_engine::files::{Problems, Source, catalog, force_text, import_hangar};
use farside_engine::game::Berth;
use farside_engine::id::Id;
use farside_engine::steel_rift::catalog::Listed;
use farside_engine::steel_rift::{Class, Design, Force, Hev, Plating, Support};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::PathBuf;

fn mech(id: u32, name: &str, size: &str, weapons: &[&str], upgrades: &[&str]) -> Value {
    let listed = |key: &str, ids: &[&str]| -> Value {
        ids.iter().zip(1..).map(|(id, number)| json!({ "id": number, key: id, "display_order": 0 })).collect()
    };
    json!({
        "id": id, "name": name, "size_id": size, "structure_mod_id": "MOD_STANDARD", "armor_mod_id": "MOD_STANDARD",
        "weapons": listed("weapon_id", weapons), "weapons_id_increment": 9, "upgrades": listed("upgrade_id", upgrades),
    })
}

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn anvil() -> Value {
    mech(1, "Anvil", "SIZE_HEAVY", &["AUTO_CANNON", "RAIL_GUN"], &[])
}

fn squadron(id: &str, vehicles: &[&str]) -> Value {
    let vehicles: Value = vehicles.iter().map(|id| json!({ "id": 0, "vehicle_id": id })).collect();
    json!({ "id": 0, "support_asset_unit_id": id, "vehicles": vehicles })
}

fn list(schema: u32, mechs: &[Value], squadrons: &[Value]) -> Value {
    json!({
        "save_schema_version": schema,
        "mech": { "mechs": mechs, "mechs_id_increment": 9 },
        "faction": { "faction_id": "NO_FACTION", "perk_1_id": null, "perk_2_id": null },
        "support-asset-units": { "support_asset_units": squadrons },
        "army-list": { "name": "Ironsides", "max_tons": 200 },
        "print-settings": { "include_army_name_on_cards": true },
    })
}

fn read(text: &str) -> Result<Force, Problems> {
    import_hangar(&Source::new("list.json", text), catalog())
}

/// Whatever is imported must also play, once it has been written out.
fn import(list: &Value) -> Force {
    let force = read(&format!("{list:#}")).unwrap_or_else(|problems| panic!("{problems}"));
    let file = Source::new("force.ron", force_text(&force).unwrap()).force(catalog()).unwrap();
    assert_eq!(file.force, force);
    file.field().unwrap_or_else(|problems| panic!("{problems}"));
    force
}

fn hev(force: &Force, index: usize) -> &Hev {
    let Design::Hev(hev) = &force.units[index] else { panic!("unit {index} is not an HE-V") };
    hev
}

fn support(force: &Force, index: usize) -> &Support {
    let Design::Support(support) = &force.units[index] else { panic!("unit {index} is not an asset") };
    support
}

fn words(ids: &[Id]) -> Vec<&str> {
    ids.iter().map(Id::as_str).collect()
}

fn kinds(support: &Support) -> Vec<&str> {
    support.models.iter().map(|model| model.kind.as_str()).collect()
}

#[test]
#[ignore = "set FARSIDE_HANGAR_SAMPLES to a folder of lists, with the Hangar's own figures in expected.json"]
fn the_samples_have_the_hangars_own_armor_structure_and_tons() {
    let folder = PathBuf::from(std::env::var_os("FARSIDE_HANGAR_SAMPLES").unwrap());
    let expected: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (file, figures) in expected.as_object().unwrap() {
        let force = import(&serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap());
        let muster = catalog().muster(&force);
        assert_eq!(figures["total_tons"], muster.whole.cost, "{file}");
        let mut theirs = figures["fielded_hevs"].as_array().unwrap().clone();
        theirs.sort_by_key(|hev| hev["id"].as_u64());
        let theirs = theirs.iter().map(|hev| json!([hev["armor"], hev["structure"], hev["max_tons"]]));
        let ours = force.units.iter().zip(&muster.units).filter(|(design, _)| matches!(design, Design::Hev(_)));
        let ours = ours.map(|(_, unit)| {
            let full = unit.recruits[0].miniature.figurines[0].full;
            json!([full.armor, full.structure, unit.cost])
        });
        assert_eq!(ours.collect::<Value>(), theirs.collect::<Value>(), "{file}");
    }
}

#[test]
fn schema_1_has_bipeds_and_the_old_id_of_mine_tracking() {
    let old = mech(1, "Anvil", "SIZE_HEAVY", &["MELEE_WEAPON"], &["Minefield Drone Tracking Submunitions"]);
    let old = with(old, json!({ "armor_mod_id": "MOD_STRIPPED", "structure_mod_id": "MOD_REINFORCED" }));
    let force = import(&list(1, &[old], &[]));
    let Hev { class, armor, structure, weapons, upgrades, .. } = hev(&force, 0);
    assert_eq!((*class, *armor, *structure), (Class::Heavy, Plating::Stripped, Plating::Reinforced));
    assert_eq!([words(weapons), words(upgrades)], [["basic-melee-weapon"], ["mine-tracking-munitions"]]);
    assert_eq!((force.name.as_str(), force.size, force.waive_limits), ("Ironsides", 200, false));
    assert!(force.not_simulated.is_empty(), "{:?}", force.not_simulated);
}

#[test]
fn schema_2_has_other_ids_for_ultra_lights_only() {
    let old = ["FIRE_SUPPORT", "TACTICAL", "ENGINEERING"];
    let squadrons = [squadron("ULTRA_LIGHT_HEV_SQUADRON", &old), squadron("LIGHT_VEHICLE_SQUADRON", &old)];
    let force = import(&list(2, &[anvil()], &squadrons));
    assert_eq!(kinds(support(&force, 1)), ["pyro", "commando", "rifleman"]);
    assert_eq!(kinds(support(&force, 2)), ["fire-support", "tactical", "engineering"]);
    assert_eq!(read(&list(3, &[anvil()], &squadrons).to_string()).unwrap_err().0.len(), 3);
}

#[test]
fn from_schema_4_the_array_of_armour_outranks_the_old_key() {
    let armour = json!({
        "armor_upgrade_id": "ABLATIVE_ARMOR_UPGRADE",
        "armor_upgrade_ids": ["HEAVY_PLATING_ARMOR_UPGRADE", "NO_ARMOR_UPGRADE", "CERAMIC_ARMOR_UPGRADE"],
        "mobility_id": "MOBILITY_MULTI_LIMB",
    });
    let mechs = [with(mech(1, "Keep", "SIZE_ULTRA", &[], &[]), armour)];
    assert_eq!(words(&hev(&import(&list(3, &mechs, &[])), 0).upgrades), ["ablative-armor", "multi-limbed"]);
    let newer = import(&list(4, &mechs, &[]));
    assert_eq!(words(&hev(&newer, 0).upgrades), ["heavy-plating", "ceramic-armor", "multi-limbed"]);
}

#[test]
fn schema_5_has_drones_on_weapons_and_idle_auxiliary_armour() {
    let drone = json!([{ "id": 1, "upgrade_id": "DRONE_TARGETING_SUPPORT", "drone_attachment_target_id": 2 }]);
    let newest = with(anvil(), json!({ "upgrades": drone, "aux_armor_upgrade_id": "CERAMIC_ARMOR_UPGRADE" }));
    let force = import(&list(5, &[newest], &[]));
    assert_eq!(words(&hev(&force, 0).upgrades), ["targeting-drone"]);
    assert_eq!(hev(&force, 0).drone_on, Some(Id::new("rail-gun")));
    assert!(force.not_simulated.is_empty(), "{:?}", force.not_simulated);
}

fn all<T: Listed>(entries: &[T]) -> BTreeSet<Id> {
    entries.iter().map(|entry| entry.id().clone()).collect()
}

#[test]
fn the_hangars_equipment_is_all_of_ours() {
    let weapons = "AA_CANNON AA_MISSILES ARC_GUN AUTO_CANNON CLUSTER_ROCKETS COMBAT_BLADE DEMOLITION_CUTTER HARPOON_GUN \
        HOWITZER IMPACT_HAMMER LASER MAG_TETHER MASS_TETSUBO MEGA_GLAIVE MELEE_WEAPON MISSILES PARTICLE_CANNON \
        PLASMA_BLADE PULSE_SALVO RAIL_GUN ROCKET_PACK ROTARY_CANNON SHOCK_NET SHOT_CANNON SUBMUNITIONS";
    let upgrades = "ANTI_MISSILE_SYSTEM COMBAT_SHIELD COOLANT_TANKS DIRECTIONAL_THRUSTER ELECTRONIC_COUNTERMEASURES \
        HAPTIC_SUIT HEAVY_REACTOR HIGH_SPEED_SERVOS JUMP_JETS MINEFIELD_DRONE_CARRIER_SYSTEM \
        MINEFIELD_DRONE_TRACKING_SYSTEM NEURAL_INPUT NITRO_BOOST OPTIC_CAMO TARGET_DESIGNATOR DRONE_TARGETING_SUPPORT \
        DRONE_TACTICAL_AWARENESS DRONE_MINE_DIRECTOR";
    let armour = ["ABLATIVE", "REACTIVE", "CERAMIC", "CLAYMORE", "EXTRA_PLATING", "HEAVY_PLATING"];
    let armour = armour.map(|kind| format!("{kind}_ARMOR_UPGRADE")).into_iter().chain(["REDUNDANT_INTERNALS".into()]);
    let armour = json!({ "armor_upgrade_ids": armour.collect::<Value>(), "mobility_id": "MOBILITY_MULTI_LIMB" });
    let (weapons, upgrades): (Vec<_>, Vec<_>) = (weapons.split(' ').collect(), upgrades.split(' ').collect());
    let mechs = [
        with(mech(1, "", "SIZE_ULTRA", &weapons[..12], &[]), armour),
        with(mech(2, "", "SIZE_ULTRA", &weapons[12..], &[]), json!({ "mobility_id": "MOBILITY_TRACKED" })),
        mech(3, "", "SIZE_ULTRA", &[], &upgrades),
    ];
    let force = import(&list(5, &mechs, &[]));
    let hevs = [0, 1, 2].map(|index| hev(&force, index));
    assert_eq!(hevs.iter().flat_map(|hev| hev.weapons.clone()).collect::<BTreeSet<_>>(), all(&catalog().weapons));
    assert_eq!(hevs.iter().flat_map(|hev| hev.upgrades.clone()).collect::<BTreeSet<_>>(), all(&catalog().upgrades));
}

#[test]
fn the_hangars_assets_and_models_are_all_of_ours() {
    let assault = "NETTER_VEHICLE DEMOLITION_VEHICLE INFANTRY_FIGHTING_VEHICLE COMBAT_ENGINEERING_VEHICLE \
        SHIELD_PROJECTOR_VEHICLE FIRE_SUPPORT_VEHICLE AA_VEHICLE ARTILLERY_VEHICLE";
    let services =
        "RECON_VEHICLE COMMAND_VEHICLE RESUPPLY_VEHICLE TARGETING_VEHICLE MINELAYER_VEHICLE SCRAMBLER_VEHICLE";
    let squadrons = [
        ("LAS_WING_ATTACK_SQUADRON", "STRIKE_LAS_WING RECON_LAS_WING"),
        ("LAS_WING_TRANSPORT_SQUADRON", "INFANTRY_AIR_TRANSPORT POWER_SUIT_AIR_TRANSPORT UL_HEV_AIR_TRANSPORT"),
        ("ULTRA_LIGHT_HEV_SQUADRON", "BRAWLER PYRO COMMANDO RIFLEMAN"),
        ("LIGHT_VEHICLE_SQUADRON", "RECON FIRE_SUPPORT TACTICAL ENGINEERING"),
        ("INFANTRY_OUTPOST", "BUNKER"),
        ("HEAVY_TANK_SQUADRON", "DIRECT_FIRE_TANK GENERAL_FIRE_TANK MISSILE_BATTERY_TANK INFANTRY_ASSAULT_TANK"),
        ("ASSAULT_VEHICLE_SQUADRON", assault),
        ("SUPPORT_VEHICLE_SQUADRON", services),
    ];
    let squadrons = squadrons.map(|(id, vehicles)| squadron(id, &vehicles.split(' ').collect::<Vec<_>>()));
    let strikes = ["ARTILLERY_BARRAGE", "MASS_DRIVER", "MINE_DRONE_BARRAGE", "ORBITAL_LASER"];
    let strikes = json!({ "weapon-support-asset": { "support_asset_weapon_ids": strikes } });
    let force = import(&with(list(5, &[], &squadrons), strikes));
    for asset in catalog().support_assets() {
        let mut imported = (0..force.units.len()).map(|index| support(&force, index));
        let models = catalog().models_of(asset, imported.find(|unit| unit.kind == asset.id).unwrap());
        assert_eq!(models.iter().map(|model| model.kind.clone()).collect::<BTreeSet<_>>(), all(&asset.models));
    }
}

#[test]
fn choices_pods_and_garrisons_come_across() {
    let unit = |id, vehicle, key: &str, choices: &[Value]| {
        let vehicles: Value = choices.iter().map(|choice| json!({ "vehicle_id": vehicle, key: choice })).collect();
        json!({ "support_asset_unit_id": id, "vehicles": vehicles })
    };
    let squads = |kinds: &[&str]| [kinds.iter().map(|kind| format!("INFANTRY_{kind}_SQUAD")).collect::<Value>()];
    let guns = [("VEH_LES_AUTO_CANNON", "VEH_AGM_MISSILES"), ("VEH_ROTARY_CANNON", "VEH_BARRAGE_ROCKETS")];
    let guns = guns.map(|(first, second)| json!({ "choice_1": first, "choice_2": second }));
    let turrets =
        ["AUTO_CANNON", "MISSILE_PACK", "ROCKET_PACK"].map(|id| json!({ "choice_1": format!("BUNKER_{id}") }));
    let podded = |pod| with(squadron("ULTRA_LIGHT_HEV_SQUADRON", &["PYRO"]), json!({ "upgrade_pod_id": pod }));
    let suits = squads(&["ARC_SUIT", "REAPER_SUIT", "VIPER_SUIT"]);
    let squadrons = [
        unit("LAS_WING_ATTACK_SQUADRON", "STRIKE_LAS_WING", "weapon_choices", &guns),
        unit("INFANTRY_OUTPOST", "BUNKER", "weapon_choices", &turrets),
        unit("INFANTRY_OUTPOST", "BUNKER", "garrison_units", &squads(&["RIFLE", "ANTI_TANK", "RECON", "ENGINEER"])),
        unit("LAS_WING_TRANSPORT_SQUADRON", "POWER_SUIT_AIR_TRANSPORT", "garrison_units", &suits),
        podded("POD_MISSILE_PACK"),
        podded("POD_ROCKET_PACK"),
        podded("POD_LAUNCH_GEAR"),
    ];
    let force = import(&list(5, &[], &squadrons));
    let chosen =
        |index| support(&force, index).models.iter().flat_map(|model| words(&model.weapons)).collect::<Vec<_>>();
    assert_eq!(chosen(0), ["autocannon", "ag-missiles", "rotary-cannon", "barrage-rockets"]);
    assert_eq!(chosen(1), ["bunker-autocannon", "missile-pack", "bunker-rocket-pack"]);
    assert_eq!(words(&support(&force, 2).models[0].carries), ["rifle", "anti-tank", "recon", "engineers"]);
    assert_eq!(words(&support(&force, 3).models[0].carries), ["arc", "reaper", "viper"]);
    let pods = [4, 5, 6].map(|index| support(&force, index).pod.clone().unwrap());
    assert_eq!(words(&pods), ["short-range-missiles", "cluster-rockets", "launch-gear"]);
}

#[test]
fn an_ultra_light_transport_takes_the_ultra_lights_aboard() {
    let walkers = squadron("ULTRA_LIGHT_HEV_SQUADRON", &["PYRO"; 3]);
    for (vehicle, aboard) in [("UL_HEV_AIR_TRANSPORT", true), ("INFANTRY_AIR_TRANSPORT", false)] {
        let force = import(&list(3, &[], &[walkers.clone(), squadron("LAS_WING_TRANSPORT_SQUADRON", &[vehicle; 3])]));
        assert_eq!(catalog().muster(&force).units[0].recruits[0].miniature.opening.berth != Berth::Table, aboard);
    }
}

#[test]
fn whatever_is_not_simulated_is_named() {
    let team = |id, mech| json!({ "id": id, "groups": [{ "id": "A", "mechs": [{ "mech_id": mech }] }] });
    let extras = json!({
        "faction": { "faction_id": "CORPORATIONS", "perk_1_id": "OI_ORBITAL_STOCKPILES", "perk_2_id": null },
        "team": { "teams": [team("TEAM_FIRE_SUPPORT", 1), team("TEAM_SHELF", 2)] },
        "support-asset-counts": { "custom_max_support_assets": 7 },
        "agendas": { "picked": ["SABOTAGE"] },
        "unused": { "picked": [], "on": false },
    });
    let fielded = with(anvil(), json!({ "aux_armor_upgrade_id": "CERAMIC_ARMOR_UPGRADE", "pilot_id": "ACE" }));
    let benched = mech(2, "Spare", "SIZE_LIGHT", &["UNHEARD_OF"], &[]);
    let force = import(&with(list(5, &[fielded, benched], &[squadron("HEAVY_TANK_SQUADRON", &[])]), extras));
    assert_eq!(force.units.iter().map(Design::name).collect::<Vec<_>>(), ["Anvil", "Tank"]);
    let parts = "7 support|CORPORATIONS|STOCKPILES|auxiliary armour|ACE|Spare|Fire Support team|stock models|SABOTAGE";
    assert_eq!(force.not_simulated.len(), parts.split('|').count(), "{:#?}", force.not_simulated);
    for (named, part) in force.not_simulated.iter().zip(parts.split('|')) {
        assert!(named.contains(part), "no `{part}` in `{named}`");
    }
}

#[test]
fn an_overweight_list_imports_and_set_up_names_the_excess() {
    let force = import(&list(3, &[mech(1, "Wasp", "SIZE_LIGHT", &["LASER"; 3], &[])], &[]));
    let (_, notices) = Source::new("", force_text(&force).unwrap()).force(catalog()).unwrap().field().unwrap();
    assert!(force.waive_limits && notices[0].contains("Wasp: it has 13 tons of equipment"), "{notices:?}");
}

#[test]
fn every_unit_gets_a_short_name_of_its_own() {
    let long = "Long ".repeat(20);
    let names = ["", "Ox", "ox", "Light", "", "Wing", &long].map(|name| mech(1, name, "SIZE_LIGHT", &[], &[]));
    let force = import(&list(3, &names, &[squadron("LAS_WING_ATTACK_SQUADRON", &["RECON_LAS_WING"])]));
    let names: Vec<&str> = force.units.iter().map(Design::name).collect();
    assert_eq!(names, ["Light2", "Ox", "ox2", "Light", "Light3", "Wing", &long[..38], "Wing2"]);
}

#[test]
fn each_unknown_id_is_refused_at_its_own_line() {
    let mechs = [anvil(), mech(2, "Maul", "SIZE_HUGE", &["AUTO_CANNON", "RAIL_GUNN"], &["RAIL_GUN"])];
    let text = format!("{:#}", list(5, &mechs, &[]));
    let line = |part| text.lines().position(|line| line.contains(part)).unwrap() + 1;
    let problems = read(&text).unwrap_err();
    let lines: Vec<usize> = problems.0.iter().map(|problem| problem.position.unwrap().0).collect();
    assert_eq!(lines, [line("SIZE_HUGE"), line("RAIL_GUNN"), line(r#""upgrade_id": "RAIL_GUN""#)]);
    let cause = &problems.0[1].cause;
    assert!(
        cause.starts_with(r#"Maul: Farside knows no weapon "RAIL_GUNN""#) && cause.contains("`rail-gun`"),
        "{cause}"
    );
}

#[test]
fn what_is_not_a_list_that_we_can_read_says_why() {
    let cases = [
        (format!("{:#}", list(6, &[anvil()], &[])), "list.json:2:26: this list is schema 6, from a newer Hangar"),
        (r#"{"save_schema_version": "3"}"#.into(), "not a schema version"),
        ("{\n\"mech\": ".into(), "list.json:2:"),
        ("[1, 2]".into(), "no `save_schema_version`"),
        (String::new(), "not a list saved by the Hangar"),
        ("[".repeat(10_000), "damaged"),
        (list(3, &[], &[]).to_string(), "from 1 to 60 units"),
        (list(3, &[with(anvil(), json!({ "weapons": 3 }))], &[]).to_string(), "Anvil: `weapons` should be an array"),
        ("https://example.org/hangar".into(), "no `payload=`"),
        ("https://example.org/?payload=eyJzYXZl".into(), "cut short"),
        ("https://example.org/?payload=%é%".into(), "cut short"),
    ];
    for (text, part) in cases {
        let message = read(&text).unwrap_err().to_string();
        assert!(message.contains(part), "no `{part}` in `{message}`");
    }
}

#[test]
fn a_share_link_may_be_encoded_once_or_twice_and_wrapped() {
    let once = "eyJzYXZlX3NjaGVtYV92ZXJzaW9uIjo0LCJtZWNoIjp7Im1lY2hzIjpbeyJuYW1lIjoiw57Ds3I%2BPj4%2FPz8iLCJzaXplX2lk \
        IjoiU0laRV9VTFRSQSJ9XX19";
    let twice = "IntcInNhdmVfc2NoZW1hX3ZlcnNpb25cIjo0LFwibWVjaFwiOntcIm1lY2hzXCI6W3tcIm5hbWVcIjpcIsOew7NyPj4%2BPz8%2F \
        XCIsXCJzaXplX2lkXCI6XCJTSVpFX1VMVFJBXCJ9XX19Ig%3D%3D";
    for payload in [once, twice].map(|lines| lines.replace(' ', "\n")) {
        let force = read(&format!(" https://example.org/hangar/#/?payload={payload}&from=chat\n")).unwrap();
        assert_eq!((hev(&force, 0).name.as_str(), hev(&force, 0).class), ("Þór>>>???", Class::UltraHeavy));
    }
}

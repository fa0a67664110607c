//! Every figure of the shipped catalogue against the rules, and the words for each on a card.

use crate::support::*;
use farside_engine::files::catalog;
use farside_engine::steel_rift::catalog::{Ability, AssetEntry, ModelEntry, Trait};
use farside_engine::steel_rift::{Class, Weapon};

fn trait_names(weapon: &Weapon) -> String {
    weapon.described().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_weapon_has_its_figures() {
    const NONE: [u8; 4] = [0; 4];
    // Damage or Melee, AP, cost, and the traits on a Light.
    let figures = [
        ("aa-cannon", [5, 8, 11, 13], NONE, [3, 5, 6, 8], "Anti-Air, Flak, Light, Short 24"),
        ("aa-missiles", [3, 5, 7, 9], NONE, [2, 3, 4, 5], "Anti-Air, Light, Smart, Limited 2"),
        ("arc-gun", [6; 4], NONE, [2; 4], "Light, Short 6, Stagger"),
        ("autocannon", [3, 4, 5, 6], NONE, [3, 4, 5, 6], "Kinetic"),
        ("cluster-rockets", [4, 8, 11, 15], NONE, [2, 4, 6, 8], "Blast 3, Light, Limited 2"),
        ("harpoon-gun", [6; 4], NONE, [7; 4], "Short 12, Drag, Tether"),
        ("howitzer", [2, 3, 4, 5], NONE, [2, 3, 4, 5], "Smart, Blast 3, Kinetic"),
        ("laser", [2; 4], [1, 1, 2, 3], [3, 4, 6, 7], "AP 1, Draining"),
        ("mag-tether", [2, 3, 4, 5], NONE, [3, 4, 5, 6], "Short 12, Tether"),
        ("missiles", [3, 4, 5, 7], NONE, [2, 3, 4, 5], "Smart, Limited 3"),
        ("particle-cannon", [2, 4, 6, 8], NONE, [2, 3, 5, 6], "Short 18, Draining, Disruptive"),
        ("pulse-salvo", [2, 4, 6, 8], NONE, [2, 3, 4, 5], "Limited 2, Disruptive"),
        ("rail-gun", [1; 4], [1, 1, 2, 3], [2, 2, 4, 5], "AP 1, Kinetic"),
        ("rocket-pack", [2, 4, 5, 7], NONE, [2, 3, 4, 5], "Blast 3, Limited 3"),
        ("rotary-cannon", [6, 9, 12, 15], NONE, [2, 4, 6, 8], "Short 12, Light"),
        ("shot-cannon", [6, 9, 11, 13], NONE, [2, 4, 5, 6], "Short 6, Light, Frag"),
        ("submunitions", [2, 3, 4, 5], NONE, [1, 2, 3, 4], "Short 6, Flak"),
        ("basic-melee-weapon", [1, 1, 2, 2], NONE, [1, 2, 3, 4], "Melee 1"),
        ("combat-blade", [1, 1, 2, 2], NONE, [2, 3, 4, 5], "Melee 1, Parry"),
        ("demolition-cutter", [1, 1, 2, 2], [1, 2, 2, 3], [2, 3, 4, 5], "Melee 1, AP 1"),
        ("impact-hammer", [2, 2, 3, 3], NONE, [3, 4, 5, 6], "Melee 2, Bulky, Concussive 4"),
        ("mass-tetsubo", [2, 2, 3, 3], NONE, [3, 4, 5, 6], "Melee 2, Bulky, Concussive 2"),
        ("mega-glaive", [3, 3, 4, 4], NONE, [4, 5, 6, 7], "Melee 3, Reach 1, Bulky"),
        ("plasma-blade", [2, 2, 3, 3], [1, 2, 2, 3], [4, 5, 6, 7], "Melee 2, AP 1, Disruptive"),
        ("shock-net", [1, 1, 2, 2], NONE, [3, 4, 5, 6], "Melee 1, Stagger, Tether"),
    ];
    assert_eq!(catalog().weapons.len(), figures.len());
    for (id, dice, ap, cost, traits) in figures {
        let entry = catalog().weapons.iter().find(|entry| entry.id.as_str() == id).expect(id);
        assert_eq!(Class::ALL.map(|class| entry.damage[class] + entry.melee[class]), dice, "{id}");
        assert_eq!(Class::ALL.map(|class| entry.ap[class]), ap, "{id}");
        assert_eq!(Class::ALL.map(|class| entry.cost[class]), cost, "{id}");
        assert_eq!(trait_names(&catalog().mount(entry, Class::Light)), traits);
        let (reach, only): (_, &[Class]) = match id {
            "mass-tetsubo" => ([0.0, 1.0, 1.0, 2.0], &[]),
            "mega-glaive" => ([1.0, 2.0, 2.0, 3.0], &[]),
            "arc-gun" => ([0.0; 4], &[Class::Light]),
            "harpoon-gun" => ([0.0; 4], &[Class::UltraHeavy]),
            _ => ([0.0; 4], &[]),
        };
        assert_eq!((Class::ALL.map(|class| entry.reach[class].0), &entry.only[..]), (reach, only), "{id}");
    }
}

#[test]
fn each_upgrade_has_its_cost_and_its_fitting() {
    let figures = [
        ("anti-missile-system", "1/1/2/2 Slot"),
        ("combat-shield", "-/-/4/5 Slot"),
        ("coolant-tanks", "1/1/2/2 Slot"),
        ("directional-thruster", "1/2/3/4 Slot"),
        ("electronic-countermeasures", "2/2/1/1 Slot"),
        ("heavy-reactor", "1/1/2/2 Slot"),
        ("high-speed-servos", "2/3/4/5 Slot"),
        ("jump-jets", "3/3/2/2 Slot"),
        ("mine-drone-carrier", "2/3/6/6 Slot"),
        ("mine-tracking-munitions", "1/1/2/2 Slot"),
        ("nitro-boost", "1/1/2/2 Slot"),
        ("optic-camouflage", "5/4/3/2 Slot"),
        ("target-designator", "2/1/1/1 Slot"),
        ("haptic-suit", "2/2/1/1 Compact"),
        ("neural-input", "2/2/1/1 Compact"),
        ("targeting-drone", "1/1/1/1 Compact"),
        ("awareness-drone", "1/1/1/1 Compact"),
        ("mine-director-drone", "1/1/1/1 Compact"),
        ("tracked", "0/0/0/0 Legs"),
        ("multi-limbed", "0/0/0/0 Legs"),
        ("ablative-armor", "1/1/2/2 ArmorPackage"),
        ("ceramic-armor", "2/2/1/1 ArmorPackage"),
        ("claymore-armor", "1/1/1/1 ArmorPackage"),
        ("extra-plating", "1/1/1/1 ArmorPackage"),
        ("heavy-plating", "-/-/-/2 ArmorPackage"),
        ("reactive-armor", "1/1/1/1 ArmorPackage"),
        ("redundant-internals", "1/-/-/- ArmorPackage"),
    ];
    let shipped = catalog().upgrades.iter().map(|entry| {
        let cost = |class| match entry.only.is_empty() || entry.only.contains(&class) {
            true => entry.cost[class].to_string(),
            false => "-".into(),
        };
        (entry.id.as_str(), format!("{} {:?}", Class::ALL.map(cost).join("/"), entry.fitting))
    });
    assert_eq!(shipped.collect::<Vec<_>>(), figures.map(|(id, text)| (id, text.to_owned())));
}

#[test]
fn each_auxiliary_weapon_has_its_figures() {
    let figures = [
        ("autocannon", 2, "Kinetic"),
        ("bunker-autocannon", 2, "Kinetic, Short 12"),
        ("ul-autocannon", 2, "Kinetic, Short 10"),
        ("tank-autocannon", 4, "Kinetic"),
        ("tank-laser", 4, "AP 1"),
        ("rotary-cannon", 5, "Short 12, Light"),
        ("submunitions", 1, "Short 6, Flak"),
        ("aa-array", 2, "Anti-Air, Flak, Light, Kinetic"),
        ("ag-missiles", 5, "Short 18, Limited 2"),
        ("missile-pod", 2, "Smart, Short 12, Limited 2"),
        ("short-range-missiles", 3, "Smart, Short 12, Limited 2"),
        ("missile-pack", 3, "Smart, Limited 3"),
        ("tank-missiles", 3, "Smart, Limited 3"),
        ("barrage-rockets", 7, "Blast 3, Light, Limited 2"),
        ("cluster-rockets", 4, "Blast 3, Light, Limited 2"),
        ("ul-cluster-rockets", 5, "Blast 3, Light, Limited 2"),
        ("bunker-rocket-pack", 3, "Blast 3, Limited 3"),
        ("rocket-pack", 4, "Smart, Blast 3, Limited 2"),
        ("howitzer", 3, "Blast 3, Kinetic"),
        ("tank-howitzer", 2, "Smart, Blast 3, Kinetic"),
        ("heavy-incinerators", 5, "Disruptive, Light, Short 8"),
        ("ul-incinerators", 4, "Disruptive, Light, Short 4"),
        ("ul-grenades", 3, "Short 6, Blast 2, Light, Limited 1"),
        ("ul-melee", 0, "Melee 1, AP 1"),
        ("dozer-blade", 0, "Melee 1, Concussive 2"),
        ("rifles", 2, "Short 6, Light"),
        ("heavy-rifles", 3, "Short 6, Light"),
        ("missile-launcher", 2, "Short 12, Limited 2, Smart"),
        ("heavy-launcher", 2, "AP 2, Short 12, Limited 2"),
        ("arc-pulser", 1, "Short 6, Stagger"),
        ("artillery-barrage", 4, "Blast 6, Unmodified, Limited 3"),
        ("orbital-laser", 3, "AP 3, Unmodified, Limited 3"),
        ("mass-driver", 7, "Kinetic, From the edge, Limited 3"),
    ];
    let shipped = catalog().auxiliary_weapons.iter();
    let shipped = shipped.map(|entry| (entry.id.as_str(), entry.damage, trait_names(&catalog().fit(entry, 0))));
    assert_eq!(shipped.collect::<Vec<_>>(), figures.map(|(id, damage, traits)| (id, damage, traits.to_owned())));
}

fn names(abilities: &[Ability]) -> impl Iterator<Item = String> {
    let mut names: Vec<String> = abilities.iter().map(|ability| ability.name()).collect();
    names.dedup();
    names.into_iter()
}

fn heading(asset: &AssetEntry) -> String {
    let AssetEntry { id, tons, count, defence, base, height, class, .. } = asset;
    let traits = names(&asset.abilities).collect::<Vec<_>>().join(", ");
    format!("{id}: {tons} t {count:?} {defence}+ {class:?} {}x{} {traits}", base.0, height.0)
}

fn row(model: &ModelEntry) -> String {
    let choices = model.choices.iter().map(|ids| ids.iter().map(|id| id.as_str()).collect::<Vec<_>>().join("|"));
    let parts = (model.weapons.iter().map(ToString::to_string).chain(choices).chain(names(&model.abilities)))
        .chain(model.seats.iter().map(|(seats, kind)| format!("{seats} {kind}")))
        .chain(model.hauls.iter().map(|kind| format!("hauls {kind}")))
        .chain((model.tons > 0).then(|| format!("{} t", model.tons)))
        .chain(model.most.map(|most| format!("at most {most}")));
    let (health, parts) = (model.health, parts.collect::<Vec<_>>().join(", "));
    format!("{} {} {}/{} {parts}", model.id, model.speed.0, health.armor, health.structure)
}

/// Each model's row is its speed, Armor / Structure, weapons and traits.
const ASSETS: &str = "
    las-wing-attack: 10 t Exactly(4) 3+ Light 1x4 Flying, Vulnerable, Yielding
        strike 12 1/1 autocannon|rotary-cannon, ag-missiles|barrage-rockets
        recon 12 1/1 autocannon|rotary-cannon, Guidance Suite, MSOE Launcher, Scramblers
    las-wing-transport: 10 t Exactly(3) 3+ Light 1x4 Flying, Vulnerable, Yielding
        infantry-transport 12 1/2 rotary-cannon, 3 infantry
        suit-transport 12 1/2 rotary-cannon, 2 power-suits
        ul-transport 12 1/2 rotary-cannon, hauls ultra-lights
    ultra-lights: 10 t Exactly(3) 2+ UltraLight 1x1 Close Support, All-Terrain, Leaper
        brawler 7 2/1 ul-melee, submunitions, Magnetic Grapples
        pyro 6 2/1 ul-incinerators, submunitions, Inferno Gear
        commando 7 2/1 submunitions, Scramblers, Target Designator
        rifleman 6 2/1 ul-autocannon, ul-grenades, Suppressive Fire
    light-vehicles: 10 t ByTons 3+ Light 1x1 Close Support, Vulnerable
        recon 12 0/1 submunitions, Target Designator, Outrider, 1 t, at most 4
        fire-support 8 1/1 autocannon, cluster-rockets|missile-pod, 2 t
        tactical 10 1/1 autocannon, Suppressive Fire, 2 t
        engineering 8 2/1 submunitions, Minesweeper, 2 t
    assault-vehicles: 20 t Exactly(4) 4+ Medium 1x1 All-Terrain
        netter 8 3/2 autocannon, submunitions, Magnetic Grapples, Close Support
        ifv 8 3/2 autocannon, submunitions, 3 infantry
        fire-support 8 3/2 autocannon, missile-pack
        aa 8 3/2 aa-array
        engineer 8 3/2 autocannon, submunitions, Minesweeper
        demolition 8 3/2 dozer-blade, heavy-incinerators, submunitions, Inferno Gear
        shield-projector 8 3/2 submunitions, Shield Projector
        artillery 8 3/2 howitzer, submunitions
    support-vehicles: 20 t Exactly(4) 4+ Medium 1x1
        recon 8 2/2 autocannon, Target Designator, Outrider, at most 2
        command 8 2/2 autocannon, Command Station, at most 2
        resupply 8 2/2 autocannon, Combat Supplies, at most 2
        targeting 8 2/2 autocannon, Guidance Suite, at most 2
        obscuration 8 2/2 autocannon, MSOE Launcher, at most 2
        minelayer 8 2/2 autocannon, Minelayer, at most 2
    heavy-tanks: 20 t Exactly(2) 5+ Heavy 2x1.2 All-Terrain
        direct-fire 6 8/8 tank-laser, submunitions
        general-fire 6 8/8 tank-autocannon, rocket-pack, submunitions
        missile-battery 6 8/8 tank-missiles, tank-missiles
        infantry-assault 6 8/8 tank-howitzer, rotary-cannon, dozer-blade, submunitions, 4 infantry
    infantry-outpost: 10 t Exactly(2) 6+ UltraHeavy 2x1.2 Fortification, Minelayer
        bunker 0 2/8 bunker-autocannon|missile-pack|bunker-rocket-pack, 6 infantry
    infantry: 0 t Carried 2+ UltraLight 1x0.4 Infantry, All-Terrain, Vulnerable, Yielding
        rifle 3 0/2 rifles, Suppressive Fire
        anti-tank 3 0/2 rifles, missile-launcher
        recon 3 0/2 rifles, Target Designator
        engineers 3 0/2 rifles, Minesweeper
    power-suits: 0 t Carried 2+ UltraLight 1x0.4 Infantry, All-Terrain, Vulnerable, Yielding
        arc 4 2/2 rifles, arc-pulser, Suppressive Fire
        reaper 4 2/2 rifles, heavy-launcher
        viper 5 2/2 heavy-rifles, Target Designator";

#[test]
fn each_support_asset_has_its_figures() {
    let (off_table, on_table) = catalog().assets.split_at(4);
    assert!(off_table.iter().all(|asset| asset.tons == 10));
    let shipped = on_table.iter().flat_map(|asset| [heading(asset)].into_iter().chain(asset.models.iter().map(row)));
    let (shipped, rules): (Vec<_>, Vec<_>) = (shipped.collect(), ASSETS.trim().lines().collect());
    shipped.iter().zip(&rules).for_each(|(shipped, rule)| assert_eq!(shipped.trim(), rule.trim()));
    assert_eq!(shipped.len(), rules.len());
}

#[test]
fn each_size_of_game_has_its_support_assets() {
    let sizes: Vec<_> = catalog().sizes.iter().map(|size| (size.tons, size.support_assets)).collect();
    assert_eq!(sizes, [(100, 1), (150, 2), (200, 3), (350, 4)]);
}

#[track_caller]
fn assert_words((name, meaning): &(String, String)) {
    let run_together = name.as_bytes().windows(2).any(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_uppercase());
    assert!(name.starts_with(char::is_uppercase) && !run_together, "`{name}` is not a name in words");
    assert!(meaning.len() > 10 && meaning.ends_with('.'), "{name}: `{meaning}` is not a sentence");
}

#[track_caller]
fn assert_on_card(unit: Unit, name: &str, abilities: impl Iterator<Item = Ability>, traits: &[Trait]) {
    let play = table(&[unit, medium("C", 2.0, 34.0)], &[medium("Far", 34.0, 2.0)]).start();
    let card = play.game.card(play.id(name));
    let on_weapons: Vec<_> = card.weapons.into_iter().flat_map(|weapon| weapon.traits).collect();
    on_weapons.iter().chain(&card.notes).for_each(assert_words);
    for ability in abilities {
        assert!(card.notes.iter().any(|(_, meaning)| meaning.contains(&ability.meaning())), "{ability:?}");
    }
    traits.iter().for_each(|each| assert!(on_weapons.contains(&(each.name(), each.meaning())), "{each:?}"));
}

#[test]
fn every_trait_and_ability_of_an_hev_has_words_on_its_card() {
    let class = |only: &[Class]| only.first().copied().unwrap_or(Class::UltraHeavy);
    for entry in &catalog().weapons {
        let class = class(&entry.only);
        let frame = catalog().classes[class].abilities.iter().copied();
        assert_on_card(attacker(CLASSES[class as usize], &[entry.id.as_str()]), "A", frame, &entry.traits);
    }
    for entry in &catalog().upgrades {
        let class = class(&entry.only);
        let unit = attacker(CLASSES[class as usize], &["laser"]).upgrades(&[entry.id.as_str()]);
        assert_on_card(unit, "A", entry.abilities_on(class), &[]);
    }
}

#[test]
fn every_trait_and_ability_of_a_support_asset_has_words_for_its_card() {
    for asset in &catalog().assets {
        let of_models = asset.models.iter().flat_map(|model| &model.abilities);
        asset.abilities.iter().chain(of_models).for_each(|ability| assert_words(&(ability.name(), ability.meaning())));
    }
    for entry in &catalog().auxiliary_weapons {
        catalog().fit(entry, 0).described().iter().for_each(assert_words);
    }
    for asset in catalog().support_assets() {
        let (kind, stock) = (asset.id.as_str(), catalog().stock_asset(asset, "A"));
        let apart = matches!(kind, "heavy-tanks" | "infantry-outpost");
        let models = stock.models.iter().take(if apart { 1 } else { usize::MAX });
        let entries = models.filter_map(|model| asset.models.iter().find(|entry| entry.id == model.kind));
        let abilities = entries.flat_map(|entry| &entry.abilities).chain(&asset.abilities).copied();
        assert_on_card(stock_asset("A", kind), if apart { "A-1" } else { "A" }, abilities, &[]);
    }
}

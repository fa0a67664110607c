//! The forces that ship, and those that are drawn at random.

use farside_ai::random_force;
use farside_engine::RulesetId;
use farside_engine::files::{Options, Shelf, catalog, legal_force, load_force, load_scenario};
use farside_engine::game::{BySide, Concern, Game, Side};
use farside_engine::id::Id;
use farside_engine::steel_rift::{Design, Force};

#[test]
fn each_shipped_force_is_legal_at_its_full_weight_and_plays_on_every_scenario() {
    for id in Shelf::Forces.ids_for(RulesetId::SteelRift) {
        let file = load_force(id, catalog()).unwrap_or_else(|problems| panic!("{problems}"));
        let (muster, notices) = file.field().unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!((muster.whole.cost, notices), (file.force.size.into(), Vec::new()), "{id}");
        for scenario in Shelf::Scenarios.ids_for(RulesetId::SteelRift) {
            let (world, forces) = (Some("earth".into()), BySide::both(Some(id.into())));
            let options = Options { world, forces, ..Options::default() };
            let game = load_scenario(scenario, &options).unwrap_or_else(|problems| panic!("{problems}"));
            assert_eq!(game.table().pieces.len(), 2 * muster.recruits().count(), "{id} on {scenario}");
        }
    }
}

#[test]
fn on_the_harshest_worlds_each_side_is_offered_a_different_force_of_its_own_weight() {
    let on = |world: &str, forces: [&str; 2]| {
        let (world, forces) = (Some(world.into()), BySide(forces.map(|id| Some(id.into()))));
        load_scenario("mars-outpost", &Options { world, forces, ..Options::default() }).unwrap()
    };
    let hindered = |game: &Game| game.table().stage.notices.iter().any(|notice| notice.about <= Concern::Doomed);
    // The opponents are all HE-Vs, so that the weight of the game is theirs.
    for (tons, unfit, fit) in [
        (100, "line-company", "hard-cases"),
        (150, "sky-cavalry", "deep-survey"),
        (200, "dust-raiders", "outer-legion"),
    ] {
        for world in ["io", "europa", "mercury", "eris"] {
            let offer = legal_force(&on(world, [unfit, fit]), Side::First).unwrap();
            assert!(offer.size == tons && offer.id != fit, "{offer:?} for {unfit} on {world}");
            assert!(!hindered(&on(world, [offer.id, fit])), "{offer:?} on {world}");
        }
    }
}

/// The id of everything that some forces have, down to their models, pods and passengers.
fn ids_in(forces: impl Iterator<Item = Force>) -> Vec<Id> {
    let ids = forces.flat_map(|force| force.units).flat_map(|design| match design {
        Design::Hev(hev) => [hev.weapons, hev.upgrades].concat(),
        Design::Support(support) => {
            let models = support.models.into_iter().flat_map(|model| [vec![model.kind], model.weapons, model.carries]);
            models.flatten().chain(support.pod).chain([support.kind]).collect()
        }
    });
    ids.collect()
}

fn equipment_and_assets() -> impl Iterator<Item = &'static Id> {
    (catalog().weapons.iter().map(|weapon| &weapon.id))
        .chain(catalog().upgrades.iter().map(|upgrade| &upgrade.id))
        .chain(catalog().support_assets().map(|asset| &asset.id))
}

#[test]
fn the_shipped_forces_use_every_weapon_upgrade_and_support_asset() {
    let used = ids_in(
        Shelf::Forces.ids_for(RulesetId::SteelRift).into_iter().map(|id| load_force(id, catalog()).unwrap().force),
    );
    let unused: Vec<_> = equipment_and_assets().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn random_forces_are_legal_nearly_full_the_same_for_a_seed_and_use_the_whole_catalogue() {
    let sizes = catalog().sizes.iter().map(|size| size.tons).cycle();
    let forces: Vec<Force> = sizes.zip(0..200).map(|(tons, seed)| random_force(catalog(), tons, seed)).collect();
    for force in &forces {
        let muster = catalog().muster(force);
        assert_eq!(muster.faults().next(), None, "{force:?}");
        assert!(u32::from(force.size) - muster.whole.cost < 20, "{force:?}");
    }
    assert_eq!(forces[0], random_force(catalog(), forces[0].size, 0));
    let mut designs = forces.iter().flat_map(|force| &force.units);
    assert!(designs.any(|design| matches!(design, Design::Support(support) if support.aboard.is_some())));

    let used = ids_in(forces.into_iter());
    let parts = catalog().assets.iter().flat_map(|asset| {
        let models = asset.models.iter().flat_map(|model| model.choices.iter().flatten().chain([&model.id]));
        models.chain(asset.pods.iter().map(|pod| &pod.id))
    });
    let unused: Vec<_> = equipment_and_assets().chain(parts).filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn random_armies_are_legal_nearly_full_and_use_the_whole_catalogue() {
    let catalog = <farside_engine::dropzone::Catalog as farside_engine::files::UnitCatalog>::built_in();
    let mut unused: Vec<_> = catalog.units.iter().map(|unit| unit.card.id.clone()).collect();
    for (seed, points) in (0..60).zip([500, 999, 1000, 1750].into_iter().cycle()) {
        let army = farside_ai::random_army(catalog, points, seed);
        let muster = catalog.muster(&army);
        assert_eq!(muster.faults().next(), None, "seed {seed}");
        assert!(4 * muster.whole.cost >= 3 * u32::from(points), "seed {seed}: {} of {points}", muster.whole.cost);
        unused.retain(|id| army.units.iter().all(|squad| squad.unit != *id));
    }
    assert_eq!(unused, []);
    (0..21).for_each(|seed| drop(farside_ai::random_battle(seed, Options::default()).unwrap()));
}

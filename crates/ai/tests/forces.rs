//! The forces that ship.

use farside_engine::files::{Options, Shelf, catalog, load_force, load_scenario};
use farside_engine::game::BySide;
use farside_engine::steel_rift::Design;

#[test]
fn each_shipped_force_is_legal_at_its_full_weight_and_plays_on_every_scenario() {
    for id in Shelf::Forces.ids() {
        let file = load_force(id, catalog()).unwrap_or_else(|problems| panic!("{problems}"));
        let (muster, notices) = file.field().unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!((muster.whole.tons, notices), (file.force.tons.into(), Vec::new()), "{id}");
        for scenario in Shelf::Scenarios.ids() {
            let options = Options { forces: BySide::both(Some(id.into())), ..Options::default() };
            let game = load_scenario(scenario, &options).unwrap_or_else(|problems| panic!("{problems}"));
            assert_eq!(game.table().pieces.len(), 2 * muster.recruits().count(), "{id} on {scenario}");
        }
    }
}

#[test]
fn the_shipped_forces_use_every_weapon_upgrade_and_support_asset() {
    let forces = Shelf::Forces.ids().into_iter().map(|id| load_force(id, catalog()).unwrap().force);
    let used: Vec<_> = (forces.flat_map(|force| force.units))
        .flat_map(|design| match design {
            Design::Hev(hev) => [hev.weapons, hev.upgrades].concat(),
            Design::Support(support) => vec![support.kind],
        })
        .collect();
    let all = (catalog().weapons.iter().map(|weapon| &weapon.id))
        .chain(catalog().upgrades.iter().map(|upgrade| &upgrade.id))
        .chain(catalog().support_assets().map(|asset| &asset.id));
    let unused: Vec<_> = all.filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

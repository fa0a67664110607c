//! Legal Dropzone Commander armies drawn at random from a whole catalogue, and games between them.

use crate::forces::match_in_turn;
use farside_engine::dropzone::army::{Battlegroup, GameSize, GroupKind};
use farside_engine::dropzone::catalog::{Category, UnitEntry};
use farside_engine::dropzone::{Army, Catalog, Squad};
use farside_engine::files::{Options, Problems, UnitCatalog};
use farside_engine::game::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// How many squads are tried. Those that add no fault are kept.
const TRIES: usize = 80;
pub(crate) const SIZES: [u16; 3] = [600, 999, 1250];

/// A legal army of at most that many points, if the catalogue can make one.
pub fn random_army(catalog: &Catalog, points: u16, seed: u64) -> Army {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let allegiance = catalog.armies().choose(rng).copied().unwrap_or_default();
    let units: Vec<&UnitEntry> = catalog.open_to(allegiance).collect();
    let mut army = Army::new(format!("Random {points}"), points, Vec::new());

    let compulsory = GroupKind::ALL.into_iter().filter(|kind| *GameSize::of(points).allows(*kind).start() > 0);
    for slot in compulsory.flat_map(GroupKind::empty_slots).filter(|slot| slot.least > 0) {
        let fitting: Vec<_> = units.iter().filter(|unit| unit.card.category == slot.category).collect();
        let Some(unit) = fitting.choose(rng) else { continue };
        let squad = Squad::new(name(&army, 0), unit.card.id.as_str());
        let mounted = mounted(catalog, &army, squad.clone(), rng);
        let before = army.units.len();
        army.units.extend(mounted);
        if catalog.muster(&army).faults().any(|(squad, _)| squad.is_some()) {
            army.units.splice(before.., [squad]);
        }
    }
    for _ in 0..TRIES {
        let Some(unit) = units.choose(rng) else { break };
        let mut larger = army.clone();
        larger.units.extend(mounted(catalog, &army, squad(unit, name(&army, 0), rng), rng));
        if catalog.muster(&larger).faults().next().is_none() {
            army = larger;
        }
    }
    army
}

/// Two random armies of one size. Successive seeds go through every shipped scenario, mission and size.
/// `conditions` may change the world and its rules.
pub fn random_battle(seed: u64, conditions: Options) -> Result<Game, Problems> {
    match_in_turn(Catalog::built_in(), random_army, &SIZES, seed, conditions)
}

fn name(army: &Army, ahead: usize) -> String {
    format!("Squad{}", army.units.len() + ahead + 1)
}

fn squad(unit: &UnitEntry, name: String, rng: &mut impl RngExt) -> Squad {
    let homes: Vec<GroupKind> = GroupKind::ALL.into_iter().filter(|kind| kind.takes(unit.card.category)).collect();
    Squad {
        models: unit.squad_sizes.choose(rng).copied().filter(|_| rng.random_bool(0.4)),
        group: homes
            .choose(rng)
            .map(|kind| Battlegroup { kind: *kind, number: rng.random_range(1..=4_u8).div_ceil(3) }),
        commander: if unit.card.category == Category::Command { rng.random_range(0..=4) } else { 0 },
        harness: unit.profile.body().is_some() && rng.random(),
        ..Squad::new(name, unit.card.id.as_str())
    }
}

/// The squad, which may be in a transport, which may be in another.
fn mounted(catalog: &Catalog, army: &Army, squad: Squad, rng: &mut impl RngExt) -> Vec<Squad> {
    let mut squads = vec![squad];
    for depth in 1..=2 {
        let offers = catalog.transports_for(&squads[depth - 1]);
        let Some(transport) = offers.choose(rng).filter(|_| rng.random_bool(0.7)) else { break };
        squads[depth - 1].aboard = Some(name(army, depth));
        squads.push(Squad { name: name(army, depth), ..transport.clone() });
    }
    squads
}

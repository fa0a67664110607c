//! Games on generated boards, between forces drawn at random.

use crate::{armies, forces, random_army, random_force};
use farside_engine::files::{Options, Problems, Shelf, UnitCatalog};
use farside_engine::game::{BySide, Game};
use farside_engine::{RulesetId, dropzone, generate::Brief, lists::Force, steel_rift};

/// Not every force can play on every world, so some draws come to nothing.
const DRAWS: u64 = 50;

/// Whether the two sides have forces drawn apart, or the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forces {
    Different,
    Mirrored,
}

/// Successive numbers go through every world, mission and size. `conditions` may change the world and its rules.
pub fn generated_game(ruleset: RulesetId, number: u64, forces: Forces, conditions: &Options) -> Result<Game, Problems> {
    match ruleset {
        RulesetId::SteelRift => {
            draw(steel_rift::Catalog::built_in(), random_force, forces::SIZES, number, forces, conditions)
        }
        RulesetId::Dropzone => {
            draw(dropzone::Catalog::built_in(), random_army, armies::SIZES, number, forces, conditions)
        }
    }
}

fn draw<C: UnitCatalog>(
    catalog: &C,
    force: fn(&C, u16, u64) -> Force<C::Design>,
    sizes: [u16; 3],
    number: u64,
    forces: Forces,
    conditions: &Options,
) -> Result<Game, Problems> {
    let (worlds, missions, turn) = (Shelf::Worlds.ids(), Shelf::Missions.ids_for(C::RULESET), number as usize);
    let world = conditions.world.clone().unwrap_or_else(|| worlds[turn % worlds.len()].into());
    let options =
        Options { world: Some(world), mission: Some(missions[turn % missions.len()].into()), ..conditions.clone() };
    let attempt = |attempt: u64| {
        let (seed, size) =
            (number.wrapping_mul(DRAWS).wrapping_add(attempt), sizes[turn / missions.len() % sizes.len()]);
        let first = force(catalog, size, seed);
        let second = (forces == Forces::Different).then(|| force(catalog, size, !seed));
        let brief = Brief { options: options.clone(), ..Brief::new(C::RULESET, "", seed) };
        brief.match_up(BySide([&first, second.as_ref().unwrap_or(&first)]), catalog)
    };
    (1..DRAWS).fold(attempt(0), |so_far, next| so_far.or_else(|_| attempt(next)))
}

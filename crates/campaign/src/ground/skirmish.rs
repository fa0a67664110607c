//! Two rosters on a generated board.

use super::roster::{List, Roster};
use crate::space::World;
use farside_engine::environment::Rule;
use farside_engine::files::{Options, Problem, Problems, Rulebook, UnitCatalog, catalog, load_world};
use farside_engine::game::{BySide, Game};
use farside_engine::generate::Brief;
use farside_engine::lists::{Design, Force};
use farside_engine::{RulesetId, dropzone};
use std::sync::OnceLock;

pub(crate) struct Contingent<'a> {
    pub name: &'a str,
    pub roster: &'a Roster,
}

/// Those that always hold on a world, whatever its weather.
pub fn rules_on(world: World, game: RulesetId) -> &'static [Rule] {
    static RULES: [[OnceLock<Vec<Rule>>; World::COUNT]; 2] = [const { [const { OnceLock::new() }; World::COUNT] }; 2];
    RULES[game as usize][world.index()].get_or_init(|| {
        let conditions = Options { world: Some(world.conditions().into()), ..Options::default() }.conditions(game);
        conditions.into_iter().flat_map(|conditions| conditions.rules).map(|file| file.rule).collect()
    })
}

/// The invader is the first side. The special conditions that the world suggests are rolled for.
pub(crate) fn stage(world: World, sides: BySide<Contingent>, seed: u64) -> Result<Game, Problems> {
    let BySide([invader, defender]) = &sides;
    let (game, planet) = (invader.roster.game(), load_world(world.conditions())?);
    let mut brief = Brief::new(game, world.conditions(), seed);
    if !planet.suggested.is_empty() {
        brief.options.with = Rulebook::with(&[])?.roll(game, &planet, seed).iter().map(ToString::to_string).collect();
    }
    let fresh = match (&invader.roster.list, &defender.roster.list) {
        (List::SteelRift(first), List::SteelRift(second)) => match_up(&brief, &sides, [first, second], catalog()),
        (List::Dropzone(first), List::Dropzone(second)) => {
            match_up(&brief, &sides, [first, second], dropzone::Catalog::built_in())
        }
        _ => Err(Problem::new(defender.name, "its army is for the other game").into()),
    };
    let battered = fresh?.battered(|unit| {
        let veteran = sides[unit.side].roster.units.iter().find(|veteran| veteran.name == unit.name)?;
        Some(veteran.models.iter().map(|model| model.left).collect())
    });
    Ok(battered.renamed(format!("Invasion of {world}")))
}

fn match_up<C: UnitCatalog>(
    brief: &Brief,
    sides: &BySide<Contingent>,
    designs: [&Vec<C::Design>; 2],
    catalog: &C,
) -> Result<Game, Problems> {
    let [first, second] = [0, 1].map(|side| survivors(&sides.0[side], designs[side]));
    brief.match_up(BySide([&first, &second]), catalog)
}

/// The lines of a list that have anything left. Those whose transport is gone go on foot.
fn survivors<D: Design>(Contingent { name, roster }: &Contingent, designs: &[D]) -> Force<D> {
    let survives = |design: usize| roster.units.iter().any(|unit| unit.design == design && !unit.is_lost());
    let mut units: Vec<D> =
        designs.iter().enumerate().filter(|(at, _)| survives(*at)).map(|(_, it)| it.clone()).collect();
    let names: Vec<String> = units.iter().map(|unit| unit.name().into()).collect();
    for aboard in units.iter_mut().filter_map(Design::aboard_mut) {
        aboard.take_if(|transport| !names.contains(transport));
    }
    Force::new(*name, roster.cost() as u16, units)
}

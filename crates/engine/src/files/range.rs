//! An empty table, for trying units out on any world without writing a scenario.

use super::{Options, Problems, Source};
use crate::game::{BySide, Game};
use crate::steel_rift::{Catalog, Design};

/// Inches each way. Its middle is at half of this.
pub const RANGE_SIZE: f64 = 96.0;

/// Units with an `at` stand there, and the rest wait to deploy. They may be over their limits.
pub fn firing_range(
    sides: BySide<&[Design]>,
    catalog: &Catalog,
    scenery: &str,
    options: &Options,
) -> Result<Game, Problems> {
    let rows = vec![".".repeat(8); 8];
    let text = format!(
        r#"Scenario(version: 1, name: "Firing range", ruleset: SteelRift, world: "earth", mission: "attrition",
            board: (tile: {}, rows: {rows:?}, scenery: [{scenery}]), deployment: Edges(South), sides: [])"#,
        RANGE_SIZE / 8.0
    );
    super::scenario::stage_designs(&Source::new("the firing range", text), ["South", "North"], sides, catalog, options)
}

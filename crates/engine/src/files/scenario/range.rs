//! An empty table, for trying units out on any world without writing a scenario.

use crate::files::{Options, Problems, Source, UnitCatalog};
use crate::game::{BySide, Game};
use crate::geometry::Point;
use crate::id::misnamed;
use crate::lists::Design;

/// Inches each way. Its middle is at half of this.
pub const RANGE_SIZE: f64 = 96.0;

/// Units with an `at` stand there, and the rest wait to deploy. They may be over their limits.
pub fn firing_range<C: UnitCatalog>(
    sides: BySide<&[C::Design]>,
    catalog: &C,
    scenery: &str,
    options: &Options,
) -> Result<Game, Problems> {
    empty_table(RANGE_SIZE, sides, catalog, scenery, options)
}

/// One design alone in the middle of a table that suits its size, whatever its name and wherever it would start.
pub fn parade_ground<C: UnitCatalog>(design: &C::Design, catalog: &C, options: &Options) -> Result<Game, Problems> {
    const SMALLEST: f64 = 12.0;
    let muster = catalog.appraise_designs(std::slice::from_ref(design));
    let bulk = muster.recruits().map(|(_, unit)| unit.miniature.height.0.max(2.0 * unit.miniature.radius.0));
    let size = bulk.map(|inches| 4.0 * inches.round()).fold(SMALLEST, f64::max);
    let mut design = catalog.posed(design, Point::new(size, size) * 0.5);
    if misnamed(design.name()).is_some() {
        *design.name_mut() = "Unit".into();
    }
    empty_table(size, BySide([&[design], &[]]), catalog, "", options)
}

fn empty_table<C: UnitCatalog>(
    size: f64,
    sides: BySide<&[C::Design]>,
    catalog: &C,
    scenery: &str,
    options: &Options,
) -> Result<Game, Problems> {
    let rows = vec![".".repeat(8); 8];
    let text = format!(
        r#"Scenario(version: 1, name: "Firing range", ruleset: {:?}, world: "earth", mission: {:?},
            board: (tile: {}, rows: {rows:?}, scenery: [{scenery}]), deployment: Edges(South), sides: [])"#,
        C::RULESET,
        C::PLAIN_MISSION,
        size / 8.0
    );
    super::stage_designs(&Source::new("the firing range", text), ["South", "North"], sides, catalog, options)
}

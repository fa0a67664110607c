//! An empty table, for trying units out on any world without writing a scenario.

use super::{Options, Problems, Source};
use crate::game::{Berth, BySide, Game};
use crate::geometry::{Bearing, Point};
use crate::id::misnamed;
use crate::steel_rift::{Catalog, Design, Hev, Support};

/// Inches each way. Its middle is at half of this.
pub const RANGE_SIZE: f64 = 96.0;

/// Units with an `at` stand there, and the rest wait to deploy. They may be over their limits.
pub fn firing_range(
    sides: BySide<&[Design]>,
    catalog: &Catalog,
    scenery: &str,
    options: &Options,
) -> Result<Game, Problems> {
    empty_table(RANGE_SIZE, sides, catalog, scenery, options)
}

/// One design alone in the middle of a small table, whatever its name and wherever it would start.
pub fn parade_ground(design: &Design, catalog: &Catalog, options: &Options) -> Result<Game, Problems> {
    const SIZE: f64 = 12.0;
    let name = misnamed(design.name()).map_or(design.name(), |_| "Unit").to_owned();
    let middle = Point::new(SIZE, SIZE) * 0.5;
    let design = match design.clone() {
        Design::Hev(hev) => Design::Hev(Hev { name, at: Some(middle), facing: Some(Bearing::default()), ..hev }),
        Design::Support(support) => {
            // Several units stand in a row from there, and a squadron forms up behind its leader.
            let apart = catalog
                .appraise(design)
                .recruits
                .iter()
                .filter(|recruit| recruit.miniature.opening.berth == Berth::Table)
                .count()
                > 1;
            let at = middle - if apart { Point::new(1.5, 0.0) } else { Point::new(0.0, 1.2) };
            Design::Support(Support { name, at: Some(at), aboard: None, ..support })
        }
    };
    empty_table(SIZE, BySide([&[design], &[]]), catalog, "", options)
}

fn empty_table(
    size: f64,
    sides: BySide<&[Design]>,
    catalog: &Catalog,
    scenery: &str,
    options: &Options,
) -> Result<Game, Problems> {
    let rows = vec![".".repeat(8); 8];
    let text = format!(
        r#"Scenario(version: 1, name: "Firing range", ruleset: SteelRift, world: "earth", mission: "attrition",
            board: (tile: {}, rows: {rows:?}, scenery: [{scenery}]), deployment: Edges(South), sides: [])"#,
        size / 8.0
    );
    super::scenario::stage_designs(&Source::new("the firing range", text), ["South", "North"], sides, catalog, options)
}

//! A set-up on paper: a top-down SVG, or a PDF to lay a real table out from. Neither needs a graphics driver.
//!
//! Everything is drawn once, on a [`sheet::Sheet`], which `svg` and `pdf` then write out.

mod inventory;
mod lettering;
mod pages;
mod pdf;
mod plan;
mod sheet;
mod svg;
mod tracts;

pub use lettering::{INTER, INTER_SEMIBOLD};

use farside_engine::files::{Problem, write_bytes};
use farside_engine::game::Game;
use farside_engine::geometry::Point;
use std::{collections::BTreeSet, path::Path};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// In points.
    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

/// The plan, the list of pieces, the rules in force and the unit cards. The file is replaced whole or not at all.
/// It gives the letters that the font lacks, which are printed as boxes.
pub fn write_pdf(game: &Game, paper: Paper, path: &Path) -> Result<BTreeSet<char>, Problem> {
    let pages = pages::booklet(game, paper);
    let bytes = pdf::of(&pages, &game.table().stage.name);
    write_bytes(&bytes.map_err(|cause| Problem::new(path.display(), format!("cannot be made: {cause}")))?, path)?;
    Ok(pages.iter().flat_map(|page| &page.marks).flat_map(sheet::Mark::missing_letters).collect())
}

/// The plan and the list of pieces, on one sheet. The file is replaced whole or not at all.
pub fn write_svg(game: &Game, path: &Path) -> Result<(), Problem> {
    write_bytes(svg::of(&pages::poster(game.table()), &game.table().stage.name).as_bytes(), path)
}

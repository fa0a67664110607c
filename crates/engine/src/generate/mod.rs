//! Makes a fair board for any world from a seed. The same brief gives the same board on every platform.
//!
//! ```
//! use farside_engine::{RulesetId, generate::Brief};
//!
//! let game = Brief::new(RulesetId::SteelRift, "venus", 7).game()?;
//! assert!(game.table().board().has(farside_engine::board::Ground::Empty));
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod canvas;
mod dressing;
mod forces;
mod landforms;
mod lands;
mod luck;
mod names;
mod platforms;
mod props;
mod sites;
mod style;
mod terms;
mod town;
mod ways;

pub use style::Style;

use crate::board::{Ground, Obstacle};
use crate::environment::Sun;
use crate::files::{
    Blueprint, Corner, Deployment, Fixture, Layout, Options, Problem, Problems, Site, UnitCatalog, stage_designs,
};
use crate::game::{BySide, Game, Scoring, Side};
use crate::geometry::{Bearing, Edge, Inches, Point};
use crate::{RulesetId, for_game, lists::Force};
use {canvas::Canvas, luck::Luck, props::Prop, terms::Terms};

/// Each side of a generated table, in inches.
pub const SIDES: std::ops::RangeInclusive<f64> = 24.0..=120.0;
const TILE: Inches = Inches(1.5);

/// What a board is wanted for. Whatever is left out is drawn from the seed, to suit the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub game: RulesetId,
    pub seed: u64,
    /// It is rounded to whole tiles.
    pub size: Point,
    pub style: Option<Style>,
    /// The world, rules, mission and forces. With no world, it is Earth.
    pub options: Options,
}

impl Brief {
    /// On a table of the game's usual size. The world is a built-in id or a path.
    pub fn new(game: RulesetId, world: &str, seed: u64) -> Self {
        let options = Options { world: Some(world.into()), ..Options::default() };
        Self { game, seed, size: Self::usual_size(game), style: None, options }
    }

    pub fn usual_size(game: RulesetId) -> Point {
        match game {
            RulesetId::SteelRift => Point::new(42.0, 36.0),
            RulesetId::Dropzone => Point::new(48.0, 48.0),
        }
    }

    /// It names all of the brief's options but its tweaks, house rules and catalogues, which no scenario holds.
    pub fn blueprint(&self) -> Result<Blueprint, Problems> {
        self.manned().map(|(blueprint, _)| blueprint)
    }

    /// Ready to open.
    pub fn game(&self) -> Result<Game, Problems> {
        self.manned().map(|(_, game)| game)
    }

    /// Ready to open, between two forces that are in no file. Their limits are not checked.
    pub fn match_up<C: UnitCatalog>(&self, forces: BySide<&Force<C::Design>>, catalog: &C) -> Result<Game, Problems> {
        let (names, designs) = (forces.0.map(|force| force.name.as_str()), forces.0.map(|force| &force.units[..]));
        stage_designs(&self.table()?.0.source(), names, BySide(designs), catalog, &self.unwritten())
    }

    /// The options that its blueprint must be played with.
    pub fn unwritten(&self) -> Options {
        let Options { tweaks, house_rules, own_folder, catalogs, .. } = self.options.clone();
        Options { tweaks, house_rules, own_folder, catalogs, ..Options::default() }
    }

    fn manned(&self) -> Result<(Blueprint, Game), Problems> {
        let (blueprint, terms, mut luck) = self.table()?;
        forces::field(self, blueprint, &terms.rules, &mut luck)
    }

    fn table(&self) -> Result<(Blueprint, Terms, Luck), Problems> {
        if !SIDES.contains(&self.size.x) || !SIDES.contains(&self.size.y) {
            let cause = format!("each side of a generated table must be from {} to {} in", SIDES.start(), SIDES.end());
            return Err(Problem::new(format!("{} x {}", self.size.x, self.size.y), cause).into());
        }
        let mut luck = Luck::new(self.seed);
        let terms = Terms::settle(self, &mut luck)?;
        let (style, garrisons) = (terms.style, self.game == RulesetId::Dropzone);
        let built_up = garrisons || matches!(style, Style::City | Style::Platforms);
        let deployment = match luck.below(8) {
            0 if !built_up => Deployment::Corners(Corner::SouthWest),
            1 if !built_up => Deployment::Corners(Corner::SouthEast),
            _ => Deployment::Edges(Edge::South),
        };
        let tile = Layout::tile_for(self.size, TILE);
        let [wide, deep] = Layout::counts(self.size, tile).map(|count| count as f64 * tile.0);
        let (size, tile) = (Point::new(wide, deep), tile.0);
        let footing = for_game!(self.game, C => C::built_in().footing());
        let mut canvas = Canvas::new(size, tile, deployment.zones(&terms.mission, size), footing, garrisons);
        compose(&mut canvas, &terms, &mut luck);

        let across = Bearing::new((canvas.zones[Side::First].facing(size).degrees() + 90.0 * luck.sign()).round());
        let names = names::objectives(style, canvas.sites.len(), &mut luck);
        let blueprint = Blueprint {
            blurb: names::blurb(style, self.seed),
            world: self.options.world.clone().unwrap_or_else(|| "earth".into()),
            climate: self.options.climate.clone(),
            // From a flank, its shadows favour neither side.
            sun: terms.world.shade_c.map(|_| Sun { bearing: across, ..terms.world.sun }),
            rules: terms.named_rules.clone(),
            without: self.options.without.clone(),
            mission: terms.mission_name.clone(),
            objectives: names.into_iter().zip(&canvas.sites).map(|(name, at)| Site { name, at: *at }).collect(),
            deployment,
            ..Blueprint::new(names::title(style, &terms.world.name, &mut luck), self.game, layout(&canvas, self.game))
        };
        Ok((blueprint, terms, luck))
    }
}

fn compose(canvas: &mut Canvas, terms: &Terms, luck: &mut Luck) {
    let style = terms.style;
    canvas.sites = sites::choose(canvas, luck);
    if style == Style::Platforms {
        platforms::lay(canvas, terms.gap, luck);
    }
    let hazards = terms.rules.iter().filter_map(|rule| Some(rule.ground.as_ref()?.kind));
    let hazards: Vec<Ground> = hazards.filter(|ground| Ground::SPECIAL.contains(ground)).collect();
    let streets = (canvas.garrisons || style == Style::City).then(|| town::Streets::plan(canvas, luck));
    if let Some(streets) = streets.as_ref().filter(|_| style != Style::Platforms) {
        streets.pave(canvas, style, luck);
    }
    lands::Land::new(canvas, luck).form(style, &hazards);
    canvas.cut_ways();
    if canvas.garrisons {
        town::landmarks(canvas, matches!(terms.mission.scoring, Scoring::Strongpoints { .. }), luck);
    }
    canvas.ways = canvas.open_ways();
    if let Some(streets) = streets {
        streets.build(canvas, style, luck);
    }
    dressing::Dresser { canvas, style, luck }.dress();
    if style != Style::Jungle && !terms.world.is_temperate() {
        canvas.props.iter_mut().for_each(Prop::wither);
    }
}

fn layout(canvas: &Canvas, game: RulesetId) -> Layout {
    let fixture = |prop: &Prop| {
        let usual = Fixture { turn: prop.turn, ..Fixture::new(game, prop.look, prop.at, prop.shape, prop.height) };
        match usual.kind {
            Some(Obstacle::Blocking) if !prop.solid => {
                Fixture { kind: Some(Obstacle::Covering), rough: Some(true), ..usual }
            }
            _ => usual,
        }
    };
    let tile = |column: usize, row: usize| canvas.cells[row * canvas.columns + column].tile;
    let scenery = canvas.props.iter().map(fixture).collect();
    Layout { scenery, ..Layout::of_tiles(Inches(canvas.tile), canvas.columns, canvas.rows(), tile) }
}

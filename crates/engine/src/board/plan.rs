//! A board as it is typed: rows of characters, and a list of scenery.

use crate::geometry::{Bearing, Circle, Footprint, Inches, Point};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const SIDES: std::ops::RangeInclusive<f64> = 6.0..=120.0;
pub const SMALLEST_TILE: f64 = 1.0;
pub const MOST_SCENERY: usize = 500;
pub const NARROWEST: f64 = 0.2;
pub const HIGHEST: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    #[default]
    Open,
    Rough,
    /// Nothing to stand on. No walk enters it, and a push ends at the first point over it.
    Empty,
    /// These two do only what a rule in force says.
    Lava,
    Unstable,
    /// Open ground, but for what a game gives to those that keep to it.
    Road,
}

impl Ground {
    /// Those that play as open unless a rule gives them a meaning.
    pub const SPECIAL: [Self; 3] = [Self::Empty, Self::Lava, Self::Unstable];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tile {
    pub ground: Ground,
    pub height: Inches,
}

impl Tile {
    pub const ROAD: Self = Self { ground: Ground::Road, height: Inches(0.0) };
    pub const EMPTY: Self = Self { ground: Ground::Empty, height: Inches(0.0) };

    /// What a character means where no legend says otherwise.
    pub fn standard(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::default()),
            ':' => Some(Self { ground: Ground::Rough, ..Self::default() }),
            '~' => Some(Self::EMPTY),
            '!' => Some(Self { ground: Ground::Lava, ..Self::default() }),
            '=' => Some(Self::ROAD),
            '%' => Some(Self { ground: Ground::Unstable, ..Self::default() }),
            _ => symbol.to_digit(10).map(|height| Self { height: Inches(height.into()), ..Self::default() }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outline {
    /// West to east, and north to south, before it is turned.
    Oblong(Inches, Inches),
    /// Its diameter.
    Round(Inches),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// Solid: it stops bases and cuts sight, and its top can be stood on.
    Blocking,
    /// Bases pass through it, and sight through it is Covered.
    Covering,
    /// It only marks the ground, which it may make rough.
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SceneryLook {
    Building,
    Containers,
    Tank,
    Rock,
    Pipes,
    Boulders,
    Bunker,
    Shack,
    Forest,
    Park,
    Crops,
    Barricade,
    /// What a piece has collapsed into.
    Rubble,
    /// A giant machine, lying where it fell.
    Hulk,
}

impl SceneryLook {
    pub fn name(self) -> String {
        match self {
            Self::Crops => "crop field".into(),
            Self::Containers => "container stack".into(),
            Self::Pipes => "pipework".into(),
            Self::Boulders => "boulder field".into(),
            Self::Tank => "storage tank".into(),
            look => format!("{look:?}").to_lowercase(),
        }
    }
}

/// What a piece is made of, in a game in which scenery can be held and destroyed. The default is inert.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fabric {
    pub armour: u8,
    /// With none, it cannot be harmed.
    pub dp: u8,
    pub garrison: bool,
    pub flammable: bool,
    pub soft_cover: bool,
    pub body_cover: bool,
    /// Nothing grows on it, even in a jungle.
    pub bare: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub look: SceneryLook,
    pub kind: Obstacle,
    pub at: Point,
    pub shape: Outline,
    pub height: Inches,
    pub turn: Bearing,
    pub rough: bool,
    pub fabric: Fabric,
}

impl Outline {
    pub(crate) fn misshapen(self) -> Option<&'static str> {
        let (Self::Oblong(wide, deep) | Self::Round(wide @ deep)) = self;
        [wide, deep]
            .iter()
            .any(|side| !(NARROWEST..=*SIDES.end()).contains(&side.0))
            .then_some("must be from 0.2 to 120 inches across")
    }

    pub fn footprint(self, centre: Point, turn: Bearing) -> Footprint {
        match self {
            Self::Round(across) => Footprint::Round(Circle::new(centre, across.0 / 2.0)),
            Self::Oblong(wide, deep) => {
                Footprint::Oblong { centre, half: Point::new(wide.0, deep.0) * 0.5, axis: turn.direction().right() }
            }
        }
    }
}

impl Scenery {
    /// "the building at 12.0,30.0".
    pub fn name(&self) -> String {
        format!("the {} at {}", self.look.name(), self.at)
    }

    pub fn footprint(&self) -> Footprint {
        self.shape.footprint(self.at, self.turn)
    }

    pub fn misshapen(&self) -> Option<&'static str> {
        self.shape
            .misshapen()
            .or((!(0.1..=HIGHEST).contains(&self.height.0)).then_some("must be from 0.1 to 30 inches high"))
    }
}

/// A game's figures for walking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Footing {
    /// The greatest change of level that can be walked.
    pub step: Inches,
    /// What an inch of rough ground costs.
    pub rough_cost: Inches,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub tile: Inches,
    pub rows: Vec<String>,
    /// Characters beyond, or in place of, the standard ones.
    pub legend: BTreeMap<char, Tile>,
    pub scenery: Vec<Scenery>,
    pub footing: Footing,
    /// Grounds that no rule in force gives a meaning, and that play as open.
    pub plain: Vec<Ground>,
    /// Tiles, by their place in reading order, that have become another ground in play.
    pub changes: Vec<(usize, Ground)>,
    /// How many pieces of scenery have been added or replaced in play.
    pub rebuilt: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub place: FlawPlace,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawPlace {
    Whole,
    Row(usize),
    Scenery(usize),
}

impl Plan {
    fn read(&self, symbol: char) -> Option<Tile> {
        let tile = self.legend.get(&symbol).copied().or(Tile::standard(symbol))?;
        Some(match tile.ground {
            ground if self.plain.contains(&ground) => Tile { ground: Ground::Open, ..tile },
            Ground::Empty => Tile::EMPTY,
            _ => tile,
        })
    }

    fn past_limits(&self, columns: usize) -> Option<String> {
        let (wide, deep) = (columns as f64 * self.tile.0, self.rows.len() as f64 * self.tile.0);
        if self.tile.0 < SMALLEST_TILE {
            Some(format!("tiles must be at least {SMALLEST_TILE} inch across"))
        } else if !SIDES.contains(&wide) || !SIDES.contains(&deep) {
            Some(format!("the table is {wide} x {deep} in; each side must be from 6 to 120"))
        } else if self.scenery.len() > MOST_SCENERY {
            Some(format!("there are {} pieces of scenery; the limit is {MOST_SCENERY}", self.scenery.len()))
        } else {
            let too_high = self.legend.iter().find(|(_, tile)| tile.height.0 > HIGHEST);
            too_high.map(|(symbol, _)| format!("the tile `{symbol}` is higher than the limit of {HIGHEST} inches"))
        }
    }

    /// The number of columns, and every tile in reading order.
    pub(super) fn tiles(&self) -> Result<(usize, Vec<Tile>), Vec<Flaw>> {
        let columns = self.rows.first().map_or(0, |row| row.chars().count());
        if let Some(cause) = self.past_limits(columns) {
            return Err(vec![Flaw { place: FlawPlace::Whole, cause }]);
        }
        let (mut tiles, mut flaws) = (Vec::new(), Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            let mut flaw = |cause| flaws.push(Flaw { place: FlawPlace::Row(index), cause });
            let length = row.chars().count();
            if length != columns {
                flaw(format!("this row has {length} tiles, but the first has {columns}"));
            } else if let Some(symbol) = row.chars().find(|symbol| self.read(*symbol).is_none()) {
                flaw(format!(
                    "`{symbol}` is not a tile: use `.`, `:`, `=`, `~`, `!`, `%` or a digit, or add it to the legend"
                ));
            } else {
                tiles.extend(row.chars().filter_map(|symbol| self.read(symbol)));
            }
        }
        if flaws.is_empty() { Ok((columns, tiles)) } else { Err(flaws) }
    }
}

impl std::fmt::Display for Ground {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(["open ground", "rough ground", "empty space", "lava", "unstable ground", "road"][*self as usize])
    }
}

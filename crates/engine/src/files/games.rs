//! What reading files needs from each game.

use super::{Fixture, Kind, Problems, Source};
use crate::board::{Footing, Ground, Outline, Scenery};
use crate::dropzone::catalog::{FOOTING, Furnishing, OBJECTIVE_SPACING};
use crate::dropzone::{self, Dropzone, Squad};
use crate::game::{Berth, Game, Refers, Stage, UnitId};
use crate::geometry::{Bearing, Inches, Point};
use crate::lists::{Design, Flaw, Force, Muster, Placement};
use crate::steel_rift::{self, Hev, SteelRift, Support};
use crate::{RulesetId, board::Fabric};
use serde::de::DeserializeOwned;
use std::{fmt::Debug, sync::LazyLock};

/// Each unit that cannot start where it should, and why.
type Misfits = Vec<(UnitId, String)>;

/// One game's catalogue, and through it all that differs between the games' files.
pub trait UnitCatalog: Clone + Debug + Send + Sync + 'static {
    type Design: Design + Send + Sync;
    type Profile: Refers + Debug + Send + Sync;
    /// A catalogue file of a player's.
    type Amendment: DeserializeOwned;

    const RULESET: RulesetId = <Self::Design as Design>::RULESET;
    /// Special grounds that need no rule to give them a meaning.
    const NATIVE_GROUNDS: &[Ground];
    /// How far objectives must be from each other and from the table's edges.
    const OBJECTIVE_SPACING: Inches;
    /// A built-in mission that needs no objectives, and in which units deploy.
    const PLAIN_MISSION: &str;

    fn built_in() -> &'static Self;

    fn take_in(&mut self, amendment: Self::Amendment) -> Vec<Flaw>;

    /// Whether it is at odds with another about something that holds for both sides.
    fn contradicts(&self, _other: &Self) -> bool {
        false
    }

    /// The ids of its weapons, and of those that some units carry.
    fn weapons<'a>(&'a self, roster: &'a [Self::Profile]) -> Vec<&'a str>;

    /// A list, with the limits of its size of game.
    fn appraise_force(&self, force: &Force<Self::Design>) -> Muster<Self::Profile>;

    /// A list of any size.
    fn appraise_designs(&self, designs: &[Self::Design]) -> Muster<Self::Profile>;

    /// A design as it stands for its portrait, about a point.
    fn posed(&self, design: &Self::Design, middle: Point) -> Self::Design;

    fn footing(&self) -> Footing;

    /// Fills in what a file may leave out about a piece of scenery.
    fn furnish(piece: &Fixture) -> Result<Scenery, &'static str>;

    /// `roster` and `placements` each have an entry for every unit of the stage's cast.
    fn set_up(&self, stage: Stage, roster: Vec<Self::Profile>, placements: &[Placement]) -> Result<Game, Misfits>;
}

/// A game's built-in catalogue, as its file has it.
pub fn catalog_source(ruleset: RulesetId) -> Source {
    let text = match ruleset {
        RulesetId::SteelRift => include_str!("../../../../assets/units/steel-rift.ron"),
        RulesetId::Dropzone => include_str!("../../../../assets/units/dropzone.ron"),
    };
    Source::new(ruleset.id(), text)
}

/// Steel Rift's, as it is built in.
pub fn catalog() -> &'static steel_rift::Catalog {
    UnitCatalog::built_in()
}

fn shipped<C>(catalog: Result<C, Problems>) -> C {
    catalog.unwrap_or_else(|problems| panic!("a built-in catalogue is broken: {problems}"))
}

impl UnitCatalog for steel_rift::Catalog {
    type Design = steel_rift::Design;
    type Profile = steel_rift::Profile;
    type Amendment = steel_rift::catalog::Amendment;

    const NATIVE_GROUNDS: &[Ground] = &[];
    const OBJECTIVE_SPACING: Inches = Inches(0.0);
    const PLAIN_MISSION: &str = "attrition";

    fn built_in() -> &'static Self {
        static CATALOG: LazyLock<steel_rift::Catalog> =
            LazyLock::new(|| shipped(catalog_source(RulesetId::SteelRift).parse()));
        &CATALOG
    }

    fn take_in(&mut self, amendment: Self::Amendment) -> Vec<Flaw> {
        let flaws = amendment.flaws();
        if !flaws.is_empty() {
            return flaws;
        }
        self.amend(amendment);
        self.flaws()
    }

    fn contradicts(&self, other: &Self) -> bool {
        self.figures != other.figures
    }

    fn weapons<'a>(&'a self, roster: &'a [Self::Profile]) -> Vec<&'a str> {
        self.weapon_ids().chain(roster.iter().flat_map(|unit| &unit.weapons).map(|gun| gun.id.as_str())).collect()
    }

    fn appraise_force(&self, force: &steel_rift::Force) -> steel_rift::Muster {
        self.muster(force)
    }

    fn appraise_designs(&self, designs: &[Self::Design]) -> steel_rift::Muster {
        self.muster_designs(designs)
    }

    fn posed(&self, design: &Self::Design, middle: Point) -> Self::Design {
        match design.clone() {
            Self::Design::Hev(hev) => {
                Self::Design::Hev(Hev { at: Some(middle), facing: Some(Bearing::default()), ..hev })
            }
            Self::Design::Support(support) => {
                // Several units stand in a row from there, and a squadron forms up behind its leader.
                let recruits = self.appraise(design).recruits;
                let apart = recruits.iter().filter(|unit| unit.miniature.opening.berth == Berth::Table).count() > 1;
                let at = middle - if apart { Point::new(1.5, 0.0) } else { Point::new(0.0, 1.2) };
                Self::Design::Support(Support { at: Some(at), aboard: None, ..support })
            }
        }
    }

    fn footing(&self) -> Footing {
        self.figures.footing()
    }

    fn furnish(piece: &Fixture) -> Result<Scenery, &'static str> {
        if piece.armour.is_some() || piece.dp.is_some() || piece.bare {
            return Err("cannot be harmed in Steel Rift, so it has no `armour`, `dp` or `bare`");
        }
        let kind = piece.kind.ok_or("needs a `kind`: Blocking, Covering or Flat")?;
        Ok(Scenery { kind, rough: piece.rough.unwrap_or(false), ..piece.unfurnished() })
    }

    fn set_up(&self, stage: Stage, roster: Vec<Self::Profile>, placements: &[Placement]) -> Result<Game, Misfits> {
        SteelRift::set_up(stage, roster, self.figures, placements).map(Box::new).map(Game::SteelRift)
    }
}

impl UnitCatalog for dropzone::Catalog {
    type Design = Squad;
    type Profile = dropzone::Profile;
    type Amendment = dropzone::catalog::Amendment;

    const NATIVE_GROUNDS: &[Ground] = &[Ground::Lava];
    const OBJECTIVE_SPACING: Inches = OBJECTIVE_SPACING;
    const PLAIN_MISSION: &str = "bunker-assault";

    fn built_in() -> &'static Self {
        static CATALOG: LazyLock<dropzone::Catalog> = LazyLock::new(|| {
            let mut catalog = dropzone::Catalog::default();
            shipped(catalog_source(RulesetId::Dropzone).amend(&mut catalog).map(|()| catalog))
        });
        &CATALOG
    }

    fn take_in(&mut self, amendment: Self::Amendment) -> Vec<Flaw> {
        self.amend(amendment)
    }

    fn weapons<'a>(&'a self, roster: &'a [Self::Profile]) -> Vec<&'a str> {
        self.weapon_ids().chain(roster.iter().flat_map(|unit| &unit.weapons).map(|gun| gun.id.as_str())).collect()
    }

    fn appraise_force(&self, army: &dropzone::Army) -> dropzone::army::Muster {
        self.muster(army)
    }

    fn appraise_designs(&self, squads: &[Squad]) -> dropzone::army::Muster {
        self.muster_designs(squads)
    }

    fn posed(&self, squad: &Squad, middle: Point) -> Squad {
        let (at, facing) = (Some(middle), Some(Bearing::default()));
        let Squad { name, unit, sculpt, .. } = squad.clone();
        Squad { name, unit, sculpt, models: Some(1), at, facing, ..Squad::default() }
    }

    fn footing(&self) -> Footing {
        FOOTING
    }

    fn furnish(piece: &Fixture) -> Result<Scenery, &'static str> {
        let usual = Furnishing::of(piece.look, piece.shape, piece.height);
        let kind = piece.kind.unwrap_or(usual.kind);
        let fabric = Fabric {
            armour: piece.armour.unwrap_or(usual.fabric.armour),
            dp: piece.dp.unwrap_or(usual.fabric.dp),
            bare: piece.bare,
            ..usual.fabric
        };
        match (fabric.garrison, piece.shape) {
            (true, Outline::Round(_)) => Err("can be garrisoned, so it must be an Oblong, with four walls"),
            (true, _) if kind != usual.kind || fabric.dp == 0 => {
                Err("can be garrisoned, so it is Blocking and has `dp`")
            }
            _ if fabric.dp > 0 && !(1..=20).contains(&fabric.armour) => {
                Err("has `dp`, so it needs `armour` from 1 to 20")
            }
            _ => Ok(Scenery { kind, rough: piece.rough.unwrap_or(usual.rough), fabric, ..piece.unfurnished() }),
        }
    }

    fn set_up(&self, stage: Stage, roster: Vec<Self::Profile>, placements: &[Placement]) -> Result<Game, Misfits> {
        Dropzone::set_up(stage, roster, placements).map(Box::new).map(Game::Dropzone)
    }
}

impl Source {
    /// The game that a scenario, mission, force or catalogue is for.
    pub fn ruleset(&self) -> Result<RulesetId, Problems> {
        macro_rules! named {
            ($kind:literal) => {{
                #[derive(serde::Deserialize)]
                #[serde(rename = $kind)]
                struct Heading {
                    #[serde(default)]
                    ruleset: RulesetId,
                }
                self.parse().map(|heading: Heading| heading.ruleset)
            }};
        }
        match self.kind() {
            Some(Kind::Mission) => named!("Mission"),
            Some(Kind::Force) => named!("Force"),
            Some(Kind::Catalog) => named!("Catalog"),
            Some(Kind::Scenario) | None => named!("Scenario"),
            Some(_) => Ok(RulesetId::default()),
        }
    }

    /// Refuses a file that is for the other game. `what` is its kind.
    pub(crate) fn must_be_for(&self, wanted: RulesetId, what: &str) -> Result<(), Problems> {
        match self.ruleset() {
            Ok(own) if own != wanted => {
                let cause = format!("this {what} is for {own}, so it cannot be used in {wanted}");
                Err(self.problem_in("ruleset", cause).into())
            }
            // Whatever else is wrong with it is found when it is read.
            _ => Ok(()),
        }
    }
}

/// Runs an expression with a name standing for one game's type of catalogue.
#[macro_export]
macro_rules! for_game {
    ($ruleset:expr, $catalog:ident => $body:expr) => {
        match $ruleset {
            $crate::RulesetId::SteelRift => {
                type $catalog = $crate::steel_rift::Catalog;
                $body
            }
            $crate::RulesetId::Dropzone => {
                type $catalog = $crate::dropzone::Catalog;
                $body
            }
        }
    };
}

//! Whether a board is fair. Every answer is the game's own: a model is set down alone on a copy of the table, and the
//! game is asked what it sees and where it can go.
//!
//! ```
//! use farside_engine::audit::Audit;
//! use farside_engine::files::{Options, load_scenario};
//!
//! let audit = Audit::of(&load_scenario("venus-platforms", &Options::default())?);
//! assert!(audit.warnings().is_empty());
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod advance;
mod bench;
mod chart;
mod classes;
mod field;
mod races;
mod risk;
mod sight;
mod warnings;

pub use advance::{Advance, Arrival};
pub use chart::{Chart, Grain, Key, Query};
pub use classes::{Class, Pace};
pub use field::Field;
pub use races::Race;
pub use risk::Risk;
pub use sight::Lane;
pub use warnings::{Trouble, Warning};

use crate::game::{BySide, Game, Side, Stage};
use crate::geometry::{Bounds, Circle, Point};
use bench::Bench;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub struct Audit {
    game: Game,
    classes: Vec<Class>,
    /// Places all over the table, roofs apart, where a typical model has room.
    stands: OnceLock<Vec<Point>>,
    /// Both a report and its warnings need these.
    races: OnceLock<Vec<Race>>,
    risks: OnceLock<Vec<Risk>>,
    abandoned: Arc<AtomicBool>,
}

impl Audit {
    /// Of a game as it was set up, however far it has been played.
    pub fn of(game: &Game) -> Self {
        let game = game.restarted();
        let (stands, races, risks, abandoned) = Default::default();
        Self { classes: classes::of(&game), game, stands, races, risks, abandoned }
    }

    /// Once the flag is set, whatever is being worked out ends at once, and its answer means nothing.
    pub fn abandoned_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { abandoned: flag, ..self }
    }

    fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Relaxed)
    }

    pub fn stage(&self) -> &Stage {
        &self.game.table().stage
    }

    fn size(&self) -> Point {
        self.stage().board.size()
    }

    /// The side whose zone a place is nearer to.
    pub fn half_of(&self, at: Point) -> Option<Side> {
        let nearness = |side| -(self.stage().zones[side].footprint(self.size()).distance_to(at) * 1e6).round();
        BySide::from_fn(nearness).leader()
    }

    fn stands(&self) -> &[Point] {
        self.stands.get_or_init(|| {
            let Some(unit) = self.typical().map(Class::unit) else { return Vec::new() };
            let (bench, board) = (Bench::new(&self.game, &[unit]), &self.stage().board);
            let places = Field::<()>::new(self.size(), Grain::Fine.pitch());
            let fits = bench.fits(unit);
            places.places().filter(|at| board.piece_at(*at).is_none() && fits(*at)).collect()
        })
    }

    /// About that many of the stands that are wanted, evenly spread.
    fn posts(&self, count: usize, wanted: impl Fn(Point) -> bool) -> Vec<Point> {
        let stands: Vec<Point> = self.stands().iter().copied().filter(|at| wanted(*at)).collect();
        let Some(first) = stands.first() else { return stands };
        let pitch = Grain::Fine.pitch();
        let Bounds { least, most } =
            stands.iter().fold(Bounds::around(*first, *first, 0.0), |Bounds { least, most }, at| Bounds {
                least: Point::new(least.x.min(at.x), least.y.min(at.y)),
                most: Point::new(most.x.max(at.x), most.y.max(at.y)),
            });
        let (origin, span) = (least - Point::new(pitch, pitch) * 0.5, most - least + Point::new(pitch, pitch));
        let mut plots = Field::<Point>::new(span, pitch * (stands.len() as f64 / count as f64).sqrt().max(1.0));
        for at in stands {
            let index = plots.index_at(at - origin);
            let off_centre = |at: Point| plots.place(index).distance(at - origin).0;
            if plots.values[index].is_none_or(|best| off_centre(at) < off_centre(best)) {
                plots.values[index] = Some(at);
            }
        }
        plots.values.into_iter().flatten().collect()
    }

    fn in_zone(&self, side: Side, at: Point) -> bool {
        self.stage().zones[side].holds(Circle::new(at, 0.0), self.size())
    }
}

use super::Table;
use super::perils::chance_of;
use crate::board::{Distances, Ground};
use crate::environment::{Celsius, Forecast, Harm};
use crate::geometry::{Bounds, Circle, Point};

/// Temperatures are sampled at this many places along the table's longer side.
const SAMPLES_ACROSS: f64 = 24.0;

/// What a bot works out once a round, and judges places by.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    pub forecast: Forecast,
    /// The walk to each objective, with the revision of the board that it is over.
    approaches: Option<(usize, Vec<Distances>)>,
    /// For each piece of scenery, roughly the chance that the hazards bring it down before units next act.
    pub collapses: Vec<f64>,
    /// Places on either side of each edge of a shadow or a marked area.
    fringes: Vec<(Point, Celsius)>,
}

impl Outlook {
    pub fn new(table: &Table) -> Self {
        Self::default().renewed(table)
    }

    /// For another round of the same game.
    pub fn renewed(self, table: &Table) -> Self {
        let (board, objectives) =
            (table.board(), table.stage.objectives.iter().filter(|_| !table.stage.mission.has_cargo()));
        let approaches = self.approaches.filter(|(revision, _)| *revision == board.revision()).or_else(|| {
            Some((board.revision(), objectives.map(|objective| Distances::to(objective.at, board)).collect()))
        });
        let forecast = table.forecast(48);
        let collapses = (0..table.wear.len()).map(|piece| collapse_chance(table, &forecast, piece)).collect();
        Self { forecast, collapses, approaches, fringes: fringes(table) }
    }

    /// Roughly how far it is to the middle of an objective, for a unit that `leaps` over things or one that does not.
    pub(crate) fn walk(&self, table: &Table, objective: usize, from: Point, leaps: bool) -> f64 {
        let straight = from.distance(table.stage.objectives[objective].at).0;
        let approach = self.approaches.as_ref().and_then(|(_, all)| all.get(objective));
        let walk = approach.map_or(straight, |approach| approach.from(from, table.board()));
        walk.clamp(straight, straight * if leaps { 1.1 } else { 3.0 })
    }

    /// Places within a circle at which a unit would be out of a temperature.
    pub fn ways_out(&self, of: Celsius, within: Circle) -> impl Iterator<Item = Point> {
        let others = self.fringes.iter().filter(move |(_, temperature)| *temperature != of).map(|(place, _)| *place);
        others.filter(move |place| place.distance(within.centre).0 <= within.radius)
    }
}

/// It counts only pieces that can be garrisoned, and only the hits that a hazard is sure to deal.
fn collapse_chance(table: &Table, forecast: &Forecast, piece: usize) -> f64 {
    let (scenery, lost) = (&table.board().scenery()[piece], table.wear[piece].lost);
    let (fabric, left) = (scenery.fabric, f64::from(scenery.fabric.dp.saturating_sub(lost).max(1)));
    let damage = |harm: &Harm| match *harm {
        Harm::Hit { energy, times, devastator } => {
            times.mean() * f64::from(devastator) * chance_of(fabric.armour.saturating_sub(energy).max(2))
        }
        _ => 0.0,
    };
    let each = forecast.prospects.iter().filter(|_| fabric.garrison).filter_map(|prospect| {
        let damage: f64 = table.stage.rules[prospect.rule].hazard.as_ref()?.buildings.iter().map(damage).sum();
        (damage > 0.0).then(|| prospect.chance_for_scenery(scenery.footprint()) * (damage / left).min(1.0).powi(3))
    });
    each.sum::<f64>().min(1.0)
}

fn fringes(table: &Table) -> Vec<(Point, Celsius)> {
    let (stage, size) = (&table.stage, table.board().size());
    if stage.temperatures().len() == 1 {
        return Vec::new();
    }
    let spacing = size.x.max(size.y) / SAMPLES_ACROSS;
    let samples = Bounds::around(Point::default(), size, -spacing / 2.0).grid(spacing);
    let samples = samples.filter(|place| table.board().surface(*place).ground != Ground::Empty);
    let samples: Vec<(Point, Celsius)> = samples.map(|place| (place, stage.temperature_at(place))).collect();
    let on_a_fringe = |(place, own): &&(Point, Celsius)| {
        samples.iter().any(|(other, theirs)| own != theirs && place.distance(*other).0 < 1.2 * spacing)
    };
    samples.iter().filter(on_a_fringe).copied().collect()
}

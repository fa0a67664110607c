mod report;

use crate::{Console, failure::Failure, start::Start};
use farside_engine::audit::{Audit as Auditor, Grain, Pace, Query};
use farside_engine::environment::listed;
use farside_engine::game::{Game, Side};
use farside_engine::geometry::{Circle, Point};
use farside_engine::id::Id;

const EXAMPLES: &str = "\
Examples:
  farside audit venus-platforms
  farside audit my-board.ron --map exposure --map risk
  farside audit my-board.ron --from 18,30 --unit Anvil --map reach";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("sides", |sides| sides.hide(true)))]
#[command(mut_arg("seed", |seed| seed.hide(true)), mut_arg("roll_conditions", |roll| roll.hide(true)))]
pub struct Audit {
    /// A built-in scenario's id, or the path of a scenario or a save
    scenario: String,
    /// Add a map of what can be seen from a point, in inches east and south
    #[arg(long, value_name = "X,Y", value_parser = point)]
    from: Option<Point>,
    /// Add a map. Repeatable
    #[arg(long, value_enum)]
    map: Vec<Map>,
    /// The unit that the maps are for. With none, a typical one of the first side
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
    /// Print one object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: Start,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Map {
    /// How much of the enemy's half has a shot at each place
    Exposure,
    /// The round by which the unit can walk to each place
    Reach,
    /// The same, with its jumps
    Jump,
    /// How often the hazards would catch a model at each place
    Risk,
}

fn point(text: &str) -> Result<Point, String> {
    let figure = |text: &str| text.trim().parse::<f64>().ok().filter(|figure| figure.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(figure(x)?, figure(y)?)));
    point.ok_or_else(|| "give a point such as 12,10".into())
}

impl Audit {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        if self.start.rolls_dice() || self.start.sides.is_some() {
            return Err(Failure::Call(
                "an audit plays no game: it takes no --seed, --roll-conditions or --sides".into(),
            ));
        }
        let game = self.start.unrolled(&self.scenario, console)?.restarted();
        let audit = Auditor::of(&game);
        let charts: Vec<_> =
            self.queries(&game, &audit)?.into_iter().filter_map(|query| audit.chart(query, Grain::Fine)).collect();
        let report = report::Report::of(&audit, charts);
        if self.json {
            console.print(report.json());
        } else {
            console.print(report.text());
        }
        Ok(())
    }

    fn queries(&self, game: &Game, audit: &Auditor) -> Result<Vec<Query>, Failure> {
        let table = game.table();
        let units = || {
            audit
                .classes()
                .iter()
                .enumerate()
                .flat_map(|(index, class)| class.units.iter().map(move |unit| (index, *unit)))
        };
        let (class, side) = match &self.unit {
            None => (audit.yardstick(), Side::First),
            Some(name) => {
                let (class, unit) =
                    units().find(|(_, unit)| Id::new(table.name(*unit)) == Id::new(name)).ok_or_else(|| {
                        let names = listed(units().map(|(_, unit)| table.name(unit)), "and");
                        Failure::Call(format!("`{name}` is not a unit that can be audited: those are {names}"))
                    })?;
                (class, table.side(unit))
            }
        };
        if let Some(from) = self.from.filter(|from| !table.board().holds(Circle::new(*from, 0.0))) {
            let size = table.board().size();
            return Err(Failure::Call(format!("{from} is off the table, which is {} x {} in", size.x, size.y)));
        }
        let maps = self.map.iter().map(|map| match map {
            Map::Exposure => Query::Exposure(side),
            Map::Reach => Query::Advance { class, side, pace: Pace::OnFoot },
            Map::Jump => Query::Advance { class, side, pace: Pace::Jumping },
            Map::Risk => Query::Risk(None),
        });
        Ok(self.from.map(|from| Query::Sight { class, from }).into_iter().chain(maps).collect())
    }
}

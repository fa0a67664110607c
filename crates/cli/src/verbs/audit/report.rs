//! All that the audit finds, as text and as JSON.

use crate::columns::aligned;
use farside_engine::audit::{Audit, Chart, Class, Grain, Key, Lane, Pace, Race, Risk, Warning};
use farside_engine::figure::percent;
use farside_engine::game::{BySide, Side, Stage};
use farside_engine::geometry::Point;
use serde_json::{Value, json};

/// How far one class gets for one side.
struct Progress<'a> {
    class: &'a Class,
    side: Side,
    pace: Pace,
    /// By the end of each round: the inches from the side's own edge.
    depths: Vec<f64>,
}

pub struct Report<'a> {
    stage: &'a Stage,
    warnings: Vec<Warning>,
    races: &'a [Race],
    open_between_zones: f64,
    /// The mean over each side's half.
    exposure: BySide<f64>,
    lanes: Vec<Lane>,
    progress: Vec<Progress<'a>>,
    risks: &'a [Risk],
    charts: Vec<Chart>,
}

fn progress<'a>(audit: &'a Audit, class: &'a Class, side: Side, pace: Pace) -> Progress<'a> {
    let (stage, rounds) = (audit.stage(), audit.stage().mission.rounds);
    let field = audit.advance(class, side, pace, Grain::Fine).through(rounds).field;
    let depth = |at: Point| stage.zones[side].entry(at, stage.board.size()).distance(at).0;
    let by = |round: u8| {
        field.entries().filter(|(_, arrival)| arrival.round <= round).map(|(at, _)| depth(at)).fold(0.0, f64::max)
    };
    Progress { class, side, pace, depths: (1..=rounds).map(|round| by(round).round()).collect() }
}

fn rows(chart: &Chart) -> Vec<String> {
    let cell = |band: &Option<usize>| band.map_or(' ', |band| chart.legend[band].symbol);
    chart.bands.values.chunks(chart.bands.columns).map(|row| row.iter().map(cell).collect()).collect()
}

fn section(title: &str, rows: Vec<Vec<String>>) -> Vec<String> {
    let lines = aligned(&rows).into_iter().map(|line| format!("  {line}"));
    [String::new(), title.into()].into_iter().chain(lines).collect()
}

impl<'a> Report<'a> {
    pub fn of(audit: &'a Audit, charts: Vec<Chart>) -> Self {
        let stage = audit.stage();
        let fielded = |class: &Class, side| class.units.iter().any(|unit| stage.cast[unit.0].side == side);
        let mut all = Vec::new();
        for side in Side::BOTH {
            for class in audit.classes().iter().filter(|class| fielded(class, side) && class.walk > 0.0) {
                let paces = [Pace::OnFoot].into_iter().chain(class.jump.map(|_| Pace::Jumping));
                all.extend(paces.map(|pace| progress(audit, class, side, pace)));
            }
        }
        Self {
            stage,
            warnings: audit.warnings(),
            races: audit.races(),
            open_between_zones: audit.sight_between_zones().0,
            exposure: BySide::from_fn(|side| audit.exposure_at_home(side)),
            lanes: audit.fire_lanes(Grain::Fine),
            progress: all,
            risks: audit.risks(),
            charts,
        }
    }

    pub fn text(&self) -> String {
        let (stage, size) = (self.stage, self.stage.board.size());
        let heading = |first: &str| [first.to_owned()].into_iter().chain(stage.sides.0.clone()).collect::<Vec<_>>();
        let mut lines =
            vec![format!("{}: {}, {} x {} in, {}", stage.name, stage.world.name, size.x, size.y, stage.mission.name)];
        let warnings = self.warnings.iter().map(|warning| vec![format!("At {}", warning.at), warning.text.clone()]);
        lines.extend(section(if self.warnings.is_empty() { "No warnings." } else { "Warnings" }, warnings.collect()));

        if !self.races.is_empty() {
            let race = |race: &Race| {
                let arrivals =
                    race.arrivals.0.map(|arrival| arrival.map_or("never".into(), |arrival| arrival.to_string()));
                [format!("{} at {}", race.objective.name, race.objective.at)].into_iter().chain(arrivals).collect()
            };
            let table = [heading("")].into_iter().chain(self.races.iter().map(race)).collect();
            lines.extend(section("When a typical unit gets to each objective", table));
        }

        let exposure = |side: Side| {
            vec![format!(
                "On its own half, {} is in sight of {} of the enemy's.",
                stage.sides[side],
                percent(self.exposure[side])
            )]
        };
        let open = vec![format!("{} of the lines between the zones have no cover.", percent(self.open_between_zones))];
        let lanes = self.lanes.iter().map(|lane| {
            vec![format!("A fire lane of {:.0} in runs from {} to {}.", lane.length().0, lane.ends[0], lane.ends[1])]
        });
        lines.extend(section("Sight", [open].into_iter().chain(Side::BOTH.map(exposure)).chain(lanes).collect()));

        for side in Side::BOTH {
            let rounds = (1..=stage.mission.rounds).map(|round| round.to_string());
            let row = |Progress { class, pace, depths, .. }: &Progress| {
                let how = if class.flying { "flying" } else { ["on foot", "with jumps"][*pace as usize] };
                [class.to_string(), how.into()].into_iter().chain(depths.iter().map(f64::to_string)).collect()
            };
            let own = self.progress.iter().filter(|progress| progress.side == side).map(row);
            let table =
                [[String::new(), "Round".into()].into_iter().chain(rounds).collect()].into_iter().chain(own).collect();
            lines.extend(section(&format!("How far {} gets, in inches from its own edge", stage.sides[side]), table));
        }

        if self.risks.is_empty() {
            lines.extend(section("No rule makes one place more dangerous than another.", Vec::new()));
        } else {
            let risk = |risk: &Risk| {
                [risk.name.clone()].into_iter().chain(risk.halves.0.map(|times| format!("{times:.2}"))).collect()
            };
            let table = [heading("")].into_iter().chain(self.risks.iter().map(risk)).collect();
            lines.extend(section(
                &format!("Times that a model on each half would be caught in {} rounds", stage.mission.rounds),
                table,
            ));
        }

        for chart in &self.charts {
            // A character is about twice as tall as it is wide.
            let map = rows(chart)
                .into_iter()
                .map(|row| format!("|{}|", row.chars().flat_map(|cell| [cell; 2]).collect::<String>()));
            let key = chart
                .legend
                .iter()
                .enumerate()
                .map(|(band, Key { symbol, name })| format!("{symbol} {name}: {}", percent(chart.share(band))));
            lines.extend(section(
                &format!("{}. North is up.", chart.title),
                map.chain(key).map(|line| vec![line]).collect(),
            ));
        }
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
        let ends = |lane: &Lane| lane.ends.map(|end| [rounded(end.x), rounded(end.y)]);
        let warning = |warning: &Warning| {
            json!({
                "kind": warning.trouble.id(),
                "x": rounded(warning.at.x),
                "y": rounded(warning.at.y),
                "against": warning.against,
                "line": warning.lane.as_ref().map(ends),
                "text": warning.text,
            })
        };
        let race = |Race { objective, arrivals, reachable }: &Race| {
            let arrivals =
                arrivals.0.map(|arrival| arrival.map(|at| json!({ "round": at.round, "inches": at.inches.round() })));
            json!({ "name": objective.name, "x": objective.at.x, "y": objective.at.y, "reachable": reachable, "arrivals": arrivals })
        };
        let progress = |Progress { class, side, pace, depths }: &Progress| json!({ "side": side, "kind": class.kind, "move": class.walk, "jump": class.jump, "jumping": *pace == Pace::Jumping, "inches": depths });
        let map = |chart: &Chart| {
            let band = |(band, key): (usize, &Key)| json!({ "symbol": key.symbol, "name": key.name, "share": rounded(chart.share(band)) });
            let legend: Vec<Value> = chart.legend.iter().enumerate().map(band).collect();
            json!({ "title": chart.title, "cell": [chart.bands.cell.x, chart.bands.cell.y], "legend": legend, "rows": rows(chart) })
        };
        let risk = |risk: &Risk| json!({ "name": risk.name, "halves": risk.halves.0.map(rounded) });
        let lane = |lane: &Lane| json!({ "ends": ends(lane), "inches": rounded(lane.length().0) });
        json!({
            "name": self.stage.name,
            "ruleset": self.stage.ruleset.id(),
            "sides": self.stage.sides,
            "warnings": Value::from_iter(self.warnings.iter().map(warning)),
            "objectives": Value::from_iter(self.races.iter().map(race)),
            "open_between_zones": rounded(self.open_between_zones),
            "exposure": self.exposure.0.map(rounded),
            "fire_lanes": Value::from_iter(self.lanes.iter().map(lane)),
            "reach": Value::from_iter(self.progress.iter().map(progress)),
            "risks": Value::from_iter(self.risks.iter().map(risk)),
            "maps": Value::from_iter(self.charts.iter().map(map)),
        })
    }
}

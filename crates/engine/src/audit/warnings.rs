//! What is unfair or unplayable about a board, and where.

use super::{Arrival, Audit, Lane, Race, Risk};
use crate::environment::listed;
use crate::figure::percent;
use crate::game::{Side, possessive};
use crate::geometry::Point;

/// A side's head starts, over all the objectives, may exceed the other's by this many inches, and one more for each.
const HEAD_START: f64 = 3.0;
/// The zones are in plain sight once more than this share of the lines between them is open.
const PLAIN_SIGHT: f64 = 0.5;
/// A side is under most of a risk once this share falls on its half, unless it is under this many rounds even there.
const MOST_OF_THE_RISK: f64 = 2.0 / 3.0;
const SLIGHT_RISK: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unreachable,
    Stranded,
    HeadStart,
    PlainSight,
    UnevenRisk,
}

impl Trouble {
    pub fn id(self) -> &'static str {
        ["unreachable", "stranded", "head-start", "plain-sight", "uneven-risk"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Out of reach", "Stranded", "Head start", "Zones in plain sight", "Uneven risk"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub trouble: Trouble,
    pub at: Point,
    /// The line of sight that it is about.
    pub lane: Option<Lane>,
    /// The side that it is bad for.
    pub against: Option<Side>,
    /// The class and the rule that it is about, by their indices.
    pub class: Option<usize>,
    pub rule: Option<usize>,
    pub text: String,
}

impl Warning {
    fn new(trouble: Trouble, at: Point, against: Option<Side>, text: String) -> Self {
        Self { trouble, at, lane: None, against, class: None, rule: None, text }
    }
}

impl std::fmt::Display for Arrival {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.round {
            0 => f.pad("from the start"),
            round => f.pad(&format!("in round {round}, after {:.0} in", self.inches)),
        }
    }
}

impl Audit {
    /// The gravest first.
    pub fn warnings(&self) -> Vec<Warning> {
        let races = self.races();
        let mut warnings: Vec<Warning> = races.iter().filter_map(|race| self.out_of_reach(race)).collect();
        warnings.extend(Side::BOTH.into_iter().flat_map(|side| self.strandings(side)));
        warnings.extend(self.head_starts(races));
        warnings.extend(self.plain_sight());
        warnings.extend(self.risks().iter().filter_map(|risk| self.uneven(risk)));
        warnings
    }

    fn out_of_reach(&self, Race { objective, reachable, .. }: &Race) -> Option<Warning> {
        let (name, rounds) = (&objective.name, self.stage().mission.rounds);
        let text = format!("Nobody can walk, jump or be carried to {name} by the end of round {rounds}.");
        (!reachable).then(|| Warning::new(Trouble::Unreachable, objective.at, None, text))
    }

    fn strandings(&self, side: Side) -> impl Iterator<Item = Warning> {
        self.stranded(side).into_iter().map(move |(place, units)| {
            let names = listed(units.iter().map(|unit| self.game.table().name(*unit)), "and");
            let from = if place.is_some() {
                "there".into()
            } else {
                format!("{} zone", possessive(&self.stage().sides[side]))
            };
            let text = format!("{names} cannot walk or jump from {from} to any other objective, or across the table.");
            let at = place.unwrap_or(self.stage().zones[side].centre(self.size()));
            let class = self.classes.iter().position(|class| class.units.contains(&units[0]));
            Warning { class, ..Warning::new(Trouble::Stranded, at, Some(side), text) }
        })
    }

    /// One that a side is nearer to is fair if the other side is as much nearer to another.
    fn head_starts(&self, races: &[Race]) -> Vec<Warning> {
        let never = self.size().length();
        let lead = |race: &Race| match race.arrivals.0 {
            _ if !race.reachable => 0.0,
            [Some(first), Some(second)] => second.inches - first.inches,
            [Some(_), None] => never,
            [None, Some(_)] => -never,
            [None, None] => 0.0,
        };
        let net: f64 = races.iter().map(lead).sum();
        let (ahead, allowed) = (if net > 0.0 { Side::First } else { Side::Second }, HEAD_START + races.len() as f64);
        let mut leads: Vec<(f64, &Race)> = races.iter().map(|race| (lead(race) * net.signum(), race)).collect();
        leads.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut unexplained = net.abs();
        let culprits = leads.into_iter().take_while(|(lead, _)| {
            let counts = unexplained > allowed && *lead >= HEAD_START;
            unexplained -= lead;
            counts
        });
        let warning = |(_, Race { objective, arrivals, .. }): (f64, &Race)| {
            let [quick, slow] = [ahead, ahead.other()].map(|side| {
                let when = arrivals[side].map_or("never".into(), |arrival| arrival.to_string());
                format!("{} {when}", self.stage().sides[side])
            });
            let text = format!(
                "One side reaches {} sooner, and no other objective makes up for it: {quick}; {slow}.",
                objective.name
            );
            Warning::new(Trouble::HeadStart, objective.at, Some(ahead.other()), text)
        };
        culprits.map(warning).collect()
    }

    fn plain_sight(&self) -> Option<Warning> {
        let (open, lane) = self.sight_between_zones();
        let [from, to] = lane.filter(|_| open > PLAIN_SIGHT)?.ends;
        let text = format!("{} of the lines between the deployment zones have no cover at all.", percent(open));
        Some(Warning { lane, ..Warning::new(Trouble::PlainSight, from.lerp(to, 0.5), None, text) })
    }

    fn uneven(&self, risk: &Risk) -> Option<Warning> {
        let side = risk
            .halves
            .leader()
            .filter(|side| risk.share(*side) > MOST_OF_THE_RISK && risk.halves[*side] > SLIGHT_RISK)?;
        let own: Vec<(Point, f64)> = risk
            .rounds
            .entries()
            .filter(|(at, _)| self.half_of(*at) == Some(side))
            .map(|(at, rounds)| (at, *rounds))
            .collect();
        let worst = own.iter().map(|(_, rounds)| *rounds).fold(0.0, f64::max);
        let peaks: Vec<Point> = own.iter().filter(|(_, rounds)| *rounds >= 0.95 * worst).map(|(at, _)| *at).collect();
        let middle = peaks.iter().fold(Point::default(), |sum, at| sum + *at) * (1.0 / peaks.len() as f64);
        let at = peaks.into_iter().min_by(|a, b| a.distance(middle).0.total_cmp(&b.distance(middle).0))?;
        let (share, owner) = (percent(risk.share(side)), possessive(&self.stage().sides[side]));
        let text = format!("{}: {share} of the risk falls on {owner} half of the table.", risk.name);
        Some(Warning { rule: Some(risk.rule), ..Warning::new(Trouble::UnevenRisk, at, Some(side), text) })
    }
}

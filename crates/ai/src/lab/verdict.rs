//! What a study shows, in plain words. It claims no more than its intervals allow.

use super::{Arm, Estimate, Measure, Question, Study};
use farside_engine::environment::listed;
use farside_engine::figure::percent;
use farside_engine::game::{Side, possessive};
use farside_engine::geometry::tenths;

/// A side that takes more than this share of the games, or less than the rest, makes a scenario lopsided.
pub const FAIR_UP_TO: f64 = 0.6;
const EVEN: f64 = 0.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub details: Vec<String>,
}

/// The side that a share favours, and its own share.
fn leader(first: Estimate) -> (Side, Estimate) {
    if first.value >= EVEN { (Side::First, first) } else { (Side::Second, first.complement()) }
}

/// "+6 (+1 to +11)".
fn signed(Estimate { value, low, high }: Estimate, round: impl Fn(f64) -> f64) -> String {
    let [value, low, high] = [value, low, high].map(|figure| round(figure) + 0.0);
    format!("{value:+} ({low:+} to {high:+})")
}

fn in_points(change: Estimate) -> String {
    signed(change, |share| (share * 100.0).round()) + " in 100"
}

impl Study {
    pub fn verdict(&self) -> Verdict {
        match (&self.question, self.compared()) {
            _ if self.games() == 0 => Verdict { headline: "No game has been finished.".into(), details: Vec::new() },
            (_, Some(arms)) => self.comparison(arms),
            (Question::Worlds(_), _) => self.tour(),
            _ => self.fairness(&self.arms[0]),
        }
    }

    fn fairness(&self, arm: &Arm) -> Verdict {
        let (side, share) = leader(self.estimate(arm, Measure::SeatShare(Side::First)));
        let (name, takes) = (&self.sides[side], format!("takes {} of the games", share.in_percent()));
        let seats = match share {
            _ if share.high <= FAIR_UP_TO && share.low >= 1.0 - FAIR_UP_TO => format!("It is fair: {name} {takes}."),
            _ if share.low > FAIR_UP_TO => format!("It is lopsided: {name} {takes}."),
            _ if share.low > EVEN => format!("It leans to {name}, which {takes}."),
            _ => format!("It may be fair, but it needs more games to say: {name} {takes}."),
        };
        let mut lines = vec![seats];
        if !self.rota.is_mirror() {
            let (player, share) = leader(self.estimate(arm, Measure::PlayerShare(Side::First)));
            let [better, worse] = [player, player.other()].map(|player| self.rota.players[player]);
            let claim = if share.low > EVEN { "beats" } else { "is not clearly better than" };
            lines[0] += " Unequal bots hide a lopsided table, so judge that between equal ones.";
            lines.insert(
                0,
                format!("The {better} bot {claim} the {worse} bot: it takes {} of the games.", share.in_percent()),
            );
        }
        if self.rota.swap_ends {
            let (end, share) = leader(self.estimate(arm, Measure::EndShare(Side::First)));
            let (zone, claim) = (
                possessive(&self.sides[end]),
                if share.low > EVEN { "The ground matters" } else { "Neither end is clearly better" },
            );
            lines.push(format!("{claim}: whoever has {zone} deployment zone takes {}.", share.in_percent()));
        }
        lines.extend(self.costliest(arm, ""));
        Verdict { headline: lines.remove(0), details: lines }
    }

    fn costliest(&self, arm: &Arm, which: &str) -> Option<String> {
        let causes = arm
            .tally
            .ranked_causes()
            .into_iter()
            .map(|(cause, tolls)| (cause, tolls.0.map(|toll| toll.value()).iter().sum()));
        let causes: Vec<(&str, f64)> = causes.collect();
        let all: f64 = causes.iter().map(|(_, value)| value).sum();
        let shares =
            causes.iter().take(3).map(|(cause, value)| format!("{} {}", cause.to_lowercase(), percent(value / all)));
        (all > 0.0).then(|| format!("The harm{which} is done by: {}.", shares.collect::<Vec<_>>().join(", ")))
    }

    fn comparison(&self, arms @ [from, to]: [&Arm; 2]) -> Verdict {
        let first = self.change(arms, Measure::SeatShare(Side::First));
        let (side, change) = if first.value >= 0.0 { (Side::First, first) } else { (Side::Second, first.negated()) };
        let both = |measure, show: &dyn Fn(f64) -> String| {
            let [before, after] = arms.map(|arm| show(self.estimate(arm, measure).value));
            format!("{after} {}, and {before} {}", to.label, from.label)
        };
        let (name, shares) = (&self.sides[side], both(Measure::SeatShare(side), &percent));
        let headline = match change {
            _ if change.rules_out(0.0) => format!("{name} does better {}.", to.label),
            _ if change.high <= FAIR_UP_TO - EVEN => "It makes little or no difference to who wins.".into(),
            _ => "No change in who wins shows yet, but it needs more games to rule one out.".into(),
        };
        let mut details = vec![format!("{name} takes {shares}: a change of {}.", in_points(change))];
        let cost = self.ruleset.words().cost;
        for (measure, what, [less, more]) in [
            (Measure::Losses, format!("{cost} destroyed in a game"), ["Games are less bloody", "Games are bloodier"]),
            (Measure::Rounds, "rounds played".into(), ["Games are shorter", "Games are longer"]),
        ] {
            let change = self.change(arms, measure);
            if change.rules_out(0.0) {
                let (claim, figures) =
                    (if change.value < 0.0 { less } else { more }, both(measure, &|mean| tenths(mean).to_string()));
                details.push(format!("{claim}. The {what} are {figures}: a change of {}.", signed(change, tenths)));
            }
        }
        if !self.rota.is_mirror() {
            let (measure, player) = (Measure::PlayerShare(Side::First), self.rota.players[Side::First]);
            details.push(format!(
                "The {player} bot takes {}: {}.",
                both(measure, &percent),
                in_points(self.change(arms, measure))
            ));
        }
        details.extend(self.costliest(to, &format!(", {},", to.label)));
        Verdict { headline, details }
    }

    /// Each arm with the first side's share of its games, the best first.
    pub fn ranked_arms(&self) -> Vec<(&Arm, Estimate)> {
        let mut arms: Vec<_> =
            self.arms.iter().map(|arm| (arm, self.estimate(arm, Measure::SeatShare(Side::First)))).collect();
        arms.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
        arms
    }

    fn tour(&self) -> Verdict {
        let (worlds, name, foe) = (self.ranked_arms(), &self.sides[Side::First], &self.sides[Side::Second]);
        let those = |holds: fn(Estimate) -> bool| {
            let worlds = worlds.iter().filter(|(_, share)| holds(*share));
            Some(listed(worlds.map(|(arm, _)| &arm.label), "and")).filter(|list| !list.is_empty())
        };
        let headline = match (those(|share| share.low > EVEN), those(|share| share.high < EVEN)) {
            (Some(good), Some(poor)) => format!("{name} beats {foe} on {good}, and loses on {poor}."),
            (Some(good), None) => format!("{name} beats {foe} on {good}, and clearly loses nowhere."),
            (None, Some(poor)) => format!("{name} loses to {foe} on {poor}, and clearly wins nowhere."),
            (None, None) => format!("No world clearly favours {name} or {foe} after this many games."),
        };
        let extremes =
            worlds.first().zip(worlds.last()).filter(|_| worlds.len() > 1).map(|((best, most), (worst, least))| {
                format!(
                    "It did best on {}, with {}, and worst on {}, with {}.",
                    best.label,
                    most.in_percent(),
                    worst.label,
                    least.in_percent()
                )
            });
        Verdict {
            headline,
            details: extremes
                .into_iter()
                .chain(self.left_out.iter().map(|why| format!("Not played on {why}")))
                .collect(),
        }
    }
}

//! The figures of a study: what each arm gives, and how two differ.

use super::{Arm, Estimate, Outcome, Seating, Study};
use farside_engine::game::{BySide, Side};

/// A figure that each game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// 1 for a win by that side of the scenario, and ½ for a draw.
    SeatShare(Side),
    /// Likewise for one of the two players, whichever side it had.
    PlayerShare(Side),
    /// Likewise for whoever deployed in that side's zone.
    EndShare(Side),
    SeatWins(Side),
    PlayerWins(Side),
    Draws,
    /// The cost of both sides' destroyed models.
    Losses,
    Rounds,
}

impl Measure {
    fn of(self, seating: Seating, outcome: Outcome) -> f64 {
        let share = |won: Option<bool>| won.map_or(0.5, f64::from);
        let (seat, player) = (outcome.winner, outcome.winner.map(|side| seating.player_of(side)));
        match self {
            Self::SeatShare(side) => share(seat.map(|winner| winner == side)),
            Self::PlayerShare(side) => share(player.map(|winner| winner == side)),
            Self::EndShare(side) => share(seat.map(|winner| seating.end_of(winner) == side)),
            Self::SeatWins(side) => f64::from(seat == Some(side)),
            Self::PlayerWins(side) => f64::from(player == Some(side)),
            Self::Draws => f64::from(seat.is_none()),
            Self::Losses => outcome.lost.0.map(f64::from).iter().sum(),
            Self::Rounds => outcome.rounds.into(),
        }
    }

    fn is_a_rate(self) -> bool {
        !matches!(self, Self::Losses | Self::Rounds)
    }
}

/// The counts of one arm, or of several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Findings {
    pub games: u64,
    pub orders: u64,
    /// By the two players.
    pub wins: BySide<u64>,
    /// By the scenario's sides.
    pub wins_by_seat: BySide<u64>,
    pub draws: u64,
}

impl Study {
    pub fn findings<'a>(&self, arms: impl IntoIterator<Item = &'a Arm>) -> Findings {
        let mut findings = Findings::default();
        for arm in arms {
            findings.orders = findings.orders.saturating_add(arm.tally.orders);
            for (_, seating, outcome) in self.played(arm) {
                findings.games += 1;
                findings.draws += u64::from(outcome.winner.is_none());
                if let Some(side) = outcome.winner {
                    findings.wins[seating.player_of(side)] += 1;
                    findings.wins_by_seat[side] += 1;
                }
            }
        }
        findings
    }

    fn figures<'a>(&'a self, arm: &'a Arm, measure: Measure) -> impl Iterator<Item = (u64, f64)> + Clone {
        self.played(arm).map(move |(_, seating, outcome)| (seating.seed, measure.of(seating, outcome)))
    }

    pub fn estimate(&self, arm: &Arm, measure: Measure) -> Estimate {
        let figures = self.figures(arm, measure);
        if measure.is_a_rate() { Estimate::rate(figures) } else { Estimate::mean(figures, 1.0) }
    }

    /// From one arm to another, game by game: each is set against the one with the same dice and seating.
    pub fn change(&self, [from, to]: [&Arm; 2], measure: Measure) -> Estimate {
        let pairs = self.figures(from, measure).zip(self.figures(to, measure));
        let change = Estimate::mean(pairs.map(|((seed, before), (_, after))| (seed, after - before)), 1.0);
        let most = if measure.is_a_rate() { 1.0 } else { f64::INFINITY };
        Estimate { low: change.low.max(-most), high: change.high.min(most), ..change }
    }

    /// The two arms of a question about a rule.
    pub fn compared(&self) -> Option<[&Arm; 2]> {
        match (&self.question, &self.arms[..]) {
            (super::Question::Rule(_) | super::Question::Versions(..), [from, to]) => Some([from, to]),
            _ => None,
        }
    }

    /// A sum over an arm's games, as an average.
    pub fn a_game(&self, sum: f64) -> f64 {
        sum / self.games().max(1) as f64
    }
}

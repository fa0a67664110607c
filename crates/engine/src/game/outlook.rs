use super::Table;
use crate::board::Distances;
use crate::environment::{Forecast, Prospect, When};

/// What a bot works out once a round, and judges places by.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub forecast: Forecast,
    /// The walk to each objective.
    pub approaches: Vec<Distances>,
}

impl Outlook {
    pub fn new(table: &Table) -> Self {
        let approaches = table.stage.objectives.iter().map(|objective| Distances::to(objective.at, table.board()));
        Self { forecast: table.forecast(48), approaches: approaches.collect() }
    }
}

impl Table {
    /// What the hazards may do between this round's activations and the next's.
    pub fn forecast(&self, samples: u32) -> Forecast {
        let phases: &[When] = match self.round {
            0 => &[When::StartOfRound],
            last if last >= self.stage.mission.rounds => &[When::EndOfRound],
            _ => &[When::EndOfRound, When::StartOfRound],
        };
        let rules = self.stage.rules.iter().enumerate();
        let prospects =
            rules.filter_map(|(index, rule)| Prospect::sample(index, rule, &self.rehearsal(&rule.id), phases, samples));
        Forecast { prospects: prospects.collect() }
    }
}

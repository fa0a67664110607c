use super::Table;
use crate::board::Distances;
use crate::environment::Forecast;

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

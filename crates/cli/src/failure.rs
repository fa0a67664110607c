use farside_engine::files::{Problem, Problems};
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A bad file, or a refused order.
    #[error(transparent)]
    Input(#[from] Problems),
    /// Arguments that make no sense, alone or together.
    #[error("{0}")]
    Call(String),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Input(_) => 1,
            Self::Call(_) => 2,
        })
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.into())
    }
}

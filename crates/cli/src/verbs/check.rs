use crate::{Console, failure::Failure};
use farside_engine::files::{Problem, Problems, Shelf, Source};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Check {
    /// Paths, or built-in ids
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print an array with an object for each file
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (mut reports, mut all_problems) = (Vec::new(), Vec::new());
        for path in &self.files {
            let built_in =
                Shelf::ALL.into_iter().filter(|_| !path.is_file()).find_map(|on| on.built_in(path.to_str()?));
            let (kind, problems) = match built_in
                .map_or_else(|| Source::read(path), Ok)
                .and_then(|file| file.check(&Default::default()))
            {
                Ok(kind) => (Some(kind), Vec::new()),
                Err(Problems(problems)) => (None, problems),
            };
            if let Some(kind) = kind.filter(|_| !self.json) {
                console.print(format_args!("{}: a valid {kind}", path.display()));
            }
            let (file, listed) = (path.display().to_string(), problems.iter().map(as_json).collect::<Vec<_>>());
            reports.push(json!({ "file": file, "ok": kind.is_some(), "kind": kind, "problems": listed }));
            all_problems.extend(problems);
        }
        if self.json {
            console.print(Value::Array(reports));
        }
        if all_problems.is_empty() { Ok(()) } else { Err(Problems(all_problems).into()) }
    }
}

fn as_json(problem: &Problem) -> Value {
    let (line, column) = problem.position.unzip();
    json!({ "file": problem.file, "line": line, "column": column, "cause": problem.cause })
}

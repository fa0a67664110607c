use super::show::built_in;
use crate::{Console, catalogs::Catalogs, failure::Failure, folders::Own};
use farside_engine::files::{Options, Problem, Problems, Source, load_catalog};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Check {
    /// Paths, built-in ids, or names in your forces folder
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    catalogs: Catalogs,
    /// Print an array with an object for each file
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (mut reports, mut all_problems) = (Vec::new(), Vec::new());
        let options = Options { catalogs: self.catalogs.announce(console), ..Options::default() };
        for path in &self.files {
            let (kind, notices, problems) = match open(path, &console.own).and_then(|file| inspect(&file, &options)) {
                Ok((kind, notices)) => (Some(kind), notices, Vec::new()),
                Err(Problems(problems)) => (None, Vec::new(), problems),
            };
            notices.iter().for_each(|notice| console.tell(notice));
            if let Some(kind) = kind.filter(|_| !self.json) {
                console.print(format_args!("{}: a valid {kind}", path.display()));
            }
            let (file, listed) = (path.display().to_string(), problems.iter().map(as_json).collect::<Vec<_>>());
            reports.push(
                json!({ "file": file, "ok": kind.is_some(), "kind": kind, "problems": listed, "notices": notices }),
            );
            all_problems.extend(problems);
        }
        if self.json {
            console.print(Value::Array(reports));
        }
        if all_problems.is_empty() { Ok(()) } else { Err(Problems(all_problems).into()) }
    }
}

fn open(path: &Path, own: &Own) -> Result<Source, Problems> {
    match path.to_str().filter(|_| !path.is_file()) {
        Some(name) => built_in(name).map_or_else(|| Source::read(Path::new(&own.force(name))), Ok),
        None => Source::read(path),
    }
}

/// A valid file's kind, and what set-up would say about it if it is a force.
fn inspect(file: &Source, options: &Options) -> Result<(&'static str, Vec<String>), Problems> {
    match file.check(options)? {
        kind @ "force" => Ok((kind, file.force(&*load_catalog(&options.catalogs)?)?.field()?.1)),
        kind => Ok((kind, Vec::new())),
    }
}

fn as_json(problem: &Problem) -> Value {
    let (line, column) = problem.position.unzip();
    json!({ "file": problem.file, "line": line, "column": column, "cause": problem.cause })
}

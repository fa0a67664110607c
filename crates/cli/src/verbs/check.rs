use super::show::by_id;
use crate::setting::{announce_house_rules, in_figures, rule_paths};
use crate::{Console, catalogs::Catalogs, failure::Failure, lab, preferences::Settings};
use farside_campaign::nation::{is_nation, read_nation};
use farside_engine::demo::{Comparison, Demo, Variation};
use farside_engine::files::{
    Kind, Options, Problem, Problems, Rulebook, Source, import_hangar, is_hangar_link, load_catalog, read_scenario,
};
use farside_engine::for_game;
use farside_engine::game::{Medium, OwnFile};
use farside_engine::id::{Id, suggestion};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Check {
    /// Paths, built-in ids, or the names of files in your folder
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    catalogs: Catalogs,
    /// Print an array with an object for each file
    #[arg(long)]
    json: bool,
}

/// What there is to say about a valid file.
#[derive(Default)]
struct Findings {
    kind: Option<&'static str>,
    /// How a rule or a world was understood, so that its author can see a figure in the wrong place.
    reading: Vec<String>,
    notices: Vec<String>,
}

impl Check {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (mut reports, mut all_problems) = (Vec::new(), Vec::new());
        let options = Options { catalogs: self.catalogs.announce(console), ..console.own.options() };
        for path in &self.files {
            let inspected = inspect(path, &options, console);
            let (Findings { kind, reading, notices }, problems) = match inspected {
                Ok(findings) => (findings, Vec::new()),
                Err(Problems(problems)) => (Findings::default(), problems),
            };
            notices.iter().for_each(|notice| console.tell(notice));
            if let Some(kind) = kind.filter(|_| !self.json) {
                console.print(format_args!("{}: a valid {kind}", path.display()));
                reading.iter().for_each(|line| console.print(format_args!("  {line}")));
            }
            reports.push(json!({
                "file": path.display().to_string(),
                "ok": kind.is_some(),
                "kind": kind,
                "problems": problems.iter().map(as_json).collect::<Value>(),
                "notices": notices,
                "reading": reading,
            }));
            all_problems.extend(problems);
        }
        if self.json {
            console.print(Value::Array(reports));
        }
        if all_problems.is_empty() { Ok(()) } else { Err(Problems(all_problems).into()) }
    }
}

/// Validates a file, whether or not its kind is one that the engine knows.
pub(super) fn kind_of(file: &Source, options: &Options) -> Result<&'static str, Problems> {
    let is_json = file.as_strict_json().text.trim_start().starts_with('{');
    match file.kind() {
        Some(kind @ Kind::Settings) => file.parse().map(|_: Settings| kind.noun()),
        Some(kind @ Kind::Campaign) => farside_campaign::Campaign::read(file).map(|_| kind.noun()),
        Some(kind @ Kind::House) => farside_campaign::house::House::read(file).map(|_| kind.noun()),
        None if is_json && lab::is_study(file) => lab::study_in(file).map(|_| "study"),
        None if is_json || is_hangar_link(&file.text) => {
            import_hangar(file, &*load_catalog(&options.catalogs)?).map(|_| "Hangar list")
        }
        _ if is_nation(file) => read_nation(file).map(|_| Kind::Nation.noun()),
        _ => file.check(options),
    }
}

fn inspect(path: &Path, options: &Options, console: &mut Console) -> Result<Findings, Problems> {
    let own = OwnFile::from(path);
    for (medium, kind) in [(Medium::Sculpt, "sculpt"), (Medium::Picture, "picture")] {
        if medium.extensions().iter().any(|ending| own.ends_in(ending)) {
            (console.inspect)(&own, medium).map_err(|cause| Problem::new(path.display(), cause))?;
            return Ok(Findings { kind: Some(kind), ..Findings::default() });
        }
    }
    let named = path.to_str().filter(|_| !path.is_file()).and_then(|name| by_id(name, &console.own));
    let path = if path.is_dir() { lab::study_file(path) } else { path.into() };
    findings(&named.map_or_else(|| Source::read(&path), Ok)?, options, console)
}

fn findings(file: &Source, options: &Options, console: &mut Console) -> Result<Findings, Problems> {
    let (kind, inspect) = (kind_of(file, options)?, console.inspect);
    let unusable =
        |(medium, file): (Medium, &OwnFile)| inspect(file, medium).err().map(|cause| file.excuse(medium, &cause));
    let (reading, notices) = match file.kind() {
        Some(Kind::Force) => for_game!(file.ruleset()?, C => {
            let mut read = file.force(&*load_catalog::<C>(&options.catalogs)?)?;
            let notices = read.field()?.1.into_iter();
            let sculpts: BTreeSet<_> = read.force.own_files().map(|file| (Medium::Sculpt, &*file)).collect();
            (Vec::new(), notices.chain(sculpts.into_iter().filter_map(unusable)).collect())
        }),
        Some(Kind::Scenario) => {
            let stage = read_scenario(file, options)?.table().stage.clone();
            announce_house_rules(rule_paths(&stage), console);
            let notices = stage.notices.iter().map(ToString::to_string);
            (Vec::new(), notices.chain(stage.own_files().into_iter().filter_map(unusable)).collect())
        }
        Some(Kind::Save) => {
            (Vec::new(), file.session()?.game().table().stage.own_files().into_iter().filter_map(unusable).collect())
        }
        Some(Kind::Rule) => {
            let mechanics = file.rule()?.mechanics();
            let idle = mechanics.is_empty().then(|| format!("{}: this rule changes nothing in play.", file.name));
            (mechanics, idle.into_iter().collect())
        }
        Some(Kind::Demo) => {
            let Comparison { without, with, alike, .. } =
                Demo::read(file.clone(), &options.house_rules)?.run(&Variation::default())?;
            let outcomes = [without, with].map(|take| format!("{}: {}", take.label, take.outcome));
            (outcomes.into(), alike.iter().map(|why| format!("{}: {why}", file.name)).collect())
        }
        Some(Kind::World) => {
            let (world, book) = (file.world()?, Rulebook::with(&options.house_rules)?);
            let stray = |id: &Id| {
                let hint = suggestion(
                    id.as_str(),
                    book.special_conditions(farside_engine::RulesetId::SteelRift).map(|rule| rule.id.as_str()),
                );
                format!("{}: it suggests `{id}`, which is neither built in nor in your folder{hint}", file.name)
            };
            (vec![in_figures(&world)], world.suggested.iter().filter(|id| book.get(id).is_none()).map(stray).collect())
        }
        _ if kind == Kind::Nation.noun() => (Vec::new(), super::nation::notices(&read_nation(file)?, file)),
        _ => Default::default(),
    };
    Ok(Findings { kind: Some(kind), reading, notices })
}

pub(super) fn as_json(problem: &Problem) -> Value {
    let (line, column) = problem.position.unzip();
    json!({ "file": problem.file, "line": line, "column": column, "cause": problem.cause })
}

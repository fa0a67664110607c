use crate::{Console, catalogs::Catalogs, failure::Failure, save_file::Inputs, unit_spec::steel_rift::class_id};
use farside_engine::files::{
    Kind, Problem, Problems, Source, force_text, import_hangar, is_hangar_link, load_catalog, write_force,
};
use farside_engine::game::{Berth, Figurine};
use farside_engine::steel_rift::{Appraisal, Design};
use serde_json::{Value, json};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  farside import my-list.json -o my-force.ron
  farside import 'https://...?payload=...' -o my-force.ron
  farside play venus-platforms --forces my-force.ron,";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Import {
    /// A saved list, a share link, a file that holds a link, or - for standard input
    #[arg(value_name = "FILE|LINK")]
    list: PathBuf,
    /// Write the force to a file. With none, it is printed
    #[arg(short, long, value_name = "OUT.ron")]
    output: Option<PathBuf>,
    #[command(flatten)]
    catalogs: Catalogs,
    /// Print an object with the force's figures
    #[arg(long)]
    json: bool,
}

impl Import {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let catalogs = self.catalogs.announce(console);
        if let Some(path) = &self.output {
            Inputs::new(&catalogs).and([&self.list]).refuse(path, Some(Kind::Force))?;
        }
        let catalog = load_catalog(&catalogs)?;
        let force = import_hangar(&self.source(console)?, &catalog)?;
        let (muster, text) =
            (catalog.muster(&force), force_text(&force).map_err(|error| Problem::new(&force.name, error))?);
        if let Some(path) = &self.output {
            write_force(&force, path)?;
        }

        let excesses = muster.faults().map(|(unit, fault)| {
            format!("{}: {}", unit.map_or(force.name.as_str(), |unit| force.units[unit].name()), fault.cause)
        });
        let excesses: Vec<String> = excesses.collect();
        force.not_simulated.iter().for_each(|what| console.tell(format_args!("Not simulated: {what}")));
        excesses
            .iter()
            .for_each(|excess| console.tell(format_args!("Overweight or illegal, but it will play: {excess}")));
        let units = force.units.iter().zip(&muster.units);
        if self.json {
            console.print(json!({
                "name": force.name,
                "tons": muster.whole.cost,
                "game_tons": force.size,
                "units": units.map(|(design, appraisal)| as_json(design, appraisal)).collect::<Value>(),
                "ignored": force.not_simulated,
                "over_limits": excesses,
                "text": text,
            }));
        } else if let Some(path) = &self.output {
            console.print(format_args!("{}: {} of {} tons", force.name, muster.whole.cost, force.size));
            units.for_each(|(design, appraisal)| console.print(as_text(design, appraisal)));
            console.tell(format_args!("Wrote {}", path.display()));
        } else {
            console.print(text.trim_end());
        }
        Ok(())
    }

    fn source(&self, console: &mut Console) -> Result<Source, Problems> {
        match self.list.to_str() {
            Some("-") => console.read_to_end(),
            Some(link) if is_hangar_link(link) && !self.list.is_file() => Ok(Source::new("the link", link)),
            _ => Source::read(&self.list),
        }
    }
}

/// Those that start on the table, which passengers and strikes do not.
fn models(appraisal: &Appraisal) -> Vec<&Figurine> {
    let own = appraisal.recruits.iter().enumerate().filter(|(index, recruit)| match recruit.miniature.opening.berth {
        Berth::Table | Berth::Readiness | Berth::Reserve => true,
        Berth::Aboard(_) => *index == 0,
        Berth::OffTable => false,
    });
    own.flat_map(|(_, recruit)| &recruit.miniature.figurines).collect()
}

fn as_text(design: &Design, appraisal: &Appraisal) -> String {
    let models = models(appraisal).into_iter();
    let models = models.map(|Figurine { kind, full, .. }| format!(", {kind} {}/{}", full.armor, full.structure));
    format!("  {}: {} t{}", design.name(), appraisal.cost, models.collect::<String>())
}

fn as_json(design: &Design, appraisal: &Appraisal) -> Value {
    let (kind, class) = match design {
        Design::Hev(hev) => ("hev", Some(class_id(hev.class))),
        Design::Support(support) => (support.kind.as_str(), None),
    };
    let models = models(appraisal);
    let total = |points: fn(&Figurine) -> u8| models.iter().map(|model| u32::from(points(model))).sum::<u32>();
    json!({
        "name": design.name(),
        "kind": kind,
        "class": class,
        "tons": appraisal.cost,
        "models": models.len(),
        "armor": total(|model| model.full.armor),
        "structure": total(|model| model.full.structure),
    })
}

use super::check::as_json;
use crate::log::number;
use crate::{Console, failure::Failure};
use farside_campaign::nation::{self, Category, Charter, open_nation, read_charter, sheet};
use farside_engine::files::{Problems, Source};
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Nation {
    /// A nation's file, the name of one in your folder, or a built-in one's id or home
    #[arg(value_name = "FILE")]
    nation: String,
    /// Draw its disadvantages with this seed, and not the file's
    #[arg(long)]
    seed: Option<u64>,
    /// Print an object of its figures, even if it is illegal
    #[arg(long)]
    json: bool,
}

impl Nation {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let source = open_nation(&console.own.nation(&self.nation))?;
        let charter = read_charter(&source)?;
        let nation = nation::Nation::from(Charter { seed: self.seed.unwrap_or(charter.seed), ..charter });
        let verdict = nation.clone().checked(&source);
        if self.json {
            console.print(figures(&nation, verdict.as_ref().err()));
        }
        let nation = verdict?;
        notices(&nation, &source).iter().for_each(|notice| console.tell(notice));
        if !self.json {
            console.print(sheet(&nation).trim_end());
        }
        Ok(())
    }
}

pub(super) fn notices(nation: &nation::Nation, file: &Source) -> Vec<String> {
    nation.notices().iter().map(|notice| format!("{}: {notice}.", file.name)).collect()
}

/// A whole number has no point.
fn figures(nation: &nation::Nation, problems: Option<&Problems>) -> Value {
    let charter = nation.charter();
    let ranks: Map<_, _> = Category::ALL.into_iter().map(|it| (it.id(), nation.rank(it).into())).collect();
    json!({
        "name": charter.name,
        "home": charter.home,
        "population": charter.population,
        "budget": nation.budget(),
        "spent": nation.spent(),
        "wasted": nation.wasted(),
        "construction": nation.construction(),
        "military_points": nation.military_points(),
        "military_support": nation.military_support(),
        "superweapon_cost": number(nation.superweapon_cost()),
        "forces_cost": number(nation.forces_cost()),
        "upkeep": number(nation.upkeep().forces),
        "price_factor": number(nation.upkeep().price_factor()),
        "growth_factor": nation.growth_factor(),
        "ranks": ranks,
        "advantages": charter.advantages.iter().map(ToString::to_string).collect::<Value>(),
        "disadvantages": nation.disadvantages().map(ToString::to_string).collect::<Value>(),
        "drawn": nation.drawn().iter().map(ToString::to_string).collect::<Value>(),
        "legal": problems.is_none(),
        "problems": problems.iter().flat_map(|problems| &problems.0).map(as_json).collect::<Value>(),
    })
}

//! `farside odds`. It stands two units on an empty table, and asks for the preview that a tooltip shows.

mod duel;
mod report;

use crate::setting::{Setting, announce_house_rules, rule_paths};
use crate::{Console, failure::Failure, unit_spec};
use duel::{Duel, Situation};
use farside_engine::environment::Forecast;
use farside_engine::files::{Problem, load_catalog};
use report::Report;

const EXAMPLES: &str = "\
A unit is any of:
  heavy:autocannon,rail-gun     A class, with weapons, upgrades, reinforced-armor, stripped-structure...
  las-wing-attack               A support asset with its stock models. `farside list units` has them all
  heavy-tanks:missile-battery   An asset with these models, weapon choices or pod
  Bulwark@line-company          A unit of a force: a built-in id, a path, or a name in your forces folder

Examples:
  farside odds heavy:autocannon,rail-gun light
  farside odds medium:rotary-cannon heavy:combat-shield --range 10 --arc side --cover covered --lock-on
  farside odds Bulwark@line-company medium --weapons missiles --spotted --worn 8,3
  farside odds heavy:impact-hammer medium --smash --after jump --world titan
  farside odds mass-driver ultra-heavy --arc rear --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Odds {
    /// The unit that attacks, such as heavy:autocannon,rail-gun
    attacker: String,
    /// The unit that is attacked, such as medium
    target: String,
    #[command(flatten)]
    situation: Situation,
    #[command(flatten)]
    setting: Setting,
    /// Print an object, with exact chances
    #[arg(long)]
    json: bool,
}

impl Odds {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let options = self.setting.options(console)?;
        let catalog = load_catalog(&options.catalogs)?;
        let [attacker, target] = [&self.attacker, &self.target].map(|spec| {
            let mut built =
                unit_spec::build(spec, None, &catalog, &console.own).map_err(|cause| Problem::new(spec, cause))?;
            // One tank, or one model of a squadron, is a fair thing to ask about.
            if built.recruits[0].profile.is_hev() {
                built.excesses.iter().for_each(|excess| console.tell(excess));
            }
            let mut recruit = built.recruits.swap_remove(0);
            if !spec.contains('@') {
                recruit.miniature.name = recruit.miniature.kind.clone();
            }
            Ok::<_, Problem>(recruit)
        });
        let (attacker, target) = (attacker?, target?);
        let names = [&attacker, &target].map(|recruit| recruit.miniature.name.clone());
        let Duel { game, action } = self.situation.stage(attacker, target, &catalog, &options)?;
        announce_house_rules(rule_paths(&game.table().stage), console);
        for miniature in &game.table().stage.cast {
            let bar = game.table().stage.rules.iter().rfind(|rule| rule.bars(&miniature.tags));
            bar.iter().for_each(|rule| {
                console.tell(format_args!("{} could not be fielded here ({}).", miniature.kind, rule.id))
            });
        }
        let preview = game.preview(&action, &Forecast::default());
        if let Some(refusal) = preview.refusal {
            return Err(Problem::new(action.verb, refusal.explain(game.table())).into());
        }
        let report = preview.volley.as_ref().and_then(|volley| Report::new(names, game.table(), &action, volley));
        let report = report.ok_or_else(|| Problem::new(action.verb, "no weapon bears on the target"))?;
        console.print(if self.json { report.json().to_string() } else { report.text() });
        Ok(())
    }
}

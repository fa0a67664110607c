//! `farside odds`. It stands two units on an empty table, and asks for the preview that a tooltip shows.

mod dropzone;
mod duel;
mod report;
mod situation;
mod steel_rift;

use crate::setting::{Setting, announce_house_rules, rule_paths};
use crate::{Console, failure::Failure, unit_spec};
use duel::Duel;
use farside_engine::RulesetId;
use farside_engine::environment::Forecast;
use farside_engine::files::{Options, Problem, load_catalog};
use farside_engine::game::Recruit;
use report::Report;
use situation::Situation;

const EXAMPLES: &str = "\
A unit is any of:
  heavy:autocannon,rail-gun     A class, with weapons, upgrades, reinforced-armor, stripped-structure...
  las-wing-attack               A support asset with its stock models. `farside list units` has them all
  heavy-tanks:missile-battery   An asset with these models, weapon choices or pod
  battle-tank:5                 A Dropzone squad of that many models, or with no number its least
  Bulwark@line-company          A unit of a force: a built-in id, a path, or a name in your forces folder

Examples:
  farside odds heavy:autocannon,rail-gun light
  farside odds medium:rotary-cannon heavy:combat-shield --range 10 --arc side --cover covered --lock-on
  farside odds Bulwark@line-company medium --weapons missiles --spotted --worn 8,3
  farside odds heavy:impact-hammer medium --smash --after jump --world titan
  farside odds battle-tank:3 shield-skimmer --range 20 --cover blocked --world mars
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
        let (names, Duel { game, action }) = self.stage(&options, console)?;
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

    /// With the names of the attacker and the target.
    fn stage(&self, options: &Options, console: &mut Console) -> Result<([String; 2], Duel), Failure> {
        let game = unit_spec::game_of(&self.attacker, &options.catalogs, &console.own);
        if (game, unit_spec::game_of(&self.target, &options.catalogs, &console.own))
            == (RulesetId::SteelRift, RulesetId::Dropzone)
        {
            let cause = format!("it is a unit of {}, and `{}` is not", RulesetId::Dropzone, self.attacker);
            return Err(Problem::new(&self.target, cause).into());
        }
        self.situation.suits(game)?;
        Ok(match game {
            RulesetId::SteelRift => {
                let catalog = load_catalog(&options.catalogs)?;
                let (names, [attacker, target]) = self.recruit(|spec| {
                    let mut built = unit_spec::steel_rift::build(spec, None, &catalog, &console.own)?;
                    // One tank, or one model of a squadron, is a fair thing to ask about.
                    if built.recruits[0].profile.is_hev() {
                        built.excesses.iter().for_each(|excess| console.tell(excess));
                    }
                    Ok(built.recruits.swap_remove(0))
                })?;
                (names, self.situation.stage_steel_rift(attacker, target, &catalog, options)?)
            }
            RulesetId::Dropzone => {
                let catalog = load_catalog(&options.catalogs)?;
                let (names, [attacker, target]) =
                    self.recruit(|spec| unit_spec::dropzone::build(spec, None, &catalog, &console.own))?;
                (names, self.situation.stage_dropzone(attacker, target, &catalog, options)?)
            }
        })
    }

    fn recruit<P>(
        &self,
        mut build: impl FnMut(&str) -> Result<Recruit<P>, String>,
    ) -> Result<([String; 2], [Recruit<P>; 2]), Problem> {
        let [attacker, target] = [&self.attacker, &self.target].map(|spec| {
            let mut recruit = build(spec).map_err(|cause| Problem::new(spec, cause))?;
            if !spec.contains('@') {
                recruit.miniature.name = recruit.miniature.kind.clone();
            }
            Ok::<_, Problem>(recruit)
        });
        let both = [attacker?, target?];
        Ok((both.each_ref().map(|recruit| recruit.miniature.name.clone()), both))
    }
}

use super::values::{game, sides};
use crate::{Console, failure::Failure, save_file::Inputs, start::Start};
use farside_engine::RulesetId;
use farside_engine::environment::Tweaks;
use farside_engine::files::Kind;
use farside_engine::generate::{Brief, SIDES, Style};
use farside_engine::geometry::Point;
use serde_json::json;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  farside generate --world venus --seed 7 -o decks.ron
  farside generate --game dropzone --world io --size 72x48 --style city -o city.ron
  farside audit decks.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("sides", |sides| sides.hide(true)))]
#[command(mut_arg("seed", |seed| seed.help("The same seed and options give the same board. With none, one is drawn")))]
#[command(mut_arg("world", |world| world.help("A built-in id, a path, or a name in your worlds folder. The default is earth")))]
#[command(mut_arg("mission", |mission| mission.help("A built-in id or a path. With none, one is drawn")))]
#[command(mut_arg("forces", |forces| forces.help("The sides' forces. Leave one empty for one that suits the world")))]
pub struct Generate {
    /// steel-rift or dropzone
    #[arg(long, default_value = "steel-rift", value_parser = game)]
    game: RulesetId,
    /// The table in inches, west to east and north to south. The default is 42x36, or 48x48 for dropzone
    #[arg(long, value_name = "WxD", value_parser = size)]
    size: Option<Point>,
    /// city, craters, dunes, ice, jungle, lava, mesas or platforms. With none, one that suits the world
    #[arg(long)]
    style: Option<Style>,
    /// Write the scenario to a file. With none, it is printed
    #[arg(short, long, value_name = "OUT.ron")]
    output: Option<PathBuf>,
    /// Print an object with the scenario as its `text`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: Start,
}

fn size(text: &str) -> Result<Point, String> {
    let size = sides(text, &SIDES).map(|[wide, deep]| Point::new(wide, deep));
    size.ok_or_else(|| format!("give two sides from {} to {} inches, such as 48x36", SIDES.start(), SIDES.end()))
}

impl Generate {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        if self.start.sides.is_some() {
            return Err(Failure::Call("a scenario does not say who plays it: give --sides to play or run".into()));
        }
        let (options, seed) = self.start.afresh(self.game, console)?;
        if options.tweaks != Tweaks::default() {
            let advice = "a scenario cannot hold a world's figures: put them in a world file, and give that as --world";
            return Err(Failure::Call(advice.into()));
        }
        if let Some(path) = &self.output {
            Inputs::new(self.start.files(&console.own)).refuse(path, Some(Kind::Scenario))?;
        }
        let size = self.size.unwrap_or(Brief::usual_size(self.game));
        let blueprint = Brief { game: self.game, seed, size, style: self.style, options }.blueprint()?;
        if let Some(path) = &self.output {
            blueprint.write(path)?;
        }
        let (size, pieces) = (blueprint.board.size(), blueprint.board.scenery.len());
        match (&self.output, self.json) {
            (_, true) => console.print(json!({
                "name": blueprint.name,
                "ruleset": self.game.id(),
                "seed": seed,
                "size": [size.x, size.y],
                "pieces": pieces,
                "text": blueprint.text(),
            })),
            (Some(path), _) => console.tell(format_args!(
                "Wrote {} to {}: {} x {} in, with {pieces} pieces of scenery.",
                blueprint.name,
                path.display(),
                size.x,
                size.y
            )),
            (None, _) => console.print(blueprint.text().trim_end()),
        }
        Ok(())
    }
}

use crate::setting::{HEADING, Setting, roll_conditions, seed_or_drawn};
use crate::{Console, failure::Failure, save_file::Inputs, start::two_forces};
use farside_engine::RulesetId;
use farside_engine::environment::Tweaks;
use farside_engine::files::Options;
use farside_engine::game::BySide;
use farside_engine::generate::{Brief, SIDES, Style};
use farside_engine::geometry::Point;
use serde_json::json;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  farside generate --world venus --seed 7 -o decks.ron
  farside generate --game dropzone --world io --size 72x48 --style city -o city.ron
  farside audit decks.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// steel-rift or dropzone
    #[arg(long, default_value = "steel-rift", value_parser = game)]
    game: RulesetId,
    /// The same seed and options give the same board. With none, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The table in inches, west to east and north to south. The default is 42x36, or 48x48 for dropzone
    #[arg(long, value_name = "WxD", value_parser = size)]
    size: Option<Point>,
    /// city, craters, dunes, ice, jungle, lava, mesas or platforms. With none, one that suits the world
    #[arg(long)]
    style: Option<Style>,
    /// A built-in id or a path. With none, one is drawn
    #[arg(long)]
    mission: Option<String>,
    /// Built-in ids, paths, or names in your forces folder. Leave one empty for one that suits the world
    #[arg(long, value_name = "A,B", value_parser = two_forces)]
    forces: Option<BySide<Option<String>>>,
    /// Write the scenario to a file. With none, it is printed
    #[arg(short, long, value_name = "OUT.ron")]
    output: Option<PathBuf>,
    /// Print an object with the scenario as its `text`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setting: Setting,
    /// Roll for the special conditions that the world suggests, from the seed
    #[arg(long, help_heading = HEADING)]
    roll_conditions: bool,
}

fn game(text: &str) -> Result<RulesetId, String> {
    let game = RulesetId::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(text.trim()));
    game.ok_or_else(|| "the games are steel-rift and dropzone".into())
}

fn size(text: &str) -> Result<Point, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(wide, deep)| Some(Point::new(side(wide)?, side(deep)?)));
    sides.ok_or_else(|| format!("give two sides from {} to {} inches, such as 48x36", SIDES.start(), SIDES.end()))
}

impl Generate {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let forces = self.forces.clone().unwrap_or_default().0.map(|name| name.map(|name| console.own.force(&name)));
        let mut options =
            Options { mission: self.mission.clone(), forces: BySide(forces), ..self.setting.options(console)? };
        if options.tweaks != Tweaks::default() {
            let advice = "a scenario cannot hold a world's figures: put them in a world file, and give that as --world";
            return Err(Failure::Call(advice.into()));
        }
        let mut read = self.setting.changes.files(self.setting.world.as_deref(), &console.own);
        read.extend(
            options
                .forces
                .0
                .iter()
                .chain([&options.mission])
                .flatten()
                .flat_map(|name| [format!("{name}.ron"), name.clone()]),
        );
        if let Some(path) = self.output.as_ref().filter(|path| Inputs::new(read.iter().map(Path::new)).include(path)) {
            return Err(Failure::Call(format!("{} is being read; give -o another name", path.display())));
        }
        let seed = seed_or_drawn(self.seed, console);
        if self.roll_conditions {
            let world = options.conditions(self.game)?.world;
            roll_conditions(&mut options, self.game, &world, seed, console)?;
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

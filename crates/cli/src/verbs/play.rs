use crate::start::{HUMAN_AGAINST_VETERAN, Start};
use crate::{Console, Launch, failure::Failure};
use farside_engine::files::DEFAULT_SCENARIO;

#[derive(clap::Args)]
pub struct Play {
    /// A built-in scenario, or the path of a scenario or a save
    #[arg(default_value = DEFAULT_SCENARIO)]
    game: String,
    #[command(flatten)]
    start: Start,
    /// Orbit the table for N frames, print their timings as JSON, and exit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    measure_frames: Option<u32>,
    /// Measure the orrery, with its date running, and not a game
    #[arg(long, requires = "measure_frames")]
    orrery: bool,
}

impl Play {
    pub fn launch(self, console: &mut Console) -> Result<Launch, Failure> {
        if let Some(frames) = self.measure_frames.filter(|_| self.orrery) {
            return Ok(Launch::MeasureOrrery(frames));
        }
        let session = self.start.session(&self.game, &[], HUMAN_AGAINST_VETERAN, console)?;
        Ok(Launch::Play { session: Box::new(session), measure_frames: self.measure_frames })
    }
}

//! `farside preview`: a set-up as a picture, a plan or pages to print.

use super::values::sides;
use crate::print::{Paper, write_pdf, write_svg};
use crate::start::Start;
use crate::{Console, Launch, failure::Failure};
use farside_engine::game::{BySide, Player};
use std::{ops::RangeInclusive, path::PathBuf, process::ExitCode};

const PICTURE: &str = "For a PNG";
const PIXELS: RangeInclusive<u32> = 64..=4096;

#[derive(clap::Args)]
pub struct Preview {
    /// A built-in scenario, or the path of a scenario or a save
    game: String,
    /// FILE.png for a 3D picture, FILE.svg for a plan, or FILE.pdf for the plan, the pieces, the rules and unit cards
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The size of a PDF's pages
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: Paper,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    photograph: Photograph,
}

/// How a 3D picture is taken.
#[derive(clap::Args, Clone, Copy, Debug, PartialEq)]
pub struct Photograph {
    /// Its width and height in pixels
    #[arg(long, value_name = "WxH", default_value = "1600x1000", value_parser = pixels, help_heading = PICTURE)]
    pub size: [u32; 2],
    /// The bearing that the table is seen from: 180 is the south
    #[arg(long, value_name = "DEGREES", default_value_t = Self::USUAL.from, value_parser = within(0.0..=360.0), help_heading = PICTURE)]
    pub from: f32,
    /// How steeply it is looked down on: 90 is from straight above
    #[arg(long, value_name = "DEGREES", default_value_t = Self::USUAL.pitch, value_parser = within(5.0..=90.0), help_heading = PICTURE)]
    pub pitch: f32,
    /// At 1 the whole table just fits
    #[arg(long, value_name = "TIMES", default_value_t = Self::USUAL.zoom, value_parser = within(0.25..=8.0), help_heading = PICTURE)]
    pub zoom: f32,
    /// Leave off the title, the names and the numbers on the rim
    #[arg(long, help_heading = PICTURE)]
    pub bare: bool,
}

impl Photograph {
    pub const USUAL: Self = Self { size: [1600, 1000], from: 180.0, pitch: 44.0, zoom: 1.0, bare: false };
}

fn pixels(text: &str) -> Result<[u32; 2], String> {
    sides(text, &PIXELS).ok_or(format!(
        "write it like 1600x1000, with each from {} to {}",
        PIXELS.start(),
        PIXELS.end()
    ))
}

fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or(format!("give a number from {} to {}", range.start(), range.end()))
    }
}

impl Preview {
    pub fn launch(self, console: &mut Console) -> Result<Launch, Failure> {
        let ending = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !["png", "svg", "pdf"].contains(&ending.as_str()) {
            return Err(Failure::Call(format!("{}: the file must end in .png, .svg or .pdf", self.output.display())));
        }
        let players = BySide::both(Player::Veteran);
        let (game, session) = if ending == "png" || self.start.rolls_dice() {
            let session = self.start.session(&self.game, &[], players, console)?;
            (session.game().clone(), Some(session))
        } else {
            (self.start.unrolled(&self.game, console)?, None)
        };
        self.start.inputs(&self.game, &game.table().stage, &console.own).refuse(&self.output, None)?;
        match session.filter(|_| ending == "png") {
            Some(session) => {
                return Ok(Launch::Picture {
                    session: Box::new(session),
                    photograph: self.photograph,
                    output: self.output,
                });
            }
            None if ending == "svg" => write_svg(&game, &self.output)?,
            None => {
                let missing = String::from_iter(write_pdf(&game, self.paper, &self.output)?);
                if !missing.is_empty() {
                    console.tell(format_args!("The PDF's font lacks these letters, so each is a box: {missing}"));
                }
            }
        }
        console.tell(format_args!("Wrote {}", self.output.display()));
        Ok(Launch::Exit(ExitCode::SUCCESS))
    }
}

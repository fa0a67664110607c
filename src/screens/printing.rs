//! The dialog that writes a set-up as pages to print, a plan or a picture.

use super::dialogs::{Picked, Picker, spare};
use super::gallery;
use crate::chore::Chore;
use crate::hud::theme::{DANGER, GOOD};
use crate::hud::widgets::{muted, primary, secondary, strong};
use crate::hud::{Next, modal};
use crate::play::{SaveFolder, draw_seed};
use bevy_egui::egui::{self, RichText, Ui};
use farside_cli::print::{Paper, write_pdf, write_svg};
use farside_cli::{Photograph, folders};
use farside_engine::game::{BySide, Game, Player, Session};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Pages,
    Plan,
    Picture,
}

impl Format {
    /// Its file's ending, its name and what it holds.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Pages => [
                "pdf",
                "Pages to print (PDF)",
                "The plan with tape measurements, a list of pieces, the rules in force and unit cards.",
            ],
            Self::Plan => [
                "svg",
                "A plan from above (SVG)",
                "The plan and the list on one sheet, to zoom into or to change in a drawing program.",
            ],
            Self::Picture => ["png", "A 3D picture (PNG)", "The table under its sky, with both forces deployed."],
        }
    }

    fn write(self, game: Game, paper: Paper, path: &Path) -> Result<(), String> {
        match self {
            Self::Pages => write_pdf(&game, paper, path).map(drop).map_err(|problem| problem.to_string()),
            Self::Plan => write_svg(&game, path).map_err(|problem| problem.to_string()),
            Self::Picture => gallery::photograph(
                Session::new(game, draw_seed(), &[], BySide::both(Player::Veteran)),
                Photograph::USUAL,
                path,
            ),
        }
    }
}

enum Step {
    /// With how the last one went.
    Choosing(Option<Result<PathBuf, String>>),
    Naming(Picker),
    Writing(Chore<Result<PathBuf, String>>),
}

pub struct Printer {
    game: Game,
    folder: PathBuf,
    format: Format,
    paper: Paper,
    step: Step,
}

impl Printer {
    /// `folder` is where the file is first offered to go.
    pub fn new(game: Game, folder: Option<&Path>) -> Self {
        let folder = folder.map_or_else(folders::home, Path::to_path_buf);
        Self { game, folder, format: Format::Pages, paper: Paper::default(), step: Step::Choosing(None) }
    }

    /// Whether it stays open, as it does while a file is being written, so that a failure is seen.
    pub fn show(&mut self, ctx: &egui::Context) -> bool {
        match &mut self.step {
            Step::Naming(picker) => match picker.show(ctx) {
                Picked::NotYet => return true,
                Picked::Cancelled => self.step = Step::Choosing(None),
                Picked::File(path) => {
                    let writing = path.and_then(|path| self.write(path));
                    self.step = writing.map_or_else(|why| Step::Choosing(Some(Err(why))), Step::Writing);
                }
            },
            Step::Writing(chore) => chore.news().into_iter().for_each(|done| self.step = Step::Choosing(Some(done))),
            Step::Choosing(_) => {}
        }
        let next = modal(ctx, "Print or export", 460.0, |ui| self.choices(ui));
        matches!(next, Next::Stay) || matches!(self.step, Step::Writing(_))
    }

    fn choices(&mut self, ui: &mut Ui) -> Next {
        for format in [Format::Pages, Format::Plan, Format::Picture] {
            let [_, name, holds] = format.words();
            ui.horizontal(|ui| {
                ui.radio_value(&mut self.format, format, strong(name, 14.0));
                if format == Format::Pages {
                    ui.add_space(12.0);
                    ui.selectable_value(&mut self.paper, Paper::A4, "A4");
                    ui.selectable_value(&mut self.paper, Paper::Letter, "Letter");
                }
            });
            ui.label(muted(holds));
        }
        ui.separator();
        match &self.step {
            Step::Choosing(Some(Ok(path))) => {
                _ = ui.label(RichText::new(format!("Wrote {}", path.display())).color(GOOD))
            }
            Step::Choosing(Some(Err(why))) => _ = ui.label(RichText::new(format!("⚠ {why}")).color(DANGER)),
            Step::Writing(_) => _ = ui.label("Writing…"),
            _ => {}
        }
        let idle = matches!(self.step, Step::Choosing(_));
        let buttons = [primary("Save as…"), secondary("Close")];
        let [save, close] = ui.horizontal(|ui| buttons.map(|button| ui.add_enabled(idle, button).clicked())).inner;
        if save {
            let ([ending, name, _], stem) = (self.format.words(), SaveFolder::title(self.game.table()));
            self.step = Step::Naming(Picker::to_save(name, &self.folder, &stem, ending));
        }
        if close { Next::Close } else { Next::Stay }
    }

    fn write(&mut self, path: PathBuf) -> Result<Chore<Result<PathBuf, String>>, String> {
        path.parent().into_iter().for_each(|folder| self.folder = folder.into());
        spare(&path, self.game.table().stage.own_files().into_iter().map(|(_, file)| file.path()))?;
        let (format, paper, game) = (self.format, self.paper, self.game.clone());
        Ok(Chore::start(move |_| format.write(game, paper, &path).map(|()| path)))
    }
}

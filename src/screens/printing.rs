//! The dialog that writes a set-up as pages to print, a plan or a picture.

use super::gallery;
use crate::chore::Chore;
use crate::hud::theme::{DANGER, GOOD};
use crate::hud::widgets::{file_dialog, muted, primary, secondary, strong};
use crate::hud::{Desk, Next, modal};
use crate::play::{SaveFolder, draw_seed};
use bevy_egui::egui::{self, RichText, Ui};
use egui_file_dialog::{DialogState, FileDialog};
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
    Naming(Box<FileDialog>),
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

    /// Whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool {
        match &mut self.step {
            Step::Naming(picker) => {
                picker.update(ctx);
                match picker.take_picked() {
                    Some(path) => self.write(path, desk),
                    None if *picker.state() == DialogState::Open => return true,
                    None => self.step = Step::Choosing(None),
                }
                desk.pacing.keep_drawing();
            }
            Step::Writing(chore) => {
                chore.news(desk).into_iter().for_each(|done| self.step = Step::Choosing(Some(done)))
            }
            Step::Choosing(_) => {}
        }
        matches!(modal(ctx, "Print or export", 460.0, |ui| self.choices(ui)), Next::Stay)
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
        let buttons = ui.horizontal(|ui| [ui.add_enabled(idle, primary("Save as…")), ui.add(secondary("Close"))]);
        let [save, close] = buttons.inner.map(|button| button.clicked());
        if save {
            let [ending, name, _] = self.format.words();
            let file = format!("{}.{ending}", SaveFolder::title(self.game.table()));
            let mut picker = file_dialog(name).initial_directory(self.folder.clone()).default_file_name(&file);
            picker.save_file();
            self.step = Step::Naming(Box::new(picker));
        }
        if close { Next::Close } else { Next::Stay }
    }

    /// The ending is added if it was left off. The picker has not asked about that file, so it is never replaced.
    fn write(&mut self, picked: PathBuf, desk: &Desk) {
        let (format, paper, game, [ending, ..]) = (self.format, self.paper, self.game.clone(), self.format.words());
        let whole = picked.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let path = if whole { picked } else { picked.with_added_extension(ending) };
        path.parent().into_iter().for_each(|folder| self.folder = folder.into());
        self.step = match !whole && path.exists() {
            true => Step::Choosing(Some(Err(format!("{} is there already. Pick it to replace it.", path.display())))),
            false => Step::Writing(Chore::start(desk, move |_| format.write(game, paper, &path).map(|()| path))),
        };
    }
}

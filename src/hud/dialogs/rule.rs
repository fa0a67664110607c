//! One rule in full, and an editor for the player's own copy of it.

use super::{Next, modal};
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, GOOD};
use crate::hud::widgets::warning;
use crate::hud::widgets::{caption, muted, primary, prose, secondary};
use bevy::prelude::DetectChanges;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use farside_cli::folders;
use farside_engine::environment::Rule;
use farside_engine::files::{Kind, Shelf, Source, duplicate_rule, load_rule, write_rule};
use farside_engine::game::Ruling;
use std::path::{Path, PathBuf};

const EDITOR: egui::Vec2 = vec2(700.0, 470.0);
const READING_WIDTH: f32 = 400.0;

pub struct RuleSheet {
    /// As it last made sense.
    rule: Rule,
    editor: Option<Editor>,
    failure: Option<String>,
}

struct Editor {
    path: PathBuf,
    text: String,
    saved: String,
    /// The text that was last read as a rule, and what is wrong with it.
    checked: (String, Option<String>),
}

impl RuleSheet {
    pub fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone(), editor: None, failure: None }
    }

    pub fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> Next {
        let Some(editor) = &mut self.editor else {
            return modal(ctx, &self.rule.name.clone(), 500.0, |ui| self.read(ui, desk));
        };
        let (mut discarded, rule, failure) = (false, &mut self.rule, &mut self.failure);
        let next = modal(ctx, "Your rule", EDITOR.x + READING_WIDTH + 16.0, |ui| {
            editor.edit(ui, rule, desk);
            failure.iter().for_each(|failure| drop(ui.label(warning(failure))));
            discarded = editor.buttons(ui, failure);
            Next::Stay
        });
        // Esc, or a stray click, must not lose what has been typed.
        if discarded || (matches!(next, Next::Close) && editor.text == editor.saved) { Next::Close } else { Next::Stay }
    }

    fn read(&mut self, ui: &mut Ui, desk: &mut Desk) -> Next {
        egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| explain(ui, &self.rule, desk));
        self.failure.iter().for_each(|failure| drop(ui.label(warning(failure))));
        let (id, stage) = (self.rule.id.clone(), desk.play.shown.table().stage.clone());
        let in_force = stage.rule_file(&id).map(PathBuf::from);
        let file = in_force.filter(|path| path.exists()).or(desk.atlas.file_of(&id));
        let built_in = Shelf::Rules.built_in(id.as_str()).is_some();
        let buttons = ui.horizontal(|ui| {
            let mut close = ui.add(primary("Close")).clicked();
            crate::hud::widgets::links::to_demo(ui.add(secondary("▶ Watch the demo")), &id);
            let outcome = match &file {
                Some(path) if ui.add(secondary("Edit")).clicked() => self.open(path),
                None if built_in && ui.add(secondary("Duplicate and edit")).clicked() => {
                    duplicate_rule(&id, &folders::rules())
                        .map_err(|problem| problem.to_string())
                        .and_then(|path| self.open(&path))
                }
                Some(path) if built_in && path.starts_with(folders::rules()) => {
                    let button = ui.add(secondary("Go back to the built-in rule"));
                    if !button.on_hover_text("Your file is kept, under a name that ends in .off").clicked() {
                        return close;
                    }
                    set_aside(path, &self.rule, desk).map(|()| close = true)
                }
                _ => return close,
            };
            self.failure = outcome.err();
            close
        });
        if buttons.inner { Next::Close } else { Next::Stay }
    }

    fn open(&mut self, path: &Path) -> Result<(), String> {
        let text = Source::read_named(path, Kind::Rule).map_err(|problems| problems.to_string())?.text;
        self.editor = Some(Editor { path: path.into(), saved: text.clone(), text, checked: Default::default() });
        Ok(())
    }
}

fn set_aside(path: &Path, rule: &Rule, desk: &mut Desk) -> Result<(), String> {
    let names = (1..).map(|number| path.with_extension(format!("{number}.off")));
    let unused = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, unused).map_err(|error| format!("{} cannot be renamed: {error}", path.display()))?;
    let ours = load_rule(rule.id.as_str()).map_err(|problems| problems.to_string())?;
    if desk.play.shown.table().stage.rule(&rule.id).is_some_and(|in_force| *in_force != ours) {
        desk.play.rule(Ruling::Amend(Box::new(ours))).map_err(|refusal| refusal.explain(desk.play.shown.table()))?;
    }
    Ok(())
}

fn explain(ui: &mut Ui, rule: &Rule, desk: &Desk) {
    let game = Some(desk.play.shown.table().stage.ruleset).filter(|game| rule.suits(*game)).unwrap_or(rule.home());
    let band = rule.band.as_ref().map(|band| format!("{} {band}", band.of));
    ui.label(muted(format!("{} · {}", rule.id, band.unwrap_or("Special condition".into()))));
    if !rule.text.trim().is_empty() {
        ui.label(prose(rule.summary_in(game)).size(14.0));
        ui.label(caption("Step by step"));
    }
    for line in rule.mechanics_in(game) {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new("•").color(ACCENT));
            ui.add(egui::Label::new(prose(line)).wrap());
        });
    }
}

impl Editor {
    fn edit(&mut self, ui: &mut Ui, rule: &mut Rule, desk: &Desk) {
        // Another editor may have saved it meanwhile.
        if desk.atlas.is_changed()
            && self.text == self.saved
            && let Ok(source) = Source::read(&self.path)
        {
            (self.saved, self.text) = (source.text.clone(), source.text);
        }
        if self.checked.0 != self.text {
            let read = Source::new("line", self.text.clone()).house_rule(&desk.armory.catalogs);
            let flaws = read.map(|read| *rule = read).err().map(|problems| {
                let lines = problems.0.iter().map(|problem| match problem.position {
                    Some((line, _)) => format!("Line {line}: {}", problem.cause),
                    None => problem.cause.clone(),
                });
                lines.collect::<Vec<_>>().join("\n")
            });
            self.checked = (self.text.clone(), flaws);
        }
        let column = |ui: &mut Ui, name, width, scroll: [bool; 2], contents: &mut dyn FnMut(&mut Ui)| {
            ui.allocate_ui_with_layout(vec2(width, EDITOR.y), Layout::top_down(Align::Min), |ui| {
                let area = egui::ScrollArea::new(scroll).id_salt(name).auto_shrink(false);
                area.min_scrolled_height(EDITOR.y).show(ui, contents)
            });
        };
        ui.horizontal_top(|ui| {
            column(ui, "text", EDITOR.x, [true, true], &mut |ui| code(ui, &mut self.text));
            ui.add_space(8.0);
            column(ui, "meaning", READING_WIDTH, [false, true], &mut |ui| match &self.checked.1 {
                Some(flaws) => drop(ui.label(warning(flaws))),
                None => {
                    ui.label(RichText::new(format!("✔ {}", rule.name)).size(15.0).color(GOOD));
                    explain(ui, rule, desk);
                }
            });
        });
    }

    /// True if the player is done with it.
    fn buttons(&mut self, ui: &mut Ui, failure: &mut Option<String>) -> bool {
        let changed = self.text != self.saved;
        let row = ui.horizontal(|ui| {
            let save =
                ui.add_enabled(changed && self.checked.1.is_none(), primary(if changed { "Save" } else { "Saved" }));
            if save.clicked() {
                *failure = write_rule(&self.text, &self.path)
                    .map(|()| self.saved = self.text.clone())
                    .err()
                    .map(|problem| problem.to_string());
            }
            let done = ui.add(secondary(if changed { "Discard the changes" } else { "Close" })).clicked();
            if ui.add(secondary("Copy the path")).clicked() {
                ui.ctx().copy_text(self.path.display().to_string());
            }
            ui.add(
                egui::Label::new(muted(format!(
                    "It takes effect when saved, here or by any editor: {}",
                    self.path.display()
                )))
                .truncate(),
            );
            done
        });
        row.inner
    }
}

/// A text field with its lines numbered. They do not wrap, so that the numbers stay true.
fn code(ui: &mut Ui, text: &mut String) {
    let font = egui::FontId::monospace(12.0);
    let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        ui.painter().layout_no_wrap(text.as_str().into(), font.clone(), ui.visuals().text_color())
    };
    ui.horizontal_top(|ui| {
        let (margin, _) = ui.allocate_exact_size(vec2(20.0, 0.0), egui::Sense::hover());
        let field = egui::TextEdit::multiline(text).code_editor().layouter(&mut unwrapped);
        let shown = field.desired_width(EDITOR.x - 40.0).min_size(EDITOR - vec2(40.0, 4.0)).show(ui);
        for (number, row) in (1..).zip(&shown.galley.rows) {
            let place = egui::pos2(margin.right(), shown.galley_pos.y + row.pos.y);
            ui.painter().text(place, egui::Align2::RIGHT_TOP, number, font.clone(), ui.visuals().weak_text_color());
        }
    });
}

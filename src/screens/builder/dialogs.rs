//! Importing a list, and asking before unsaved work is replaced.

use super::{Bench, Builder, Draft};
use crate::hud::theme::DANGER;
use crate::hud::widgets::{muted, primary, secondary};
use crate::hud::{Next, modal};
use crate::play::Armory;
use crate::screens::dialogs::{Answer, ask_to_save};
use bevy_egui::egui::{self, RichText};
use farside_engine::files::{Source, is_hangar_link};
use std::path::Path;

pub enum Dialog<C: Bench> {
    Import {
        typed: String,
        failure: Option<String>,
    },
    /// With the force that would take the place of the unsaved one.
    Discard(Box<Draft<C>>),
}

impl<C: Bench> Dialog<C> {
    pub fn import() -> Self {
        Self::Import { typed: String::new(), failure: None }
    }
}

impl<C: Bench> Draft<C> {
    /// From the text of a Hangar list or a share link.
    pub fn imported(source: &Source, armory: &Armory) -> Result<Self, String> {
        let (catalog, import) =
            (C::of(armory), C::IMPORTER.ok_or(format!("{} lists cannot be imported.", C::RULESET))?);
        Ok(Self::unsaved(import(source, catalog).map_err(|problems| problems.to_string())?, catalog.clone()))
    }
}

pub fn show<C: Bench>(ctx: &egui::Context, builder: &mut Builder<C>, armory: &mut Armory) {
    match builder.dialog.take() {
        Some(Dialog::Import { typed, failure }) => import(ctx, builder, armory, typed, failure),
        Some(Dialog::Discard(next)) => discard(ctx, builder, armory, next),
        None => {}
    }
}

fn import<C: Bench>(
    ctx: &egui::Context,
    builder: &mut Builder<C>,
    armory: &Armory,
    mut typed: String,
    mut failure: Option<String>,
) {
    let mut imported = None;
    let next = modal(ctx, "Import from the Hangar", 480.0, |ui| {
        ui.label("Paste a share link, or type the path of a list that the Hangar has saved.");
        ui.label(muted("You can also drop the file on this window, at any time."));
        let field = ui.add(egui::TextEdit::singleline(&mut typed).desired_width(f32::INFINITY).margin(6));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        field.request_focus();
        if let Some(failure) = &failure {
            egui::ScrollArea::vertical()
                .max_height(220.0)
                .show(ui, |ui| ui.label(RichText::new(failure).color(DANGER)));
        }
        let [go, cancel] =
            ui.horizontal(|ui| [primary("Import"), secondary("Cancel")].map(|button| ui.add(button).clicked())).inner;
        if go || entered {
            let text = typed.trim().trim_matches('"');
            let pasted = is_hangar_link(text) || text.starts_with('{');
            let source = if pasted { Ok(Source::new("what you pasted", text)) } else { Source::read(Path::new(text)) };
            match source.map_err(|problems| problems.to_string()).and_then(|source| Draft::imported(&source, armory)) {
                Ok(draft) => imported = Some(draft),
                Err(problems) => failure = Some(problems),
            }
        }
        if cancel { Next::Close } else { Next::Stay }
    });
    match (imported, next) {
        (Some(draft), _) => builder.open(draft),
        (None, Next::Stay) => builder.dialog = Some(Dialog::Import { typed, failure }),
        (None, _) => {}
    }
}

fn discard<C: Bench>(ctx: &egui::Context, builder: &mut Builder<C>, armory: &mut Armory, next: Box<Draft<C>>) {
    match ask_to_save(ctx, "force", &builder.draft.force.name) {
        None => builder.dialog = Some(Dialog::Discard(next)),
        Some(answer) if answer == Answer::Discard || (answer == Answer::Save && builder.save(armory)) => {
            builder.replace(*next)
        }
        Some(_) => {}
    }
}

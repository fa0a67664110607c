//! A file dropped on the window opens wherever it belongs.

use super::Setup;
use super::builder::{Builder, Draft};
use crate::app::Screen;
use crate::hud::theme::{self, DANGER};
use crate::hud::widgets::primary;
use crate::hud::{Desk, Next, modal};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use farside_engine::files::{Options, Recipe, Source, load_world};
use std::path::Path;

pub fn plugin(app: &mut App) {
    app.init_resource::<Refused>().add_systems(PreUpdate, receive).add_systems(EguiPrimaryContextPass, explain);
}

/// Why the last file could not be opened.
#[derive(Resource, Default)]
struct Refused(Option<String>);

fn receive(
    mut drops: MessageReader<FileDragAndDrop>,
    mut screens: (ResMut<Builder>, ResMut<Setup>),
    mut desk: Desk,
    mut refused: ResMut<Refused>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            refused.0 = open(path_buf, (&mut screens.0, &mut screens.1), &mut desk).err();
            desk.pacing.keep_drawing();
        }
    }
}

/// A game in progress has been saved already, so it can be left.
fn open(path: &Path, (builder, setup): (&mut Builder, &mut Setup), desk: &mut Desk) -> Result<(), String> {
    let source = Source::read(path).map_err(|problems| problems.to_string())?;
    let is_ours = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let kind = if is_ours { source.kind().map_err(|problems| problems.to_string())? } else { None };
    let draft = match kind.as_deref() {
        _ if !is_ours => Draft::imported(&source, &desk.armory)?,
        Some("Force") => Draft::copy_of(&source, path, &desk.armory.catalog)?,
        Some("Save") => {
            return source.session().map(|session| desk.begin(session)).map_err(|problems| problems.to_string());
        }
        Some("Scenario") => {
            let options = Options { catalogs: desk.armory.catalogs.clone(), ..default() };
            return setup.adopt(Recipe::new(&source.name, &options)).map(|()| desk.screen.set(Screen::Menu));
        }
        Some("World") => {
            load_world(&source.name).map_err(|problems| problems.to_string())?;
            setup.pick_world(source.name);
            desk.screen.set(Screen::Menu);
            return Ok(());
        }
        Some("Rule") => {
            source.house_rule(&desk.armory.catalogs).map_err(|problems| problems.to_string())?;
            setup.options.with.push(source.name);
            desk.screen.set(Screen::Menu);
            return Ok(());
        }
        _ => {
            return Err(format!(
                "{} is not a Hangar list, a force, a scenario, a world, a rule or a save.",
                path.display()
            ));
        }
    };
    builder.open(draft);
    desk.screen.set(Screen::Builder);
    Ok(())
}

fn explain(mut contexts: EguiContexts, mut refused: ResMut<Refused>) -> Result {
    let (ctx, Some(problems)) = (contexts.ctx_mut()?, &refused.0) else { return Ok(()) };
    if !theme::ready(ctx) {
        return Ok(());
    }
    let next = modal(ctx, "That file does not open", 520.0, |ui| {
        egui::ScrollArea::vertical()
            .max_height(320.0)
            .show(ui, |ui| ui.label(egui::RichText::new(problems).color(DANGER)));
        if ui.add(primary("Close")).clicked() { Next::Close } else { Next::Stay }
    });
    refused.0.take_if(|_| matches!(next, Next::Close));
    Ok(())
}

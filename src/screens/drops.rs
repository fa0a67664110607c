//! A file dropped on the window opens wherever it belongs.

use super::builder::{Bench, Builder, Draft};
use super::{Editor, Setup};
use super::{campaign::Realm, nation};
use crate::app::Screen;
use crate::hud::theme::{self, DANGER};
use crate::hud::widgets::primary;
use crate::hud::{Desk, Next, modal};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use farside_campaign::{Campaign, nation::is_nation};
use farside_engine::files::{Kind, Options, Recipe, Source, load_world};
use farside_engine::{RulesetId, dropzone, steel_rift};
use std::{error::Error, path::Path};

pub fn plugin(app: &mut App) {
    app.init_resource::<Refused>().add_systems(PreUpdate, receive).add_systems(EguiPrimaryContextPass, explain);
}

/// Why the last file could not be opened.
#[derive(Resource, Default)]
struct Refused(Option<String>);

type Builders<'w> = (ResMut<'w, Builder<steel_rift::Catalog>>, ResMut<'w, Builder<dropzone::Catalog>>);

fn receive(
    mut drops: MessageReader<FileDragAndDrop>,
    mut builders: Builders,
    mut setup: ResMut<Setup>,
    mut desk: Desk,
    (mut refused, mut realm): (ResMut<Refused>, ResMut<Realm>),
    (mut editor, mut founder, screen): (ResMut<Editor>, ResMut<nation::Founder>, Res<State<Screen>>),
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match screen.get() {
                Screen::Editor => editor.open(&path_buf.to_string_lossy(), &mut setup, &mut desk),
                _ => {
                    let opened = open(path_buf, &mut builders, (&mut founder, &mut realm), &mut setup, &mut desk);
                    refused.0 = opened.err().map(|why| why.to_string());
                }
            }
            desk.pacing.keep_drawing();
        }
    }
}

/// A game in progress has been saved already, so it can be left.
fn open(
    path: &Path,
    (walkers, squads): &mut Builders,
    (founder, realm): (&mut nation::Founder, &mut Realm),
    setup: &mut Setup,
    desk: &mut Desk,
) -> Result<(), Box<dyn Error>> {
    let source = Source::read(path)?;
    let is_ours = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let screen = match source.kind() {
        _ if !is_ours => build(Draft::imported(&source, &desk.armory)?, walkers, setup),
        _ if is_nation(&source) => {
            founder.open(nation::Draft::read(&source)?);
            Screen::Nation
        }
        Some(Kind::Campaign) => {
            realm.open(Campaign::read(&source)?);
            Screen::Campaign
        }
        Some(Kind::Force) => match source.ruleset()? {
            RulesetId::SteelRift => build(Draft::copy_of(&source, path, &desk.armory.catalog)?, walkers, setup),
            RulesetId::Dropzone => build(Draft::copy_of(&source, path, &desk.armory.squads)?, squads, setup),
        },
        Some(Kind::Save) => {
            desk.begin(source.session()?);
            Screen::Game
        }
        Some(Kind::Scenario) => {
            setup.adopt(Recipe::new(&source.name, &Options { catalogs: desk.armory.catalogs.clone(), ..default() }))?;
            Screen::Menu
        }
        Some(Kind::World) => {
            load_world(&source.name)?;
            setup.pick_world(source.name);
            Screen::Menu
        }
        Some(Kind::Rule) => {
            let rule = source.house_rule(&desk.armory.catalogs)?;
            rule.refusal_in(setup.ruleset()).map_or(Ok(()), Err)?;
            setup.options.with.retain(|name| *name != source.name);
            setup.options.with.push(source.name);
            Screen::Menu
        }
        Some(Kind::Catalog) => {
            source.check(&Options::default())?;
            let folder = farside_cli::folders::forces().with_file_name("catalogs");
            return Err(
                format!("This catalogue is sound. To build and play with it, put it in {}.", folder.display()).into()
            );
        }
        None => return Err(source.is_of_no_kind().to_string().into()),
        _ => {
            let kinds = "a Hangar list, a force, a scenario, a world, a rule, a nation, a campaign or a save";
            return Err(format!("{} is not {kinds}.", path.display()).into());
        }
    };
    desk.screen.set(screen);
    Ok(())
}

fn build<C: Bench>(draft: Draft<C>, builder: &mut Builder<C>, setup: &mut Setup) -> Screen {
    builder.open(draft);
    setup.pick_game(C::RULESET);
    Screen::Builder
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

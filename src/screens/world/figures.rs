//! How far each class gets on the world, and what cannot be fielded there.

use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, MUTED, TEXT};
use crate::hud::widgets::{caption, muted, strong};
use crate::screens::Setup;
use bevy::prelude::DetectChanges;
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::environment::{Tweaks, listed};
use farside_engine::files::{Options, Survey, survey};
use farside_engine::id::Id;
use farside_engine::steel_rift::Class;

#[derive(Default)]
pub struct Figures {
    of: Options,
    /// This world's, and Earth's to compare them with.
    surveys: Option<[Survey; 2]>,
}

impl Figures {
    pub fn show(&mut self, ui: &mut Ui, setup: &Setup, desk: &Desk) {
        let world = setup.world();
        let tweaks = Tweaks {
            gravity: Some(world.gravity),
            pressure: Some(world.pressure_kpa),
            radiation: Some(world.radiation_msv),
            temperature: Some(world.temperature_c),
            shade: world.shade_c,
        };
        let stage = &setup.game.table().stage;
        let specials = stage.rules.iter().filter(|rule| rule.band.is_none());
        let with = specials.map(|rule| stage.rule_file(&rule.id).cloned().unwrap_or_else(|| rule.id.to_string()));
        let without = setup.options.without.iter().filter(|name| desk.atlas.rules.get(&Id::new(name)).is_some());
        let (with, without) = (with.collect(), without.cloned().collect());
        let options =
            Options { tweaks, with, without, house_rules: desk.atlas.house_rules.clone(), ..Options::default() };
        if self.of != options || desk.atlas.is_changed() {
            let [here, earth] =
                [&options, &Options::default()].map(|options| survey(options, &desk.armory.catalog).ok());
            (self.surveys, self.of) = (here.zip(earth).map(Into::into), options);
        }
        let Some([here, earth]) = &self.surveys else {
            return drop(ui.label(muted("No figures, until that is mended.")));
        };
        ui.spacing_mut().interact_size.y = 16.0;
        distances(ui, here, earth);
        if !here.barred.is_empty() {
            ui.label(
                RichText::new(format!("✖ Cannot be fielded: {}.", listed(&here.barred, "and"))).small().color(DANGER),
            );
        }
    }
}

fn distances(ui: &mut Ui, here: &Survey, earth: &Survey) {
    let rows = |survey: &Survey| [Some(survey.moves), survey.jumps, survey.jumps_without_jets];
    egui::Grid::new("distances").min_col_width(68.0).spacing([14.0, 3.0]).show(ui, |ui| {
        ui.label(caption("Inches"));
        Class::ALL.iter().for_each(|class| drop(ui.label(caption(&class.to_string()))));
        ui.label(caption("Aircraft"));
        ui.end_row();
        for ((name, row), usual) in ["Move", "Jump", "Jump, no jets"].into_iter().zip(rows(here)).zip(rows(earth)) {
            ui.label(name);
            (0..Class::ALL.len()).for_each(|class| figure(ui, row.map(|row| row[class]), usual.map(|row| row[class])));
            if name == "Move" {
                figure(ui, here.flight, earth.flight);
            }
            ui.end_row();
        }
    });
}

/// With how it differs from Earth's.
fn figure(ui: &mut Ui, here: Option<f64>, earth: Option<f64>) {
    let text = match (here, earth) {
        (None, _) => "none".into(),
        (Some(here), Some(earth)) if here != earth => format!("{here} ({:+})", here - earth),
        (Some(here), _) => here.to_string(),
    };
    let ink = match () {
        _ if here != earth => ACCENT,
        _ if here.is_none() => MUTED,
        _ => TEXT,
    };
    ui.label(strong(text, 13.0).color(ink));
}

//! How far each kind of unit gets on the world, and what cannot be fielded there.

use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, MUTED, TEXT};
use crate::hud::widgets::{caption, muted, strong};
use crate::screens::Setup;
use crate::settings::Lengths;
use bevy::prelude::DetectChanges;
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::RulesetId;
use farside_engine::dropzone::{self, Squad};
use farside_engine::environment::{Tweaks, listed};
use farside_engine::files::{Options, firing_range, survey};
use farside_engine::game::{BySide, Stat};
use farside_engine::id::Id;
use farside_engine::steel_rift::{self, Class};

#[derive(Default)]
pub struct Figures {
    of: Option<(RulesetId, Options)>,
    /// This world's, and Earth's to compare them with.
    charts: Option<[Chart; 2]>,
}

/// The one row that is not of lengths.
const EVASION: &str = "Evasion";

struct Chart {
    columns: Vec<String>,
    /// A row may stop short of the last columns.
    rows: Vec<(&'static str, Vec<Option<f64>>)>,
    barred: Vec<String>,
}

impl Chart {
    fn of_walkers(options: &Options, catalog: &steel_rift::Catalog) -> Option<Self> {
        let survey = survey(options, catalog).ok()?;
        let cells = |row: Option<[f64; 4]>| (0..Class::ALL.len()).map(move |class| row.map(|row| row[class]));
        Some(Self {
            columns: Class::ALL.iter().map(Class::to_string).chain(["Aircraft".into()]).collect(),
            rows: vec![
                ("Move", cells(Some(survey.moves)).chain([survey.flight]).collect()),
                ("Jump", cells(survey.jumps).collect()),
                ("Jump, no jets", cells(survey.jumps_without_jets).collect()),
            ],
            barred: survey.barred,
        })
    }

    /// A typical unit of each type.
    fn of_squads(options: &Options, catalog: &dropzone::Catalog) -> Option<Self> {
        let samples = [
            ("Infantry", "riflemen"),
            ("Tank", "battle-tank"),
            ("Skimmer", "skimmer"),
            ("Walker", "strider"),
            ("Dropship", "skycrane"),
            ("Behemoth", "tripod"),
        ];
        let squads = samples.map(|(name, unit)| Squad::new(name, unit));
        let game = firing_range(BySide([&squads, &[]]), catalog, "", options).ok()?;
        let table = game.table();
        let columns: Vec<String> = table.units().map(|unit| table.name(unit).into()).collect();
        let row = |wanted: fn(&Stat) -> bool| {
            table.units().map(|unit| Some(game.card(unit).stats.into_iter().find(wanted)?.figure.value)).collect()
        };
        Some(Self {
            rows: vec![("Move", row(|stat| stat.suffix == " in")), (EVASION, row(|stat| stat.name == EVASION))],
            barred: squads.into_iter().map(|squad| squad.name).filter(|name| !columns.contains(name)).collect(),
            columns,
        })
    }

    fn cell(&self, row: usize, column: &String) -> Option<f64> {
        *self.rows[row].1.get(self.columns.iter().position(|own| own == column)?)?
    }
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
        let picked = |rule: &Id| setup.options.with.iter().any(|name| Id::new(name) == *rule);
        let specials =
            stage.rules.iter().filter(|rule| rule.band.is_none() || (rule.list.is_some() && picked(&rule.id)));
        let with = specials.map(|rule| stage.rule_file(&rule.id).cloned().unwrap_or_else(|| rule.id.to_string()));
        let without = setup.options.without.iter().filter(|name| desk.atlas.rules.get(&Id::new(name)).is_some());
        let (with, without) = (with.collect(), without.cloned().collect());
        let options =
            Options { tweaks, with, without, house_rules: desk.atlas.house_rules.clone(), ..Options::default() };
        let wanted = (stage.ruleset, options);
        if self.of.as_ref() != Some(&wanted) || desk.atlas.is_changed() {
            let [here, earth] = [&wanted.1, &Options::default()].map(|options| match stage.ruleset {
                RulesetId::SteelRift => Chart::of_walkers(options, &desk.armory.catalog),
                RulesetId::Dropzone => Chart::of_squads(options, &desk.armory.squads),
            });
            (self.charts, self.of) = (here.zip(earth).map(Into::into), Some(wanted));
        }
        let Some([here, earth]) = &self.charts else {
            return drop(ui.label(muted("No figures, until that is mended.")));
        };
        ui.spacing_mut().interact_size.y = 16.0;
        compare(ui, here, earth);
        if !here.barred.is_empty() {
            ui.label(
                RichText::new(format!("✖ Cannot be fielded: {}.", listed(&here.barred, "and"))).small().color(DANGER),
            );
        }
    }
}

fn compare(ui: &mut Ui, here: &Chart, earth: &Chart) {
    let width = ui.available_width() / (here.columns.len() + 1) as f32 - 20.0;
    egui::Grid::new(&here.columns).min_col_width(width).spacing([14.0, 3.0]).show(ui, |ui| {
        ui.label(caption(if crate::settings::lengths() == Lengths::Inches { "Inches" } else { "cm" }));
        here.columns.iter().for_each(|column| drop(ui.label(caption(column))));
        ui.end_row();
        for (row, (name, cells)) in here.rows.iter().enumerate() {
            ui.label(*name);
            let unit = if *name == EVASION { Lengths::Inches } else { crate::settings::lengths() };
            for (cell, column) in cells.iter().zip(&here.columns) {
                let [here, earth] = [*cell, earth.cell(row, column)].map(|cell| cell.map(|value| unit.figure(value)));
                figure(ui, here, earth);
            }
            ui.end_row();
        }
    });
}

/// With how it differs from Earth's.
fn figure(ui: &mut Ui, here: Option<f64>, earth: Option<f64>) {
    let text = match (here, earth) {
        (None, _) => "none".into(),
        (Some(here), Some(earth)) if here != earth => {
            format!("{here} ({:+})", ((here - earth) * 100.0).round() / 100.0)
        }
        (Some(here), _) => here.to_string(),
    };
    let ink = match () {
        _ if here != earth => ACCENT,
        _ if here.is_none() => MUTED,
        _ => TEXT,
    };
    ui.label(strong(text, 13.0).color(ink));
}

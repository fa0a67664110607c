//! What a referee can bring to a game: units, hazards, mines, dice and points.

use super::{Referee, stepper};
use crate::hud::widgets::{muted, side_color};
use crate::play::{Armory, Atlas, Play};
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::environment::Rule;
use farside_engine::game::{Recruits, Ruling, Session, Side, Table, Token};
use farside_engine::geometry::Point;
use farside_engine::{RulesetId, dropzone::Squad};

/// A design's title, and the units that it makes.
type Reinforcement = (String, Recruits);

#[derive(Default)]
pub(super) struct Stock {
    /// Each with its name.
    forces: Vec<(String, Vec<Reinforcement>)>,
    force: usize,
    unit: usize,
    hazards: Vec<Rule>,
    /// One past the last is a mine, in a game that has them.
    hazard: usize,
    dice: String,
}

/// The units of each of Steel Rift's forces.
fn designs(armory: &Armory) -> Vec<(String, Vec<Reinforcement>)> {
    let forces = armory.forces_for(RulesetId::SteelRift).filter_map(|listing| {
        let file = farside_engine::files::load_force(&listing.reference, &armory.catalog).ok()?;
        let appraisals = file.force.units.iter().map(|design| (design, file.catalog.appraise(design)));
        let sound = appraisals.filter(|(_, appraisal)| appraisal.faults.iter().all(|fault| fault.waivable));
        let units = sound.filter_map(|(design, appraisal)| {
            let title = format!("{}, {}", design.name(), appraisal.recruits.first()?.miniature.kind);
            Some((title, Recruits::SteelRift(appraisal.recruits)))
        });
        Some((listing.name(), units.collect()))
    });
    forces.collect()
}

/// Each of Dropzone Commander's armies, with a squad of every size of each of its units.
fn squads(armory: &Armory) -> Vec<(String, Vec<Reinforcement>)> {
    let catalog = &armory.squads;
    let armies = catalog.armies().into_iter().map(|army| {
        let sizes =
            catalog.open_to(army).flat_map(|entry| entry.squad_sizes.iter().map(move |size| (&entry.card, *size)));
        let squads = sizes.filter_map(|(card, size)| {
            let squad = Squad { models: Some(size), ..Squad::new(&card.name, card.id.as_str()) };
            Some((format!("{} ×{size}", card.name), catalog.reinforcement(&squad).ok()?))
        });
        (army.to_owned(), squads.collect())
    });
    armies.collect()
}

fn has_mines(table: &Table) -> bool {
    table.stage.ruleset == RulesetId::SteelRift
}

impl Stock {
    pub fn of(armory: &Armory, atlas: &Atlas, play: &Play) -> Self {
        let stage = &play.shown.table().stage;
        let mut forces = match stage.ruleset {
            RulesetId::SteelRift => designs(armory),
            RulesetId::Dropzone => squads(armory),
        };
        forces.retain(|(_, units)| !units.is_empty());
        let others = atlas.rules.special_conditions(stage.ruleset).filter(|rule| stage.rule(&rule.id).is_none());
        let hazards = stage.rules.iter().chain(others).filter(|rule| rule.hazard.is_some()).cloned();
        Self { forces, hazards: hazards.collect(), ..Self::default() }
    }

    pub fn unit_at(&self, side: Side, at: Point) -> Option<(Ruling, f64)> {
        let (_, recruits) = self.forces.get(self.force)?.1.get(self.unit)?;
        Some((Ruling::Add { side, recruits: recruits.clone(), at }, recruits.miniatures().next()?.radius.0))
    }

    pub fn hazard_at(&self, side: Side, at: Point, table: &Table) -> Option<(Ruling, f64)> {
        match self.hazards.get(self.hazard) {
            Some(rule) => Some((
                Ruling::AddHazard { rule: Box::new(rule.clone()), at },
                rule.hazard.as_ref()?.radius(table.board()),
            )),
            None => has_mines(table).then_some((Ruling::AddMine { side, at }, Token::RADIUS)),
        }
    }
}

fn sides(ui: &mut Ui, chosen: &mut Side, table: &Table) {
    ui.horizontal(|ui| {
        ui.label(muted("For"));
        for side in Side::BOTH {
            ui.selectable_value(chosen, side, RichText::new(&table.stage.sides[side]).color(side_color(side)));
        }
    });
}

/// These two rule nothing themselves: a click on the table does.
pub(super) fn units(ui: &mut Ui, referee: &mut Referee, table: &Table) -> Option<Ruling> {
    let Stock { forces, force, unit, .. } = &mut referee.stock;
    ui.horizontal(|ui| {
        egui::ComboBox::from_id_salt("from force")
            .width(200.0)
            .show_index(ui, force, forces.len(), |index| &forces[index].0);
        let units = &forces[*force].1;
        *unit = (*unit).min(units.len() - 1);
        egui::ComboBox::from_id_salt("which unit")
            .width(300.0)
            .show_index(ui, unit, units.len(), |index| &units[index].0);
    });
    sides(ui, &mut referee.side, table);
    None
}

pub(super) fn hazards(ui: &mut Ui, referee: &mut Referee, table: &Table) -> Option<Ruling> {
    let Stock { hazards, hazard, .. } = &mut referee.stock;
    ui.horizontal_wrapped(|ui| {
        let markers = hazards.iter().filter_map(|rule| Some(rule.hazard.as_ref()?.marker.as_str()));
        for (index, name) in markers.chain(has_mines(table).then_some("Mine")).enumerate() {
            ui.selectable_value(hazard, index, name);
        }
    });
    match hazards.get(*hazard) {
        Some(rule) if table.stage.rule(&rule.id).is_none() => {
            drop(ui.label(muted(format!("This brings its rule into force. {}", rule.summary_in(table.stage.ruleset)))))
        }
        Some(_) => {}
        None => sides(ui, &mut referee.side, table),
    }
    None
}

pub(super) fn dice_and_score(ui: &mut Ui, referee: &mut Referee, session: &Session) -> Option<Ruling> {
    let (table, typed, mut ruling) = (session.game().table(), &mut referee.stock.dice, None);
    ui.horizontal(|ui| {
        let field = ui.add(egui::TextEdit::singleline(typed).hint_text("Such as 6 3 1").desired_width(220.0).margin(4));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if (ui.button("Use these").clicked() || entered) && !typed.trim().is_empty() {
            // Anything that is not a digit goes in as a 0, for the game to refuse.
            let faces = typed.chars().filter(|letter| !letter.is_whitespace() && *letter != ',');
            ruling = Some(Ruling::Dice(faces.map(|face| face.to_digit(10).unwrap_or(0) as u8).collect()));
        }
        let waiting = session.scripted_dice_left();
        if waiting > 0 {
            ui.label(muted(format!("{waiting} waiting")));
            if ui.button("Clear").clicked() {
                ruling = Some(Ruling::Dice(Vec::new()));
            }
        }
    });
    ui.horizontal(|ui| {
        for side in Side::BOTH {
            let points = table.score[side];
            match stepper(ui, format!("{}: {points}", table.stage.sides[side]), [points > 0, true]) {
                0 => ui.add_space(12.0),
                step => ruling = Some(Ruling::SetScore { side, points: points.saturating_add_signed(step.into()) }),
            }
        }
    });
    ruling
}

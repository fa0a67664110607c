//! Referee mode: the game waits while a player changes anything on the table.

mod additions;
mod unit;

use super::Desk;
use super::sketch::Canvas;
use super::theme::{ACCENT, DANGER, GOOD, TEXT};
use super::widgets::{muted, primary, sentence, strong};
use crate::hud::widgets::warning;
use crate::play::{Play, Pointer};

use bevy_egui::egui::{self, Align, Layout, Ui};
use farside_engine::environment::MarkerId;
use farside_engine::game::{Ruling, Side, Table, Token, TokenId, UnitId};
use farside_engine::geometry::{Circle, Point};

/// A click this near to the centre of a hazard or a token picks it.
const GRIP: f64 = 1.3;

#[derive(Default)]
pub struct Referee {
    tool: Tool,
    picked: Option<Picked>,
    /// A squadron's models are moved one at a time.
    singly: bool,
    side: Side,
    stock: additions::Stock,
    complaint: Option<String>,
    /// What the pointer is over.
    pub pointer: Pointer,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Change,
    AddUnit,
    AddHazard,
    DiceAndScore,
}

#[derive(Clone, Copy, PartialEq)]
enum Picked {
    Model(UnitId, usize),
    Hazard(MarkerId),
    Token(TokenId),
}

impl Picked {
    /// The ground that it covers, if it is still on the table.
    fn circle(self, table: &Table) -> Option<Circle> {
        match self {
            Self::Model(unit, model) => table.piece(unit).deployed.then(|| table.base(unit, model)),
            Self::Token(token) => table.token(token).map(Token::base),
            Self::Hazard(id) => {
                let marker = table.markers.iter().find(|marker| marker.id == id)?;
                Some(Circle::new(
                    marker.at,
                    table.stage.hazard(&marker.rule)?.reach(marker, table.board()).max(Token::RADIUS),
                ))
            }
        }
    }
}

impl Referee {
    pub fn unit(&self) -> Option<UnitId> {
        if let Some(Picked::Model(unit, _)) = self.picked { Some(unit) } else { None }
    }

    /// Forgets whatever an undo or a ruling has taken away.
    pub fn follow(&mut self, table: &Table) {
        self.picked.take_if(|picked| match *picked {
            Picked::Model(unit, _) => unit.0 >= table.pieces.len(),
            other => other.circle(table).is_none(),
        });
    }

    /// False if nothing was picked.
    pub fn let_go(&mut self) -> bool {
        self.picked.take().is_some()
    }

    pub fn pick_unit(&mut self, unit: UnitId, near: Option<Point>, table: &Table) {
        let distance = |base: &Circle| near.map_or(0.0, |near| base.centre.distance(near).0);
        let model =
            table.bases(unit).min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1))).map_or(0, |(model, _)| model);
        (self.tool, self.picked, self.complaint) = (Tool::Change, Some(Picked::Model(unit, model)), None);
    }

    /// Picks whatever is under the pointer. False if there is nothing.
    pub fn pick(&mut self, at: Pointer, table: &Table) -> bool {
        let near = |place: Point| at.ground.is_some_and(|ground| ground.distance(place).0 < GRIP);
        let token = table.tokens.iter().find(|token| near(token.at)).map(|token| Picked::Token(token.id));
        let marker = table.markers.iter().find(|marker| near(marker.at)).map(|marker| Picked::Hazard(marker.id));
        match (at.unit, token.or(marker)) {
            (Some(unit), _) => self.pick_unit(unit, at.ground, table),
            (None, Some(thing)) if self.tool == Tool::Change => (self.picked, self.complaint) = (Some(thing), None),
            _ => return false,
        }
        true
    }

    /// What a click on the ground would rule, and the radius of what it would put there.
    fn ruling_at(&self, to: Point, table: &Table) -> Option<(Ruling, f64)> {
        match (self.tool, self.picked) {
            (Tool::Change, Some(Picked::Model(unit, model))) => {
                Some((Ruling::Place { unit, model: self.singly.then_some(model), to }, table.miniature(unit).radius.0))
            }
            (Tool::Change, Some(picked @ Picked::Hazard(marker))) => {
                Some((Ruling::MoveHazard { marker, to }, picked.circle(table)?.radius))
            }
            (Tool::AddUnit, _) => self.stock.unit_at(self.side, to),
            (Tool::AddHazard, _) => self.stock.hazard_at(self.side, to, table),
            _ => None,
        }
    }

    /// Puts down whatever is picked or chosen.
    pub fn put(&mut self, at: Pointer, play: &mut Play) {
        if let Some((ruling, _)) = at.ground.and_then(|ground| self.ruling_at(ground, play.shown.table())) {
            self.rule(ruling, play);
        }
    }

    fn rule(&mut self, ruling: Ruling, play: &mut Play) {
        self.complaint = play.rule(ruling).err().map(|refusal| refusal.explain(play.shown.table()));
        self.follow(play.shown.table());
    }

    pub fn sketch(&self, canvas: &Canvas, play: &Play) {
        let table = play.shown.table();
        let ring = |circle: Circle, ink| canvas.ring(Circle { radius: circle.radius + 0.15, ..circle }, table, ink);
        self.picked.and_then(|picked| picked.circle(table)).into_iter().for_each(|circle| ring(circle, TEXT));
        let ground = self.pointer.ground.filter(|_| self.pointer.unit.is_none());
        if let Some((ground, (ruling, radius))) =
            ground.and_then(|ground| Some((ground, self.ruling_at(ground, table)?)))
        {
            ring(Circle::new(ground, radius), if play.shown.check(&ruling.into()).is_ok() { GOOD } else { DANGER });
        }
    }
}

pub fn toggle(desk: &mut Desk) {
    desk.play.stop_reviewing();
    desk.view.referee = desk
        .view
        .referee
        .is_none()
        .then(|| Referee { stock: additions::Stock::of(&desk.armory, &desk.atlas, &desk.play), ..Referee::default() });
    desk.view.ruler = None;
    desk.play.refereeing = desk.view.referee.is_some();
    desk.play.skip();
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(referee) = &mut desk.view.referee else { return };
    let mut finished = false;
    // The same for every tool, so that the tabs stay under the pointer.
    ui.set_min_height(126.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.horizontal(|ui| {
        ui.label(strong("Referee", 14.0).color(ACCENT));
        let tools = [
            (Tool::Change, "Move and change"),
            (Tool::AddUnit, "Add a unit"),
            (Tool::AddHazard, "Add a hazard"),
            (Tool::DiceAndScore, "Dice, score"),
        ];
        ui.spacing_mut().button_padding.x = 6.0;
        for (tool, name) in tools {
            if ui.selectable_value(&mut referee.tool, tool, name).clicked() {
                referee.complaint = None;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            finished = ui.add(primary("Play on").min_size(egui::Vec2::ZERO)).clicked()
        });
    });
    let hint = match (referee.tool, referee.picked) {
        (Tool::Change, None) => {
            "Click a unit, or the middle of a hazard or a token. Every change is logged, and Undo takes it back."
        }
        (Tool::Change, Some(Picked::Token(_))) => "A token can be taken away.",
        (Tool::Change, Some(_)) => "Drag it, or click where it should go.",
        (Tool::AddUnit | Tool::AddHazard, _) => "Choose one, then click where it should go.",
        (Tool::DiceAndScore, _) => {
            "Type the dice that you rolled, and the game uses them for its next rolls, in order."
        }
    };
    match &referee.complaint {
        Some(complaint) => ui.label(warning(sentence(complaint)).small()),
        None => ui.label(muted(hint)),
    };
    let ruling = match (referee.tool, referee.picked) {
        (Tool::Change, Some(Picked::Model(unit, model))) => {
            unit::edit(ui, referee, desk.play.shown.table(), unit, model)
        }
        (Tool::Change, Some(Picked::Hazard(marker))) => {
            ui.button("Remove the hazard").clicked().then_some(Ruling::RemoveHazard(marker))
        }
        (Tool::Change, Some(Picked::Token(token))) => {
            ui.button("Remove the token").clicked().then_some(Ruling::RemoveToken(token))
        }
        (Tool::Change, None) => None,
        (Tool::AddUnit, _) => additions::units(ui, referee, desk.play.shown.table()),
        (Tool::AddHazard, _) => additions::hazards(ui, referee, desk.play.shown.table()),
        (Tool::DiceAndScore, _) => additions::dice_and_score(ui, referee, &desk.play.session),
    };
    if let Some(ruling) = ruling {
        referee.rule(ruling, &mut desk.play);
    }
    if finished {
        toggle(desk);
    }
}

/// −1, 0 or 1, by which button was pressed.
fn stepper(ui: &mut Ui, text: String, [less, more]: [bool; 2]) -> i8 {
    let down = ui.add_enabled(less, egui::Button::new("−")).clicked();
    ui.label(text);
    i8::from(ui.add_enabled(more, egui::Button::new("+")).clicked()) - i8::from(down)
}

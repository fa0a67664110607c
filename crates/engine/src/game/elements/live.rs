//! A hazard running in the real game: its dice are logged, and what it does are events.

use crate::board::{Board, Ground};
use crate::dice::Expression;
use crate::environment::{Effect, Face, Filter, Harm, Host, Marker, MarkerId, Rule, Swath};
use crate::game::{Event, Referee, Source, UnitId};
use crate::geometry::{Bearing, Circle, Edge, Point};

pub(crate) struct Live<'a, R> {
    pub referee: &'a mut R,
    pub rule: &'a Rule,
}

/// A model, the swath that is most nearly over it, and what that does to it.
type Catch<'a> = (usize, Swath, Vec<&'a Harm>);

impl<'a, R: Referee> Live<'a, R> {
    fn caught(&self, unit: UnitId, effects: &'a [Effect], swaths: &[(MarkerId, Swath)]) -> Vec<Catch<'a>> {
        let table = self.referee.table();
        let models = table.bases(unit).filter_map(|(model, base)| {
            let gap = |swath: &Swath| swath.middle_near(base.centre).distance(base.centre).0;
            let over = swaths.iter().map(|(_, swath)| swath).filter(|swath| swath.touches(base));
            let swath = *over.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
            Some((model, swath, table.harms(unit, model, self.rule, effects))).filter(|(.., harms)| !harms.is_empty())
        });
        models.take(if table.suffers_as_one() { 1 } else { usize::MAX }).collect()
    }

    fn strike(&mut self, unit: UnitId, models: Vec<Catch>) {
        if models.is_empty() || !self.referee.table().piece(unit).alive() {
            return;
        }
        self.referee.emit(Event::HazardStruck { unit });
        for (model, swath, harms) in models {
            let source = Source { swath: Some(swath), temperature: None };
            harms.into_iter().for_each(|harm| self.referee.inflict(unit, model, harm, source));
        }
    }
}

impl<R: Referee> Host for Live<'_, R> {
    fn board(&self) -> &Board {
        self.referee.table().board()
    }

    fn markers(&self) -> Vec<Marker> {
        self.referee.table().markers_of(&self.rule.id).cloned().collect()
    }

    fn prey(&mut self, who: &[Filter], hunter: Option<&Marker>) -> Vec<Circle> {
        self.referee.prey(self.rule, who, hunter)
    }

    fn edge(&self) -> Option<Edge> {
        self.referee.table().edge_of(&self.rule.id)
    }

    fn choose_edge(&mut self, edge: Edge) {
        self.referee.emit(Event::EdgeChosen { edge });
    }

    fn d6(&mut self, purpose: &'static str) -> u8 {
        self.referee.roll(None, purpose, 1, None)[0]
    }

    fn passes(&mut self, purpose: &'static str, need: Face) -> bool {
        self.referee.roll(None, purpose, 1, Some(need.0))[0] >= need.0
    }

    fn amount(&mut self, purpose: &'static str, amount: &Expression) -> f64 {
        self.referee.roll_amount(None, purpose, amount)
    }

    fn bearing(&mut self) -> Bearing {
        self.referee.roll_bearing()
    }

    fn draw_tile(&mut self, among: usize) -> usize {
        self.referee.draw_tile(among)
    }

    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId {
        let marker = MarkerId(self.referee.table().markers_placed);
        self.referee.emit(Event::HazardPlaced { marker, at, heading });
        marker
    }

    fn shift(&mut self, marker: MarkerId, at: Point) {
        self.referee.emit(Event::HazardMoved { marker, at });
    }

    fn resize(&mut self, marker: MarkerId, growth: f64) {
        self.referee.emit(Event::HazardResized { marker, growth });
    }

    fn widen(&mut self, marker: MarkerId, flanks: [f64; 2]) {
        self.referee.emit(Event::HazardWidened { marker, flanks });
    }

    fn scar(&mut self, marker: MarkerId) {
        self.referee.emit(Event::HazardSpent { marker });
    }

    fn remove(&mut self, marker: MarkerId, at: Point) {
        self.referee.emit(Event::HazardRemoved { marker, at });
    }

    fn touch(&mut self, swaths: Vec<(MarkerId, Swath)>) {
        let Some(hazard) = &self.rule.hazard else { return };
        self.referee.cover(&swaths);
        // All are found first, so that what the hazard throws aside or brings down changes nobody's lot.
        let table = self.referee.table();
        let caught: Vec<_> = table.in_play().map(|unit| (unit, self.caught(unit, &hazard.effects, &swaths))).collect();
        let pieces =
            table.board().scenery().iter().enumerate().filter(|(_, piece)| {
                piece.fabric.dp > 0 && swaths.iter().any(|(_, swath)| swath.meets(piece.footprint()))
            });
        let pieces: Vec<usize> = pieces.map(|(index, _)| index).collect();
        let markers: Vec<MarkerId> = swaths.iter().filter(|(_, swath)| !swath.moves()).map(|(id, _)| *id).collect();
        if !markers.is_empty() {
            self.referee.emit(Event::HazardFired { markers });
        }
        caught.into_iter().for_each(|(unit, models)| self.strike(unit, models));
        for (piece, harm) in pieces.into_iter().flat_map(|piece| hazard.buildings.iter().map(move |harm| (piece, harm)))
        {
            if self.board().scenery()[piece].fabric.dp > 0 {
                self.referee.batter(piece, harm);
            }
        }
    }

    fn transform(&mut self, tiles: Vec<Point>, ground: Ground) {
        if tiles.is_empty() {
            return;
        }
        let stage = self.referee.table().stage.clone();
        let ruled = stage.ground_rules(ground).next();
        let table = self.referee.table();
        let spared: Vec<UnitId> = table
            .in_play()
            .filter(|unit| ruled.is_some_and(|(_, ground)| table.models_on(*unit, ground).is_empty()))
            .collect();
        self.referee.emit(Event::GroundChanged { tiles, ground });
        for token in self.referee.table().tokens.clone() {
            if self.board().surface(token.at).ground == Ground::Empty
                && stage.board.surface(token.at).ground != Ground::Empty
            {
                self.referee.emit(Event::TokenRemoved { token });
            }
        }
        if let Some((rule, ground)) = ruled {
            spared.into_iter().for_each(|unit| _ = self.referee.settle_on(unit, rule, ground));
        }
    }
}

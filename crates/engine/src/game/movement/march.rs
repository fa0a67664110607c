//! The models of one unit, about to move, and what is in their way.

use super::Blockers;
use crate::board::{Ground, Obstruction, Route, Routes};
use crate::game::{Gait, Refusal, Table, Track, Travel, UnitId, Verb, Zone};
use crate::geometry::{Bounds, Circle, Inches, Point};
use std::cell::OnceCell;

const UNLIMITED: Inches = Inches(1e4);

/// How a unit gets over the ground.
#[derive(Clone, Default)]
pub(crate) struct Legs {
    /// What it must go round.
    pub obstacles: Vec<Circle>,
    /// Rough ground does not slow it.
    pub all_terrain: bool,
    /// The change of level that it takes, if that is more than most do.
    pub step: f64,
    /// Grounds that it cannot cross.
    pub barred: Vec<Ground>,
}

/// One model that is about to move.
pub(crate) struct Traveller<'a> {
    pub model: usize,
    pub base: Circle,
    pub limit: Inches,
    routes: Routes<'a>,
    /// Those that keep off harmful ground, if there is any.
    detours: Option<Routes<'a>>,
}

impl Traveller<'_> {
    /// It goes round harmful ground if it can.
    pub fn route(&self, to: Point) -> Option<Route> {
        self.detours.as_ref().and_then(|detours| detours.to(to)).or_else(|| self.routes.to(to))
    }
}

pub(crate) struct March<'a> {
    pub table: &'a Table,
    pub unit: UnitId,
    pub verb: Verb,
    pub gait: Gait,
    /// The leader is first.
    pub travellers: Vec<Traveller<'a>>,
    /// Where it must deploy.
    pub zone: Option<Zone>,
    /// What it may not come to rest on.
    pub blockers: Blockers,
    /// It ends in the air.
    pub airborne: bool,
    legs: Legs,
    shunned: Vec<Ground>,
    /// For saying how far a place beyond the limit is.
    all_routes: OnceCell<Routes<'a>>,
}

impl<'a> March<'a> {
    /// With nobody in it yet.
    pub fn new(table: &'a Table, unit: UnitId, verb: Verb, gait: Gait, blockers: Blockers, legs: Legs) -> Self {
        Self {
            table,
            unit,
            verb,
            gait,
            travellers: Vec::new(),
            zone: (gait == Gait::Deploy).then_some(table.stage.zones[table.side(unit)]),
            blockers,
            airborne: table.flies(unit),
            shunned: table.shunned_grounds(unit),
            legs,
            all_routes: OnceCell::new(),
        }
    }

    fn routes(&self, base: Circle, budget: Inches, shunned: &[Ground]) -> Routes<'a> {
        let Legs { ref obstacles, all_terrain, step, ref barred } = self.legs;
        let routes = Routes::new(self.table.board(), base, obstacles.iter().copied(), budget);
        routes.all_terrain(all_terrain).stepping(step).shunning([barred, shunned].concat())
    }

    pub fn traveller(&self, model: usize, base: Circle, limit: Inches) -> Traveller<'a> {
        let wary = !self.shunned.is_empty() && !matches!(self.gait, Gait::Fly | Gait::Jump);
        let detours = wary.then(|| self.routes(base, limit, &self.shunned));
        Traveller { model, base, limit, routes: self.routes(base, limit, &[]), detours }
    }

    /// A model that is simply set down, anywhere that it is allowed.
    pub fn newcomer(&self, model: usize, base: Circle) -> Traveller<'a> {
        let size = self.table.board().size();
        let centre = self.zone.map_or(base.centre, |zone| zone.centre(size));
        self.traveller(model, Circle { centre, ..base }, Inches(size.length()))
    }

    pub fn leader(&self) -> &Traveller<'a> {
        &self.travellers[0]
    }

    pub fn obstacles(&self) -> &[Circle] {
        &self.legs.obstacles
    }

    /// The leader's way to a place, were there no limit.
    pub fn longest_way(&self, to: Point) -> Option<Route> {
        self.all_routes.get_or_init(|| self.routes(self.leader().base, UNLIMITED, &[])).to(to)
    }

    /// The refusal of a walk for its length, with the true length and not the straight one.
    pub fn measure(&self, to: Point, limit: Inches) -> Refusal {
        self.longest_way(to).map_or(Refusal::Because("there is no way there on foot"), |route| Refusal::TooFar {
            distance: route.cost,
            verb: self.verb,
            limit,
        })
    }

    pub fn course(&self, to: Point, on_foot: bool) -> Track {
        let route = on_foot.then(|| self.longest_way(to)).flatten();
        let points = route.map_or(vec![self.leader().base.centre, to], |route| route.points);
        Track { model: self.leader().model, points }
    }

    /// Whether a base has room at the end of a move, however it gets there.
    pub fn room(&self, base: Circle, may_fall: bool) -> Result<(), Refusal> {
        let board = self.table.board();
        if self.zone.is_some_and(|zone| !zone.holds(base, board.size())) {
            return Err(Refusal::Because("its whole base must be inside its side's deployment zone"));
        }
        let room = match board.room(base, &self.blockers.circles) {
            Err(Obstruction::Wall) if self.airborne => Ok(()),
            Ok(()) if !may_fall && !self.airborne && board.surface(base.centre).ground == Ground::Empty => {
                Err(Obstruction::Empty)
            }
            room => room,
        };
        room.map_err(|obstruction| self.blockers.refusal(obstruction))
    }

    /// The leader's alone.
    pub fn led_by(&self, (track, length): (Track, Inches)) -> Travel {
        let fatal = !self.airborne && self.table.doom(self.unit, track.end()).is_some();
        Travel { gait: self.gait, tracks: vec![track], length, facing: None, fatal }
    }

    pub fn bounds(&self) -> Bounds {
        let (size, Traveller { base, limit, .. }) = (self.table.board().size(), self.leader());
        match self.zone {
            Some(zone) => zone.bounds(size),
            None => Bounds::around(base.centre, base.centre, limit.0).on_table(size),
        }
    }
}

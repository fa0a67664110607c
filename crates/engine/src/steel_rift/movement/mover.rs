//! Everywhere that one unit can go by one order.

use super::blockers::Blockers;
use crate::board::{Ground, Obstruction, Routes};
use crate::figure::Detail;
use crate::game::{Gait, LinkKind, Reach, Refusal, Track, Travel, UnitId, Verb, Zone};
use crate::geometry::{Bearing, Bounds, Circle, Inches, Point, TOLERANCE};
use crate::steel_rift::{SteelRift, catalog::Ability};

const UNLIMITED: Inches = Inches(1e4);
const PLOW_PIVOT: f64 = 90.0;

/// One model that is about to move.
pub(super) struct Traveller<'a> {
    pub model: usize,
    pub base: Circle,
    limit: Inches,
    routes: Routes<'a>,
    /// Those that keep off harmful ground, if there is any.
    detours: Option<Routes<'a>>,
}

pub(crate) struct Mover<'a> {
    pub(super) game: &'a SteelRift,
    pub(super) unit: UnitId,
    verb: Verb,
    pub(super) gait: Gait,
    /// The leader is first.
    pub(super) travellers: Vec<Traveller<'a>>,
    /// Where it must deploy.
    zone: Option<Zone>,
    /// The bases that it may Muster beside.
    doors: Vec<Circle>,
    /// The units that it is Tethered to.
    anchors: Vec<UnitId>,
    blockers: Blockers,
    /// For saying how far a place beyond the limit is.
    all_routes: Routes<'a>,
}

impl<'a> Mover<'a> {
    pub fn new(game: &'a SteelRift, unit: UnitId, verb: Verb) -> Result<Self, Refusal> {
        let gait = match verb {
            Verb::Deploy => Gait::Deploy,
            Verb::Muster => Gait::Muster,
            Verb::Jump => Gait::Jump,
            _ if game.flies(unit) => Gait::Fly,
            _ => Gait::Walk,
        };
        Self::by(game, unit, verb, gait, None)
    }

    /// For a scenario or a referee, who may put a unit, or one model of it, wherever it fits.
    pub fn placing(game: &'a SteelRift, unit: UnitId, only: Option<usize>) -> Result<Self, Refusal> {
        Self::by(game, unit, Verb::Deploy, Gait::Placed, only)
    }

    fn by(game: &'a SteelRift, unit: UnitId, verb: Verb, gait: Gait, only: Option<usize>) -> Result<Self, Refusal> {
        let (table, board) = (&game.table, game.table.board());
        let cannot = Refusal::Unit(unit, "cannot travel that way");
        let zone = (gait == Gait::Deploy).then_some(table.stage.zones[table.side(unit)]);
        let mut blockers = Blockers::of(game, unit, matches!(gait, Gait::Walk | Gait::Jump | Gait::Fly));
        if let Some(model) = only {
            blockers = blockers.and_comrades(game, unit, model);
        }
        let mut doors = Vec::new();
        if gait == Gait::Muster {
            let (carrier, models) = (table.carrier(unit).ok_or(cannot)?, &table.piece(unit).models);
            let seated = |seat: usize| table.bases(unit).any(|(model, _)| models[model].seat == seat);
            doors.extend(
                table
                    .bases(carrier)
                    .filter(|(seat, _)| seated(*seat) && table.piece(carrier).deployed)
                    .map(|(_, base)| base),
            );
        }
        let all_terrain = matches!(verb, Verb::Plow | Verb::Dash) || game.has(unit, Ability::AllTerrain);
        let routes = |base, budget| Routes::new(board, base, blockers.circles.clone(), budget).all_terrain(all_terrain);
        let (mut travellers, shunned) = (Vec::new(), game.table.shunned_grounds(unit));
        for (model, mut base) in table.bases(unit).filter(|(model, _)| only.is_none_or(|only| only == *model)) {
            let limit = match gait {
                Gait::Deploy | Gait::Placed => {
                    base.centre = zone.map_or(base.centre, |zone| zone.centre(board.size()));
                    Inches(board.size().length())
                }
                Gait::Muster => {
                    let first = *doors.first().ok_or(cannot)?;
                    let spread = doors.iter().map(|door| door.centre.distance(first.centre).0).fold(0.0, f64::max);
                    base.centre = first.centre;
                    Inches(spread + first.radius + game.figures.muster.0 + base.radius)
                }
                _ => Inches(game.speed_of(unit, model, verb, Detail::Bare).ok_or(cannot)?.value),
            };
            let detours =
                (gait == Gait::Walk && !shunned.is_empty()).then(|| routes(base, limit).shunning(shunned.clone()));
            travellers.push(Traveller { model, base, limit, routes: routes(base, limit), detours });
        }
        let all_routes = routes(travellers.first().ok_or(Refusal::Unit(unit, "is destroyed"))?.base, UNLIMITED);
        let tethers =
            table.links.iter().filter(|link| link.kind == LinkKind::Tether && link.to == unit && gait != Gait::Placed);
        let anchors = tethers.map(|link| link.from).collect();
        Ok(Self { game, unit, verb, gait, travellers, zone, doors, anchors, blockers, all_routes })
    }

    pub(super) fn leader(&self) -> &Traveller<'a> {
        &self.travellers[0]
    }

    /// Whether models are simply set down, and come from nowhere.
    pub(super) fn appears(&self) -> bool {
        matches!(self.gait, Gait::Deploy | Gait::Muster | Gait::Placed)
    }

    /// As [`Reach::travel`], but with posts, and a walk that is refused for its length is told the true length.
    pub fn measured(&self, to: Point, posts: &[(usize, Point)]) -> Result<Travel, Refusal> {
        let lead = self.lead(to).map_err(|refusal| match refusal {
            Refusal::TooFar { verb, limit, .. } if self.gait == Gait::Walk && verb != Verb::Plow => {
                match self.all_routes.to(to) {
                    Some(route) => Refusal::TooFar { distance: route.cost, verb, limit },
                    None => Refusal::Because("there is no way there on foot"),
                }
            }
            other => other,
        });
        self.form_up(lead?, posts)
    }

    /// Whether a model may come to rest at a place, however it gets there.
    pub(super) fn rests(&self, traveller: &Traveller, at: Point, may_fall: bool) -> Result<(), Refusal> {
        let (table, board) = (&self.game.table, self.game.table.board());
        let (base, flies) = (Circle::new(at, traveller.base.radius), self.game.flies(self.unit));
        if self.zone.is_some_and(|zone| !zone.holds(base, board.size())) {
            return Err(Refusal::Because("its whole base must be inside its side's deployment zone"));
        }
        let strays = |anchor: &&UnitId| !table.gap(base, **anchor).within(table.gap(traveller.base, **anchor));
        if let Some(anchor) = self.anchors.iter().find(strays) {
            return Err(Refusal::Unit(*anchor, "has it Tethered, so it cannot end farther away"));
        }
        let room = match board.room(base, &self.blockers.circles) {
            Err(Obstruction::Wall) if flies => Ok(()),
            Ok(()) if !may_fall && !flies && board.surface(at).ground == Ground::Empty => Err(Obstruction::Empty),
            room => room,
        };
        room.map_err(|obstruction| self.blockers.refusal(obstruction))
    }

    /// A model's way to a place where it may rest, and what that costs.
    pub(super) fn way(&self, traveller: &Traveller, to: Point) -> Result<(Track, Inches), Refusal> {
        let Traveller { model, base, limit, .. } = *traveller;
        let (board, from) = (self.game.table.board(), base.centre);
        let straight = from.distance(to);
        let too_far = Refusal::TooFar { distance: straight, verb: self.verb, limit };
        let (points, length) = match self.gait {
            _ if self.appears() => (vec![to, to], Inches(0.0)),
            _ if !straight.within(limit) => return Err(too_far),
            Gait::Walk if self.verb == Verb::Plow => {
                board
                    .leg(base, to, &self.blockers.circles)
                    .map_err(|obstruction| self.blockers.refusal(obstruction))?;
                (vec![from, to], straight)
            }
            Gait::Walk => {
                let detour = traveller.detours.as_ref().and_then(|detours| detours.to(to));
                detour.or_else(|| traveller.routes.to(to)).map(|route| (route.points, route.cost)).ok_or(too_far)?
            }
            _ => (vec![from, to], straight),
        };
        if self.gait == Gait::Jump {
            let height = Inches(board.highest_between(from, to).max(board.level(to)) - board.level(from));
            if !height.within(limit) {
                return Err(Refusal::TooHigh { height, limit });
            }
        }
        Ok((Track { model, points }, length))
    }

    /// The facing that a Plow ends with.
    fn heading(&self, to: Point) -> Result<Bearing, Refusal> {
        let (from, facing) = (self.leader().base.centre, self.game.table.piece(self.unit).facing);
        let heading = if from == to { facing } else { Bearing::between(from, to) };
        let ahead = facing.turn_to(heading).abs() <= PLOW_PIVOT + TOLERANCE;
        if ahead { Ok(heading) } else { Err(Refusal::Because("it can turn no more than 90° before it plows")) }
    }

    fn is_at_a_door(&self, to: Point) -> Result<(), Refusal> {
        let (table, range) = (&self.game.table, self.game.figures.muster);
        let base = Circle::new(to, self.leader().base.radius);
        let Some(door) = self.doors.iter().min_by(|a, b| a.gap(base).0.total_cmp(&b.gap(base).0)) else {
            return Ok(());
        };
        let lowered = table.carrier(self.unit).is_some_and(|carrier| self.game.flies(carrier));
        if !door.gap(base).within(range) {
            Err(Refusal::OutOfRange { distance: door.gap(base), range })
        } else if !lowered && !table.board().is_step(table.board().level(door.centre), table.board().level(to)) {
            Err(Refusal::Because("that is not on its carrier's level"))
        } else {
            Ok(())
        }
    }
}

impl Reach for Mover<'_> {
    fn travel(&self, to: Point) -> Result<Travel, Refusal> {
        self.form_up(self.lead(to)?, &[])
    }

    fn lead(&self, to: Point) -> Result<Travel, Refusal> {
        self.is_at_a_door(to)?;
        self.rests(self.leader(), to, self.gait == Gait::Jump)?;
        let facing = (self.verb == Verb::Plow).then(|| self.heading(to)).transpose()?;
        let (track, length) = self.way(self.leader(), to)?;
        Ok(Travel {
            gait: self.gait,
            tracks: vec![track],
            length,
            facing,
            fatal: self.game.table.doom(self.unit, to).is_some(),
        })
    }

    fn course(&self, to: Point) -> Track {
        let route = (self.gait == Gait::Walk && self.verb != Verb::Plow).then(|| self.all_routes.to(to)).flatten();
        Track {
            model: self.leader().model,
            points: route.map_or(vec![self.leader().base.centre, to], |route| route.points),
        }
    }

    fn extent(&self) -> (Circle, f64) {
        (self.leader().base, self.leader().limit.0)
    }

    fn bounds(&self) -> Bounds {
        let (size, (base, limit)) = (self.game.table.board().size(), self.extent());
        match self.zone {
            Some(zone) => zone.bounds(size),
            None => Bounds::around(base.centre, base.centre, limit).on_table(size),
        }
    }

    fn anywhere(&self) -> Option<Travel> {
        let stay = self.safe(self.leader().base.centre).filter(|_| !self.appears());
        stay.or_else(|| self.bounds().grid(0.5).find_map(|place| self.safe(place)))
    }
}

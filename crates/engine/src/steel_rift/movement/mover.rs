//! Everywhere that one unit can go by one order.

use crate::figure::{Detail, figure_of};
use crate::game::movement::{self, Legs, March, Mover as _, Traveller};
use crate::game::{Gait, LinkKind, Reach, Refusal, Track, Travel, UnitId, Verb};
use crate::geometry::{Bearing, Bounds, Circle, Inches, Point, TOLERANCE};
use crate::steel_rift::profile::Frame;
use crate::steel_rift::{SteelRift, catalog::Ability};

const PLOW_PIVOT: f64 = 90.0;

pub(crate) struct Mover<'a> {
    game: &'a SteelRift,
    march: March<'a>,
    /// The bases that it may Muster beside.
    doors: Vec<Circle>,
    /// The units that it is Tethered to.
    anchors: Vec<UnitId>,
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
        let (table, cannot) = (&game.table, Refusal::Unit(unit, "cannot travel that way"));
        let mut blockers = game.blockers(unit, matches!(gait, Gait::Walk | Gait::Jump | Gait::Fly));
        if let Some(model) = only {
            blockers = blockers.and_comrades(table, unit, model);
        }
        let mut doors = Vec::new();
        if gait == Gait::Muster {
            let carrier = table.carrier(unit).ok_or(cannot)?;
            let seated = |seat: usize| table.piece(unit).standing().any(|(_, model)| model.seat == seat);
            let open = table.bases(carrier).filter(|(seat, _)| seated(*seat) && table.piece(carrier).deployed);
            doors.extend(open.map(|(_, base)| base));
        }
        let all_terrain = matches!(verb, Verb::Plow | Verb::Dash) || game.has(unit, Ability::AllTerrain);
        let legs = Legs { obstacles: blockers.circles.clone(), all_terrain, ..Legs::default() };
        let mut march = March::new(table, unit, verb, gait, blockers, legs);
        for (model, base) in table.bases(unit).filter(|(model, _)| only.is_none_or(|only| only == *model)) {
            march.travellers.push(match gait {
                Gait::Deploy | Gait::Placed => march.newcomer(model, base),
                Gait::Muster => {
                    let first = *doors.first().ok_or(cannot)?;
                    let spread = doors.iter().map(|door| door.centre.distance(first.centre).0).fold(0.0, f64::max);
                    let limit = Inches(spread + first.radius + game.figures.muster.0 + base.radius);
                    march.traveller(model, Circle { centre: first.centre, ..base }, limit)
                }
                _ => {
                    let speed = game.speed_of(unit, model, verb, Detail::Bare).ok_or(cannot)?;
                    march.traveller(model, base, Inches(speed.value))
                }
            });
        }
        march.travellers.first().ok_or(Refusal::Unit(unit, "is destroyed"))?;
        let tethers =
            table.links.iter().filter(|link| link.kind == LinkKind::Tether && link.to == unit && gait != Gait::Placed);
        Ok(Self { game, march, doors, anchors: tethers.map(|link| link.from).collect() })
    }

    fn finds_its_way(&self) -> bool {
        self.march.gait == Gait::Walk && self.march.verb != Verb::Plow
    }

    /// As [`Reach::travel`], but with posts, and a walk that is refused for its length is told the true length.
    pub fn measured(&self, to: Point, posts: &[(usize, Point)]) -> Result<Travel, Refusal> {
        let lead = self.lead(to).map_err(|refusal| match refusal {
            Refusal::TooFar { limit, .. } if self.finds_its_way() => self.march.measure(to, limit),
            other => other,
        });
        self.form_up(lead?, posts)
    }

    /// The facing that a Plow ends with.
    fn heading(&self, to: Point) -> Result<Bearing, Refusal> {
        let (from, facing) = (self.march.leader().base.centre, self.game.table.piece(self.march.unit).facing);
        let heading = if from == to { facing } else { Bearing::between(from, to) };
        let ahead = facing.turn_to(heading).abs() <= PLOW_PIVOT + TOLERANCE;
        if ahead { Ok(heading) } else { Err(Refusal::Because("it can turn no more than 90° before it plows")) }
    }

    fn is_at_a_door(&self, to: Point) -> Result<(), Refusal> {
        let (table, range) = (&self.game.table, self.game.figures.muster);
        let base = Circle::new(to, self.march.leader().base.radius);
        let Some(door) = self.doors.iter().min_by(|a, b| a.gap(base).0.total_cmp(&b.gap(base).0)) else {
            return Ok(());
        };
        let lowered = table.carrier(self.march.unit).is_some_and(|carrier| self.game.flies(carrier));
        if !door.gap(base).within(range) {
            Err(Refusal::OutOfRange { distance: door.gap(base), range })
        } else if !lowered && !table.board().is_step(table.board().level(door.centre), table.board().level(to)) {
            Err(Refusal::Because("that is not on its carrier's level"))
        } else {
            Ok(())
        }
    }
}

impl<'a> movement::Mover<'a> for Mover<'a> {
    fn march(&self) -> &March<'a> {
        &self.march
    }

    fn appears(&self) -> bool {
        matches!(self.march.gait, Gait::Deploy | Gait::Muster | Gait::Placed)
    }

    fn rests(&self, traveller: &Traveller, at: Point, may_fall: bool) -> Result<(), Refusal> {
        let (table, base) = (&self.game.table, Circle::new(at, traveller.base.radius));
        let strays = |anchor: &&UnitId| !table.gap(base, **anchor).within(table.gap(traveller.base, **anchor));
        match self.anchors.iter().find(strays) {
            Some(anchor) => Err(Refusal::Unit(*anchor, "has it Tethered, so it cannot end farther away")),
            None => self.march.room(base, may_fall),
        }
    }

    fn way(&self, traveller: &Traveller, to: Point) -> Result<(Track, Inches), Refusal> {
        let (Traveller { model, base, limit, .. }, March { verb, gait, blockers, .. }) = (traveller, &self.march);
        let (board, from, limit) = (self.game.table.board(), base.centre, *limit);
        let straight = from.distance(to);
        let too_far = Refusal::TooFar { distance: straight, verb: *verb, limit };
        let (points, length) = match gait {
            _ if self.appears() => (vec![to, to], Inches(0.0)),
            _ if !straight.within(limit) => return Err(too_far),
            Gait::Walk if *verb == Verb::Plow => {
                board.leg(*base, to, &blockers.circles).map_err(|obstruction| blockers.refusal(obstruction))?;
                (vec![from, to], straight)
            }
            Gait::Walk => traveller.route(to).map(|route| (route.points, route.cost)).ok_or(too_far)?,
            _ => (vec![from, to], straight),
        };
        if *gait == Gait::Jump {
            let height = Inches(board.highest_between(from, to).max(board.level(to)) - board.level(from));
            if !height.within(limit) {
                return Err(Refusal::TooHigh { height, limit });
            }
        }
        Ok((Track { model: *model, points }, length))
    }

    /// From its leader. One that starts beyond that need only come no farther.
    fn spacing(&self, follower: &Traveller) -> Inches {
        let profile = self.game.profile(self.march.unit);
        let Frame::Squadron { spacing } = profile.frame else { return Inches(0.0) };
        let own =
            profile.find_on(follower.model, figure_of!(Ability::Outrider)).filter(|_| self.march.gait != Gait::Muster);
        let now = if self.appears() { 0.0 } else { follower.base.gap(self.march.leader().base).0 };
        Inches(own.unwrap_or(spacing).0.max(now))
    }

    fn keeps_up(&self, follower: &Traveller, at: Point, so_far: &Travel) -> Result<(), &'static str> {
        let base = |at| Circle::new(at, follower.base.radius);
        let near = base(at).gap(base(so_far.end())).within(self.spacing(follower));
        if near { Ok(()) } else { Err("would be too far from its leader") }
    }
}

impl Reach for Mover<'_> {
    fn travel(&self, to: Point) -> Result<Travel, Refusal> {
        self.form_up(self.lead(to)?, &[])
    }

    fn lead(&self, to: Point) -> Result<Travel, Refusal> {
        self.is_at_a_door(to)?;
        self.rests(self.march.leader(), to, self.march.gait == Gait::Jump)?;
        let facing = (self.march.verb == Verb::Plow).then(|| self.heading(to)).transpose()?;
        Ok(Travel { facing, ..self.march.led_by(self.way(self.march.leader(), to)?) })
    }

    fn course(&self, to: Point) -> Track {
        self.march.course(to, self.finds_its_way())
    }

    fn extent(&self) -> (Circle, f64) {
        (self.march.leader().base, self.march.leader().limit.0)
    }

    fn bounds(&self) -> Bounds {
        self.march.bounds()
    }

    fn anywhere(&self) -> Option<Travel> {
        let stay = self.safe(self.march.leader().base.centre).filter(|_| !self.appears());
        stay.or_else(|| self.bounds().grid(0.5).find_map(|place| self.safe(place)))
    }
}

//! Who gets to each objective first, and who gets nowhere.

use super::advance::Outset;
use super::{Advance, Arrival, Audit, Class, Grain, Pace};
use crate::board::Distances;
use crate::game::{Berth, BySide, Objective, Scope, Side, UnitId};
use crate::geometry::{Circle, Point};

/// The most rounds that a unit is followed for. One that is still gaining ground then is slow, and not stranded.
const PATIENCE: u8 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub objective: Objective,
    /// Of the typical class from each side's zone, or of a unit that the scenario places if that is sooner.
    /// It may be after the game's end.
    pub arrivals: BySide<Option<Arrival>>,
    /// Some unit on the ground, or some aircraft with passengers, can get there before the game ends.
    pub reachable: bool,
}

fn sooner(one: Arrival, other: Arrival) -> Arrival {
    Arrival { round: one.round.min(other.round), inches: one.inches.min(other.inches) }
}

impl Audit {
    /// Whether a model counts at an objective, or is as near to the building that it is in.
    fn is_at(&self, class: &Class, objective: &Objective) -> impl Fn(Point) -> bool {
        let (board, radius) = (&self.stage().board, self.game.table().miniature(class.unit()).radius.0);
        let building =
            board.piece_at(objective.at).map(|piece| &board.scenery()[piece]).filter(|piece| piece.fabric.garrison);
        let walls = building.map(|building| building.footprint());
        move |at| {
            objective.holds(Circle::new(at, radius))
                || walls.is_some_and(|walls| walls.distance_to(at) <= (objective.radius() + radius).min(2.0 + radius))
        }
    }

    /// When it first gets to each objective, if it does by a round.
    fn arrivals(&self, class: &Class, side: Side, outset: &Outset, last_round: u8) -> Vec<Option<Arrival>> {
        let mut advance = Advance::new(self, class, side, outset, Pace::Jumping, Grain::Fine);
        loop {
            let each = self.stage().objectives.iter().map(|objective| {
                let counts = self.is_at(class, objective);
                advance.field.entries().filter(|(at, _)| counts(*at)).map(|(_, arrival)| *arrival).reduce(sooner)
            });
            let arrivals: Vec<_> = each.collect();
            if arrivals.iter().all(Option::is_some) || advance.round >= last_round || advance.is_spent() {
                return arrivals;
            }
            advance.next_round();
        }
    }

    fn runners(&self, side: Side) -> Vec<(&Class, Outset)> {
        let outsets = self.classes.iter().filter(|class| !class.flying).map(|class| (class, self.outset(class, side)));
        let outsets: Vec<_> = outsets.collect();
        let from_home = outsets.iter().any(|(_, outset)| outset.from_home)
            || outsets.iter().all(|(_, outset)| outset.places.is_empty());
        let placed = outsets.into_iter().filter(|(_, outset)| !outset.places.is_empty());
        let typical =
            self.typical().filter(|_| from_home).map(|class| (class, Outset { from_home, places: Vec::new() }));
        placed.map(|(class, outset)| (class, Outset { from_home: false, ..outset })).chain(typical).collect()
    }

    pub fn races(&self) -> &[Race] {
        self.races.get_or_init(|| self.run_races())
    }

    fn run_races(&self) -> Vec<Race> {
        let (table, rounds) = (self.game.table(), self.stage().mission.rounds);
        let fresh = |objective: &Objective| Race {
            objective: objective.clone(),
            arrivals: BySide::default(),
            reachable: false,
        };
        let mut races: Vec<Race> = self.stage().objectives.iter().map(fresh).collect();
        for side in Side::BOTH {
            for (class, outset) in self.runners(side) {
                for (race, arrival) in races.iter_mut().zip(self.arrivals(class, side, &outset, PATIENCE)) {
                    race.arrivals[side] = race.arrivals[side].into_iter().chain(arrival).reduce(sooner);
                    race.reachable |= arrival.is_some_and(|arrival| arrival.round <= rounds);
                }
            }
        }
        let takes_ground =
            |class: &&Class| !class.flying || class.units.iter().any(|unit| table.passengers(*unit).next().is_some());
        let mut others: Vec<&Class> = self.classes.iter().filter(takes_ground).collect();
        others.sort_by_key(|class| !class.flying);
        for (class, side) in others.into_iter().flat_map(|class| Side::BOTH.map(|side| (class, side))) {
            if races.iter().any(|race| !race.reachable) {
                let arrivals = self.arrivals(class, side, &self.outset(class, side), rounds);
                races.iter_mut().zip(arrivals).for_each(|(race, arrival)| race.reachable |= arrival.is_some());
            }
        }
        races
    }

    /// Those of a side that can get neither to the enemy's zone nor to an objective that they do not start at.
    /// They are grouped by their place, which for those that deploy is none.
    pub(super) fn stranded(&self, side: Side) -> Vec<(Option<Point>, Vec<UnitId>)> {
        let (table, board) = (self.game.table(), &self.stage().board);
        let homes = self.posts(40, |at| self.in_zone(side, at));
        // A map of the tiles settles most cases at once. It leaves out jumps, so what it cuts off is then tried in full.
        let maps =
            self.posts(2, |at| self.in_zone(side.other(), at)).into_iter().map(|goal| Distances::to(goal, board));
        let maps: Vec<Distances> = maps.collect();
        let walks_out =
            |at: &Point| !self.in_zone(side.other(), *at) && maps.iter().any(|map| map.from(*at, board).is_finite());
        let (mut stranded, mut unplaced) = (Vec::new(), Vec::new());
        for class in self.classes.iter().filter(|class| !class.flying && class.walk > 0.0) {
            let own = class.units.iter().copied().filter(|unit| table.side(*unit) == side);
            let (placed, waiting): (Vec<_>, Vec<_>) = own
                .filter(|unit| !matches!(table.piece(*unit).berth, Berth::Aboard(_)))
                .partition(|unit| table.piece(*unit).deployed);
            for (unit, at) in placed.into_iter().map(|unit| (unit, table.piece(unit).at())) {
                if !walks_out(&at) && !self.gets_out(class, side, &Outset { from_home: false, places: vec![at] }) {
                    stranded.push((Some(at), vec![unit]));
                }
            }
            let from_home = Outset { from_home: true, places: Vec::new() };
            if !waiting.is_empty() && !homes.iter().any(walks_out) && !self.gets_out(class, side, &from_home) {
                unplaced.extend(waiting);
            }
        }
        unplaced.sort();
        stranded.extend((!unplaced.is_empty()).then_some((None, unplaced)));
        stranded
    }

    fn gets_out(&self, class: &Class, side: Side, outset: &Outset) -> bool {
        let mut advance = Advance::new(self, class, side, outset, Pace::Jumping, Grain::Fine);
        let points = self.stage().objectives.iter().filter(|objective| matches!(objective.scope, Scope::Within(_)));
        let mut goals: Vec<_> = points.map(|objective| self.is_at(class, objective)).collect();
        goals.retain(|counts| !advance.field.entries().any(|(at, _)| counts(at)));
        // For one that starts in the enemy's zone, the far side is its own.
        let far = if outset.places.iter().any(|at| self.in_zone(side.other(), *at)) { side } else { side.other() };
        while !advance.is_spent() && advance.round < PATIENCE {
            advance.next_round();
            if advance.field.entries().any(|(at, _)| self.in_zone(far, at) || goals.iter().any(|counts| counts(at))) {
                return true;
            }
        }
        !advance.is_spent()
    }
}

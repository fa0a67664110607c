//! What the environment does to a unit, as far as that is the same in every game.

use crate::RulesetId;
use crate::dice::Expression;
use crate::environment::{Celsius, Effect, Harm, Rule, Way};
use crate::game::{Event, Lasting, Referee, Resolver, Rules, Source, Status, Table, UnitId};
use crate::geometry::{Point, TOLERANCE};

impl Table {
    /// Whether the environment affects a unit once, and not each of its models.
    pub(crate) fn suffers_as_one(&self) -> bool {
        self.stage.ruleset == RulesetId::SteelRift
    }

    /// The models that bear what befalls a whole unit.
    pub(crate) fn sufferers(&self, unit: UnitId) -> impl Iterator<Item = usize> {
        self.bases(unit).map(|(model, _)| model).take(if self.suffers_as_one() { 1 } else { usize::MAX })
    }

    /// Where a unit's activation began, and where it is now.
    pub(crate) fn temperatures(&self, unit: UnitId, began_at: Point) -> [Celsius; 2] {
        [began_at, self.whereabouts(unit)].map(|place| self.stage.temperature_at(place))
    }
}

impl<G: Rules> Resolver<'_, G> {
    /// Makes a harm's rolls, and gives back what comes of them.
    pub fn decide<'h>(&mut self, unit: UnitId, model: usize, harm: &'h Harm, source: Source) -> Vec<&'h Harm> {
        let due: Vec<&Harm> = match harm {
            Harm::Roll(entries) => {
                let face = self.roll(Some(unit), "to be harmed", 1, entries.iter().map(|(face, _)| face.0).min())[0];
                entries.iter().filter(|(need, _)| face >= need.0).map(|(_, harm)| harm).collect()
            }
            Harm::Save { on, otherwise } => {
                let need = self.game.need(unit, model, on, source);
                let saved = need <= 6 && self.roll(Some(unit), "to avoid harm", 1, Some(need))[0] >= need;
                if saved { Vec::new() } else { otherwise.iter().collect() }
            }
            certain => return vec![certain],
        };
        due.into_iter().flat_map(|harm| self.decide(unit, model, harm, source)).collect()
    }

    /// Makes a harm's rolls, and has the game do what comes of them.
    pub fn harm(&mut self, unit: UnitId, meant: usize, harm: &Harm, source: Source) {
        let Some(model) = self.game.victim(unit, meant) else { return };
        for harm in self.decide(unit, model, harm, source) {
            let singles_out = matches!(harm, Harm::Fall | Harm::Destroy | Harm::Overwhelm);
            if let Some(victim) = self.game.victim(unit, meant).filter(|victim| *victim == model || !singles_out) {
                G::suffer(self, unit, victim, harm, source);
            }
        }
    }

    /// What lasted until now ends, and then the ground and the air have their say.
    pub fn weather_activation(&mut self, unit: UnitId, moved: bool, began_at: Point) {
        let ended = self.table().afflictions.iter().filter(|held| held.unit == unit && held.ending);
        for held in ended.cloned().collect::<Vec<_>>() {
            self.because_of(&held.rule, |referee| match held.lasting {
                Lasting::Redline => referee.unmark(unit, Status::Redline),
                lasting => referee.emit(Event::Recovered { unit, lasting }),
            });
        }
        if !self.table().piece(unit).in_play() {
            return;
        }
        if !moved {
            self.settle(unit, true);
        }
        let table = self.table().clone();
        for (rule, effects, felt) in table.exposures(unit, table.temperatures(unit, began_at)) {
            self.expose(unit, rule, effects, Some(felt));
        }
    }

    /// What the rules in force do to a unit for being in the air.
    pub fn weather_flight(&mut self, unit: UnitId) {
        let (stage, round) = (self.table().stage.clone(), self.table().round);
        for rule in stage.rules.iter().filter(|rule| rule.holds_in(round)) {
            self.expose(unit, rule, &rule.aloft, None);
        }
    }

    fn expose(&mut self, unit: UnitId, rule: &Rule, effects: &[Effect], felt: Option<Celsius>) {
        let due = self.table().sufferers(unit).map(|model| (model, self.table().harms(unit, model, rule, effects)));
        let due: Vec<_> = due.flat_map(|(model, harms)| harms.into_iter().map(move |harm| (model, harm))).collect();
        let temperature = rule.temperature_band().and(felt);
        self.because_of(&rule.id, |referee| {
            referee.emit_all((!due.is_empty()).then_some(Event::Exposed { unit, temperature }));
            for (model, harm) in due {
                referee.harm(unit, model, harm, Source { swath: None, temperature: felt });
            }
        });
    }

    /// Rolls 2d6 for one model, and says whether it stays in the air.
    pub fn passes_flight_test(&mut self, unit: UnitId, model: usize) -> bool {
        let need = Harm::flight_test_need(&self.table().miniature(unit).tags);
        let passed = self.roll_amount(Some(unit), "a flight hazards test", &Expression::TWO_D6) >= need.into();
        self.emit(Event::FlightTested { unit, model, need, passed });
        passed
    }

    /// Ground that throws a unit on to more such ground would otherwise never let it rest.
    pub fn may_be_thrown(&self, unit: UnitId) -> bool {
        self.game.can_be_pushed(unit) && self.pushes_under_way < 2
    }

    pub fn way_of_push(&mut self, at: Point, way: Way, source: Source, inches: f64) -> Point {
        match (way, source.swath) {
            (Way::Away, Some(swath)) if at.distance(swath.middle_near(at)).0 > TOLERANCE => {
                (at - swath.middle_near(at)).unit() * inches
            }
            (Way::Toward, Some(swath)) => {
                let inward = swath.middle_near(at) - at;
                inward.unit() * inches.min(inward.length())
            }
            (Way::Onward, Some(swath)) if !swath.moves() => swath.heading.direction() * inches,
            (Way::Onward, Some(swath)) => swath.step.unit() * inches,
            _ => self.roll_bearing().direction() * inches,
        }
    }
}

//! What special ground does to a unit that crosses it, or comes to rest on it.

use crate::environment::{Contact, GroundRule, Harm, Rule};
use crate::game::{Event, Gait, Referee, Resolver, Rules, Source, Stage, Table, Track, Travel, UnitId};
use crate::geometry::{Circle, Inches, TOLERANCE};

/// One meeting of a moving unit with a rule's ground.
pub(crate) struct Crossing<'s> {
    pub rule: &'s Rule,
    pub ground: &'s GroundRule,
    pub model: usize,
    /// Of that model's way, when its base first touches the ground.
    share: f64,
}

/// What a crossing's rolls have left to be done once the unit has stopped.
pub(crate) struct Toll<'s> {
    crossing: Crossing<'s>,
    harms: Vec<&'s Harm>,
}

impl Table {
    /// Whether a move ends on a ground whose `ending` then takes the place of its `crossing`.
    fn ends_on(&self, unit: UnitId, model: usize, ground: &GroundRule, tracks: &[Track]) -> bool {
        let base = |track: &Track| Circle::new(track.end(), self.miniature(unit).radius.0);
        let mut own = tracks.iter().filter(|track| track.model == model || self.suffers_as_one());
        !ground.ending.is_empty() && own.any(|track| ground.bears(base(track), self.board()))
    }

    /// In the order in which they are met. Ground on which the move ends, to worse effect, is left out.
    pub(crate) fn crossings<'s>(
        &self,
        stage: &'s Stage,
        unit: UnitId,
        gait: Gait,
        tracks: &[Track],
    ) -> Vec<Crossing<'s>> {
        let mut crossings: Vec<Crossing> = Vec::new();
        for rule in stage.rules.iter().filter(|rule| rule.holds_in(self.round) && !self.flies(unit)) {
            let counts = |ground: &&GroundRule| match gait {
                Gait::Walk => !ground.crossing.is_empty(),
                Gait::Shoved | Gait::Dragged | Gait::Thrown => ground.pushes && !ground.crossing.is_empty(),
                _ => false,
            };
            let Some(ground) = rule.ground.as_ref().filter(counts) else { continue };
            let (board, radius) = (self.board(), self.miniature(unit).radius.0);
            let reach = if ground.by == Contact::Base { radius } else { 2.0 * TOLERANCE };
            let passing = tracks.iter().filter(|track| !self.ends_on(unit, track.model, ground, tracks));
            let met = passing.flat_map(|track| {
                board
                    .meetings(ground.kind, &track.points, reach)
                    .into_iter()
                    .map(|(region, inches)| (region, track.model, inches / track.length()))
            });
            let mut met: Vec<_> = met.collect();
            met.sort_by(|a, b| a.2.total_cmp(&b.2));
            let first = |index: &usize| {
                let (region, model, _) = met[*index];
                let mut earlier = met[..*index].iter().filter(|earlier| self.suffers_as_one() || earlier.1 == model);
                earlier.all(|earlier| ground.each_patch && earlier.0 != region)
            };
            crossings.extend((0..met.len()).filter(first).map(|index| Crossing {
                rule,
                ground,
                model: met[index].1,
                share: met[index].2,
            }));
        }
        crossings.sort_by(|a, b| a.share.total_cmp(&b.share));
        crossings
    }

    /// A travel that ends at a share of each model's way, or as little before as keeps their bases apart.
    fn cut_short(&self, unit: UnitId, travel: &Travel, share: f64) -> Travel {
        let radius = self.miniature(unit).radius.0;
        let cuts = (0..=16).rev().map(|step| {
            travel.tracks.iter().map(|track| track.up_to(share * f64::from(step) / 16.0)).collect::<Vec<_>>()
        });
        let apart = |tracks: &Vec<Track>| {
            let base = |index: usize| Circle::new(tracks[index].end(), radius);
            (0..tracks.len()).all(|one| (0..one).all(|other| !base(one).overlaps(base(other))))
        };
        let tracks = cuts.into_iter().find(apart).unwrap_or_else(|| travel.tracks.clone());
        Travel { length: Inches(tracks[0].length()), tracks, ..travel.clone() }
    }
}

impl<G: Rules> Resolver<'_, G> {
    /// Rolls for the ground on a unit's way, and gives back how far it gets and what that has cost.
    pub fn cross<'s>(&mut self, stage: &'s Stage, unit: UnitId, travel: &Travel) -> (Travel, Vec<Toll<'s>>) {
        let mut tolls = Vec::new();
        for crossing in self.table().crossings(stage, unit, travel.gait, &travel.tracks) {
            let (share, toll) = (crossing.share, self.meet_ground(unit, crossing));
            let halted = toll.harms.contains(&&Harm::Halt) && travel.gait == Gait::Walk;
            tolls.push(toll);
            if halted {
                // Stopping short changes which ground it ends on, and so which it only crosses.
                let short = self.table().cut_short(unit, travel, share);
                tolls.retain(|toll| {
                    !self.table().ends_on(unit, toll.crossing.model, toll.crossing.ground, &short.tracks)
                });
                let mut missed = self.table().crossings(stage, unit, travel.gait, &short.tracks);
                missed.retain(|crossing| self.table().ends_on(unit, crossing.model, crossing.ground, &travel.tracks));
                tolls.extend(missed.into_iter().map(|crossing| self.meet_ground(unit, crossing)));
                return (short, tolls);
            }
        }
        (travel.clone(), tolls)
    }

    fn meet_ground<'s>(&mut self, unit: UnitId, crossing: Crossing<'s>) -> Toll<'s> {
        let Crossing { rule, ground, model, .. } = crossing;
        let (due, mut harms) = (self.table().harms(unit, model, rule, &ground.crossing), Vec::new());
        self.because_of(&rule.id, |referee| {
            referee.emit_all((!due.is_empty()).then_some(Event::GroundMet {
                unit,
                ground: ground.kind,
                ending: false,
            }));
            due.into_iter().for_each(|harm| harms.extend(referee.decide(unit, model, harm, Source::default())));
        });
        Toll { crossing, harms }
    }

    pub fn pay(&mut self, unit: UnitId, tolls: Vec<Toll>) {
        for Toll { crossing, harms } in tolls {
            self.because_of(&crossing.rule.id, |referee| {
                harms.into_iter().for_each(|harm| referee.harm(unit, crossing.model, harm, Source::default()));
            });
        }
    }

    /// Applies the ground that a unit is on: after a move, or else after an activation spent `standing`.
    pub fn settle(&mut self, unit: UnitId, standing: bool) {
        let (stage, round) = (self.table().stage.clone(), self.table().round);
        for rule in stage.rules.iter().filter(|rule| rule.holds_in(round)) {
            if let Some(ground) = rule.ground.as_ref().filter(|ground| ground.standing || !standing) {
                self.settle_on(unit, rule, ground);
            }
        }
    }
}

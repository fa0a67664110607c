//! Where each unit is likely to go, if each goes to the objective that needs it most and that it can reach in time.

use super::ground::{Pull, Tug, lead};
use super::{Counsel, Intel, Motive, Worth};
use crate::game::{BySide, Scoring, Side, Table, UnitId};
use smallvec::SmallVec;

/// Each unit thinks again so many times, knowing where the others mean to go.
const SECOND_THOUGHTS: usize = 2;
/// Beyond so many rounds, the table will have changed too much for a plan to hold.
const FORESEEN: u8 = 3;
/// As shares of a force, the lead that makes an objective half sure at each time.
const CLOSE: [f64; TIMES] = [0.04, 0.09, 0.14];
/// When this round ends, when the next does, and later.
pub(super) const TIMES: usize = 3;

/// The weight that is expected at one objective at each time.
#[derive(Default)]
pub(super) struct Race {
    sides: BySide<[f64; TIMES]>,
    units: Vec<[f64; TIMES]>,
}

impl Race {
    /// A side's lead, leaving out some of its units.
    fn lead_without(&self, side: Side, units: &[UnitId], time: usize) -> f64 {
        let own: f64 = units.iter().map(|unit| self.units[unit.0][time]).sum();
        self.sides[side][time] - own - self.sides[side.other()][time]
    }
}

/// For each time, the whole rounds until then, and how often the objectives score at about that time.
fn calendar(table: &Table) -> [(f64, f64); TIMES] {
    let (mission, left) = (&table.stage.mission, table.rounds_after());
    let at_the_end = matches!(mission.scoring, Scoring::Strongpoints { .. });
    let first = if at_the_end { mission.rounds } else { mission.first_scoring_round };
    let scores = |ahead: u8| f64::from(u8::from(ahead <= left && table.round.saturating_add(ahead) >= first));
    let later = if at_the_end { left } else { left.min(FORESEEN) };
    [(0.0, scores(0)), (1.0, scores(1)), (later.into(), (2..=left).map(scores).sum::<f64>().sqrt())]
}

/// What would arrive of a unit that has so many moves.
fn arriving(pull: &Pull, moves: f64) -> f64 {
    match moves {
        0.0 => pull.claim,
        _ => pull.weight * ((moves + 0.3 - pull.moves) / (0.3 + 0.3 * moves)).clamp(0.0, 1.0),
    }
}

impl<G: Counsel> Intel<'_, G> {
    fn difference(&self, by: f64, weight: f64, time: usize) -> f64 {
        lead(by + weight, CLOSE[time] * self.size) - lead(by, CLOSE[time] * self.size)
    }

    fn find_races(&self) -> Vec<Race> {
        let table = self.game.table();
        let blank = |tug: &Tug| Race { sides: BySide::default(), units: vec![[0.0; TIMES]; tug.units.len()] };
        let mut races: Vec<Race> = self.tugs.iter().map(blank).collect();
        let runners = table.units().filter(|unit| self.tugs.iter().any(|tug| tug.units[unit.0].weight > 0.0));
        for (time, (rounds, _)) in calendar(table).into_iter().enumerate().filter(|(_, (_, scores))| *scores > 0.0) {
            for (pass, unit) in (0..=SECOND_THOUGHTS).flat_map(|pass| runners.clone().map(move |unit| (pass, unit))) {
                let (side, moves) = (table.side(unit), rounds + f64::from(u8::from(self.on(unit).fresh)));
                let each = races.iter().zip(&self.tugs).map(|(race, tug)| {
                    let (pull, by) = (&tug.units[unit.0], race.lead_without(side, &[unit], time));
                    let weight = arriving(pull, moves);
                    let need = if pass == 0 { weight } else { self.difference(by, weight, time) };
                    (weight, (need / (1.0 + 0.5 * pull.moves)).powi(2))
                });
                let wishes: SmallVec<[(f64, f64); 4]> = each.collect();
                let whole = wishes.iter().map(|(_, wish)| wish).sum::<f64>().max(1e-12);
                for (race, (weight, wish)) in races.iter_mut().zip(wishes) {
                    let sent = if moves == 0.0 { weight } else { weight * wish / whole };
                    race.sides[side][time] += sent - std::mem::replace(&mut race.units[unit.0][time], sent);
                }
            }
        }
        races
    }

    /// What a unit and its passengers could do in those races from where they would be, with a pull for each objective.
    pub(super) fn running(&self, party: &[UnitId], pulls: &[Pull], worth: &mut Worth) {
        let (table, races) = (self.game.table(), self.races.get_or_init(|| self.find_races()));
        let times = calendar(table).into_iter().zip([Motive::Outplaying, Motive::Poised, Motive::Timely]).enumerate();
        for (time, ((rounds, scores), motive)) in times.filter(|(_, ((_, scores), _))| *scores > 0.0) {
            let each = races.iter().zip(pulls).map(|(race, pull)| {
                self.difference(race.lead_without(table.side(party[0]), party, time), arriving(pull, rounds), time)
            });
            let (first, second) =
                each.fold((0.0, 0.0), |(first, second), next| (next.max(first), next.min(first).max(second)));
            worth.note(motive, self.game.point() * scores * first);
            worth.note(Motive::Options, if time == 1 { self.game.point() * second } else { 0.0 });
        }
    }

    /// In points, what a side is expected to gain on the other at each time.
    pub fn forecast(&self, side: Side) -> [f64; TIMES] {
        let (races, calendar) = (self.races.get_or_init(|| self.find_races()), calendar(self.game.table()));
        std::array::from_fn(|time| {
            let leads = races.iter().map(|race| self.difference(0.0, race.lead_without(side, &[], time), time));
            calendar[time].1 * leads.sum::<f64>()
        })
    }
}

//! Checks on a game read from a file, so that a damaged save is an error and never a crash.

use super::{
    Attack, Berth, Event, Figurine, MOST_MODELS, Mark, Miniature, Model, News, Piece, Record, Table, Track, UnitId,
};
use crate::environment::{Hazard, Rule};
use crate::limits::{MOST_AREAS, MOST_IN_A_SAVE, MOST_OBJECTIVES, too_many};

/// Infantry in a carrier in a dropship are two deep.
pub const DEEPEST_NESTING: usize = 3;

impl Attack {
    pub(crate) fn units(&self) -> impl Iterator<Item = UnitId> {
        self.targets().chain(self.spotter)
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = UnitId> {
        self.split.iter().filter_map(|(_, target)| *target).chain([self.target])
    }
}

impl Miniature {
    fn fits(&self, piece: &Piece) -> bool {
        let sound = |(model, figurine): (&Model, &Figurine)| {
            model.health.armor <= figurine.full.armor && model.health.structure <= figurine.full.structure
        };
        piece.models.len() == self.figurines.len() && piece.models.iter().zip(&self.figurines).all(sound)
    }

    /// `cast` is everyone that it could be riding in.
    pub(crate) fn is_sound(&self, cast: &[&Self]) -> bool {
        let seats = match self.opening.berth {
            Berth::Aboard(carrier) => {
                let chain = std::iter::successors(Some(Berth::Aboard(carrier)), |berth| match berth {
                    Berth::Aboard(next) => cast.get(next.0).map(|next| next.opening.berth),
                    _ => None,
                });
                let outermost = chain.take(DEEPEST_NESTING + 1).last();
                let rides = matches!(outermost, Some(Berth::Table | Berth::Readiness | Berth::Reserve));
                cast.get(carrier.0).filter(|_| rides).map_or(0, |carrier| carrier.figurines.len())
            }
            _ => 1,
        };
        (1..=MOST_MODELS).contains(&self.figurines.len())
            && (0.1..=6.0).contains(&self.radius.0)
            && self.figurines.iter().all(|figurine| (0.0..=1000.0).contains(&figurine.cost))
            && self.opening.models.iter().all(|model| model.seat < seats)
            && self.fits(&self.opening)
    }
}

impl super::Stage {
    /// The first thing for which the files that it came from would have been refused.
    fn flaw(&self) -> Option<String> {
        let counts = [
            too_many("units", self.cast.len(), MOST_IN_A_SAVE),
            too_many("rules", self.rules.len(), MOST_IN_A_SAVE),
            too_many("objectives", self.objectives.len(), MOST_OBJECTIVES),
            too_many("areas", self.areas.len(), MOST_AREAS),
        ];
        let rules = self.rules.iter().flat_map(Rule::flaws).map(|(_, cause)| cause);
        counts.into_iter().chain(self.mission.flaws().map(|(_, cause)| cause)).flatten().chain(rules).next()
    }
}

impl Table {
    pub(crate) fn knows(&self, unit: UnitId) -> bool {
        unit.0 < self.pieces.len()
    }

    pub(crate) fn check_soundness(&self) -> Result<(), String> {
        if self.pieces.len() != self.stage.cast.len() || !self.stage.cast.starts_with(&self.first_stage().cast) {
            return Err("its units do not match its scenario".into());
        }
        let markers = too_many("markers", self.markers.len(), MOST_IN_A_SAVE);
        if let Some(cause) = self.stage.flaw().or_else(|| self.first_stage().flaw()).or(markers) {
            return Err(cause);
        }
        if self.prizes.len() != self.stage.objectives.len() || self.wear.len() != self.board().scenery().len() {
            return Err("its objectives or its scenery do not match its scenario".into());
        }
        let held = self.links.iter().flat_map(|link| [link.from, link.to]);
        if !held.chain(self.tokens.iter().map(|token| token.owner)).all(|unit| self.knows(unit)) {
            return Err("a token or a link refers to a unit that it does not have".into());
        }
        let cast: Vec<&Miniature> = self.stage.cast.iter().collect();
        for unit in self.units() {
            let miniature = self.miniature(unit);
            if !miniature.is_sound(&cast) || !miniature.fits(self.piece(unit)) {
                return Err(format!("the models of {} do not match its scenario", miniature.name));
            }
            if [&miniature.opening, self.piece(unit)]
                .iter()
                .flat_map(|piece| piece.post)
                .any(|post| post.building >= self.wear.len())
            {
                return Err(format!("{} is in a building that the table does not have", miniature.name));
            }
            if self.piece(unit).deployed && !self.bases(unit).all(|(_, base)| self.board().holds(base)) {
                return Err(format!("{} is off the table", miniature.name));
            }
        }
        Ok(())
    }

    /// Whether everything that an event refers to exists.
    pub(crate) fn admits(&self, record: &Record) -> bool {
        let known = |unit: UnitId| self.knows(unit);
        let has_model = |unit: UnitId, model: usize| known(unit) && model < self.piece(unit).models.len();
        let has_tracks = |unit: UnitId, tracks: &[Track]| {
            !tracks.is_empty() && tracks.iter().all(|track| has_model(unit, track.model) && !track.points.is_empty())
        };
        match record.event {
            Event::Rolled { unit, ref dice, .. } => {
                unit.is_none_or(known) && dice.iter().all(|face| (1..=6).contains(face))
            }
            Event::ActivationBegan { unit, .. }
            | Event::OrderTaken { unit, .. }
            | Event::ActivationEnded { unit }
            | Event::Used { unit, .. }
            | Event::Restocked { unit, .. }
            | Event::MinesTripped { unit, .. }
            | Event::Turned { unit, .. }
            | Event::WeaponUsed { unit, .. }
            | Event::CriticalDamage { unit, .. }
            | Event::Marked { unit, .. }
            | Event::Unmarked { unit, .. }
            | Event::HazardStruck { unit }
            | Event::Exposed { unit, .. }
            | Event::GroundMet { unit, .. }
            | Event::Afflicted { unit, .. }
            | Event::Recovered { unit, .. }
            | Event::GroupBegan { unit }
            | Event::ZoneDamaged { unit, .. }
            | Event::Shrugged { unit } => known(unit),
            Event::Moved { unit, ref tracks, .. } => has_tracks(unit, tracks),
            Event::LockedOn { unit, target: other }
            | Event::Commanded { unit, by: other }
            | Event::Spotted { unit, spotter: other } => known(unit) && known(other),
            Event::Linked { link } | Event::Unlinked { link } => known(link.from) && known(link.to),
            Event::TokenPlaced { token }
            | Event::TokenMoved { token, .. }
            | Event::TokenRemoved { token }
            | Event::MineAnswered { mine: token, .. } => known(token.owner),
            Event::MineAttacked { unit, mine, .. } => known(unit) && known(mine.owner),
            Event::Joined { ref recruits } => {
                let cast: Vec<&Miniature> = self.stage.cast.iter().chain(recruits.miniatures()).collect();
                recruits.miniatures().all(|miniature| miniature.is_sound(&cast))
            }
            Event::FireDeclared { unit, ref attack, ref asking } => {
                known(unit) && attack.units().chain(asking.iter().copied()).all(known)
            }
            Event::FireAnswered { unit, ref attack } => known(unit) && attack.iter().flat_map(Attack::units).all(known),
            Event::Attacked { attacker: other, target: unit, .. } | Event::Collided { unit, with: other } => {
                known(unit) && other.is_none_or(known)
            }
            Event::Damaged { unit, model, .. }
            | Event::Mended { unit, model, .. }
            | Event::FlightTested { unit, model, .. }
            | Event::Destroyed { unit, model, .. } => has_model(unit, model),
            Event::Garrisoned { unit, post } => known(unit) && post.building < self.wear.len(),
            Event::Withdrew { unit, berth, ref seats } => match berth {
                Berth::Aboard(carrier) => {
                    known(unit)
                        && known(carrier)
                        && std::iter::successors(Some(carrier), |inner| self.carrier(*inner)).all(|outer| outer != unit)
                        && seats.iter().all(|(model, seat)| has_model(unit, *model) && has_model(carrier, *seat))
                }
                _ => known(unit) && seats.is_empty(),
            },
            Event::FlightDeclared { unit, ref tracks, ref asking, .. } => {
                asking.iter().copied().all(known) && has_tracks(unit, tracks)
            }
            Event::Fired { by, at, .. } => {
                by.is_none_or(|(unit, model)| has_model(unit, model))
                    && match at {
                        Mark::Model(unit, model) => has_model(unit, model),
                        Mark::Scenery(piece) => piece < self.wear.len(),
                    }
            }
            Event::SceneryWorn { piece, .. } | Event::Collapsed { piece, .. } => piece < self.wear.len(),
            Event::Objective { objective, news } => {
                objective < self.prizes.len()
                    && match news {
                        News::Found(unit) | News::Taken(unit) | News::TakenHome(unit) => known(unit),
                        News::Dropped(_) | News::Destroyed => true,
                    }
            }
            Event::Scored { objective, .. } | Event::Awarded { objective, .. } => {
                objective < self.stage.objectives.len()
            }
            Event::RoundBegan { .. }
            | Event::RolledOff { .. }
            | Event::TurnPassed { .. }
            | Event::Initiative { .. }
            | Event::GroupEnded
            | Event::Burst { .. }
            | Event::SceneryAdded { .. }
            | Event::BearingDrawn { .. }
            | Event::FireSettled
            | Event::TileDrawn { .. }
            | Event::HazardFired { .. }
            | Event::GroundChanged { .. }
            | Event::Passed { .. }
            | Event::CommandSettled
            | Event::Ruled { .. }
            | Event::ScoreSet { .. }
            | Event::DiceFixed { .. }
            | Event::EdgeChosen { .. }
            | Event::HazardPlaced { .. }
            | Event::HazardMoved { .. }
            | Event::HazardSpent { .. }
            | Event::HazardRemoved { .. }
            | Event::Rewound { .. }
            | Event::Branched { .. }
            | Event::GameOver { .. } => true,
            Event::RuleAdded { ref rule } => rule.flaws().is_empty(),
            Event::HazardResized { growth, .. } => growth.abs() <= Hazard::LARGEST,
            Event::HazardWidened { flanks, .. } => flanks.iter().all(|flank| (0.0..=Hazard::LARGEST).contains(flank)),
        }
    }
}

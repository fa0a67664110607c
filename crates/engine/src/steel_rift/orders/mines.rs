//! Laying, shifting, sweeping and tripping mines.

use crate::board::Ground;
use crate::dice::Test;
use crate::figure::{Detail, Figure};
use crate::game::{Event, Refusal, Side, Status, Token, TokenId, TokenKind, UnitId, Verb};
use crate::geometry::{Bearing, Bounds, Circle, Inches, Point};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::{Ability, Trait};
use crate::steel_rift::profile::Weapon;

/// A point this near to a mine means that mine.
const POINTING_AT: f64 = 1.5;
/// Between the points of a barrage that are worth considering.
const BARRAGE_GRID: f64 = 3.0;

#[derive(Clone, Copy)]
pub(crate) struct Director {
    pub lays: Inches,
    pub within: Inches,
    pub shifts: Inches,
}

/// A mine that is fired at, and each weapon that fires with its dice.
pub(crate) struct Sweep {
    pub mine: Token,
    pub shots: Vec<(usize, Figure)>,
}

impl SteelRift {
    pub(crate) fn mines_of(&self, side: Side) -> impl Iterator<Item = &Token> {
        self.table
            .tokens
            .iter()
            .filter(move |token| token.kind == TokenKind::Mine && self.table.side(token.owner) == side)
    }

    pub(crate) fn mine_director(&self, unit: UnitId) -> Option<Director> {
        let read = |ability| match ability {
            Ability::DirectsMines { lays, within, shifts } => Some(Director { lays, within, shifts }),
            _ => None,
        };
        self.find(unit, read).map(|(_, director)| director)
    }

    pub(crate) fn working_mine_director(&self, unit: UnitId) -> Option<Director> {
        self.mine_director(unit).filter(|_| !self.table.piece(unit).has(Status::Redline))
    }

    fn times_done(&self, unit: UnitId, verb: Verb) -> usize {
        self.activation_of(unit).map_or(0, |now| now.tasks.iter().filter(|done| **done == verb).count())
    }

    pub(crate) fn may_shift_mine(&self, unit: UnitId) -> Result<(), Refusal> {
        let overdrive = self.activation_of(unit).is_some_and(|now| now.overdrive);
        if self.working_mine_director(unit).is_none() {
            Err(Refusal::Unit(unit, "is Redlined, which switches its drone off"))
        } else if overdrive || self.times_done(unit, Verb::ShiftMine) > 0 {
            Err(Refusal::Unit(unit, "may shift only one mine a round, in its own activation"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn may_lay_barrage(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.times_done(unit, Verb::LayMine) {
            0 if self.order_uses_left(unit, Verb::LayMine) == Some(0) => Err(Refusal::Unit(unit, "has no uses left")),
            laid if self.barrage(unit).is_none_or(|(mines, _)| laid >= mines.into()) => {
                Err(Refusal::Unit(unit, "has laid all its mines"))
            }
            _ => Ok(()),
        }
    }

    /// Whether one of a side's mines may lie at a place. `moved` is the mine, if it is on the table already.
    pub(crate) fn mine_fits(&self, side: Side, at: Point, moved: Option<TokenId>) -> Result<(), Refusal> {
        let (board, base) = (self.table.board(), Circle::new(at, Token::RADIUS));
        if board.room(base, &[]).is_err() || board.surface(at).ground == Ground::Empty {
            return Err(Refusal::Because("a mine needs clear ground to lie on"));
        }
        let least = self.figures.mine_spacing;
        let mut gaps = self.mines_of(side).filter(|mine| Some(mine.id) != moved).map(|mine| mine.base().gap(base));
        gaps.find(|gap| !least.within(*gap)).map_or(Ok(()), |gap| Err(Refusal::NearAnotherMine { gap, least }))
    }

    pub(crate) fn lay_mine(&self, unit: UnitId, at: Point) -> Result<Vec<Event>, Refusal> {
        let token = self.new_token(TokenKind::Mine, unit, at);
        self.task_reaches(unit, Verb::LayMine, |base| base.gap(token.base()))?;
        self.mine_fits(self.table.side(unit), at, None)?;
        let mut events = Vec::new();
        if self.is_off_table(unit) {
            let unseen = Refusal::Because("no designating unit can see that place");
            let sees =
                |spotter: &UnitId| self.token_view(*spotter, &token).any(|(model, _)| self.can_spot(*spotter, model));
            match self.activation_of(unit).and_then(|now| now.spotter) {
                Some(spotter) if sees(&spotter) => {}
                Some(spotter) => return Err(Refusal::Unit(spotter, "is the spotter, and cannot see that place")),
                None => {
                    let spotter = self.designators(unit).find(sees).ok_or(unseen)?;
                    events.extend([
                        Event::Spotted { unit, spotter },
                        Event::Unmarked { unit: spotter, status: Status::Designating },
                    ]);
                }
            }
        }
        events.push(Event::TokenPlaced { token });
        Ok(events)
    }

    fn directed_mines(&self, unit: UnitId) -> impl Iterator<Item = &Token> {
        let within = self.working_mine_director(unit).map(|director| director.within);
        self.mines_of(self.table.side(unit))
            .filter(move |mine| within.is_some_and(|within| self.table.gap(mine.base(), unit).within(within)))
    }

    pub(crate) fn shift_mine(&self, unit: UnitId, to: Point) -> Result<Event, Refusal> {
        let none = Refusal::Because("none of your mines is near enough to direct");
        let range = self.working_mine_director(unit).ok_or(none)?.shifts;
        let token = nearest(self.directed_mines(unit), to).ok_or(none)?;
        let distance = token.at.distance(to);
        if !distance.within(range) {
            return Err(Refusal::OutOfRange { distance, range });
        }
        self.mine_fits(self.table.side(unit), to, Some(token.id)).map(|()| Event::TokenMoved { token, to })
    }

    /// Only guns that cost nothing to fire are spent on a mine.
    pub(crate) fn sweep(&self, unit: UnitId, at: Point, detail: Detail) -> Result<Sweep, Refusal> {
        let mine = nearest(self.mines_of(self.table.side(unit).other()), at)
            .filter(|mine| mine.at.distance(at).0 <= POINTING_AT);
        let mine = mine.ok_or(Refusal::Because("there is no enemy mine there"))?;
        let view: Vec<(usize, Inches)> = self.token_view(unit, &mine).collect();
        let guns = self
            .arms(unit)
            .filter(|(_, weapon)| weapon.is_gun() && weapon.uses().is_none() && !weapon.is(Trait::Draining));
        let shots: Vec<(usize, Figure)> = guns
            .filter_map(|(index, weapon)| {
                let fires = |(model, gap): &&(usize, Inches)| {
                    weapon.carriers.contains(*model)
                        && gap.within(Inches(self.range(unit, weapon, Detail::Bare).0.value))
                };
                let models = view.iter().filter(fires).count();
                (models > 0).then(|| (index, self.rating(unit, weapon, models, detail)))
            })
            .collect();
        if view.is_empty() {
            Err(Refusal::Unit(unit, "cannot see that mine"))
        } else if shots.is_empty() {
            Err(Refusal::Unit(unit, "has no gun in range that is neither Limited nor Draining"))
        } else {
            Ok(Sweep { mine, shots })
        }
    }

    /// A mine's roll against a gun, and how many of its dice must fail for there to be any damage.
    pub(crate) fn mine_test(&self, weapon: &Weapon, pool: &Figure) -> (Test, usize) {
        let test = Test::new("for the mine to evade", pool.count(), self.figures.mine_defence);
        (test, if weapon.is(Trait::Light) { 2 } else { 1 })
    }

    /// The chance that a unit's Sweep destroys its mine.
    pub(crate) fn sweep_chance(&self, unit: UnitId, sweep: &Sweep) -> f64 {
        let survives = sweep.shots.iter().map(|(index, pool)| {
            let (test, least) = self.mine_test(&self.profile(unit).weapons[*index], pool);
            test.chances().into_iter().rev().take(least).sum::<f64>()
        });
        1.0 - survives.product::<f64>()
    }

    /// Legal points for laying, shifting or sweeping.
    pub(crate) fn mine_spots(&self, unit: UnitId, verb: Verb) -> impl Iterator<Item = Point> {
        let points: Vec<Point> = match verb {
            Verb::Sweep => self.mines_of(self.table.side(unit).other()).map(|mine| mine.at).collect(),
            Verb::ShiftMine => {
                let range = self.working_mine_director(unit).map_or(0.0, |director| director.shifts.0) * 0.98;
                self.directed_mines(unit)
                    .flat_map(|mine| Bearing::default().round(12).map(move |out| mine.at + out * range))
                    .collect()
            }
            _ if self.is_off_table(unit) && self.activation.is_none() && self.designators(unit).next().is_none() => {
                Vec::new()
            }
            _ if self.is_off_table(unit) => {
                Bounds::around(Point::default(), self.table.board().size(), -1.0).grid(BARRAGE_GRID).collect()
            }
            _ => self.points_in_range(unit, verb),
        };
        points.into_iter().filter(move |at| self.check_spot(unit, verb, *at).is_ok())
    }

    /// The enemy mines that could be set off on a unit where it stands.
    pub(crate) fn mines_near(&self, unit: UnitId) -> impl Iterator<Item = &Token> {
        self.mines_of(self.table.side(unit).other()).filter(move |mine| {
            self.table.piece(unit).deployed
                && self.table.bases(unit).any(|(_, base)| mine.touches(base))
                && !self.flies(unit)
                && !self.has(unit, Ability::ImmuneToMines)
        })
    }
}

fn nearest<'a>(mines: impl Iterator<Item = &'a Token>, to: Point) -> Option<Token> {
    mines.min_by(|a, b| a.at.distance(to).0.total_cmp(&b.at.distance(to).0)).copied()
}

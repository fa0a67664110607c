//! The one click that would take a player further with the first lesson that can be learnt now.

use super::{Lesson, PUPIL};
use crate::play::{Intent, Play};
use farside_engine::game::{Action, Question, UnitId, Verb};
use farside_engine::geometry::{Bearing, Circle, Point};

const OBJECTIVE: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Unit(UnitId),
    Place(Point),
    Order(Verb),
    /// A place to look at, and not to click. The lesson ends when the player says so.
    Sight(Point),
    /// The question in the bottom panel.
    Question,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub lesson: Lesson,
    pub why: String,
    pub what: String,
    pub pointing: Pointing,
}

pub(super) fn of(left: &[Lesson], play: &Play, intent: &Intent) -> Option<Advice> {
    let (lesson, decision, table) = (*left.first()?, play.asking()?, play.shown.table());
    let advice = |why: &str, what: String, pointing| Some(Advice { lesson, why: why.into(), what, pointing });
    if !matches!(decision.question, Question::Activate | Question::NextOrder) {
        return advice("The game has a question for you.", "Give either answer below.".into(), Pointing::Question);
    }
    let Some(unit) = intent.selected else {
        let unit = intent.usable.first()?.unit;
        let why = "Sides take turns, one unit at a time. A dashed ring marks a unit that has yet to act.";
        return advice(why, format!("Click {}.", table.name(unit)), Pointing::Unit(unit));
    };
    let tutor = Tutor { play, intent, unit };
    left.iter().find_map(|lesson| tutor.teach(*lesson)).or_else(|| {
        let why = match left {
            [Lesson::Hold] if tutor.holds() => {
                &format!("You hold it: its ring is your colour. {}", table.stage.mission.text)
            }
            _ => "A unit takes two different orders in a round, so this must wait for the next.",
        };
        advice(why, "Click Done to end your turn.".into(), Pointing::Order(Verb::Done))
    })
}

struct Tutor<'a> {
    play: &'a Play,
    intent: &'a Intent,
    unit: UnitId,
}

impl Tutor<'_> {
    fn teach(&self, lesson: Lesson) -> Option<Advice> {
        let (game, table) = (&self.play.shown, self.play.shown.table());
        let (goal, objective) = (table.place_of(OBJECTIVE), &table.stage.objectives[OBJECTIVE].name);
        let (why, (what, pointing)) = match lesson {
            Lesson::Move => {
                let why = format!(
                    "Your goal is the {objective} on the hill. A unit takes two orders in a round, and the outline shows \
                     how far this one can go."
                );
                (why, self.travel(Verb::Move, goal)?)
            }
            Lesson::Jump => {
                let (reach, world) = (game.allowance(self.unit, Verb::Jump)?, &table.stage.world);
                let why = format!(
                    "A jump clears cliffs. {} has only {}, so you jump {reach} in = {}.",
                    world.name,
                    world.gravity,
                    reach.working()
                );
                (why, self.travel(Verb::Jump, goal)?)
            }
            Lesson::Forecast => {
                let why = "Acid clouds drift at the end of each round, and burn units with no Armor left. The dashed \
                           line is where one will be, and dots are where dice may bring another.";
                let what = match self.play.forecast_shown {
                    true => "Point at the marked place, and read its chance at the top right.",
                    false => "Turn Forecast on, at the top left, to see them.",
                };
                (why.into(), (what.into(), Pointing::Sight(self.threatened()?)))
            }
            Lesson::Shoot => self.shoot()?,
            Lesson::Hold if self.holds() => return None,
            Lesson::Hold => {
                let step = self.travel(Verb::Jump, goal).or_else(|| self.travel(Verb::Move, goal))?;
                (format!("Get close to the {objective}. {}", table.stage.mission.text), step)
            }
        };
        Some(Advice { lesson, why, what, pointing })
    }

    fn holds(&self) -> bool {
        self.play.shown.table().side_holding(OBJECTIVE) == Some(PUPIL)
    }

    fn shoot(&self) -> Option<(String, (String, Pointing))> {
        let (game, table) = (&self.play.shown, self.play.shown.table());
        game.may(self.unit, Verb::Engage).ok()?;
        let why = "The target rolls the dice, and each one below its Defence is 1 damage. Cover takes dice away.";
        let shot = |enemy: &UnitId| game.check(&Action::against(self.unit, Verb::Engage, *enemy).into()).is_ok();
        let best = self.intent.targets.first().map(|odds| odds.target).filter(shot);
        let Some(target) = best.or_else(|| table.enemies(self.unit).find(shot)) else {
            let gap = |enemy: &UnitId| game.distance(self.unit, *enemy).0;
            let nearest = table.piece(table.enemies(self.unit).min_by(|a, b| gap(a).total_cmp(&gap(b)))?).at();
            let step = self.travel(Verb::Move, nearest).or_else(|| self.travel(Verb::Jump, nearest))?;
            return Some(("No enemy is ahead of you and in sight. A move ends facing the nearest.".into(), step));
        };
        let step = match self.intent.verb {
            None | Some(Verb::Move | Verb::Jump | Verb::Engage) => (
                format!("Point at {} to see the odds, then click to fire.", table.name(target)),
                Pointing::Unit(target),
            ),
            _ => press(Verb::Engage),
        };
        Some((why.into(), step))
    }

    /// The order's button, and once it is armed, the nearest place to the goal that is well within reach.
    fn travel(&self, verb: Verb, goal: Point) -> Option<(String, Pointing)> {
        let game = &self.play.shown;
        game.may(self.unit, verb).ok()?;
        let (from, reach) = (game.table().piece(self.unit).at(), game.allowance(self.unit, verb)?.value);
        let ring = |share: f64| Bearing::default().round(24).map(move |way| from + way * (reach * share));
        let mut places: Vec<Point> = [0.15, 0.35, 0.55, 0.75, 0.92].into_iter().flat_map(ring).collect();
        places.sort_by(|a, b| a.distance(goal).0.total_cmp(&b.distance(goal).0));
        let place = places.into_iter().find(|to| game.check(&Action::to(self.unit, verb, *to, None).into()).is_ok())?;
        Some(match self.intent.verb == Some(verb) {
            true => ("Click the marked place, or any other inside the outline.".into(), Pointing::Place(place)),
            false => press(verb),
        })
    }

    /// Of the places where a hazard is likeliest, the nearest to their middle.
    fn threatened(&self) -> Option<Point> {
        let size = self.play.shown.table().board().size();
        let steps = |length: f64| (1..length as u32).step_by(2).map(f64::from);
        let chance = |at: Point| {
            let each = self.play.forecast.prospects.iter().map(|prospect| prospect.chance(&[Circle::new(at, 0.0)]));
            each.fold(0.0, f64::max)
        };
        let grid = steps(size.x).flat_map(|x| steps(size.y).map(move |y| Point::new(x, y)));
        let rated: Vec<(Point, f64)> = grid.map(|at| (at, chance(at))).collect();
        let worst = rated.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
        let likeliest = || rated.iter().filter(|(_, chance)| *chance > worst * 0.99).map(|(at, _)| *at);
        let spread = |at: &Point| likeliest().map(|other| at.distance(other).0).sum::<f64>();
        likeliest().min_by(|a, b| spread(a).total_cmp(&spread(b)))
    }
}

fn press(verb: Verb) -> (String, Pointing) {
    (format!("Click {verb}, in the panel below."), Pointing::Order(verb))
}

mod aircraft;
mod behemoths;
mod buildings;
mod environment;
mod fauna;
mod first_game;
mod garrisons;
mod modifiers;
mod objectives;
mod odds;
mod rounds;
mod rulings;
mod shooting;
mod terrain;
mod transports;
mod weapons;

use crate::support::city::*;
use crate::support::*;
use farside_engine::game::{
    Action, Aim, Attack, Berth, Event, Health, Order, Part, Question, Ruling, Side, Status, Verb, Wear,
};
use farside_engine::geometry::Point;

const RIFLE: &str = "-, 360, inf/24, 1, 3+, E10";
const KNIVES: &str = "-, -, CQ, 2, -, E3";

/// An enemy out of the way, so that the game goes on.
fn far() -> Squad {
    tank("Far").at(45.0, 3.0)
}

/// "A", of the first side, at 24,34 and facing north.
fn gunner(stats: &str) -> Squad {
    tank("A").gun(stats).at(24.0, 34.0)
}

/// "A" and a target 10 in north of it.
fn range(stats: &str, target: Squad) -> Setup {
    city(&[gunner(stats)], &[target.at(24.0, 24.0), far()])
}

/// "B": a tank with Armour 13 that outlasts any one shot.
fn hulk() -> Squad {
    tank("B").stat("dp", 20)
}

/// Move 6, Armour 15, Spread 2 and 6 high, with Hull 3, Legs 2+2 and Weapons 2+2.
fn behemoth(name: &str) -> Squad {
    let body = "(spread: 2, hull: (dp: [3], crippled: [Armour(3)]), legs: (dp: [2, 2], crippled: [Move(2)]),
        weapons: (dp: [2, 2], crippled: [Weapon]))";
    let frame = tank(name).stat("dp", "").stat("base", "").stat("size", "").stat("height", 6).stat("armour", 15);
    frame.stat("category", "Behemoth").text("squad", "1").text("type", "Behemoth").text("move", "6").stat("body", body)
}

impl Play {
    /// The number to hit and the Armour of the first shot of "A" at "B". The preview and the log must agree.
    #[track_caller]
    fn needs(&self) -> (u8, u8) {
        let action = self.against("A", Verb::Shoot, "B");
        let mut after = self.clone();
        after.unanswered(action.clone(), &mut farside_engine::dice::Dice::new(SEED, &[1; 20]));
        let (_, need, _, armour) = after.fired()[0];
        let line = self.preview(&action).volley.expect("a volley").shots.remove(0);
        let shown = line.then.iter().find(|stat| stat.name == "Armour").map(|stat| stat.figure.count());
        let need = need.expect("a roll to hit");
        assert_eq!((line.dice.expect("a shot").1.count(), shown), (need.clamp(2, 6), Some(armour)));
        (need, armour)
    }

    fn why_no_shot(&self, unit: &str, target: &str) -> String {
        self.refusal(self.against(unit, Verb::Shoot, target))
    }

    #[track_caller]
    fn demolish(&mut self, unit: &str, x: f64, y: f64, faces: &[u8]) {
        self.order(Action::at(self.id(unit), Verb::Demolish, Point::new(x, y)), faces);
    }

    #[track_caller]
    fn rule(&mut self, ruling: Ruling) {
        self.order(ruling, &[]);
    }

    #[track_caller]
    fn place(&mut self, unit: &str, model: Option<usize>, x: f64, y: f64) {
        self.rule(Ruling::Place { unit: self.id(unit), model, to: Point::new(x, y) });
    }

    #[track_caller]
    fn set_dp(&mut self, unit: &str, model: usize, dp: u8) {
        self.rule(Ruling::SetHealth { unit: self.id(unit), model, health: Health { armor: 0, structure: dp } });
    }

    /// Ends the active battlegroup.
    #[track_caller]
    fn end(&mut self, faces: &[u8]) {
        assert_eq!(self.question(), Some(Question::NextSquad { may_end: true }));
        self.order(Order::Decline, faces);
    }

    fn is_inside(&self, unit: &str) -> bool {
        self.game.table().piece(self.id(unit)).post.is_some()
    }

    fn berth(&self, unit: &str) -> Option<Berth> {
        let piece = self.game.table().piece(self.id(unit));
        (!piece.deployed).then_some(piece.berth)
    }

    fn wear(&self) -> (u8, u8) {
        let Wear { lost, tokens } = self.game.table().wear[0];
        (lost, tokens)
    }
}

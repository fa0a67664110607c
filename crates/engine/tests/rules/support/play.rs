//! A game in which each order names the dice that it rolls.

use super::*;

/// The order that does nothing.
pub fn idle(game: &Game) -> Order {
    let rest = game.offers().into_iter().find(|offer| offer.verb == Verb::Done);
    rest.map_or(Order::Decline, |offer| Action::plain(offer.unit, offer.verb).into())
}

/// A game in which the first side wins every initiative.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// What the latest order caused.
    pub last: Vec<Record>,
}

impl Play {
    #[track_caller]
    pub fn id(&self, name: &str) -> UnitId {
        let table = self.game.table();
        table.units().find(|unit| table.name(*unit) == name).expect("a unit of that name")
    }

    pub fn to(&self, unit: &str, verb: Verb, x: f64, y: f64) -> Action {
        Action::to(self.id(unit), verb, Point::new(x, y), Some(self.game.table().piece(self.id(unit)).facing))
    }

    pub fn against(&self, unit: &str, verb: Verb, target: &str) -> Action {
        Action::against(self.id(unit), verb, self.id(target))
    }

    /// Gives one order, which must roll exactly those dice.
    #[track_caller]
    pub fn order(&mut self, order: impl Into<Order>, faces: &[u8]) {
        self.resolve(&order.into(), &mut script(faces));
        assert_eq!(rolled(&self.last), faces, "the dice rolled");
    }

    #[track_caller]
    fn resolve(&mut self, order: &Order, dice: &mut Dice) {
        match self.game.resolve(order, dice) {
            Ok(records) => self.last = records,
            Err(refusal) => panic!("refused: {}", refusal.explain(self.game.table())),
        }
    }

    /// Gives an order whose targets all hold their fire, on any dice.
    #[track_caller]
    pub fn unanswered(&mut self, action: Action, dice: &mut Dice) {
        self.resolve(&action.into(), dice);
        while matches!(self.question(), Some(Question::ReturnFire { .. })) {
            self.resolve(&Order::Decline, dice);
        }
    }

    #[track_caller]
    pub fn attack(&mut self, action: Action, faces: &[u8]) {
        self.unanswered(action, &mut script(faces));
        assert_eq!(rolled(&self.last), faces, "the dice rolled");
    }

    #[track_caller]
    pub fn engage(&mut self, unit: &str, target: &str, faces: &[u8]) {
        self.attack(self.against(unit, Verb::Engage, target), faces);
    }

    #[track_caller]
    pub fn smash(&mut self, unit: &str, target: &str, faces: &[u8]) {
        self.attack(self.against(unit, Verb::Smash, target), faces);
    }

    #[track_caller]
    pub fn go(&mut self, unit: &str, verb: Verb, x: f64, y: f64) {
        self.order(self.to(unit, verb, x, y), &[]);
    }

    #[track_caller]
    pub fn plain(&mut self, unit: &str, verb: Verb, faces: &[u8]) {
        self.order(Action::plain(self.id(unit), verb), faces);
    }

    #[track_caller]
    pub fn done(&mut self, unit: &str) {
        self.plain(unit, Verb::Done, &[]);
    }

    /// Every unit does nothing for the rest of the round. `faces` are the hazards' dice.
    #[track_caller]
    pub fn finish_round(&mut self, faces: &[u8]) {
        let (round, mut dice) = (self.game.table().round, script(faces));
        while self.game.table().round == round && self.question().is_some() {
            self.resolve(&idle(&self.game), &mut dice);
        }
        assert_eq!(rolled(&self.last), faces, "the dice rolled between rounds");
    }

    /// The pool, and the number that evades, for each weapon of an attack. The preview and the log must agree.
    #[track_caller]
    pub fn shots_of(&self, action: Action) -> Vec<(u8, u8)> {
        let volley = self.preview(&action).volley.expect("a volley");
        let shown = volley.shots.into_iter().filter_map(|shot| shot.dice.ok());
        let shown: Vec<_> = shown.map(|(pool, need)| (pool.count(), need.count())).collect();
        let mut after = self.clone();
        after.unanswered(action, &mut Dice::new(SEED, &[6; 99]));
        let logged = after.events().filter_map(|event| match event {
            Event::Attacked { attacker: Some(_), pool, defence, .. } => Some((pool.count(), defence.count())),
            _ => None,
        });
        assert_eq!(logged.collect::<Vec<_>>(), shown, "the log against the preview");
        shown
    }

    /// The shots of "A" at "B".
    #[track_caller]
    pub fn shots(&self, verb: Verb) -> Vec<(u8, u8)> {
        self.shots_of(self.against("A", verb, "B"))
    }

    pub fn preview(&self, action: &Action) -> Preview {
        self.game.preview(action, &self.game.table().forecast(64))
    }

    /// Why an order is refused, or nothing if it is legal.
    pub fn refusal(&self, order: impl Into<Order>) -> String {
        self.game.check(&order.into()).err().map(|refusal| refusal.explain(self.game.table())).unwrap_or_default()
    }

    pub fn can_go(&self, unit: &str, verb: Verb, x: f64, y: f64) -> bool {
        self.game.check(&self.to(unit, verb, x, y).into()).is_ok()
    }

    pub fn may(&self, unit: &str, verb: Verb) -> bool {
        self.game.may(self.id(unit), verb).is_ok()
    }

    pub fn allowance(&self, unit: &str, verb: Verb) -> Option<f64> {
        self.game.allowance(self.id(unit), verb).map(|figure| figure.value)
    }

    pub fn question(&self) -> Option<Question> {
        self.game.decision().map(|decision| decision.question)
    }

    pub fn due(&self) -> Option<(Side, Question)> {
        self.game.decision().map(|decision| (decision.side, decision.question))
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.last.iter().map(|record| &record.event)
    }

    /// The Armor and Structure of each surviving model.
    pub fn models(&self, unit: &str) -> Vec<(u8, u8)> {
        let models = self.game.table().piece(self.id(unit)).standing();
        models.map(|(_, model)| (model.health.armor, model.health.structure)).collect()
    }

    #[track_caller]
    pub fn health(&self, unit: &str) -> (u8, u8) {
        *self.models(unit).first().expect("a surviving model")
    }

    pub fn alive(&self, unit: &str) -> bool {
        self.game.table().piece(self.id(unit)).alive()
    }

    pub fn has(&self, unit: &str, status: Status) -> bool {
        self.game.table().piece(self.id(unit)).has(status)
    }

    pub fn at(&self, unit: &str) -> Point {
        self.game.table().piece(self.id(unit)).at()
    }

    pub fn facing(&self, unit: &str) -> Bearing {
        self.game.table().piece(self.id(unit)).facing
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.table().outcome.expect("a finished game").winner
    }
}

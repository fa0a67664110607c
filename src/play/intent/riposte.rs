//! What Return Fire would make of an attack, found by declaring it in a copy of the game.

use super::quarry::odds_on;
use farside_engine::dice::Dice;
use farside_engine::game::{Action, Aim, Attack, Event, Game, Odds, Question, Record, Verb};

#[derive(Clone, Debug)]
pub struct Riposte {
    /// On the target, which then re-rolls some of its dice.
    pub dealt: Odds,
    /// On the attacker, from a target that has lost no weapon.
    pub taken: Option<Odds>,
}

impl Riposte {
    /// None unless the target is the first to be asked.
    pub(super) fn to(action: &Action, game: &Game) -> Option<Self> {
        let (Verb::Engage, &Aim::Target(Attack { target, .. })) = (action.verb, &action.aim) else { return None };
        let mut game = game.clone();
        // No die is rolled before the question is put.
        game.resolve(&action.clone().into(), &mut Dice::new(0, &[])).ok()?;
        let asked = Question::ReturnFire { at: action.unit };
        game.decision().filter(|decision| (decision.question, decision.unit) == (asked, Some(target)))?;
        let taken = odds_on(action.unit, &Action::against(target, Verb::ReturnFire, action.unit), &game);
        let event = Event::FireAnswered { unit: target, attack: Some(Attack::on(action.unit)) };
        let round = game.table().round;
        game.apply(&Record { round, rule: None, event });
        Some(Self { dealt: odds_on(target, action, &game)?, taken })
    }
}

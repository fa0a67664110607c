//! Real dice for a rule that is written against [`Luck`].

use crate::dice::{Luck, Test};
use crate::game::{Referee, UnitId};

/// Rolls into the log, in a unit's name or in nobody's.
pub(crate) struct Roller<'r, R>(pub &'r mut R, pub Option<UnitId>);

impl<R: Referee> Luck for Roller<'_, R> {
    fn test(&mut self, test: Test) -> u8 {
        match self.1 {
            Some(unit) => self.0.roll_test(unit, test),
            None => self.graded(test, test.need).0,
        }
    }

    fn graded(&mut self, test: Test, higher: u8) -> (u8, u8) {
        let faces = self.0.roll(self.1, test.purpose, test.dice, Some(test.need));
        let count = |need: u8| faces.iter().filter(|face| **face >= need.max(test.need)).count() as u8;
        (count(test.need), count(higher))
    }

    fn d6(&mut self, purpose: &'static str) -> u8 {
        self.0.roll(self.1, purpose, 1, None)[0]
    }
}

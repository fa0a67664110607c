//! One unit of every kind that comes on to the table, for trying a rule on each.

use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Light,
    Medium,
    Heavy,
    UltraHeavy,
    UltraLights,
    Wings,
    LightVehicles,
    AssaultVehicles,
    Tank,
    Bunker,
    Infantry,
    Suits,
}

use Kind::*;

impl Kind {
    pub const ALL: [Self; 12] = [
        Light,
        Medium,
        Heavy,
        UltraHeavy,
        UltraLights,
        Wings,
        LightVehicles,
        AssaultVehicles,
        Tank,
        Bunker,
        Infantry,
        Suits,
    ];

    pub fn mobile() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kind| *kind != Bunker)
    }

    /// Infantry and "light units".
    pub fn is_soft(self) -> bool {
        matches!(self, LightVehicles | Infantry | Suits)
    }

    /// In the open.
    pub fn defence(self) -> u8 {
        [3, 4, 5, 6, 2, 3, 3, 4, 5, 6, 3, 3][self as usize]
    }

    pub fn radius(self) -> f64 {
        [0.8, 1.0, 1.2, 1.4, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 0.5, 0.5][self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Infantry | Suits => "A-A",
            Tank | Bunker => "A-1",
            _ => "A",
        }
    }

    /// It, or its carrier.
    pub fn unit(self) -> Unit {
        match self {
            Light | Medium | Heavy | UltraHeavy => hev("A", CLASSES[self as usize]),
            UltraLights => asset("A", "ultra-lights", &["rifleman"; 3]),
            Wings => strike_wings("A"),
            LightVehicles => asset("A", "light-vehicles", &["fire-support+missile-pod"; 5]),
            AssaultVehicles => assault("A", ["artillery"; 4]),
            Tank => asset("A", "heavy-tanks", &["infantry-assault"; 2]),
            Bunker => asset("A", "infantry-outpost", &["bunker+missile-pack"; 2]),
            Infantry => assault("A", ["ifv>anti-tank>anti-tank", "aa", "aa", "aa"]),
            Suits => {
                asset("A", "las-wing-transport", &["suit-transport>reaper>reaper", "suit-transport", "suit-transport"])
            }
        }
    }

    /// It waits in the south-west corner. "Far", in the north-east, has an Autocannon.
    pub fn setup(self) -> Setup {
        duel(self.unit().at(4.0, 32.0), medium("Far", 34.0, 2.0).weapons(&["autocannon"]))
    }

    /// It alone is put at a place. Its carrier, or the other of its pair, stays in the corner.
    #[track_caller]
    pub fn at(self, x: f64, y: f64, conditions: impl FnOnce(Setup) -> Setup) -> Play {
        let mut play = conditions(self.setup()).start();
        play.put(self.name(), x, y);
        play
    }
}

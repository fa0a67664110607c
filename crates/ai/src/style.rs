//! What sets one bot apart from another. Every limit is on work, and none on time, so games can be played again.

use crate::Doctrine;
use farside_engine::{RulesetId, game::Player};

const ALL: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Style<'a> {
    /// With none, every motive is taken at face value.
    pub doctrine: Option<&'a Doctrine>,
    pub effort: Effort,
    /// Above 0 it may pass over a better plan, by about this share of a force's cost.
    pub whim: f64,
    pub lookahead: Option<Lookahead>,
}

impl Style<'static> {
    /// None for the random bot, which weighs nothing.
    pub fn of(player: Player, ruleset: RulesetId) -> Option<Self> {
        let plain = Self { doctrine: None, effort: Effort::BRISK, whim: 0.0, lookahead: None };
        let veteran = || Self { doctrine: Some(Doctrine::fitted(ruleset)), ..plain };
        let (units, work) = match ruleset {
            RulesetId::SteelRift => (ALL, 20_000),
            RulesetId::Dropzone => (1, 45_000),
        };
        let lookahead = Some(Lookahead { plans: 6, margin: 0.08, activations: 3, work, trust: 0.6 });
        Some(match player {
            Player::Random => return None,
            Player::Gentle => Self { effort: Effort::HASTY, whim: 0.05, ..plain },
            Player::Rookie => Self { effort: Effort { units, ..Effort::PLODDING }, ..plain },
            Player::Human | Player::Veteran => veteran(),
            Player::Ace => Self { effort: Effort::THOROUGH, lookahead, ..veteran() },
        })
    }
}

/// How much of an activation's possibilities is looked at.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most urgent units that are planned for.
    pub units: usize,
    /// Whether quick guesses at attacks decide which places and targets are worked out. If not, the nearest are.
    pub guesses: bool,
    /// Shares of a move's limit, each with how many directions to try at it.
    pub rings: &'static [(f64, usize)],
    /// Places round an enemy. Goals and objectives get a few fewer.
    pub sides: usize,
    /// The nearest enemy models that are approached.
    pub approached: usize,
    pub landmarks: usize,
    /// The places at which a squadron is formed up: the best for its leader, the nearest to an enemy, and others.
    pub formations: [usize; 3],
    /// The moves after which an attack is worked out, and on how many targets.
    pub sequels: usize,
    pub targets_after_moving: usize,
    /// The targets for an attack from where it stands, and how many of those are followed up.
    pub targets: usize,
    pub ways: usize,
    /// The first orders of each sort that are followed to the end of the activation, and the moves that get a second.
    pub beam: usize,
    pub double_moves: usize,
    /// The places that are tried for deploying, and how many of them are kept as plans.
    pub deployments: [usize; 2],
    /// In inches. Of two places nearer together than this, only the better is followed up.
    pub apart: f64,
    /// The share of an attack that is guessed at which is counted on.
    pub hope: f64,
    /// The best moves of a lone model that are tried a little to each side, and with other facings.
    pub polished: usize,
}

impl Effort {
    pub const PLODDING: Self = Self {
        units: ALL,
        guesses: false,
        rings: &[(0.98, 12), (0.65, 8), (0.3, 6)],
        sides: 10,
        approached: 4,
        landmarks: ALL,
        formations: [8, 3, 10],
        sequels: ALL,
        targets_after_moving: 4,
        targets: ALL,
        ways: ALL,
        beam: 2,
        double_moves: 2,
        deployments: [160, 1],
        apart: 0.0,
        hope: 0.9,
        polished: 0,
    };

    pub const THOROUGH: Self = Self {
        units: 3,
        guesses: true,
        rings: &[(0.98, 16), (0.7, 11), (0.35, 6)],
        formations: [8, 2, 3],
        sequels: 16,
        targets_after_moving: 3,
        targets: 8,
        ways: 4,
        deployments: [160, 4],
        apart: 1.5,
        hope: 0.65,
        polished: 3,
        ..Self::PLODDING
    };

    pub const BRISK: Self = Self {
        units: 1,
        guesses: true,
        rings: &[(0.98, 12), (0.6, 8), (0.3, 4)],
        sides: 10,
        approached: 3,
        landmarks: 24,
        formations: [3, 1, 0],
        sequels: 5,
        targets_after_moving: 3,
        targets: 8,
        ways: 2,
        beam: 1,
        double_moves: 1,
        deployments: [32, 1],
        apart: 2.0,
        hope: 0.65,
        polished: 1,
    };

    pub const HASTY: Self = Self {
        rings: &[(0.95, 5)],
        sides: 4,
        approached: 1,
        landmarks: 12,
        formations: [1, 0, 0],
        sequels: 1,
        targets_after_moving: 2,
        targets: 4,
        ways: 1,
        beam: 0,
        double_moves: 0,
        deployments: [8, 1],
        polished: 0,
        ..Self::BRISK
    };
}

/// How far, and how often, the likeliest plans are played ahead.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    pub plans: usize,
    /// A plan is left out if it seems worse than the best by this share of a force's cost.
    pub margin: f64,
    /// How many are played out in each trial, its own included.
    pub activations: usize,
    /// The orders that may be played in all trials together, times the units in play.
    pub work: usize,
    /// In chance of winning, what the planner's own figure of a whole force's cost counts for.
    pub trust: f64,
}

//! What a doctrine is told of a game: figures of about 1, each from one side's point of view.

use farside_engine::board::Ground;
use farside_engine::game::{
    Character, Counsel, Dossier, Intel, Motive, Question, Scoring, Side, Status, UnitId, Worth,
};

const OF_A_FORCE: usize = 12;
const OF_THE_GAME: usize = 30;
const OF_A_UNIT: usize = 22;

/// How the game stands for a side.
#[derive(Clone, Copy, Debug)]
pub struct Situation(pub [f32; Self::COUNT]);

/// A situation, a unit in it, and what that unit's place is worth.
#[derive(Clone, Debug)]
pub struct Cues(pub [f32; Self::COUNT]);

fn flag(so: bool) -> f64 {
    u8::from(so).into()
}

/// Much as it is up to 1, and never past 4.
fn squashed(figure: f64) -> f32 {
    (figure / (1.0 + 0.25 * figure.abs())) as f32
}

fn gathered<const COUNT: usize>(figures: impl Iterator<Item = f64>) -> [f32; COUNT] {
    let mut all = [0.0; COUNT];
    all.iter_mut().zip(figures).for_each(|(slot, figure)| *slot = squashed(figure));
    all
}

impl Situation {
    pub const COUNT: usize = OF_THE_GAME + 2 * OF_A_FORCE;

    pub fn of<G: Counsel>(game: &G, intel: &Intel<G>, side: Side) -> Self {
        let forces = [side, side.other()].map(|side| of_a_force(game, intel, side));
        Self(gathered(of_the_game(game, intel, side).into_iter().chain(forces.into_iter().flatten())))
    }
}

impl Cues {
    pub const COUNT: usize = Situation::COUNT + OF_A_UNIT + Motive::ALL.len();

    pub fn of<G: Counsel>(game: &G, intel: &Intel<G>, situation: &Situation, unit: UnitId, standing: &Worth) -> Self {
        let standing = standing.figures().iter().map(|figure| f64::from(*figure) * (5.0 / G::USUAL_COST));
        let figures = [0.0; Situation::COUNT].into_iter().chain(of_a_unit(game, intel, unit)).chain(standing);
        let mut all = gathered(figures);
        all[..Situation::COUNT].copy_from_slice(&situation.0);
        Self(all)
    }
}

fn of_the_game<G: Counsel>(game: &G, intel: &Intel<G>, side: Side) -> [f64; OF_THE_GAME] {
    let (table, control) = (game.table(), intel.control(side));
    let (scoring, (played, of_round), kills) = (table.stage.mission.scoring, table.progress(), table.cost_destroyed());
    let kill_lead = (kills[side] - kills[side.other()]) / intel.size;
    let by_kills = scoring == Scoring::Attrition;
    let lead = f64::from(table.score[side]) - f64::from(table.score[side.other()]);
    let lead = if by_kills { 10.0 * kill_lead } else { lead };
    let prizes = || table.prizes.iter().filter(|prize| !prize.gone);
    let carried: f64 = prizes().filter_map(|prize| Some(2.0 * flag(table.side(prize.holder?) == side) - 1.0)).sum();
    let if_it_ended = lead + carried + flag(control.scores) * control.held;
    let [soon, next, late] = intel.forecast(side);
    [
        2.0 * played - 1.0,
        2.0 * of_round - 1.0,
        flag(table.round == 0),
        flag(table.round == 1),
        flag(table.rounds_after() == 1),
        flag(table.rounds_after() == 0),
        flag(by_kills),
        flag(matches!(scoring, Scoring::Quarters | Scoring::Recovery { .. })),
        flag(matches!(scoring, Scoring::Objectives { .. } | Scoring::Strongpoints { .. })),
        flag(control.scores),
        lead / 2.0,
        lead.clamp(-1.0, 1.0),
        lead / f64::from(1 + table.rounds_after()),
        if_it_ended.clamp(-1.0, 1.0) * played,
        4.0 * kill_lead,
        (20.0 * kill_lead).clamp(-1.0, 1.0),
        control.held / 2.0,
        control.now,
        control.later,
        carried,
        prizes().filter(|prize| prize.hidden).count() as f64 / 2.0,
        prizes().count() as f64 / 2.0 - 1.0,
        game.decision().map_or(0.0, |due| flag(due.side == side) - 0.5),
        (intel.size / G::USUAL_COST).min(14.0) / 4.0 - 1.8,
        flag(table.board().has(Ground::Empty)),
        intel.outlook.forecast.prospects.len().min(4) as f64 / 2.0,
        soon,
        next,
        late / 1.5,
        (lead + soon + next + late) / (1.0 + 0.5 * f64::from(table.rounds_after())),
    ]
}

fn of_a_force<G: Counsel>(game: &G, intel: &Intel<G>, side: Side) -> [f64; OF_A_FORCE] {
    let (table, mut sums) = (game.table(), [0.0; OF_A_FORCE]);
    for unit in table.force(side).filter(|unit| table.piece(*unit).alive()) {
        let (Dossier { worth, firepower, fresh, speed, .. }, character) = (intel.on(unit), game.character(unit, intel));
        let (cost, fresh) = (table.cost(unit), flag(*fresh));
        let figures = [
            *worth,
            2.0 * cost,
            4.0 * firepower,
            4.0 * firepower * fresh,
            2.0 * cost * fresh,
            G::USUAL_COST * fresh,
            G::USUAL_COST * character.toughness,
            cost * speed / 8.0,
            firepower * character.range / 5.0,
            8.0 * firepower * character.brawling,
            8.0 * firepower * character.anti_air,
            3.0 * cost * flag(table.flies(unit)),
        ];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure / intel.size);
    }
    sums.map(|sum| sum - 0.7)
}

fn of_a_unit<G: Counsel>(game: &G, intel: &Intel<G>, unit: UnitId) -> [f64; OF_A_UNIT] {
    let (table, piece) = (game.table(), game.table().piece(unit));
    let Dossier { worth, firepower, fresh, speed, leaps, .. } = *intel.on(unit);
    let Character { toughness, defence, range, brawling, anti_air, infantry, auxiliary } = game.character(unit, intel);
    let left: u32 = piece.standing().map(|(_, model)| model.health.total()).sum();
    let full: u32 = table.miniature(unit).figurines.iter().map(|figurine| figurine.full.total()).sum();
    let asked = game.decision().filter(|due| due.side == table.side(unit));
    let question = asked.filter(|due| due.unit.is_none_or(|asked| asked == unit)).map(|due| due.question);
    [
        worth / G::USUAL_COST - 1.0,
        table.cost(unit) / G::USUAL_COST - 1.0,
        4.0 * firepower / G::USUAL_COST - 1.0,
        flag(fresh),
        speed / 6.0 - 1.5,
        flag(leaps),
        toughness - 1.0,
        2.0 * (1.0 - f64::from(left) / f64::from(full.max(1))),
        3.0 * defence - 1.5,
        range / 10.0 - 1.5,
        2.0 * brawling,
        anti_air,
        flag(infantry),
        flag(auxiliary),
        flag(table.miniature(unit).flying),
        flag(!piece.in_play()),
        flag(table.carrier(unit).is_some()),
        flag(table.passengers(unit).next().is_some()),
        flag(table.prizes.iter().any(|prize| prize.holder == Some(unit) && !prize.gone)),
        flag(piece.has(Status::Redline) || piece.has(Status::Stagger) || piece.has(Status::Landed)),
        flag(matches!(question, Some(Question::ReturnFire { .. } | Question::AntiAir { .. }))),
        flag(question.is_some() && game.orders_left(unit) == 1),
    ]
}

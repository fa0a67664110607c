use super::order::word_for;
use farside_engine::game::{Game, Needs, Offer};

pub const COMMANDS: &str = "\
Orders. Name a unit or give its number; leave it out once it is active.
  deploy Anvil 12,33          Inches east and south of the north-west corner
  move Anvil 12,10 face NE    Face a compass point, degrees, a point or a unit
  move Anvil Maul             Into base contact with a unit
  move Anvil Core             As near to an objective as it can get
  move Anvil here face W      Turn on the spot
  jump Anvil 20,14            As move. A fatal jump must end with `confirm`
  engage Anvil Maul           Fire every gun that can. Then add any of:
    hold 2                      keep weapon 2 back
    3 at Ram                    point weapon 3 at another unit
    twist left                  which way to turn a target that is turned
  lock Anvil Maul             Lock On, before an Engage
  smash Anvil Maul            Strike a unit in base contact
  done                        End the activation
  overdrive Anvil, or pass    When your side has no fresh unit
  return, or hold             When fired on
  auto                        Let the veteran take this decision
Looking
  map, units, show UNIT       The table; both forces; one unit's card
  preview ORDER               Its path, risks, modifiers and odds
The game
  undo, rewind                Take an order back; rewind goes past dice, and is logged
  always return|hold|pass     Answer from now on; `always ask` to be asked again
  side 2 human                Hand a side to human, veteran or random
  save FILE, quit";

/// What could be typed now, in a line.
pub fn choices(game: &Game) -> String {
    let (table, offers) = (game.table(), game.offers());
    let mut units: Vec<&str> = offers.iter().map(|offer| table.name(offer.unit)).collect();
    units.dedup();
    let mut choices: Vec<String> = match units[..] {
        [_] => offers.iter().filter_map(|offer| spelt_out(game, *offer)).collect(),
        _ => units.into_iter().map(String::from).collect(),
    };
    let declining = game.decision().and_then(|decision| decision.question.declining()?.split(' ').next());
    choices.extend(declining.map(str::to_lowercase));
    format!("  {}", choices.join(" | "))
}

/// None for an attack with nothing to aim at.
fn spelt_out(game: &Game, offer: Offer) -> Option<String> {
    let (word, table) = (word_for(offer.verb), game.table());
    match (offer.verb.needs(), game.allowance(offer.unit, offer.verb)) {
        (Needs::Target, _) => {
            let targets: Vec<&str> = game.targets(offer).into_iter().map(|target| table.name(target)).collect();
            (!targets.is_empty()).then(|| format!("{word} {}", targets.join("/")))
        }
        (_, Some(limit)) => Some(format!("{word} ({limit} in from {})", table.piece(offer.unit).at())),
        (Needs::Nothing, None) if game.decision()?.unit.is_some() => Some(word.into()),
        (_, None) => Some(format!("{word} {}", table.name(offer.unit))),
    }
}

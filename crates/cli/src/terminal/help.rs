use super::{names, order::word_for};
use farside_engine::game::{Action, Game, Needs, Offer, Question, Verb};

pub const COMMANDS: &str = "\
Orders. Name a unit or give its number; leave it out once it is active.
  deploy Anvil 12,33          Inches east and south of the north-west corner
  move Anvil 12,10 face NE    Face a compass point, degrees, a point or a unit
  move Anvil Maul             Into base contact with a unit
  move Anvil Core             As near to an objective as it can get
  move Anvil here face W      Turn on the spot
  move Dart 10,10 2 at 11,12  A squadron's leader, and a place for model 2
  jump, boost, hunker, plow, dash, muster
                              As move. A fatal one must end with `confirm`
  engage Anvil Maul           Fire every gun that can. Then add any of:
    hold 2                      keep weapon 2 back
    3 at Ram                    point weapon 3 at another unit
    twist left                  which way to turn a target that is turned
    spotter Eye                 fire Smart weapons through that friend
    boost 2                     give weapon 2 a Guidance marker's damage
  smash Anvil Maul            Strike a unit in base contact. With Reach, add:
    1 at Ram share 2            strike Ram too, with 2 of the dice
  lock, guide, strike Maul    Lock On; mark; call an off-table strike
  lay, shift mine, screen X,Y Put a mine or a screen there
  sweep m3                    Shoot the mine that `map` calls m3
  command, repair, reload Ox  Support a friend
  dig in, vent, done          Dig In; shed a Redline marker; end the activation
Answers
  overdrive Anvil, or pass    When your side has no fresh unit. Muster and strike then too
  return, or hold             When fired on
  detonate, or hold           When an enemy is near your mine
  shift X,Y, or stay          When commanded
  auto                        Let the veteran take this decision
Looking
  map, units, show UNIT       The table; both forces; one unit's card and orders
  preview ORDER               Its path, risks, modifiers and odds
  forecast [RULE]             Where hazards will strike, and each of your units' chance
  rules [RULE]                The world and the rules in force, or all that one does
The game
  reload rules                Take up the edits to your rule files. It is logged
  undo, rewind                Take an order back; rewind goes past dice, and is logged
  always return|hold|pass|detonate
                              Answer from now on; `always ask` to be asked again
  side 2 human                Hand a side to human, veteran or random
  referee                     List the ways to overrule the game
  save FILE, quit";

pub const RULINGS: &str = "\
Rulings, after `referee` or `ref`. Each is logged, and `undo` takes it back.
  move Anvil 12,10            Put a unit, or a hazard such as h2, anywhere
  move Dart 2 at 11,12        Put one model of a squadron there
  face Anvil NE               Turn a unit
  health Anvil 4/6            Set Armor/Structure. 0/0 destroys; more revives
  health Dart 2 1/1           The same, for one model of a squadron
  mark, unmark Anvil redline  Or activated, stagger, designating, hunkered, dug-in
  release Anvil               End each Tether and Guidance marker on it
  remove Anvil                Or a mine m3, a screen s4, or a hazard h2
  add 1 heavy:laser 12,10     Give side 1 a unit: CLASS:ITEMS, an asset or UNIT@FORCE
    as Ox                       and call it Ox
  hazard tornadoes 12,10      Place a rule's marker
  mine 2 12,10                Give side 2 a mine
  score 1 3                   Set side 1's points
  dice 3,5,1                  Fix the next d6s. `dice off` hands them back
When a ruling leaves nothing to decide, `carry on` resumes the game.";

/// What could be typed now, in a line.
pub fn choices(game: &Game) -> String {
    let (table, offers) = (game.table(), game.offers());
    let mut units: Vec<_> = offers.iter().map(|offer| offer.unit).collect();
    units.dedup();
    let mut choices: Vec<String> = match (&units[..], game.decision().map(|decision| decision.question)) {
        ([_], _) | (_, Some(Question::Overdrive)) => {
            offers.iter().filter_map(|offer| spelt_out(game, *offer)).collect()
        }
        _ => {
            let usable = offers.iter().filter(|offer| table.piece(offer.unit).deployed || game.can_complete(**offer));
            usable.map(|offer| names::quoted(offer.unit, table)).collect()
        }
    };
    choices.dedup();
    choices.extend(game.decision().and_then(|decision| decision.question.declining()).map(str::to_lowercase));
    format!("  {}", choices.join(" | "))
}

/// None for an order with nothing to pick.
fn spelt_out(game: &Game, offer: Offer) -> Option<String> {
    let (Offer { unit, verb }, table) = (offer, game.table());
    let mut order = word_for(verb).to_owned();
    if game.decision()?.unit.is_none() {
        order += &format!(" {}", names::quoted(unit, table));
    }
    let picks: Vec<String> = match (verb.needs(), game.allowance(unit, verb)) {
        (Needs::Target | Needs::Friend, _) => {
            game.targets(offer).into_iter().map(|other| names::quoted(other, table)).collect()
        }
        (Needs::Spot, _) if verb == Verb::Sweep => {
            let spots = game.spots(offer);
            table.tokens.iter().filter(|token| spots.contains(&token.at)).map(names::token_label).collect()
        }
        (Needs::Spot, _) => {
            let legal = |typed: &String| {
                let at = names::place(typed, table).and_then(|place| place.point(None, table));
                at.is_ok_and(|at| game.check(&Action::at(unit, verb, at).into()).is_ok())
            };
            let example = game.spots(offer).iter().map(ToString::to_string).find(legal);
            example.map(|at| format!("(such as {at})")).into_iter().collect()
        }
        (Needs::Place, Some(limit)) if table.piece(unit).deployed => {
            vec![format!("({limit} in from {})", table.piece(unit).at())]
        }
        _ => return Some(order),
    };
    (!picks.is_empty()).then(|| format!("{order} {}", picks.join("/")))
}

//! What `help` says, in each game.

use farside_engine::RulesetId;

const STEEL_RIFT_ORDERS: &str = "\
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
  shift X,Y, or stay          When commanded";

const DROPZONE_ORDERS: &str = "\
Orders. Name a squad or give its number. The first order activates its battlegroup.
  deploy Tanks 12,44          Inches east and south of the north-west corner
  move Tanks 12,30 face NE    Face a compass point, degrees, a point or a unit
  move Tanks 12,30 2 at 14,31 The leader, and a place for model 2
  move Rifles b3              Garrison the building that `map` calls b3, at its centre
  move Rifles b3n             The same, at its north wall; or b3e, b3s, b3w
  hop, land                   As move: over scenery; to set an aircraft down
  leave Darts                 Fly a Fast aircraft off the table
  shoot Tanks Skimmers        Fire every weapon that bears, or fight in a garrison. Add:
    hold 2                      keep weapon 2 back
    3 at Walkers                point weapon 3 at another squad
    zone legs                   a behemoth's hull, legs or weapons
  demolish Tanks b3           Fire at scenery. `shoot` does too
  embark Rifles Truck         Move to a transport and get in
  disembark Rifles 12,30      Get out, and move there. It takes b3 too
  search, scan                Look for a hidden objective; help a search close by
  pass Rifles Tanks           Hand an objective to a friend
  harness Rifles 20,24        Call a behemoth down
  done Tanks, end             End a squad's activation; end the battlegroup's
Answers
  hand over                   When you have won the initiative, and would go second
  react, or hold              When an enemy aircraft flies within reach of your AA";

const STEEL_RIFT_ANSWERS: &str = "return|hold|pass|detonate";
const DROPZONE_ANSWERS: &str = "react|hold";

pub fn commands(ruleset: RulesetId) -> String {
    let (orders, answers) = match ruleset {
        RulesetId::SteelRift => (STEEL_RIFT_ORDERS, STEEL_RIFT_ANSWERS),
        RulesetId::Dropzone => (DROPZONE_ORDERS, DROPZONE_ANSWERS),
    };
    format!(
        "{orders}
  auto                        Let the veteran take this decision
  hint                        What the ace would do now, and why
  why                         The reasons for the bot's orders since your last
Looking
  map, units, show UNIT       The table; both forces; one unit's card and orders
  preview ORDER               Its path, risks, modifiers and odds
  forecast [RULE]             Where hazards will strike, and each of your units' chance
  rules [RULE]                The world and the rules in force, or all that one does
The game
  reload rules                Take up the edits to your rule files. It is logged
  undo, rewind                Take an order back; rewind goes past dice, and is logged
  always {answers}
                              Answer from now on; `always ask` to be asked again
  side 2 human                Hand a side to human, gentle, rookie, veteran, ace or random
  referee                     List the ways to overrule the game
  save FILE, quit"
    )
}

const STEEL_RIFT_RULINGS: &str = "\
  health Anvil 4/6            Set Armor/Structure. 0/0 destroys; more revives
  health Dart 2 1/1           The same, for one model of a squadron
  mark, unmark Anvil redline  Or activated, stagger, designating, hunkered, dug-in
  release Anvil               End each Tether and Guidance marker on it
  remove Anvil                Or a mine m3, a screen s4, or a hazard h2
  mine 2 12,10                Give side 2 a mine
  add 1 heavy:laser 12,10     Give side 1 a unit: CLASS:ITEMS, an asset or UNIT@FORCE";

const DROPZONE_RULINGS: &str = "\
  health Dart 2 1             Set the DP of model 2. 0 destroys; more revives
  mark, unmark Anvil landed   Or activated, redline, stagger, scanning
  remove Anvil                Or a hazard h2
  add 1 riflemen:3 12,10      Give side 1 a squad: UNIT:MODELS, or SQUAD@ARMY";

pub fn rulings(ruleset: RulesetId) -> String {
    let own = match ruleset {
        RulesetId::SteelRift => STEEL_RIFT_RULINGS,
        RulesetId::Dropzone => DROPZONE_RULINGS,
    };
    let squad = ruleset.words().squad;
    format!(
        "Rulings, after `referee` or `ref`. Each is logged, and `undo` takes it back.
  move Anvil 12,10            Put a unit, or a hazard such as h2, anywhere
  move Dart 2 at 11,12        Put one model of a {squad} there
  face Anvil NE               Turn a unit
  {own}
    as Ox                       and call it Ox
  hazard tornadoes 12,10      Place a rule's marker
  score 1 3                   Set side 1's points
  dice 3,5,1                  Fix the next d6s. `dice off` hands them back
When a ruling leaves nothing to decide, `carry on` resumes the game."
    )
}

//! What a mistake in a rule or a world is told.

use crate::files::assert_mistakes;

const RULE: &str = r#"Rule(
    version: 1, id: "sleet", name: "Sleet",
    band: (of: Temperature, from: -40, to: 0),
    from_round: 2, to_round: 4,
    bars: [[Is(Flying)]],
    disables: [Smart],
    modifiers: [
        (quantity: Move, change: Subtract(1)),
        (weapons: [Family(Laser), Named("rail-gun")], quantity: Damage, change: Times(0.5)),
    ],
    ground: (kind: Unstable, crossing: [(what: Halt)]),
    hazard: (
        marker: "Squall",
        shape: Circle(radius: 3),
        place: OnEdge(edge: Always(North), along: "d6*5"),
        motion: Onward("7"),
        expires: CentreOffTable,
        schedule: [(when: EndOfRound, steps: [Place, Drift, Strike])],
        effects: [
            (who: [Is(Infantry)], what: Stagger),
            (what: Attack(pool: 3)),
        ],
    ),
)"#;

#[test]
fn a_misspelt_word_gets_its_line_and_the_nearest_valid_one() {
    let slips = [
        ("Temperature", "Temprature", 3),
        ("from_round", "form_round", 4),
        ("Flying", "Flyer", 5),
        ("Smart", "smart", 6),
        ("modifiers", "modifier", 7),
        ("Move", "Movement", 8),
        ("Subtract", "Substract", 8),
        ("Laser", "Lasers", 9),
        ("rail-gun", "railgun", 9),
        ("Unstable", "Unstabel", 11),
        ("Circle", "Cirle", 14),
        ("radius", "raduis", 14),
        ("OnEdge", "Onedge", 15),
        ("North", "Nort", 15),
        ("Onward", "Onwards", 16),
        ("EndOfRound", "EndOfTurn", 18),
        ("Strike", "Strikes", 18),
        ("Stagger", "Staggered", 20),
        ("pool", "pol", 21),
    ];
    for (right, wrong, line) in slips {
        assert_mistakes(RULE, &[(right, wrong, line, &format!("did you mean `{right}`?"))]);
    }
}

#[test]
fn a_bad_figure_or_a_missing_part_gets_its_line_and_cause() {
    assert_mistakes(
        RULE,
        &[
            ("to: 0", "to: -50", 3, "ends before it begins"),
            ("to_round: 4", "to_round: 1", 4, "before `from_round`"),
            ("Subtract(1)", "Subtract(-1)", 8, "from 0 to 100"),
            ("\"d6*5\"", "\"d8\"", 15, "not an amount"),
            ("\"7\"", "7", 16, "string"),
            ("pool: 3", "pool: 0", 21, "a pool is from 1"),
            ("pool: 3", "", 21, "pool"),
            ("\"Squall\",", "\"Squall\"", 14, "comma"),
        ],
    );
}

#[test]
fn a_part_that_could_never_act_is_a_mistake() {
    assert_mistakes(
        RULE,
        &[
            ("Is(Flying)", "Is(Sunlit)", 5, "judged before play"),
            ("quantity: Damage", "quantity: Jump", 9, "goes only with"),
            ("Drift, ", "", 16, "would never move"),
            ("CentreOffTable", "TouchingEdge", 17, "remove it at once"),
            ("Place, ", "", 18, "never be on the table"),
            (", Strike", "", 18, "would never apply"),
            ("what: Stagger", "what: Halt", 19, "belongs in a ground's `crossing`"),
            ("(what: Attack", "(who: [Is(Afflicted)], what: Attack", 21, "no unit is ever `Afflicted`"),
        ],
    );
}

#[test]
fn of_two_fields_with_one_name_the_one_at_fault_is_pointed_at() {
    let twice = RULE
        .replace("Stagger", "Attack(pool: 2)")
        .replace("(quantity: Move", "(weapons: [Family(Rail)], quantity: Range");
    assert_mistakes(
        &twice,
        &[("pool: 3", "pool: 31", 21, "a pool is"), ("quantity: Damage", "quantity: Move", 9, "goes only")],
    );
}

#[test]
fn a_rule_that_would_multiply_the_work_too_far_is_a_mistake() {
    let pushes = "(what: Push(distance: \"1\", way: Away)),".repeat(5);
    assert_mistakes(
        RULE,
        &[
            ("Drift,", &"Sweep, Become(Rough),".repeat(3), 18, "at most 4 steps"),
            ("(what: Attack(pool: 3)),", &pushes, 19, "at most 4 harms"),
            ("expires:", "most: 51, expires:", 17, "from 1 to 50"),
        ],
    );
}

#[test]
fn a_mistake_in_a_world_gets_its_line_and_cause() {
    let world = "World(version: 1, id: \"w\", name: \"W\",\ngravity: 0.5,\npressure_kpa: 10,\ntemperature_c: 20,\n)";
    assert_mistakes(
        world,
        &[
            ("0.5", "0", 2, "gravity must be from"),
            ("pressure_kpa", "pressure", 3, "did you mean `pressure_kpa`?"),
            ("20", "-300", 4, "temperature must be from -273.15"),
        ],
    );
}

#[test]
fn a_misuse_of_lines_pieces_or_buildings_is_a_mistake() {
    assert_mistakes(
        RULE,
        &[
            ("Drift, ", "Drift, Widen(\"d6\"), ", 18, "only a Line can be widened"),
            ("Drift, ", "Drift, Split(pieces: \"d6\", scatter: \"30d6\"), ", 18, "at most 120 inches"),
            ("CentreOffTable", "OffTableBy(121)", 17, "at most 120 inches"),
            ("CentreOffTable,", "CentreOffTable, buildings: [Stagger],", 17, "only a `Hit`"),
            ("Attack(pool: 3)", "Hit(energy: 9, times: \"6d6\")", 21, "at most 30 hits"),
            ("Attack(pool: 3)", "Hit(energy: 9, devastator: 0)", 21, "from 1 to 6"),
        ],
    );
}

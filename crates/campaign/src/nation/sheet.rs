//! A nation's sheet, in Markdown.

use super::{Category, FUELLING_POST_COST, Nation, Superweapon};
use farside_engine::figure::tidy;

/// A player's words, such that neither Markdown nor a forum makes anything of them.
fn text(words: &str) -> String {
    let mut escaped = String::new();
    let words = words.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    for (index, word) in words.enumerate() {
        if index > 0 {
            escaped.push(' ');
        }
        for (at, c) in word.char_indices() {
            let (inside, opens_line) = (at + 1 < word.len(), index == 0);
            match c {
                '&' => escaped.push_str("&amp;"),
                '<' => escaped.push_str("&lt;"),
                '>' => escaped.push_str("&gt;"),
                '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '^' | '@' => escaped.extend(['\\', c]),
                // These begin a list or a rule, or make an address into a link.
                '-' | '+' | '=' | ')' | '.' if opens_line && !word.starts_with(char::is_alphabetic) => {
                    escaped.extend(['\\', c]);
                }
                '.' | ':' if inside => escaped.extend(['\\', c]),
                _ => escaped.push(c),
            }
        }
    }
    escaped
}

fn table<const N: usize>(heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let lines = [heads.map(String::from), ["---"; N].map(String::from)].into_iter().chain(rows);
    lines.map(|cells| format!("| {} |", cells.join(" | "))).collect::<Vec<_>>().join("\n")
}

fn section(title: &str, body: String) -> Option<String> {
    (!body.is_empty()).then(|| format!("## {title}\n\n{body}"))
}

fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

/// An illegal nation's sheet ends with its problems.
pub fn sheet(nation: &Nation) -> String {
    let charter = nation.charter();
    let quality = |name: String, gist: &str, note: &str| format!("**{}**{note}: {gist}", text(&name));
    let advantages = charter.advantages.iter().map(|it| quality(it.to_string(), it.gist(), ""));
    let chosen = charter.disadvantages.iter().map(|it| quality(it.to_string(), it.gist(), ""));
    let note = format!(" (drawn with seed {})", charter.seed);
    let drawn = nation.drawn().iter().map(|it| quality(it.to_string(), it.gist(), &note));
    let parts = [
        Some(format!("# {}", text(&charter.name))),
        Some(text(&charter.blurb)).filter(|blurb| !blurb.is_empty()),
        Some(summary(nation)),
        section("Points", points(nation)),
        section("Advantages", bullets(advantages)),
        section("Disadvantages", bullets(chosen.chain(drawn))),
        section("Superweapons", superweapons(nation)),
        section("Fleets", fleets(nation)),
        section("Problems", bullets(nation.flaws().iter().map(|flaw| text(&flaw.cause)))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

fn summary(nation: &Nation) -> String {
    let (cost, upkeep) = (tidy(nation.forces_cost()), tidy(nation.upkeep().forces));
    bullets([
        format!("**Home:** {}", nation.home()),
        format!("**Population:** {}", nation.charter().population.name()),
        format!("**Points:** {} of {} spent, {} wasted", nation.spent(), nation.budget(), nation.wasted()),
        format!("**Construction:** {}", nation.construction()),
        format!("**Military points:** {}, of which {cost} are spent", nation.military_points()),
        format!("**Support:** {}, of which {upkeep} is filled", nation.military_support()),
    ])
}

fn points(nation: &Nation) -> String {
    let row = |category: Category| {
        let mut points = nation.charter().points[category].to_string();
        match nation.charter().population.modifier(category) {
            0 => {}
            modifier => points += &format!(" ({modifier:+})"),
        }
        match nation.standing(category).wasted {
            0 => {}
            wasted => points += &format!(", {wasted} wasted"),
        }
        [category.name().into(), points, nation.rank(category).to_string(), nation.gives(category)]
    };
    table(["Category", "Points", "Rank", "Gives"], Category::ALL.map(row))
}

fn superweapons(nation: &Nation) -> String {
    let (weapons, arsenal) = (&nation.charter().superweapons, nation.arsenal());
    if weapons.is_empty() {
        return String::new();
    }
    let tiers = || weapons.iter().map(|weapon| weapon.tier);
    let surcharge = arsenal.surcharge_percent(tiers());
    let row = |weapon: &Superweapon| {
        let drive = nation.drive_of(weapon).map(|class| format!(" (jumps as class {class})")).unwrap_or_default();
        [
            text(&weapon.name),
            weapon.tier.name().into(),
            text(&weapon.abilities.join(", ")) + &drive,
            text(&weapon.deficiencies.join(", ")),
            tidy(arsenal.price_among(weapon, tiers())).to_string(),
        ]
    };
    let lacking = if surcharge > 0 { format!(", and +{surcharge}% for want of slots") } else { String::new() };
    let rows = table(["Name", "Tier", "Abilities", "Deficiencies", "Cost"], weapons.iter().take(100).map(row));
    format!("{}, at {}% of list price{lacking}.\n\n{rows}", arsenal.slots, arsenal.price_percent)
}

fn fleets(nation: &Nation) -> String {
    let (charter, factor) = (nation.charter(), nation.starting_factor());
    let fleets = charter.fleets.iter().map(|it| [text(&it.name), it.in_words(), (it.points() * factor).to_string()]);
    let post = |star| [format!("{star}"), "Fuelling post".into(), (FUELLING_POST_COST * factor).to_string()];
    let rows: Vec<_> = fleets.chain(charter.posts.iter().map(post)).collect();
    if rows.is_empty() { String::new() } else { table(["Name", "Ships", "Cost"], rows) }
}

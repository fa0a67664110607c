//! The style, rules and mission of a board. They follow from what a world and its rules say, and never from an id.

use super::{Brief, Style, luck::Luck};
use crate::environment::{Rule, World};
use crate::files::{Options, Problems, Rulebook, Shelf, UnitCatalog, catalog, load_mission, survey};
use crate::game::{Mission, Scoring};
use crate::{RulesetId, for_game, steel_rift::Class};

/// The share of a Heavy HE-V's jump that is left between decks. It must take off and land a little way in.
const LEAP: f64 = 0.65;
/// Between decks where nothing jumps.
const USUAL_GAP: f64 = 3.0;

pub(super) struct Terms {
    pub world: World,
    pub style: Style,
    /// All that are in force, and the names of those that the scenario must ask for.
    pub rules: Vec<Rule>,
    pub named_rules: Vec<String>,
    pub mission: Mission,
    pub mission_name: String,
    /// The inches to leave between platforms.
    pub gap: f64,
}

impl Terms {
    pub fn settle(brief: &Brief, luck: &mut Luck) -> Result<Self, Problems> {
        let (game, options) = (brief.game, &brief.options);
        let (conditions, book) = (options.conditions(game)?, Rulebook::with(&options.house_rules)?);
        let (world, in_force) = (conditions.world, conditions.rules.iter().map(|file| &file.rule).collect::<Vec<_>>());
        let off: Vec<_> = options.without.iter().filter_map(|name| Some(book.open(name).ok()?.rule.id)).collect();
        let playable = || book.of_game(game).filter(|rule| !off.contains(&rule.id));
        // A world's suggestions say what it is like, whichever game they are written for.
        let suggested: Vec<&Rule> = world.suggested.iter().filter_map(|id| Some(&book.get(id)?.rule)).collect();
        // These are drawn even if they are given, so that asking for what a seed would have drawn changes nothing.
        let style = luck.pick(&Style::suiting(&world, &in_force, &suggested));
        let style = brief.style.unwrap_or(style);
        let mission_name = mission(game, luck)?;
        let mission_name = options.mission.clone().unwrap_or(mission_name);

        let native = |ground: &_| for_game!(game, C => C::NATIVE_GROUNDS.contains(ground));
        let ground = style.ground().filter(|ground| !native(ground));
        let underfoot = |rule: &&Rule| rule.ground.as_ref().is_some_and(|own| Some(own.kind) == ground);
        let overall = |rule: &&Rule| rule.landscape.is_some() && rule.landscape == style.landscape();
        let asked: Vec<Rule> = options.with.iter().filter_map(|name| Some(book.open(name).ok()?.rule)).collect();
        let wanted = [&underfoot as &dyn Fn(&&Rule) -> bool, &overall].into_iter().filter_map(|does| {
            let candidates = playable().filter(does).filter(|rule| asked.iter().all(|own| !own.displaces(rule)));
            let best = candidates.min_by_key(|rule| !world.suggested.contains(&rule.id));
            best.filter(|_| !in_force.iter().any(does))
        });
        let added: Vec<&Rule> = wanted.collect();
        let named_rules: Vec<String> =
            added.iter().map(|rule| rule.id.to_string()).chain(options.with.clone()).collect();
        let jumps = style == Style::Platforms && game == RulesetId::SteelRift;
        Ok(Self {
            gap: if jumps { leap(options)? } else { USUAL_GAP },
            rules: in_force.into_iter().chain(added).cloned().collect(),
            mission: load_mission(&mission_name)?,
            world,
            style,
            named_rules,
            mission_name,
        })
    }
}

/// One of the game's own. Those with objectives are the likelier, since the board is built round them.
fn mission(game: RulesetId, luck: &mut Luck) -> Result<String, Problems> {
    let ids = Shelf::Missions.ids_for(game);
    let [first, second] = [luck.pick(&ids), luck.pick(&ids)];
    let aimless = matches!(load_mission(first)?.scoring, Scoring::Attrition | Scoring::Quarters);
    Ok(if aimless { second } else { first }.into())
}

fn leap(options: &Options) -> Result<f64, Problems> {
    let options = Options { mission: None, ..options.clone() };
    Ok(survey(&options, catalog())?.jumps.map_or(USUAL_GAP, |jumps| LEAP * jumps[Class::Heavy as usize]))
}

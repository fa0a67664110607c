//! Built-in forces for the sides that a brief leaves open: a pair that suits the table's size and can live on its world.

use super::{Brief, luck::Luck};
use crate::environment::{Rule, Tag};
use crate::files::{Blueprint, Party, Problems, Shelf, UnitCatalog, legal_force, load_force};
use crate::game::{BySide, Game, Side};
use crate::{RulesetId, for_game};
use std::sync::OnceLock;

struct Stock {
    id: &'static str,
    size: u16,
    /// Of each of its units.
    tags: Vec<Vec<Tag>>,
}

fn stock(game: RulesetId) -> &'static [Stock] {
    static STOCKS: [OnceLock<Vec<Stock>>; 2] = [const { OnceLock::new() }; 2];
    STOCKS[game as usize].get_or_init(|| {
        for_game!(game, C => Shelf::Forces.ids_for(game).into_iter().filter_map(|id| {
            let force = load_force(id, C::built_in()).ok()?.force;
            let muster = C::built_in().appraise_force(&force);
            let tags = muster.recruits().map(|(_, recruit)| recruit.miniature.tags.clone()).collect();
            Some(Stock { id, size: force.size, tags })
        }).collect())
    })
}

/// Two of one size, and different if they can be. A table of the usual size gets the smallest that there are.
fn pair(brief: &Brief, rules: &[Rule], luck: &mut Luck) -> [&'static str; 2] {
    let (all, usual) = (stock(brief.game), Brief::usual_size(brief.game));
    let smallest = all.iter().map(|force| force.size).min().unwrap_or_default();
    let wanted = f64::from(smallest) * (brief.size.x * brief.size.y) / (usual.x * usual.y);
    let mut forces: Vec<&Stock> = all.iter().collect();
    luck.shuffle(&mut forces);
    let nearest = |wanted: f64, unlike: &str| {
        let rank = |force: &&&Stock| {
            let barred = force.tags.iter().any(|tags| rules.iter().any(|rule| rule.bars(tags)));
            (barred, (f64::from(force.size) - wanted).abs() as u32, force.id == unlike)
        };
        forces.iter().min_by_key(rank).map(|force| (force.id, f64::from(force.size))).unwrap_or_default()
    };
    let (first, size) = nearest(wanted, "");
    [first, nearest(size, first).0]
}

/// The blueprint with its sides, and its game.
pub(super) fn field(
    brief: &Brief,
    mut blueprint: Blueprint,
    rules: &[Rule],
    luck: &mut Luck,
) -> Result<(Blueprint, Game), Problems> {
    let (drawn, given) = (BySide(pair(brief, rules, luck)), &brief.options.forces);
    blueprint.sides = BySide::from_fn(|side| Party::of_force(given[side].as_deref().unwrap_or(drawn[side])));
    let mut game = blueprint.game(&brief.unwritten())?;
    for side in Side::BOTH.into_iter().filter(|side| given[*side].is_none()) {
        if let Some(hardier) = legal_force(&game, side) {
            blueprint.sides[side] = Party::of_force(hardier.id);
            game = blueprint.game(&brief.unwritten())?;
        }
    }
    Ok((blueprint, game))
}

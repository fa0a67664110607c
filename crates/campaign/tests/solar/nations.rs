use crate::nation;
use farside_campaign::nation::{Advantage, Category, Category::*, Charter, Disadvantage, Nation, Population::*};
use farside_campaign::space::Place;
use farside_engine::id::Id;
use std::collections::BTreeSet;

fn with(category: Category, points: u16) -> Nation {
    nation(MinorHabitat, |it| it.points[category] = points)
}

fn causes(edit: impl FnOnce(&mut Charter)) -> String {
    nation(MidsizedState, edit).flaws().into_iter().map(|flaw| flaw.cause).collect::<Vec<_>>().join("\n")
}

#[test]
fn population_sets_the_budget_and_its_extras() {
    // Budget, construction, military points, support, growth rank and advantages, with nothing spent.
    let table = [
        (MinorHabitat, (20, 20, 50, 100, 0, 0)),
        (MajorHabitat, (30, 20, 50, 100, 1, 0)),
        (MinorState, (32, 20, 50, 100, 0, 1)),
        (MidsizedState, (30, 20, 175, 250, 0, 0)),
        (MajorState, (28, 45, 300, 400, -1, 0)),
        (BigThree, (28, 70, 550, 700, -2, 0)),
    ];
    for (population, expected) in table {
        let it = nation(population, |_| {});
        let (growth, advantages) = (it.rank(Growth), it.rank(Advantages));
        let found = (it.budget(), it.construction(), it.military_points(), it.military_support(), growth, advantages);
        assert_eq!(found, expected, "{population:?}");
        assert_eq!(it.flaws(), [], "a negative total need not be bought off");
    }
}

#[test]
fn a_category_has_the_highest_rank_that_its_points_pay_for_and_wastes_the_rest() {
    let table: [(Category, &[u16]); 8] = [
        (Advantages, &[0, 1, 2, 4, 6, 9]),
        (Growth, &[0, 1, 2, 3, 4, 5]),
        (MilitaryQuality, &[0, 1, 3, 5, 8]),
        (Superweapons, &[0, 1, 2, 3, 5, 8]),
        (Espionage, &[0, 1, 2, 4, 6]),
        (Advancement, &[0, 4, 8]),
        (Ftl, &[0, 1, 3, 6]),
        (Outsystem, &[0, 1, 3, 6]),
    ];
    for (category, costs) in table {
        for (rank, &cost) in costs.iter().enumerate() {
            assert_eq!(category.cost(rank as i32), Some(cost.into()));
            for points in cost..costs.get(rank + 1).copied().unwrap_or(cost + 3) {
                let it = with(category, points);
                assert_eq!((it.rank(category), it.wasted()), (rank as i32, u32::from(points - cost)), "{category:?}");
            }
        }
        assert_eq!(category.cost(costs.len() as i32), None);
    }
}

#[test]
fn three_categories_go_on_past_rank_five() {
    let ranks = || std::array::from_fn::<u16, 8, _>(|rank| rank as u16);
    assert_eq!(ranks().map(|it| with(Infrastructure, it).construction()), [20, 45, 70, 90, 110, 125, 140, 155]);
    assert_eq!(ranks().map(|it| with(MilitarySize, it).military_points()), [50, 200, 350, 490, 620, 740, 840, 940]);
    let support = ranks().map(|it| with(MilitarySupport, it).military_support());
    assert_eq!(support, [100, 300, 500, 675, 825, 950, 1050, 1150]);
    assert_eq!(with(Infrastructure, 9).wasted(), 0);
}

#[test]
fn growth_runs_from_eight_times_to_one() {
    let factors =
        [0, 1, 2, 3, 4, 5, 6, 7].map(|points| nation(BigThree, |it| it.points.growth = points).growth_factor());
    assert_eq!(factors, [8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_modifier_adds_points_and_not_ranks() {
    let it = nation(MinorState, |it| it.points.advantages = 2);
    assert_eq!((it.rank(Advantages), it.wasted(), it.spent()), (2, 1, 2));
}

#[test]
fn each_disadvantage_returns_a_point_and_a_third_brings_a_fourth() {
    let list = [Disadvantage::PariahState, Disadvantage::ScourgeOfSpace, Disadvantage::SocialContractDispute];
    for (chosen, held) in [(0, 0), (1, 1), (2, 2), (3, 4)] {
        let it = nation(MinorHabitat, |it| it.disadvantages = list[..chosen].into());
        assert_eq!((it.budget(), it.disadvantages().count()), (20 + chosen as u32, held));
    }
}

#[test]
fn a_hellhole_draws_five_legal_ones_by_its_seed() {
    let mut seen = BTreeSet::new();
    for seed in 0..200 {
        let draw = || {
            nation(MinorHabitat, |it| {
                (it.hellhole, it.seed, it.home) = (true, seed, Place::Belt);
                (it.points.advancement, it.points.ftl) = (4 * (seed % 2) as u16, 6);
            })
        };
        let it = draw();
        let names: BTreeSet<_> = it.disadvantages().map(ToString::to_string).collect();
        assert_eq!((it.budget(), names.len(), it.flaws()), (24, 5, vec![]));
        assert!(it.suffers(&Disadvantage::NoMassShadow) && !it.suffers(&Disadvantage::AllChildrenLeftBehind));
        assert!(seed % 2 == 1 || !names.iter().any(|name| name.starts_with("Inferior")));
        assert_eq!(it.drawn(), draw().drawn());
        seen.extend(names);
    }
    assert_eq!(seen.len(), Disadvantage::all().len() - 1);
}

#[test]
fn what_cannot_go_together_is_refused() {
    let superior = |points| {
        causes(|it| {
            (it.points.advantages, it.points.advancement) = (1, points);
            it.advantages = vec![Advantage::Superior(Id::new("armor"))];
        })
    };
    assert_eq!([superior(7), superior(8)], ["", "Superior cannot go with advancement rank 2"]);
    let taking = |disadvantage: &Disadvantage, category, points| {
        causes(|it| (it.points[category], it.disadvantages) = (points, vec![disadvantage.clone()]))
    };
    let inferior = Disadvantage::Inferior(Id::new("armor"));
    assert_eq!(taking(&inferior, Advancement, 3), "Inferior cannot go with advancement rank 0");
    assert_eq!(taking(&inferior, Advancement, 4), "");
    let slow = Disadvantage::AllChildrenLeftBehind;
    for (category, top) in [(Advancement, 8), (Ftl, 6), (Superweapons, 8)] {
        assert!(taking(&slow, category, top).ends_with(&format!("top rank of {}", category.id())));
        assert_eq!(taking(&slow, category, top - 1), "");
    }
    assert_eq!(taking(&slow, Espionage, 6), "");
}

#[test]
fn a_home_with_no_large_body_must_cast_no_mass_shadow() {
    let must: Vec<_> = Place::ALL.into_iter().filter(|home| !causes(|it| it.home = *home).is_empty()).collect();
    assert_eq!(
        must.iter().map(|it| it.id()).collect::<Vec<_>>(),
        ["belt", "jupiter-l4", "jupiter-l5", "neptune-l4", "neptune-l5"]
    );
    assert_eq!(causes(|it| (it.home, it.disadvantages) = (Place::Belt, vec![Disadvantage::NoMassShadow])), "");
}

#[test]
fn only_three_disadvantages_may_be_chosen_and_none_by_a_hellhole() {
    assert!(causes(|it| it.disadvantages = Disadvantage::all()[..4].into()).contains("may choose 3"));
    assert!(
        causes(|it| (it.hellhole, it.disadvantages) = (true, vec![Disadvantage::PariahState])).contains("all drawn")
    );
}

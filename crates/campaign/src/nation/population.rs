use super::Category;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Population {
    MinorHabitat,
    MajorHabitat,
    MinorState,
    MidsizedState,
    MajorState,
    BigThree,
}

impl Population {
    pub const ALL: [Self; 6] = [
        Self::MinorHabitat,
        Self::MajorHabitat,
        Self::MinorState,
        Self::MidsizedState,
        Self::MajorState,
        Self::BigThree,
    ];

    pub fn name(self) -> &'static str {
        ["Minor habitat", "Major habitat", "Minor state", "Midsized state", "Major state", "Big Three"][self as usize]
    }

    pub fn points(self) -> u32 {
        [20, 30, 32, 30, 28, 28][self as usize]
    }

    /// The points that it adds to a category.
    pub fn modifier(self, category: Category) -> i32 {
        match (self, category) {
            (Self::MajorHabitat, Category::Growth) | (Self::MinorState, Category::Advantages) => 1,
            (Self::MajorState, Category::Growth) => -1,
            (Self::BigThree, Category::Growth) => -2,
            _ => 0,
        }
    }

    /// The construction, military points or support that it adds to what a category's rank gives.
    pub fn bonus(self, category: Category) -> u32 {
        let by_population = match category {
            Category::Infrastructure => [0, 0, 0, 0, 25, 50],
            Category::MilitarySize => [0, 0, 0, 125, 250, 500],
            Category::MilitarySupport => [0, 0, 0, 150, 300, 600],
            _ => return 0,
        };
        by_population[self as usize]
    }

    /// What it gives besides points, a phrase for each.
    pub fn extras(self) -> Vec<String> {
        let extra = |category: Category| match (self.modifier(category), self.bonus(category)) {
            (0, 0) => None,
            (0, bonus) => Some(format!("+{bonus} {}", category.unit()?)),
            (points, _) => Some(format!("{points:+} in {}", category.name().to_lowercase())),
        };
        Category::ALL.into_iter().filter_map(extra).collect()
    }
}

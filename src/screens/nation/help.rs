//! The strip along the bottom, which explains whatever the pointer was last on.

use crate::hud::theme::{ACCENT, DANGER};
use crate::hud::widgets::{muted, sentence, strong};
use bevy_egui::egui::{Response, Ui};
use farside_campaign::house::House;
use farside_campaign::nation::{Advantage, Category, Disadvantage, Hold, Nation, Population, Ship};
use farside_campaign::space::DriveClass;
use farside_engine::environment::listed;

#[derive(Clone, PartialEq)]
pub enum Topic {
    Building,
    Home,
    Population(Population),
    Category(Category),
    Advantage(Advantage),
    Disadvantage(Disadvantage),
    Draw,
    Forces,
    Upkeep,
    Ship(Ship),
    Superweapons,
    Posts,
}

impl Topic {
    /// Becomes another, if the pointer is on the widget that stands for that.
    pub fn follow(&mut self, widget: &Response, other: Self) {
        if widget.contains_pointer() {
            *self = other;
        }
    }

    pub fn show(&self, ui: &mut Ui, nation: &Nation) {
        let (title, text) = self.explained(nation);
        let bar = match self {
            Self::Advantage(it) => nation.bar_to_advantage(it),
            Self::Disadvantage(it) => nation.bar_to_disadvantage(it),
            _ => None,
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal(|ui| {
            ui.label(strong(title, 14.0).color(ACCENT));
            bar.into_iter().for_each(|why| drop(ui.label(muted(format!("⚠ {}.", sentence(&why))).color(DANGER))));
        });
        ui.label(format!("{text} {}", self.in_a_campaign()));
    }

    fn in_a_campaign(&self) -> String {
        let house = House::built_in();
        match self {
            Self::Population(it) => house.help_for_population(*it),
            Self::Category(it) => house.help_for_category(*it),
            Self::Advantage(it) => house.help_for_advantage(it),
            Self::Disadvantage(it) => house.help_for_disadvantage(it),
            _ => String::new(),
        }
    }

    fn explained(&self, nation: &Nation) -> (String, String) {
        let fixed = |title: &str, text: &str| (title.into(), text.into());
        match self {
            Self::Building => fixed(
                "Building a nation",
                "Its population sets its budget, and each disadvantage adds a point. A category has the highest rank that \
                 its points pay for, and any rest is wasted. Point at anything to read about it here.",
            ),
            Self::Home => fixed(
                "Home",
                "Where its fleets start. A home among asteroids has no large body, so it must take No Mass Shadow.",
            ),
            Self::Population(it) => {
                let gifts = [format!("{} points", it.points())].into_iter().chain(it.extras());
                (it.name().into(), format!("{}.", listed(gifts, "and")))
            }
            Self::Category(it) => (it.name().into(), format!("At rank {}: {}.", nation.rank(*it), nation.gives(*it))),
            Self::Advantage(it) => (it.to_string(), it.gist().into()),
            Self::Disadvantage(it) => (it.to_string(), it.gist().into()),
            Self::Draw => fixed(
                "Disadvantages",
                "Each one chosen returns a point, and choosing a third brings a fourth at random. A hellhole has four points \
                 back, and five drawn for it. The draw is seeded, so a saved nation keeps its own.",
            ),
            Self::Forces => fixed(
                "Military points",
                "They buy its starting fleets, superweapons and fuelling posts. Military size gives more.",
            ),
            Self::Upkeep => fixed(
                "Support",
                "Forces fill it one for one. Over it all prices double, and over twice it they triple. At war, once losses \
                 leave a nation under half of it, military prices halve.",
            ),
            Self::Ship(ship) => {
                let jump = |(class, hold): (DriveClass, Hold)| {
                    format!(
                        "It jumps {} light-years, carrying {} points of other forces.",
                        class.light_years(),
                        hold.capacity
                    )
                };
                let jump = nation.drive(*ship).zip(ship.hold()).map_or("It cannot jump.".into(), jump);
                (
                    ship.name().into(),
                    format!("It fills {} of support. {jump} Hold Shift to count in fives.", ship.cost()),
                )
            }
            Self::Superweapons => fixed(
                "Superweapons",
                "Two abilities are free. Each further one adds half the base price, unless a deficiency pays for it, and a \
                 National one's jump drive counts as two. Slots are Tactical / Strategic / National, and a lower tier may \
                 fill a higher one's. National beats Strategic, Strategic beats Tactical, and Tactical beats National.",
            ),
            Self::Posts => fixed(
                "Fuelling posts",
                "A ship's combat value halves for each system after the first that it passes without stopping at one.",
            ),
        }
    }
}

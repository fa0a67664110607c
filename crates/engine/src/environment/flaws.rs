//! What makes a rule unusable: a limit that it is past, or a part that could never do anything.

use super::{Expiry, Filter, Harm, Hazard, Motion, Need, Placement, Rule, Shape, Step, Tag};
use crate::limits::{MOST_ROUNDS, too_long};
use crate::{RulesetId, id::misnamed};

const MOST_STEPS: usize = 24;
/// Sweeps, changes of ground and pushes each multiply the work that the rest make.
const MOST_MULTIPLIERS: usize = 4;
const MOST_HARMS: usize = 24;
const MOST_MODIFIERS: usize = 32;
const MOST_FILTERS: usize = 16;
const MOST_DICE: u8 = 30;
const MOST_DEVASTATOR: u8 = 6;
const LONGEST_TEXT: usize = 600;
/// A save holds its rules further in than their own files do, and must still be within the parser's depth.
const DEEPEST_ROLL: usize = 3;

/// Where in its file a flaw is.
pub(crate) enum Site {
    /// After that many earlier fields of the same name.
    Field(&'static str, usize),
    /// The first use of a word of the vocabulary.
    Word(&'static str),
}

impl From<&'static str> for Site {
    fn from(field: &'static str) -> Self {
        Self::Field(field, 0)
    }
}

type Flaw = (Site, String);

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn unless(&mut self, sound: bool, site: impl Into<Site>, cause: impl ToString) {
        self.0.extend((!sound).then(|| (site.into(), cause.to_string())));
    }
}

impl Rule {
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Flaws::default();
        flaws.0.extend(
            [("id", self.id.as_str()), ("name", &self.name)]
                .into_iter()
                .filter_map(|(field, name)| Some((field.into(), misnamed(name)?))),
        );
        let texts = [
            ("text", Some(&self.text)),
            ("text_in", self.text_in.as_ref().map(|(_, text)| text)),
            ("caveat", self.caveat.as_ref().map(|(_, text)| text)),
            ("band", self.band.as_ref().and_then(|band| band.name.as_ref())),
        ];
        flaws
            .0
            .extend(texts.into_iter().filter_map(|(field, text)| Some((field.into(), too_long(text?, LONGEST_TEXT)?))));
        flaws.unless(
            self.from_round.zip(self.to_round).is_none_or(|(from, to)| from <= to),
            "to_round",
            "`to_round` is before `from_round`",
        );
        flaws.unless(
            self.weather.is_none_or(|weather| (1..=3).contains(&weather.strength)),
            "strength",
            "`strength` is 1, 2 or 3",
        );
        let bands = self.band.iter().chain(self.caveat.iter().map(|(band, _)| band));
        let open = bands
            .into_iter()
            .all(|band| band.to.or(band.under).is_none_or(|most| band.least() < most.0 || band.includes(most.0)));
        flaws.unless(open, "band", "no figure is in this band: it ends before it begins");
        let patches = self.ground.as_ref().and_then(|ground| ground.patches);
        flaws.unless(
            patches.is_none_or(|patches| patches.count <= 20 && patches.radius.0 <= 12.0),
            "patches",
            "there may be at most 20 patches, of radius up to 12",
        );
        flaws.unless(
            self.modifiers.len() <= MOST_MODIFIERS,
            "modifiers",
            format_args!("a rule may have at most {MOST_MODIFIERS} modifiers"),
        );
        for (earlier, modifier) in
            self.modifiers.iter().take(MOST_MODIFIERS).filter(|modifier| !modifier.weapons.is_empty()).enumerate()
        {
            let cause = "`weapons` goes only with Range, Damage, Smash and DiceAgainst, \
                         and with Accuracy, Energy, Armour, PassiveSave and Blaze";
            flaws.unless(modifier.quantity.is_of_a_weapon(), Site::Field("weapons", earlier), cause);
        }
        let pools = self
            .harms()
            .filter_map(|harm| if let Harm::Attack { pool, ap, .. } = harm { Some((pool, ap)) } else { None });
        for (earlier, (pool, ap)) in pools.enumerate().take(3 * MOST_HARMS) {
            flaws.unless(
                (1..=MOST_DICE).contains(pool) && *ap <= MOST_DICE,
                Site::Field("pool", earlier),
                format_args!("a pool is from 1 to {MOST_DICE} dice, and AP at most as much"),
            );
        }
        for (field, effects) in self.effect_lists() {
            check_harms(field, effects.iter().map(|effect| &effect.what), &mut flaws);
        }
        self.check_game(&mut flaws);
        self.check_filters(&mut flaws);
        self.hazard.iter().for_each(|hazard| hazard.check(&mut flaws));
        flaws.0
    }

    fn check_game(&self, flaws: &mut Flaws) {
        flaws.0.extend(self.nearest.iter().filter_map(|id| Some(("nearest".into(), misnamed(id.as_str())?))));
        let Some(game) = self.game() else { return };
        for (earlier, modifier) in self.modifiers.iter().take(MOST_MODIFIERS).enumerate() {
            let (quantity, site) = (modifier.quantity, || Site::Field("quantity", earlier));
            flaws.unless(
                quantity.game().is_none_or(|own| own == game),
                site(),
                format_args!("this rule is for {game}, which has no `{quantity:?}`"),
            );
            let cause = "`beyond` goes only with Accuracy and Evasion";
            flaws.unless(modifier.beyond.is_none() || quantity.is_at_a_distance(), site(), cause);
        }
        for (field, used) in [("disables", !self.disables.is_empty()), ("mines_hold_on", self.mines_hold_on.is_some())]
        {
            flaws.unless(!used || game == RulesetId::SteelRift, field, format_args!("{game} has no use for `{field}`"));
        }
    }

    fn check_filters(&self, flaws: &mut Flaws) {
        let lists = self.filter_lists();
        let sizes =
            lists.iter().map(|list| list.len()).chain(self.modifiers.iter().map(|modifier| modifier.weapons.len()));
        let short = sizes.chain([self.bars.len(), self.disables.len()]).all(|size| size <= MOST_FILTERS);
        flaws.unless(short, "who", format_args!("a list of filters may have at most {MOST_FILTERS}"));
        flaws.unless(
            self.bars.iter().flatten().all(|filter| filter.is_fixed()),
            "bars",
            "`bars` is judged before play, so it can ask only what kind a unit is",
        );
        let asks = |tag| lists.iter().any(|list| list.contains(&Filter::Is(tag)));
        flaws.unless(
            !asks(Tag::Inside) || self.hazard.is_some(),
            Site::Word("Inside"),
            "`Inside` means under one of this rule's markers, and it has no `hazard`",
        );
        let afflicts = self.harms().any(|harm| *harm == Harm::Afflict);
        flaws.unless(
            !asks(Tag::Afflicted) || afflicts,
            Site::Word("Afflicted"),
            "no unit is ever `Afflicted`, since none of this rule's effects is `Afflict`",
        );
    }
}

fn check_harms<'a>(field: &'static str, harms: impl Iterator<Item = &'a Harm>, flaws: &mut Flaws) {
    let harms: Vec<(&Harm, usize)> = harms.flat_map(Harm::unfolded).collect();
    let few = harms.len() <= MOST_HARMS && harms.iter().all(|(_, depth)| *depth <= DEEPEST_ROLL);
    flaws.unless(
        few,
        field,
        format_args!("there may be at most {MOST_HARMS} harms, in rolls up to {DEEPEST_ROLL} deep"),
    );
    flaws.unless(
        harms.iter().filter(|(harm, _)| matches!(harm, Harm::Push { .. } | Harm::Overwhelm)).count()
            <= MOST_MULTIPLIERS,
        field,
        format_args!("at most {MOST_MULTIPLIERS} harms may be `Push` or `Overwhelm`"),
    );
    for (harm, _) in harms.into_iter().take(MOST_HARMS) {
        match harm {
            Harm::Hit { energy, times, devastator } => {
                flaws.unless(*energy <= MOST_DICE, "energy", format_args!("Energy is at most {MOST_DICE}"));
                let few = times.most() <= MOST_DICE.into();
                flaws.unless(few, "times", format_args!("there may be at most {MOST_DICE} hits"));
                let cause = format_args!("`devastator` is from 1 to {MOST_DEVASTATOR}");
                flaws.unless((1..=MOST_DEVASTATOR).contains(devastator), "devastator", cause);
            }
            Harm::Halt => {
                flaws.unless(field == "crossing", field, "`Halt` ends a move, so it belongs in a ground's `crossing`")
            }
            Harm::Save { on: Need::ByTemperature(steps), .. } => {
                let rising = (1..=MOST_HARMS).contains(&steps.len()) && steps.is_sorted_by(|a, b| a.0 < b.0);
                flaws.unless(
                    rising,
                    Site::Word("ByTemperature"),
                    format_args!("`ByTemperature` needs from 1 to {MOST_HARMS} temperatures, the coldest first"),
                );
            }
            _ => {}
        }
    }
}

impl Hazard {
    fn check(&self, flaws: &mut Flaws) {
        flaws.0.extend(misnamed(&self.marker).map(|cause| ("marker".into(), cause)));
        match self.shape {
            Shape::Circle { radius } => flaws.unless(
                (0.1..=Self::LARGEST).contains(&radius.0),
                "radius",
                "a hazard's radius must be from 0.1 to 120 inches",
            ),
            Shape::Band { width } => flaws.unless(
                (0.1..=Self::LARGEST).contains(&width.0),
                "width",
                "a band's width must be from 0.1 to 120 inches",
            ),
            Shape::Tile | Shape::Line | Shape::Quarter | Shape::Table => {}
        }
        check_harms("buildings", self.buildings.iter(), flaws);
        let batters = |(harm, _): (&Harm, usize)| {
            use Harm::*;
            matches!(harm, Hit { .. } | Attack { .. } | Damage(_) | Structure(_) | Destroy | Roll(_))
        };
        flaws.unless(
            self.buildings.iter().flat_map(Harm::unfolded).all(batters),
            "buildings",
            "a building can take only a `Hit`, an `Attack`, `Damage`, `Structure`, `Destroy` or a `Roll` for those",
        );
        if let Expiry::OffTableBy(inches) = self.expires {
            flaws.unless(inches.0 <= Self::LARGEST, "expires", "`OffTableBy` is at most 120 inches");
        }
        flaws.unless(
            !self.impassable || matches!(self.shape, Shape::Circle { .. }),
            "impassable",
            "only a Circle can be impassable",
        );
        let steps = || self.steps();
        for step in steps() {
            let sized = "only a Circle or a Band can change its size, and an impassable marker cannot grow";
            let (word, possible, cause) = match step {
                Step::Grow(_) => ("Grow", self.shape.is_sized() && !self.impassable, sized),
                Step::Shrink(_) => ("Shrink", self.shape.is_sized(), sized),
                Step::Widen(_) => ("Widen", self.shape == Shape::Line, "only a Line can be widened"),
                Step::Split { scatter, .. } => {
                    ("Split", scatter.most() <= Self::LARGEST, "a piece can scatter at most 120 inches")
                }
                _ => continue,
            };
            flaws.unless(possible, Site::Word(word), cause);
        }
        let few = steps().count() <= MOST_STEPS
            && self.schedule.len() <= MOST_STEPS
            && self.schedule.iter().all(|phase| phase.rounds.len() <= MOST_ROUNDS.into());
        flaws.unless(few, "schedule", format_args!("a hazard may have at most {MOST_STEPS} steps"));
        flaws.unless(
            steps().filter(|step| matches!(step, Step::Sweep | Step::StrikeEach | Step::Become(_))).count()
                <= MOST_MULTIPLIERS,
            "schedule",
            format_args!("at most {MOST_MULTIPLIERS} steps may be `Sweep`, `StrikeEach` or `Become`"),
        );
        flaws.unless(
            self.expires != Expiry::TouchingEdge || !matches!(self.place, Placement::OnEdge { .. }),
            "expires",
            "it is placed on an edge, so `TouchingEdge` would remove it at once",
        );
        flaws.unless(
            (1..=Self::MOST_MARKERS).contains(&self.most),
            "most",
            format_args!("`most` is from 1 to {}", Self::MOST_MARKERS),
        );
        if let Placement::At(places) = &self.place {
            flaws.unless(
                (1..=Self::MOST_MARKERS).contains(&places.len()),
                "place",
                format_args!("`At` takes from 1 to {} places", Self::MOST_MARKERS),
            );
        }
        let places = steps().any(Step::places);
        flaws.unless(places, "schedule", "no step is `Place` or `PlaceOn`, so it would never be on the table");
        let strikes = steps().any(Step::strikes);
        flaws.unless(
            strikes || (self.effects.is_empty() && self.buildings.is_empty()),
            "schedule",
            "no step is `Strike`, `StrikeOn` or `Sweep`, so its effects would never apply",
        );
        let moves = steps().any(|step| matches!(step, Step::Drift | Step::Sweep));
        flaws.unless(
            moves || self.motion == Motion::Still,
            "motion",
            "no step is `Drift` or `Sweep`, so it would never move",
        );
    }
}

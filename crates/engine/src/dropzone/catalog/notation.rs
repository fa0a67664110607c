//! The shorthand of a stat card: "A, E+2", "Infantry 4+", "-, F/S, inf/24, 1, 2+, E11, Dev-2 (Scenery)".

use crate::dropzone::{Against, Arc, Body, Countermeasures, Kind, Lair, Load, Shelter, Special, Trait, Weapon};
use crate::environment::listed;
use crate::game::{Family, MOST_MODELS};
use crate::geometry::Inches;
use crate::id::{Id, suggestion};

type Read<T> = Result<T, String>;

/// A rule's name, with its figure and what it has in brackets: "Dev-2 (Infantry, Scenery)".
struct Term<'a> {
    text: &'a str,
    name: &'a str,
    figure: &'a str,
    brackets: Vec<&'a str>,
}

/// Makes one rule, or several, of a term.
type Maker<T> = fn(&Term) -> Read<Vec<T>>;

const TRAITS: [(&str, Maker<Trait>); 16] = [
    ("Area", |term| term.plain(Trait::Area)),
    ("Devastator", devastator),
    ("Dev", devastator),
    ("Flame", |term| term.plain(Trait::Flame)),
    ("Indirect", |term| term.plain(Trait::Indirect)),
    ("Cover", cover),
    ("Focus", |term| term.counted(Trait::Focus)),
    ("AA", |term| if term.figure.is_empty() { term.plain(Trait::AntiAir(0)) } else { term.counted(Trait::AntiAir) }),
    ("Reduced", |term| term.counted(Trait::Reduced)),
    ("Penetrative", |term| term.plain(Trait::Penetrative)),
    ("Destroyer", |term| term.counted(Trait::Destroyer)),
    ("Strafe", |term| term.counted(Trait::Strafe)),
    ("Alt", |term| term.counted(Trait::Alt)),
    ("Limited", |term| term.counted(Trait::Limited)),
    ("Articulated", |term| term.plain(Trait::Articulated)),
    ("Structural", |term| term.plain(Trait::Structural)),
];

const SPECIALS: [(&str, Maker<Special>); 10] = [
    ("Hop", |term| term.measured(Special::Hop)),
    ("Resilient", |term| term.plain(Special::Resilient)),
    ("Large", |term| term.plain(Special::Large)),
    ("Wide", |term| term.plain(Special::Wide)),
    ("Dodge", |term| term.counted(Special::Dodge)),
    ("Infiltrate", |term| term.measured(Special::Infiltrate)),
    ("Rapid Insertion", |term| term.measured(Special::RapidInsertion)),
    ("Scout", |term| term.plain(Special::Scout)),
    ("Fauna", fauna),
    ("Tame", |term| term.plain(Special::Tame)),
];

fn devastator(term: &Term) -> Read<Vec<Trait>> {
    use Against::*;
    let types = [
        ("All", All),
        ("Infantry", Infantry),
        ("Vehicle", Vehicle),
        ("Aircraft", Aircraft),
        ("Behemoth", Behemoth),
        ("Scenery", Scenery),
    ];
    let damage = term.count()?;
    Ok(term
        .choices("a type of target", &types)?
        .into_iter()
        .map(|against| Trait::Devastator(damage, against))
        .collect())
}

fn cover(term: &Term) -> Read<Vec<Trait>> {
    let kinds = [("Soft", Shelter::Soft), ("Body", Shelter::Body), ("Hull", Shelter::Hull), ("All", Shelter::All)];
    Ok(term.choices("a kind of cover", &kinds)?.into_iter().map(Trait::Cover).collect())
}

fn fauna(term: &Term) -> Read<Vec<Special>> {
    match term.brackets[..] {
        [] => term.plain(Special::Fauna(Lair::CentreLine)),
        [lair] => {
            Ok(vec![Special::Fauna(pick(lair, "a lair", &[("Burrow", Lair::Burrow), ("Garrison", Lair::Garrison)])?)])
        }
        _ => Err("a beast has one lair".into()),
    }
}

impl<'a> Term<'a> {
    fn new(text: &'a str) -> Self {
        let (head, tail) = text.split_once('(').unwrap_or((text, ""));
        let (name, figure) = head.split_at(head.find(|letter: char| letter.is_ascii_digit()).unwrap_or(head.len()));
        let name = name.trim_end_matches([' ', '-', '+']);
        Self { text, name, figure: figure.trim(), brackets: items(tail.trim_end_matches(')')) }
    }

    fn plain<T>(&self, rule: T) -> Read<Vec<T>> {
        let bare = self.figure.is_empty() && self.brackets.is_empty();
        if bare { Ok(vec![rule]) } else { Err(format!("`{}` has more after it than {} takes", self.text, self.name)) }
    }

    fn count(&self) -> Read<u8> {
        number(self.figure).map_err(|_| format!("`{}` needs a whole number, as in `{} 2`", self.text, self.name))
    }

    fn counted<T>(&self, rule: fn(u8) -> T) -> Read<Vec<T>> {
        Term { figure: "", brackets: self.brackets.clone(), ..*self }.plain(rule(self.count()?))
    }

    fn measured<T>(&self, rule: fn(Inches) -> T) -> Read<Vec<T>> {
        let length =
            length(self.figure).map_err(|_| format!("`{}` needs inches, as in `{} 6`", self.text, self.name))?;
        Ok(vec![rule(length)])
    }

    fn choices<T: Clone>(&self, what: &str, among: &[(&str, T)]) -> Read<Vec<T>> {
        if self.brackets.is_empty() {
            return Err(format!("`{}` needs {what} in brackets, such as ({})", self.text, among[0].0));
        }
        self.brackets.iter().map(|word| pick(word, what, among)).collect()
    }
}

/// What lies between the commas that are not in brackets.
fn columns(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    });
    parts.map(str::trim).collect()
}

/// A dash, as a card prints for nothing, is left out.
fn items(text: &str) -> Vec<&str> {
    columns(text).into_iter().filter(|item| !is_blank(item)).collect()
}

fn is_blank(text: &str) -> bool {
    ["", "-", "–"].contains(&text)
}

fn unless_blank<T>(text: &str, read: impl Fn(&str) -> Read<T>) -> Read<Option<T>> {
    (!is_blank(text)).then(|| read(text)).transpose()
}

fn pick<T: Clone>(word: &str, what: &str, among: &[(&str, T)]) -> Read<T> {
    let found = among.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|(_, value)| value.clone()).ok_or_else(|| {
        let names = || among.iter().map(|(name, _)| *name);
        match suggestion(word, names()) {
            hint if hint.is_empty() => format!("`{word}` is not {what}: write {}", listed(names(), "or")),
            hint => format!("`{word}` is not {what}{hint}"),
        }
    })
}

fn rules<T>(terms: &[&str], what: &str, known: &[(&str, Maker<T>)]) -> Read<Vec<T>> {
    let terms = terms.iter().filter(|text| !is_blank(text)).map(|text| Term::new(text));
    let made = terms.map(|term| pick(term.name, what, known)?(&term)).collect::<Read<Vec<_>>>()?;
    Ok(made.into_iter().flatten().collect())
}

/// With or without the plus of a number to roll.
fn number(text: &str) -> Read<u8> {
    text.trim().trim_end_matches('+').parse().map_err(|_| format!("`{text}` is not a whole number from 0 to 255"))
}

fn length(text: &str) -> Read<Inches> {
    let inches = text.trim().trim_end_matches(['"', '”']).parse::<f64>();
    inches.map_err(|_| format!("`{text}` is not a number of inches"))?.try_into()
}

/// "3", "3-9" or "3, 6, 9".
pub(super) fn squad_sizes(text: &str) -> Read<Vec<u8>> {
    let mut sizes: Vec<u8> = match text.split_once('-') {
        Some((least, most)) => (number(least)?..=number(most)?).collect(),
        None => items(text).into_iter().map(number).collect::<Read<_>>()?,
    };
    sizes.sort_unstable();
    sizes.dedup();
    let sound = !sizes.is_empty() && sizes.iter().all(|size| (1..=MOST_MODELS).contains(&usize::from(*size)));
    if sound {
        Ok(sizes)
    } else {
        Err(format!("a squad has from 1 to {MOST_MODELS} models, as in \"3-9\" or \"2, 4\""))
    }
}

/// The least, which only a Fast aircraft has, and the most.
pub(super) fn speeds(text: &str) -> Read<(Option<Inches>, Inches)> {
    match text.split_once('-') {
        Some((least, most)) if !least.trim().is_empty() => Ok((Some(length(least)?), length(most)?)),
        _ => Ok((None, length(text)?)),
    }
}

pub(super) fn countermeasures(text: &str) -> Read<Countermeasures> {
    let mut measures = Countermeasures::default();
    for term in items(text).into_iter().map(Term::new) {
        match term.name.to_ascii_uppercase().as_str() {
            "A" if term.figure.is_empty() => measures.active = true,
            "P" => measures.passive = Some(term.count()?),
            "E" => measures.evasion = term.count()?,
            _ => return Err(format!("`{}` is not a countermeasure: write A, P5+ or E+2", term.text)),
        }
    }
    Ok(measures)
}

pub(super) fn kind(text: &str, body: Option<Body>) -> Read<Kind> {
    let types = [
        ("Infantry", Some(Kind::Infantry { fortitude: 0 })),
        ("Tank", Some(Kind::Tank)),
        ("Skimmer", Some(Kind::Skimmer)),
        ("Walker", Some(Kind::Walker)),
        ("Aircraft", Some(Kind::Aircraft)),
        ("Aircraft-S", Some(Kind::SmallAircraft)),
        ("Behemoth", None),
    ];
    let term = Term::new(text.trim());
    match (pick(term.name, "a type of unit", &types)?, body) {
        (None, Some(body)) => Ok(Kind::Behemoth(body)),
        (None, None) => Err("a behemoth needs a `body`".into()),
        (Some(_), Some(_)) => Err("only a behemoth has a `body`".into()),
        (Some(Kind::Infantry { .. }), None) => match number(term.figure) {
            Ok(fortitude) => Ok(Kind::Infantry { fortitude }),
            Err(_) => Err("infantry need their Fortitude, as in `Infantry 4+`".into()),
        },
        (Some(kind), None) => term.plain(()).map(|_| kind),
    }
}

pub(super) fn specials(text: &str) -> Read<Vec<Special>> {
    rules(&items(text), "a unit's special rule", &SPECIALS)
}

/// "infantry 3, vehicle 6".
pub(super) fn loads(text: &str) -> Read<Vec<Load>> {
    let load = |term: Term| match number(term.figure) {
        Ok(amount) if !term.name.is_empty() => Ok(Load(Id::new(term.name), amount)),
        _ => Err(format!("`{}` should be a class and a number, such as `infantry 3`", term.text)),
    };
    items(text).into_iter().map(Term::new).map(load).collect()
}

fn arcs(text: &str) -> Read<Vec<Arc>> {
    use Arc::*;
    let names: [(&str, &[Arc]); 6] = [
        ("F", &[Front]),
        ("S", &[Left, Right]),
        ("S(Left)", &[Left]),
        ("S(Right)", &[Right]),
        ("R", &[Rear]),
        ("360", &[Front, Left, Right, Rear]),
    ];
    let named = text.split('/').map(|word| pick(&word.replace(' ', ""), "an arc", &names)).collect::<Read<Vec<_>>>()?;
    let covered: Vec<Arc> = [Front, Left, Right, Rear].into_iter().filter(|arc| named.concat().contains(arc)).collect();
    Ok(if covered.len() == 4 { Vec::new() } else { covered })
}

fn range(text: &str) -> Read<Option<Inches>> {
    let endless = ["inf", "∞"].contains(&text.trim().to_lowercase().as_str());
    (!endless).then(|| length(text)).transpose()
}

pub(super) fn weapon(name: &str, stats: &str) -> Read<Weapon> {
    let [move_and_fire, arc, ranges, shots, accuracy, energy, ref special @ ..] = columns(stats)[..] else {
        return Err("write M&F, arc, R(F)/R(C), shots, accuracy, Energy and any special rules, \
                    as in \"-, F/S, inf/24, 1, 2+, E10, Area\""
            .into());
    };
    let close = ranges.eq_ignore_ascii_case("CQ");
    let (full, countered) = match ranges.split_once('/') {
        _ if close => (None, None),
        Some((full, countered)) => (range(full)?, range(countered)?),
        None => return Err(format!("`{ranges}` should be both ranges, as in 36/12 or inf/24, or else CQ")),
    };
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let traits = rules(special, "a weapon's special rule", &TRAITS)?;
    Ok(Weapon {
        id: Id::new(&words.join("-")),
        name: name.trim().into(),
        family: Family::Cannon,
        move_and_fire: unless_blank(move_and_fire, length)?,
        arcs: unless_blank(arc, arcs)?.unwrap_or_default(),
        full,
        countered,
        shots: number(shots)?,
        accuracy: unless_blank(accuracy, number)?,
        energy: number(energy.trim_start_matches(['E', 'e']))?,
        traits: close.then_some(Trait::CloseQuarters).into_iter().chain(traits).collect(),
    })
}

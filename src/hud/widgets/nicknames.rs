//! Short names for tags and chips, where "Freelance Light HE-V" and "Freelance Heavy HE-V" would look alike.

use farside_engine::game::{Table, UnitId};

/// A name of up to this many letters is left as it is.
const SHORT: usize = 10;

pub fn of(table: &Table, unit: UnitId) -> String {
    let comrades: Vec<&str> =
        table.force(table.side(unit)).filter(|other| *other != unit).map(|other| table.name(other)).collect();
    shorten(table.name(unit), &comrades)
}

/// Drops the words that it shares with the most of the others, for as long as what is left tells it apart.
fn shorten(name: &str, others: &[&str]) -> String {
    let mut words: Vec<&str> = name.split_whitespace().collect();
    let has = |other: &str, word: &str| other.split_whitespace().any(|theirs| theirs == word);
    while words.join(" ").chars().count() > SHORT {
        let shared = |index: &usize| others.iter().filter(|other| has(other, words[*index])).count();
        let Some(commonest) = (0..words.len()).filter(|index| shared(index) > 0).max_by_key(shared) else { break };
        let rest = [&words[..commonest], &words[commonest + 1..]].concat();
        let ambiguous = others.iter().any(|other| rest.iter().all(|word| has(other, word)));
        if ambiguous || !rest.concat().contains(char::is_alphabetic) {
            break;
        }
        words = rest;
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn only_the_words_that_tell_a_unit_apart_are_kept() {
        assert_eq!(shorten("Freelance Medium HE-V", &["Freelance Light HE-V", "Lift"]), "Medium");
        assert_eq!(shorten("Akamatsu Light 2", &["Akamatsu Light 1", "Akamatsu Heavy"]), "Light 2");
        assert_eq!(shorten("Old Reliable Friend", &["Lift"]), "Old Reliable Friend");
        assert_eq!(shorten("Red One", &["Red Two"]), "Red One");
    }
}

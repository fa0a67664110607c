//! Reading a list's values, keeping what is wrong and what is left out.

use super::ids::Glossary;
use super::json::{Node, Object};
use crate::files::{Problem, Problems, Source};
use crate::id::{Id, suggestion};
use crate::steel_rift::Catalog;
use crate::steel_rift::catalog::{Listed, look_up};
use serde_json::Value;
use std::fmt::Display;

/// Keys that only serve the Hangar's own screens.
const BOOKKEEPING: [&str; 6] =
    ["id", "display_order", "visible", "unit_type_id", "preferred_team_id", "print-settings"];

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub catalog: &'a Catalog,
    pub schema: u64,
    /// Whose values are being read, for messages.
    pub subject: String,
    pub problems: Problems,
    pub not_simulated: Vec<String>,
}

impl<'a> Reader<'a> {
    pub fn problem(&self, at: Node, cause: impl Display) -> Problem {
        self.source.problem_at(at.offset_in(&self.source.text), cause)
    }

    pub fn refuse<T>(&mut self, at: Node, cause: impl Display) -> Option<T> {
        self.problems.0.push(self.problem(at, format!("{}: {cause}", self.subject)));
        None
    }

    pub fn leave_out(&mut self, what: impl Display) {
        self.not_simulated.push(what.to_string().replace(char::is_control, " "));
    }

    pub fn required(&mut self, object: &mut Object<'a>, key: &str) -> Option<Node<'a>> {
        object.take(key).or_else(|| self.refuse(object.node, format!("`{key}` is missing")))
    }

    pub fn text(&mut self, node: Node) -> Option<String> {
        node.get().or_else(|| self.refuse(node, format!("{} should be text in quotes", node.excerpt())))
    }

    /// An absent object has no keys.
    pub fn section(&mut self, object: &mut Object<'a>, key: &str) -> Object<'a> {
        object.take(key).and_then(|node| self.object(node)).unwrap_or(Object::empty(object.node))
    }

    fn object(&mut self, node: Node<'a>) -> Option<Object<'a>> {
        node.object().or_else(|| self.refuse(node, format!("{} should be an object", node.excerpt())))
    }

    /// An absent array is empty, and a null in one is a choice not yet made.
    pub fn items(&mut self, object: &mut Object<'a>, key: &str) -> Vec<Node<'a>> {
        let items = object
            .take(key)
            .and_then(|node| node.items().or_else(|| self.refuse(node, format!("`{key}` should be an array"))));
        items.into_iter().flatten().filter(|item| !item.is_null()).collect()
    }

    pub fn objects(&mut self, object: &mut Object<'a>, key: &str) -> Vec<Object<'a>> {
        self.items(object, key).into_iter().filter_map(|node| self.object(node)).collect()
    }

    pub fn one_of<T: Copy>(&mut self, node: Node, meanings: &[(&str, T)]) -> Option<T> {
        let id = self.text(node)?;
        meanings.iter().find(|(name, _)| name.eq_ignore_ascii_case(&id)).map(|(_, meaning)| *meaning).or_else(|| {
            let names: Vec<&str> = meanings.iter().map(|(name, _)| *name).collect();
            self.refuse(node, format!("{} is not one of {}", node.excerpt(), names.join(", ")))
        })
    }

    pub fn entry<'c, T: Listed>(&mut self, node: Node, glossary: &Glossary, entries: &'c [T]) -> Option<&'c T> {
        let id: Id = glossary.ours(&self.text(node)?);
        look_up(entries, &id).or_else(|| {
            let near = suggestion(id.as_str(), entries.iter().map(|entry| entry.id().as_str()));
            let id: String = id.as_str().chars().filter(|letter| !letter.is_control()).take(60).collect();
            let cause = format!(
                "Farside knows no {} {}. If it is new, a catalogue of your own can add it as `{id}`{near}",
                glossary.what,
                node.excerpt()
            );
            self.refuse(node, cause)
        })
    }

    /// Names each key that was not read and that holds a choice.
    pub fn finish(&mut self, object: Object) {
        for (key, node) in object.unread() {
            if holds_choice(&key, &node.get().unwrap_or_default()) {
                self.leave_out(format!("`{key}` of {}: {}", self.subject, node.excerpt()));
            }
        }
    }
}

fn holds_choice(key: &str, value: &Value) -> bool {
    !BOOKKEEPING.contains(&key) && !key.ends_with("_increment") && is_set(value)
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(keys) => keys.values().any(is_set),
    }
}

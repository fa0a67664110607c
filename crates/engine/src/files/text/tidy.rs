//! Lays RON out as a person would, and carries over the comments and untouched lines of the file that it replaces.

use super::syntax::{Node, Syntax};
use std::ops::Range;

/// Fields that have a line for each of their items, however short.
const TALL: [&str; 3] = ["board", "rows", "legend"];

/// `terse` is a value as it is serialized.
pub(crate) fn tidy(terse: &str) -> String {
    let (new, nothing) = (Syntax::of(terse), Syntax::of(""));
    let mut writer = Writer { old: &nothing, out: String::new() };
    writer.value(&new.root, None, 0);
    writer.out + "\n"
}

/// `old` is a person's file, and `meant` is what it says, serialized as `terse` is.
pub(crate) fn revise(terse: &str, old: &str, meant: &str) -> String {
    let unix = old.replace("\r\n", "\n");
    let (new, syntax, meant) = (Syntax::of(terse), &Syntax::of(&unix), Syntax::of(meant));
    let mut writer = Writer { old: syntax, out: unix[..syntax.root.start].into() };
    writer.value(&new.root, Some(Was { written: &syntax.root, meant: Some(&meant.root) }), 0);
    let text = writer.out + &unix[syntax.root.end()..];
    if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}

/// Every comment of a text, as whole lines: one that was never closed must not swallow what follows.
pub(crate) fn comments(text: &str) -> String {
    let syntax = Syntax::of(text);
    let lines = syntax.comments_in(0..text.len()).iter().flat_map(|span| text[span.clone()].lines());
    lines.map(|line| format!("{}{line}\n", if line.starts_with("//") { "" } else { "// " })).collect()
}

/// What stood in a value's place in the old file.
#[derive(Clone, Copy)]
struct Was<'a> {
    written: &'a Node<'a>,
    /// None for a field that only spelt out its default.
    meant: Option<&'a Node<'a>>,
}

/// One item between brackets, and the comments that go with it.
struct Line<'a> {
    /// None where the old item stays as it was written.
    new: Option<&'a Node<'a>>,
    /// Its place among the old items.
    old: Option<usize>,
    above: Vec<&'a str>,
    beside: Vec<&'a str>,
}

struct Writer<'a> {
    old: &'a Syntax<'a>,
    out: String,
}

impl<'a> Writer<'a> {
    fn value(&mut self, new: &'a Node<'a>, was: Option<Was<'a>>, indent: usize) {
        match was {
            Some(was) if was.meant.is_some_and(|meant| meant.text == new.text) => self.out += was.written.text,
            _ if new.opening.is_empty() => self.out += new.text.strip_suffix(".0").unwrap_or(new.text),
            _ => self.group(new, was.filter(|was| is_alike(was.written, new)), indent),
        }
    }

    fn group(&mut self, new: &'a Node<'a>, was: Option<Was<'a>>, indent: usize) {
        let mut lines = lines(new, was);
        let (first, last) = was.map(|was| self.annotate(&mut lines, was.written)).unwrap_or_default();
        let remarked =
            lines.iter().flat_map(|line| [&line.above, &line.beside]).chain([&first, &last]).flatten().count();
        let tall =
            remarked > 0 || is_tall(new) || was.is_some_and(|was| self.was_tall(was.written) && !lines.is_empty());
        self.out += new.opening;
        self.beside(&first);
        for (index, line) in lines.iter().enumerate() {
            if tall {
                line.above.iter().for_each(|comment| self.line(indent + 1, comment));
                self.out += &format!("\n{}", "    ".repeat(indent + 1));
            } else if index > 0 {
                self.out += ", ";
            }
            let was = line.old.zip(was).map(|(old, was)| was.item(old));
            let Some(node) = line.new.or(was.map(|was| was.written)) else { continue };
            self.out.extend(node.key.into_iter().flat_map(|key| [key, ": "]));
            match line.new {
                Some(new) => self.value(new, was, indent + usize::from(tall)),
                None => self.out += node.text,
            }
            self.out += if tall { "," } else { "" };
            self.beside(&line.beside);
        }
        last.iter().for_each(|comment| self.line(indent + 1, comment));
        let closing = &new.text[new.text.len() - 1..];
        if tall { self.line(indent, closing) } else { self.out += closing }
    }

    fn line(&mut self, indent: usize, text: &str) {
        self.out += &format!("\n{}{text}", "    ".repeat(if text.is_empty() { 0 } else { indent }));
    }

    fn beside(&mut self, comments: &[&str]) {
        self.out.extend(comments.iter().flat_map(|comment| [" ", comment]));
    }

    fn was_tall(&self, written: &Node) -> bool {
        written.items.first().is_some_and(|first| self.old.text[written.inside()..first.start].contains('\n'))
    }

    /// Hands out the old comments, and gives back those after the opening bracket and before the closing one.
    /// Those of an item that has gone pass to the next.
    fn annotate(&self, lines: &mut [Line<'a>], written: &Node) -> (Vec<&'a str>, Vec<&'a str>) {
        let ends = written.items.iter().map(Node::end);
        let starts = written.items.iter().map(|item| item.start).chain([written.end()]);
        let gaps = std::iter::once(written.start).chain(ends).zip(starts);
        let gaps: Vec<_> = gaps.map(|(from, to)| self.remarks(from..to)).collect();
        let mut waiting = gaps[0].1.clone();
        for (index, (item, (beside, below))) in written.items.iter().zip(&gaps[1..]).enumerate() {
            let line = lines.iter_mut().find(|line| line.old == Some(index));
            if !line.as_ref().is_some_and(|line| line.new.is_none_or(|new| is_alike(item, new))) {
                let within = self.old.comments_in(item.start..item.end());
                waiting.extend(within.iter().map(|span| &self.old.text[span.clone()]));
            }
            match line {
                Some(line) => (line.above, line.beside) = (std::mem::take(&mut waiting), beside.clone()),
                None => waiting.extend(beside),
            }
            waiting.extend(below);
        }
        (gaps[0].0.clone(), waiting)
    }

    /// The comments on the line where a gap begins, and then the rest, with an empty one for a blank line.
    fn remarks(&self, gap: Range<usize>) -> (Vec<&'a str>, Vec<&'a str>) {
        let (text, mut beside, mut below, mut at) = (self.old.text, Vec::new(), Vec::new(), gap.start);
        for span in self.old.comments_in(gap.clone()).iter().cloned().chain(std::iter::once(gap.end..gap.end)) {
            let breaks = text[at..span.start].matches('\n').count();
            below.extend((breaks > 1).then_some(""));
            let list = if breaks == 0 && below.is_empty() { &mut beside } else { &mut below };
            at = span.end;
            list.extend(Some(&text[span]).filter(|comment| !comment.is_empty()));
        }
        (beside, below)
    }
}

impl<'a> Was<'a> {
    fn item(self, index: usize) -> Self {
        let written = &self.written.items[index];
        let meant = self.meant.and_then(|meant| written.key.map_or(meant.items.get(index), |key| meant.field(key)));
        Self { written, meant }
    }
}

/// Whether the items of one can be matched with those of the other.
fn is_alike(one: &Node, other: &Node) -> bool {
    let form = |node: &Node| (node.opening.chars().last(), node.items.first().map(|item| item.key.is_some()));
    let ((bracket, keyed), (other_bracket, other_keyed)) = (form(one), form(other));
    bracket == other_bracket && keyed.zip(other_keyed).is_none_or(|(keyed, other)| keyed == other)
}

fn is_tall(node: &Node) -> bool {
    let is_record = |item: &Node| item.items.len() > 1 && item.items[0].key.is_some();
    let is_list = node.items.iter().all(|item| item.key.is_none());
    node.start == 0 || node.key.is_some_and(|key| TALL.contains(&key)) || (is_list && node.items.iter().any(is_record))
}

/// The items to write, each matched with the old one that it stands for.
fn lines<'a>(new: &'a Node<'a>, was: Option<Was<'a>>) -> Vec<Line<'a>> {
    let line = |new, old| Line { new, old, above: Vec::new(), beside: Vec::new() };
    let mut lines: Vec<Line> = new.items.iter().map(|item| line(Some(item), None)).collect();
    let Some(was) = was else { return lines };
    let old: Vec<Was> = (0..was.written.items.len()).map(|index| was.item(index)).collect();
    let mut pairs = Vec::new();
    for (index, item) in new.items.iter().enumerate() {
        pairs.extend(old.iter().enumerate().filter_map(|(place, old)| {
            let likeness = likeness(item, *old, place == index, new.key == Some("rows"))?;
            Some((std::cmp::Reverse(likeness), index.abs_diff(place), index, place))
        }));
    }
    pairs.sort_unstable();
    let mut taken = vec![false; old.len()];
    for (.., index, place) in pairs {
        if lines[index].old.is_none() && !std::mem::replace(&mut taken[place], true) {
            lines[index].old = Some(place);
        }
    }
    let defaults = (0..old.len()).filter(|place| !taken[*place] && old[*place].meant.is_none());
    lines.extend(defaults.filter(|place| old[*place].written.key.is_some()).map(|place| line(None, Some(place))));
    if lines.iter().all(|line| line.new.is_none_or(|new| new.key.is_some())) {
        // Fields keep the person's order, and a new one follows the one that it usually does.
        let mut previous = None;
        lines.sort_by_cached_key(|line| {
            previous = line.old.or(previous);
            previous
        });
    }
    lines
}

/// None if an item cannot be an old one, changed.
fn likeness(item: &Node, old: Was, same_place: bool, by_place: bool) -> Option<usize> {
    if item.key.is_some() || by_place {
        return (item.key == old.written.key && (same_place || !by_place)).then_some(0);
    }
    let meant = old.meant?;
    if meant.text == item.text {
        return Some(usize::MAX);
    }
    let is_shared = |field: &&Node| meant.items.iter().any(|other| (other.key, other.text) == (field.key, field.text));
    let shared = item.items.iter().filter(is_shared).count();
    (shared > 0 || same_place).then_some(shared)
}

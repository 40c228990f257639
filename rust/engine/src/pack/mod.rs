//! Reads TOML packs forgivingly, and reports every mistake with its line and a likely fix.

pub mod label;
pub mod pictures;

use std::cell::RefCell;
use std::fmt;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use crate::text::{find, keyword, printable, quote, suggest};
use crate::{Error, Result, text};

const MAX_BYTES: usize = 256 * 1024;
const MAX_PROBLEMS: usize = 100;
const MAX_NAME: usize = 40;
/// The most characters of a card's own text.
const MAX_TEXT: usize = 120;
/// The most lines of it that a printed card has room for.
const MAX_TEXT_LINES: usize = 5;

/// One mistake in a pack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// Counted from one. A fault of the whole pack has none.
    pub line: Option<usize>,
    /// What is wrong, and how to fix it.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

struct Report<'a> {
    text: &'a str,
    problems: RefCell<Vec<Problem>>,
}

impl Report<'_> {
    fn add(&self, offset: Option<usize>, lines_below: usize, message: String) {
        let mut problems = self.problems.borrow_mut();
        if problems.len() < MAX_PROBLEMS {
            let above =
                |offset| self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            let line = offset.map(|offset| above(offset) + lines_below + 1);
            problems.push(Problem { line, message });
        }
    }
}

/// A table of a pack.
pub struct Table<'a> {
    report: &'a Report<'a>,
    entries: &'a DeTable<'a>,
    /// Where it starts. The root table is the whole pack, and has no place.
    offset: Option<usize>,
}

impl<'a> Table<'a> {
    /// Reports a mistake at the table's first line or, for the root, in the whole pack.
    pub fn problem(&self, message: impl Into<String>) {
        self.report.add(self.offset, 0, message.into());
    }

    /// Whether the whole pack has had no mistake so far.
    pub fn is_clean(&self) -> bool {
        self.report.problems.borrow().is_empty()
    }

    /// Reports each key that is not among `keys`, or is there twice.
    pub fn allow(&self, keys: &[&str]) {
        let mut seen = vec![false; keys.len()];
        for (key, _) in self.entries {
            let name = key.get_ref();
            let message = match find(name, keys) {
                None => format!("Unknown key {}. {}", quote(name), suggest(name, keys)),
                Some(at) if seen[at] => {
                    format!("{} is spelled in two ways. Keep to \"{}\".", quote(name), keys[at])
                }
                Some(at) => {
                    seen[at] = true;
                    continue;
                }
            };
            self.report.add(Some(key.span().start), 0, message);
        }
    }

    /// Its keys and values, where the keys are the author's own.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        self.entries.iter().map(|(key, node)| {
            let key = key.get_ref().as_ref();
            (key, Value { report: self.report, key, node })
        })
    }

    /// The value of a key that may be left out.
    pub fn get(&self, key: &'a str) -> Option<Value<'a>> {
        let (_, node) =
            self.entries.iter().find(|(name, _)| find(name.get_ref(), &[key]).is_some())?;
        Some(Value { report: self.report, key, node })
    }

    /// Text that is safe to show, and may be empty or left out.
    pub fn note(&self, key: &'a str, most: usize) -> String {
        let read = |value: Value| {
            let text = text::printable(value.as_written()?);
            let fits = text.chars().count() <= most;
            value.expect(fits.then_some(text), &format!("at most {most} characters long"))
        };
        self.get(key).and_then(read).unwrap_or_default()
    }

    /// A card's own text. Line breaks past `MAX_TEXT_LINES` become spaces.
    pub fn card_text(&self) -> String {
        if self.note("text", MAX_TEXT).is_empty() {
            return String::new();
        }
        let written = self.get("text").and_then(|value| value.as_written()).unwrap_or_default();
        let mut lines: Vec<_> = written.lines().map(text::printable).collect();
        lines.retain(|line| !line.is_empty());
        let rest = lines.split_off(lines.len().min(MAX_TEXT_LINES) - 1);
        lines.push(rest.join(" "));
        lines.join("\n")
    }

    /// The value of a key that must be there.
    pub fn need(&self, key: &'a str) -> Option<Value<'a>> {
        let value = self.get(key);
        if value.is_none() {
            let place = if self.offset.is_some() { "here" } else { "from the pack" };
            self.problem(format!("\"{key}\" is missing {place}. Add it."));
        }
        value
    }
}

/// A value of a pack. Each reader reports a mistake and returns `None` if it finds one.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    report: &'a Report<'a>,
    key: &'a str,
    node: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// Reports a mistake at the value's first line.
    pub fn problem(&self, message: impl Into<String>) {
        self.report.add(Some(self.node.span().start), 0, message.into());
    }

    /// Reports a mistake in one row of a multi-line string.
    pub fn problem_in_row(&self, row: usize, message: impl Into<String>) {
        let span = self.node.span();
        let opening = self.report.text[span.clone()].lines().next().unwrap_or_default();
        // TOML drops a line break that comes straight after the opening quotes.
        let is_bare = matches!(opening, "'''" | "\"\"\"");
        self.report.add(Some(span.start), row + usize::from(is_bare), message.into());
    }

    fn expect<T>(&self, found: Option<T>, kind: &str) -> Option<T> {
        if found.is_none() {
            self.problem(format!("\"{}\" must be {kind}.", self.key));
        }
        found
    }

    /// Text exactly as written.
    pub fn raw(&self) -> Option<&'a str> {
        self.expect(self.node.get_ref().as_str(), "text in quotes")
    }

    /// Text, or a number that needed no quotes.
    pub fn as_written(&self) -> Option<&'a str> {
        match self.node.get_ref() {
            DeValue::Integer(_) | DeValue::Float(_) => Some(&self.report.text[self.node.span()]),
            _ => self.raw(),
        }
    }

    /// Whether it is a table.
    pub fn is_table(&self) -> bool {
        self.node.get_ref().as_table().is_some()
    }

    /// Text that is safe to show, of one to `most` characters.
    pub fn text(&self, most: usize) -> Option<String> {
        let text = text::printable(self.raw()?);
        let fits = (1..=most).contains(&text.chars().count());
        self.expect(fits.then_some(text), &format!("1 to {most} characters long"))
    }

    /// The name of a card or a pack.
    pub fn name(&self) -> Option<String> {
        self.text(MAX_NAME)
    }

    /// A whole number, with or without quotes.
    pub fn number(&self, range: RangeInclusive<i64>) -> Option<i64> {
        let number = match self.node.get_ref() {
            DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix()).ok(),
            DeValue::Float(digits) => {
                digits.as_str().strip_suffix(".0").and_then(|n| n.parse().ok())
            }
            DeValue::String(digits) => digits.trim().parse().ok(),
            _ => None,
        };
        let kind = format!("a whole number from {} to {}", range.start(), range.end());
        self.expect(number.filter(|n| range.contains(n)), &kind)
    }

    /// The place of a keyword among `options`. `what` names its kind, such as "taste".
    pub fn word(&self, what: &str, options: &[&str]) -> Option<usize> {
        let text = self.raw()?;
        let at = find(text, options);
        if at.is_none() {
            self.problem(format!("Unknown {what} {}. {}", quote(text), suggest(text, options)));
        }
        at
    }

    /// The items of a list of at most `most`. A lone value is a list of one.
    pub fn list(&self, most: usize) -> Vec<Self> {
        let Some(items) = self.node.get_ref().as_array() else { return vec![*self] };
        if items.len() > most {
            self.problem(format!(
                "\"{}\" has {} entries, and the limit is {most}. Remove some.",
                self.key,
                items.len()
            ));
            return Vec::new();
        }
        items.iter().map(|node| Self { node, ..*self }).collect()
    }

    /// The keys and values of a table whose keys are the author's own.
    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        let entries = self.expect(self.node.get_ref().as_table(), "a table").into_iter().flatten();
        entries.map(|(key, node)| (key.get_ref().as_ref(), Self { node, ..*self })).collect()
    }

    /// A table with only these keys.
    pub fn table(&self, keys: &[&str]) -> Option<Table<'a>> {
        let entries = self
            .expect(self.node.get_ref().as_table(), &format!("a table of {}", keys.join(", ")))?;
        let table = Table { report: self.report, entries, offset: Some(self.node.span().start) };
        table.allow(keys);
        Some(table)
    }
}

/// Hands a pack's root table to `read`, and fails with every mistake that was reported.
pub fn with_root<T>(text: &str, read: impl FnOnce(&Table) -> Option<T>) -> Result<T> {
    let report = Report { text, problems: RefCell::default() };
    let mut found = None;
    if text.len() > MAX_BYTES {
        report.add(None, 0, format!("The pack is over the limit of {} KB.", MAX_BYTES / 1024));
    } else {
        let (document, errors) = DeTable::parse_recoverable(text);
        for error in errors.iter().take(MAX_PROBLEMS) {
            let offset = error.span().map_or(0, |span| span.start);
            report.add(Some(offset), 0, syntax_message(text, offset, error.message()));
        }
        if errors.is_empty() {
            found = read(&Table { report: &report, entries: document.get_ref(), offset: None });
        }
    }
    let mut problems = report.problems.take();
    problems.sort();
    problems.dedup();
    found.filter(|_| problems.is_empty()).ok_or(Error::Pack(problems))
}

fn syntax_message(text: &str, offset: usize, cause: &str) -> String {
    let start = text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |at| at + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    if line.contains(['“', '”', '‘', '’']) {
        "This line has curly quotes. Use straight ones: \".".into()
    } else if line.contains(['，', '＝']) {
        "This line has full-width punctuation. Retype it.".into()
    } else if line.contains(['\u{a0}', '\u{3000}']) {
        "This line has a no-break or full-width space, as text from a page may. Retype it.".into()
    } else if line.starts_with("```") {
        "This line is a code fence from a page. Remove it.".into()
    } else if cause.contains("recurs") {
        "Lists or tables are nested past the limit of 80 deep.".into()
    } else {
        format!("This is not TOML: {}.", text::printable(cause))
    }
}

fn json_of(value: Value) -> serde_json::Value {
    match value.node.get_ref() {
        DeValue::Table(_) => {
            value.entries().into_iter().map(|(key, inner)| (key, json_of(inner))).collect()
        }
        DeValue::String(text) => text.as_ref().into(),
        _ => value.report.text[value.node.span()].into(),
    }
}

/// Any TOML as JSON, within a pack's limits. Each value that is no table is text, as it was written.
pub fn as_json(text: &str) -> Result<String> {
    with_root(text, |root| {
        let document: serde_json::Value =
            root.entries().map(|(key, value)| (key, json_of(value))).collect();
        Some(document.to_string())
    })
}

/// Which of `games` a pack says that it is for.
pub fn game_of(text: &str, games: &[&str]) -> Result<usize> {
    with_root(text, |root| root.need("game")?.word("game", games))
}

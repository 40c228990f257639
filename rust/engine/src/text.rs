//! Reads what people type: forgiving keywords, suggested fixes, and text that is safe to show.

/// A keyword without its letter case, stray spaces or choice of separator.
pub fn keyword(text: &str) -> String {
    // A Chinese keyboard can type full-width letters.
    let narrow = |c: char| {
        if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c }
    };
    let text: String = text.chars().map(narrow).collect();
    let parts = text.split(|c: char| c.is_whitespace() || c == '_' || c == '-');
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

/// The place of `text` among `options`, read as keywords.
pub fn find(text: &str, options: &[&str]) -> Option<usize> {
    let wanted = keyword(text);
    options.iter().position(|option| keyword(option) == wanted)
}

/// "Did you mean" the nearest option, or else the list of them all.
pub fn suggest(text: &str, options: &[&str]) -> String {
    let wanted: String = keyword(text).chars().take(40).collect();
    let likeness = |option: &str| strsim::jaro_winkler(&wanted, &keyword(option));
    match options.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(option) if likeness(option) > 0.8 => format!("Did you mean \"{option}\"?"),
        _ => format!("Use one of: {}.", options.join(", ")),
    }
}

/// Text without control codes or direction overrides, which a terminal would obey.
pub fn printable(text: &str) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.chars().map(|c| if obeyed(c) { '?' } else { c }).collect()
}

/// A short, safe quotation of something typed.
pub fn quote(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&short), if short.len() < text.len() { "..." } else { "" })
}

//! Pictures spelled in letters, one to a pixel. Packs and the built-in sprite files share this.

use crate::pack::{Table, Value, quote, suggest, with_root};
use crate::{Result, text};

const MAX_SIDE: usize = 64;
const CLEAR: [char; 2] = ['.', ' '];
/// Each letter's colour. This is part of the pack format, so no letter's colour may change.
#[rustfmt::skip]
#[allow(clippy::unreadable_literal, reason = "colours read as rrggbb")]
const PALETTE: [(char, u32); 32] = [
    ('k', 0x1b1917), ('K', 0x3a3633), ('s', 0x9aa0a6), ('S', 0x5a5f66),
    ('w', 0xf6f0e4), ('W', 0xcdd4dc), ('r', 0xdc5046), ('R', 0x96302c),
    ('o', 0xf29a3e), ('O', 0xc0651f), ('y', 0xf4d35e), ('Y', 0xc9a23a),
    ('g', 0x6cbf6a), ('G', 0x3a8248), ('l', 0xb5dd7e), ('L', 0x24513a),
    ('b', 0x5b9be0), ('B', 0x3b4f8c), ('c', 0x9fe0e0), ('C', 0x5f7d8a),
    ('n', 0xb87a42), ('N', 0x74482a), ('t', 0xe8c58a), ('T', 0x42281a),
    ('f', 0xecb58c), ('F', 0xc98a62), ('d', 0x8f5a3a), ('e', 0xfff3c4),
    ('p', 0xf297c0), ('P', 0xb0487e), ('v', 0x9a74c8), ('V', 0x4e3670),
];

/// A named picture.
#[derive(Debug)]
pub struct Picture {
    /// A card's name, or a sprite's.
    pub name: String,
    /// In pixels.
    pub width: usize,
    /// Row by row, as `0xrrggbb`. `None` lets what is behind show.
    pub pixels: Vec<Option<u32>>,
}

fn read_colour(letter: &str, value: Value) -> Option<(char, u32)> {
    let mut letters = letter.chars();
    let (Some(letter), None) =
        (letters.next().filter(|letter| !CLEAR.contains(letter)), letters.next())
    else {
        value.problem(format!("{} can't name a colour. Use one letter or digit.", quote(letter)));
        return None;
    };
    let digits = value.raw()?.trim().trim_start_matches('#');
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        value.problem(format!("{} is not a colour. Write it like \"#f29a3e\".", quote(digits)));
        return None;
    }
    Some((letter, u32::from_str_radix(digits, 16).ok()?))
}

fn read_picture(name: &str, value: Value, colours: &[(char, u32)]) -> Option<Picture> {
    let text = value.raw()?.trim_end();
    let drawn = || text.lines().enumerate().skip_while(|(_, row)| row.trim().is_empty());
    let indent = |row: &str| row.chars().take_while(|letter| letter.is_whitespace()).count();
    let margin =
        drawn().filter(|(_, row)| !row.trim().is_empty()).map(|(_, row)| indent(row)).min();
    let rows: Vec<(usize, Vec<char>)> = drawn()
        .map(|(at, row)| (at, row.trim_end().chars().skip(margin.unwrap_or(0)).collect()))
        .collect();
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    if width == 0 || width.max(rows.len()) > MAX_SIDE {
        value.problem(format!(
            "The picture of {} is {width} by {}. Each side must be 1 to {MAX_SIDE} pixels.",
            quote(name),
            rows.len()
        ));
        return None;
    }
    let mut pixels = Vec::new();
    for (at, row) in &rows {
        for &letter in row.iter().chain(std::iter::repeat(&CLEAR[0])).take(width) {
            let colour = colours.iter().find(|(known, _)| *known == letter);
            if colour.is_none() && !CLEAR.contains(&letter) && !letter.is_whitespace() {
                let letter = quote(&letter.to_string());
                value.problem_in_row(*at, format!("{letter} has no colour. Add it to [colours]."));
                return None;
            }
            pixels.push(colour.map(|&(_, colour)| colour));
        }
    }
    Some(Picture { name: text::printable(name), width, pixels })
}

fn read(root: &Table) -> Vec<Picture> {
    let entries = |key| root.get(key).map_or_else(Vec::new, |table| table.entries());
    let own = entries("colours").into_iter().filter_map(|(key, value)| read_colour(key, value));
    let colours: Vec<_> = own.chain(PALETTE).collect();
    let pictures = entries("pictures").into_iter();
    pictures.filter_map(|(name, value)| read_picture(name, value, &colours)).collect()
}

/// Reports the mistakes in a pack's pictures, each of which must be of one of its `cards`.
pub fn check(root: &Table, cards: &[&str]) {
    read(root);
    for (name, value) in root.get("pictures").map_or_else(Vec::new, |table| table.entries()) {
        if !cards.is_empty() && !cards.contains(&text::printable(name).as_str()) {
            value.problem(format!("No card is called {}. {}", quote(name), suggest(name, cards)));
        }
    }
}

/// The pictures of a pack or of a sprite file.
pub fn parse(text: &str) -> Result<Vec<Picture>> {
    with_root(text, |root| Some(read(root)))
}

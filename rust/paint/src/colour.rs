//! Mixing colours, and finding them again among a terminal's 256.

/// `0xrrggbb`.
pub type Colour = u32;

const CUBE: [i32; 6] = [0, 95, 135, 175, 215, 255];

pub fn channels(colour: Colour) -> [i32; 3] {
    [16, 8, 0].map(|shift| (colour >> shift & 255) as i32)
}

fn pack(channels: [i32; 3]) -> Colour {
    channels.iter().fold(0, |colour, &channel| colour << 8 | channel as u32)
}

/// `over` laid on `under`, where an `opacity` of 255 hides it.
pub fn mix(under: Colour, over: Colour, opacity: u8) -> Colour {
    let (under, over) = (channels(under), channels(over));
    pack([0, 1, 2].map(|at| under[at] + (over[at] - under[at]) * i32::from(opacity) / 255))
}

/// A wrong hue is counted as worse than a wrong brightness, so that cream never turns pink.
fn distance(one: [i32; 3], other: [i32; 3]) -> i32 {
    let [red, green, blue] = [0, 1, 2].map(|at| one[at] - other[at]);
    let brightness = (3 * red + 6 * green + blue) / 10;
    let (redness, blueness) = (red - green, blue - i32::midpoint(red, green));
    4 * brightness * brightness + 3 * redness * redness + blueness * blueness
}

/// The number and the colour of the nearest that a terminal's own theme can't change.
pub fn nearest_of_256(colour: Colour) -> (u8, Colour) {
    let wanted = channels(colour);
    let below = wanted.map(|it| CUBE[..5].iter().rposition(|&level| level <= it).unwrap_or(0));
    let corners = (0..8).map(|bits| {
        let steps = [0, 1, 2].map(|at| below[at] + (bits >> at & 1));
        ((16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8, steps.map(|step| CUBE[step]))
    });
    let greys = (0..24).map(|step| (232 + step, [8 + 10 * i32::from(step); 3]));
    let nearest = corners.chain(greys).min_by_key(|&(_, it)| distance(wanted, it));
    nearest.map_or((16, 0), |(number, it)| (number, pack(it)))
}

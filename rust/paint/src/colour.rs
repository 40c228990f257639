//! Mixing colours, and finding them again among a terminal's 256.

/// `0xrrggbb`.
pub type Colour = u32;

const NEARLY_GREY: f32 = 30.0;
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

/// Brightness, and a point on the colour wheel.
fn split(colour: [i32; 3]) -> [f32; 3] {
    let [red, green, blue] = colour.map(|channel| channel as f32);
    [0.3 * red + 0.6 * green + 0.1 * blue, 0.87 * (green - blue), red - f32::midpoint(green, blue)]
}

/// How poor a match `offered` is. A wrong hue costs most, so that cream never turns pink. Too
/// little saturation costs more than too much, except when `wanted` is nearly grey.
fn distance(wanted: [i32; 3], offered: [i32; 3]) -> i32 {
    let ([light, x, y], [other_light, other_x, other_y]) = (split(wanted), split(offered));
    let (strength, other_strength) = (x.hypot(y), other_x.hypot(other_y));
    let gain = other_strength - strength;
    let hue = (x - other_x).powi(2) + (y - other_y).powi(2) - gain * gain;
    let weight = if (gain > 0.0) == (strength > NEARLY_GREY) { 0.4 } else { 2.5 };
    (3.0 * (light - other_light).powi(2) + 8.0 * hue + weight * gain * gain) as i32
}

/// The index and value of the nearest palette colour, leaving out those that themes change.
pub fn nearest_of_256(colour: Colour) -> (u8, Colour) {
    let wanted = channels(colour);
    let below =
        wanted.map(|channel| CUBE[..5].iter().rposition(|&level| level <= channel).unwrap_or(0));
    let corners = (0..8).map(|bits| {
        let steps = [0, 1, 2].map(|at| below[at] + (bits >> at & 1));
        ((16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8, steps.map(|step| CUBE[step]))
    });
    let greys = (0..24).map(|step| (232 + step, [8 + 10 * i32::from(step); 3]));
    let nearest = corners.chain(greys).min_by_key(|&(_, it)| distance(wanted, it));
    nearest.map_or((16, 0), |(number, colour)| (number, pack(colour)))
}

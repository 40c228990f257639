//! Picks from a set of bits without branching, to avoid mispredictions.

/// The positions of the set bits, the lowest first.
#[inline]
pub fn each(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The position of the set bit that has `n` set bits below it. Such a bit must exist.
#[inline(always)]
pub fn nth(bits: u64, n: u32) -> u8 {
    // Clearing the lowest bit seven times is quicker than finding out how often to.
    let mut cleared = [bits; 8];
    for at in 1..cleared.len() {
        cleared[at] = cleared[at - 1] & cleared[at - 1].wrapping_sub(1);
    }
    cleared.get(n as usize).map_or_else(|| far_nth(bits, n), |rest| rest.trailing_zeros() as u8)
}

#[cold]
fn far_nth(bits: u64, n: u32) -> u8 {
    each(bits).nth(n as usize).expect("there are so many bits")
}

#[cfg(test)]
mod tests {
    use kitchen_engine::Chance;

    #[test]
    fn it_finds_each_one_in_order() {
        let mut chance = Chance::new(1);
        for bits in (0..500).map(|_| chance.bits() & chance.bits()).chain([1, 1 << 63, u64::MAX]) {
            let ones: Vec<u8> = (0..64).filter(|at| bits >> at & 1 == 1).collect();
            assert_eq!(
                (0..bits.count_ones()).map(|n| super::nth(bits, n)).collect::<Vec<_>>(),
                ones
            );
        }
    }
}

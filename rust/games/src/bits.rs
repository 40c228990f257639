//! Picks from a set of bits without branching, to avoid mispredictions.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each byte, the positions of its set bits.
static PLACES: [[u8; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut left, mut found) = (byte as u8, 0);
        while left != 0 {
            places[byte][found] = left.trailing_zeros() as u8;
            (left, found) = (left & (left - 1), found + 1);
        }
        byte += 1;
    }
    places
};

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
#[inline]
pub fn nth(bits: u64, n: u32) -> u8 {
    let pairs = bits - (bits >> 1 & (EACH_BYTE * 0x55));
    let nibbles = (pairs & (EACH_BYTE * 0x33)) + (pairs >> 2 & (EACH_BYTE * 0x33));
    // Each byte now counts the ones up to its own end, and the bytes that count too few are skipped.
    let sums = ((nibbles + (nibbles >> 4)) & (EACH_BYTE * 0x0f)).wrapping_mul(EACH_BYTE);
    let too_few = (((u64::from(n) * EACH_BYTE) | (EACH_BYTE * 0x80)) - sums) >> 7 & EACH_BYTE;
    let skipped = (too_few.wrapping_mul(EACH_BYTE) >> 56) as u32 * 8;
    let below = u32::from((sums << 8 >> skipped) as u8);
    skipped as u8 + PLACES[usize::from((bits >> skipped) as u8)][(n - below) as usize % 8]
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

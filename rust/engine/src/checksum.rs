//! A digest that is the same on every platform and in every release.

use std::hash::Hasher;

use serde::Serialize;

/// FNV-1a over values written one by one. A derived `Hash` may change between compilers.
#[derive(Default)]
pub struct Checksum(fnv::FnvHasher);

impl Checksum {
    /// Adds a number.
    pub fn number(&mut self, value: impl Into<i128>) {
        self.0.write(&value.into().to_le_bytes());
    }

    /// Adds a run of bytes, and its length.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.write(bytes);
    }

    /// The digest so far.
    pub fn value(&self) -> u64 {
        self.0.finish()
    }
}

/// Sixteen hexadecimal digits that stand for a value's JSON. It catches accidents, not forgery.
pub fn digest(value: &impl Serialize) -> String {
    let mut sum = Checksum::default();
    sum.bytes(crate::dynamic::json(value).as_bytes());
    format!("{:016x}", sum.value())
}

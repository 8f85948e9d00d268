//! Reads the maps that `phf_codegen` 0.13 emits, so that users do not depend on `phf`.

/// A perfect hash map. The generated code names these fields.
pub(crate) struct Map<K: 'static, V: 'static> {
    pub key: u64,
    pub disps: &'static [(u32, u32)],
    pub entries: &'static [(K, V)],
}

impl Map<u16, u8> {
    #[inline]
    pub const fn get(&self, key: u16) -> Option<u8> {
        let (low, high) = sip_hash(self.key, key);
        let Some(&(scale, shift)) = wrapping_get(self.disps, (low >> 32) as u32) else {
            return None;
        };
        let slot = (low as u32).wrapping_mul(scale).wrapping_add(shift).wrapping_add(high as u32);
        match wrapping_get(self.entries, slot) {
            Some(&(found, value)) if found == key => Some(value),
            _ => None,
        }
    }
}

/// `items[index % items.len()]`, by subtraction: `%` would link a division routine into firmware.
#[inline]
const fn wrapping_get<T>(items: &[T], mut index: u32) -> Option<&T> {
    let len = items.len() as u32;
    if len == 0 {
        return None;
    }
    if len.is_power_of_two() {
        index &= len - 1;
    }
    let mut multiple = len << len.leading_zeros();
    while index >= len {
        if index >= multiple {
            index -= multiple;
        }
        multiple >>= 1;
    }
    if (index as usize) < items.len() { Some(&items[index as usize]) } else { None }
}

/// The two halves of the 128-bit SipHash-1-3 of a two-byte message, with the key (0, `seed`).
#[inline]
const fn sip_hash(seed: u64, message: u16) -> (u64, u64) {
    let block = (2 << 56) | message as u64;
    let mut a = u64::from_be_bytes(*b"somepseu");
    let mut b = u64::from_be_bytes(*b"dorandom") ^ seed ^ 0xee;
    let mut c = u64::from_be_bytes(*b"lygenera");
    let mut d = u64::from_be_bytes(*b"tedbytes") ^ seed ^ block;
    let (mut low, mut round) = (0, 0);
    // One loop for all seven rounds takes the least flash and stack.
    loop {
        a = a.wrapping_add(b);
        b = b.rotate_left(13) ^ a;
        c = c.wrapping_add(d);
        d = d.rotate_left(16) ^ c;
        a = a.rotate_left(32).wrapping_add(d);
        d = d.rotate_left(21) ^ a;
        c = c.wrapping_add(b);
        b = b.rotate_left(17) ^ c;
        c = c.rotate_left(32);
        round += 1;
        match round {
            1 => (a, c) = (a ^ block, c ^ 0xee),
            4 => (low, b) = (a ^ b ^ c ^ d, b ^ 0xdd),
            7 => return (low, a ^ b ^ c ^ d),
            _ => {}
        }
    }
}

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
    let mut multiple = len << len.leading_zeros();
    while multiple >= len {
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
    let mut state = [
        u64::from_be_bytes(*b"somepseu"),
        u64::from_be_bytes(*b"dorandom") ^ seed ^ 0xee,
        u64::from_be_bytes(*b"lygenera"),
        u64::from_be_bytes(*b"tedbytes") ^ seed ^ block,
    ];
    sip_rounds(&mut state, 1);
    state[0] ^= block;
    state[2] ^= 0xee;
    let low = sip_rounds(&mut state, 3);
    state[1] ^= 0xdd;
    (low, sip_rounds(&mut state, 3))
}

/// Mixes the state, and returns its digest. One copy of this is a fifth of the flash of seven.
#[inline(never)]
const fn sip_rounds(state: &mut [u64; 4], mut rounds: u32) -> u64 {
    let [a, b, c, d] = state;
    while rounds > 0 {
        *a = a.wrapping_add(*b);
        *b = b.rotate_left(13) ^ *a;
        *c = c.wrapping_add(*d);
        *d = d.rotate_left(16) ^ *c;
        *a = a.rotate_left(32).wrapping_add(*d);
        *d = d.rotate_left(21) ^ *a;
        *c = c.wrapping_add(*b);
        *b = b.rotate_left(17) ^ *c;
        *c = c.rotate_left(32);
        rounds -= 1;
    }
    *a ^ *b ^ *c ^ *d
}

//! The command's own reading and writing of numbers.

#[path = "../../src/bin/knight/decimal.rs"]
mod source;

use source::{parse_integer, write_decimal};

#[test]
fn numbers_read_and_write_as_std_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let around_powers = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
    let random = (0..100_000).map(|i| rng.u64(..) >> (i % 64));
    for value in (0..=10_000)
        .flat_map(|four| [four, four * 10_000])
        .chain(around_powers)
        .chain(random)
        .chain([u64::MAX])
    {
        let mut text = Vec::new();
        write_decimal(&mut text, value).unwrap();
        assert_eq!(text, value.to_string().as_bytes());
        assert_eq!(parse_integer(&text), Some(value.into()));
    }
    assert_eq!(parse_integer(b"18446744073709551616"), None);
}

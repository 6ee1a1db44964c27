//! The orders that Java imposes on names, which decide ties in Kafka's assignors.

use std::cmp::Ordering;

/// `String.compareTo`: by UTF-16 code unit.
pub fn compare(a: &str, b: &str) -> Ordering {
    // UTF-8 sorts the same way, except that UTF-16 puts U+E000..=U+FFFF after the higher planes.
    let rank = |byte: u8| if matches!(byte, 0xEE | 0xEF) { byte + 0x10 } else { byte };
    // Member ids share a long start, which is skipped a word at a time.
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let words = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let skipped = 8 * words.take_while(|(x, y)| x == y).count();
    match a[skipped..].iter().zip(&b[skipped..]).find(|(x, y)| x != y) {
        Some((&x, &y)) => rank(x).cmp(&rank(y)),
        None => a.len().cmp(&b.len()),
    }
}

/// Where `key` falls in a `HashMap` that has grown to `entries` entries; maps iterate by bucket.
pub fn bucket(key: &str, entries: usize) -> u32 {
    let hash = key
        .encode_utf16()
        .fold(0u32, |hash, unit| hash.wrapping_mul(31).wrapping_add(u32::from(unit)));
    let buckets = (entries * 4).div_ceil(3).next_power_of_two().max(16) as u32;
    (hash ^ (hash >> 16)) & (buckets - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_compare_by_utf16_code_unit() {
        let names = ["", "c10", "c1", "c2", "C3", "é", "\u{D7FF}", "\u{E000}", "\u{FFFD}", "😀"];
        let starts = ["", "app-123", "app-1234", "consumer-orders-app-"];
        let names = starts.map(|start| names.map(|name| format!("{start}{name}"))).concat();
        for a in &names {
            for b in &names {
                assert_eq!(compare(a, b), a.encode_utf16().cmp(b.encode_utf16()), "{a} and {b}");
            }
        }
    }

    #[test]
    fn a_map_doubles_once_it_is_over_three_quarters_full() {
        // "q".hashCode() is 113.
        assert_eq!([12, 13, 24, 25].map(|entries| bucket("q", entries)), [1, 17, 17, 49]);
    }
}

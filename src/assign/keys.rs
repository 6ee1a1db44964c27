//! Where a producer puts a record that has a key.

/// The partition that Kafka's producer chooses for `key`. `partitions` must not be 0.
pub fn partition_of_key(key: &[u8], partitions: u32) -> u32 {
    (murmur2(key) & 0x7FFF_FFFF) % partitions
}

/// Austin Appleby's 32-bit MurmurHash2, with the seed that Kafka uses.
fn murmur2(bytes: &[u8]) -> u32 {
    const SEED: u32 = 0x9747_B28C;
    let scramble = |value: u32| value.wrapping_mul(0x5BD1_E995);
    let fold = |value: u32, bits: u32| value ^ (value >> bits);

    let (words, tail) = bytes.as_chunks();
    let mut hash = words.iter().fold(SEED ^ bytes.len() as u32, |hash, &word| {
        scramble(hash) ^ scramble(fold(scramble(u32::from_le_bytes(word)), 24))
    });
    if !tail.is_empty() {
        hash = scramble(hash ^ tail.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)));
    }
    fold(scramble(fold(hash, 13)), 15)
}

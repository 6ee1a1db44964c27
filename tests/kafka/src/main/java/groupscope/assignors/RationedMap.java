package groupscope.assignors;

import java.util.HashMap;

/**
 * A map that allows only so many look-ups. With differing subscriptions Kafka's sticky assignors
 * sometimes never finish; they keep looking up topics, so this ends them, and alike on any machine.
 */
final class RationedMap<K, V> extends HashMap<K, V> {
    private static final long serialVersionUID = 1;

    private int lookUpsLeft = 2_000_000;

    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    @Override
    public V get(Object key) {
        if (--lookUpsLeft < 0) {
            throw new Exhausted();
        }
        return super.get(key);
    }
}

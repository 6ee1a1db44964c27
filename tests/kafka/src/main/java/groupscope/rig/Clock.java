package groupscope.rig;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/** The machine's monotonic clock, which every process of the rig shares. */
final class Clock {
    static final long MILLISECOND = 1_000;
    static final long SECOND = 1_000_000;
    private static final long PROBE_PERIOD_US = 25 * MILLISECOND;

    private Clock() {
    }

    static long nowUs() {
        return System.nanoTime() / 1_000;
    }

    static void sleepUntil(long atUs) {
        while (nowUs() < atUs && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos((atUs - nowUs()) * 1_000);
        }
    }

    /** Reports, until the thread is interrupted, how late this process wakes from short sleeps. */
    static Thread probeLateness(LongConsumer onLateUs) {
        return daemon("lateness-probe", () -> {
            while (!Thread.currentThread().isInterrupted()) {
                long dueUs = nowUs() + PROBE_PERIOD_US;
                LockSupport.parkNanos(PROBE_PERIOD_US * 1_000);
                long lateUs = nowUs() - dueUs;
                if (lateUs >= MILLISECOND) {
                    onLateUs.accept(lateUs);
                }
            }
        });
    }

    static Thread daemon(String name, Runnable body) {
        Thread thread = new Thread(body, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}

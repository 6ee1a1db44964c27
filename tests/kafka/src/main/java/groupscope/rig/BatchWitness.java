package groupscope.rig;

import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Reports the batches of a consumer whose poll loop is a framework's, which shows only single records. */
public final class BatchWitness implements ConsumerInterceptor<byte[], byte[]> {
    /** The client calls its interceptors on the thread that goes on to call the listener. */
    private static final ThreadLocal<Progress> PROGRESS = new ThreadLocal<>();

    private record Progress(int done, int records) {
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> batch) {
        if (!batch.isEmpty()) {
            Application.reportHanded(batch);
            ConsumerMain.report("batch " + batch.count());
            PROGRESS.set(new Progress(0, batch.count()));
        }
        return batch;
    }

    static boolean isAtStart() {
        return PROGRESS.get().done() == 0;
    }

    static void countRecord() {
        Progress progress = new Progress(PROGRESS.get().done() + 1, PROGRESS.get().records());
        PROGRESS.set(progress);
        if (progress.done() == progress.records()) {
            ConsumerMain.report("batch-end");
        }
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {
    }

    @Override
    public void configure(Map<String, ?> configs) {
    }

    @Override
    public void close() {
    }
}

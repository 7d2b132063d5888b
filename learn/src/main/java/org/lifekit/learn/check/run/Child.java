package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.lifekit.learn.check.driver.Transcript;
import org.lifekit.learn.check.judge.Reply;

/** A solution's process. {@link Transcript} says what its driver reads and writes. */
public final class Child implements AutoCloseable {

  private final TimedProcess timed;
  private final Transcript transcript;
  private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();

  /** One thread writes and one reads, so that neither side waits for a full pipe. */
  private final ExecutorService threads = Executors.newFixedThreadPool(2);

  public Child(Toolchain toolchain, List<String> command, ScratchFolder scratch)
      throws IOException {
    timed = new TimedProcess(scratch.process(command));
    transcript = new Transcript(toolchain, replies::add);
    threads.execute(() -> listen(timed.process.getInputStream()));
  }

  private void listen(InputStream from) {
    char[] piece = new char[1 << 13];
    try (Reader in = new InputStreamReader(from, UTF_8)) {
      for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
        if (!transcript.take(new String(piece, 0, count))) {
          return;
        }
      }
    } catch (IOException broken) {
      // A broken pipe is as much an end as the end of the stream.
    }
    replies.add(transcript.died());
  }

  /** Sends requests without waiting for their replies. */
  public void ask(List<String> requests) {
    threads.execute(
        () -> {
          try {
            Writer out = timed.process.outputWriter(UTF_8);
            for (String request : requests) {
              out.append(request).append('\n');
            }
            out.flush();
          } catch (IOException died) {
            // The reading thread reports it.
          }
        });
  }

  /**
   * The next reply. One that does not come in time is a crash.
   *
   * @param limit the most that may be charged for this reply, or else it is "endless"
   * @param total the most that may be charged since the start, or else it is "slow"
   * @param patience the longest wait by the wall clock, or else it is "stalled"
   */
  public Reply next(Duration limit, Duration total, Duration patience)
      throws IOException, InterruptedException {
    timed.look();
    Duration before = charged();
    // Ticks are counted, so that a suspended machine uses up no patience.
    for (long tick = 0; tick * TimedProcess.TICK.toMillis() < patience.toMillis(); tick++) {
      if (charged().minus(before).compareTo(limit) > 0 && replies.isEmpty()) {
        return transcript.cutShort("endless", seconds(limit));
      }
      if (charged().compareTo(total) > 0) {
        return transcript.cutShort("slow", "");
      }
      Reply reply = replies.poll(TimedProcess.TICK.toMillis(), TimeUnit.MILLISECONDS);
      if (reply != null) {
        return reply;
      }
      timed.lookAfterSilence();
    }
    return transcript.cutShort("stalled", seconds(patience));
  }

  /** The time that the process has spent computing or sleeping. */
  public Duration charged() {
    return timed.charged();
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  @Override
  public void close() {
    timed.close();
    threads.shutdownNow();
  }
}

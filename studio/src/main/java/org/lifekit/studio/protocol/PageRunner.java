package org.lifekit.studio.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.lifekit.learn.check.driver.JavaScriptSource;
import org.lifekit.learn.check.driver.LastWords;
import org.lifekit.learn.check.driver.Transcript;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Reply;
import org.lifekit.learn.check.judge.Runner;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.Solution;
import org.lifekit.studio.model.state.Refusal;

/**
 * Has the page run a solution's driver in its sandbox. A message {@code run} brings the solution to
 * load, or else requests, one a line. The reply holds the driver's output up to the first crash,
 * and says why the page cut it short, if it did.
 */
final class PageRunner implements Runner {
  private static final AtomicInteger LAST_RUN = new AtomicInteger();

  private final Solution solution;
  private final Dialogue page;

  private final List<Reply> replies = new ArrayList<>();
  private Transcript transcript = newTranscript();
  private boolean loaded;
  private long millisLeft;

  PageRunner(Solution solution, Dialogue page, Limits limits) {
    this.solution = solution;
    this.page = page;

    millisLeft = limits.total().toMillis();
  }

  private Transcript newTranscript() {
    return new Transcript(new LastWords() {}, replies::add);
  }

  @Override
  public Effort effort() {
    return solution.language() == Language.PYTHON ? Effort.PYTHON : Effort.JAVASCRIPT;
  }

  @Override
  public Reply load() {
    Map<String, Object> program =
        new HashMap<>(Map.of("language", solution.language().toString(), "path", solution.name()));
    String code = solution.code().text();
    if (solution.language() == Language.JAVASCRIPT) {
      JavaScriptSource source = JavaScriptSource.of(solution);
      program.putAll(Map.of("path", source.path(), "nested", source.nested()));
      code = source.script();
    }
    transcript = newTranscript();
    return run(Map.of("load", program), code, 1, Limits.TO_START).get(0);
  }

  @Override
  public List<Reply> ask(List<String> requests, Duration limit) {
    if (!loaded) {
      Reply start = load();
      if (start.crash() != null) {
        return List.of(start);
      }
    }
    return run(Map.of(), String.join("\n", requests), requests.size(), limit);
  }

  private List<Reply> run(Map<String, Object> more, String text, int count, Duration limit) {
    Message reply = exchange(more, text, limit);
    millisLeft -= reply.serial("millis");
    replies.clear();
    transcript.take(new String(reply.bytes(), UTF_8));
    List<Reply> taken = new ArrayList<>();
    loaded = true;
    for (int i = 0; loaded && i < count; i++) {
      taken.add(i < replies.size() ? replies.get(i) : cutShort(reply.text("ending"), limit));
      loaded = taken.get(i).crash() == null;
    }
    return taken;
  }

  private Message exchange(Map<String, Object> more, String text, Duration limit) {
    int run = LAST_RUN.incrementAndGet();
    Map<String, Object> fields = new HashMap<>(more);
    fields.put("run", run);
    fields.put("millisEach", (int) limit.toMillis());
    fields.put("millisLeft", (int) millisLeft);
    fields.put("mostPrinted", Transcript.MOST_PRINTED_MEGABYTES << 20);
    page.send(new Message("run", fields, ByteBuffer.wrap(text.getBytes(UTF_8))));
    Message reply = page.nextReply();
    // A check that was stopped may have left a reply behind.
    while (reply.serial("run") != run) {
      reply = page.nextReply();
    }
    return reply;
  }

  private Reply cutShort(String ending, Duration limit) {
    return switch (ending) {
      case "endless" -> transcript.cutShort(ending, Long.toString(limit.toSeconds()));
      case "slow" -> transcript.cutShort(ending, "");
      case "flood" -> transcript.flooded();
      case "unavailable" -> throw new Refusal("notRunnable", solution.language().title());
      default -> transcript.died();
    };
  }
}

package org.lifekit.learn.check.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Reply;
import org.lifekit.learn.check.judge.Runner;

/** Runs a built solution as a {@link Child}. After a crash it gets a new process. */
public final class ProcessRunner implements Runner, AutoCloseable {

  private final Toolchain toolchain;
  private final List<String> command;
  private final ScratchFolder scratch;
  private final Limits limits;
  private Duration timeLeft;
  private @Nullable Child child;

  public ProcessRunner(
      Toolchain toolchain, List<String> command, ScratchFolder scratch, Limits limits) {
    this.toolchain = toolchain;
    this.command = command;
    this.scratch = scratch;
    this.limits = limits;
    timeLeft = limits.total();
  }

  @Override
  public Effort effort() {
    return toolchain.effort();
  }

  @Override
  public Reply load() throws IOException, InterruptedException {
    child = new Child(toolchain, command, scratch);
    return next(Limits.TO_START);
  }

  @Override
  public List<Reply> ask(List<String> requests, Duration limit)
      throws IOException, InterruptedException {
    if (child == null) {
      Reply loaded = load();
      if (loaded.crash() != null) {
        return List.of(loaded);
      }
    }
    requireNonNull(child).ask(requests);
    List<Reply> replies = new ArrayList<>();
    while (child != null && replies.size() < requests.size()) {
      replies.add(next(limit));
    }
    return replies;
  }

  private Reply next(Duration limit) throws IOException, InterruptedException {
    Reply reply = requireNonNull(child).next(limit, timeLeft, limits.patience());
    if (reply.crash() != null) {
      close();
    }
    return reply;
  }

  @Override
  public void close() {
    if (child != null) {
      timeLeft = timeLeft.minus(child.charged());
      child.close();
      child = null;
    }
  }
}

package org.lifekit.site;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.RuleSource;
import org.lifekit.Universe;
import org.lifekit.browser.Device;
import org.lifekit.image.Encoders;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;
import org.lifekit.search.SoloSearcher;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.model.state.Refusal;

/**
 * A worker as the model's host. It has no folders, and its tabs share half of the heap.
 *
 * @param isStopped the token of the tab's job
 */
record WorkerHost(Mailbox mailbox, Encoders encoders, BooleanSupplier isStopped)
    implements StudioHost {
  private long memory() {
    return Device.heapBytes() / 2 / Math.max(1, mailbox.getAwakeTabs());
  }

  @Override
  public Universe universeOf(Pattern pattern) {
    return Universe.builder(pattern).maxMemory(memory()).build();
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public RuleSource usualRules() {
    return name -> Optional.empty();
  }

  @Override
  public Reading readFromFolder(String folder, String file, RuleSource others) {
    throw new Refusal("notInFolder");
  }

  @Override
  public long bytesForThePast() {
    return memory() / 4;
  }

  @Override
  public Findings findAny(Question question) {
    return unlessStopped(new SoloSearcher(memory(), isStopped).find(question, false));
  }

  @Override
  public Findings findFewest(Question question, Duration limit) {
    long end = nanoTime() + limit.toNanos();
    BooleanSupplier givesUp = () -> isStopped.getAsBoolean() || nanoTime() > end;
    return unlessStopped(new SoloSearcher(memory(), givesUp).find(question, true));
  }

  private Findings unlessStopped(Findings findings) {
    requireGoing();
    return findings;
  }

  @Override
  public void requireGoing() {
    if (isStopped.getAsBoolean()) {
      throw new CancellationException();
    }
  }
}

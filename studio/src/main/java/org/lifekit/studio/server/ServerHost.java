package org.lifekit.studio.server;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.RuleSource;
import org.lifekit.Universe;
import org.lifekit.image.Encoders;
import org.lifekit.image.ImageIoEncoders;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;
import org.lifekit.search.Searcher;
import org.lifekit.studio.model.StudioHost;

/** The JVM as the model's host: this machine's folders, pictures and solvers. */
public record ServerHost(Folders folders, long memory) implements StudioHost {
  @Override
  public Universe universeOf(Pattern pattern) {
    return Universe.builder(pattern).maxMemory(memory).build();
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public RuleSource usualRules() {
    return RuleSource.inFolders(Rule.usualFolders());
  }

  @Override
  public Reading readFromFolder(String folder, String file, RuleSource others) throws IOException {
    return folders.get(folder).read(file, others);
  }

  @Override
  public long bytesForThePast() {
    return memory / 2;
  }

  @Override
  public Encoders encoders() {
    return new ImageIoEncoders();
  }

  @Override
  public Findings findAny(Question question) {
    return unlessStopped(new Searcher().maxMemory(memory).find(question, 1));
  }

  @Override
  public Findings findFewest(Question question, Duration limit) {
    return unlessStopped(new Searcher().maxMemory(memory).timeLimit(limit).findFewest(question));
  }

  private Findings unlessStopped(Findings findings) {
    requireGoing();
    return findings;
  }

  @Override
  public void requireGoing() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}

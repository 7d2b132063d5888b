package org.lifekit.search.internal.jobs;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** How many results are wanted. It is no part of a question, so a later run may ask for more. */
public final class Goal {
  public static final int AS_SAVED = 0;

  private int count;

  public Goal(int count) {
    this.count = count;
  }

  public boolean isMetBy(List<?> results) {
    return results.size() >= count;
  }

  public <T> List<T> wantedOf(List<T> results) {
    return results.subList(0, Math.min(count, results.size()));
  }

  public void save(DataOutput out) throws IOException {
    out.writeInt(count);
  }

  public void load(DataInputStream in) throws IOException {
    int saved = in.readInt();
    count = count == AS_SAVED ? saved : count;
  }
}

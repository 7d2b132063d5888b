package org.lifekit.learn.check;

import java.io.IOException;
import java.io.InputStream;

/** A file to be checked, which is opened when its turn comes. */
public record Submission(String name, Content content) {
  /** Where the bytes come from. */
  public interface Content {
    InputStream open() throws IOException;
  }
}

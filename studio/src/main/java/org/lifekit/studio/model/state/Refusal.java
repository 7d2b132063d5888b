package org.lifekit.studio.model.state;

import java.util.List;

/** A request that the studio declines. The key names one of the page's texts. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String key;
  private final String[] subjects;

  /**
   * @param subjects what the text names
   */
  public Refusal(String key, String... subjects) {
    super(key);
    this.key = key;
    this.subjects = subjects.clone();
  }

  public List<String> subjects() {
    return List.of(subjects);
  }

  public String key() {
    return key;
  }
}

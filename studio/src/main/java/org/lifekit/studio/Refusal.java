package org.lifekit.studio;

/** A request that the studio declines. The key names one of the page's texts. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String key;

  Refusal(String key) {
    super(key);
    this.key = key;
  }

  String key() {
    return key;
  }
}

package org.lifekit.studio;

/** A request that the studio declines. The message is the key of one of the page's texts. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String key) {
    super(key);
  }
}

package org.lifekit.learn.words;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.judge.Verdict.Outcome;

/** Tells a {@link Review} in words. Where a file has several solutions, each is named. */
public final class ReviewReport {
  private final Review review;
  private final Supplier<TerminalPage> pages;

  public ReviewReport(Review review, Supplier<TerminalPage> pages) {
    this.review = review;
    this.pages = pages;
  }

  /** The data of {@code life check --json}: the chief solution's fields, then every solution's. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = fields(review.chief());
    if (hasSeveral() && !review.verdict().passed()) {
      fields.put("diagnosis", title(review.chief()) + "\n" + report(review.chief()).diagnosis());
    }
    fields.put("solutions", review.entries().stream().map(this::fields).toList());
    return fields;
  }

  /** The data of a page: the chief solution's fields and headline. */
  public Map<String, Object> card() {
    Map<String, Object> card = report(review.chief()).card();
    card.put("title", hasSeveral() ? title(review.chief()) : "");
    return card;
  }

  private Map<String, Object> fields(Review.Entry entry) {
    Map<String, Object> fields = new LinkedHashMap<>(report(entry).fields());
    fields.put("name", entry.name());
    fields.put("language", entry.language().toLowerCase(Locale.ROOT).replace("++", "pp"));
    fields.put("line", entry.line());
    return fields;
  }

  public String text() {
    if (!hasSeveral()) {
      return text(review.chief());
    }
    TerminalPage page = pages.get();
    for (Review.Entry entry : review.entries()) {
      page.line(page.paint(title(entry), TerminalPage.BOLD));
      page.line(text(entry));
      page.line("");
    }
    long passed = review.count(Outcome.PASSED);
    long checked = passed + review.count(Outcome.FAILED);
    if (checked > 0) {
      page.say("check.total", passed, checked);
    }
    if (checked < review.entries().size()) {
      page.say("check.total-not-checked", review.count(Outcome.NOT_CHECKED));
    }
    return page.toString();
  }

  private String text(Review.Entry entry) {
    String dialect = entry.result().dialect();
    return report(entry).text()
        + (dialect.isEmpty() ? "" : pages.get().text("dialect." + dialect) + "\n");
  }

  private boolean hasSeveral() {
    return review.entries().size() > 1;
  }

  private String title(Review.Entry entry) {
    return pages.get().text("check.title", entry.name(), entry.language(), entry.line());
  }

  private VerdictReport report(Review.Entry entry) {
    Review.Result result = entry.result();
    return new VerdictReport(
        result.verdict(), review.edges(), result.exhaustiveCells(), result.printed(), pages.get());
  }
}

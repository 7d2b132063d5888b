package org.lifekit.studio;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.lifekit.Bounds;
import org.lifekit.json.Json;

/** What was found out about some cells, in both languages, and the places that it speaks of. */
record Answer(int id, Words en, Words zh, List<Mark> marks) {
  static final int MOST_MARKS = 5000;

  private static final AtomicInteger LAST_ID = new AtomicInteger();

  static Answer of(Function<Locale, Words> words, List<Mark> marks) {
    return new Answer(
        LAST_ID.incrementAndGet(), words.apply(Locale.ENGLISH), words.apply(Locale.CHINESE), marks);
  }

  /** The sentence that has this key in the files of answers, and its caption if it has one. */
  static Answer saying(String key, List<Mark> marks, Object... arguments) {
    return of(
        language -> {
          ResourceBundle texts = ResourceBundle.getBundle("org.lifekit.studio.answers", language);
          String caption =
              texts.containsKey(key + ".caption") ? texts.getString(key + ".caption") : "";
          return new Words(
              String.format(language, texts.getString(key), arguments),
              String.format(language, caption, arguments),
              List.of());
        },
        marks);
  }

  record Words(String summary, String caption, List<List<String>> rows) {
    Map<String, Object> fields() {
      return Map.of("summary", summary, "caption", caption, "rows", rows);
    }
  }

  record Mark(Bounds box, String en, String zh) {
    Mark(Bounds box) {
      this(box, "", "");
    }

    Map<String, String> fields() {
      return Map.of(
          "x", box.x().toString(),
          "y", box.y().toString(),
          "width", box.width().toString(),
          "height", box.height().toString(),
          "en", en,
          "zh", zh);
    }
  }

  ByteBuffer message() {
    return Message.encode(
        "answer",
        json -> {
          json.writeNumberField("id", id);
          json.writeFieldName("en");
          json.writeRawValue(Json.of(en.fields()));
          json.writeFieldName("zh");
          json.writeRawValue(Json.of(zh.fields()));
          json.writeFieldName("marks");
          json.writeRawValue(Json.of(marks.stream().map(Mark::fields).toList()));
        });
  }
}

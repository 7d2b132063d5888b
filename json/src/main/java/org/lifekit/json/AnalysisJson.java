package org.lifekit.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;

/** The JSON form of an analysis. A name or a code that does not exist is null. */
public final class AnalysisJson {
  private AnalysisJson() {}

  public static String of(Analysis analysis) {
    return Json.object(json -> write(json, analysis));
  }

  public static void write(JsonGenerator json, Analysis analysis) throws IOException {
    json.writeStringField("kind", Json.nameOf(analysis.kind()));
    if (analysis instanceof Analysis.Periodic periodic) {
      writeObject(json, periodic.apgcode(), periodic.name());
      json.writeNumberField("period", periodic.period());
      json.writeNumberField("dx", periodic.dx());
      json.writeNumberField("dy", periodic.dy());
      json.writeStringField("speed", orNull(periodic.speed()));
      json.writeNumberField("minPopulation", periodic.minPopulation());
      json.writeNumberField("maxPopulation", periodic.maxPopulation());
      json.writeNumberField("heat", periodic.heat());
    } else if (analysis instanceof Analysis.Settles settles) {
      json.writeNumberField("lifespan", settles.lifespan());
      json.writeNumberField("finalPopulation", settles.finalPopulation());
      if (settles.period().isPresent()) {
        json.writeNumberField("period", settles.period().getAsLong());
      }
      json.writeArrayFieldStart("objects");
      for (Analysis.ObjectCount object : settles.objects()) {
        json.writeStartObject();
        writeObject(json, object.apgcode(), object.name());
        json.writeNumberField("count", object.count());
        json.writeEndObject();
      }
      json.writeEndArray();
    } else if (analysis instanceof Analysis.Grows grows) {
      json.writeNumberField("period", grows.period());
      json.writeNumberField("cellsPerPeriod", grows.cellsPerPeriod());
      json.writeNumberField("rate", (double) grows.cellsPerPeriod() / (double) grows.period());
    } else if (analysis instanceof Analysis.Undecided undecided) {
      json.writeNumberField("generations", undecided.generations());
      json.writeNumberField("population", undecided.population());
    }
  }

  static void writeObject(JsonGenerator json, String apgcode, String name) throws IOException {
    json.writeStringField("apgcode", orNull(apgcode));
    json.writeStringField("name", orNull(name));
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}

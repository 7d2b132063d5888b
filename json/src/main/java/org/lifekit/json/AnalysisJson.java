package org.lifekit.json;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.Construction;
import org.lifekit.Description;
import org.lifekit.Part;

/** The JSON form of an analysis. A name or a code that does not exist is null. */
public final class AnalysisJson {
  private AnalysisJson() {}

  public static void write(JsonGenerator json, Analysis analysis) throws IOException {
    write(
        json,
        new Description(analysis, Optional.empty(), Optional.empty(), List.of()),
        Optional.empty());
  }

  /** The name is that of a pattern that is not periodic, which has none in its analysis. */
  public static void write(JsonGenerator json, Description description, Optional<String> name)
      throws IOException {
    Analysis analysis = description.analysis();
    json.writeStringField("kind", Json.nameOf(analysis.kind()));
    if (!(analysis instanceof Analysis.Periodic)) {
      json.writeStringField("name", name.orElse(null));
    }
    if (analysis instanceof Analysis.Periodic periodic) {
      writeObject(json, periodic.apgcode(), periodic.name());
      writeMotion(json, periodic.period(), periodic.dx(), periodic.dy());
      json.writeStringField("speed", orNull(periodic.speed()));
      json.writeNumberField("minPopulation", periodic.minPopulation());
      json.writeNumberField("maxPopulation", periodic.maxPopulation());
      json.writeNumberField("heat", periodic.heat());
      writeTraits(json, description.traits());
    } else if (analysis instanceof Analysis.Settles settles) {
      json.writeNumberField("lifespan", settles.generation());
      json.writeNumberField("finalPopulation", settles.finalPopulation());
      if (settles.period().isPresent()) {
        json.writeNumberField("period", settles.period().getAsLong());
      }
      Map<String, List<Description.Placed>> places =
          description.objects().stream().collect(groupingBy(Description.Placed::apgcode));
      json.writeArrayFieldStart("objects");
      for (Analysis.ObjectCount object : settles.objects()) {
        json.writeStartObject();
        writeObject(json, object.apgcode(), object.name());
        json.writeNumberField("count", object.count());
        writePlaces(json, places.getOrDefault(object.apgcode(), List.of()));
        json.writeEndObject();
      }
      json.writeEndArray();
    } else if (analysis instanceof Analysis.Grows grows) {
      json.writeNumberField("period", grows.period());
      json.writeNumberField("cellsPerPeriod", grows.cellsPerPeriod());
      json.writeNumberField("rate", (double) grows.cellsPerPeriod() / (double) grows.period());
      writeSource(json, description.source());
    } else if (analysis instanceof Analysis.Undecided undecided) {
      json.writeNumberField("generations", undecided.generations());
      json.writeNumberField("population", undecided.population());
    }
  }

  /** Writes the field {@code synthesis}, if the pattern is one. */
  public static void writeSynthesis(JsonGenerator json, Optional<Construction.Synthesis> synthesis)
      throws IOException {
    if (synthesis.isPresent()) {
      json.writeObjectFieldStart("synthesis");
      json.writeNumberField("gliders", synthesis.get().gliders());
      json.writeBooleanField("fromInfinity", synthesis.get().fromInfinity());
      json.writeEndObject();
    }
  }

  public static String of(List<Part> parts) {
    return Json.object(
        json -> {
          json.writeArrayFieldStart("objects");
          for (Part part : parts) {
            json.writeStartObject();
            writeObject(json, part.apgcode(), part.name());
            PatternJson.writeBounds(json, "bounds", Optional.of(part.bounds()));
            writeMotion(json, part.period(), part.dx(), part.dy());
            json.writeStringField("pattern", SearchJson.rleOf(part.pattern()));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private static void writeTraits(JsonGenerator json, Optional<Description.Traits> traits)
      throws IOException {
    json.writeObjectField("mod", traits.map(Description.Traits::mod).orElse(null));
    json.writeObjectField("volatility", traits.map(Description.Traits::volatility).orElse(null));
    json.writeStringField("minRule", traits.flatMap(Description.Traits::minRule).orElse(null));
    json.writeStringField("maxRule", traits.flatMap(Description.Traits::maxRule).orElse(null));
  }

  private static void writePlaces(JsonGenerator json, List<Description.Placed> places)
      throws IOException {
    json.writeArrayFieldStart("places");
    for (Description.Placed place : places) {
      json.writeStartObject();
      PatternJson.writeBounds(json, "bounds", Optional.of(place.bounds()));
      writeMotion(json, place.period(), place.dx(), place.dy());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeSource(JsonGenerator json, Optional<Description.Source> known)
      throws IOException {
    if (known.isEmpty()) {
      json.writeNullField("source");
      return;
    }
    Description.Source source = known.get();
    json.writeObjectFieldStart("source");
    json.writeStringField("kind", Json.nameOf(source.kind()));
    writeMotion(json, source.period(), source.dx(), source.dy());
    json.writeArrayFieldStart("emits");
    for (Description.Emission emission : source.emits()) {
      json.writeStartObject();
      writeObject(json, emission.apgcode(), emission.name());
      json.writeNumberField("count", emission.count());
      writeMotion(json, emission.period(), emission.dx(), emission.dy());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeMotion(JsonGenerator json, long period, long dx, long dy)
      throws IOException {
    json.writeNumberField("period", period);
    json.writeNumberField("dx", dx);
    json.writeNumberField("dy", dy);
    String down = dy < 0 ? "north" : dy > 0 ? "south" : "";
    String across = dx < 0 ? "west" : dx > 0 ? "east" : "";
    json.writeStringField("direction", orNull(down + (dx != 0 && dy != 0 ? "-" : "") + across));
  }

  static void writeObject(JsonGenerator json, String apgcode, String name) throws IOException {
    json.writeStringField("apgcode", orNull(apgcode));
    json.writeStringField("name", orNull(name));
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}

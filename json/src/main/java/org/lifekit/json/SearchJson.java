package org.lifekit.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.search.Findings;
import org.lifekit.search.RuleFindings;
import org.lifekit.search.ShipFindings;

/** The JSON forms of what searches find. */
public final class SearchJson {
  private SearchJson() {}

  public static String of(Findings findings, Bounds box) {
    return Json.object(
        json -> {
          writeFound(json, findings.outcome(), findings.patterns());
          PatternJson.writeBounds(json, "box", Optional.of(box));
          json.writeBooleanField("exhausted", findings.exhausted());
        });
  }

  public static String of(Findings findings) {
    return Json.object(
        json -> {
          writeFound(json, findings.outcome(), findings.patterns());
          json.writeBooleanField("exhausted", findings.exhausted());
        });
  }

  public static String of(ShipFindings findings) {
    return Json.object(
        json -> {
          writeFound(json, findings.outcome(), findings.patterns());
          json.writeStringField(
              "longestPartial", findings.longestPartial().map(SearchJson::rleOf).orElse(null));
          json.writeArrayFieldStart("ruledOut");
          for (ShipFindings.Strip strip : findings.ruledOut()) {
            json.writeStartObject();
            json.writeStringField("symmetry", strip.symmetry());
            json.writeNumberField("width", strip.width());
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  /** Its patterns are the one that was asked about, in the narrowest rule of each range. */
  public static String of(RuleFindings findings, Pattern pattern) {
    return Json.object(
        json -> {
          writeFound(
              json,
              findings.outcome(),
              findings.rules().stream().map(range -> pattern.withRule(range.minRule())).toList());
          json.writeArrayFieldStart("rules");
          for (RuleFindings.Range range : findings.rules()) {
            json.writeStartObject();
            json.writeStringField("minRule", range.minRule().toString());
            json.writeStringField("maxRule", range.maxRule().toString());
            json.writeNumberField("period", range.period());
            json.writeNumberField("dx", range.dx());
            json.writeNumberField("dy", range.dy());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeBooleanField("exhausted", findings.exhausted());
          json.writeNumberField("branches", findings.branches());
        });
  }

  private static void writeFound(
      JsonGenerator json, Findings.Outcome outcome, List<Pattern> patterns) throws IOException {
    json.writeStringField("outcome", Json.nameOf(outcome));
    json.writeArrayFieldStart("patterns");
    for (Pattern pattern : patterns) {
      json.writeString(rleOf(pattern));
    }
    json.writeEndArray();
  }

  static String rleOf(Pattern pattern) {
    String rle = Patterns.toText(pattern, Format.RLE);
    // The writer leaves out a position that is the origin.
    return rle.startsWith("#CXRLE") ? rle : "#CXRLE Pos=0,0\n" + rle;
  }
}

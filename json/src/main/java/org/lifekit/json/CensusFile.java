package org.lifekit.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifekit.Census;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.SoupKind;

/**
 * The census as JSON, which is both what {@code --json} prints and the file that is kept.
 *
 * <p>Every version is read, and the newest is written. Version 1 takes every rule to have the
 * square's eight orientations, and does not tell oversized objects by their length, so some of its
 * files have outdated apgcodes. Version 2 has the right codes. Version 3 also says what kind the
 * soups are.
 */
public final class CensusFile {
  private static final String FORMAT = "lifekit-census";
  private static final int RIGHT_CODES_VERSION = 2;
  private static final int VERSION = 3;
  private static final int SQUARE_ORIENTATIONS = 8;
  private static final int LONGEST_CODE_BODY = 1280;

  /** A file that is not a census that can be read. The message names the place. */
  public static final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    UnreadableException(String message) {
      super(message);
    }
  }

  private CensusFile() {}

  /** The JSON of a census whose apgcodes are not outdated. */
  public static String toJson(Census census) {
    return toJson(new StoredCensus(census, false));
  }

  /** Indices can pass 2^53, and are decimal strings. Counts cannot. */
  public static String toJson(StoredCensus stored) {
    Census census = stored.census();

    return Json.object(
        json -> {
          json.writeStringField("format", FORMAT);
          json.writeNumberField("version", VERSION);
          json.writeStringField("rule", census.rule().toString());
          writeKind(json, stored);
          json.writeStringField("seed", census.seed());
          json.writeNumberField("soups", census.soups());
          json.writeArrayFieldStart("ranges");
          for (Census.Range range : census.ranges()) {
            json.writeStartObject();
            json.writeStringField("first", Long.toString(range.first()));
            json.writeNumberField("count", range.count());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeArrayFieldStart("objects");
          for (Census.Entry entry : census.objects()) {
            json.writeStartObject();
            AnalysisJson.writeObject(json, entry.apgcode(), entry.name());
            json.writeNumberField("count", entry.count());
            json.writeFieldName("samples");
            json.writeArray(entry.samples().toArray(String[]::new), 0, entry.samples().size());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeArrayFieldStart("longestLived");
          for (Census.Lifespan soup : census.longestLived()) {
            json.writeStartObject();
            json.writeStringField("soup", soup.soup());
            json.writeNumberField("lifespan", soup.generations());
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private static void writeKind(JsonGenerator json, StoredCensus stored) throws IOException {
    SoupKind kind = stored.census().kind();
    json.writeStringField("symmetry", kind.symmetry());
    if (stored.outdated()) {
      // A Lifekit that does not know this field misses the rectangle, and so cannot trust the
      // codes.
      json.writeBooleanField("outdated", true);
    } else if (kind.listDigest().isPresent()) {
      json.writeStringField("listDigest", kind.listDigest().get());
    } else {

      json.writeNumberField("width", kind.width());
      json.writeNumberField("height", kind.height());
      json.writeNumberField("density", kind.density());
    }
  }

  public static void write(StoredCensus stored, OutputStream out) throws IOException {
    out.write((toJson(stored) + "\n").getBytes(UTF_8));
  }

  private static boolean hasRightCodesInVersionOne(Census census) {
    return census.rule().orientations() == SQUARE_ORIENTATIONS
        && census.objects().stream().map(Census.Entry::apgcode).noneMatch(CensusFile::isOversized);
  }

  private static boolean isOversized(String apgcode) {
    return apgcode.startsWith("ov_")
        || apgcode.length() - apgcode.indexOf('_') - 1 > LONGEST_CODE_BODY;
  }

  /**
   * Reads one or more JSON documents in any Unicode encoding, compressed or not, and adds them up.
   *
   * @throws org.lifekit.InvalidInputException if they cannot be added, or the gzip data is damaged
   */
  public static StoredCensus readAll(InputStream in) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    try (JsonParser parser = mapper.createParser(Reading.unpack(in))) {

      List<StoredCensus> documents = new ArrayList<>();
      while (parser.nextToken() != null) {
        documents.add(document(mapper.readTree(parser)));
      }
      return documents.stream()
          .reduce(StoredCensus::merge)
          .orElseThrow(() -> new UnreadableException("it is empty"));
    } catch (JsonProcessingException e) {
      String place =
          e.getLocation() == null
              ? ""
              : " at line "
                  + e.getLocation().getLineNr()
                  + ", column "
                  + e.getLocation().getColumnNr();
      throw new UnreadableException("the JSON is damaged or cut off" + place);
    } catch (CharConversionException e) {
      throw new UnreadableException("it is no text");
    }
  }

  private static StoredCensus document(JsonNode root) throws UnreadableException {
    if (!root.path("format").asText().equals(FORMAT)) {
      throw new UnreadableException("\"format\" is not " + FORMAT);
    }
    long version = number(root, "version");
    if (version > VERSION) {
      throw new UnreadableException("version " + version + " needs a newer Lifekit");
    }
    List<Census.Range> ranges = new ArrayList<>();
    for (JsonNode range : array(root, "ranges")) {
      ranges.add(new Census.Range(number(range, "first"), number(range, "count")));
    }
    List<Census.Entry> objects = new ArrayList<>();
    for (JsonNode object : array(root, "objects")) {
      List<String> samples = new ArrayList<>();
      array(object, "samples").forEach(sample -> samples.add(sample.asText()));
      String name = object.path("name").isTextual() ? text(object, "name") : "";
      objects.add(
          new Census.Entry(text(object, "apgcode"), name, number(object, "count"), samples));
    }
    List<Census.Lifespan> longestLived = new ArrayList<>();
    for (JsonNode soup : array(root, "longestLived")) {
      longestLived.add(new Census.Lifespan(text(soup, "soup"), number(soup, "lifespan")));
    }
    Census census =
        new Census(
            Rule.parse(text(root, "rule")),
            text(root, "seed"),
            ranges,
            objects,
            longestLived,
            kind(root, version));
    if (census.soups() != number(root, "soups")) {
      throw new UnreadableException("\"soups\" is not the sum of \"ranges\"");
    }
    boolean outdated =
        version < RIGHT_CODES_VERSION
            ? !hasRightCodesInVersionOne(census)
            : root.path("outdated").asBoolean();
    return new StoredCensus(census, outdated);
  }

  private static SoupKind kind(JsonNode root, long version) throws UnreadableException {
    String symmetry = text(root, "symmetry");
    boolean usual = version < VERSION || root.path("outdated").asBoolean();
    if (usual || root.has("listDigest")) {
      checked(root, "symmetry", symmetry.equals(SoupKind.C1.symmetry()));
      return usual ? SoupKind.C1 : SoupKind.ofListDigest(text(root, "listDigest"));
    }
    return SoupKind.of(symmetry)
        .withRectangle(
            checked(root, "width", root.path("width").isInt()).asInt(),
            checked(root, "height", root.path("height").isInt()).asInt(),
            checked(root, "density", root.path("density").isNumber()).asDouble());
  }

  private static JsonNode array(JsonNode parent, String field) throws UnreadableException {
    return checked(parent, field, parent.path(field).isArray());
  }

  private static String text(JsonNode parent, String field) throws UnreadableException {
    return checked(parent, field, parent.path(field).isTextual()).asText();
  }

  private static long number(JsonNode parent, String field) throws UnreadableException {
    String digits = parent.path(field).asText();
    return checked(
            parent, field, digits.matches("\\d{1,19}") && new BigInteger(digits).bitLength() < 62)
        .asLong();
  }

  private static JsonNode checked(JsonNode parent, String field, boolean valid)
      throws UnreadableException {
    if (!valid) {
      throw new UnreadableException("\"" + field + "\" is missing or not valid");
    }
    return parent.get(field);
  }
}

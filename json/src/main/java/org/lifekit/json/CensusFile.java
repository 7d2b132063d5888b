package org.lifekit.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;
import org.lifekit.Census;
import org.lifekit.Rule;
import org.lifekit.SoupKind;

/**
 * The census as JSON, which is both what {@code --json} prints and the file that is kept.
 *
 * <p>Versions 1 and 2 differ only in their apgcodes. Version 1 takes every rule to have the
 * square's eight orientations, and does not tell oversized objects by their length. A census on
 * which the two agree is written as version 1, which every Lifekit reads. Version 3 has the codes
 * of version 2, and is for soups other than Catagolue's C1.
 */
public final class CensusFile {
  private static final String FORMAT = "lifekit-census";
  private static final int RIGHT_CODES_VERSION = 2;
  private static final int KINDS_VERSION = 3;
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
    int version = version(stored);
    return Json.object(
        json -> {
          json.writeStringField("format", FORMAT);
          json.writeNumberField("version", version);
          json.writeStringField("rule", census.rule().toString());
          writeKind(json, census.kind());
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

  private static int version(StoredCensus stored) {
    if (!stored.census().kind().equals(SoupKind.C1)) {
      return KINDS_VERSION;
    }
    return stored.outdated() || versionsAgreeOn(stored.census()) ? 1 : RIGHT_CODES_VERSION;
  }

  private static void writeKind(JsonGenerator json, SoupKind kind) throws IOException {
    json.writeStringField("symmetry", kind.symmetry());
    if (kind.listDigest().isPresent()) {
      json.writeStringField("listDigest", kind.listDigest().get());
    } else if (!kind.equals(SoupKind.C1)) {
      json.writeNumberField("width", kind.width());
      json.writeNumberField("height", kind.height());
      json.writeNumberField("density", kind.density());
    }
  }

  public static void write(Census census, OutputStream out) throws IOException {
    write(new StoredCensus(census, false), out);
  }

  public static void write(StoredCensus stored, OutputStream out) throws IOException {
    out.write((toJson(stored) + "\n").getBytes(UTF_8));
  }

  private static boolean versionsAgreeOn(Census census) {
    return census.rule().orientations() == SQUARE_ORIENTATIONS
        && census.objects().stream().map(Census.Entry::apgcode).noneMatch(CensusFile::isOversized);
  }

  private static boolean isOversized(String apgcode) {
    return apgcode.startsWith("ov_")
        || apgcode.length() - apgcode.indexOf('_') - 1 > LONGEST_CODE_BODY;
  }

  /**
   * Reads and adds up all the documents of a stream.
   *
   * @deprecated A census alone does not tell whether its apgcodes are outdated, and so whether it
   *     may be merged with a new one. Use {@link #readAll}.
   */
  @Deprecated
  public static Census read(InputStream stream) throws IOException {
    List<StoredCensus> documents = readAll(stream);
    StoredCensus total = documents.get(0);
    for (StoredCensus next : documents.subList(1, documents.size())) {
      total =
          total
              .merge(next)
              .orElseThrow(() -> new UnreadableException("only some apgcodes are outdated"));
    }
    return total.census();
  }

  /** Reads one or more JSON documents in any Unicode encoding, compressed or not. */
  public static List<StoredCensus> readAll(InputStream stream) throws IOException {
    InputStream in = new BufferedInputStream(stream);
    in.mark(1);
    boolean compressed = in.read() == 0x1f;
    in.reset();
    ObjectMapper mapper = new ObjectMapper();
    try (JsonParser parser =
        mapper.createParser(compressed ? new WholeGzip(in.readAllBytes()) : in)) {
      List<StoredCensus> documents = new ArrayList<>();
      while (parser.nextToken() != null) {
        documents.add(document(mapper.readTree(parser)));
      }
      if (documents.isEmpty()) {
        throw new UnreadableException("it is empty");
      }
      return documents;
    } catch (JsonProcessingException e) {
      String place =
          e.getLocation() == null
              ? ""
              : " at line "
                  + e.getLocation().getLineNr()
                  + ", column "
                  + e.getLocation().getColumnNr();
      throw new UnreadableException("the JSON is damaged or cut off" + place);
    } catch (ZipException | EOFException e) {
      throw new UnreadableException("the gzip data is damaged or cut off");
    }
  }

  private static StoredCensus document(JsonNode root) throws UnreadableException {
    if (!root.path("format").asText().equals(FORMAT)) {
      throw new UnreadableException("\"format\" is not " + FORMAT);
    }
    long version = number(root, "version");
    if (version > KINDS_VERSION) {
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
    return new StoredCensus(census, version < RIGHT_CODES_VERSION && !versionsAgreeOn(census));
  }

  private static SoupKind kind(JsonNode root, long version) throws UnreadableException {
    String symmetry = text(root, "symmetry");
    if (version < KINDS_VERSION || root.has("listDigest")) {
      checked(root, "symmetry", symmetry.equals(SoupKind.C1.symmetry()));
      return version < KINDS_VERSION
          ? SoupKind.C1
          : SoupKind.ofListDigest(text(root, "listDigest"));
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

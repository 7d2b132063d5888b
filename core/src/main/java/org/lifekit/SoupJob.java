package org.lifekit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.lifekit.internal.analysis.census.SoupCounter;
import org.lifekit.internal.support.Texts;

/** A census as a {@link Job}. {@link SoupSearch#job} makes one. */
public final class SoupJob implements Job {
  private final SoupSearch search;
  private final Census.Range wanted;
  private final long soupsPerPiece;
  private Census done;

  SoupJob(SoupSearch search, Census done, Census.Range wanted, long soupsPerPiece) {
    this.search = search;
    this.done = search.emptyCensus().merge(done);
    this.wanted = wanted;
    this.soupsPerPiece = soupsPerPiece;
  }

  /** Returns the same job in pieces of so many soups. Larger ones suit a cluster. */
  public SoupJob inPiecesOf(long soups) {
    return new SoupJob(search, done, wanted, Math.max(1, soups));
  }

  /** Returns what has been counted so far. */
  public Census census() {
    return done;
  }

  @Override
  public Map<String, String> question() {
    Map<String, String> question = new LinkedHashMap<>();
    question.put("kind", "census");
    question.put("rule", done.rule().toString());
    question.put("seed", done.seed());
    question.put("soup", done.kind().toString());
    question.put("first", Long.toString(wanted.first()));
    question.put("soups", Long.toString(wanted.count()));
    return question;
  }

  /** A piece is a range of soups, and the lifespan below which none is among the longest. */
  @Override
  public List<byte[]> nextPieces(int most) {
    List<Census.Lifespan> best = done.longestLived();
    long bar = best.size() < Census.MOST_SAMPLES ? 0 : best.get(best.size() - 1).generations();
    List<byte[]> pieces = new ArrayList<>();
    for (Census.Range gap : done.missing(wanted)) {
      for (long next = gap.first(); next < gap.end() && pieces.size() < most; ) {
        long count = Math.min(soupsPerPiece, gap.end() - next);
        pieces.add(ByteBuffer.allocate(24).putLong(next).putLong(count).putLong(bar).array());
        next += count;
      }
    }
    return pieces;
  }

  @Override
  public Solver newSolver() {
    SoupCounter counter = new SoupCounter(done.rule().transition);
    String seed = done.seed();
    return (piece, isStopped) -> {
      ByteBuffer fields = ByteBuffer.wrap(piece);
      Census.Range range = new Census.Range(fields.getLong(), fields.getLong());
      long bar = fields.getLong();
      Parts parts = new Parts();
      parts.ranges.add(range);
      try {
        for (long index = range.first(); index < range.end(); index++) {
          if (isStopped.getAsBoolean()) {
            throw new CancellationException();
          }
          counter.count(seed + index, search.cellsOf(index), bar);
        }
      } finally {
        counter.drainTo(parts.entries, parts.lifespans);
      }
      return parts.toBytes();
    };
  }

  @Override
  public void take(List<byte[]> answers) {
    Parts parts = new Parts();
    try {
      for (byte[] answer : answers) {
        parts.add(new DataInputStream(new ByteArrayInputStream(answer)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    done = done.merge(parts.asPartOf(done));
  }

  @Override
  public long finds() {
    return done.objects().size();
  }

  @Override
  public void save(DataOutput out) throws IOException {
    Parts parts = new Parts();
    parts.ranges.addAll(done.ranges());
    parts.entries.addAll(done.objects());
    parts.lifespans.addAll(done.longestLived());
    out.write(parts.toBytes());
  }

  /** A census that it was given to start from stays, if that has more soups. */
  @Override
  public void load(DataInputStream in) throws IOException {
    Parts parts = new Parts();
    parts.add(in);
    Census saved = parts.asPartOf(done);
    done = saved.soups() > done.soups() ? saved : done;
  }

  /** The lists of a census, before they are added up. */
  private static final class Parts {
    final List<Census.Range> ranges = new ArrayList<>();
    final List<Census.Entry> entries = new ArrayList<>();
    final List<Census.Lifespan> lifespans = new ArrayList<>();

    Census asPartOf(Census whole) {
      return new Census(whole.rule(), whole.seed(), ranges, entries, lifespans, whole.kind());
    }

    byte[] toBytes() {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (DataOutputStream out = new DataOutputStream(bytes)) {
        out.writeInt(ranges.size());
        for (Census.Range range : ranges) {
          out.writeLong(range.first());
          out.writeLong(range.count());
        }
        out.writeInt(entries.size());
        for (Census.Entry entry : entries) {
          Texts.writeText(out, entry.apgcode());
          Texts.writeText(out, entry.name());
          out.writeLong(entry.count());
          out.writeInt(entry.samples().size());
          for (String sample : entry.samples()) {
            Texts.writeText(out, sample);
          }
        }
        out.writeInt(lifespans.size());
        for (Census.Lifespan lifespan : lifespans) {
          Texts.writeText(out, lifespan.soup());
          out.writeLong(lifespan.generations());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return bytes.toByteArray();
    }

    void add(DataInputStream in) throws IOException {
      for (int left = in.readInt(); left > 0; left--) {
        ranges.add(new Census.Range(in.readLong(), in.readLong()));
      }
      for (int left = in.readInt(); left > 0; left--) {
        String apgcode = Texts.readText(in);
        String name = Texts.readText(in);
        long count = in.readLong();
        List<String> samples = new ArrayList<>();
        for (int more = in.readInt(); more > 0; more--) {
          samples.add(Texts.readText(in));
        }
        entries.add(new Census.Entry(apgcode, name, count, samples));
      }
      for (int left = in.readInt(); left > 0; left--) {
        lifespans.add(new Census.Lifespan(Texts.readText(in), in.readLong()));
      }
    }
  }
}

package org.lifekit.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.RuleSource;
import org.lifekit.Universe;
import org.lifekit.image.Encoders;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;
import org.lifekit.studio.model.SaveQueue;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.model.TabScene;
import org.lifekit.studio.model.state.SavedWork;
import org.lifekit.studio.protocol.Command;
import org.lifekit.studio.protocol.Frames;
import org.lifekit.studio.protocol.Message;
import org.lifekit.studio.protocol.Saves;
import org.lifekit.studio.protocol.Session;
import org.lifekit.studio.protocol.Status;
import org.lifekit.studio.protocol.View;
import org.lifekit.studio.protocol.Welcome;

/** A visit to the studio's model with no socket and no thread. The result is all that it sends. */
final class StudioScenario implements StudioHost, Session.Outlet {
  private static final View VIEW =
      new View(BigInteger.valueOf(-8), BigInteger.valueOf(-8), 0, 64, 48);

  private final StringBuilder sent = new StringBuilder();
  private final Session session = new Session(this, new Welcome(null, "launch"), this);
  private final SaveQueue queue = new SaveQueue(session.workspace.scene(), 0);
  private final Frames frames = new Frames();

  static String run() throws IOException {
    StudioScenario visit = new StudioScenario();
    visit.ask("begin", Map.of(), "");
    visit.ask("goto", Map.of("generation", "3e1"), "");
    visit.ask("open", Map.of("isText", true), "bo$2bo$3o!");
    visit.ask(
        "draw",
        Map.of(
            "cells",
            List.of(List.of("20", "3"), List.of("21", "3"), List.of("22", "3")),
            "state",
            1),
        "");
    visit.ask("select", Map.of("x", "0", "y", "0", "width", "3", "height", "3"), "");
    for (String type : List.of("rotate", "copy", "identify", "step", "undo")) {
      visit.ask(type, Map.of(), "");
    }
    visit.ask("find", Map.of("object", "glider"), "");
    visit.ask("rule", Map.of("rule", "WireWorld"), "");
    visit.ask("lesson", Map.of(), "[[1,1],[1,0]]");
    visit.send(new Saves().of(visit.queue.take()));
    return visit.sent.toString();
  }

  private void ask(String type, Map<String, Object> fields, String payload) throws IOException {
    Message message = new Message(type, fields, ByteBuffer.wrap(payload.getBytes(UTF_8)));
    session.execute(Command.of(message), message);
    session.show();
  }

  @Override
  public void send(Message message) {
    sent.append(message.type())
        .append(text(message.fields()))
        .append(Arrays.toString(message.bytes()))
        .append('\n');
  }

  /** A field's value, with the keys of maps in order. */
  static String text(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, String> sorted = new TreeMap<>();
      map.forEach((key, field) -> sorted.put(key.toString(), text(field)));
      return sorted.toString();
    } else if (value instanceof List<?> list) {
      return list.stream().map(StudioScenario::text).collect(Collectors.joining(",", "[", "]"));
    } else if (value instanceof int[][] rows) {
      return text(List.of(rows));
    }
    return value instanceof int[] row ? Arrays.toString(row) : String.valueOf(value);
  }

  @Override
  public void restored(SavedWork work) {
    queue.restored(work);
  }

  @Override
  public void show(TabScene scene, boolean busy, long done) {
    SaveQueue.Revision revision = queue.offer(scene.state().work(), scene.origin(), busy);
    frames.send(new Status(scene, busy, done, revision), VIEW, this::send);
  }

  @Override
  public Universe universeOf(Pattern pattern) {
    return Universe.builder(pattern).build();
  }

  /** Time stands still, so no run shows its progress. */
  @Override
  public long nanoTime() {
    return 0;
  }

  @Override
  public RuleSource usualRules() {
    return name -> Optional.empty();
  }

  @Override
  public Reading readFromFolder(String folder, String file, RuleSource others) {
    throw new AssertionError("The visit opens no folder");
  }

  @Override
  public long bytesForThePast() {
    return 1 << 20;
  }

  @Override
  public Encoders encoders() {
    throw new AssertionError("The visit draws no picture");
  }

  @Override
  public Findings findAny(Question question) {
    throw new AssertionError("The visit searches for nothing");
  }

  @Override
  public Findings findFewest(Question question, Duration limit) {
    return findAny(question);
  }

  @Override
  public Message nextReply() {
    throw new AssertionError("The visit checks no solution");
  }

  @Override
  public void requireGoing() {}
}

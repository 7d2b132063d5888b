package org.lifekit.internal.engine.hashlife;

/**
 * Adam P. Goucher's StreamLife, for a batch of pairs.
 *
 * <p>Two streams of n gliders that pass each other make about n² different squares, so HashLife
 * learns nothing. Here the cells are kept in two layers, and a square is a pair of nodes, stored as
 * a question. The base case puts what travels upwards or to the right into the second layer. Where
 * {@link Flows} proves that the layers of a square cannot meet, each is taken on alone, by {@link
 * Squares}. Otherwise the pair goes through the same recursion, in both layers at once.
 *
 * <p>Only the union of the layers has a meaning, so how cells are shared out affects speed alone.
 * The weak spot is any pattern without such streams, for which all this is twice the lookups.
 */
final class Layers {
  private final NodeTable nodes;
  private final NodeBatch batch;
  private final Schedule schedule;
  private final Squares squares;
  private final Flows flows;

  Layers(NodeTable nodes, NodeBatch batch, Schedule schedule, Squares squares, Flows flows) {
    this.nodes = nodes;
    this.batch = batch;
    this.schedule = schedule;
    this.squares = squares;
    this.flows = flows;
  }

  /** Runs the call's next phase, and tells whether that was the last. */
  boolean proceed(Call call) {
    switch (call.phase++) {
      case 0 -> askForFlows(call);
      case 1 -> advanceApart(call);
      case 2 -> {
        finishApart(call);
        split(call);
        return call.size == 0;
      }
      case 3 -> regroup(call);
      default -> {
        join(call);
        return true;
      }
    }
    return false;
  }

  private void askForFlows(Call call) {
    // In no time at all, no layers can meet.
    int count = call.pace == Pace.STILL ? 0 : 2 * call.size;
    for (int i = 0; i < count; i++) {
      call.ids[i] = nodes.field(call.entries[i / 2], i % 2);
    }
    flows.ask(call, count, call.level);
  }

  /**
   * Moves the pairs whose layers cannot meet to the front, and asks for each layer's own result.
   */
  private void advanceApart(Call call) {
    int apart = 0;
    for (int i = 0; i < call.size; i++) {
      int direction =
          call.pace == Pace.STILL
              ? 0
              : flows.directionOfPassing(call.answers[2 * i + 1], call.answers[2 * i]);
      if (direction >= 0) {
        int pair = call.entries[i];
        call.entries[i] = call.entries[apart];
        call.entries[apart] = pair;
        int swap = Flows.belongsInSecondLayer(direction) ? 0 : 1;
        call.ids[2 * apart] = nodes.field(pair, swap);
        call.ids[2 * apart + 1] = nodes.field(pair, 1 - swap);
        apart++;
      }
    }
    for (int i = 0; i < 2 * apart; i++) {
      call.answers[i] = nodes.field(call.ids[i], NodeTable.RESULT);
    }
    squares.advance(call, 2 * apart, call.pace, call.level);
  }

  private void finishApart(Call call) {
    int apart = call.awaited / 2;
    finish(call, call.answers, apart);
    call.size -= apart;
    System.arraycopy(call.entries, apart, call.entries, 0, call.size);
  }

  /** Ends the first so many entries with pairs, whose layers alternate in a list. */
  void finish(Call call, int[] layers, int count) {
    for (int i = 0; i < count; i++) {
      batch.setQuestion(i, layers[2 * i], layers[2 * i + 1], Schedule.PAIR);
    }
    batch.find(count, call, 0);
    call.finish(nodes, call.ids, count);
  }

  private void split(Call call) {
    int count = 9 * call.size;
    squares.split(call, squares.subjects(call, 0), 0);
    squares.split(call, squares.subjects(call, 1), count);
    advance(call, count, count, schedule.firstHalf(call.pace, call.level), call.level - 1);
  }

  private void regroup(Call call) {
    int second = unpair(call, 9 * call.size);
    squares.regroup(call, 0, 0);
    squares.regroup(call, second, second);
    advance(
        call, 4 * call.size, second, schedule.secondHalf(call.pace, call.level), call.level - 1);
  }

  private void join(Call call) {
    int second = unpair(call, 4 * call.size);
    squares.join(call, 0, 0);
    squares.join(call, second, second);
    findPairs(call, call.size, second, Schedule.PAIR);
    call.finish(nodes, call.ids, call.size);
  }

  /** Replaces answers by their first layers, and returns where it has put their second ones. */
  private int unpair(Call call, int count) {
    batch.touch(call.answers, 0, count);
    for (int i = 0; i < count; i++) {
      call.answers[count + i] = nodes.field(call.answers[i], 1);
      call.answers[i] = nodes.field(call.answers[i], 0);
    }
    return count;
  }

  /** Waits for some pairs to be taken on. Their second layers are listed from a place on. */
  void advance(Call call, int count, int second, Pace pace, int level) {
    findPairs(call, count, second, schedule.topicOfPair(pace, level));
    call.await(count, Call.Kind.PAIR, pace, level);
  }

  private void findPairs(Call call, int count, int second, int topic) {
    for (int i = 0; i < count; i++) {
      batch.setQuestion(i, call.ids[i], call.ids[second + i], topic);
    }
    batch.find(count, call, 0);
  }
}

package org.lifekit.search.internal.jobs;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A growing list of numbers, which is what the searches' pieces and answers are made of. */
public final class Ints {
  private int[] numbers = new int[64];
  private int size;

  public Ints add(int... more) {
    return add(more, 0, more.length);
  }

  public Ints add(int[] more, int from, int to) {
    if (size + to - from > numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * (size + to - from));
    }
    System.arraycopy(more, from, numbers, size, to - from);
    size += to - from;
    return this;
  }

  public Ints addLong(long number) {
    return add((int) (number >> 32), (int) number);
  }

  public int size() {
    return size;
  }

  public int[] toArray() {
    return Arrays.copyOf(numbers, size);
  }

  public static long readLong(IntBuffer in) {
    return ((long) in.get() << 32) | (in.get() & 0xFFFFFFFFL);
  }

  /** Reads a length, and then so many numbers. */
  public static int[] readList(IntBuffer in) {
    int[] list = new int[in.get()];
    in.get(list);
    return list;
  }

  public static byte[] toBytes(int[] numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length);
    bytes.asIntBuffer().put(numbers);
    return bytes.array();
  }

  public static IntBuffer of(byte[] bytes) {
    int[] numbers = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).asIntBuffer().get(numbers);
    return IntBuffer.wrap(numbers);
  }

  public static void save(DataOutput out, int[] numbers) throws IOException {
    out.writeInt(numbers.length);
    out.write(toBytes(numbers));
  }

  public static int[] load(DataInputStream in) throws IOException {
    return of(in.readNBytes(Math.multiplyExact(Integer.BYTES, in.readInt()))).array();
  }

  public static void saveAll(DataOutput out, List<int[]> lists) throws IOException {
    out.writeInt(lists.size());
    for (int[] list : lists) {
      save(out, list);
    }
  }

  public static List<int[]> loadAll(DataInputStream in) throws IOException {
    List<int[]> lists = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      lists.add(load(in));
    }
    return lists;
  }
}

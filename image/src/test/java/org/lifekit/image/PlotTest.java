package org.lifekit.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.lifekit.Patterns;
import org.lifekit.Summary;

class PlotTest {
  @Test
  void aLongSeriesKeepsItsOneSpikeAndStaysSmall() throws IOException {
    List<Summary> rows =
        IntStream.range(0, 100_000)
            .mapToObj(
                i ->
                    new Summary(
                        BigInteger.valueOf(i),
                        BigInteger.valueOf(i == 54_321 ? 700 : 5 + i % 3),
                        Optional.empty(),
                        "B3/S23"))
            .toList();
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    Plot plot = new Plot(Patterns.parse("o!"), rows, Locale.ENGLISH);
    plot.writeSvg(svg);
    assertThat(svg.size()).isLessThan(600_000);

    ByteArrayOutputStream png = new ByteArrayOutputStream();
    plot.writePng(png);
    // The rest of the line lies along the bottom, or else fills the plot.
    int[] middle =
        ImageIO.read(new ByteArrayInputStream(png.toByteArray()))
            .getRGB(0, 250, 900, 1, null, 0, 900);
    assertThat(IntStream.of(middle).filter(rgb -> (rgb & 0xFFFFFF) == Theme.LIGHT.live).count())
        .isBetween(1L, 4L);
  }
}

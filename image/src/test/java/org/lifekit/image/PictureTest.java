package org.lifekit.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Universe;

class PictureTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private static Pattern named(String name) {
    return Patterns.named(name).orElseThrow();
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private List<int[]> gif(Pattern pattern, Integer frames) throws IOException {
    out.reset();
    new Picture(Theme.DARK, null)
        .writeGif(
            new Film(pattern, frames, BigInteger.ONE, start -> Universe.builder(start).build()),
            out);
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(out.toByteArray())));
    List<int[]> images = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      images.add(pixels(reader.read(i)));
    }
    return images;
  }

  @Test
  void eachCellIsDrawnInItsStatesColour() throws IOException {
    new Picture(Theme.LIGHT, new Picture.Size(3, 2))
        .writePng(Patterns.parse("x = 3, y = 2, rule = 345/2/4\nA.B$.C!"), out);
    int[] colours = Theme.LIGHT.states();
    assertThat(pixels(ImageIO.read(new ByteArrayInputStream(out.toByteArray()))))
        .containsExactly(
            IntStream.of(1, 0, 2, 0, 3, 0).map(state -> colours[state] | 0xFF000000).toArray());
    assertThat(colours).doesNotHaveDuplicates();
    assertThat(Theme.DARK.states()).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"pulsar,3", "pentadecathlon,15", "glider,4", "copperhead,10"})
  void aGifLoopsForOnePeriodWithoutASeam(String name, int period) throws IOException {
    assertThat(gif(named(name), null)).hasSize(period);
    List<int[]> longer = gif(named(name), period + 1);
    assertThat(longer.get(period)).isEqualTo(longer.get(0)).isNotEqualTo(longer.get(1));
  }

  @Test
  void aHugePatternIsShaded() throws IOException {
    new Picture(Theme.DARK, null)
        .writePng(Life.advance(named("gosper-gun"), BigInteger.TEN.pow(50)), out);
    int[] pixels = pixels(ImageIO.read(new ByteArrayInputStream(out.toByteArray())));
    assertThat(IntStream.of(pixels).filter(colour -> colour != pixels[0]).count())
        .isBetween(300L, 2000L);
  }

  @Test
  void aNameStaysTextInSvg() throws Exception {
    String name = "</title><script>alert(1)</script> & 滑翔机";
    new Picture(Theme.LIGHT, null).writeSvg(named("glider").withCredits(name, "", List.of()), out);
    var svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(out.toByteArray()));
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(name);
    assertThat(
            svg.getElementsByTagName("path")
                .item(0)
                .getAttributes()
                .getNamedItem("d")
                .getNodeValue()
                .split("z", -1))
        .hasSize(6);
  }
}

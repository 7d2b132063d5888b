package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Universe;
import org.lifekit.image.Film;
import org.lifekit.image.Picture;
import org.lifekit.image.Theme;

/** What goes in and out as files, and by the real clipboard. */
@Tag("every-browser")
class FilesTest extends EmptyFieldTest {
  private void choose(String input, byte[] bytes) {
    at(input).setInputFiles(new FilePayload("chosen", "application/octet-stream", bytes));
  }

  @Test
  void pastesByTheKeysAndTakesADroppedFile() throws IOException {
    at("#open").click();
    at("#open-text").fill(GLIDER);
    press("Control+a", "Control+x");
    at("#open-dialog [data-text=cancel]").click();
    at("#canvas").focus();
    press("Control+v");
    landAt(-10, 0);
    // No driver can drag from outside the browser, so the event is made in the page.
    at("#canvas")
        .evaluate(
            """
            canvas => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File(["x = 7, y = 3\\nbo$3bo$2o2b3o!"], "dropped.rle"));
              canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
            }
            """);
    landAt(10, 0);
    assertThat(at("#population")).hasText("12");
    awaitSaved();
    page.reload();
    assertThat(at("#population")).hasText("12");
    Pattern downloaded = download(page);
    for (String name : List.of("glider", "acorn")) {
      Assertions.assertThat(downloaded.find(Patterns.named(name).orElseThrow()))
          .as(name)
          .hasSize(1);
    }
  }

  @Test
  void opensAFileInAnyEncodingAndCompression() throws IOException {
    for (String encoding : List.of("GBK", "UTF-16", "UTF-8")) {
      String name = "这是我在生命游戏里发现的一个会移动的图案 " + encoding;
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (OutputStream packed = new GZIPOutputStream(file)) {
        packed.write(
            ("#N " + name + "\r\nx = 3, y = 3\r\n" + GLIDER).getBytes(Charset.forName(encoding)));
      }
      choose("#open-file", file.toByteArray());
      assertThat(at("#name")).hasText(name);
    }
  }

  @Test
  void savesEveryFormatAndPictureAsTheLibraryDoes() throws IOException {
    open("glider", 5);
    Pattern glider = Patterns.named("glider").orElseThrow();
    for (String extension : List.of("rle", "mc", "json", "csv", "cells", "lif")) {
      Assertions.assertThat(savedAs(extension))
          .asString(UTF_8)
          .isEqualTo(Patterns.toText(glider, Format.ofFileName("." + extension).orElseThrow()));
    }
    Picture picture = new Picture(Theme.LIGHT, null);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    picture.writeSvg(glider, file);
    Assertions.assertThat(savedAs("svg")).asString(UTF_8).isEqualTo(file.toString(UTF_8));
    file.reset();
    picture.writePng(glider, file);
    Assertions.assertThat(frames(savedAs("png"), "png"))
        .isEqualTo(frames(file.toByteArray(), "png"));
    file.reset();
    picture.writeGif(
        new Film(glider, null, BigInteger.ONE, start -> Universe.builder(start).build()), file);
    Assertions.assertThat(frames(savedAs("gif"), "gif"))
        .hasSize(4)
        .isEqualTo(frames(file.toByteArray(), "gif"));
  }

  private byte[] savedAs(String extension) throws IOException {
    return Files.readAllBytes(saved(page, "[data-save=" + extension + "]"));
  }

  /** Each frame's width, and a hash of its pixels. */
  private static List<List<Integer>> frames(byte[] file, String format) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(file)));
    List<List<Integer>> frames = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      BufferedImage image = reader.read(i);
      int width = image.getWidth();
      frames.add(
          List.of(
              width,
              Arrays.hashCode(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))));
    }
    return frames;
  }

  @Test
  void allDocumentsMoveToAnotherAddressInOneFile() throws IOException {
    open("#N 第一\nx = 3, y = 1\n3o!", 3);
    open("acorn", 7);
    enter("#goto-text", "100");
    assertThat(at("#generation")).hasText("100");
    at("#recent").click();
    Path file = Browsers.downloadedBy(page, () -> at("#export-work").click());
    byte[] whole = Files.readAllBytes(file);

    studio.close();
    studio = Venue.start(0);
    page.navigate(studio.address());
    assertThat(at("#name")).hasText("gosper-gun");
    at("#recent").click();
    choose("#import-file", Arrays.copyOf(whole, whole.length - 20));
    assertThat(at("#recent-report")).containsText("cut short at line 3, so nothing was imported");
    choose("#import-file", GLIDER.getBytes(UTF_8));
    assertThat(at("#recent-report")).containsText("was not made by");
    choose("#import-file", whole);
    assertThat(at("#recent-report")).hasText("Added: 2. Here already: 0.");
    choose("#import-file", whole);
    assertThat(at("#recent-report")).hasText("Added: 0. Here already: 2.");
    assertThat(at("#recent-list")).containsText("第一");
    at("#recent-list li:has-text('acorn') button").first().click();
    assertThat(at("#generation")).hasText("100");
    at("#reset").click();
    assertThat(at("#population")).hasText("7");
  }

  @Test
  void importsVersionOneOfThatFile() {
    at("#recent").click();
    choose(
        "#import-file",
        """
        {"format":"lifekit-studio-work","version":1,"documents":1}
        {"now":"[M2] (Lifekit)\\n#R B36/S23\\n#G 7\\n#N kept\\n.*$.*$.*$\\n4 0 0 0 1\\n","start":"","population":"3","changed":1798200000000,"camera":"688128 163840 4"}
        """
            .getBytes(UTF_8));
    at("#recent-list li:has-text('kept') button").first().click();
    assertThat(at("#generation")).hasText("7");
    assertThat(at("#rule")).hasValue("B36/S23");
  }
}

package org.lifekit.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Summary;

/** A chart of a pattern's population over the generations. */
public final class Plot {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 500;

  /** The axes compute in doubles, and need some room above the highest value. */
  private static final int MOST_BITS = 1000;

  private final XYChart chart = new XYChart(WIDTH, HEIGHT);

  /** Chinese needs an installed font that has it; without one the labels are English. */
  public Plot(Pattern start, List<Summary> rows, Locale locale) {
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
    boolean chinese =
        locale.getLanguage().equals("zh")
            && font.canDisplayUpTo(texts(Locale.CHINESE).getString("population")) < 0;
    Locale language = chinese ? Locale.CHINESE : Locale.ENGLISH;
    String name = Patterns.titles(language).getOrDefault(start.name(), start.name());
    boolean named = !name.isEmpty() && font.canDisplayUpTo(name) < 0;
    chart.setTitle(named ? name + " (" + start.rule() + ")" : start.rule().toString());
    chart.setXAxisTitle(texts(language).getString("generation"));
    chart.setYAxisTitle(texts(language).getString("population"));
    List<Summary> shown = outline(rows);
    chart
        .addSeries(
            "population",
            shown.stream().mapToDouble(row -> row.generation().doubleValue()).toArray(),
            shown.stream().mapToDouble(row -> row.population().doubleValue()).toArray())
        .setMarker(rows.size() > 1 ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE)
        .setLineStyle(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND))
        .setLineColor(new Color(Theme.LIGHT.live));
    // XChart puts its ticks at round numbers only if the points are not evenly spaced.
    chart
        .addSeries("unseen", new double[] {start.generation().doubleValue() + 0.5}, new double[1])
        .setMarker(SeriesMarkers.NONE);
    XYStyler style = chart.getStyler();
    style.setLegendVisible(false);
    style.setChartBackgroundColor(new Color(Theme.LIGHT.background));
    style.setChartTitleFont(font.deriveFont(Font.BOLD, 16));
    style.setAxisTitleFont(font);
    style.setAxisTickLabelsFont(font.deriveFont(12f));
    style.setPlotGridLinesColor(new Color(0xE4E4E4));
    style.setXAxisTickMarkSpacingHint(100);
    style.setChartPadding(20);
    style.setLocale(Locale.ROOT);
    style.setYAxisMin(0.0);
  }

  /**
   * Of the rows that share a pixel's width, the ends and the extremes draw the same line as all.
   */
  private static List<Summary> outline(List<Summary> rows) {
    List<Summary> kept = new ArrayList<>();
    Comparator<Summary> byPopulation = Comparator.comparing(Summary::population);
    int together = rows.size() / WIDTH + 1;
    for (int first = 0; first < rows.size(); first += together) {
      List<Summary> column = rows.subList(first, Math.min(rows.size(), first + together));
      Stream.of(
              column.get(0),
              Collections.min(column, byPopulation),
              Collections.max(column, byPopulation),
              column.get(column.size() - 1))
          .distinct()
          .sorted(Comparator.comparing(Summary::generation))
          .forEach(kept::add);
    }
    return kept;
  }

  private static ResourceBundle texts(Locale language) {
    return ResourceBundle.getBundle("org.lifekit.image.messages", language);
  }

  /** Tells whether all numbers are small enough for an axis. */
  public static boolean canShow(List<Summary> rows) {
    return rows.stream()
        .allMatch(row -> row.generation().max(row.population()).bitLength() <= MOST_BITS);
  }

  public void writePng(OutputStream out) throws IOException {
    BitmapEncoder.saveBitmap(chart, out, BitmapEncoder.BitmapFormat.PNG);
  }

  public void writeSvg(OutputStream out) throws IOException {
    SVGGraphics2D svg;
    try {
      svg =
          new SVGGraphics2D(
              DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    svg.setSVGCanvasSize(new Dimension(WIDTH, HEIGHT));
    chart.paint(svg, WIDTH, HEIGHT);
    Writer text = new OutputStreamWriter(out, UTF_8);
    svg.stream(text);
    text.flush();
  }
}

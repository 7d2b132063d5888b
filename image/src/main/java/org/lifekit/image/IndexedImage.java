package org.lifekit.image;

/**
 * A drawn picture.
 *
 * @param colours 256 RGB values
 * @param pixels row by row, each the number of a colour
 */
@SuppressWarnings("ArrayRecordComponent") // Pictures are never compared.
public record IndexedImage(int width, int height, int[] colours, byte[] pixels) {}

const [SOLID, LIGHT, DARK] = [200, 215, 70];

/**
 * Whether a picture was drawn for a dark surface. Only the pixels beside a clear part touch the surface, so white
 * letters inside a dark badge do not count. `pixels` has four bytes for each: red, green, blue and alpha.
 */
export function isLightOutline(pixels: Uint8Array, width: number): boolean {
  const isClear = (at: number): boolean => (pixels[4 * at + 3] ?? SOLID) < SOLID;
  let [outline, light, dark] = [0, 0, 0];
  for (let at = 0; 4 * at < pixels.length; at++) {
    if (isClear(at) || ![at - 1, at + 1, at - width, at + width].some(isClear)) continue;
    const [red = 0, green = 0, blue = 0] = pixels.subarray(4 * at, 4 * at + 3);
    const brightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    outline++;
    light += Number(brightness > LIGHT);
    dark += Number(brightness < DARK);
  }
  return light > outline / 4 && light > dark;
}

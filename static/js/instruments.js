// A ruler and a protractor. Each lies with its zero `at` a point, pointing at `angle`, on one `side` of that line.
// `parts` says what to draw, and `mark` gives the graduation nearest to a point. Lengths are in centimetres.

const RULER_LENGTH = 10;
const RULER_WIDTH = 1.1;
const RADIUS = 3.5;
const DEGREE = Math.PI / 180;

const upTo = (last, step = 1) => Array.from({ length: last / step + 1 }, (_, index) => index * step);

function onSheet({ at, angle, side }, along, out) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [at[0] + along * cos - side * out * sin, at[1] + along * sin + side * out * cos];
}

function seenFrom({ at, angle, side }, [x, y]) {
  const [cos, sin, across, up] = [Math.cos(angle), Math.sin(angle), x - at[0], y - at[1]];
  return [across * cos + up * sin, side * (up * cos - across * sin)];
}

const onRim = (lying, degrees, radius) => onSheet(lying, radius * Math.cos(degrees * DEGREE), radius * Math.sin(degrees * DEGREE));

export const ruler = {
  // It lies away from the drawing, which it would hide.
  faces: -1,
  parts: (lying) => ({
    outline: [[-0.3, 0], [RULER_LENGTH + 0.3, 0], [RULER_LENGTH + 0.3, RULER_WIDTH], [-0.3, RULER_WIDTH]].map((place) => onSheet(lying, ...place)),
    ticks: upTo(10 * RULER_LENGTH).map((mm) => [0, mm % 10 ? (mm % 5 ? 0.17 : 0.3) : 0.42].map((out) => onSheet(lying, mm / 10, out))),
    numbers: upTo(RULER_LENGTH).map((cm) => ({ text: cm, at: onSheet(lying, cm, 0.7), size: 0.36 })),
  }),
  mark(lying, point) {
    const cm = Math.min(Math.max(Math.round(10 * seenFrom(lying, point)[0]), 0), 10 * RULER_LENGTH) / 10;
    return { at: onSheet(lying, cm, 0), reading: `${cm.toFixed(1)} cm` };
  },
};

// Half a circle has two scales. A whole one, for bearings, has one.
export const protractor = {
  faces: 1,
  parts(lying) {
    const last = lying.isWhole ? 359 : 180;
    const scale = (step, radius, reading) =>
      upTo(last - (last % step), step).map((degrees) => ({ text: reading(degrees), at: onRim(lying, degrees, radius), size: 0.27 }));
    const depth = (degrees) => (degrees % 10 ? (degrees % 5 ? 0.15 : 0.26) : 0.36);
    return {
      outline: upTo(lying.isWhole ? 360 : 180, 3).map((degrees) => onRim(lying, degrees, RADIUS)),
      ticks: [
        ...upTo(last).map((degrees) => [RADIUS, RADIUS - depth(degrees)].map((radius) => onRim(lying, degrees, radius))),
        ...upTo(last - (last % 90), 90).map((degrees) => [lying.at, onRim(lying, degrees, RADIUS - 1.4)]),
      ],
      numbers: [...scale(10, RADIUS - 0.6, (degrees) => degrees), ...(lying.isWhole ? [] : scale(20, RADIUS - 1.1, (degrees) => 180 - degrees))],
    };
  },
  mark(lying, point) {
    const [along, out] = seenFrom(lying, point);
    const turned = (Math.round(Math.atan2(out, along) / DEGREE) + 360) % 360;
    const degrees = lying.isWhole || turned <= 180 ? turned : 180 * (turned < 270);
    return { at: onRim(lying, degrees, RADIUS), reading: lying.isWhole ? `${degrees}°` : `${degrees}° | ${180 - degrees}°` };
  },
};

// How the box is shared out, in pixels. Once the cards are out, nothing that happens shifts it.

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} unit 1 on a phone, and more where there is room.
 * @property {number} rail
 * @property {number} curve How much lower the table's far edge is at the sides than in the middle.
 * @property {number} seats
 * @property {number} dealer
 * @property {number} lines Of headlines printed along the curve.
 * @property {boolean} allRules Whether the rest are printed too, rather than on the back of the sign.
 */

/** @param {number} width @param {number} height @param {boolean} dealt @returns {Layout} */
export function layOut(width, height, dealt) {
  const unit = Math.max(1, Math.min(width / 480, height / 520, 1.8));
  const low = height < 440;
  return {
    width,
    height,
    unit,
    rail: (low ? 6 : 9) * unit,
    curve: Math.min(width * 0.075, height * (low ? 0.04 : unit > 1 ? 0.07 : 0.05)),
    seats: !dealt ? 48 * unit : height < 340 ? 66 : low ? 84 : (height < 500 || unit > 1 ? 104 : 116) * unit,
    dealer: (low ? 68 : 82) * unit,
    lines: height < 340 ? 0 : width >= 700 || low ? 1 : 2,
    allRules: width >= 640 && height >= 600,
  };
}

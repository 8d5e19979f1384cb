// The bundled font has no suits and no arrows, and a tablet would draw them from its emoji. They are drawn here instead.
"use strict";
{
  const shapes = {  // each in a square of 100
    "♠": "M50 0C62 22 98 38 98 60C98 82 66 86 54 68C55 84 60 92 68 100H32C40 92 45 84 46 68C34 86 2 82 2 60C2 38 38 22 50 0Z",
    "♥": "M50 100C38 76 2 56 2 30C2 0 42 -4 50 26C58 -4 98 0 98 30C98 56 62 76 50 100Z",
    "♦": "M50 0Q68 28 94 50Q68 72 50 100Q32 72 6 50Q32 28 50 0Z",
    "♣": "M50 0C76 0 78 30 62 42C80 32 100 42 100 60C100 84 66 88 54 66C55 84 60 92 68 100H32C40 92 45 84 46 66C34 88 0 84 0 60C0 42 20 32 38 42C22 30 24 0 50 0Z",
    "►": "M4 10L96 50L4 90Z",
    "◄": "M96 10L4 50L96 90Z",
    "→": "M0 44H56V22L100 50L56 78V56H0Z",
    "←": "M100 44H44V22L0 50L44 78V56H100Z",
    "↑": "M43 100V42H16L50 0L84 42H57V100Z",
    "↓": "M43 0V58H16L50 100L84 58H57V0Z",
  };
  const paths = new Map(Object.entries(shapes).map(([sign, path]) => [sign, new Path2D(path)]));
  const fillText = CanvasRenderingContext2D.prototype.fillText;

  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
    if (!paths.has(text)) return fillText.call(this, text, x, y, ...rest);
    const figure = this.measureText("0");  // a shape takes a figure's place
    const height = figure.actualBoundingBoxAscent + figure.actualBoundingBoxDescent;
    this.save();
    this.translate(x, y - figure.actualBoundingBoxAscent + 0.04 * height);
    this.scale(figure.width / 100, (0.92 * height) / 100);
    this.fill(paths.get(text));
    this.restore();
  };
}

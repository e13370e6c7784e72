// What is wrong with each figure on the page, judged from the glyphs and strokes that the browser really draws.
() => {
  const pen = document.createElement("canvas").getContext("2d");

  function inkOf(text) {
    const style = getComputedStyle(text);
    pen.font = `${style.fontStyle} ${style.fontSize} ${style.fontFamily}`;
    pen.textAlign = "center";
    const size = pen.measureText(text.textContent);
    const [x, y] = ["x", "y"].map((name) => Number(text.getAttribute(name)));
    return {
      text: text.textContent,
      left: x - size.actualBoundingBoxLeft,
      right: x + size.actualBoundingBoxRight,
      top: y - size.actualBoundingBoxAscent,
      bottom: y + size.actualBoundingBoxDescent,
    };
  }

  function isCrossed(box, shape) {
    const around = shape.getBBox();
    if (around.x > box.right + 2 || around.x + around.width < box.left - 2) return false;
    if (around.y > box.bottom + 2 || around.y + around.height < box.top - 2) return false;
    const covers = (x, y) => shape[shape.tagName === "circle" ? "isPointInFill" : "isPointInStroke"](new DOMPoint(x, y));
    // A line cannot cross a box without crossing its edge.
    for (let x = box.left; x <= box.right; x++) if (covers(x, box.top) || covers(x, box.bottom)) return true;
    for (let y = box.top; y <= box.bottom; y++) if (covers(box.left, y) || covers(box.right, y)) return true;
    return false;
  }

  return [...document.querySelectorAll("figure > svg")].flatMap((svg) => {
    const faults = [];
    const frame = svg.viewBox.baseVal;
    const labels = [...svg.querySelectorAll("text")].map(inkOf);
    const ink = [...svg.querySelectorAll("path[stroke]:not([stroke-opacity]), circle")];
    labels.forEach((box, index) => {
      if (box.left < frame.x || box.right > frame.x + frame.width || box.top < frame.y || box.bottom > frame.y + frame.height) {
        faults.push(`${box.text} is cut off`);
      }
      if (ink.some((shape) => isCrossed(box, shape))) faults.push(`${box.text} touches a line`);
      for (const other of labels.slice(index + 1)) {
        if (box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom) {
          faults.push(`${box.text} touches ${other.text}`);
        }
      }
    });
    return faults.map((fault) => `${svg.parentElement.id}: ${fault}`);
  });
};

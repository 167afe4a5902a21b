// The standalone page of a map.

import { pageData } from "./frame.js";
import { MapViewer } from "./map.js";

document.body.classList.add("map-viewer");
const viewer = new MapViewer(document.body, pageData());
document.getElementById("problem-rows")?.append(...viewer.problemRows());
// Beside the map there is room for the legend; below it, on a phone, there is none.
if (document.getElementById("panel")?.offsetLeft) {
  document.getElementById("legend")?.setAttribute("open", "");
}

// On every page that has a figure, and on a figure's own page.
import { each } from "./dom.js";
import { setUpDownload } from "./figures/download.js";
import { setUpListed } from "./figures/listed.js";
import { fillWindow } from "./figures/window.js";

each("figure[data-interactive]:has([data-frames])", setUpListed);
each("[data-action=download]", (link) => link instanceof HTMLAnchorElement && setUpDownload(link));
each("main.alone", fillWindow);

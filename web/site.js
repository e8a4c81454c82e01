// On every page. Figures, practice and the report have bundles of their own (web/theme/main.html).
import "./frame.js";

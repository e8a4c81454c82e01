// The exercises page: practice without code, what is solved, and the copy of it all.
import { each } from "./dom.js";
import { setUpBackup } from "./drills/backup.js";
import { setUpDrill } from "./drills/drill.js";
import { setUpCase, setUpTicks } from "./drills/progress.js";
import { goToLinkedVariant } from "./drills/variants.js";

goToLinkedVariant();
each("[data-drill]", (drill) => setUpDrill(drill, "drill"));
each("[data-question]", (question) => setUpDrill(question, "question"));
each("[data-case]", setUpCase);
each(".practice-contents", setUpTicks);
each(".backup", setUpBackup);

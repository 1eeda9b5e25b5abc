// Checks the built-in seeds and generates the default world into dist/prebuilt, so that no command has to.
import { loadLibrary, prebuiltLibrary } from "../dist/suites/clinic/seeds/library.js";
import { prebuiltCore } from "../dist/suites/core/suites.js";
import { loadTasks } from "../dist/suites/select.js";

prebuiltLibrary.write(loadLibrary());
prebuiltCore.write(await loadTasks());

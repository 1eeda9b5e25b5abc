// Checks the built-in seeds and generates the base world into dist/prebuilt, so that no command has to.
import { loadLibrary, prebuiltLibrary } from "../dist/suites/clinic/seeds/library.js";
import { makeBases, prebuiltBases } from "../dist/suites/core/base.js";

prebuiltLibrary.write(loadLibrary());
prebuiltBases.write(await makeBases(loadLibrary()));

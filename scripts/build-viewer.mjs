// Bundles the viewer's page into dist/viewer, so that the package serves it with no network.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("../viewer", import.meta.url)),
  entryPoints: [
    { in: "main.tsx", out: "app" },
    { in: "styles/app.css", out: "app" },
    { in: "index.html", out: "index" },
    { in: "icon.svg", out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  banner: { js: "/* Includes Preact, (c) 2015-present Jason Miller, under the MIT licence. */" },
  outdir: "../dist/viewer",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  logLevel: "warning",
});

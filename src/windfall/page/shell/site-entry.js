// The site's start: first the service worker, so that each file is downloaded once, then the rest.

import { startServiceWorker } from "../site/offline.js";
import { launch } from "../site/worker-port.js";

await startServiceWorker();
await launch();
await import("./main.js");

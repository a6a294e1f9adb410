// The site's start: first the service worker, so that each file is downloaded once, then the rest.

import { startServiceWorker } from "../site/offline.js";
import { startWorker } from "../site/worker-port.js";

await startServiceWorker();
startWorker();
await import("./main.js");

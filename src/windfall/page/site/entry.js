// The site's start: first the service worker, so that each file is downloaded once, then the page.

import { startServiceWorker } from "./offline.js";

await startServiceWorker();
await import("../main.js");

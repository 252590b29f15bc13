// Lets the page's modules load in Node: it supplies the catalog that a host would serve, and an empty window.

import { register } from "node:module";

register("./resolve-catalog.js", import.meta.url);

const events = new EventTarget();
globalThis.addEventListener = events.addEventListener.bind(events);
globalThis.dispatchEvent = events.dispatchEvent.bind(events);
globalThis.navigator ??= {};

// The server was too busy for a form, and did nothing with it. Reloading posts it again.
import { pause } from "./working.js";

await pause(3);
location.reload();

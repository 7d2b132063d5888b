// What the build puts in the place of the page's own host.js.

import { channelsTo } from "./engine.js";

export { readFile } from "./files.js";
export const LINK_REACH = location.protocol === "file:" ? "reachFile" : "reachSite";
export const openChannel = channelsTo("serveStudio");

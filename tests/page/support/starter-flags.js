// For each level and set of options on its standard input, flags a cell on the starter and prints the pending game.

import { readFileSync } from "node:fs";
import { MemoryStorage, newStarter } from "./starter.js";

const game = "00000000-0000-4000-8000-000000000001";

for (const [level, options] of JSON.parse(readFileSync(0, "utf-8"))) {
  globalThis.localStorage = new MemoryStorage();
  const { pending, ask } = newStarter({ options });
  await ask("hello", { game, level });
  await ask("move", { game, intent: "flag", row: 0, col: 0, time_ms: 0 });
  console.log(pending.texts().get(game));
}

// Plays seeded random visits on the starter, and prints each as a line of JSON, for test_starter.py to repeat.
// Its standard input is a list of board IDs.

import { readFileSync } from "node:fs";
import { MemoryStorage, newStarter, seeded } from "./starter.js";

const BOARDS = JSON.parse(readFileSync(0, "utf-8"));
const LEVELS = ["beginner", "Easy", "medium", "expert", "1x1/0", "2x1/1", "3x3/8", "3x3/7", "4x4/7", "4x4/8"];
const GAMES_IN_A_VISIT = 10;

const random32 = seeded(20);
const below = (limit) => random32() % limit;
const pick = (choices) => choices[below(choices.length)];
let games = 0;
const newId = () => `00000000-0000-4000-8000-${`${++games}`.padStart(12, "0")}`;

function anyLevel() {
  const [width, height] = [1 + below(7), 1 + below(7)];
  return below(4) ? `${width}x${height}/${below(1 + Math.floor((width * height) / 3))}` : pick(LEVELS);
}

/** Mostly right, so that games get far, and otherwise any click at all. */
function anyMove({ faces, mines, size }) {
  const covered = [...faces.keys()].filter((cell) => ".?".includes(faces[cell]));
  const isCareful = mines && covered.length > 0 && below(2);
  const numbers = [...faces.keys()].filter((cell) => faces[cell] > "0" && faces[cell] < "9");
  const aim = isCareful ? covered : numbers.length > 0 && below(2) ? numbers : [...faces.keys()];
  const cell = pick(aim);
  const right = mines?.has(cell) ? "flag" : "open";
  const intent = isCareful ? right : pick(["open", "flag", "chord", "chord", "sweep"]);
  return { intent, row: Math.floor(cell / size.width), col: cell % size.width };
}

async function visit() {
  globalThis.localStorage = new MemoryStorage();
  const options = {
    first_click: pick(["opening", "safe"]),
    flags_win: !below(3),
    question_marks: !below(3),
    no_flags: !below(9),
  };
  const { starter, pending, ask } = newStarter({ options, random32 });
  const talk = [];
  const say = async (type, fields) => talk.push([type, fields, await ask(type, fields)]);
  const favourite = anyLevel();
  await say("hello", { game: newId(), level: favourite });
  for (let count = 1, time_ms = 0; count <= GAMES_IN_A_VISIT; count++, time_ms = 0) {
    const game = starter.game.record.id;
    for (let left = below(7) ? 40 : below(4); left > 0 && !starter.game.board.isOver; left--) {
      time_ms = Math.max(0, time_ms + below(900) - 50);
      if (below(25)) await say("move", { game, ...anyMove(starter.game.board), time_ms });
      else await say("pause", { game, time_ms });
      if (!below(30)) await say("claim", { game, level: starter.game.record.level.name });
    }
    if (starter.game.isUnderway) await say("trace", { game, pointer: [[time_ms, "mv", below(99), -3]] });
    if (!below(9)) await say("move", { game, ...anyMove(starter.game.board), time_ms });
    const wish = below(4) ? { level: below(2) ? favourite : anyLevel() } : { board: pick(BOARDS) };
    if (starter.game.layout && !below(4)) Object.assign(wish, { board: undefined, retry: true });
    await say("new", { game: newId(), ...wish, time_ms, keep: !below(3) });
    const { kept } = talk.at(-1)[2];
    if (kept && below(2)) await say("go_back", { game: kept });
  }
  return { options, talk, pending: Object.fromEntries(pending.texts()) };
}

for (let left = Number(process.argv[2]); left > 0; left--) console.log(JSON.stringify(await visit()));

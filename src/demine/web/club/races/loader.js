// Loads the races when they are wanted: by the Races page, or by a room that this player is in already.

import { readObject, writeObject } from "../../lib/storage.js";
import { account, ROOM_KEY } from "../account.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Races } from "./races.js" */

/** @type {Game} */
let game;
/** @type {Promise<Races> | undefined} */
let loading;

export function loadRaces() {
  loading ??= import("./races.js").then(async ({ Races, stylesLoaded }) => {
    await stylesLoaded;
    return new Races(game);
  });
  return loading;
}

/** Takes a reloaded tab back to its room, and a new one to the player's running race. @param {Game} parts */
export async function attachRaces(parts) {
  game = parts;
  const saved = readObject("sessionStorage", ROOM_KEY);
  const isInvited = /^#room=/i.test(location.hash) || Boolean(saved.opens?.room);
  if (saved.opens && !location.hash) {
    writeObject("sessionStorage", ROOM_KEY, {});
    game.desktop.open("club", saved.opens);
  }
  if (typeof saved.code === "string" && !isInvited) await (await loadRaces()).comeBack(saved.code, saved);
  else if (account.name !== null && !isInvited) await findRace();
  // Only its room can tell whether a race on the board is still running.
  while (!game.session.room) await game.session.shown.next();
  const races = await loadRaces();
  if (!isInvited) await races.findRace(game.session.room);
  races.entry.look();
}

async function findRace() {
  const rooms = await game.link.ask("rooms.list_rooms", {});
  const own = rooms.type === "room_list" ? rooms.own : [];
  for (const { code, phase } of own)
    if (phase === "countdown" || phase === "racing") await (await loadRaces()).findRace(code);
}

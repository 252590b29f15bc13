/** @import { Context } from "../programs/programs.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export const isInTutorial = (session) => session.level.name === "tutorial" && session.state === "playing";

/**
 * Goes on with the tutorial that is being played, or else starts one.
 * @param {Pick<Context, "session" | "desktop">} context @returns {Promise<boolean>} False if the player declined.
 */
export async function openTutorial({ session, desktop }) {
  const isResumed = isInTutorial(session);
  if (!isResumed && !(await session.start({ level: "tutorial" }))) return false;
  await desktop.open("minesweeper", { teaches: isResumed });
  if (isResumed) session.resume();
  return true;
}

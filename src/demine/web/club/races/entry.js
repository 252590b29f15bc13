// The player's own part in a round: it hands the race to this tab's game, and keeps that game on the club's clock.
// It uses no DOM.

import { Signal } from "../../lib/signal.js";

/** @import { Session } from "../../game/session.js" */
/** @import { FollowedRoom } from "./room.js" */

/** The game's clock is set again only when it is this far out, so that it does not stutter. */
const SLACK_MS = 50;

export class RaceEntry {
  /** The race takes over this tab's game. */
  began = new Signal();
  /** The countdown is over, and the board can be played. */
  started = new Signal();

  #room;
  #session;
  #mayEnter;
  /** @type {string | null} The round whose game this tab has asked for. */
  #asked = null;
  /** @type {string | null} The round whose game this tab has been given. */
  #entered = null;
  /** @type {string | null} The round whose game this tab was refused. The player can ask again. */
  #refused = null;
  /** @type {(() => void) | null} Lets the player's own game go on. */
  #release = null;

  /**
   * @param {FollowedRoom} room @param {Session} session
   * @param {() => boolean} mayEnter A hidden tab or a big screen must not take the game from where it is played.
   */
  constructor(room, session, mayEnter) {
    this.#room = room;
    this.#session = session;
    this.#mayEnter = mayEnter;
    room.changed.listen(() => this.look());
    room.updated.listen(() => this.#setClock());
    session.shown.listen(() => this.#setClock());
  }

  /** The board is hidden until the race's own has come. */
  get isWaiting() {
    return this.#release !== null;
  }

  /** This tab's board is, or is about to be, the one of the room's latest round. */
  get isOnBoard() {
    const { state, roundKey, racer, isRunning } = this.#room;
    if (!state || !racer) return false;
    const isStale = isRunning && this.#entered !== roundKey && (this.#entered ?? this.#refused) !== null;
    return this.isWaiting || (this.#session.room === state.code && !isStale);
  }

  /** Brings the game in line with the room. */
  look() {
    const [room, session] = [this.#room, this.#session];
    const isDue =
      room.isRacing && ![this.#entered, this.#refused].includes(room.roundKey) && this.#mayEnter();
    // After a reload the race is on the board already, and must not be hidden again.
    const isBack =
      room.state?.phase === "racing" && this.#entered === null && session.room === room.state.code;
    const waits = isDue && (this.isWaiting || !isBack);
    const [release, wasWaiting] = [this.#release, this.isWaiting];
    this.#release = waits ? (release ?? session.hold()) : null;
    const isLive = room.isRacing && (isDue || this.isOnBoard || this.#entered === room.roundKey);
    session.setRaceStage(waits ? "countdown" : isLive ? null : "over");
    if (!waits) release?.();
    if (waits && !wasWaiting) this.began.emit();
    if (!waits && wasWaiting && this.#entered === room.roundKey) this.started.emit();
    if (isDue && room.state?.phase === "racing" && this.#asked !== room.roundKey) this.enter();
  }

  /** Asks for the player's game of this round, begun or taken up where it was. */
  async enter() {
    const { roundKey } = this.#room;
    this.#asked = roundKey;
    const refusal = await this.#room.tell("rooms.enter_race", {});
    if (this.#asked !== roundKey) return;
    if (refusal) this.#refused = roundKey;
    else this.#entered = roundKey;
    this.look();
    this.#room.updated.emit();
    if (refusal && this.#room.isRacing) this.#session.troubled.emit(refusal);
  }

  #setClock() {
    const [room, session] = [this.#room, this.#session];
    const { clock } = session;
    if (!session.room) return;
    const before = [clock.isRunning, clock.read()];
    if (this.isOnBoard && !this.isWaiting && room.isRacing && !session.isOver) {
      if (clock.isRunning && Math.abs(clock.read() - room.elapsedMs) <= SLACK_MS) return;
      clock.stop(room.elapsedMs);
      clock.start();
    } else {
      clock.stop((this.isOnBoard && !this.isWaiting && room.racer?.time_ms) || clock.read());
      if (!before[0] && before[1] === clock.read()) return;
    }
    session.changed.emit();
  }
}

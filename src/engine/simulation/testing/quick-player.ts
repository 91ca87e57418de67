import { nearestByLine } from "@/engine/analysis/away";
import type { Card, Target } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import type { Seat } from "@/engine/game/rules";
import type { GameState } from "@/engine/game/state";
import { openRacks, tilesToward } from "@/engine/game/variants/two-rack";
import { HAND_SIZE, type Exposure } from "@/engine/tiles/hand";
import { BLANK, isOrdinary, JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf, without } from "@/engine/tiles/tile-list";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView } from "@/engine/view/seat-view";

/** Far cheaper than a bot, and good enough to win: it holds to one target for each hand. */
export class QuickPlayer {
  private aims: { target: Target; onRack?: number }[] = [];
  private exposuresPlannedFor = -1;
  private spares: Tile[] = [];
  private wanted: Tile[] = [];

  constructor(
    private readonly card: Card,
    private readonly seat: Seat,
  ) {}

  move(state: GameState): Move {
    const { phase } = state;
    switch (phase.kind) {
      case "draw":
        return { do: "draw" };
      case "bet":
        return { do: "bet", on: state.wall.length % state.rules.seats };
      case "vote":
        return { do: "vote", again: true };
      case "declaration":
        return { do: phase.shown ? "throw-in" : "show" };
      case "claim":
        return this.answer(state, phase.tile);
      case "turn":
        return this.takeTurn(state);
      default: {
        this.exposuresPlannedFor = -1;
        this.sortOut(state);
        const { rack } = state.players[this.seat]!;
        const tiles = [...this.spares, ...without(rack, this.spares)!].filter(isOrdinary);
        return { do: phase.kind === "pass" ? "pass" : "courtesy", tiles: tiles.slice(0, 3) };
      }
    }
  }

  private answer(state: GameState, tile: Tile): Move {
    if (!this.wanted.includes(tile)) return { do: "skip" };
    const { canClaim, calls } = legalMoves(this.card, seatView(state, this.seat));
    if (canClaim && (!state.rules.realTable || this.spares.length === 0)) return { do: "claim" };
    const call = calls.find(
      ({ size, onRack }) =>
        state.rules.noCard ||
        this.aims.some(
          (aim) =>
            aim.onRack === onRack &&
            aim.target.sets.some((set) => set[0] === tile && set[1] === size),
        ),
    );
    return call
      ? { do: "call", tiles: call.tiles, ...(call.onRack !== undefined && { onRack: call.onRack }) }
      : { do: "skip" };
  }

  private takeTurn(state: GameState): Move {
    const lacks = this.sortOut(state);
    const { rack } = state.players[this.seat]!;
    const mayExchange = state.players.some(({ exposures }) =>
      exposures.some(({ tile, jokers }) => jokers > 0 && this.spares.includes(tile)),
    );
    if (lacks === 0 || mayExchange || (lacks < 4 && rack.includes(BLANK))) {
      const { canDeclare, exchanges, swaps } = legalMoves(this.card, seatView(state, this.seat));
      if (lacks === 0 && canDeclare) return { do: "declare" };
      const exchange = exchanges.find(({ tile }) => this.spares.includes(tile));
      if (exchange) return { do: "exchange", owner: exchange.owner, exposure: exchange.exposure };
      const tile = swaps.find((each) => this.wanted.includes(each));
      if (tile) return { do: "swap", tile };
    }
    const tile = this.spares.find(isOrdinary) ?? this.spares[0] ?? rack[0]!;
    this.spares = without(this.spares, [tile]) ?? [];
    return { do: "discard", tile };
  }

  /** Finds the spare and the wanted tiles, and returns how many the nearest hand lacks. */
  private sortOut(state: GameState): number {
    const player = state.players[this.seat]!;
    if (state.rules.noCard) {
      this.spares = player.rack
        .filter((tile) => tile !== JOKER && countOf(player.rack, tile) !== 3)
        .sort((left, right) => countOf(player.rack, left) - countOf(player.rack, right));
      this.wanted = this.spares;
      return this.spares.length <= 6 ? 0 : this.spares.length;
    }

    const racks = state.rules.handsPerSeat === 2 ? openRacks(player) : [undefined];
    const shown = player.exposures.reduce((sum, { size }) => sum + size, racks.length * HAND_SIZE);
    const isStale = shown !== this.exposuresPlannedFor;
    if (isStale) this.aims = [];
    this.exposuresPlannedFor = shown;

    let pool = player.rack;
    let lacks = HAND_SIZE;
    this.wanted = [];
    for (const onRack of racks) {
      const exposures = player.exposures.filter((exposure) => exposure.onRack === onRack);
      const target = isStale
        ? this.aimAt(pool, exposures, onRack)
        : this.aims.find((aim) => aim.onRack === onRack)?.target;
      if (!target) continue;
      const kept = tilesToward(target, exposures, pool);
      pool = without(pool, kept)!;
      const hidden = target.tiles.filter((tile) => !exposures.some((each) => each.tile === tile));
      this.wanted.push(...hidden.filter((tile) => countOf(kept, tile) < countOf(hidden, tile)));
      lacks = Math.min(
        lacks,
        exposures.reduce((left, { size }) => left - size, HAND_SIZE - kept.length),
      );
    }
    this.spares = [...pool];
    return lacks;
  }

  private aimAt(
    pool: readonly Tile[],
    exposures: readonly Exposure[],
    onRack?: number,
  ): Target | undefined {
    const room = exposures.reduce((left, { size }) => left - size, HAND_SIZE);
    const rack = pool.filter((tile) => tile !== BLANK).slice(0, room);
    const [nearest] = nearestByLine(this.card, { rack, exposures })
      .filter((each) => each !== null)
      .map(({ target, away }) => ({ target, cost: away + target.exact.length / 3 }))
      .sort((left, right) => left.cost - right.cost);
    if (nearest) this.aims.push({ target: nearest.target, onRack });
    return nearest?.target;
  }
}

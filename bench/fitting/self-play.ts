import { kindOf, rackCounts } from "@/engine/analysis/counts";
import { nearTargets } from "@/engine/analysis/matcher";
import { handAfterCall, possibleCalls } from "@/engine/analysis/options";
import { isWinning } from "@/engine/analysis/winning";
import type { BotView } from "@/engine/bots/bot-view";
import { chooseClubMove } from "@/engine/bots/club";
import type { Card } from "@/engine/card/card";
import { isSameMove } from "@/engine/coach/move-words";
import type { Move } from "@/engine/game/move";
import type { Rules } from "@/engine/game/rules";
import type { GameResult, GameState } from "@/engine/game/state";
import type { Verdict } from "@/engine/judgment/choice";
import { tileOnOffer } from "@/engine/judgment/playing";
import { rankVerdicts, verdictOn } from "@/engine/judgment/rank-choices";
import { situationOf, type Situation } from "@/engine/judgment/situation";
import { randomFrom, type Random } from "@/engine/random/random";
import { HAND_SIZE, type Hand } from "@/engine/tiles/hand";
import { playGame } from "../arena";
import { chargeForGifts } from "./gifts";
import { hopesOf, type Hopes } from "./hopes";
import { leadsOn, learnFromHand, type Decision } from "./learn-hand";
import { learnRival, type RivalLesson } from "./learn-rivals";
import type { Learner } from "./learner";
import { luckOfDraw } from "./luck";
import { noisyBest } from "./noise";
import { twinOf, viewOfTwin } from "./twin";

/** In stakes, the noise added to each choice, so that she also learns what near misses lead to. */
const CURIOSITY = { pass: 0.012, vote: 0, courtesy: 0.03, turn: 0.012, claim: 0.08 };
/** The coach must judge bad moves too. */
const ANY_MOVE_ONE_IN = 200;
const WHIM = 2;
/** What the others hold changes little from one turn to the next. */
const RIVAL_LESSON_ONE_IN = 8;
/** Most rivals at a real table do not defend. Such a seat is still judged, and learned from. */
const CLUB_PERCENT = 40;
/** One of four experts usually stops the Charleston. People mostly go on. */
const ALL_GO_ON_ONE_IN = 2;

/** Experts play one game, and the learner is told where their estimates were off. */
export function practice(learner: Learner, card: Card, rules: Rules, seed: string): void {
  const game = new Practice(card, rules, randomFrom(`practice/${seed}`));
  const players = game.decisions.map(() => (_: Card, view: BotView) => game.choose(view));
  const result = playGame(card, seed, players, (_, move, state) => game.watch(move, state), rules);
  learner.study(() => game.learn(result));
}

class Practice {
  readonly decisions: Decision[][];
  /** For each seat, the decision whose twin is still in play. */
  private readonly twinned: (Decision | null)[] = [];
  private readonly hopes: Hopes[] = [];
  private readonly rivalLessons: RivalLesson[] = [];
  private readonly goesOn: boolean;
  private readonly playsAsClub: boolean[];
  private latest: { seat: number; decision: Decision } | null = null;
  private table: Pick<GameState, "players" | "discards"> = { players: [], discards: [] };

  constructor(
    private readonly card: Card,
    private readonly rules: Rules,
    private readonly random: Random,
  ) {
    this.decisions = Array.from({ length: rules.seats }, () => []);
    this.goesOn = random.below(ALL_GO_ON_ONE_IN) === 0;
    this.playsAsClub = this.decisions.map(() => random.below(100) < CLUB_PERCENT);
  }

  choose(shown: BotView): Move {
    if (shown.ask === "vote" && this.goesOn) return { do: "vote", again: true };
    const twinView = this.followTwin(shown);
    const hasChoice = (view: BotView | null): boolean =>
      view !== null && (view.ask !== "claim" || isTempting(this.card, view));
    if (!hasChoice(shown) && !hasChoice(twinView)) return { do: "skip" };

    const situation = situationOf(this.card, lasting(shown));
    const isWhim = this.random.below(ANY_MOVE_ONE_IN) === 0;
    const ranked = rankVerdicts(situation, isWhim ? "thorough" : "hasty");
    const best = ranked[0]!;
    const chosen = this.playsAsClub[shown.seat]
      ? clubsChoice(situation, ranked)
      : noisyBest(ranked, isWhim ? WHIM : CURIOSITY[shown.ask], this.random);
    const decision = { best, chosen, twin: twinOf(chosen, ranked, this.random), luck: 0 };
    if (twinView) this.compareTwin(situationOf(this.card, twinView), decision);
    if (decision.twin) this.twinned[shown.seat] = decision;
    this.latest = { seat: shown.seat, decision };
    return chosen.move;
  }

  /** The view of her twin, if she has one that can answer this question too. */
  private followTwin(view: BotView): BotView | null {
    const decision = this.twinned[view.seat];
    if (!decision?.twin || view.ask === "vote") return null;
    const twinView = viewOfTwin(decision.twin, view);
    if (!twinView) decision.twin = null;
    return twinView;
  }

  /** The twins go on together for as long as both let discards go by. */
  private compareTwin(situation: Situation, { best, chosen }: Decision): void {
    const { seat } = situation.view;
    const other = rankVerdicts(situation, "hasty")[0]!;
    if ([best, chosen, other].every(({ move }) => move.do === "skip")) return;
    this.twinned[seat]!.twin!.next = { real: best, other };
    this.twinned[seat] = null;
  }

  /** Sees the truth behind the move that was just chosen. */
  watch(move: Move, state: GameState): void {
    this.table = state;
    if (!this.latest) return;
    const { seat, decision } = this.latest;
    const { outlook } = decision.chosen;
    this.latest = null;
    const isKnown = this.decisions.every((_, each) => this.hopes[each]);
    const { phase, players, wall } = state;

    if (isKnown && phase.kind === "turn" && phase.began === "draw" && !phase.exchanged) {
      const drawn = players[seat]!.arrived[0]!;
      const luck = luckOfDraw(this.hopes, seat, kindOf(drawn), rackCounts([...wall, drawn]));
      for (const [each, hers] of this.decisions.entries()) hers.at(-1)!.luck += luck[each]!;
    }
    this.decisions[seat]!.push(decision);
    if (!outlook || leadsOn(move)) return;
    this.hopes[seat] = hopesOf(outlook);

    if (!isKnown || move.do !== "discard" || this.random.below(RIVAL_LESSON_ONE_IN) > 0) return;
    for (const { rival } of outlook.situation.beliefs.threats) {
      const { rack, exposures } = players[rival.seat]!;
      const hand = { rack: [...rack], exposures: [...exposures] };
      const hopes = this.hopes[rival.seat]!;
      this.rivalLessons.push({ situation: outlook.situation, rival, hand, hopes });
    }
  }

  learn(result: GameResult): void {
    chargeForGifts(this.decisions, this.rules);
    for (const lesson of this.rivalLessons) learnRival(lesson);
    for (const [seat, hers] of this.decisions.entries()) {
      const counted = this.wasForestalled(seat, result) ? hers.slice(0, -1) : hers;
      learnFromHand(this.card, counted, { seat, hand: this.table.players[seat]!, result });
    }
  }

  /** Her answer to a discard is judged as if nobody else wins on it, so it is no lesson if they do. */
  private wasForestalled(seat: number, result: GameResult): boolean {
    if (result.winner === null || result.winner === seat || result.from === null) return false;
    const { move, outlook } = this.decisions[seat]!.at(-1)?.chosen ?? {};
    const wasOnLastDiscard = outlook?.situation.view.discards.length === this.table.discards.length;
    return wasOnLastDiscard && (move?.do === "skip" || move?.do === "call");
  }
}

function clubsChoice(situation: Situation, ranked: readonly Verdict[]): Verdict {
  const move = chooseClubMove(situation.card, situation.view);
  return ranked.find((each) => isSameMove(each.move, move)) ?? verdictOn(situation, move);
}

/** The lessons come after the game, by when the table's own lists have changed. */
function lasting(view: BotView): BotView {
  const exposures = view.exposures.map((shown) => [...shown]);
  return { ...view, exposures, discards: [...view.discards] };
}

/** Calls that would set her back are many, and the fit has no time to spend turning them down. */
function isTempting(card: Card, view: BotView): boolean {
  const tile = tileOnOffer(view);
  if (!tile) return false;
  const hand = { rack: view.rack, exposures: view.exposures[view.seat]! };
  return (
    isWinning(card, { ...hand, rack: [...hand.rack, tile] }) ||
    possibleCalls(card, hand, tile).some(
      (tiles) => leastAway(card, handAfterCall(hand, tile, tiles)) <= leastAway(card, hand),
    )
  );
}

function leastAway(card: Card, hand: Hand): number {
  return nearTargets(card, hand, 0)[0]?.away ?? HAND_SIZE;
}

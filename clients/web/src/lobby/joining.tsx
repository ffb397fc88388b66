import type { GameId } from "../client/addresses";
export const JoinPage = (_: { game: GameId; invite?: string }) => null;

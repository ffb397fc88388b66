import type { GameId } from "../client/addresses";
export const DeskPage = (_: { game: GameId; place?: string; more: string[] }) => null;

import type { GameId } from "../client/addresses";
export const OperatorPage = () => null;
export const ExaminePage = (_: { game: GameId; more: string[] }) => null;

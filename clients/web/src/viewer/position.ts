// The version and the viewpoint on show, which the page's address keeps.

import { useLayoutEffect, useState } from "preact/hooks";
import type { ViewerData, Viewpoint } from "./data";

/** A browser ignores or refuses as many changes of address as a held key would make. */
const ADDRESS_DELAY_MS = 150;
/** The first at which there is a board. */
const OPENING_VERSION = 2;

export interface Position {
  version: number;
  viewpoint: Viewpoint;
}

export const lastVersion = ({ viewpoints }: ViewerData) => viewpoints[0].events.length;

export const clamped = (data: ViewerData, version: number) =>
  Math.min(Math.max(version, 1), lastVersion(data));

export const addressOf = (data: ViewerData, { version, viewpoint }: Position) =>
  viewpoint === data.viewpoints[0] ? `#${version}` : `#${version}/${viewpoint.id}`;

/** With no address, a bug report opens on what its reporter saw. */
function positionAt(data: ViewerData, hash: string): Position {
  const reported = data.report ? `${lastVersion(data)}/${data.report.viewpoint}` : "";
  const [version, id] = (hash.slice(1) || reported).split("/");
  return {
    version: clamped(data, Number.parseInt(version, 10) || OPENING_VERSION),
    viewpoint: data.viewpoints.find((one) => one.id === id) ?? data.viewpoints[0],
  };
}

export function usePosition(data: ViewerData) {
  const [position, setPosition] = useState(() => positionAt(data, location.hash));
  useLayoutEffect(
    () => addEventListener("hashchange", () => setPosition(positionAt(data, location.hash))),
    [],
  );
  useLayoutEffect(() => {
    const write = () => history.replaceState(null, "", addressOf(data, position));
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [position]);
  return [position, setPosition] as const;
}

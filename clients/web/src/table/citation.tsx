// A rule's id, which opens its text.

import { type Closable, Notice, Opener } from "../page/forms";
import { tr } from "../page/language";
import type { Guide } from "./guide";

const MARKUP = /(`[^`]+`|\*{1,2}[^*]+\*{1,2}|\b[A-Z]+-\d+\b)/;

interface Props {
  guide: Pick<Guide, "rules">;
  id: string;
}

export function Citation({ guide, id }: Props) {
  if (!Object.hasOwn(guide.rules, id)) return id ? <span class="tag">{id}</span> : null;
  return (
    <Opener label={id} look="rule">
      {(close) => <RuleDialog guide={guide} id={id} onClose={close} />}
    </Opener>
  );
}

/** A rule's Markdown as plain text, in which other rules can be opened. */
export function RuleText({ guide, id }: Props) {
  const pieces = guide.rules[id].text
    .replace(/\[(book|aid|pub|ruling)\] ?/g, "")
    .replace(/^ *\|[-|: ]+\|\n/gm, "")
    .replace(/^ *\| *| *\|$/gm, "")
    .replaceAll(" | ", " · ")
    .split(MARKUP)
    .map((piece, n) => {
      if (n % 2 === 0) return piece;
      if (piece.startsWith("`")) return <em key={n}>{piece.slice(1, -1).replaceAll("_", " ")}</em>;
      if (piece.startsWith("*")) return <em key={n}>{piece.replaceAll("*", "")}</em>;
      return <Citation key={n} guide={guide} id={piece} />;
    });
  return <div class="rule-text">{pieces}</div>;
}

function RuleDialog({ guide, id, onClose }: Props & Closable) {
  const { section, sources } = guide.rules[id];
  return (
    <Notice title={tr("Rule {id}", { id })} onClose={onClose}>
      <div class="guide" tabIndex={0}>
        <h3>{section}</h3>
        <RuleText guide={guide} id={id} />
      </div>
      {sources.includes("ruling") && (
        <p class="note">
          {tr("Some of this rule is this server's own ruling, and not the rulebook's.")}
        </p>
      )}
    </Notice>
  );
}

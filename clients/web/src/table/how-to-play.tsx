// What teaches the game at the table: its settings, its goal, its words and its things.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { creationOf, type Game, isReported } from "../client/game";
import { variants } from "../lobby/variants";
import { Folded, Search } from "../page/controls";
import { Notice, Opener } from "../page/forms";
import { language, matches, N_, tr } from "../page/language";
import { duration } from "../page/times";
import type { Guide } from "./guide";

const ON_EXPIRY = {
  bot: N_("{time} for each decision, then a bot decides"),
  bot_turn: N_("{time} for each decision, then a bot plays the turn"),
  resign: N_("{time} for each decision, or the seat is lost"),
  nothing: N_("{time} for each decision, with no penalty"),
};

interface Props {
  game: Game;
  guide: Guide;
}

const variantsOf = ({ game, guide }: Props) =>
  variants(guide, creationOf(game).options, game.view.names);

/** The game, its variants and its clock, in one line. */
export function Settings(props: Props) {
  const { clock } = props.game.view;
  return (
    <p class="settings">
      <strong>{props.guide.name}</strong>
      {isReported(props.game) && <span>{tr("at a real table")}</span>}
      {variantsOf(props).map(({ name, text }) => (
        <span key={name} title={text}>
          {name}
        </span>
      ))}
      {clock && <span>{tr(ON_EXPIRY[clock.on_expiry], { time: duration(clock.seconds) })}</span>}
      {clock?.bank ? (
        <span>{tr("a bank of {time} each", { time: duration(clock.bank) })}</span>
      ) : null}
    </p>
  );
}

export function HowToPlay(props: Props) {
  return (
    <Opener label={tr("How to play")} look="quiet">
      {(close) => (
        <Notice title={tr("How to play")} onClose={close}>
          <Pages {...props} />
        </Notice>
      )}
    </Opener>
  );
}

function Pages(props: Props) {
  const { goal, how_to_play: paragraphs, glossary, names } = props.guide;
  const [typed, setTyped] = useState("");
  const words = Object.entries(glossary).map(([name, text]) => ({ name, text }));
  const things = Object.entries(names).filter(([id]) => !id.startsWith("option/"));
  const distinct = new Map(things.map(([, one]) => [`${one.name}\n${one.text}`, one]));
  const all = [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name, language()));
  return (
    <div class="guide" tabIndex={0}>
      <p>
        <strong>{goal}</strong>
      </p>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <Terms title={tr("In this game")} terms={variantsOf(props)} />
      <Terms title={tr("Glossary")} terms={words} />
      {all.length > 0 && (
        <Folded summary={tr("Cards, heroes and everything else")}>
          <Search label={tr("Find by name")} value={typed} onChange={setTyped} />
          <Terms terms={all.filter(({ name }) => matches(name, typed))} />
        </Folded>
      )}
    </div>
  );
}

function Terms({ title, terms }: { title?: string; terms: { name: string; text?: string }[] }) {
  if (!terms.length) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <dl>
        {terms.map(({ name, text }) => (
          <Fragment key={`${name}\n${text}`}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
